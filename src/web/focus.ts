// When the control that has the keyboard's focus leaves the page, the focus goes to something near it.

const FOCUSABLE = "button:not(:disabled, [tabindex='-1']), a[href], input, select, textarea, [tabindex='0']";

/** The control that last had the focus, and what was around it, the nearest first. */
let lastFocused: Element[] = [];
let usesKeyboard = false;

export function keepFocusNear(): void {
  addEventListener("focusin", (event) => {
    lastFocused = event.composedPath().filter((node) => node instanceof Element);
  });
  // After a tap, moving the focus to the editor would bring up a phone's keyboard.
  for (const type of ["keydown", "pointerdown"]) {
    const note = () => {
      usesKeyboard = type === "keydown";
    };
    addEventListener(type, note, true);
  }
  new MutationObserver(rescueFocus).observe(document.body, { childList: true, subtree: true });
}

function rescueFocus(): void {
  const isLost = document.activeElement === document.body && lastFocused[0]?.isConnected === false;
  if (!usesKeyboard || !isLost) return;
  const surroundings = lastFocused.filter((element) => element.isConnected && !element.closest(".toast-region"));
  for (const around of surroundings) {
    // The editor comes first, since that is where the work goes on.
    const candidates = [".cm-content", FOCUSABLE].flatMap((selector) => [
      ...around.querySelectorAll<HTMLElement>(selector),
    ]);
    for (const candidate of candidates) {
      candidate.focus();
      if (document.activeElement === candidate) return;
    }
  }
}
