// The recorded cases: our own, and those of other people's agent files, which are not in the repository.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "./disk";

type Case = { id: string; files: Record<string, string | { base64: string }> };

export const OWN = join(import.meta.dirname, "../conformance/cases");
export const REAL = process.env.REAL_RECORDINGS ?? join(import.meta.dirname, "../../shared/recordings/real");

/** Each case in a folder's files whose names start so, as a line of JSON. There are none if the folder is missing. */
export function caseLines(folder: string, start = ""): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name.startsWith(start) && name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"));
}

/** The real agent files of the collections whose names start so, each under its collection's name and its own path. */
export function realFiles(start = ""): Files {
  const entry = ({ id, files }: Case): [string, Files[string]] => {
    const contents = Object.entries(files).find(([path]) => path.endsWith(".md"))?.[1] ?? "";
    const path = id.replace("/", "+").replace(":", "/");
    return [path, typeof contents === "string" ? contents : Buffer.from(contents.base64, "base64")];
  };
  return Object.fromEntries(caseLines(REAL, start).map((line) => entry(JSON.parse(line))));
}
