import type { Page } from "@playwright/test";
import { drop } from "./disk";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  fileRow,
  linkTo,
  open,
  problems,
  setText,
  test,
  toast,
  verdictFix,
} from "./helpers";
import { draftRows, expectStored, exported, press, REVIEWER, workspaceButton } from "./sharing";

const path = (name: string) => `project/.claude/agents/${name}.md`;
const agents = (...names: string[]) => ({
  files: Object.fromEntries(names.map((name) => [path(name), agentFile(name)])),
});
const button = (page: Page, name: "Undo" | "Redo") =>
  page.locator(".history-buttons").getByRole("button", { name, exact: true });
const paths = async (page: Page) => Object.keys((await exported(page)).files);

async function hold(page: Page, key: string) {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("four fixes are undone and redone one by one, on a phone and from any pane", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  const wrong = ["max_turns", "permission_mode", "disallowed_tools", "Color"];
  const lines = ["max_turns: 3", "permission_mode: plan", "disallowed_tools: Write", "Color: red"];
  await open(page, linkTo({ files: { [path("a")]: agentFile("a", ...lines) } }));
  await expect(button(page, "Undo")).toHaveCount(0);
  for (const key of wrong) {
    await problems(page)
      .filter({ hasText: key })
      .getByRole("button", { name: /^Rename to/ })
      .click();
    await expect(editor(page)).not.toContainText(key);
    await press(page, "Dismiss");
  }
  for (const key of wrong.toReversed()) {
    await expect(editor(page)).not.toContainText(key);
    await button(page, "Undo").click();
    await expect(editor(page)).toContainText(key);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAccessible(page);
  await press(page, "Result");
  await button(page, "Redo").click();
  await expect(toast(page)).toContainText("Redone: Fixed. Rename to maxTurns");
});

test("typing, a rename, a move, a deletion and an import share one history, with keys that work anywhere", async ({
  page,
}) => {
  await open(page, linkTo(agents("a", "b")));
  await setText(page, agentFile("typed"));
  await fileCommand(page, "Rename");
  await page.getByLabel("Path").fill(path("c"));
  await page.keyboard.press("Enter");
  await fileCommand(page, "Move to User");
  await fileCommand(page, "Delete");
  await drop(page, { "shop/.claude/agents/d.md": agentFile("d") });
  await expect(fileRow(page, path("d"))).toBeVisible();

  await page.getByRole("tab", { name: "Scopes" }).click();
  for (const shown of [path("b"), "home/.claude/agents/c.md", path("c"), path("a")]) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(editor(page)).toHaveAccessibleName(`Text of ${shown}`);
  }
  await expect(editor(page)).toContainText("name: typed");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+z");
  expect((await exported(page)).files).toEqual(agents("a", "b").files);
  for (const key of ["Control+y", ...Array(4).fill("ControlOrMeta+Shift+z")]) await page.keyboard.press(key);
  // A repository is a workspace of its own.
  expect(await paths(page)).toEqual([path("d")]);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await paths(page)).toEqual([path("b")]);
});

test("a run of typing is one step, and typing goes on where it was undone", async ({ page }) => {
  await open(page);
  await setText(page, "one");
  await page.keyboard.press("End");
  await page.keyboard.type(" two");
  await page.keyboard.press("Home");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText("one");
  await page.keyboard.type("!");
  await expect(editor(page)).toHaveText("one!");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("in a field of the session the keys undo the workspace, and in any other field its own text", async ({ page }) => {
  await open(page, linkTo(agents("a")));
  await page.getByRole("button", { name: /^Session/ }).click();
  const model = page.getByRole("region", { name: "Editor" }).getByLabel("Model", { exact: true });
  await model.pressSequentially("opus");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(model).toHaveValue("");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(model).toHaveValue("opus");

  await fileRow(page, path("a")).click();
  await fileCommand(page, "Rename");
  await page.keyboard.type("x");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByLabel("Path")).toHaveValue(path("a"));
  await page.keyboard.press("Escape");
  expect((await exported(page)).args).toEqual(["--model", "opus"]);
});

test("a double click or a held key deletes one file", async ({ page }) => {
  await open(page, linkTo(agents("a", "b", "c", "d", "e")));
  await press(page, "File");
  await page.getByRole("menuitem", { name: "Delete" }).dblclick({ delay: 60 });
  expect(await paths(page)).toHaveLength(4);
  await press(page, "File");
  await page.getByRole("menuitem", { name: "Delete" }).focus();
  await hold(page, "Enter");
  expect(await paths(page)).toHaveLength(3);
  await page.getByRole("tree").focus();
  await hold(page, "Delete");
  expect(await paths(page)).toHaveLength(2);
  await page.keyboard.down("Control");
  await hold(page, "z");
  await page.keyboard.up("Control");
  expect(await paths(page)).toHaveLength(3);
});

test("a double click on a fix does not apply the fix that takes its place", async ({ page }) => {
  await open(page, linkTo({ files: { [path("a")]: agentFile("a", "allowedTools: Read, write") } }));
  await verdictFix(page).dblclick({ delay: 100 });
  expect((await exported(page)).files[path("a")]).toBe(agentFile("a", "tools: Read, write"));
});

test("Start empty leaves the earlier draft in the list, and Undo returns to it", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await chooseFromMenu(page, "Add", "Start empty");
  await press(page, "Write a new agent");
  await workspaceButton(page).click();
  await expect(draftRows(page)).toHaveText([/1 file .* open/, /3 files/]);
  await page.keyboard.press("Escape");
  await expectStored(page, ["my draft"]);

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("my draft");
  await setText(page, "still the first draft");
  await expectStored(page, ["still the first draft"]);
  await page.reload();
  await expect(editor(page)).toHaveAccessibleName(`Text of ${REVIEWER}`);
});

test("the agent that is moved to --agents is the one that Delete then takes", async ({ page }) => {
  const args = ["--agents", JSON.stringify({ first: { description: "One job.", prompt: "Do it." } })];
  await open(page, linkTo({ ...agents("second"), args }));
  await fileCommand(page, "Move to --agents");
  await fileCommand(page, "Delete");
  await expect(editor(page)).toContainText('"first"');
  await expect(editor(page)).not.toContainText('"second"');
});

test("the example on a rule's page has a history of its own", async ({ page }) => {
  await open(page);
  await setText(page, agentFile("mine", "allowed-tools: Read"));
  await problems(page).getByRole("button", { name: "unknown-field" }).click();
  const example = page.getByRole("dialog").getByRole("textbox");
  await example.click();
  await page.keyboard.insertText("scribble");
  await expect(example).toContainText("scribble");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(example).not.toContainText("scribble");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(editor(page)).toContainText("name: mine");
});

test("a drop while a rule's page is open shows its notice", async ({ page }) => {
  await open(page, "#rule=unknown-field");
  await expect(page.getByRole("dialog")).toBeVisible();
  await drop(page, { "shop/.claude/agents/d.md": agentFile("d") });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(toast(page).getByRole("button", { name: "Undo" })).toBeVisible();
});

test("a notice shows in a dialog that stays open, where its buttons work", async ({ page, context }) => {
  await open(page);
  await fileCommand(page, "Delete");
  await expect(workspaceButton(page)).toContainText("Saved");
  await workspaceButton(page).click();
  const other = await context.newPage();
  await open(other);
  await setText(other, "edited");
  const notice = page.getByRole("dialog").locator(".toast");
  await expect(notice).toContainText("Took the edits from another tab");
  await notice.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.locator(".toast")).toHaveCount(0);
});
