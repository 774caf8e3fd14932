import { expect, expectAccessible, fileRow, open, test, valueRow, verdict, verdictFix } from "./helpers";

test("the first visit, from a sub-path, gives all three answers without a click", async ({ page }) => {
  await open(page);
  await expect(verdict(page)).toContainText("allowed-tools is ignored, so this agent gets every tool");
  await expect(verdictFix(page)).toHaveText("Rename to tools");
  await expect(page.locator(".cm-lintRange-warning")).toHaveText("allowed-tools");
  await expect(valueRow(page, "model")).toContainText("claude-haiku-5-5");
  await expect(valueRow(page, "file")).toContainText(/project\/.*wins.*home\/.*shadowed/);
  await expect(fileRow(page, "home/.claude/agents/reviewer.md")).toContainText("shadowed");
  await expectAccessible(page);
});

test("something useful is painted before the wasm arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Which scope wins.")).toBeVisible();
  await expectAccessible(page);
});
