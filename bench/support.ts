import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "@playwright/test";
import type { Files } from "../tests/disk";
import { REAL, realFiles } from "../tests/recordings";

export const WHICHAGENT = join(import.meta.dirname, "../target/release/whichagent");

export function report(what: string, figures: string): void {
  console.log(`    ${what}: ${figures}`);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** The real files. The benchmark is skipped without them. */
export function real(): [path: string, contents: Files[string]][] {
  const files = Object.entries(realFiles());
  test.skip(files.length === 0, `${REAL} is not here`);
  return files;
}

/** A repository with `count` real agent files, spread over the collections. Past their number, they repeat renamed. */
export function project(count: number): Files {
  const files = real();
  const file = (_: unknown, index: number): [string, string] => {
    const [path, contents] = files[(index * Math.max(1, Math.floor(files.length / count))) % files.length] ?? ["", ""];
    const round = Math.floor(index / files.length);
    const text = round ? String(contents).replace(/^name: ['"]?/m, `$&copy${round}-`) : String(contents);
    return [`shop-${count}/.claude/agents/${index}-${basename(path)}`, text];
  };
  return Object.fromEntries(Array.from({ length: count }, file));
}

/** An environment in which the command line sees no set-up of this computer. */
export function isolated(): NodeJS.ProcessEnv {
  const empty = test.info().outputPath("empty");
  mkdirSync(empty, { recursive: true });
  return { PATH: process.env.PATH, HOME: empty, WHICHAGENT_MANAGED_DIR: empty };
}

export type Run = { seconds: number; megabytes: number; status: number; output: string };

/** Runs `whichagent` once, under a cap of 20 s of processor time and 1 GiB. */
export function run(cwd: string, ...args: string[]): Run {
  const options = { cwd, env: isolated(), encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const capped = `ulimit -t 20 -v 1048576; exec env time --format '%M' "$@"`;
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync("bash", ["-c", capped, "bash", WHICHAGENT, ...args], options);
  const kilobytes = stderr.trim().split("\n").at(-1);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(kilobytes) / 1000,
    status: status ?? -1,
    output: stdout + stderr,
  };
}
