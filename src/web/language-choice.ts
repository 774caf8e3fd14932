// Which language a visit is in. `Language` in crates/words has the same tags.

const OFFERED = ["en", "de", "ru", "zh"] as const;
const MADE_UP = "en-XA";
export type Language = (typeof OFFERED)[number] | typeof MADE_UP;

/** The language of a tag such as `de` or `zh-CN`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return tag === MADE_UP ? tag : OFFERED.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);
}

/** What `lang=` says in this query or fragment. */
export const languageIn = (part: string): Language | undefined =>
  languageOf(new URLSearchParams(part.slice(1)).get("lang"));

/** The address's, else the one that was picked here last, else the first of the browser's that there is. */
export function wantedLanguage(picked: string | undefined): Language {
  const named = languageIn(location.hash) ?? languageIn(location.search) ?? languageOf(picked);
  return named ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
}

/** The key of the note that holds what was picked. */
export const PICKED = "language";
