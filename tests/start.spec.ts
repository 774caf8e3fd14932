import { editor, expect, expectAccessible, open, setText, test } from "./helpers";

test("the page starts from a sub-path, and takes typing", async ({ page }) => {
  await open(page);
  await expect(editor(page)).toContainText("name: reviewer");
  await expectAccessible(page);
  await setText(page, "---\nname: other");
  await expect(editor(page)).toContainText("name: other");
});

test("something useful is painted before the wasm arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Which scope wins.")).toBeVisible();
  await expectAccessible(page);
});
