// What crosses between the editor and Rust. Positions are UTF-16 offsets in the editor's text, which has
// LF line ends and no byte-order mark; src/editor/text.rs turns them into bytes and back.
// Rust words every text that a person reads.

export type Change = [from: number, to: number, insert: string];
export type Span = [from: number, to: number];
/** The pieces of a message. A blank line in running text starts a paragraph. */
export type Prose = [text: string, isCode: boolean][];
export type Labels = [
  editor: string,
  placeholder: string,
  completions: string,
  controlCharacter: string,
  selectionDeleted: string,
];
export type Problem = [span: Span, severity: "error" | "warning" | "hint", text: Prose];
/** With the label and the title of the button that covers it. */
export type Secret = [span: Span, label: string, title: string];

/** The core's reading of the text. A hint gives the value in effect, where that is not what is written. */
export type Marks = [
  frontmatter: Span | null,
  tokens: [span: Span, kind: string][],
  problems: Problem[],
  hints: [at: number, label: string, reason: Prose][],
  secrets: Secret[],
];

export type Completions = [word: Span, items: [label: string, insert: string, about: Prose][]];
export type Hover = [word: Span, text: Prose];

/** The editor's calls into Rust. */
export interface Host {
  /** The user edited the text. The changes are in order, and their positions are from before the edit. */
  changed(changes: Change[]): void;
  /** Offers text that is about to be pasted, with whether it would replace a selection. True if Rust took it. */
  pasted(paste: [text: string, replaces: boolean]): boolean | null;
  complete(position: number): Completions | null;
  hover(position: number): Hover | null;
  /** The browser's own menu, or a shake of the phone, asked for this. The page handles the keys. */
  undo(): void;
  redo(): void;
}
