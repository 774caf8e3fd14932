// What crosses between the editor and Rust. Positions are UTF-16 offsets in the editor's text, which has
// LF line ends and no byte-order mark; src/editor/text.rs turns them into bytes and back.

/** From, to, and the text that takes their place. */
export type Change = [number, number, string];

/** The editor's calls into Rust. */
export interface Host {
  /** The user edited the text. The changes are in order, and their positions are from before the edit. */
  changed(changes: Change[]): void;
}
