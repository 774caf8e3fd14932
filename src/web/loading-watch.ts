// Puts the first paint in the visitor's language, and replaces "Loading" with the cause when the page's script does
// not arrive or cannot run. scripts/finish.js puts this inline in the page. Once the app has rendered, the line that
// it writes to is out of sight.
import { PICKED, wantedLanguage } from "./language-choice";
import { loadFailure } from "./load-failure";
import { readNote } from "./storage/notes";
import { filled, paintWords, startWords, words } from "./words";

/** In milliseconds. */
const PATIENCE = 20_000;

/** It is worded again when the language's words arrive. */
type Status = () => string;

let trouble: Status | undefined;

function say(status = trouble): void {
  trouble = status;
  const line = document.getElementById("splash-status");
  if (!line || !trouble) return;
  delete line.dataset.words;
  line.textContent = trouble();
}

function causeOf(event: Event): Status | undefined {
  const { target } = event;
  if (target instanceof HTMLScriptElement) return () => loadFailure(target.src);
  if (target instanceof HTMLLinkElement && target.rel === "stylesheet") return () => loadFailure(target.href);
  if (event instanceof ErrorEvent) return () => filled(words.cannotRun, { cause: event.message });
  return undefined;
}

async function translate(): Promise<void> {
  const language = wantedLanguage(readNote(PICKED));
  Object.assign(words, (await Promise.all([startWords(language), parsed]))[0]);
  // Once the app is there, src/web/language.ts says which language the page is in.
  if (!document.querySelector("#app > *")) paintWords(language);
  say();
}

const parsed = new Promise((done) => document.addEventListener("readystatechange", done));
void parsed.then(() => say());
// Without its words the first paint stays English.
translate().catch(() => {});

const slowTimer = setTimeout(() => say(() => words.slow), PATIENCE);

// The error of a file that fails to load does not bubble, so this listens in the capture phase.
addEventListener(
  "error",
  (event) => {
    const cause = causeOf(event);
    if (!cause) return;
    clearTimeout(slowTimer);
    say(cause);
  },
  true,
);
