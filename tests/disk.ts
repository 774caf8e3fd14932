// Real files on disk, brought into the page as a person would.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Page, test } from "@playwright/test";

export type Files = Record<string, string | Uint8Array>;

/** Writes files in the test's own folder, and returns the paths of what lies at its top. */
export function layOut(files: Files): string[] {
  const root = test.info().outputPath("disk");
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return [...new Set(Object.keys(files).map((path) => join(root, path.split("/")[0])))];
}

/** Drags files and folders in from outside the browser, and lets go over the middle of the page. */
export async function drop(page: Page, files: Files) {
  const data = { items: [], files: layOut(files), dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
  }
}

/** One public collection of agents, by its paths, or undefined where the recordings are not at hand. */
export function realCollection(name: string): Files | undefined {
  const recording = join(import.meta.dirname, "../../shared/recordings/real", `${name}.jsonl`);
  if (!existsSync(recording)) return undefined;
  const cases = readFileSync(recording, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const entry = ({ id, files }: { id: string; files: Record<string, string | { base64: string }> }) => {
    const [contents] = Object.values(files);
    const path = `collection/${id.slice(id.indexOf(":") + 1)}`;
    return [path, typeof contents === "string" ? contents : Buffer.from(contents.base64, "base64")];
  };
  return Object.fromEntries(cases.map(entry));
}
