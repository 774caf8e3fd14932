// Real files on disk, brought into the page as a person would.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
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

/**
 * Makes Save to folder choose this folder of the real disk. No test can answer the browser's own picker, so this stands
 * in for it, with the few members of a folder's handle that the page uses.
 */
export async function offerFolder(page: Page, root: string) {
  await page.exposeFunction("onDisk", (verb: string, path: string, bytes: number[]) => {
    const real = join(root, path);
    if (verb === "exists") return existsSync(real);
    if (verb === "read") return [...readFileSync(real)];
    if (verb === "folder") return void mkdirSync(real, { recursive: true });
    return verb === "remove" ? rmSync(real) : writeFileSync(real, Uint8Array.from(bytes));
  });
  const install = (name: string) => {
    const ask = (window as unknown as { onDisk: (...words: unknown[]) => Promise<never> }).onDisk;
    const find = async (path: string, options?: { create: boolean }) => {
      if (!options?.create && !(await ask("exists", path))) throw new DOMException("Not there", "NotFoundError");
    };
    const file = (path: string) => ({
      getFile: async () => new Blob([Uint8Array.from(await ask("read", path))]),
      createWritable: async () => ({
        write: (bytes: Uint8Array) => ask("write", path, [...bytes]),
        truncate() {},
        close() {},
      }),
    });
    const folder = (path: string) => ({
      name,
      getFileHandle: (child: string, options?: { create: boolean }) =>
        find(`${path}/${child}`, options).then(() => file(`${path}/${child}`)),
      removeEntry: (child: string) => ask("remove", `${path}/${child}`),
      async getDirectoryHandle(child: string, options?: { create: boolean }): Promise<unknown> {
        await find(`${path}/${child}`, options);
        await ask("folder", `${path}/${child}`);
        return folder(`${path}/${child}`);
      },
    });
    Object.assign(window, { showDirectoryPicker: async () => folder(".") });
  };
  await page.addInitScript(install, basename(root));
  await page.evaluate(install, basename(root));
}
