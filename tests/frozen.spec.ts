// What users have stored must open whole in every later release. Add files to tests/frozen/; never change one.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { editor, expect, linkTo, open, setText, test } from "./helpers";
import { download, exported, importFile, press, readJson, workspaceButton } from "./sharing";
import { dumpStorage, restoreStorage } from "./storage";

const FOLDER = "tests/frozen";

function frozen(start: string) {
  const names = readdirSync(FOLDER).filter((name) => name.startsWith(start));
  if (names.length === 0) throw new Error(`${FOLDER} has no ${start} file`);
  return names;
}

/** Each link, export and dump of format 1 holds this workspace: each key of the format, and files with a BOM, CRLF and UTF-16. */
const WORKSPACE = readJson(`${FOLDER}/export-1.json`);

const picker = (page: Page) => page.getByRole("combobox", { name: "Release of Claude Code" });

async function expectWhole(page: Page, more = {}) {
  await expect(page.getByRole("treeitem", { name: /審査/ })).toBeVisible();
  expect(await exported(page)).toEqual({ ...WORKSPACE, claudeCode: expect.any(String), ...more });
}

async function expectView(page: Page) {
  await expect(editor(page)).toHaveAccessibleName("Text of home/.claude/agents/reviewer.md");
  await expect(page.getByRole("tab", { name: "Scopes" })).toHaveAttribute("aria-selected", "true");
}

for (const name of frozen("link-")) {
  test(`${name} opens whole`, async ({ page }) => {
    await open(page, readFileSync(`${FOLDER}/${name}`, "utf8").trim());
    await expectView(page);
    await expectWhole(page);
  });
}

// This workspace is plain, so for one release of Claude Code its digest must not move.
test("a link whose result has not changed draws no warning", async ({ page }) => {
  await open(page, readFileSync(`${FOLDER}/seen-1.txt`, "utf8").trim());
  await expect(editor(page)).toContainText("name: reviewer");
  await expect(picker(page)).toHaveValue(WORKSPACE.claudeCode);
  await expect(page.locator(".strip.is-warning")).toHaveCount(0);
});

for (const name of frozen("export-")) {
  test(`${name} opens whole`, async ({ page }) => {
    await open(page);
    await importFile(page, `${FOLDER}/${name}`);
    await expectWhole(page);
  });
}

for (const name of frozen("stored-1")) {
  test(`${name} opens whole`, async ({ page }) => {
    await restoreStorage(page, readJson(`${FOLDER}/${name}`));
    await expect(workspaceButton(page)).toContainText("Frozen Saved");
    await expectView(page);
    await expectWhole(page, { name: "Frozen" });
    await expect(picker(page)).toHaveValue("");
  });
}

/** The dumps of formats 2 and 3 hold one workspace, which came from a disk and was edited. */
async function expectWholeFromDisk(page: Page, dump) {
  await expect(workspaceButton(page)).toContainText("Frozen from a disk Saved");
  await expect(picker(page)).toHaveValue("2.1.197");
  const bytes = (contents) => Buffer.from(contents.base64 ?? contents, contents.base64 ? "base64" : "utf8");
  const files = Object.entries((await exported(page)).files);
  expect(files.map(([path, contents]) => [path, bytes(contents).toString("base64")])).toEqual(
    dump.files.map(([[, path], base64]) => [path, base64]),
  );
  await press(page, "Download changes");
  for (const change of [
    "critic.md moved from .claude/agents/reviewer.md",
    "model: haiku",
    "gone.md deleted",
    "settings.json added",
  ]) {
    await expect(page.getByRole("dialog")).toContainText(change);
  }
  await page.keyboard.press("Escape");
}

for (const name of ["stored-2.json", "stored-3.json"]) {
  test(`${name} opens whole, on its release, and knows how its files differ from the disk's`, async ({ page }) => {
    const dump = readJson(`${FOLDER}/${name}`);
    await restoreStorage(page, dump);
    await expectWholeFromDisk(page, dump);
  });
}

test("a draft of format 2 becomes format 3 at its next edit, and loses nothing", async ({ page }) => {
  const dump = readJson(`${FOLDER}/stored-2.json`);
  await restoreStorage(page, dump);
  await setText(page, "edited");
  await expect.poll(async () => (await dumpStorage(page)).drafts).toMatchObject([{ format: 3 }]);
  await page.keyboard.press("ControlOrMeta+z");
  await page.reload();
  await expectWholeFromDisk(page, dump);
});

test("a draft of format 1 becomes format 3 at its next edit, and loses nothing", async ({ page }) => {
  await restoreStorage(page, readJson(`${FOLDER}/stored-1.json`));
  await setText(page, "edited");
  await expect.poll(async () => (await dumpStorage(page)).drafts).toMatchObject([{ format: 3 }]);
  await page.reload();
  await expectWhole(page, {
    name: "Frozen",
    files: { ...WORKSPACE.files, "home/.claude/agents/reviewer.md": "edited" },
  });
  expect((await dumpStorage(page)).origins).toEqual([]);
});

test("today's zip is laid out like the real folders, and comes back whole", async ({ page }) => {
  await open(page, linkTo(WORKSPACE));
  await workspaceButton(page).click();
  const zip = await download(page, "Export zip");
  for (const path of Object.keys(WORKSPACE.files)) expect(readFileSync(zip).includes(path), path).toBe(true);
  await press(page, "New");
  await expect(editor(page)).toHaveCount(0);
  await importFile(page, zip);
  await expectWhole(page);
});

test("a draft in a newer format is reported, and left as it is", async ({ page }) => {
  const dump = readJson(`${FOLDER}/stored-1.json`);
  await restoreStorage(page, { ...dump, drafts: [{ ...dump.drafts[0], format: 4 }] });
  await expect(page.getByRole("alert")).toContainText("A newer whichagent saved it.");
  await press(page, "Go to the playground");
  await workspaceButton(page).click();
  await page.getByRole("button", { name: /^Frozen/ }).click();
  await expect(page.getByRole("alert")).toContainText("A newer whichagent saved it.");
});
