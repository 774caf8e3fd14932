// A workspace whose rules run bit by bit, and keys that wait for their frame.
import type { Page } from "@playwright/test";
import { drop } from "./disk";
import { agentFile, editor, expect, expectAccessible, fileRow, linkTo, open, setText, test } from "./helpers";
import { press } from "./sharing";

const AGENTS = 300;
const agent = (_: unknown, it: number) => [`shop/.claude/agents/a${it}.md`, agentFile(`a${it}`, "effort: high")];
const FILES = { ...Object.fromEntries(Array.from({ length: AGENTS }, agent)), "shop/.claude/settings.json": "{}" };

const warningsInAll = (page: Page) => page.locator(".files-overview").getByRole("img", { name: /warning/ });

/** Until the function that it returns is called, the page gets no turn that it asks for between two steps. */
async function holdTurns(page: Page): Promise<() => Promise<void>> {
  const held = await page.evaluateHandle(() => {
    const page = globalThis as unknown as { whichagent: { nextTurn(): Promise<unknown> } };
    let resolve = () => {};
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    page.whichagent.nextTurn = () => promise;
    return { resolve };
  });
  return () => held.evaluate(({ resolve }) => resolve());
}

test("the counts of all files follow an edit of the settings, and its undoing", async ({ page }) => {
  await open(page);
  await drop(page, FILES);
  await expect(page.getByRole("button", { name: `${AGENTS} run as written` })).toBeVisible();
  await page.getByRole("searchbox").first().fill("settings");
  await fileRow(page, "project/.claude/settings.json").click();
  await setText(page, '{"env": {"CLAUDE_CODE_EFFORT_LEVEL": "low"}}');
  await expect(warningsInAll(page)).toHaveText(String(AGENTS));
  await expect(page.getByRole("button", { name: `All ${AGENTS}` })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(warningsInAll(page)).toHaveCount(0);
});

const WAYS_TO_CANCEL: Record<string, (page: Page) => Promise<void>> = {
  Cancel: (page) => press(page, "Cancel"),
  Escape: (page) => page.keyboard.press("Escape"),
};

for (const [way, cancel] of Object.entries(WAYS_TO_CANCEL)) {
  test(`after ${way} a drop adds nothing, and another can be made`, async ({ page }) => {
    await open(page);
    const before = await editor(page).innerText();
    const release = await holdTurns(page);
    await drop(page, FILES);
    await expect(page.getByText("Checking the files…")).toBeVisible();
    await expectAccessible(page);
    await cancel(page);
    await release();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    expect(await editor(page).innerText()).toBe(before);
    await drop(page, { "other/.claude/agents/one.md": agentFile("one") });
    await expect(page.locator("[role=treeitem][title]")).toHaveCount(1);
    await expect(fileRow(page, "project/.claude/agents/one.md")).toBeVisible();
  });
}

test("keys that were never drawn are saved when the page closes", async ({ page }) => {
  await open(page, linkTo({ files: { "project/.claude/agents/a.md": agentFile("a") } }));
  await editor(page).click();
  await page.evaluate(() => {
    (globalThis as unknown as { whichagent: { afterPaint(): Promise<void> } }).whichagent.afterPaint = () =>
      new Promise(() => {});
  });
  await page.keyboard.type("unseen");
  await expect(editor(page)).toContainText("unseen");
  await page.reload();
  await expect(editor(page)).toContainText("unseen");
});
