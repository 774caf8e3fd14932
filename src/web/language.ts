// Fetches a language's words, and tells the wasm when they are here. src/language.rs is the other side.
import { type Language, languageIn, PICKED, wantedLanguage } from "./language-choice";
import { readNote, writeNote } from "./storage/notes";
import { paintWords, readWords, startWords, words } from "./words";

/** In milliseconds. After that the page starts in English, and changes when the words arrive. */
const PATIENCE = 4000;
/** As crates/words-compiler writes it. A host may answer for a missing file with a page of its own. */
const PACK_HEADING = "whichagent words";

let shown: [language: Language, pack: string] = ["en", ""];
let awaited: Language | undefined;
let hasPicked = false;

/** The tag of the language that the page is in, and its pack. The window gets a `words` event when this changes. */
export const shownLanguage = (): string[] => shown;

/** Resolves when the page can start. */
export function startLanguage(): Promise<unknown> {
  addEventListener("popstate", () => {
    const linked = languageIn(location.hash);
    if (linked && linked !== shown[0] && !hasPicked) void show(linked);
  });
  return Promise.race([show(wantedLanguage(readNote(PICKED))), new Promise((done) => setTimeout(done, PATIENCE))]);
}

/** The person's own choice, which is remembered. Resolves to whether its words could be fetched. */
export async function pickLanguage(language: Language): Promise<boolean> {
  if (!(await show(language))) return false;
  if (language !== awaited) return true;
  hasPicked = true;
  writeNote(PICKED, language);
  // A reload would go back to the language that the address names.
  const without = (part: string) => part.replace(/&lang=[^&]*|(?<=^.)lang=[^&]*&?/g, "");
  const address = Object.assign(new URL(location.href), { search: without(location.search) });
  if (location.hash) address.hash = without(location.hash);
  history.replaceState(history.state, "", address);
  return true;
}

async function show(language: Language): Promise<boolean> {
  awaited = language;
  const fetched = await Promise.all([packOf(language), startWords(language)]).catch(() => undefined);
  if (fetched && language === awaited) {
    shown = [language, fetched[0]];
    Object.assign(words, fetched[1]);
    document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
    paintWords(language);
    dispatchEvent(new Event("words"));
  }
  return Boolean(fetched);
}

async function packOf(language: Language): Promise<string> {
  if (language.startsWith("en")) return "";
  const pack = await readWords(`${language}.txt`);
  if (!pack.startsWith(PACK_HEADING)) throw new Error(`${language}.txt is no pack`);
  return pack;
}
