// The browser's storage as JSON, which is the form of the dumps in tests/frozen.
import type { Page } from "@playwright/test";
import { open } from "./helpers";

type Key = [id: string, path: string];

export interface Dump {
  drafts: { format: number; release?: string }[];
  files: [Key, base64: string][];
  /** Since version 2 of the database. */
  origins?: [Key, json: string][];
  localStorage: Record<string, string>;
}

/** All that the page has stored. */
export function dumpStorage(page: Page): Promise<Dump> {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("whichagent"));
    const transaction = database.transaction(["drafts", "files", "origins"]);
    const entries = async (name: string) => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return keys.map((key, index) => [key, values[index]]);
    };
    const [drafts, files, origins] = await Promise.all(["drafts", "files", "origins"].map(entries));
    database.close();
    return {
      drafts: drafts.map(([, head]) => head),
      files: files.map(([key, bytes]) => [key, btoa(String.fromCharCode(...bytes))]),
      origins,
      localStorage: { ...localStorage },
    };
  });
}

/** Every text in a dump, to search. */
export const storedText = (dump: Dump) => JSON.stringify(dump) + dump.files.map(([, base64]) => atob(base64)).join();

/** Fills the browser's storage from a dump, as the release that wrote it would have, and opens the site. */
export async function restoreStorage(page: Page, dump: Dump) {
  await open(page, "?embed");
  await page.evaluate(async ({ drafts, files, origins, localStorage: notes }) => {
    Object.assign(localStorage, notes);
    const request = indexedDB.open("whichagent", origins ? 2 : 1);
    request.onupgradeneeded = () => {
      const fill = (name: string, entries: [IDBValidKey, unknown][]) => {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(value, key);
      };
      const heads = request.result.createObjectStore("drafts", { keyPath: "id" });
      for (const head of drafts) heads.put(head);
      fill(
        "files",
        files.map(([key, base64]) => [key, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      if (origins) fill("origins", origins);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, dump);
  await open(page);
}
