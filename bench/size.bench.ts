import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { editor, open, test } from "../tests/helpers";
import { FIRST_VISITS } from "./first-visits";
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

test("what a first visit fetches, and what follows once the page is in use", async ({ page }) => {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  async function reportSizes(what: string): Promise<void> {
    await page.waitForTimeout(3000);
    const fetched = responses.splice(0);
    for (const response of fetched) report(new URL(response.url()).pathname, sizes([await response.body()]));
    report(what, sizes(await Promise.all(fetched.map((response) => response.body()))));
  }
  await open(page);
  await reportSizes("first load");
  await editor(page).focus();
  await reportSizes("then");
});

test("typing, drafts, links and embeds need nothing more; if this fails, run scripts/profile", async ({ page }) => {
  await page.route(/_later\.wasm$|comforts/, (route) => route.abort());
  for (const visit of FIRST_VISITS) {
    await page.goto("about:blank");
    await visit(page);
  }
});
