import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import { type Files, layOut } from "../tests/disk";
import { agentFile } from "../tests/helpers";
import { isolated, project, real, report, run, WHICHAGENT } from "./support";
import { type Shape, writeRuns } from "./transcripts";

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

const VARIOUS = ["", "tools: Read, Bash, Agent", "tools: Read, Write, Edit", "tools: Read, Grep"];
const DELEGATING = ["", "tools: Read, Bash, Agent", "tools: Read, Write, Edit, Agent", "tools: Read, Grep, Agent"];

/** Agents with these four lists of tools in turn, under `rules` permission rules. */
function team(agents: number, rules: number, tools = VARIOUS): Files {
  const permissions = {
    allow: Array.from({ length: Math.ceil(rules / 2) }, (_, it) => `Bash(tool${it} run *)`),
    deny: Array.from({ length: Math.floor(rules / 2) }, (_, it) => (it % 2 ? `Bash(rm${it} *)` : `Read(key${it}/**)`)),
  };
  const agent = (_: unknown, it: number) => [`team/.claude/agents/a${it}.md`, agentFile(`a${it}`, tools[it % 4] ?? "")];
  return {
    ...Object.fromEntries(Array.from({ length: agents }, agent)),
    "team/.claude/settings.json": JSON.stringify({ permissions }),
  };
}

test("a timeline of 500 delegating agents and 600 rules", () => {
  const folder = repository(team(500, 600, DELEGATING));
  const runs = Array.from({ length: 3 }, () => run(folder, "compare", "--timeline"));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  report(
    "timeline",
    runs.map(({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`).join("; "),
  );
});

const SIZES = [
  { agents: 100, unrelated: 0 },
  { agents: 1000, unrelated: 0 },
  { agents: 100, unrelated: 50_000 },
];

for (const { agents, unrelated } of SIZES) {
  test(`list and diff on ${agents} agents and rules, among ${unrelated} other files`, () => {
    const others = Array.from({ length: unrelated }, (_, it) => [`team/src/${it % 500}/${it}.c`, "int a;"]);
    const folder = repository({ ...team(agents, agents), ...Object.fromEntries(others) });
    const author = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];
    execFileSync("git", ["add", "--all"], { cwd: folder });
    execFileSync("git", [...author, "commit", "--quiet", "--message", "Start"], { cwd: folder });
    const settings = team(0, agents + 1)["team/.claude/settings.json"] ?? "";
    writeFileSync(join(folder, ".claude/settings.json"), String(settings));
    const [list = 0, diff = 0] = race(folder, `'${WHICHAGENT}' list`, `'${WHICHAGENT}' diff HEAD`);
    report(`${agents} agents`, `list ${list.toFixed(0)} ms, diff ${diff.toFixed(0)} ms`);
  });
}

const TRANSCRIPTS: Record<string, Shape> = {
  "in files of 1 MB, with results of 8 KB": { result: 8000, file: 1e6 },
  "in files of 1 MB, with results of 500 bytes": { result: 500, file: 1e6 },
  "in one file, with results of 8 KB": { result: 8000, file: 1e9 },
};

for (const [name, shape] of Object.entries(TRANSCRIPTS)) {
  test(`runs on 1 GB of transcripts ${name}`, () => {
    const folder = repository({ "shop/.claude/agents/reviewer.md": agentFile("reviewer") });
    const projects = join(isolated().HOME ?? "", ".claude/projects");
    try {
      const turns = writeRuns(projects, folder, 1e9, shape);
      execFileSync("sync");
      const { output, megabytes } = run(folder, "runs", "--format", "json");
      expect(output).toContain(`"turns": ${turns}`);
      const [ours = 0, reading = 0] = race(folder, `'${WHICHAGENT}' runs`, `find '${projects}' -type f -exec cat {} +`);
      report("whichagent", `${ours.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`);
      report("reading alone", `${reading.toFixed(0)} ms, and ours is ${(ours / reading).toFixed(1)} times that`);
    } finally {
      rmSync(projects, { recursive: true, force: true });
    }
  });
}
