// Real files on disk, brought into the page as a person would.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Page, test } from "@playwright/test";

export type Files = Record<string, string | Uint8Array>;

/** Writes files in the test's own folder, and returns the paths of what lies at its top. */
export function layOut(files: Files): string[] {
  const root = test.info().outputPath("disk");
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return [...new Set(Object.keys(files).map((path) => join(root, path.replace(/\/.*/, ""))))];
}

/** Drags files and folders in from outside the browser, and lets go over the middle of the page. */
export const drop = (page: Page, files: Files) => dropPaths(page, layOut(files));

export const review = (page: Page) => page.getByRole("dialog", { name: "Review the import" });

/** Adds the files that the review shows, in the scope that it guessed or in this one. */
export async function acceptImport(page: Page, scope?: string) {
  if (scope)
    await review(page)
      .getByRole("radio", { name: new RegExp(`^${scope}`) })
      .check();
  await review(page).getByRole("button", { name: "Add the files" }).click();
}

export async function dropPaths(page: Page, paths: string[]) {
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
  }
}
