import { drop } from "./disk";
import { HARD_FILES } from "./hard-input";
import { expect, open, test } from "./helpers";

for (const [name, { contents, says }] of Object.entries(HARD_FILES)) {
  test(`a drop of ${name} is answered, and the page goes on`, async ({ page }) => {
    await open(page);
    await drop(page, { "shop/.claude/agents/a.md": contents });
    await expect(page.locator(".problem, .dialog").filter({ hasText: says }).first()).toBeVisible();
    await page.keyboard.press("Escape");
    await page.getByRole("tab", { name: "Scopes" }).click();
    await expect(page.getByRole("list", { name: "Scopes, strongest first" })).toBeVisible();
  });
}
