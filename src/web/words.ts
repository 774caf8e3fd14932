// What the scripts say by themselves: before the wasm runs, after it has stopped, and the name of a draft's copy.
import english from "../../locales/en/start.json";
import type { Language } from "./language-choice";
import { inlinedFile } from "./site";

export const words = { ...english };

/** Puts each value in the place of its `{name}`. */
export const filled = (text: string, values: Record<string, string>): string =>
  text.replace(/\{(\w+)\}/g, (place, name) => values[name] ?? place);

/** The text of one of a language's files. They keep their names from build to build, so the server is always asked. */
export async function readWords(name: string): Promise<string> {
  const path = `words/${name}`;
  const response = await fetch(inlinedFile(path) ?? path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** Resolves to a language's own `words`, and rejects if they cannot be fetched. */
export async function startWords(language: Language): Promise<typeof words> {
  if (language.startsWith("en")) return english;
  return { ...english, ...JSON.parse(await readWords(`${language}-start.json`)) };
}

/** Words the title, and each element of the first paint that names its words. */
export function paintWords(language: Language): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
    const parts = words[element.dataset.words as keyof typeof words].split("`");
    const code = (textContent: string) => Object.assign(document.createElement("code"), { textContent });
    element.lang = language;
    element.replaceChildren(...parts.map((part, index) => (index % 2 ? code(part) : part)));
  }
}
