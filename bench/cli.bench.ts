import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "@playwright/test";
import { type Files, layOut } from "../tests/disk";
import { agentFile } from "../tests/helpers";
import { isolated, project, real, report, run, WHICHAGENT } from "./support";

const CHECK = `'${WHICHAGENT}' check`;

function repository(files: Files): string {
  const [folder = ""] = layOut(files);
  execFileSync("git", ["init", "--quiet"], { cwd: folder });
  return folder;
}

/** Each command's mean in milliseconds, from one run of hyperfine. */
function race(cwd: string, ...commands: string[]): number[] {
  const json = test.info().outputPath("hyperfine.json");
  const flags = ["--shell=none", "--ignore-failure", "--warmup=2", "--export-json", json];
  execFileSync("hyperfine", [...flags, ...commands], { cwd, env: isolated(), stdio: "ignore" });
  return JSON.parse(readFileSync(json, "utf8")).results.map(({ mean }: { mean: number }) => mean * 1000);
}

const LAYOUTS: Record<string, (path: string, index: number) => string> = {
  "in one folder": (path, index) => `${index}-${basename(path)}`,
  "in their own folders": (path) => path,
};

for (const [layout, place] of Object.entries(LAYOUTS)) {
  test(`check on the real files, ${layout}`, () => {
    const files = real().map(([path, contents], index) => [`shop/.claude/agents/${place(path, index)}`, contents]);
    const folder = repository(Object.fromEntries(files));
    const [ours = 0, reading = 0] = race(folder, CHECK, "find .claude -type f -exec cat {} +");
    report(
      `whichagent, ${files.length} files`,
      `${ours.toFixed(1)} ms, ${run(folder, "check").megabytes.toFixed(0)} MB`,
    );
    report("reading alone", `${reading.toFixed(1)} ms, and ours is ${(ours / reading).toFixed(1)} times that`);
  });
}

function longFile(kilobytes: number): Files {
  const prompts = Buffer.from(
    real()
      .map(([, contents]) => String(contents))
      .join(""),
  );
  return { [`long-${kilobytes}/.claude/agents/long.md`]: agentFile("long") + prompts.subarray(0, kilobytes * 1000) };
}

const SCALES: Record<string, () => Files> = {
  "500 files": () => project(500),
  "5000 files": () => project(5000),
  "a file of 200 KB": () => longFile(200),
  "a file of 2000 KB": () => longFile(2000),
};

for (const [scale, files] of Object.entries(SCALES)) {
  test(`check on ${scale}`, () => {
    const folder = repository(files());
    report(scale, `${race(folder, CHECK)[0]?.toFixed(1)} ms, ${run(folder, "check").megabytes.toFixed(0)} MB`);
  });
}
