// Tells one act of the person from the next, so that each is done once and undone as a whole.

/** A longer pause, in milliseconds, ends a run of typing. */
const PAUSE = 1000;

const ACTS = ["pointerdown", "click", "focusin", "change", "paste", "cut", "drop"];
const TYPING_KEYS = ["Backspace", "Delete", "Shift", "AltGraph", "Dead", "Process", "Unidentified"];

let gesture = 0;
/** When the run of typing that is under way had its last key. */
let typedAt: number | undefined;
let lastTyping: { field: EventTarget | null; gesture: number } | undefined;

/** A number that stays the same through one run of typing, and grows with every other act. */
export const currentGesture = (): number => gesture;

/** If the focus is in a form's text field and the person has typed there, the gesture in which they last did. */
export function lastTypingInField(): number | undefined {
  const field = document.activeElement;
  return field?.matches("input, textarea") && lastTyping?.field === field ? lastTyping.gesture : undefined;
}

export function watchGestures(): void {
  addEventListener("click", ignoreSecondClick, true);
  addEventListener("keydown", leaveToInputMethod, true);
  addEventListener("keydown", ignoreHeldEnter, true);
  for (const type of ACTS) addEventListener(type, startGesture, true);
  addEventListener("keydown", (event) => (isTyping(event) ? continueTyping(event) : startGesture()), true);
  addEventListener("beforeinput", noteInput, true);
}

function startGesture(): void {
  gesture++;
  typedAt = undefined;
}

function continueTyping(event: KeyboardEvent | InputEvent): void {
  const hasPaused = typedAt === undefined || (event.timeStamp - typedAt > PAUSE && !event.isComposing);
  if (hasPaused) startGesture();
  typedAt = event.timeStamp;
}

function noteInput(event: InputEvent): void {
  continueTyping(event);
  lastTyping = { field: event.target, gesture };
}

function isTyping({ key = "", ctrlKey, metaKey, isComposing }: KeyboardEvent): boolean {
  return isComposing || (!ctrlKey && !metaKey && (key.length === 1 || TYPING_KEYS.includes(key)));
}

/** After the first click of a double click, another button may stand under the pointer: another file's, or another fix. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && isWithin(event, "button:not([data-counts-every-click])")) ignore(event);
}

/**
 * While a word is being composed, every key is the input method's: Enter takes a candidate, and Escape drops it.
 * Safari ends the composition before it sends that Enter, which then has only the code 229. CodeMirror sees to its own.
 */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (!(event.isComposing || event.keyCode === 229) || isWithin(event, ".cm-content")) return;
  event.stopImmediatePropagation();
  // The browser itself would close the dialog, or submit the form.
  if (event.key === "Escape" || (event.key === "Enter" && isWithin(event, "input"))) event.preventDefault();
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && !isWithin(event, "textarea, [contenteditable]")) ignore(event);
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
