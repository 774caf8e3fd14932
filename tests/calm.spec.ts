// The page says little, says the answer first, and a link shows what its author saw.
import type { Page } from "@playwright/test";
import {
  agentFile,
  editor,
  expect,
  expectAccessible,
  fileRow,
  linkTo,
  open,
  setText,
  test,
  valueRow,
  verdictFix,
} from "./helpers";
import { clipboard, expectStored, oneAgent, press, share, shownForm } from "./sharing";

const AGENTS = "project/.claude/agents";
const PHONE = { width: 375, height: 667 };
const question = (page: Page) => page.getByLabel("Command, path or address");
const agents = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`${AGENTS}/${name}.md`, agentFile(name)]));

test("the first screen has few controls, one primary button, four tabs, and says its warning once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page);
  await expect(page.getByRole("tab")).toHaveText(["Effective", "Access", "Scopes", "Calls"]);
  const controls = page.locator(":is(a[href], button, input, select, summary, [contenteditable=true]):visible");
  expect(await controls.count()).toBeLessThanOrEqual(27);
  await expect(page.locator(".is-primary:visible")).toHaveCount(1);
  await expect(page.locator(".panes").getByText("so this agent gets every tool")).toHaveCount(1);
  expect((await page.locator(".verdict").boundingBox())?.height).toBeLessThan(80);
});

test("Undo and Download changes appear when they have something to do", async ({ page }) => {
  await open(page);
  const buttons = page.locator(".changes-button, .document-bar .history-buttons");
  await expect(verdictFix(page)).toBeVisible();
  await expect(buttons).toHaveCount(0);
  await verdictFix(page).click();
  await expect(page.locator(".verdict.is-ok")).toBeVisible();
  await expect(buttons).toHaveCount(2);
});

test("the header leads to the manual, to installing and to the source", async ({ page, request }) => {
  await open(page);
  await press(page, "Help");
  for (const name of [/^Manual/, /^Install/, /^Source code/]) {
    const address = new URL(await page.getByRole("menuitem", { name }).evaluate((link) => link.href));
    // A public repository is another host's, which a test does not ask.
    if (address.origin === new URL(page.url()).origin)
      expect((await request.get(address.href)).ok(), address.href).toBe(true);
  }
});

test("Try a tool starts with what is certain, and the mode is switched beside it", async ({ page }) => {
  await open(page, linkTo(oneAgent(""), { panel: "tool" }));
  await expect(page.getByRole("tab", { name: "Access" })).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".decision strong")).toHaveText(
    "Asks you first, but not in auto mode: here a classifier decides",
  );
  await page.getByLabel("The session's mode").selectOption("dontAsk");
  await expect(page.locator(".decision strong")).toHaveText("Denied");
});

test("a link to any of the seven panels opens on it", async ({ page }) => {
  const places = {
    effective: ["Effective", ".value-row"],
    context: ["Effective", ".is-context"],
    access: ["Access", ".allowance"],
    tool: ["Access", ".decision"],
    scopes: ["Scopes", ".ladder"],
    map: ["Calls", ".panel-note"],
    call: ["Calls", ".call"],
  };
  for (const [panel, [name, selector]] of Object.entries(places)) {
    await open(page, linkTo(oneAgent(""), { panel }));
    await expect(page.getByRole("tabpanel", { name }).locator(selector).first(), panel).toBeInViewport();
  }
});

test("a link keeps the question and a caption, which stays text, and masks a secret in the question", async ({
  page,
}) => {
  await open(page, linkTo(oneAgent(""), { panel: "access" }));
  await question(page).fill("curl -u me:k8Jw2nQzPv71 example.com");
  await press(page, "All agents");
  await share(page);
  const caption = "<b>Look</b> & `see` #1 100%.";
  await page.getByLabel("Caption").fill(caption);
  await expect.poll(() => clipboard(page)).toContain("caption=");
  const url = await shownForm(page).inputValue();
  expect(url).not.toContain("k8Jw2nQzPv71");

  await page.setViewportSize(PHONE);
  await page.goto(url);
  await expect(page.locator(".caption bdi")).toHaveText(caption);
  await expect(question(page)).toHaveValue("curl -u me:REDACTED example.com");
  await expect(question(page)).toBeInViewport();
  await expect(page.getByRole("button", { name: "All agents" })).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
});

test("a link and a reload keep the overview, which says why an agent never runs", async ({ page }) => {
  await open(page, linkTo({ files: agents("a", "b", "c", "reviewer") }, { file: `${AGENTS}/reviewer.md` }));
  await setText(page, "---\nname: reviewer\n---\n");
  await expectStored(page, ["---\nname: reviewer\n---\n"]);
  await page.getByRole("button", { name: /^Overview/ }).click();
  const firstRow = page.locator("tbody tr").first();
  await expect(firstRow).toContainText(/never runs.*no description/);
  await page.reload();
  await expect(firstRow).toContainText("reviewer");
  await page.goto(await share(page));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(firstRow).toContainText("reviewer");
});

test("no verdict is green beside a broken command, nor for the agent that it means", async ({ page }) => {
  const command = "project/.claude/commands/ship.md";
  const files = { ...agents("other", "planner"), [command]: 'Use subagent_type: "planer".\n' };
  await open(page, linkTo({ files, complete: true }, { file: command }));
  await expect(page.locator(".verdict-headline")).toHaveText("The open file has a mistake");
  await fileRow(page, `${AGENTS}/planner.md`).click();
  await expect(page.locator(".verdict-headline")).toContainText("the call that is meant for it fails");
  await verdictFix(page).click();
  await fileRow(page, `${AGENTS}/planner.md`).click();
  await expect(page.locator(".verdict.is-ok")).toBeVisible();
});

test("links to two files of one name differ, and a shadowed file has its notes and its origins", async ({ page }) => {
  const settings = (effect: string) => JSON.stringify({ permissions: { [effect]: ["Bash(git push)"] } });
  const text = agentFile("a", "tools: Bash, Grep", "model: inherit");
  const files = {
    [`${AGENTS}/a.md`]: text,
    "home/.claude/agents/a.md": text,
    "home/.claude/settings.json": settings("allow"),
    "project/.claude/settings.json": settings("deny"),
  };
  await open(page, linkTo({ files }, { file: "home/.claude/agents/a.md" }));
  await expect(valueRow(page, "tools")).toContainText("searches with Bash");
  await expect(valueRow(page, "model")).toContainText(/line 5.*It says inherit, so this is the session's model/);
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByRole("button", { name: /settings.json:1/ })).toHaveText([/^project\//, /^home\//]);
});

test("a chain of calls goes on until one is refused", async ({ page }) => {
  // biome-ignore lint/suspicious/noThenProperty: it is the workspace's own key
  const chain = (length: number): object => (length > 1 ? { then: chain(length - 1) } : {});
  const workspace = { ...oneAgent(""), calls: [{ agent: "reviewer", ...chain(9) }] };
  await open(page, linkTo({ ...workspace, env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "9" } }, { panel: "call" }));
  await press(page, "Add a nested call");
  await expect(page.locator(".call").nth(9)).toContainText("Refused");
  await expect(page.getByRole("button", { name: "Add a nested call" })).toHaveCount(0);
});

test("a phone has one header row, the editor near the top, the fix under it, and a paste box that stays", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page);
  expect((await page.locator("header").boundingBox())?.height).toBeLessThan(56);
  expect((await editor(page).boundingBox())?.y).toBeLessThan(190);
  await verdictFix(page).click();
  await expect(page.locator(".verdict-line")).toContainText("Runs as written");
  expect((await page.locator("header").boundingBox())?.height).toBeLessThan(56);
  await press(page, "Files");
  await press(page, "Paste or drop yours");
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await press(page, "Menu");
  await expect(page.getByRole("link", { name: "Lessons" })).toBeInViewport();
  await expectAccessible(page);
});

test("an embed shows what its example has a use for, or what its author lists", async ({ page }) => {
  await open(page, `?embed${linkTo(oneAgent(""), { caption: "It gets every tool.", agent: "reviewer" })}`);
  await expect(page.locator(".caption")).toContainText("It gets every tool.");
  await expect(page.getByRole("tab")).toHaveText(["Effective", "Access"]);
  await expect(page.getByRole("button", { name: /^(Session|File|Add|Copy as)$/ })).toHaveCount(0);
  await open(page, "?embed&show=file,tool");
  await expect(editor(page)).toBeVisible();
  await expect(question(page)).toBeVisible();
  await expect(page.locator(".allowance, [role=tab]")).toHaveCount(0);
  await expectAccessible(page);
});

test("at 1280×720 each lesson has what there is to do in sight, beside the editor and its own panels", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#lesson=first-agent");
  await expect(page.locator(".result-pane").getByText("14 tools")).toBeHidden();
  await expect(page.getByRole("tab")).toHaveCount(0);
  for (let isLast = false; !isLast; ) {
    const title = await page.locator(".guide h2").innerText();
    await expect(page.locator(".task .goals li, .question .option").first(), title).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".files-pane")).toHaveCount(0);
    const next = page.getByRole("link", { name: "Next lesson" });
    isLast = (await next.count()) === 0;
    if (!isLast) await next.click();
    if (!isLast) await expect(page.locator(".guide h2")).not.toHaveText(title);
  }
});
