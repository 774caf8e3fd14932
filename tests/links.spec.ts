import { deflateSync } from "node:zlib";
import { editor, expect, expectAccessible, linkTo, open, setText, test } from "./helpers";
import { expectStored, oneAgent, press, share, workspaceButton, workspaceIn } from "./sharing";

test("a link forks at its first edit, and never overwrites a draft", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await expectStored(page, ["my draft"]);
  await open(page, linkTo(oneAgent("from the link")));
  await expect(editor(page)).toContainText("from the link");
  await page.getByRole("tab", { name: "Scopes" }).click();
  await expect(workspaceButton(page)).toContainText("From a link");
  await expectStored(page, ["my draft"]);

  await setText(page, "my fork");
  await expect(workspaceButton(page)).toContainText("Saved");
  await expectStored(page, ["my draft", "my fork"]);
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expect(editor(page)).toHaveText("my fork");
  await page.goBack();
  await expect(editor(page)).toContainText("from the link");
  await page.goBack();
  await expect(editor(page)).toHaveText("my draft");
});

test("a second link pasted into an open tab works, and so do Back and Forward", async ({ page }) => {
  await open(page, linkTo(oneAgent("first link")));
  await page.evaluate(() => Object.assign(window, { sameLoad: true }));
  await open(page, linkTo(oneAgent("second link")));
  await expect(editor(page)).toContainText("second link");
  await page.goBack();
  await expect(editor(page)).toContainText("first link");
  await page.goForward();
  await expect(editor(page)).toContainText("second link");
  expect(await page.evaluate(() => "sameLoad" in window)).toBe(true);
});

const whole = linkTo(oneAgent("A prompt that is long enough to lose its end."));
const BAD_LINKS = {
  "Cut-off link": whole.slice(0, -20),
  "Garbled link": `${whole.slice(0, -3)}${whole.endsWith("AAA") ? "BBB" : "AAA"}&panel=scopes`,
  "Link too large": `#w1=${deflateSync(Buffer.alloc(65 << 20, " ")).toString("base64url")}`,
  "Link from a newer whichagent": whole.replace("w1", "w2"),
  "Not a workspace link": linkTo({ files: { "project/../../etc/passwd": "" } }),
};

for (const [title, fragment] of Object.entries(BAD_LINKS)) {
  test(`“${title}” is said, and drafts are left alone`, async ({ page }) => {
    await open(page);
    await setText(page, "my draft");
    await open(page, fragment);
    await expect(page.getByRole("alert").getByRole("heading")).toHaveText(title);
    if (title === "Cut-off link") await expectAccessible(page);
    await press(page, "Go to the playground");
    await expect(editor(page)).toHaveText("my draft");
    await expectStored(page, ["my draft"]);
  });
}

test("the page says when it models another release, or the result has changed", async ({ page }) => {
  await open(page, linkTo(oneAgent("")));
  const url = await share(page);
  const [workspace, seen] = [workspaceIn(url), url.split("&seen=")[1]];
  const older = { ...workspace, claudeCode: "2.0.1" };
  const strip = page.locator(".strip");

  await open(page, linkTo({ ...workspace, args: ["--model", "haiku"] }, { seen }));
  await expect(strip).toHaveText("The result is no longer what was shared.");
  await expectAccessible(page);
  await setText(page, "an edit is no change in the link");
  await press(page, "Dismiss the message");
  await expect(strip).toHaveCount(0);

  await open(page, linkTo(older));
  await expect(strip).toContainText("2.0.1 is not a release that we know. These answers are for the nearest one");
  await press(page, "See it on the latest");
  expect(workspaceIn(await share(page)).claudeCode).toBe(workspace.claudeCode);
});

test("a link opens though its file, agent and panel are unknown", async ({ page }) => {
  await open(page, linkTo(oneAgent("still here"), { file: "gone.md", agent: "gone", panel: "gone", later: "1" }));
  await expect(editor(page)).toContainText("still here");
  await expect(page.getByRole("tab", { name: "Effective" })).toHaveAttribute("aria-selected", "true");
});

test("a link can open a rule's page, with or without a workspace", async ({ page }) => {
  for (const fragment of ["#rule=unknown-field", linkTo(oneAgent(""), { rule: "unknown-field" })]) {
    await open(page, fragment);
    await expect(page.getByRole("dialog", { name: "unknown-field" })).toBeVisible();
    await page.keyboard.press("Escape");
  }
});

test("a link takes a theme, and can be read-only", async ({ page }) => {
  await open(page, `?readonly&theme=dark${linkTo(oneAgent("fixed"))}`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await setText(page, "changed");
  await expect(editor(page)).toContainText("fixed");
});
