// Draws the core's reading of the text: highlighting, underlines and inline hints.
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  type EditorState,
  type Range,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Marks, Problem, Span } from "./host";
import { element, plain, prose } from "./prose";
import { setSecrets } from "./secrets";

const setDecorations = StateEffect.define<DecorationSet>();

/** Until the next reading arrives, the last one moves with the text. */
export const markField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, step) => step.effects.find((effect) => effect.is(setDecorations))?.value ?? marks.map(step.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function setMarks(
  state: EditorState,
  [frontmatter, tokens, problems, hints, secrets]: Marks,
): TransactionSpec[] {
  const decorations = [
    ...tint(state.doc, frontmatter),
    ...tokens
      .filter(([[from, to]]) => from < to)
      .map(([span, kind]) => Decoration.mark({ class: `cm-token-${kind}` }).range(...span)),
    ...hints.map(([at, label, reason]) =>
      Decoration.widget({ widget: new Hint(label, plain(reason)), side: 1 }).range(at),
    ),
  ];
  return [
    setDiagnostics(state, problems.map(underline)),
    { effects: [setDecorations.of(Decoration.set(decorations, true)), setSecrets.of(secrets)] },
  ];
}

function tint(text: Text, frontmatter: Span | null): Range<Decoration>[] {
  if (!frontmatter) return [];
  const line = Decoration.line({ class: "cm-frontmatter" });
  const [first, last] = [text.lineAt(frontmatter[0]).number, text.lineAt(frontmatter[1]).number];
  return Array.from({ length: last - first + 1 }, (_, index) => line.range(text.line(first + index).from));
}

function underline([[from, to], severity, text]: Problem): Diagnostic {
  return { from, to, severity, message: plain(text), renderMessage: () => prose(text) };
}

class Hint extends WidgetType {
  constructor(
    readonly label: string,
    readonly reason: string,
  ) {
    super();
  }

  override eq(other: Hint): boolean {
    return other.label === this.label && other.reason === this.reason;
  }

  /** A click on it puts the caret at the end of its line, as a click beside it does. */
  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    return Object.assign(element("span", "cm-hint", this.label), { title: this.reason });
  }
}
