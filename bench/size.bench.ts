import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { firstLoad, total } from "../tests/first-load";
import { agentFile, linkTo, test, verdict } from "../tests/helpers";
import { percentile, report } from "./support";

/** The preset of Chrome's developer tools. */
const FAST_4G = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

test("what a first visit fetches", async ({ page }) => {
  const files = await firstLoad(page);
  for (const [path, kilobytes] of files) report(path, `${kilobytes.toFixed(1)} KB`);
  report("first load, with brotli", `${total(files).toFixed(1)} KB`);
});

test("from a cold link to its result on Fast 4G, five times", async ({ browser }) => {
  const packed = new Map<string, Buffer>();
  const server = createServer(({ url = "/" }, response) => {
    const file = `dist${url === "/" ? "/index.html" : url}`;
    if (!packed.has(file)) packed.set(file, brotliCompressSync(readFileSync(file)));
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/html", "Content-Encoding": "br" });
    response.end(packed.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const fragment = linkTo({ files: { "project/.claude/agents/a.md": agentFile("a") } });
  const visit = async () => {
    const page = await browser.newPage();
    await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", FAST_4G);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${fragment}`, { waitUntil: "commit" });
    await verdict(page).first().waitFor({ timeout: 120_000 });
    return page.evaluate(() => performance.now()).finally(() => page.close());
  };
  // The first visit only makes the server compress the files.
  await visit();
  const times: number[] = [];
  for (let round = 0; round < 5; round++) times.push(await visit());
  report("cold link", `median ${(percentile(times, 0.5) / 1000).toFixed(1)} s`);
  server.close().closeAllConnections();
});
