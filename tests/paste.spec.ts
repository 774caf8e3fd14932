import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileRow,
  linkTo,
  open,
  problems,
  setText,
  test,
  toast,
  verdict,
} from "./helpers";

const AGENTS = "project/.claude/agents";
const AGENTS_JSON = '{"reviewer": {"description": "Reviews", "prompt": "Review.", "model": "haiku"}}';

async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function pasteInEditor(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await paste(page, text);
}

const openOwnAgent = (page: Page) => open(page, linkTo({ files: { [`${AGENTS}/own.md`]: agentFile("own") } }));

async function copied(page: Page, menu: string, item: RegExp) {
  await chooseFromMenu(page, menu, item);
  await page.getByRole("dialog").getByRole("button", { name: "Copy", exact: true }).click();
  await expect(toast(page)).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

const SLIPS = {
  "a mistyped field": "---\nname: a\ndescripton: Does it\n---\nDo it.\n",
  "long dashes": "—\nname: a\ndescription: Does it\n—\nDo it.\n",
  "a code fence above it": `\`\`\`markdown\n${agentFile("a")}\`\`\`\n`,
};
for (const [slip, text] of Object.entries(SLIPS)) {
  test(`an agent with ${slip}, pasted into the untouched example, takes its place and shows its error`, async ({
    page,
  }) => {
    await open(page);
    await pasteInEditor(page, text);
    await expect(verdict(page)).toContainText(/because/);
    await expect(problems(page).first()).toBeVisible();
    await expect(fileRow(page, `${AGENTS}/a.md`)).toBeVisible();
    await expect(fileRow(page, `${AGENTS}/reviewer.md`)).toHaveCount(0);
  });
}

test("outside the editor, an agent run onto one line becomes a file, and other text gets an answer", async ({
  page,
}) => {
  await openOwnAgent(page);
  await paste(page, "You review code.");
  await expect(toast(page)).toContainText("Nothing was changed: that is not an agent's file");
  await expect(toast(page).getByRole("button", { name: "Add it as an agent anyway" })).toBeVisible();
  await paste(page, "--- Name: a Description: Does it --- Do it.");
  await expect(toast(page)).toContainText("Added the pasted agent");
  await expect(verdict(page)).toContainText(/because/);
  await expect(fileRow(page, `${AGENTS}/own.md`)).toBeVisible();
});

test("in a prompt, JSON, a command and sample frontmatter stay text, even in the example", async ({ page }) => {
  for (const text of [
    '{"finding": {"description": "x"}}',
    "claude -p 'Sum it up' --model haiku",
    `Write each file like this:\n${agentFile("sample")}`,
  ]) {
    await open(page);
    await pasteInEditor(page, text);
    await expect(editor(page)).toContainText(text.split("\n")[0] ?? "");
    await expect(toast(page)).toContainText("Pasted as text");
    await expect(fileRow(page, `${AGENTS}/reviewer.md`)).toBeVisible();
    await page.keyboard.press("ControlOrMeta+z");
  }
});

test("the offer moves a pasted agent out of the prompt and into a file of its own", async ({ page }) => {
  await openOwnAgent(page);
  await pasteInEditor(page, agentFile("other"));
  await expectAccessible(page);
  await toast(page).getByRole("button", { name: "Add as a new file instead" }).click();
  await expect(editor(page)).toContainText(/^---name: other/);
  await fileRow(page, `${AGENTS}/own.md`).click();
  await expect(editor(page)).toContainText(/^---name: own/);
  await expect(editor(page)).not.toContainText("other");
});

test("the example makes way for a command, pasted outside the editor or taken from the offer", async ({ page }) => {
  await open(page);
  await paste(page, `OUT=$(timeout 600 claude -p --agents '${AGENTS_JSON}'|jq)`);
  await expect(toast(page)).toContainText("Only the claude command is kept");
  await expect(editor(page)).toContainText('"model": "haiku"');
  await expect(fileRow(page, `${AGENTS}/reviewer.md`)).toHaveCount(0);

  await toast(page).getByRole("button", { name: "Undo" }).click();
  await pasteInEditor(page, AGENTS_JSON);
  await toast(page).getByRole("button", { name: "Use as --agents instead" }).click();
  await expect(editor(page)).toContainText(/^\{"reviewer"/);
  await expect(fileRow(page, `${AGENTS}/reviewer.md`)).toHaveCount(0);
});

test("a command that is pasted, edited and copied runs in bash with its variables, prompt and both agents", async ({
  page,
}) => {
  const agents = (model: string) =>
    JSON.stringify({ one: { description: "One", prompt: "P" }, two: { description: "Two", prompt: "P", model } });
  await open(page);
  await paste(page, `LEVEL=high claude -p "It's $WHAT" --agents '${agents("haiku")}'`);
  await expect(editor(page)).toContainText("haiku");
  await setText(page, agents("opus"));
  const command = await copied(page, "Copy as", /POSIX shell/);
  const script = `claude() { printf '%s\\n' "$LEVEL" "$@"; }; WHAT=late; ${command}`;
  const given = execFileSync("bash", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
  expect(given).toEqual(["high", "-p", "It's late", "--agents", agents("opus")]);
});

test("the effective configuration of a shadowed file is copied with a warning", async ({ page }) => {
  const files = { [`${AGENTS}/reviewer.md`]: agentFile("reviewer") };
  await open(page, linkTo({ files, args: ["--agents", AGENTS_JSON] }));
  await fileRow(page, `${AGENTS}/reviewer.md`).click();
  const json = await copied(page, "Copy as", /configuration as JSON/);
  expect(JSON.parse(json).warning).toMatch(/^None of this is in effect.*--agents/);
});

test("a pasted secret is hidden in the form, the result and the copy's preview, and is copied whole", async ({
  page,
}) => {
  const secret = "k8Jw2nQzPv71";
  const command = `DB_PASSWORD=${secret} claude --allowedTools 'Bash(curl -u me:${secret} *)'`;
  const onScreen = () =>
    page.evaluate(() => {
      const fields = [...document.querySelectorAll<HTMLInputElement>("input, textarea")];
      return document.body.textContent + fields.map((field) => field.value).join();
    });
  await openOwnAgent(page);
  await paste(page, command);
  await expect(page.getByRole("textbox", { name: "DB_PASSWORD" })).toHaveValue("REDACTED");
  await chooseFromMenu(page, "Copy the session", /POSIX shell/);
  await expect(page.getByRole("dialog")).toContainText("holds a likely secret");
  expect(await onScreen()).not.toContain(secret);
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Copy", exact: true }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(command);
  await page.getByRole("group", { name: "Variables" }).getByRole("button", { name: "Show secrets" }).click();
  await expect(page.getByRole("textbox", { name: "DB_PASSWORD" })).toHaveValue(secret);
});
