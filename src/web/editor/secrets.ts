// Covers each likely secret until it is clicked. The text underneath is untouched, so copying it gives the real thing.
import { type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Secret } from "./host";
import { element } from "./prose";

export const setSecrets = StateEffect.define<Secret[]>();
/** Uncovers the secret at this position. */
const reveal = StateEffect.define<number>();

interface Secrets {
  covered: DecorationSet;
  revealed: DecorationSet;
  /** Where the last edit ended, if it was one typed character. */
  typedAt?: number | undefined;
}

const REVEALED = Decoration.mark({});

const field = StateField.define<Secrets>({
  create: () => ({ covered: Decoration.none, revealed: Decoration.none }),
  update(before, step) {
    let secrets: Secrets = {
      covered: before.covered.map(step.changes),
      revealed: before.revealed.map(step.changes),
      typedAt: step.docChanged ? typedAt(step) : before.typedAt,
    };
    for (const effect of step.effects) {
      if (effect.is(setSecrets)) secrets = cover(secrets, effect.value);
      if (effect.is(reveal)) secrets = uncover(secrets, effect.value);
    }
    return secrets;
  },
});

export const hiddenSecrets: Extension = [
  field,
  EditorView.decorations.from(field, ({ covered }) => covered),
  EditorView.atomicRanges.of((view) => view.state.field(field).covered),
];

function typedAt(step: Transaction): number | undefined {
  const isOneCharacter = step.isUserEvent("input.type") && step.newDoc.length === step.startState.doc.length + 1;
  return isOneCharacter ? step.newSelection.main.head : undefined;
}

/** What was revealed stays so, and a secret that is being typed does not vanish under the person's fingers. */
function cover(before: Secrets, found: Secret[]): Secrets {
  const { typedAt = -1 } = before;
  const isRevealed = ([[from, to]]: Secret) =>
    overlaps(before.revealed, from, to) || (from < typedAt && typedAt <= to && !overlaps(before.covered, from, to));
  const covering = ([span, label, title]: Secret) =>
    Decoration.replace({ widget: new Cover(label, title) }).range(...span);
  const visible = found.filter(([[from, to]]) => from < to);
  return {
    covered: Decoration.set(visible.filter((secret) => !isRevealed(secret)).map(covering)),
    revealed: Decoration.set(visible.filter(isRevealed).map(([span]) => REVEALED.range(...span))),
  };
}

function uncover({ covered, revealed }: Secrets, position: number): Secrets {
  const { from, to, value } = covered.iter(position);
  if (!value) return { covered, revealed };
  return {
    covered: covered.update({ filter: (start) => start !== from }),
    revealed: revealed.update({ add: [REVEALED.range(from, to)] }),
  };
}

function overlaps(ranges: DecorationSet, from: number, to: number): boolean {
  let isFound = false;
  ranges.between(from, to, (start, end) => {
    isFound ||= start < to && from < end;
  });
  return isFound;
}

class Cover extends WidgetType {
  constructor(
    readonly label: string,
    readonly title: string,
  ) {
    super();
  }

  override eq(other: Cover): boolean {
    return other.title === this.title;
  }

  toDOM(view: EditorView): HTMLElement {
    const button = element("button", "cm-secret", this.label);
    const onclick = () => {
      view.dispatch({ effects: reveal.of(view.posAtDOM(button)) });
      view.focus();
    };
    return Object.assign(button, { type: "button", title: this.title, ariaLabel: this.title, onclick });
  }
}
