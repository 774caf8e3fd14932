// Replaces "Loading" with the cause when the page's script does not arrive or cannot run.
// scripts/finish.js puts this inline in the page. Once the app has rendered, the line that it writes to is out of sight.
import { loadFailure } from "./load-failure";

/** In milliseconds. */
const PATIENCE = 20_000;

const SLOW =
  "The playground is taking long to load. The network may be slow, or another tab of it may be blocking the " +
  "browser's storage. Wait, or close its other tabs and reload the page.";

function say(text: string): void {
  const status = document.getElementById("splash-status");
  if (status) status.textContent = text;
  else addEventListener("DOMContentLoaded", () => say(text));
}

function causeOf(event: Event): string | undefined {
  const { target } = event;
  if (target instanceof HTMLScriptElement) return loadFailure(target.src);
  if (target instanceof HTMLLinkElement && target.rel === "stylesheet") return loadFailure(target.href);
  if (event instanceof ErrorEvent) return `The playground could not start in this browser: ${event.message}`;
  return undefined;
}

const slowTimer = setTimeout(say, PATIENCE, SLOW);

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
