import type { Page } from "@playwright/test";
import { dropPaths, layOut } from "../tests/disk";
import { agentFile, editor, open, test, toast } from "../tests/helpers";
import { percentile, project, real, report } from "./support";

type Timing = { laidOut: number; drawn: number; longestTask: number };

declare global {
  var timings: Timing[];
  var wasmMemory: WebAssembly.Memory;
}

/**
 * From now on, times each `event` until the page is laid out with its result: a changed Result pane, or after a drop the
 * overview. It times on until the next task, before which the browser draws its frame.
 */
async function time(page: Page, event: "keydown" | "drop"): Promise<void> {
  await page.evaluate((event) => {
    globalThis.timings = [];
    let start: number | undefined;
    let longestTask = 0;
    const tasks = (entries: PerformanceEntry[]) => {
      longestTask = Math.max(longestTask, ...entries.map((task) => task.duration));
    };
    new PerformanceObserver((list) => tasks(list.getEntries())).observe({ type: "longtask" });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: [began, laidOut] }: MessageEvent<[number, number]>) => {
      const drawn = performance.now() - began;
      setTimeout(() => timings.push({ laidOut, drawn, longestTask }), event === "drop" ? 1000 : 0);
    };
    const changed = new MutationObserver(() => {
      if (start === undefined || (event === "drop" && !document.querySelector(".overview"))) return;
      document.body.getBoundingClientRect();
      port2.postMessage([start, performance.now() - start]);
      start = undefined;
    });
    const pane = document.querySelector(event === "drop" ? ".panes" : ".result-pane") as Element;
    changed.observe(pane, { subtree: true, childList: true, characterData: true });
    const begin = ({ timeStamp }: Event) => {
      start = timeStamp;
    };
    addEventListener(event, begin, { capture: true });
  }, event);
}

async function timingsOf(page: Page, count: number): Promise<Timing[]> {
  await page.waitForFunction((count) => timings.length >= count, count);
  return page.evaluate(() => timings);
}

async function openProject(page: Page, folders: string[]): Promise<void> {
  await open(page);
  await dropPaths(page, folders);
  await toast(page).getByRole("button", { name: "Dismiss" }).click();
  await page.getByRole("treeitem", { name: "wins" }).first().click();
}

/** Types at the start of a value, ten keys a second, adding letters and taking them back in turn. */
async function typeInto(page: Page, field: string, keys: number): Promise<void> {
  await page
    .locator(".cm-token-key", { hasText: field })
    .first()
    .click({ position: { x: 0, y: 5 } });
  for (const _ of `${field}: `) await page.keyboard.press("ArrowRight");
  await time(page, "keydown");
  for (let key = 0; key < keys; key++) await page.keyboard.press(key % 20 < 10 ? "x" : "Backspace", { delay: 100 });
}

async function reportKeystrokes(page: Page, what: string, field: string): Promise<void> {
  await typeInto(page, field, 200);
  const timings = await timingsOf(page, 200);
  const at = (share: number) =>
    `${figure(timings, "laidOut", share)} laid out, ${figure(timings, "drawn", share)} drawn`;
  report(what, `median ${at(0.5)}; p95 ${at(0.95)}`);
}

function figure(timings: Timing[], key: keyof Timing, share: number): string {
  const values = timings.map((timing) => timing[key]);
  return `${percentile(values, share).toFixed(1)} ms`;
}

/** The wasm's memory, which never shrinks, and the JavaScript heap after a collection. */
async function memory(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => wasmMemory.buffer.byteLength);
  return `wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`;
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      globalThis.wasmMemory = made.instance.exports.memory as WebAssembly.Memory;
      return made;
    };
  }),
);

for (const count of [50, 1000]) {
  for (const [panel, field] of [
    ["Effective", "description"],
    ["Access", "name"],
  ] as const) {
    test(`a keystroke among ${count} files, in the ${field}, under ${panel}`, async ({ page }) => {
      await openProject(page, layOut(project(count)));
      await page.getByRole("tab", { name: panel }).click();
      await reportKeystrokes(page, "keystroke", field);
    });
  }
}

for (const kilobytes of [200, 2000]) {
  test(`a keystroke in a file of ${kilobytes} KB`, async ({ page }) => {
    const prompts = real().map(([, contents]) => String(contents));
    const text = agentFile("long") + Buffer.from(prompts.join("")).subarray(0, kilobytes * 1000);
    await openProject(page, layOut({ "shop/.claude/agents/long.md": text }));
    await reportKeystrokes(page, "keystroke", "description");
    report("memory", await memory(page));
  });
}

for (const count of [100, 1000]) {
  test(`a drop of ${count} files, five times`, async ({ page }) => {
    const folders = layOut(project(count));
    const drops: Timing[] = [];
    for (let round = 0; round < 5; round++) {
      await page.goto("about:blank");
      await open(page);
      await page.getByRole("button", { name: "Add", exact: true }).click();
      await page.getByRole("menuitem", { name: "Start empty" }).click();
      await time(page, "drop");
      await dropPaths(page, folders);
      drops.push(...(await timingsOf(page, 1)));
    }
    report(
      "drop",
      `median ${figure(drops, "laidOut", 0.5)} laid out, longest task ${figure(drops, "longestTask", 0.5)}`,
    );
    report("memory", await memory(page));
  });
}

test("memory over edits, among 1000 files", async ({ page }) => {
  await openProject(page, layOut(project(1000)));
  await editor(page).focus();
  await typeInto(page, "description", 20);
  report("after 20 edits", await memory(page));
  for (const edits of [1020, 2020]) {
    for (let key = 0; key < 1000; key++) await page.keyboard.press(key % 2 ? "Backspace" : "x");
    report(`after ${edits} edits`, await memory(page));
  }
});
