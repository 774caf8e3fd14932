import type { Prose } from "./host";

/** Paragraphs, with code as code. All of it stays text. */
export function prose(pieces: Prose): HTMLElement {
  const block = element("div", "cm-prose", element("p", ""));
  for (const [text, isCode] of pieces) {
    const [first = "", ...paragraphs] = isCode ? [element("code", "", text)] : text.split("\n\n");
    block.lastElementChild?.append(first);
    block.append(...paragraphs.map((start) => element("p", "", start)));
  }
  return block;
}

/** For where there can be no markup. */
export const plain = (pieces: Prose): string => pieces.map(([text]) => text).join("");

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}
