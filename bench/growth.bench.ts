// Each input at a usual size and at ten times that. Beyond the time for one, linear work takes ten times as long.
// Each is the best of three runs.
import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { agentFile } from "../tests/helpers";
import { report, run } from "./support";

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const agents = (count: number, line: (index: number) => string, prompt = (_: number) => "") =>
  Object.fromEntries(
    times(count, (it) => [`project/.claude/agents/a${it}.md`, agentFile(`agent-${it}`, line(it)) + prompt(it)]),
  );

const skills = (count: number) =>
  Object.fromEntries(
    times(count, (it) => [`project/.claude/skills/style-${it}/SKILL.md`, "---\ndescription: A style\n---\nBe brief."]),
  );

const servers = (count: number) => Object.fromEntries(times(count, (it) => [`server${it}`, [`query_${it}`]]));

const rules = (count: number) => ({
  allow: times(count, (it) => `Bash(tool${it} *)`),
  deny: times(count, (it) => `Bash(tool${it} push *)`),
});

const CHECK = ["check", "--format", "concise"];

/** The usual size, the command, and the workspace of a size. */
const INPUTS: Record<string, [number, string[], (count: number) => object]> = {
  "agents that each mistype one of as many skills": [
    200,
    CHECK,
    (count) => ({ complete: true, files: { ...agents(count, (it) => `skills: stlye-${it}`), ...skills(count) } }),
  ],
  "agents that each mistype a tool of as many servers": [
    200,
    CHECK,
    (count) => ({
      complete: true,
      mcp: servers(count),
      files: agents(count, (it) => `tools: mcp__sevrer${it}__query`),
    }),
  ],
  "agents that inherit as many servers": [
    200,
    CHECK,
    (count) => ({ mcp: servers(count), files: agents(count, () => "") }),
  ],
  "--add-dir flags": [3000, CHECK, (count) => ({ args: times(count, (it) => ["--add-dir", `../f${it}`]).flat() })],
  "folders in the working folder's path": [100, CHECK, (count) => ({ cwd: `project${"/a".repeat(count)}` })],
  "allow rules, and as many deny rules": [
    100,
    CHECK,
    (count) => ({
      files: {
        ...agents(20, () => ""),
        "project/.claude/settings.json": JSON.stringify({ permissions: rules(count) }),
      },
    }),
  ],
  "agents that each call one and miss one": [
    200,
    CHECK,
    (count) => ({
      complete: true,
      files: agents(
        count,
        () => "",
        (it) => `Use @agent-agent-${(it + 1) % count}, then subagent_type: agnet-${it}.`,
      ),
    }),
  ],
  "agents in a timeline": [20, ["compare", "--timeline"], (count) => ({ files: agents(count, () => "") })],
};

for (const [name, [usual, command, workspace]] of Object.entries(INPUTS)) {
  test(name, () => {
    for (const count of [1, usual, usual * 10]) {
      const file = test.info().outputPath(`${count}.json`);
      writeFileSync(file, JSON.stringify({ version: 1, files: {}, ...workspace(count) }));
      const runs = times(3, () => run(test.info().outputDir, ...command, "--workspace", file));
      const { seconds, megabytes, status } = runs.reduce((best, it) => (it.seconds < best.seconds ? it : best));
      report(String(count), `${seconds.toFixed(3)} s, ${megabytes.toFixed(0)} MB, status ${status}`);
    }
  });
}
