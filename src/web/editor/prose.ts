/** Paragraphs, in which what stands between backticks is code. All of it stays text. */
export function prose(text: string): HTMLElement {
  const block = element("div", "cm-prose");
  for (const paragraph of text.split("\n\n")) {
    const parts = paragraph.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
    block.append(element("p", "", ...parts));
  }
  return block;
}

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}
