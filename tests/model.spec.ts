// A model test with the browser's own tabs and storage. A person does random things in two tabs, and reloads at any
// moment. Every text holds a mark such as `mark17x`, and each mark must stay in some draft until the person deletes it.
// `src/state/model.rs` plays many more sequences without a browser, and also checks the changes for the disk.
//
// WHICHAGENT_SEED chooses the sequences, and WHICHAGENT_STEPS their length.
import type { Page } from "@playwright/test";
import { dropPaths, layOut, review } from "./disk";
import { agentFile, chooseFromMenu, editor, expect, fileCommand, open, test } from "./helpers";
import { press, workspaceButton } from "./sharing";
import { dumpStorage } from "./storage";

const SEED = Number(process.env.WHICHAGENT_SEED ?? 0);
const STEPS = Number(process.env.WHICHAGENT_STEPS ?? 60);
const NAMES = ["reviewer", "scribe", "tester"];

const marksIn = (text: string) => text.match(/mark\d+x/g) ?? [];

class Person {
  /** The marks that must be stored. */
  readonly alive = new Set<string>();
  readonly tabs: Page[];
  #state: number;
  #marks = 0;

  constructor(tabs: Page[], seed: number) {
    [this.tabs, this.#state] = [tabs, seed];
  }

  get page() {
    return this.tabs[0];
  }

  pick<Item>(items: Item[]): Item {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.#state / 2 ** 32) * items.length)];
  }

  mark(): string {
    const mark = `mark${++this.#marks}x`;
    this.alive.add(mark);
    return mark;
  }

  async paste(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await workspaceButton(this.page).focus();
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async type() {
    const text = editor(this.page);
    if ((await text.count()) === 0 || !(await text.getAttribute("aria-label"))?.endsWith(".md")) return;
    await text.focus();
    await this.page.keyboard.press("ControlOrMeta+End");
    await this.page.keyboard.insertText(` ${this.mark()}`);
  }

  async reload() {
    await this.page.reload();
    await expect(workspaceButton(this.page)).toBeVisible();
  }

  /** A file gets a new mark on the disk, and keeps its old ones. */
  readonly #disk = new Map<string, string>();
  async openFolder() {
    const [folder, name] = [this.pick(["shop", "shop", "blog"]), this.pick(NAMES)];
    const path = `${folder}/.claude/agents/${name}.md`;
    this.#disk.set(path, `${this.#disk.get(path) ?? agentFile(name)}${this.mark()}\n`);
    const isNew = (mark: string) => mark === `mark${this.#marks}x`;
    const toast = this.page.locator(".toast").filter({ hasText: /Took \d|Refreshed|Nothing has changed/ });
    for (const button of await toast.getByRole("button", { name: /^Dismiss/ }).all()) await button.click();
    await dropPaths(this.page, layOut({ [path]: this.#disk.get(path) ?? "" }));
    await expect(toast.or(review(this.page))).toBeVisible();
    if (!(await review(this.page).isVisible())) return;
    const side = this.pick(["Keep the workspace's", "Take the disk's"]);
    for (const choice of (await review(this.page).getByRole("radio", { name: side }).all()).slice(0, 1))
      await choice.click();
    // What the person turns down stays on their disk.
    if (side.startsWith("Keep")) [...this.alive].filter(isNew).forEach((mark) => void this.alive.delete(mark));
    await review(this.page)
      .getByRole("button", { name: /^(Add the files|Refresh the workspace)$/ })
      .click();
    await expect(review(this.page)).toBeHidden();
  }

  async wizard() {
    await chooseFromMenu(this.page, "Add", /Write my first agent/);
    await this.page.getByLabel("Its name").fill(this.pick(NAMES));
    await this.page.getByLabel("What is its job?").fill(`Do ${this.mark()}`);
    await this.page.getByLabel("When should Claude use it?").fill("always");
    await press(this.page, "Write the file");
    await press(this.page, "See what it gets");
  }

  async reset() {
    await workspaceButton(this.page).click();
    await press(this.page, "Reset");
  }

  async openLatestDraft() {
    await open(this.page, "?embed");
    await open(this.page);
  }

  async deleteFile() {
    if ((await editor(this.page).count()) === 0) return;
    for (const mark of marksIn(await editor(this.page).innerText())) this.alive.delete(mark);
    await fileCommand(this.page, "Delete");
  }

  /** The person takes a step back and makes it again. */
  async undoAndRedo() {
    const undo = this.page
      .getByRole("button", { name: "Undo", exact: true })
      .and(this.page.locator(".is-icon:visible"));
    if ((await undo.count()) === 0 || (await undo.getAttribute("aria-disabled")) === "true") return;
    await undo.click();
    await this.page.getByRole("button", { name: "Redo", exact: true }).and(this.page.locator(":visible")).click();
  }

  readonly actions: Record<string, () => Promise<unknown>> = {
    type: () => this.type(),
    "type and reload": () => this.type().then(() => this.reload()),
    "type in both tabs": () =>
      this.type()
        .then(() => this.switchTab())
        .then(() => this.type()),
    "paste an agent": () => this.paste(agentFile(this.pick(NAMES)) + this.mark()),
    "paste a command": () => this.paste(`claude --append-system-prompt ${this.mark()}`),
    "open a folder": () => this.openFolder(),
    "open a folder and reload": () => this.openFolder().then(() => this.reload()),
    wizard: () => this.wizard(),
    reset: () => this.reset(),
    "start empty": () => chooseFromMenu(this.page, "Add", "Start empty"),
    example: () => chooseFromMenu(this.page, "Examples", /^A test runner/),
    "open the latest draft": () => this.openLatestDraft(),
    delete: () => this.deleteFile(),
    "undo and redo": () => this.undoAndRedo(),
    reload: () => this.reload(),
    "switch tabs": () => this.switchTab(),
  };

  async switchTab() {
    this.tabs.reverse();
    await this.page.bringToFront();
  }

  async lost(): Promise<string[]> {
    const { drafts, files } = await dumpStorage(this.page);
    const stored = marksIn(JSON.stringify(drafts) + files.map(([, base64]) => atob(base64)).join());
    return [...this.alive].filter((mark) => !stored.includes(mark));
  }
}

for (const seed of [SEED, SEED + 1]) {
  test(`no sequence of actions loses work, from seed ${seed}`, async ({ page, context }) => {
    test.setTimeout(60_000 + STEPS * 5_000);
    const person = new Person([page, await context.newPage()], seed);
    for (const tab of person.tabs) await open(tab);
    await page.bringToFront();
    const played: string[] = [];
    for (let step = 0; step < STEPS; step++) {
      const name = person.pick(Object.keys(person.actions));
      played.push(name);
      await expect(workspaceButton(person.page)).toBeVisible();
      await person.actions[name]();
      await expect.poll(() => person.lost(), { message: `lost after: ${played.slice(-12).join(", ")}` }).toEqual([]);
    }
    expect(person.alive.size).toBeGreaterThan(STEPS / 10);
  });
}
