import { drop } from "./disk";
import { HARD_FILES } from "./hard-input";
import { agentFile, expect, linkTo, open, test, valueRow } from "./helpers";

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

test("the result shows only the start of an enormous value", async ({ page }) => {
  await open(
    page,
    linkTo({ files: { "project/.claude/agents/a.md": agentFile("a", `model: ${"x".repeat(50_000)}`) } }),
  );
  await expect(valueRow(page, "model").locator(".value")).toHaveText(/^x{1000}…$/);
  await expect(page.locator(".result-pane")).not.toContainText("x".repeat(1001));
});
