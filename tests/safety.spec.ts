import { basename } from "node:path";
import { chooseFromMenu, editor, expect, linkTo, open, setText, test } from "./helpers";
import { download, draftRows, share, shownForm, workspaceButton } from "./sharing";

const MARKUP = `"'><img src=x class=planted>[x](y)`;

test("names, descriptions, prompts and paths from a link stay text", async ({ page }) => {
  const quoted = JSON.stringify(MARKUP);
  const fields = ["name", "description", "model", "tools", "skills", quoted].map((field) => `${field}: ${quoted}`);
  const agent = `---\n${fields.join("\n")}\n---\n${MARKUP}`;
  const path = `project/.claude/agents/${MARKUP}.md`;
  const workspace = {
    files: { [path]: agent, [`home/.claude/agents/${MARKUP}.md`]: `${agent}!` },
    args: ["--model", MARKUP],
    env: { [MARKUP]: MARKUP },
    mcp: { [MARKUP]: [MARKUP] },
    claudeCode: MARKUP,
    [MARKUP]: 1,
  };
  const expectText = async () => {
    await expect(page.locator("body")).toContainText("class=planted");
    await expect(page.locator("img[src=x], .planted, a[href=y]")).toHaveCount(0);
  };
  await open(page, linkTo(workspace, { file: path, rule: MARKUP }));
  await expectText();
  await page.keyboard.press("Escape");
  for (const tab of await page.getByRole("region", { name: "Result" }).getByRole("tab").all()) {
    await tab.click();
    await expectText();
  }
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("!");
  await page.getByRole("button", { name: /^Session/ }).click();
  await expectText();

  await share(page);
  await page.getByRole("tab", { name: "Embed" }).click();
  const parse = (html: string) => {
    const elements = new DOMParser().parseFromString(html, "text/html").body.querySelectorAll("*");
    return [...elements].map((element) => [element.tagName, element.getAttribute("title")]);
  };
  expect(await page.evaluate(parse, await shownForm(page).inputValue())).toEqual([
    ["IFRAME", `${MARKUP} in whichagent`],
  ]);
  expect(basename(await download(page, "Export zip"))).toBe("whichagent-img-src-x-class-planted-x-y.zip");
  await page.keyboard.press("Escape");
  await workspaceButton(page).click();
  await expect(draftRows(page)).toContainText(MARKUP);
  await expectText();

  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expectText();
});

test("a visit makes no request off the origin, uploads nothing, and has no service worker", async ({
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page);
  await setText(page, "private-words ![](https://example.invalid/a.png)");
  await chooseFromMenu(page, "Examples", /A plugin/);
  await expect(workspaceButton(page)).toContainText("A plugin");
  const url = await share(page);
  await page.getByRole("tab", { name: "QR code" }).click();
  await download(page, "Export zip");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.locator('a[href^="#lesson="]').first().click();
  await expect(page.locator(".playground")).toBeVisible();
  await page.goto(url.replace("#", "?embed#"));
  await expect(editor(page)).toBeVisible();

  expect(requests.some((request) => request.endsWith(".wasm"))).toBe(true);
  expect(requests.filter((request) => !request.startsWith(`GET ${baseURL}`) || /w1=|private/.test(request))).toEqual(
    [],
  );
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
