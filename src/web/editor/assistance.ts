// Key bindings, completion and hover. The core decides what the last two say.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  startCompletion,
} from "@codemirror/autocomplete";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  type EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import type { Host } from "./host";
import { editingKeys } from "./keys";
import { prose } from "./prose";

export function assistance(host: Host): Extension {
  return [
    // The list turns pages and never scrolls, since a scrolling one would have to take the focus.
    autocompletion({ override: [(context) => complete(host, context)], icons: false, maxRenderedOptions: 10 }),
    hoverTooltip((_view, position) => hover(host, position), { hideOnChange: true }),
    keymap.of([
      { key: "F1", run: explainCursor },
      { key: "Escape", run: closeHover },
      { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
      ...editingKeys,
    ]),
  ];
}

function complete(host: Host, context: CompletionContext): CompletionResult | null {
  const found = host.complete(context.pos);
  if (!found) return null;
  const [[from, to], items] = found;
  const word = context.state.sliceDoc(from, to);
  // Unasked, a list comes only for an unfinished word or where a value is due: Enter must still make a new line.
  const isDue = from < context.pos || context.matchBefore(/[:,] $/);
  if (!context.explicit && (!isDue || items.some(([, insert]) => insert === word))) return null;
  const tail = to - context.pos;
  const options = items.map(
    ([label, insert, about], index): Completion => ({
      label,
      sortText: String(index).padStart(5, "0"),
      info: about.length > 0 ? () => prose(about) : undefined,
      apply(view, _completion, start, end) {
        view.dispatch(insertCompletionText(view.state, insert, start, Math.min(end + tail, view.state.doc.length)));
        if (insert.endsWith(": ")) startCompletion(view);
      },
    }),
  );
  return { from, options };
}

function hover(host: Host, position: number): Tooltip | null {
  const found = host.hover(position);
  if (!found) return null;
  const [[pos, end], text] = found;
  return { pos, end, create: () => ({ dom: prose(text) }) };
}

function explainCursor(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1, {
    until: (step) => step.docChanged || Boolean(step.selection),
  });
  return true;
}

function closeHover(view: EditorView): boolean {
  const isOpen = hasHoverTooltips(view.state);
  if (isOpen) view.dispatch({ effects: closeHoverTooltips });
  return isOpen;
}
