// What a first visit fetches.
import { brotliCompressSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { open } from "./helpers";

/** Each file's path and its kilobytes with brotli. */
export async function firstLoad(page: Page): Promise<[path: string, kilobytes: number][]> {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await open(page);
  await page.waitForLoadState("networkidle");
  return Promise.all(
    responses.map(async (it) => [new URL(it.url()).pathname, brotliCompressSync(await it.body()).length / 1000]),
  );
}

export const total = (files: [string, number][]) => files.reduce((sum, [, kilobytes]) => sum + kilobytes, 0);
