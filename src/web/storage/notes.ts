// Small texts in localStorage, which writes at once, so that no reload can come between.
import { hasFlag } from "../query";
import { reportFailure, reportSuccess } from "./trouble";

const PREFIX = "whichagent:";

/** What the browser would not keep, and all that an embed writes. It lasts as long as the tab. */
const held = new Map<string, string>();

export function readNote(key: string): string | undefined {
  return held.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function writeNote(key: string, text: string): void {
  held.set(key, text);
  attempt((storage) => {
    for (const [key, text] of held) {
      storage.setItem(PREFIX + key, text);
      held.delete(key);
    }
    reportSuccess("notes");
  });
}

export function removeNote(key: string): void {
  held.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

/** The keys of the stored notes that begin with `start`. */
export function noteKeys(start: string): string[] {
  const keys = attempt(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return hasFlag("embed") ? undefined : use(localStorage);
  } catch (error) {
    reportFailure("notes", error);
    return undefined;
  }
}
