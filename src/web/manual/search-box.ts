// The search box: a combobox whose options are links.
import type { Hit, Marked, Search } from "./search";

const MOST_SHOWN = 20;

async function loadSearch(manual: URL): Promise<Search> {
  const [{ searchIn }, response] = await Promise.all([import("./search"), fetch(new URL("sections.json", manual))]);
  return searchIn(await response.json());
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const marked = (pieces: Marked) => pieces.map((piece, index) => (index % 2 ? element("mark", "", piece) : piece));

function optionFor({ section, heading, excerpt }: Hit, index: number, manual: URL): HTMLAnchorElement {
  const title = element("span", "hit-title", element("strong", "", ...marked(heading)), " ");
  title.append(element("span", "muted", section.page));
  const option = element("a", "hit", title, " ", element("span", "hit-excerpt", ...marked(excerpt)));
  const href = new URL(section.address, manual).href;
  return Object.assign(option, { href, id: `_hit-${index}`, role: "option", tabIndex: -1 });
}

function summaryOf(count: number, query: string): string {
  if (count === 0) return `No section has “${query}”. Try fewer words, or others.`;
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} sections`;
  return count === 1 ? "1 section" : `${count} sections`;
}

export function startSearchBox(box: HTMLElement, manual: URL): void {
  const input = box.querySelector("input") as HTMLInputElement;
  const list = box.querySelector("[role=listbox]") as HTMLElement;
  const status = box.querySelector("[role=status]") as HTMLElement;
  let search: Promise<Search> | undefined;
  let options: HTMLAnchorElement[] = [];
  let selected = 0;

  function select(index: number): void {
    selected = index;
    for (const [place, option] of options.entries()) option.ariaSelected = String(place === index);
    const option = options[index];
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  function show(message: string, hits: Hit[] = []): void {
    options = hits.slice(0, MOST_SHOWN).map((hit, index) => optionFor(hit, index, manual));
    status.textContent = message;
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
    select(0);
  }

  const close = () => show("");

  async function update(): Promise<void> {
    if (!input.value.trim()) return close();
    if (!search) show("Searching…");
    search ??= loadSearch(manual);
    const find = await search.catch(() => undefined);
    // The reader may have typed on, or left, while the search was loading.
    const query = input.value.trim();
    if (!query || document.activeElement !== input) return;
    if (!find) return show("The search could not be loaded. Check your connection, and reload the page.");
    const hits = find(query);
    show(summaryOf(hits.length, query), hits);
  }

  async function openSelected(): Promise<void> {
    if (options.length === 0) await update();
    options[selected]?.click();
  }

  function move(step: number): void {
    if (options.length === 0) update();
    else select((selected + step + options.length) % options.length);
  }

  function dismiss(): void {
    if (status.textContent) close();
    else input.value = "";
  }

  const keys: Record<string, () => void> = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: openSelected,
    Escape: dismiss,
  };

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    act();
  });
  // The focus stays in the box, or the list would close before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  // A link within this page loads nothing, so nothing else would close the list.
  list.addEventListener("click", ({ ctrlKey, metaKey }) => ctrlKey || metaKey || setTimeout(() => input.blur()));
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/";
    if (!isShortcut || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  if (document.activeElement === input) update();
}
