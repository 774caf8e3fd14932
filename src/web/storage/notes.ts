// Small texts in localStorage, which writes at once, so that no reload can come between.
import { reportFailure, reportSuccess } from "./trouble";

const PREFIX = "whichagent:";

/** What the browser would not keep. It lasts as long as the tab. */
const refused = new Map<string, string>();

export function readNote(key: string): string | undefined {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

export function writeNote(key: string, text: string): void {
  refused.set(key, text);
  try {
    for (const [key, text] of refused) {
      localStorage.setItem(PREFIX + key, text);
      refused.delete(key);
    }
    reportSuccess();
  } catch (error) {
    reportFailure(error);
  }
}

export function removeNote(key: string): void {
  refused.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch (error) {
    reportFailure(error);
  }
}
