import { createHash } from "node:crypto";
import jsQR from "jsqr";
import { drop } from "./disk";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  setText,
  test,
  verdict,
} from "./helpers";
import {
  clipboard,
  download,
  exported,
  oneAgent,
  press,
  REVIEWER,
  readJson,
  share,
  shownForm,
  workspaceIn,
} from "./sharing";

/** Text that does not compress, in lines of words. */
function noise(lines: number): string {
  const line = (index: number) => createHash("sha512").update(`${index}`).digest("base64").replace(/.{8}/g, "$& ");
  return Array.from({ length: lines }, (_, index) => line(index)).join("\n");
}

test("Share copies a link that restores the workspace, the file, the agent and the panel", async ({
  page,
  browser,
}) => {
  const agents = { one: { description: "First", prompt: "1" }, two: { description: "Second", prompt: "2" } };
  const workspace = {
    ...oneAgent("Ünïcödé 審査 🙂\r\n"),
    args: ["--agents", JSON.stringify(agents)],
    env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku" },
    interactive: false,
  };
  await open(page, linkTo(workspace, { file: "--agents", agent: "two" }));
  await page.getByRole("tab", { name: "Scopes" }).click();
  const url = await share(page);
  await expect(page.locator(".dialog-body").getByRole("status")).toHaveText("Copied");
  expect(await clipboard(page)).toBe(url);
  expect(workspaceIn(url)).toEqual({ ...workspace, version: 1, claudeCode: expect.stringMatching(/^\d+\.\d+\.\d+$/) });
  await expect(page.getByText(`${url.length} characters.`)).toBeVisible();
  await expect(page.getByText("Others cannot open this link")).toBeVisible();
  await expectAccessible(page);

  const reader = await browser.newPage();
  await reader.goto(url);
  await expect(editor(reader)).toHaveAccessibleName("Text of --agents");
  await expect(reader.getByRole("combobox", { name: "Agent" }).locator(":checked")).toContainText("two");
  await expect(reader.getByRole("tab", { name: "Scopes" })).toHaveAttribute("aria-selected", "true");
  await expect(reader.locator(".strip")).toHaveCount(0);
  await reader.close();
});

test("typing builds no link", async ({ page }) => {
  await open(page);
  await setText(page, agentFile("typed"));
  await expect(verdict(page)).toContainText("loads it");
  expect(new URL(page.url()).hash).toBe("");
  expect(await page.content()).not.toContain("#w1=");
});

test("the link comes as Markdown, an iframe and a QR code that scans", async ({ page }) => {
  await open(page, linkTo(oneAgent("")));
  const url = await share(page);
  await page.getByRole("tab", { name: "Markdown" }).click();
  await press(page, "Copy");
  await expect.poll(() => clipboard(page)).toBe(`[reviewer in whichagent](${url})`);

  await page.getByRole("tab", { name: "Embed" }).click();
  await page.getByLabel("Read-only").check();
  await page.getByLabel("Theme").selectOption("Dark");
  const src = url.replace("#", "?embed&readonly&theme=dark#").replaceAll("&", "&amp;");
  expect(await shownForm(page).inputValue()).toContain(` src="${src}"></iframe>`);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "QR code" }).click();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const png = await page.getByRole("img", { name: "The link as a QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    },
    [...png],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: "dontInvert" })?.data).toBe(url);
});

test("a long link is whole, draws a warning, and has a version without prompts", async ({ page }) => {
  const workspace = oneAgent(noise(40));
  await open(page, linkTo(workspace));
  const url = await share(page);
  expect(workspaceIn(url).files).toEqual(workspace.files);
  await expect(page.getByText(`${url.length.toLocaleString("en")} characters. Chat tools often cut off`)).toBeVisible();
  await page.getByRole("tab", { name: "QR code" }).click();
  await expect(page.getByText("too long to scan")).toBeVisible();
  await expectAccessible(page);
  expect(readJson(await download(page, "Export JSON")).files).toEqual(workspace.files);

  await page.getByLabel("Leave out the prompts").check();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expect(page.getByText("Chat tools")).toBeHidden();
  await page.getByRole("tab", { name: "URL" }).click();
  await expect.poll(() => clipboard(page)).toBe(await shownForm(page).inputValue());
  await page.goto(await shownForm(page).inputValue());
  await expect(editor(page)).not.toContainText("Do it.");
  await expect(editor(page)).toContainText("name: reviewer");
  await expect(page.locator(".strip")).toHaveCount(0);
});

test("a workspace that no address can hold is offered as a file", async ({ page }) => {
  const big = (name: string) => [`project/.claude/agents/${name}.md`, agentFile(name) + noise(13_000)];
  const files = { ...oneAgent("").files, ...Object.fromEntries([big("x")]) };
  await open(page);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await drop(page, { "big.json": JSON.stringify({ files }) });
  await expect(editor(page)).toContainText("Do it.");
  await press(page, "Share");
  await expect(page.getByText("some browsers open no link past 1 MiB")).toBeVisible({ timeout: 40_000 });
  await expect(shownForm(page)).toHaveCount(0);
  expect(await clipboard(page)).toBe("before");
  expect(readJson(await download(page, "Export JSON")).files).toEqual(files);
});

test("secrets and variables stay out by default, and each can be put back", async ({ page }) => {
  const token = `ghp_7${noise(1).replace(/\W/g, "").slice(0, 35)}`;
  const whole = { ...oneAgent(`Use ${token}.`), env: { TEAM: "red" } };
  await open(page, linkTo(whole));
  await share(page);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("This leaves out 2 items.");
  await expect(dialog).not.toContainText(token);
  await expect(page.getByText("Copied")).toBeVisible();
  await expectAccessible(page);
  const masked = { ...oneAgent("Use REDACTED."), env: { TEAM: "REDACTED" } };
  expect(workspaceIn(await clipboard(page))).toMatchObject(masked);
  expect(readJson(await download(page, "Export JSON"))).toMatchObject(masked);

  const copied = async () => workspaceIn(await clipboard(page));
  await page.getByLabel(`${REVIEWER}, line 7: a GitHub token`).check();
  await expect(dialog).toContainText("You put back 1 of 2 items.");
  await expect.poll(copied).toMatchObject({ files: whole.files, env: masked.env });
  await page.getByLabel("Put everything back").check();
  await expect(page.getByLabel("the variable TEAM")).toBeChecked();
  await expect.poll(copied).toMatchObject(whole);
  await page.getByLabel("Put everything back").uncheck();
  await expect.poll(copied).toMatchObject(masked);
  await page.keyboard.press("Escape");
  expect(await exported(page)).toMatchObject(whole);
});

test("a file that is no agent loses its text, which can be seen and put back", async ({ page }) => {
  await open(page);
  await drop(page, { "shop/.claude/agents/a.md": agentFile("a"), "shop/CLAUDE.md": "We buy Acme in May." });
  await expect(editor(page)).toContainText("name: a");
  const shared = JSON.stringify(workspaceIn(await share(page)));
  expect(shared).toContain("Do it.");
  expect(shared).not.toMatch(/Acme|shop/);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("This leaves out 1 item.");
  expect(JSON.stringify(readJson(await download(page, "Export JSON")))).not.toContain("Acme");

  await dialog.getByText("See what it would add").click();
  await expect(dialog.locator("ins")).toContainText("We buy Acme in May.");
  await expectAccessible(page);
  const item = dialog.getByRole("checkbox", { name: "project/CLAUDE.md" });
  await item.check();
  await expect.poll(async () => workspaceIn(await clipboard(page)).files["project/CLAUDE.md"]).toContain("Acme");
  await item.uncheck();
  await expect.poll(async () => workspaceIn(await clipboard(page)).files["project/CLAUDE.md"]).not.toContain("Acme");
  await page.keyboard.press("Escape");
  expect((await exported(page)).files["project/CLAUDE.md"]).toBe("We buy Acme in May.");
});

test("settings that came in a link are as private as those from a disk, and a long list comes in parts", async ({
  page,
}) => {
  const env = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`TEAM_${index}`, `planted ${index}`]));
  const settings = JSON.stringify({ model: "haiku", env });
  await open(page, linkTo({ files: { ...oneAgent("").files, "project/.claude/settings.json": settings } }));
  const shared = workspaceIn(await share(page)).files["project/.claude/settings.json"];
  expect(JSON.parse(shared)).toEqual({ model: "haiku", env: {} });
  await expect(page.getByRole("dialog")).toContainText("This leaves out 300 items.");
  const items = page.getByRole("list", { name: "What stays out" }).getByRole("checkbox");
  await expect(items).toHaveCount(50);
  await press(page, "List more");
  await expect(items).toHaveCount(100);
  await expect(page.getByLabel("Put everything back")).toBeVisible();
});

test("Share says so when the browser will not copy", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(page);
  expect(await share(page)).toContain("#w1=");
  await expect(page.getByText("The browser did not allow copying")).toBeVisible();
});

test("the header takes one row on a wide screen and two on a narrow one, and its dialogs fit", async ({ page }) => {
  await open(page);
  await chooseFromMenu(page, "Examples", /A team overrides/);
  await expect(page.getByRole("banner")).toContainText("A team overrides");
  for (const width of [1200, 960, 896, 736, 544, 375]) {
    await page.setViewportSize({ width, height: 700 });
    expect((await page.getByRole("banner").boundingBox()).height, `${width} px`).toBeLessThan(width < 960 ? 90 : 60);
  }
  for (const name of [/^Share/, /^Workspaces/]) {
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name }).click();
    expect(await page.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
});
