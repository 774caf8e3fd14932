// What users have stored must open whole in every later release. Add files to tests/frozen/; never change one.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { editor, expect, linkTo, open, test } from "./helpers";
import { download, exported, importFile, press, readJson, workspaceButton } from "./sharing";

const FOLDER = "tests/frozen";
const frozen = (start: string) => readdirSync(FOLDER).filter((name) => name.startsWith(start));

/** Each link, export and dump holds this workspace: each key of the format, and files with a BOM, CRLF and UTF-16. */
const WORKSPACE = readJson(`${FOLDER}/export-1.json`);

async function expectWhole(page: Page) {
  await expect(page.getByRole("treeitem", { name: /審査/ })).toBeVisible();
  expect(await exported(page)).toEqual({ ...WORKSPACE, claudeCode: expect.any(String) });
}

async function expectView(page: Page) {
  await expect(editor(page)).toHaveAccessibleName("Text of home/.claude/agents/reviewer.md");
  await expect(page.getByRole("tab", { name: "Scopes" })).toHaveAttribute("aria-selected", "true");
}

/** Fills the browser's storage from a dump, as the release that wrote it would have. */
async function restore(page: Page, dump: object) {
  await open(page, "?embed");
  await page.evaluate(async ({ drafts, files, localStorage: notes }) => {
    Object.assign(localStorage, notes);
    const request = indexedDB.open("whichagent", 1);
    request.onupgradeneeded = () => {
      const heads = request.result.createObjectStore("drafts", { keyPath: "id" });
      const contents = request.result.createObjectStore("files");
      for (const head of drafts) heads.put(head);
      for (const [key, base64] of files)
        contents.put(
          Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
          key,
        );
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, dump);
  await open(page);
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
  const isSameRelease = await page.getByRole("banner").getByText(WORKSPACE.claudeCode).isVisible();
  await expect(page.locator(".strip")).toHaveText(isSameRelease ? [] : [/was made for Claude Code/]);
});

for (const name of frozen("export-")) {
  test(`${name} opens whole`, async ({ page }) => {
    await open(page);
    await importFile(page, `${FOLDER}/${name}`);
    await expectWhole(page);
  });
}

for (const name of frozen("stored-")) {
  test(`${name} opens whole`, async ({ page }) => {
    await restore(page, readJson(`${FOLDER}/${name}`));
    await expect(workspaceButton(page)).toContainText("Frozen Saved");
    await expectView(page);
    await expectWhole(page);
  });
}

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
  await restore(page, { ...dump, drafts: [{ ...dump.drafts[0], format: 2 }] });
  await expect(page.getByRole("alert")).toContainText("A newer whichagent saved it.");
  await press(page, "Go to the playground");
  await workspaceButton(page).click();
  await page.getByRole("button", { name: /^Frozen/ }).click();
  await expect(page.getByRole("alert")).toContainText("A newer whichagent saved it.");
});
