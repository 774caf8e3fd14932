import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { open, test } from "../tests/helpers";
import { report } from "./support";

const SIZES: Record<string, (bytes: Buffer) => number> = {
  raw: (bytes) => bytes.length,
  gzip: (bytes) => gzipSync(bytes, { level: 9 }).length,
  brotli: (bytes) => brotliCompressSync(bytes).length,
};

function sizes(bodies: Buffer[]): string {
  const kilobytes = (size: (bytes: Buffer) => number) => bodies.reduce((sum, body) => sum + size(body), 0) / 1000;
  return Object.entries(SIZES)
    .map(([name, size]) => `${kilobytes(size).toFixed(1)} KB ${name}`)
    .join(", ");
}

test("what a first visit fetches", async ({ page }) => {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await open(page);
  await page.waitForLoadState("networkidle");
  for (const response of responses) report(new URL(response.url()).pathname, sizes([await response.body()]));
  report("first load", sizes(await Promise.all(responses.map((response) => response.body()))));
});
