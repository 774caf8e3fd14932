// A folder stays a folder, and no action destroys work: with a real disk and real git.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { acceptImport, drop, dropPaths, layOut, offerFolder, review } from "./disk";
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
  setText,
  test,
  toast,
} from "./helpers";
import { download, draftRows, exported, oneAgent, press, REVIEWER, workspaceButton } from "./sharing";
import { dumpStorage, storedText } from "./storage";

const AGENTS = "project/.claude/agents";
const mistyped = (name: string) => agentFile(name, "allowed-tools: Read");
const changes = (page: Page) => page.getByRole("dialog", { name: "Download changes" });
const files = (page: Page) => page.getByRole("treeitem", { level: 2 });
const expectStoredText = (page: Page, text: string) =>
  expect.poll(async () => storedText(await dumpStorage(page))).toContain(text);

/** Commits a repository with two agents that need a fix, and opens it. */
async function openShop(page: Page) {
  const [root] = layOut({
    "shop/.claude/agents/reviewer.md": mistyped("reviewer"),
    "shop/.claude/agents/tester.md": agentFile("tester"),
    "shop/CLAUDE.md": "Use tabs.\n",
  });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd: root }).toString();
  for (const args of [
    ["init", "--quiet"],
    ["add", "--all"],
    ["commit", "--quiet", "-m", "Base"],
  ])
    git(...args);
  await dropPaths(page, [root]);
  await expect(fileRow(page, `${AGENTS}/tester.md`)).toBeVisible();
  const agent = (name: string) => join(root, `.claude/agents/${name}.md`);
  const changedLines = () => git("diff", "--unified=0").match(/^[+-](?![+-]).*/gm) ?? [];
  return { root, git, agent, changedLines };
}

async function fixAllSafe(page: Page) {
  const fold = page.getByRole("button", { name: /^Problems/, expanded: false });
  await expect(fold.or(page.getByRole("button", { name: /^Fix all safe/ })).first()).toBeVisible();
  if (await fold.isVisible()) await fold.click();
  await page.getByRole("button", { name: /^Fix all safe/ }).click();
  await press(page, "Apply");
}

async function save(page: Page) {
  await press(page, "Download changes");
  await press(page, "Save to folder");
  await expect(changes(page).getByRole("status")).not.toBeEmpty();
  const outcome = await changes(page).getByRole("status").innerText();
  await page.keyboard.press("Escape");
  return outcome;
}

async function edit(page: Page, name: string, text: string) {
  await fileRow(page, `${AGENTS}/${name}.md`).click();
  await setText(page, text);
}

test.beforeEach(({ page }) => open(page));

test("open, fix, save, edit on the disk, open again, fix and save again", async ({ page }) => {
  const { root, agent, changedLines } = await openShop(page);
  await offerFolder(page, root);
  await fixAllSafe(page);
  expect(await save(page)).toContain("Saved 1 change in shop.");
  expect(changedLines()).toEqual(["-allowed-tools: Read", "+tools: Read"]);

  writeFileSync(agent("tester"), agentFile("tester", "max-turns: 3"));
  await page.reload();
  await expect(files(page)).toHaveCount(3);
  await dropPaths(page, [root]);
  await expect(toast(page)).toContainText("Refreshed the workspace: 1 file had changed on your disk.");
  await expect(files(page)).toHaveCount(3);
  await fixAllSafe(page);
  expect(await save(page)).toContain("Saved 1 change in shop.");
  expect(changedLines()).toEqual(["-allowed-tools: Read", "+tools: Read", "+maxTurns: 3"]);
  await expect(page.getByRole("button", { name: "Download changes" })).toHaveCount(0);
});

test("a save moves and deletes, but never writes over a file that has changed", async ({ page }) => {
  const { root, agent } = await openShop(page);
  await offerFolder(page, root);
  await edit(page, "reviewer", agentFile("reviewer", "model: haiku"));
  await fileRow(page, `${AGENTS}/tester.md`).click();
  await fileCommand(page, "Rename");
  await page.keyboard.type("checker\n");
  writeFileSync(agent("reviewer"), agentFile("reviewer", "model: opus"));

  expect(await save(page)).toMatch(/Saved 1 change.*reviewer\.md was not saved, because .* has changed on your disk/s);
  expect(readFileSync(agent("reviewer"), "utf8")).toContain("opus");
  expect(["tester", "checker"].map((name) => existsSync(agent(name)))).toEqual([false, true]);
});

test("a save in another folder than the one that was opened writes nothing", async ({ page }) => {
  const { root } = await openShop(page);
  await offerFolder(page, join(root, ".claude"));
  await chooseFromMenu(page, "Add", /New agent in Project/);
  expect(await save(page)).toContain(".claude is not your shop folder");
  expect(existsSync(join(root, ".claude/.claude"))).toBe(false);
});

for (const [picked, outcome] of Object.entries({ shop: "is not your home folder", "home/.claude": "Saved 1 change" })) {
  test(`a personal agent that is saved in ${picked}: ${outcome}`, async ({ page }) => {
    const { root } = await openShop(page);
    layOut({ "home/.claude/settings.json": "{}" });
    await offerFolder(page, join(root, "..", picked));
    await chooseFromMenu(page, "Add", /New agent in User/);
    expect(await save(page)).toContain(outcome);
    const isIn = (folder: string) => existsSync(join(root, "..", folder, ".claude/agents/new-agent.md"));
    expect([isIn("shop"), isIn("home")]).toEqual([false, picked !== "shop"]);
  });
}

test("a save writes what is listed, and so an unapplied download only once that is listed", async ({ page }) => {
  const { root, changedLines } = await openShop(page);
  await offerFolder(page, root);
  await fixAllSafe(page);
  await press(page, "Download changes");
  await download(page, "Download patch");
  await page.keyboard.press("Escape");
  await edit(page, "tester", agentFile("tester", "maxTurns: 3"));
  expect(await save(page)).toContain("Saved 1 change");
  expect(changedLines()).toEqual(["+maxTurns: 3"]);

  await press(page, "Download changes");
  await changes(page).getByLabel("I have applied my last download").uncheck();
  await expect(changes(page).locator("summary")).toHaveText([/reviewer\.md changed/]);
  await press(page, "Save to folder");
  await expect(changes(page).getByRole("status")).toContainText("Saved 1 change");
  expect(changedLines()).toEqual(["-allowed-tools: Read", "+tools: Read", "+maxTurns: 3"]);
});

test("a second click during a save starts no other, and the folder is asked for once", async ({ page }) => {
  const { root, changedLines } = await openShop(page);
  await offerFolder(page, root);
  // Each request for a folder waits until the test answers it.
  const answers = await page.evaluateHandle(() => {
    const answers: (() => void)[] = [];
    const { showDirectoryPicker: pick } = window as unknown as { showDirectoryPicker(): Promise<unknown> };
    Object.assign(window, {
      showDirectoryPicker: () => new Promise<void>((answer) => answers.push(answer)).then(pick),
    });
    return answers;
  });
  await fixAllSafe(page);
  await press(page, "Download changes");
  // Two clicks apart, since the page passes over the second of a double click anyway.
  await press(page, "Save to folder");
  await press(page, "Save to folder");
  await answers.evaluate(([first]) => first());
  await expect(changes(page).getByRole("status")).toContainText("Saved 1 change");
  await page.keyboard.press("Escape");

  await edit(page, "tester", agentFile("tester", "maxTurns: 3"));
  expect(await save(page)).toContain("Saved 1 change");
  expect(await answers.evaluate((all) => all.length)).toBe(1);
  expect(changedLines()).toEqual(["-allowed-tools: Read", "+tools: Read", "+maxTurns: 3"]);
});

test("several lines that are inserted at once change nothing else in a long file", async ({ page }) => {
  const text = agentFile("reviewer") + Array.from({ length: 300 }, (_, line) => `- Step ${line}\n`).join("");
  await open(page, linkTo({ files: { [REVIEWER]: text } }));
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("one\ntwo");
  expect((await exported(page)).files[REVIEWER]).toBe(`${text}one\ntwo`);
});

test("the wizard keeps its answers until the file is written", async ({ page }) => {
  const job = page.getByRole("textbox", { name: "What is its job?" });
  await press(page, "Write my first agent");
  await job.fill("Run the tests");
  await page.reload();
  await press(page, "Write my first agent");
  await expect(job).toHaveValue("Run the tests");
});

test("a file that is nowhere else is not offered for removal because of a secret", async ({ page }) => {
  await setText(page, agentFile("reviewer", "# DB_PASSWORD=madeUp25X9"));
  await expect(page.locator(".strip").getByRole("button", { name: "Open that file" })).toBeVisible();
});

test("for a file that changed in both places the person chooses, and the other version is kept", async ({ page }) => {
  const { root, agent } = await openShop(page);
  await edit(page, "reviewer", agentFile("reviewer", "model: haiku"));
  writeFileSync(agent("reviewer"), agentFile("reviewer", "model: opus"));
  rmSync(agent("tester"));
  await dropPaths(page, [root]);
  await expect(review(page).locator("del, ins")).toHaveText([/model: haiku/, /model: opus/]);
  await expect(review(page).getByRole("button", { name: "Refresh the workspace" })).toBeDisabled();
  await expectAccessible(page);
  await review(page).getByRole("radio", { name: "Take the disk's" }).click();
  await press(page, "Refresh the workspace");

  await expect(editor(page)).toContainText("model: opus");
  await expect(files(page)).toHaveCount(2);
  await expect(toast(page)).toContainText("(earlier version)");
  await page.reload();
  await expect(editor(page)).toContainText("model: opus");
  await expectStoredText(page, "model: haiku");
});

test("a second patch applies after the first, and all can be had again", async ({ page }) => {
  const { git, agent } = await openShop(page);
  for (const model of ["haiku", "opus"]) {
    await edit(page, "reviewer", agentFile("reviewer", `model: ${model}`));
    await press(page, "Download changes");
    git("apply", await download(page, "Download patch"));
    expect(readFileSync(agent("reviewer"), "utf8")).toBe(agentFile("reviewer", `model: ${model}`));
    await page.reload();
  }
  git("checkout", ".");
  await press(page, "Download changes");
  await expect(changes(page)).toContainText("Nothing new for your shop folder");
  await changes(page).getByLabel("I have applied my last download").uncheck();
  await expectAccessible(page);
  git("apply", await download(page, "Download patch"));
  expect(readFileSync(agent("reviewer"), "utf8")).toContain("opus");
});

test("no zip is offered for a change that it cannot make", async ({ page }) => {
  await openShop(page);
  await edit(page, "reviewer", agentFile("reviewer"));
  await fileRow(page, `${AGENTS}/tester.md`).click();
  await fileCommand(page, "Delete");
  await press(page, "Download changes");
  await expect(changes(page)).toContainText("A zip cannot delete");
  await expect(changes(page).getByRole("button", { name: "Download zip" })).toHaveCount(0);
});

test("the wizard adds to a repository", async ({ page }) => {
  await openShop(page);
  await chooseFromMenu(page, "Add", /Write my first agent/);
  await page.getByLabel("Its name").fill("scribe");
  await page.getByLabel("What is its job?").fill("Write notes");
  await page.getByLabel("When should Claude use it?").fill("after a merge");
  await press(page, "Write the file");
  await page.reload();
  await expect(files(page)).toHaveText([/reviewer/, /scribe/, /tester/, /CLAUDE/]);
});

test("an edited example stays apart from a repository, and so does a pasted namesake", async ({ page }) => {
  await editor(page).focus();
  await page.keyboard.type("typed ");
  await openShop(page);
  await expect(files(page)).toHaveCount(3);
  await expectStoredText(page, "typed ");

  await page.evaluate((text) => navigator.clipboard.writeText(text), agentFile("reviewer", "model: haiku"));
  await workspaceButton(page).focus();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(files(page)).toHaveCount(4);
  await press(page, "Download changes");
  await expect(changes(page).locator("summary")).toHaveText([/reviewer-2\.md added/]);
});

test("a personal .claude folder after a repository is guessed to be the user's", async ({ page }) => {
  await openShop(page);
  await drop(page, { ".claude/agents/mine.md": agentFile("mine") });
  await acceptImport(page);
  await expect(fileRow(page, "home/.claude/agents/mine.md")).toBeVisible();
  await expect(files(page)).toHaveCount(4);
});

test("Reset leaves the draft in the list", async ({ page }) => {
  await openShop(page);
  await workspaceButton(page).click();
  await press(page, "Reset");
  await expect(workspaceButton(page)).toContainText("Example");
  await page.reload();
  await workspaceButton(page).click();
  await expect(draftRows(page)).toHaveText([/reviewer, tester.*3 files/]);
});

test("Ctrl+Z does nothing behind a dialog", async ({ page }) => {
  await setText(page, "typed");
  await workspaceButton(page).click();
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("Escape");
  await expect(editor(page)).toHaveText("typed");
});

test("the first edit of a link outlives a reload in the same moment", async ({ page }) => {
  await open(page, linkTo(oneAgent("")));
  await editor(page).focus();
  // No frame is drawn, so nothing that waits for one can save the key.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.keyboard.type("X");
  await page.reload();
  await expect(editor(page)).toContainText("X---");
});

test("Keep it outlives a reload in the same moment", async ({ page, context }) => {
  await openShop(page);
  await expectStoredText(page, "Use tabs.");
  const other = await context.newPage();
  await open(other);
  await workspaceButton(other).click();
  await other.getByRole("button", { name: /^Delete reviewer/ }).click();
  await expect(page.getByRole("button", { name: "Keep it" })).toBeVisible();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () =>
      ({ done: new Promise(() => {}), objectStore: () => ({ get: () => new Promise(() => {}) }) }) as never;
  });
  await press(page, "Keep it");
  await page.reload();
  await expect(files(page)).toHaveCount(3);
});

test("a second tab follows the first, and so shares its text", async ({ page, context }) => {
  await setText(page, agentFile("reviewer", "model: haiku"));
  await expectStoredText(page, "model: haiku");
  const other = await context.newPage();
  await open(other);
  await setText(page, agentFile("reviewer", "model: opus"));
  await expect(editor(other)).toContainText("model: opus");
  expect((await exported(other)).files[REVIEWER]).toContain("model: opus");
  await setText(other, "back");
  await expect(editor(page)).toHaveText("back");
  expect((await dumpStorage(page)).drafts).toHaveLength(1);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(toast(page)).toContainText("(earlier version)");
  await page.keyboard.type("x");
  await expect.poll(async () => (await dumpStorage(page)).drafts).toHaveLength(2);
});

test("the browser is asked to keep the drafts", async ({ page }) => {
  await page.evaluate(() =>
    Object.assign(navigator.storage, { persist: async () => Boolean(document.body.classList.add("asked")) }),
  );
  await setText(page, "typed");
  await expect(page.locator("body")).toHaveClass(/asked/);
});

test("a filter limits what the fix buttons change", async ({ page }) => {
  const names = ["a", "b", "c", "d", "e"];
  await open(
    page,
    linkTo({ files: Object.fromEntries(names.map((name) => [`${AGENTS}/${name}.md`, mistyped(name)])) }),
  );
  await page.getByRole("button", { name: /^Overview/ }).click();
  for (const [file, button] of [
    ["a.md", "Fix it…"],
    ["b.md", "Fix all safe that match"],
  ]) {
    await page.getByLabel("Filter problems").fill(`/${file}`);
    await page.locator(".problem-groups").getByRole("button", { name: button }).first().click();
    await press(page, "Apply");
  }
  const texts = Object.values<string>((await exported(page)).files);
  expect(texts.map((text) => text.includes("allowed-tools"))).toEqual([false, false, true, true, true]);
});
