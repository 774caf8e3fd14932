import { test } from "@playwright/test";
import { editor, expect, expectAccessible, linkTo, open, setText } from "./helpers";
import { download, expectStored, exported, oneAgent, press, REVIEWER, readJson } from "./sharing";

test("when the wasm fails to load, the draft can be downloaded, bytes intact", async ({ page }) => {
  const files = { ...oneAgent("").files, "a/utf16.md": { base64: "//5hAA==" }, "a/bom.md": "\ufeffa\r\n" };
  await open(page, linkTo({ files, args: ["--model", "opus"] }));
  await setText(page, "my draft");
  const whole = await exported(page);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { name: "The playground stopped" })).toBeFocused();
  expect(readJson(await download(page, /^Download “/))).toEqual(whole);
  await expectAccessible(page);

  await page.unrouteAll();
  await press(page, "Reload");
  await expect(editor(page)).toHaveText("my draft");
});

test("after a panic, the draft can be downloaded, and a clean start deletes nothing", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await expectStored(page, ["my draft"]);
  // Yew panics when the DOM refuses a node.
  await page.evaluate(() => {
    Node.prototype.insertBefore = Node.prototype.appendChild = () => {
      throw new Error("refused");
    };
  });
  await press(page, "Share");
  await expect(page.getByText(/panicked at/)).toBeVisible();
  expect(readJson(await download(page, /^Download “/)).files[REVIEWER]).toBe("my draft");
  await press(page, "Start clean");
  await expect(editor(page)).toContainText("allowed-tools");
  await expectStored(page, ["my draft"]);
});

test("a trap that is no panic shows the same screen", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    // A module whose start function is `unreachable`.
    const bytes = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEACAEACgUBAwAACw=="), (byte) => byte.charCodeAt(0));
    setTimeout(() => new WebAssembly.Instance(new WebAssembly.Module(bytes)));
  });
  await expect(page.getByText("RuntimeError: unreachable")).toBeVisible();
});
