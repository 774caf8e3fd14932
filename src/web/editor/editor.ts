import { Annotation, EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { assistance } from "./assistance";
import type { Change, Host, Labels, Marks } from "./host";
import { markField, setMarks } from "./marks";
import { hiddenSecrets } from "./secrets";

/** Marks a change that Rust made, and so need not hear of. */
const fromHost = Annotation.define<true>();

/** How many documents keep their cursor while another is open. */
const PARKED = 20;

/** One CodeMirror view, which shows one document at a time. Tab is left unbound, so that it moves the focus. */
export class Editor {
  readonly #view: EditorView;
  readonly #host: Host;
  readonly #parked = new Map<string, EditorState>();
  #name: string | undefined;
  /** The page's language when the open and the parked documents got their labels. */
  #language = document.documentElement.lang;
  readonly #assistance: Extension;

  constructor(parent: HTMLElement, host: Host) {
    this.#host = host;
    this.#view = new EditorView({ parent });
    this.#assistance = assistance(host);
  }

  /** Shows `text` as the document `name`. If it has changed since it was last shown, the cursor goes to the change. */
  show(name: string, text: string, readOnly: boolean, labels: Labels): void {
    const view = this.#view;
    if (this.#language !== document.documentElement.lang) {
      this.#language = document.documentElement.lang;
      this.#parked.clear();
      view.dispatch({ effects: StateEffect.reconfigure.of(this.#setUp(view.state.readOnly, labels)) });
      if (name !== this.#name) this.#name = undefined;
    }
    if (name !== this.#name || readOnly !== view.state.readOnly) {
      const parked = this.#swap(name);
      const fits = parked?.readOnly === readOnly;
      view.setState(fits ? parked : EditorState.create({ doc: text, extensions: this.#setUp(readOnly, labels) }));
      view.dispatch({ scrollIntoView: true });
    }
    const shown = view.state.doc.toString();
    if (shown === text) return;
    const changes = difference(shown, text);
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromHost.of(true) });
  }

  /** Draws the core's reading of the text that is shown. */
  mark(marks: Marks): void {
    this.#view.dispatch(...setMarks(this.#view.state, marks));
  }

  /** Selects a range, scrolls to it and takes the focus. */
  reveal(from: number, to: number): void {
    const effects = EditorView.scrollIntoView(from, { y: "nearest", yMargin: 64 });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
    // CodeMirror's timers outlive it, and Rust's side is about to be freed.
    Object.assign(this.#host, { complete: () => null, hover: () => null });
  }

  /** Parks the open document, and takes out what was parked for `name`. */
  #swap(name: string): EditorState | undefined {
    const parked = this.#parked.get(name);
    this.#parked.delete(name);
    if (this.#name !== undefined) this.#parked.set(this.#name, this.#view.state);
    for (const oldest of [...this.#parked.keys()].slice(0, -PARKED)) this.#parked.delete(oldest);
    this.#name = name;
    return parked;
  }

  #setUp(readOnly: boolean, [label, invitation, completions, controlCharacter, deleted]: Labels): Extension {
    return [
      lineNumbers(),
      highlightSpecialChars(),
      placeholder(invitation),
      EditorState.phrases.of({
        Completions: completions,
        "Control character": controlCharacter,
        "Selection deleted": deleted,
      }),
      markField,
      hiddenSecrets,
      this.#assistance,
      // A lone CR is a character of the file, which an edit must keep. Pasted text has the platform's line ends.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
      EditorView.lineWrapping,
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventHandlers({
        paste: (event) => this.#offer(event),
        beforeinput: (event) => this.#travel(event) || this.#insertLines(event),
      }),
      EditorView.updateListener.of((update) => this.#report(update)),
    ];
  }

  #offer(event: ClipboardEvent): boolean {
    const { doc, selection } = this.#view.state;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    return Boolean(this.#host.pasted([text, !selection.main.empty || doc.length === 0]));
  }

  /** Dictation inserts several lines at once. In a long file, Chromium then also joins two lines elsewhere. */
  #insertLines({ inputType, data }: InputEvent): boolean {
    const { state } = this.#view;
    if (inputType !== "insertText" || !data?.includes("\n") || state.readOnly) return false;
    this.#view.dispatch(state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
    return true;
  }

  /** The playground has one history, so the browser must not undo anything by itself. */
  #travel({ inputType }: InputEvent): boolean {
    if (inputType !== "historyUndo" && inputType !== "historyRedo") return false;
    // The browser also sends these while a dialog has the focus, and nothing may change behind one.
    if (document.querySelector("dialog[open]")) return true;
    if (inputType === "historyUndo") this.#host.undo();
    else this.#host.redo();
    return true;
  }

  #report(update: ViewUpdate): void {
    if (!update.docChanged || update.transactions.some((step) => step.annotation(fromHost))) return;
    const changes: Change[] = [];
    update.changes.iterChanges((from, to, _from, _to, text) => changes.push([from, to, text.toString()]));
    this.#host.changed(changes);
  }
}

/** The one change between two texts that spares their common start and end, and splits no surrogate pair. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const inPair = (at: number) => (before.codePointAt(at - 1) ?? 0) > 0xffff;
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (inPair(start)) start--;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  if (end > 0 && inPair(before.length - end)) end--;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
