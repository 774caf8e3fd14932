// What CodeMirror's commands and completion ask of a grammar, answered for an editor that has none.
// package.json has esbuild put this in the place of @codemirror/language and @lezer/common, which are a parser's
// machinery. If a newer CodeMirror imports another name from them, the build fails and names it.
import { countColumn, type EditorState, Facet } from "@codemirror/state";

const UNIT = "  ";

export const indentUnit = Facet.define({ combine: () => UNIT });
export const getIndentUnit = (): number => UNIT.length;
export const indentString = (_state: EditorState, columns: number): string => " ".repeat(columns);

/** With no answer, a new line is indented as the one before it. */
export const getIndentation = () => null;

export class IndentContext {
  constructor(readonly state: EditorState) {}

  lineIndent(position: number): number {
    const { text } = this.state.doc.lineAt(position);
    return countColumn(text, this.state.tabSize, text.search(/\S|$/));
  }
}

const EMPTY_NODE = { childBefore: () => null, childAfter: () => null };

export const syntaxTree = () => ({ resolveInner: () => EMPTY_NODE });
export const matchBrackets = () => null;
export const NodeProp = {};
