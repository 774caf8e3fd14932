import type { Page } from "@playwright/test";
import {
  agentFile,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  problems,
  test,
  valueRow,
  verdict,
} from "./helpers";
import { exported, press } from "./sharing";

const PATH = "project/.claude/agents/a.md";

async function openFile(page: Page, text: string, others = {}) {
  await open(page, linkTo({ files: { [PATH]: text, ...others } }, { file: PATH }));
  await editor(page).focus();
}

/** Puts the cursor at the end of the line that has `text`. */
async function goTo(page: Page, text: string) {
  await page.locator(".cm-line", { hasText: text }).click({ position: { x: 10, y: 5 } });
  await page.keyboard.press("End");
}

/** CodeMirror ignores Enter for a moment after its list opens, so this clicks. */
const accept = (page: Page, name: string) => page.getByRole("option", { name, exact: true }).click();

test("completion offers a field, then its values, and the workspace's own skills", async ({ page }) => {
  const skill = { "project/.claude/skills/house-style/SKILL.md": "---\ndescription: Style\n---\nUse tabs.\n" };
  await openFile(page, agentFile("a"), skill);
  await goTo(page, "name: a");
  await page.keyboard.type("\nmod");
  await accept(page, "model");
  await expect(page.getByRole("listbox")).toContainText("sonnet");
  await expectAccessible(page);
  await accept(page, "haiku");
  await expect(valueRow(page, "model")).toContainText("claude-haiku-5-5");
  await page.keyboard.type("\nskills: ho");
  await accept(page, "house-style");
  await expect(valueRow(page, "skills").locator(".value")).toHaveText("house-style");
});

test("Enter keeps the indentation and opens a pair of brackets, and keys indent by two", async ({ page }) => {
  await openFile(page, "  a: []");
  for (const key of ["End", "ArrowLeft", "Enter", "ControlOrMeta+]", "ControlOrMeta+]", "b", "Enter", "c"])
    await page.keyboard.press(key);
  for (const key of ["ControlOrMeta+[", "ControlOrMeta+Enter", "Backspace", "d"]) await page.keyboard.press(key);
  expect((await exported(page)).files[PATH]).toBe("  a: [\n      b\n    c\n  d\n  ]");
});

test("hover explains a field, by mouse and by F1", async ({ page }) => {
  await openFile(page, agentFile("a", "tools: WebFetch", "maxTurns: 3"));
  await page.locator(".cm-token-key", { hasText: "maxTurns" }).hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("The most requests");
  await goTo(page, "tools: WebFetch");
  await page.keyboard.press("F1");
  await expect(page.locator(".cm-tooltip-hover")).toContainText(/web|page|URL/i);
});

test("an inline hint gives the value in effect where it differs", async ({ page }) => {
  await openFile(page, agentFile("a", "permissionMode: plan", "maxTurns: 3"));
  await expect(page.locator(".cm-hint")).toHaveText([/auto/]);
});

test("a stray --- visibly ends the frontmatter", async ({ page }) => {
  await openFile(page, agentFile("a", "color: red # --- limits", "tools: Read"));
  await expect(page.locator(".cm-frontmatter").last()).toContainText("color: red");
  await expect(page.locator(".cm-token-key")).toHaveText(["name", "description", "color"]);
});

test("positions hold with CJK, emoji, CRLF and a BOM, and typing keeps the line ends", async ({ page }) => {
  const text =
    "\ufeff---\r\nname: a\r\ndescription: 代码审查 👩‍💻\r\ntools: [读👍, Read]\r\nmodel: sonet\r\n---\r\n好\r\n";
  await openFile(page, text);
  await expect(page.locator(".cm-lintRange-warning")).toHaveText(["读👍", "sonet"]);
  await problems(page)
    .getByRole("button", { name: /^.*sonet/ })
    .first()
    .click();
  await page.keyboard.type("haiku");
  await expect(valueRow(page, "model")).toContainText("claude-haiku-5-5");
  // This line loads after LF, and not after CRLF.
  await page.keyboard.type("\ncolor: [beta] x");
  await expect(verdict(page)).toContainText("Skipped");
});

test("text from an input method arrives once, whole", async ({ page }) => {
  await openFile(page, agentFile("a"));
  await goTo(page, "name: a");
  const session = await page.context().newCDPSession(page);
  for (const text of ["し", "しん", "しんさ"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send("Input.insertText", { text: "審査" });
  await expect(page.getByRole("combobox", { name: "Agent" })).toHaveValue("a審査");
  await expect(editor(page)).toContainText("name: a審査description");
});

test("a file with a lone CR can be edited and keeps it, while a paste brings none", async ({ page }) => {
  const text = `${agentFile("a")}One\rtwo.\n`;
  await openFile(page, text);
  await expect(page.locator(".cm-specialChar")).toHaveCount(1);
  await goTo(page, "two.");
  await page.keyboard.type(" Three.");
  await page.evaluate(() => navigator.clipboard.writeText("\r\nFour."));
  await page.keyboard.press("ControlOrMeta+v");
  expect((await exported(page)).files[PATH]).toBe(text.replace("two.", "two. Three.\nFour."));
});

test("a file in GBK is converted from the encoding that the person names, after a preview", async ({ page }) => {
  const bytes = Buffer.concat([Buffer.from(agentFile("a")), Buffer.from("b4fac2ebc9f3b2e9", "hex")]);
  await open(page, linkTo({ files: { [PATH]: { base64: bytes.toString("base64") } } }));
  await press(page, "Choose its encoding…");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("button", { name: "Convert" })).toHaveCount(0);
  await dialog.getByRole("combobox").selectOption("Simplified Chinese (GBK)");
  await expect(dialog.locator("pre")).toHaveText("代码审查");
  await expectAccessible(page);
  await press(page, "Convert");
  await goTo(page, "代码审查");
  await page.keyboard.type("!");
  expect((await exported(page)).files[PATH]).toBe(`${agentFile("a")}代码审查!`);
});

test("a hint that asks for no change stands beside its value, and is no problem", async ({ page }) => {
  await openFile(page, agentFile("a", "tools: Read, Grep, Bash"));
  await expect(page.locator(".cm-line", { hasText: "tools:" }).locator(".cm-hint").last()).toHaveAttribute(
    "title",
    /Grep/,
  );
  await expect(problems(page).filter({ hasText: "Grep" })).toHaveCount(0);
});

test("a click on a hint puts the caret at the end of its line", async ({ page }) => {
  await open(page);
  await page.locator(".cm-hint").first().click();
  await page.keyboard.insertText("\nmaxTurns: 3");
  await expect(page.locator(".cm-line").nth(5)).toContainText("maxTurns: 3");
});
