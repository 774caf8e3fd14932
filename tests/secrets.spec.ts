import type { Page } from "@playwright/test";
import { drop } from "./disk";
import {
  agentFile,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  fileRow,
  linkTo,
  open,
  problems,
  setText,
  test,
} from "./helpers";
import { exported, press, REVIEWER } from "./sharing";
import { dumpStorage, storedText } from "./storage";

const PASSWORD = "k8Jw2nQz";
const LINE = `Connect to postgres://app:${PASSWORD}@db.internal/app first.`;

test("the editor hides a likely secret until it is clicked, and edits keep it", async ({ page }) => {
  await open(page, linkTo({ files: { [REVIEWER]: agentFile("reviewer") + LINE } }));
  await expect(editor(page)).toContainText("postgres://app:");
  await expect(page.locator("body")).not.toContainText(PASSWORD);
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" Then");
  await expect(page.locator("body")).not.toContainText(PASSWORD);
  await expectAccessible(page);
  expect((await exported(page)).files[REVIEWER]).toBe(`${agentFile("reviewer")}${LINE} Then`);
  await page.getByRole("button", { name: /^Show what looks like/ }).click();
  await page.keyboard.type(" go.");
  await expect(editor(page)).toContainText(`${LINE} Then go.`);
});

test("a secret that is being typed stays in sight", async ({ page }) => {
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  await open(page);
  await setText(page, "Use ");
  await page.keyboard.type(token);
  await expect(page.locator(".strip")).toContainText("likely secret");
  await expect(editor(page)).toHaveText(`Use ${token}`);
});

test("a preview hides a likely secret until it is asked for", async ({ page }) => {
  await open(page, linkTo({ files: { [REVIEWER]: agentFile("reviewer", "max_turns: 3", `# ${LINE}`) } }));
  await problems(page).filter({ hasText: "max_turns" }).getByRole("button", { name: "Preview" }).click();
  await expect(page.locator(".diff")).toContainText("postgres://app:••••••••@");
  await press(page, "Show secrets");
  await expect(page.locator(".diff")).toContainText(LINE);
});

const REMEDIES: Record<string, (page: Page) => Promise<unknown>> = {
  "editing it away": (page) => setText(page, "Nothing to see."),
  "deleting its file": (page) => fileCommand(page, "Delete"),
  "removing its file": (page) => press(page, "Remove that file"),
};

for (const [how, remedy] of Object.entries(REMEDIES)) {
  test(`a draft says that it holds a secret, and ${how} takes it out of the browser's storage`, async ({ page }) => {
    await open(page);
    await drop(page, { "shop/.claude/agents/a.md": agentFile("a"), "shop/CLAUDE.md": LINE });
    const strip = page.locator(".strip");
    await expect(strip).toContainText("holds a likely secret in project/CLAUDE.md");
    await expectAccessible(page);
    await expect.poll(async () => storedText(await dumpStorage(page))).toContain(PASSWORD);
    await fileRow(page, "project/CLAUDE.md").click();
    await remedy(page);
    await expect(strip).toHaveCount(0);
    await expect.poll(async () => storedText(await dumpStorage(page))).not.toContain(PASSWORD);
  });
}
