import type { Page } from "@playwright/test";
import { dropPaths, type Files, layOut } from "../tests/disk";
import { agentFile, open, test, toast } from "../tests/helpers";
import { openBareEditor } from "./bare-editor";
import { percentile, project, real, report } from "./support";

/** Milliseconds from an event until its `result` is laid out, and the longest task since the timing began. */
type Timing = { result: number; longestTask: number };

declare global {
  var timings: Timing[];
  /** Milliseconds from each key until the frame after it is drawn. */
  var drawn: number[];
  var wasmMemory: WebAssembly.Memory;
}

const KEYS = 200;

/** From now on, times each `event` until its result: a changed Result pane, or after a drop the overview. */
async function time(page: Page, event: "keydown" | "drop"): Promise<void> {
  await page.evaluate((event) => {
    globalThis.timings = [];
    let start: number | undefined;
    let longestTask = 0;
    const tasks = (entries: PerformanceEntry[]) => {
      longestTask = Math.max(longestTask, ...entries.map((task) => task.duration));
    };
    new PerformanceObserver((list) => tasks(list.getEntries())).observe({ type: "longtask" });
    const changed = new MutationObserver(() => {
      if (start === undefined || (event === "drop" && !document.querySelector(".overview"))) return;
      document.body.getBoundingClientRect();
      const result = performance.now() - start;
      setTimeout(() => timings.push({ result, longestTask }), event === "drop" ? 1000 : 0);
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

/** Types ten keys a second, adding letters and taking them back in turn. Gives the 95th percentile until each is drawn. */
async function type(page: Page, keys: number): Promise<number> {
  await page.evaluate(() => {
    globalThis.drawn = [];
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: start }: MessageEvent<number>) => drawn.push(performance.now() - start);
    addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => port2.postMessage(timeStamp)), true);
  });
  for (let key = 0; key < keys; key++) await page.keyboard.press(key % 20 < 10 ? "x" : "Backspace", { delay: 100 });
  return percentile(await page.evaluate(() => drawn), 0.95);
}

async function timingsOf(page: Page, count: number): Promise<Timing[]> {
  await page.waitForFunction((count) => timings.length >= count, count);
  return page.evaluate(() => timings);
}

/** Drops the files, and opens the first. Gives its text. */
async function openProject(page: Page, files: Files): Promise<string> {
  await open(page);
  await dropPaths(page, layOut(files));
  await toast(page).getByRole("button", { name: "Dismiss" }).click();
  const row = page.getByRole("treeitem", { name: "wins" }).first();
  await row.click();
  const path = (await row.getAttribute("title"))?.replace("project", "") ?? "";
  return String(Object.entries(files).find(([name]) => name.endsWith(path))?.[1]);
}

async function goToValue(page: Page, field: string, past = 0): Promise<void> {
  await page
    .locator(".cm-line", { hasText: `${field}: ` })
    .first()
    .click({ position: { x: 1, y: 5 } });
  await page.keyboard.press("Home");
  for (let key = 0; key < `${field}: `.length + past; key++) await page.keyboard.press("ArrowRight");
}

/** Types `past` characters into a field of the open file, whose `text` a bare editor then gets the same keys in. */
async function reportKeystrokes(page: Page, text: string, field: string, past = 0): Promise<void> {
  await goToValue(page, field, past);
  await time(page, "keydown");
  const ours = await type(page, KEYS);
  const results = await page.evaluate(() => timings);
  report("results", `median ${figure(results, "result", 0.5)}, p95 ${figure(results, "result", 0.95)}`);
  await openBareEditor(page, text);
  await goToValue(page, field, past);
  const bare = await type(page, KEYS);
  report("drawn, p95", `${ours.toFixed(1)} ms, bare ${bare.toFixed(1)} ms, ${(ours / bare).toFixed(2)} times`);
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
      const text = await openProject(page, project(count));
      await page.getByRole("tab", { name: panel }).click();
      await reportKeystrokes(page, text, field);
    });
  }
}

test("a keystroke in a file of 200 KB", async ({ page }) => {
  const prompts = real().map(([, contents]) => String(contents));
  const text = agentFile("long") + Buffer.from(prompts.join("")).subarray(0, 200_000);
  await reportKeystrokes(page, await openProject(page, { "shop/.claude/agents/long.md": text }), "description");
});

test("a keystroke in the settings, among 1000 files", async ({ page }) => {
  const text = '{\n"model": "haiku"\n}\n';
  await openProject(page, { ...project(1000), "shop-1000/.claude/settings.json": text });
  await page.getByRole("searchbox").first().fill("settings.json");
  await page.getByRole("treeitem", { name: "settings.json" }).click();
  await reportKeystrokes(page, text, '"model"', 1);
});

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
      `median ${figure(drops, "result", 0.5)} laid out, longest task ${figure(drops, "longestTask", 0.5)}`,
    );
    report("memory", await memory(page));
  });
}

test("the browser alone reads a drop of 1000 files, five times", async ({ page }) => {
  const [folder = ""] = layOut(project(1000));
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.goto("manual/glossary.html");
    await page.evaluate(() => {
      globalThis.timings = [];
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", async (event) => {
        event.preventDefault();
        const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry() as FileSystemDirectoryEntry;
        const reader = entry.createReader();
        const open = (it: FileSystemEntry) => new Promise<File>((done) => (it as FileSystemFileEntry).file(done));
        for (;;) {
          const batch = await new Promise<FileSystemEntry[]>((done) => reader.readEntries(done));
          if (batch.length === 0) break;
          await new Blob(await Promise.all(batch.map(open))).arrayBuffer();
        }
        timings.push({ result: performance.now() - event.timeStamp, longestTask: 0 });
      });
    });
    await dropPaths(page, [`${folder}/.claude/agents`]);
    times.push(...(await timingsOf(page, 1)).map(({ result }) => result));
  }
  report("reading alone", `median ${percentile(times, 0.5).toFixed(0)} ms`);
});

test("memory over edits, among 1000 files", async ({ page }) => {
  await openProject(page, project(1000));
  await goToValue(page, "description");
  await type(page, 20);
  report("after 20 edits", await memory(page));
  for (const edits of [1020, 2020]) {
    for (let key = 0; key < 1000; key++) await page.keyboard.press(key % 2 ? "Backspace" : "x");
    report(`after ${edits} edits`, await memory(page));
  }
});
