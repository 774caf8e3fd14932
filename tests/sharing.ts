// The Share and Workspaces dialogs, and what the browser has stored.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { agentFile, expect, test } from "./helpers";

export const REVIEWER = "project/.claude/agents/reviewer.md";

/** A workspace of one agent, with this prompt. */
export const oneAgent = (prompt: string) => ({ files: { [REVIEWER]: `${agentFile("reviewer")}${prompt}` } });

export const workspaceButton = (page: Page) => page.getByRole("button", { name: /^Workspaces:/ });
export const draftRows = (page: Page) => page.getByRole("dialog", { name: "Workspaces" }).getByRole("listitem");
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
export const shownForm = (page: Page) => page.getByRole("dialog", { name: "Share" }).locator("textarea");

/** Opens Share, and returns the link that it shows. */
export async function share(page: Page): Promise<string> {
  await press(page, "Share");
  return shownForm(page).inputValue();
}

/** The workspace in a link, read as any script would read it. */
export function workspaceIn(url: string) {
  const payload = new URLSearchParams(new URL(url).hash.slice(1)).get("w1") ?? "";
  return JSON.parse(inflateSync(Buffer.from(payload, "base64url")).toString());
}

/** Clicks the button or link that says `label`, and returns the path of the file that it downloads. */
export async function download(page: Page, label: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(label).first().click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** The open workspace, by way of its JSON export. */
export async function exported(page: Page) {
  await workspaceButton(page).click();
  const path = await download(page, "Export JSON");
  await page.keyboard.press("Escape");
  return readJson(path);
}

export async function importFile(page: Page, path: string) {
  await workspaceButton(page).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import…")]);
  await chooser.setFiles(path);
}

/** Waits until the database holds exactly these texts as the files called `path`, whatever their drafts. */
export async function expectStored(page: Page, texts: string[], path = REVIEWER) {
  const read = (path: string) =>
    new Promise<string[]>((resolve) => {
      const request = indexedDB.open("whichagent");
      // Only the page may create the database.
      request.onupgradeneeded = () => request.transaction.abort();
      request.onerror = () => resolve([]);
      request.onsuccess = () => {
        const database = request.result;
        const files = database.transaction("files").objectStore("files");
        const [keys, values] = [files.getAllKeys(), files.getAll()];
        files.transaction.oncomplete = () => {
          const found = values.result.filter((_, index) => (keys.result[index] as string[])[1] === path);
          resolve(found.map((bytes) => new TextDecoder().decode(bytes)).sort());
        };
        database.close();
      };
    });
  await expect.poll(() => page.evaluate(read, path)).toEqual(texts.toSorted());
}
