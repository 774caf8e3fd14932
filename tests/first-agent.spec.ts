import { chooseFromMenu, expect, expectAccessible, open, test, valueRow } from "./helpers";
import { press } from "./sharing";

test("on a phone, the sample job gets its tools, the answers can be changed, and the result comes last", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page);
  await press(page, "Files");
  await chooseFromMenu(page, "Add", /^Write my first agent/);
  for (const label of ["Its name", "What is its job?", "When should Claude use it?"]) {
    await page.getByLabel(label).fill((await page.getByLabel(label).getAttribute("placeholder")) ?? "");
  }
  await expect(page.getByLabel("Run commands")).toBeChecked();
  await press(page, "Write the file");
  await expect(page.getByRole("dialog")).toContainText("Use it after any change to the code.");
  await expectAccessible(page);
  await press(page, "Change my answers");
  await page.getByLabel("Search and read the web").check();
  await press(page, "Write the file");
  await expect(page.getByRole("dialog")).toContainText(".claude/agents/test-runner.md");
  await press(page, "See what it gets");
  await expect(valueRow(page, "tools")).toBeVisible();
  await expect(valueRow(page, "tools")).toContainText(/Bash.*WebFetch/s);
});
