// Lets the browser's Back close a page that lies over the workspace, and leave the workspace as it is.
import { hasFlag } from "./query";

type Entry = { href: string; state: unknown };

/** The history entry under the overlay's own, and what to do on arriving there. */
let overlay: { under: Entry; arrive: () => void } | undefined;

const currentEntry = (): Entry => ({ href: location.href, state: history.state });

/** Must run before the app adds its own listeners, which take every `popstate` for a change of screen. */
export function watchBack(): void {
  addEventListener("popstate", arrive, true);
}

function arrive(event: PopStateEvent): void {
  const left = overlay;
  overlay = undefined;
  if (!left || !event.isTrusted || left.under.href !== location.href || left.under.state !== history.state) return;
  event.stopImmediatePropagation();
  left.arrive();
}

/** Adds a history entry. Back from it sends the window an `overlayback` event. An embed leaves its host's history alone. */
export function enterOverlay(): void {
  if (hasFlag("embed")) return;
  history.pushState(history.state, "");
  overlay = { under: currentEntry(), arrive: () => dispatchEvent(new Event("overlayback")) };
}

/** Takes that entry away again, when the overlay was closed in another way. */
export function leaveOverlay(): void {
  const left = overlay;
  // Whatever closed it may also have started a draft, which the entry underneath must now stand for.
  setTimeout(() => {
    if (!left || overlay !== left) return;
    const { href, state } = currentEntry();
    left.arrive = () => history.replaceState(state, "", href);
    history.back();
  });
}
