import type { Page } from "@playwright/test";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  setText,
  test,
  valueRow,
} from "./helpers";
import { press, REVIEWER, share, workspaceButton, workspaceIn } from "./sharing";
import { dumpStorage } from "./storage";

/** The last release on which Explore ran on Haiku. `haiku` meant an older model then. */
const OLD = "2.1.197";
const [OLD_HAIKU, NEW_HAIKU] = ["claude-haiku-4-5", "claude-haiku-5-5"];
const FILES = { [REVIEWER]: agentFile("reviewer", "model: haiku") };

const picker = (page: Page) => page.getByRole("combobox", { name: "Release of Claude Code" });
const model = (page: Page) => valueRow(page, "model").locator(".value");

test("the header picks the release, which a draft keeps and a link pins", async ({ page }) => {
  await open(page);
  await setText(page, FILES[REVIEWER]);
  await expect(workspaceButton(page)).toContainText("Saved");
  await page.reload();
  await expect(picker(page)).toHaveValue("");
  await picker(page).selectOption(OLD);
  await expect(model(page)).toContainText(OLD_HAIKU);
  await expect.poll(async () => (await dumpStorage(page)).drafts).toMatchObject([{ release: OLD }]);
  await page.reload();
  await expect(model(page)).toContainText(OLD_HAIKU);
  expect(workspaceIn(await share(page)).claudeCode).toBe(OLD);
});

test("a pinned link opens on its release, and offers the latest, read-only too", async ({ page }) => {
  await open(page, `?readonly${linkTo({ files: FILES, claudeCode: OLD })}`);
  await expect(picker(page)).toHaveValue(OLD);
  await expect(model(page)).toContainText(OLD_HAIKU);
  await expect(page.locator(".strip")).toContainText(`pinned to Claude Code ${OLD}`);
  await expectAccessible(page);
  await press(page, "See it on the latest");
  await expect(model(page)).toContainText(NEW_HAIKU);
  await expect(page.locator(".strip")).toHaveCount(0);
  await expect(workspaceButton(page)).toContainText("From a link");
});

test("a release that is not known says so", async ({ page }) => {
  await open(page, linkTo({ files: FILES, claudeCode: "9.9.9" }));
  await expect(page.locator(".strip")).toContainText("9.9.9");
  await expect(picker(page).locator(":checked")).toHaveText("9.9.9 (not known)");
  await expect(model(page)).toContainText(NEW_HAIKU);
});

test("a lesson follows the latest release until one is picked", async ({ page }) => {
  await open(page, "#lesson=first-agent");
  await setText(page, FILES[REVIEWER]);
  await page.reload();
  await expect(editor(page)).toContainText("name: reviewer");
  await expect(picker(page)).toHaveValue("");
  await picker(page).selectOption(OLD);
  await page.reload();
  await expect(model(page)).toContainText(OLD_HAIKU);
});

test("two releases stand side by side, and the timeline leads to the release that made the change", async ({
  page,
}) => {
  await open(page, linkTo({ files: FILES, claudeCode: OLD }));
  await press(page, "Compare releases");
  const row = page.getByRole("table", { name: /^reviewer/ }).getByRole("row", { name: /^model/ });
  await expect(row.getByRole("cell")).toContainText([OLD_HAIKU, NEW_HAIKU]);
  const timeline = page.getByRole("region", { name: "Timeline" });
  await expect(timeline.getByRole("status")).toContainText("Something changes", { timeout: 40_000 });
  await expectAccessible(page);

  const milestone = timeline
    .getByRole("button")
    .filter({ hasText: /model.* for reviewer/ })
    .first();
  const release = await milestone.locator("strong").innerText();
  await milestone.click();
  await expect(page.getByLabel("To release")).toHaveValue(release);
  await expect(row.getByRole("cell")).toContainText([OLD_HAIKU, NEW_HAIKU]);
  await page.getByLabel("From release").selectOption(release);
  await expect(page.getByRole("dialog")).toContainText("nothing that we model differs");
  await page
    .getByRole("button", { name: `Switch to ${release}` })
    .first()
    .click();
  await expect(picker(page)).toHaveValue(release);
});

test("a rule's page says since or until when it holds", async ({ page }) => {
  await open(page, "#rule=ignored-permission-mode");
  await expect(page.getByRole("dialog").getByRole("note")).toContainText(/2\.1\.\d+/);
});

test("the comparison holds a long name, and stays in sight when the window narrows", async ({ page }) => {
  await open(page, linkTo({ files: { [REVIEWER]: agentFile("reviewer-".repeat(12), "model: haiku") } }));
  await chooseFromMenu(page, "Help", /^Compare releases/);
  const dialog = page.getByRole("dialog", { name: "Compare releases" });
  await expect(dialog.getByRole("combobox", { name: "Follow" })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(dialog).toBeVisible();
});
