// What surrounds the answers: the first screen, the panes' room, the focus and the way back.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  agentFile,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  fileRow,
  linkTo,
  open,
  pane,
  problems,
  setText,
  test,
  toast,
} from "./helpers";
import { download, oneAgent, press } from "./sharing";

const welcome = (page: Page) => page.getByRole("region", { name: "Welcome" });
const width = async (page: Page, name: "Files" | "Result") => (await pane(page, name).boundingBox())?.width ?? 0;

test("the first screen says what the page is for, on a phone too, and gets out of the way once used", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, linkTo(oneAgent("")));
  await expect(editor(page)).toBeVisible();
  await expect(welcome(page)).toHaveCount(0);
  await open(page);
  await expect(welcome(page).getByText("subagents")).toBeInViewport();
  await expect(editor(page)).toBeInViewport();
  await press(page, "Paste or drop yours");
  await page.getByRole("dialog").getByRole("textbox").fill(agentFile("mine"));
  await expectAccessible(page);
  await press(page, "Check it");
  await expect(editor(page)).toContainText("name: mine");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(welcome(page)).toHaveCount(0);
});

test("a few answers give a first agent with no problem and no more tools than it needs", async ({ page }) => {
  await open(page);
  await press(page, "Write my first agent");
  await press(page, "Write the file");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await page.getByLabel("Its name").fill("Link checker");
  await page.getByLabel("What is its job?").fill("Check each link in the docs: report the dead ones.");
  await page.getByLabel("When should Claude use it?").fill("After the docs change");
  await page.getByLabel("Search and read the web").check();
  await page.getByLabel("Only me").check();
  await expectAccessible(page);
  await press(page, "Write the file");
  await expect(page.getByRole("dialog")).toContainText("Save it as ~/.claude/agents/link-checker.md");
  const text = readFileSync(await download(page, "Download the file"), "utf8");
  expect(text).toMatch(/^tools: .*WebFetch/m);
  expect(text).not.toMatch(/Bash|Edit|Write/);
  await press(page, "See what it gets");
  await expect(page.getByRole("group", { name: "Problems" })).toHaveText("ProblemsNo problems here.");
});

test("panes resize by pointer and by key, collapse, and are remembered", async ({ page }) => {
  await open(page);
  const handle = page.getByRole("separator", { name: "Size of Result" });
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(720, 400);
  await page.mouse.up();
  await expect.poll(() => width(page, "Result")).toBeCloseTo(720, -1);
  await page.getByRole("separator", { name: "Size of Files" }).press("Enter");
  await expect(pane(page, "Files")).toBeHidden();
  await page.reload();
  await expect.poll(() => width(page, "Result")).toBeCloseTo(720, -1);
  await expect(pane(page, "Files")).toBeHidden();
  await page.getByRole("separator", { name: "Size of Files" }).dblclick();
  await expect(pane(page, "Files")).toBeVisible();
});

test("an empty Problems pane takes one line", async ({ page }) => {
  await open(page, linkTo({ files: { "project/CLAUDE.md": "Be brief." } }));
  const list = page.getByRole("group", { name: "Problems" });
  await expect(list).toContainText("No problems here.");
  expect((await list.boundingBox())?.height).toBeLessThan(50);
});

test("on a phone, a notice covers neither the verdict nor the problems", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page);
  await fileCommand(page, "Delete");
  const [line, notice] = [await page.locator(".verdict-line").boundingBox(), await toast(page).boundingBox()];
  expect(Math.floor(line.y + line.height)).toBeLessThanOrEqual(notice.y);
});

test("the keyboard's focus stays near when its control goes", async ({ page }) => {
  const deleteByKeyboard = async () => {
    await page.getByRole("button", { name: "File", exact: true }).press("Enter");
    await page.getByRole("menuitem", { name: "Delete" }).press("Enter");
  };
  await open(page, linkTo(oneAgent("")));
  await deleteByKeyboard();
  await expect(pane(page, "Editor").locator(":focus")).toHaveCount(1);
  await page.getByRole("button", { name: "Write a new agent" }).press("Enter");
  await expect(editor(page)).toBeFocused();
  await deleteByKeyboard();
  await toast(page).getByRole("button", { name: "Undo" }).press("Enter");
  await expect(editor(page)).toBeFocused();
});

test("Back closes a rule's page, and keeps the workspace with its history", async ({ page }) => {
  await page.goto("data:text/html,elsewhere");
  await open(page);
  await setText(page, agentFile("mine", "allowed-tools: Read"));
  const rule = problems(page).getByRole("button", { name: "unknown-field" });
  await rule.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();

  await rule.click();
  const left = page.evaluate(
    () => new Promise((resolve) => navigation.addEventListener("navigatesuccess", () => resolve(0))),
  );
  await press(page, "Close");
  await left;
  await page.goBack();
  await expect(page.getByText("elsewhere")).toBeVisible();
});

test("the Result follows the agent of --agents that is being edited", async ({ page }) => {
  const agent = { description: "One job.", prompt: "Do it." };
  await open(page, linkTo({ files: {}, args: ["--agents", JSON.stringify({ first: agent, second: agent })] }));
  await editor(page).focus();
  for (const key of ["ControlOrMeta+End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "x"]) await page.keyboard.press(key);
  await expect(page.getByRole("combobox", { name: "Agent" })).toHaveValue("second");
});

test("many files are grouped by folder and filtered by severity, and many problems are grouped by rule", async ({
  page,
}) => {
  const file = (folder: string, name: string, ...lines: string[]) => [
    `project/.claude/agents/${folder}/${name}.md`,
    agentFile(name, ...lines),
  ];
  const sloppy = Array.from({ length: 25 }, (_, index) => file("web", `web-${index}`, "max_turns: 3"));
  const files = Object.fromEntries([
    file("data", "error-detective"),
    ["project/.claude/agents/data/nameless.md", "---\ndescription: One job.\n---\nDo it."],
    ...sloppy,
  ]);
  await open(page, linkTo({ files }));
  const folder = page.getByRole("treeitem", { name: /^web 25/ });
  await expect(folder).toHaveAttribute("aria-expanded", "false");
  await folder.click();
  await expect(fileRow(page, "project/.claude/agents/web/web-0.md")).toBeVisible();
  await page.getByLabel("Filter files").fill("error");
  await expect(page.locator("[role=treeitem][title]")).toHaveText([/nameless.md/]);

  await page.getByRole("button", { name: /^All/ }).click();
  await page.getByLabel("Filter problems").fill("max_turns");
  await page.getByRole("button", { name: /25 .*unknown-field/ }).click();
  await expect(problems(page)).toHaveCount(20);
  await expectAccessible(page);
  await press(page, "Fix 25…");
  await press(page, "Apply");
  await expect(toast(page)).toContainText("Fixed 25 problems in 25 files");
});
