import type { Page } from "@playwright/test";
import {
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  open,
  pane,
  setText,
  test,
  verdict,
} from "./helpers";

const scrollsSideways = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("the keyboard opens a file, leaves the editor, and changes the panel", async ({ page }) => {
  await open(page);
  await page.getByRole("tree").focus();
  for (const key of ["End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(page)).toContainText("Shadowed");

  await editor(page).focus();
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();

  await page.getByRole("tab", { name: "Effective" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "Access" })).toBeVisible();
});

test("a menu works by keyboard, and gives the focus back", async ({ page }) => {
  await open(page);
  const button = page.getByRole("button", { name: "File", exact: true });
  await button.press("Enter");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(page)).toContainText("--agents");
});

test("a change of verdict is announced", async ({ page }) => {
  await open(page);
  const announcement = page.locator(".verdict-line[aria-live=polite]");
  await expect(announcement).toContainText(/^Runs/);
  await setText(page, "---\nname: reviewer\n---\n");
  await expect(announcement).toContainText("Skipped");
});

test("reduced motion leaves nothing that moves", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await fileCommand(page, "Delete");
  await chooseFromMenu(page, "Help", /^Rules/);
  const moving = await page.evaluate(() =>
    [...document.querySelectorAll("#app *:not(.cm-editor *)")]
      .filter((node) => {
        const { animationDuration, transitionDuration } = getComputedStyle(node);
        return /[1-9]/.test(animationDuration + transitionDuration);
      })
      .map((node) => node.className),
  );
  expect(moving).toEqual([]);
});

const WINDOWS = { "on a phone": { width: 375, height: 667 }, "at 200% zoom": { width: 640, height: 400 } };
for (const [where, size] of Object.entries(WINDOWS)) {
  test(`${where}, the panes are tabs and nothing scrolls sideways`, async ({ page }) => {
    await page.setViewportSize(size);
    await open(page);
    for (const name of ["Files", "Editor", "Result"] as const) {
      await page.getByRole("group", { name: "Pane" }).getByRole("button", { name }).click();
      await expect(pane(page, name)).toBeVisible();
      expect(await scrollsSideways(page), name).toBe(false);
      await expectAccessible(page);
    }
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      const overflow = await page.getByRole("tabpanel").evaluate((node) => node.scrollWidth - node.clientWidth);
      expect(overflow, await tab.innerText()).toBe(0);
    }
  });
}
