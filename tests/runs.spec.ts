import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { drop, type Files, layOut } from "./disk";
import { agentFile, chooseFromMenu, editor, expect, expectAccessible, linkTo, open, pane, test } from "./helpers";
import { download, exported, press, share, workspaceIn } from "./sharing";

const AGENTS = {
  "project/.claude/agents/reviewer.md": agentFile("reviewer", "model: haiku", "tools: Read, Write, Bash"),
  "project/.claude/agents/idle.md": agentFile("idle"),
};
const LINK = linkTo({ files: AGENTS }, { panel: "effective", agent: "reviewer" });

/** A session in which `reviewer` reads once, in two replies of 1,500 tokens, and `<b>MADEUP</b>` is called in vain. */
function session(cwd: string, day: number, model: string, asked: object = {}): Files {
  const common = { cwd, version: "2.1.358", entrypoint: "cli", timestamp: `2026-03-0${day}T10:00:00.000Z` };
  const usage = { input_tokens: 1000, output_tokens: 500 };
  const reply = (id: string, block: object) => ({
    type: "assistant",
    message: { id: `${cwd}${day}${id}`, model, usage, content: [block] },
  });
  const use = (id: string, name: string, input: object) => reply(id, { type: "tool_use", id, name, input });
  const result = (id: string, is_error: boolean) => ({
    type: "user",
    message: { content: [{ type: "tool_result", tool_use_id: id, content: "PRIVATE result", is_error }] },
  });
  const lines = (...all: object[]) => all.map((line) => `${JSON.stringify({ ...line, ...common })}\n`).join("");
  const stem = `.claude/projects/${cwd.replaceAll("/", "-")}/session-${day}`;
  return {
    [`${stem}.jsonl`]: lines(
      use("call", "Agent", { subagent_type: "reviewer", prompt: "PRIVATE task", ...asked }),
      result("call", false),
      use("miss", "Agent", { subagent_type: "<b>MADEUP</b>" }),
      result("miss", true),
    ),
    [`${stem}/subagents/agent-1.meta.json`]: JSON.stringify({ agentType: "reviewer", toolUseId: "call" }),
    [`${stem}/subagents/agent-1.jsonl`]: lines(
      use("read", "Read", { file_path: "PRIVATE" }),
      result("read", false),
      reply("end", { type: "text", text: "PRIVATE answer" }),
    ),
  };
}

const TRANSCRIPTS = {
  ...session("/WORK/shop", 1, "claude-haiku-5-5"),
  ...session("/WORK/shop", 4, "claude-sonnet-5-6", { model: "sonnet" }),
  ...session("/WORK/blog", 2, "claude-haiku-5-5"),
};

const overview = (page: Page) => page.locator(".overview").getByRole("region", { name: "What really ran" });
const bar = (page: Page) => overview(page).locator("summary", { hasText: "reviewer" });

async function pick(page: Page, files: Files, below = "") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    chooseFromMenu(page, "Add", /^Open transcripts/),
  ]);
  await chooser.setFiles(`${layOut(files)[0]}${below}`);
}

test("the runs show in the overview and beside the effective values, and the tools can be narrowed", async ({
  page,
}) => {
  await open(page, LINK);
  await expect(page.getByText(/transcripts|really ran/)).toHaveCount(0);
  await pick(page, TRANSCRIPTS, "/projects");
  await expect(overview(page)).toContainText("From 2 sessions, between 2026-03-01 and 2026-03-04.");
  await expect(bar(page)).toContainText("6.0k in 2 runs");
  await expect(overview(page).getByRole("img", { name: "At most 6.0k tokens a day" }).locator("div")).toHaveCount(4);
  await expect(overview(page).getByRole("listitem")).toHaveText([/^idle: It can be called/, /^2 calls of <b>MADEUP</]);
  await bar(page).click();
  await expect(overview(page)).toContainText(
    "where we predict claude-haiku-5-5 for the release that ran. The call chose that.",
  );
  await expectAccessible(page);

  await page.getByLabel("Count the other projects too").check();
  await expect(bar(page)).toContainText("9.0k in 3 runs");
  await page.getByLabel("Count the other projects too").uncheck();
  await page.getByLabel("The project that this workspace stands for").selectOption("/WORK/blog");
  await expect(bar(page)).toContainText("3.0k in 1 run");

  await page.locator(".overview-table").getByRole("button", { name: "reviewer", exact: true }).click();
  const beside = pane(page, "Result").getByRole("region", { name: "What really ran" });
  await expect(beside).toContainText("In 1 run it never used Bash and Write.");
  await expectAccessible(page);
  await beside.getByRole("button", { name: "Write this tools line" }).click();
  await expect(editor(page)).toContainText("tools: Read---");
  await expect(beside.getByRole("button")).toHaveCount(0);
});

test("nothing from transcripts enters a draft, a link or an export, and a reload forgets them", async ({ page }) => {
  await open(page, LINK);
  await pick(page, TRANSCRIPTS);
  await bar(page).click();
  await expect(page.locator("body")).not.toContainText("PRIVATE");
  // An edit makes the workspace a draft.
  await overview(page).getByRole("button", { name: "Write this tools line" }).click();
  const stored = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((ok) => (request.onsuccess = () => ok(request.result)));
      const all: unknown[] = [{ ...localStorage }, { ...sessionStorage }, location.href, history.state];
      for (const { name = "" } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames) {
          all.push(await done(database.transaction(store).objectStore(store).getAll()));
        }
        database.close();
      }
      return JSON.stringify(all, (_, it) => (it instanceof Uint8Array ? new TextDecoder().decode(it) : it));
    });
  await expect.poll(stored).toContain("tools: Read\\n");
  const table = readFileSync(await download(page, /CSV/), "utf8");
  const link = JSON.stringify(workspaceIn(await share(page)));
  await page.keyboard.press("Escape");
  for (const text of [await stored(), table, link, JSON.stringify(await exported(page))]) {
    expect(text).toContain("reviewer");
    expect(text).not.toMatch(/PRIVATE|MADEUP|WORK|sonnet|2026-03/);
  }
  await page.reload();
  await page.getByRole("button", { name: "Add", exact: true }).waitFor();
  await expect(page.locator(".runs-row, .runs .values")).toHaveCount(0);
});

test("a drop reads no transcript, and a folder without any is named as that", async ({ page }) => {
  await open(page, LINK);
  await page.evaluate(() => {
    const read: string[] = [];
    for (const method of ["slice", "arrayBuffer", "text", "stream"] as const) {
      const original = Blob.prototype[method] as (...given: unknown[]) => never;
      Blob.prototype[method] = function (this: File, ...given: unknown[]) {
        read.push(this.name);
        return original.apply(this, given);
      };
    }
    // Many files are read as one blob.
    const construct = (original: typeof Blob, [parts]: [File[]]) => {
      read.push(...parts.map((part) => part.name));
      return new original(parts);
    };
    Object.assign(window, { read, Blob: new Proxy(Blob, { construct }) });
  });
  await drop(page, { ...TRANSCRIPTS, ".claude/agents/new.md": agentFile("new") });
  const read = () => page.evaluate(() => (window as unknown as { read: string[] }).read.join());
  await expect.poll(read).toContain("new.md");
  await expect(page.locator(".import-cover")).toHaveCount(0);
  expect(await read()).not.toMatch(/jsonl|meta/);

  await open(page);
  await open(page, LINK);
  await pick(page, TRANSCRIPTS, "/agents");
  await expect(overview(page)).toContainText("That folder holds no transcripts.");
});

test("reading shows its progress and can be cancelled, and a file that fails is counted", async ({ page }) => {
  await open(page, LINK);
  // Each read waits for a step of the test, which answers whether it succeeds.
  const waiting: ((succeeds: boolean) => void)[] = [];
  await page.exposeFunction("step", () => new Promise((resolve) => waiting.push(resolve)));
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function (this: Blob) {
      if (!(await (window as unknown as { step(): Promise<boolean> }).step())) throw new DOMException("Changed");
      return arrayBuffer.call(this);
    };
  });
  const step = async (succeeds: boolean) => {
    await expect.poll(() => waiting.length).toBe(1);
    waiting.pop()?.(succeeds);
  };
  const files = session("/WORK/shop", 1, "claude-haiku-5-5");
  await pick(page, files);
  await step(true);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "33");
  await expect(overview(page)).toBeInViewport();
  await press(page, "Cancel");
  await step(true);
  await expect(overview(page).getByRole("button")).toBeFocused();
  await expect(overview(page).getByRole("button")).toHaveText("Open transcripts…");

  await pick(page, files);
  for (const succeeds of [true, false, true]) await step(succeeds);
  await expect(overview(page)).toContainText("1 file could not be read to the end");
});

test("the offline file reads transcripts too", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/whichagent.html")}${LINK}`);
  await pick(page, TRANSCRIPTS, "/projects/-WORK-shop");
  await expect(bar(page)).toContainText("6.0k in 2 runs");
});
