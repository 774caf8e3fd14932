import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { codeBlock } from "./docs";
import {
  agentFile,
  test as base,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  setText,
  valueRow,
  verdict,
} from "./helpers";
import { clipboard, expectStored, oneAgent, press, REVIEWER, share, shownForm, workspaceIn } from "./sharing";

/** `host` serves HTML from a port of its own, which makes it another origin, and returns the page's one frame. */
const test = base.extend<{ host: (html: string) => Promise<Page> }>({
  host: async ({ page }, use) => {
    let body = "";
    const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(body));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(async (html) => {
      body = `<!doctype html><meta charset="utf-8"><div style="width:760px">${html}</div>`;
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      return page.frameLocator("iframe") as unknown as Page;
    });
    server.close().closeAllConnections();
  },
});

/** The iframe of the docs, with this query and fragment. */
function documented(baseURL: string, suffix: string): string {
  return codeBlock("docs/try-it.md", "html", "<iframe").replace(/src="[^"]*"/, `src="${baseURL}${suffix}"`);
}

test("Share's iframe works even without an origin, and hands its edits on", async ({ page, host }) => {
  await open(page, linkTo(oneAgent("embedded")));
  await share(page);
  await page.getByRole("tab", { name: "Embed" }).click();
  const frame = await host((await shownForm(page).inputValue()).replace("allow-same-origin ", ""));
  await expect(editor(frame)).toContainText("embedded");
  await expect(editor(frame).evaluate(() => localStorage.length)).rejects.toThrow("sandboxed");

  const edited = agentFile("reviewer", "model: haiku");
  await editor(frame).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(edited);
  await expect(valueRow(frame, "model")).toContainText("haiku");
  await expect(frame.locator(".strip")).toHaveCount(0);

  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByText("Open in the playground").click(),
  ]);
  await expect(editor(tab)).toContainText("model: haiku");
  expect(new URL(tab.url()).search).toBe("");
  expect(workspaceIn(tab.url()).files).toEqual({ [REVIEWER]: edited });
  await setText(tab, "saved in the new tab");
  await expectStored(tab, ["saved in the new tab"]);
  await tab.close();

  await press(frame, "Reset");
  await expect(editor(frame)).toContainText("embedded");
});

test("the documented permissions are enough to submit a form and to copy", async ({ page, host, baseURL }) => {
  const frame = await host(documented(baseURL, `?embed${linkTo({ ...oneAgent(""), args: ["--verbose"] })}`));
  await press(frame, "Session");
  await frame.getByLabel("New variable").fill("CLAUDE_CODE_SUBAGENT_MODEL=haiku");
  await press(frame, "Add variable");
  await expect(valueRow(frame, "model")).toContainText("haiku");
  await press(frame, "Copy the session");
  await frame.getByRole("menuitem").first().click();
  await press(frame, "Copy");
  await expect(frame.locator(".toast")).toContainText("Copied");
  expect(await clipboard(page)).toContain("claude --verbose");
});

test("the documented script follows the height, up and down", async ({ page, host, baseURL }) => {
  const script = codeBlock("docs/try-it.md", "html", "whichagent:height");
  const frame = await host(script + documented(baseURL, `?embed${linkTo(oneAgent(""))}`));
  const iframe = page.locator("iframe");
  await expect(iframe).toHaveCSS("height", "420px");
  await editor(frame).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("line\n".repeat(15));
  await expect(iframe).toHaveCSS("height", /^[5-7]\d\dpx$/);
  await expect
    .poll(() => frame.locator(".cm-scroller").evaluate((text) => text.scrollHeight - text.clientHeight))
    .toBe(0);
  await page.keyboard.insertText("line\n".repeat(100));
  await expect(iframe).toHaveCSS("height", "800px");
  await press(frame, "Reset");
  await expect(iframe).toHaveCSS("height", "420px");
});

test("an embed can be read-only, and takes a theme", async ({ page }) => {
  await open(page, `?embed&readonly&theme=dark${linkTo(oneAgent("fixed"))}`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await setText(page, "changed");
  await expect(editor(page)).toContainText("fixed");
  await expect(page.getByRole("button", { name: /^File$|Share/ })).toHaveCount(0);
  await expect(verdict(page)).toContainText("loads it");
});

test("an embed stores nothing, even where it could, and shows no draft", async ({ page, context }) => {
  await open(page, "?embed");
  await expectAccessible(page);
  await setText(page, "embedded edit");
  await page.setViewportSize({ width: 375, height: 520 });
  await expectAccessible(page);
  await page.reload();
  await expect(editor(page)).toContainText("allowed-tools");
  const stored = async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length, document.cookie];
  expect(await page.evaluate(stored)).toEqual([[], 0, 0, ""]);

  const desk = await context.newPage();
  await open(desk);
  await setText(desk, "my draft");
  await expectStored(desk, ["my draft"]);
  await page.reload();
  await expect(editor(page)).toContainText("allowed-tools");
});

test("an embed of a bad link says what is wrong with it", async ({ page }) => {
  await open(page, `?embed${linkTo(oneAgent("")).slice(0, 40)}`);
  await expect(page.getByRole("alert")).toContainText("This link is cut off");
  await expectAccessible(page);
});

test("an embed shows the file alone, or one panel, and names a choice that it does not know", async ({ page }) => {
  await open(page, "?embed&show=file");
  await expect(page.getByRole("group", { name: "Problems" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Result" })).toBeHidden();
  await expectAccessible(page);
  await open(page, "?embed&show=access");
  await expect(page.getByRole("tabpanel", { name: "Access" })).toBeVisible();
  await expect(page.getByRole("tab")).toHaveCount(0);
  await expect(editor(page)).toBeHidden();
  await expectAccessible(page);
  await open(page, "?embed&show=acess");
  await expect(page.getByRole("alert")).toContainText("show=acess names nothing");
});
