// In the made-up language, whatever is still English does not come from a catalogue.
import type { Page } from "@playwright/test";
import { drop } from "./disk";
import { expect, linkTo, open, test } from "./helpers";
import { expectStored } from "./sharing";

/** Hardly any sentence or label lacks all of these. */
const ENGLISH =
  /(?<![\p{L}\w./@-])(an?|the|and|or|its?|is|are|has|not?|of|to|in|on|for|with|from|by|this|files?|problems?|line|wins|runs|never|none|close|open|copy|show|add)(?![\p{L}\w./-])/iu;

const file = (name: string, fields: string) => `---\nname: ${name}\ndescription: Xx\n${fields}---\nXx.\n`;
const FILES = {
  "project/.claude/agents/xa.md": file("xa", "allowed-tools: Read\nmodel: sonet\nmemory: project\n"),
  "project/.claude/agents/xb.md": "---\nname: xb\n---\n",
  "home/.claude/agents/xa.md": file("xa", ""),
  "project/.claude/settings.json": '{"env": {"DB_PASSWORD": "xx25X9xx"}, "permissions": {"deny": ["Bash(git *)"]}}',
};

/** Every text and label of the page, but for code and what people type. */
async function expectNoEnglish(page: Page, where: string) {
  const texts = await page.locator("#app").evaluate((app) => {
    const copy = app.cloneNode(true) as HTMLElement;
    for (const code of copy.querySelectorAll("code, pre, textarea, .cm-line, .diff")) code.remove();
    const elements = [...copy.querySelectorAll("*")];
    const labels = elements.flatMap((it) =>
      ["title", "aria-label", "placeholder"].map((name) => it.getAttribute(name)),
    );
    const nodes = elements.flatMap((it) => [...it.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE);
    return [...labels, ...nodes.map((node) => node.textContent)].filter((text) => text !== null);
  });
  expect(texts.join(""), where).toContain("é");
  expect.soft([...new Set(texts.filter((text) => ENGLISH.test(text)))], where).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), where).toBe(0);
}

/** Presses each of these, looks, and closes what it opened. */
async function expectNoEnglishBehind(page: Page, selector: string) {
  const count = await page.locator(selector).count();
  expect(count, selector).toBeGreaterThan(0);
  for (let index = 0; index < count; index++) {
    await page.locator(selector).nth(index).click();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
    await expectNoEnglish(page, `${selector} ${index}`);
    await page.keyboard.press("Escape");
  }
}

test("no panel, menu or dialog says anything in English", async ({ page }) => {
  await open(page, `?lang=en-XA${linkTo({ files: FILES })}`);
  await expectNoEnglishBehind(page, "[role=tab]");
  await expectNoEnglishBehind(page, "button[aria-haspopup]:visible");
  await expectNoEnglishBehind(page, "header button:not([aria-haspopup]):visible");
  await expectNoEnglishBehind(page, "[role=treeitem][aria-level='2']");
});

test("nor do the start, an import, the overview or the session", async ({ page }) => {
  await open(page, `?lang=en-XA${linkTo({ files: {} })}`);
  await expectNoEnglish(page, "empty");
  const agents = Array.from({ length: 12 }, (_, number) => [`x${number}.md`, file(`x${number}`, "color: x\n")]);
  await drop(page, Object.fromEntries(agents));
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectNoEnglish(page, "review");
  await page.locator("dialog .is-primary").click();
  await expect(page.getByRole("table")).toBeVisible();
  await expectNoEnglish(page, "overview");
  await open(page, `?lang=en-XA${linkTo({ files: FILES, args: ["--model", "opus"] }, { file: "args" })}`);
  await expect(page.locator(".form-group").first()).toBeVisible();
  await expectNoEnglish(page, "session");
});

test("nor do a rule's page and what is often said", async ({ page }) => {
  await open(page, `?lang=en-XA${linkTo({ files: FILES }, { rule: "often-said" })}`);
  await expect(page.locator(".often-said h3").first()).toBeVisible();
  await expectNoEnglish(page, "often said");
  await page.locator(".rule-page button").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^unknown-model/ })
    .click();
  await expect(page.locator(".rule-page > p code", { hasText: "inherit" })).toBeVisible();
  await expectNoEnglish(page, "rule");
});

test("the name of a draft's copy and the crash screen are translated too", async ({ page, context }) => {
  const [path, text] = ["project/.claude/agents/xa.md", file("xa", "")];
  await open(page, `?lang=de${linkTo({ files: { [path]: "" } }, { file: path })}`);
  const type = async (tab: Page, end: string) => {
    await tab.locator(".cm-content").focus();
    await tab.keyboard.press("ControlOrMeta+a");
    await tab.keyboard.insertText(text + end);
  };
  await type(page, "1");
  await expectStored(page, [`${text}1`], path);
  const deaf = await context.newPage();
  await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await open(deaf, "?lang=de");
  await expect(deaf.locator(".cm-content")).toContainText("name: xa");
  await type(page, "2");
  await expectStored(page, [`${text}2`], path);
  await type(deaf, "3");
  await expect(deaf.locator("#app")).toContainText("xa (Kopie)");

  await deaf.evaluate(() => globalThis.whichagent.showCrash("Xx"));
  await expect(deaf.locator("#crash-downloads button")).toHaveText([/xa.* herunterladen/, /xa.* herunterladen/]);
  await expect(deaf.locator("#crash-reload")).toHaveText("Neu laden");
});

test("a question's label is not marked as English", async ({ page }) => {
  await open(page, "?lang=en-XA#lesson=scopes");
  await expect(page.locator(".question .eyebrow")).toHaveText(/^Þŕ/);
  await expect(page.locator(".question .eyebrow")).not.toHaveAttribute("lang");
});
