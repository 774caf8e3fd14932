// The project's own Markdown, for the tests that hold it to its word.
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const DOCS = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md") && existsSync(path),
);

/** The fenced code in `language` that has `text` in it. */
export function codeBlock(path: string, language: string, text: string): string {
  const blocks = [...readFileSync(path, "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms)];
  const block = blocks.find(([, name, code]) => name === language && code.includes(text));
  if (!block) throw new Error(`${path} has no ${language} block with “${text}”`);
  return block[2];
}
