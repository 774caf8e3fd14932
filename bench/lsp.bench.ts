import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { test } from "@playwright/test";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { layOut } from "../tests/disk";
import { agentFile } from "../tests/helpers";
import { isolated, percentile, project, report, WHICHAGENT } from "./support";

const FILES = 1000;
const KEYS = 100;

/** For each file that is typed in, its text after a number of keys. */
const TYPED: Record<string, (keys: number) => string> = {
  ".claude/agents/typed.md": (keys) => agentFile("typed", `model: ${"x".repeat(keys + 1)}`),
  ".claude/skills/typed/SKILL.md": (keys) => `---\ndescription: Ships\n---\nShip ${"x".repeat(keys)}`,
  ".claude/settings.json": (keys) => JSON.stringify({ permissions: { allow: [`Bash(x${"x".repeat(keys)})`] } }),
};

for (const [file, text] of Object.entries(TYPED)) {
  test(`findings follow a key in ${file}, among ${FILES} files`, async () => {
    const [folder = ""] = layOut({ ...project(FILES), [`shop-${FILES}/${file}`]: text(0) });
    const uri = pathToFileURL(join(folder, file)).href;
    const server = spawn(WHICHAGENT, ["lsp"], { env: isolated() });
    const editor = createProtocolConnection(server.stdout, server.stdin);
    const waiting = new Map<number | undefined, () => void>();
    editor.onNotification("textDocument/publishDiagnostics", (found: { uri: string; version?: number }) => {
      if (found.uri === uri) waiting.get(found.version)?.();
    });
    editor.listen();

    /** Milliseconds from sending a version of the file until its findings are here. */
    async function time(version: number, method: string, params: object): Promise<number> {
      const start = performance.now();
      await Promise.all([
        new Promise<void>((arrived) => waiting.set(version, arrived)),
        editor.sendNotification(`textDocument/${method}`, params),
      ]);
      return performance.now() - start;
    }

    await editor.sendRequest("initialize", { capabilities: {}, rootUri: pathToFileURL(folder).href });
    const opened = { uri, version: 0, languageId: "", text: readFileSync(join(folder, file), "utf8") };
    const first = await time(0, "didOpen", { textDocument: opened });
    const times: number[] = [];
    for (let version = 1; version <= KEYS; version++) {
      await sleep(100);
      const change = { textDocument: { uri, version }, contentChanges: [{ text: text(version) }] };
      times.push(await time(version, "didChange", change));
    }
    server.stdin.end();
    const [median, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
    report(file, `first findings ${first.toFixed(0)} ms; a key ${median} ms, and ${high} ms at the 95th percentile`);
  });
}
