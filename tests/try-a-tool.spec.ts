import type { Page } from "@playwright/test";
import { agentFile, expect, expectAccessible, linkTo, open, test } from "./helpers";

const AGENTS = "project/.claude/agents";
const SETTINGS = "project/.claude/settings.json";
const RULES = { permissions: { allow: ["Bash(git *)"], deny: ["Bash(git push *)", "Read(.env)"] } };

/** After runs, scope, model, effort and turn limit. */
const FIRST_OF_ACCESS = 5;

const decision = (page: Page) => page.locator(".decision");
const tryIt = (page: Page, text: string) => page.getByLabel("Command, path or address").fill(text);
const row = (page: Page, name: string | RegExp) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });

/** Opens a `claude -p` session on the first of these agents. */
function openAgents(page: Page, panel: string, agents: Record<string, string[]>, settings = {}, session = {}) {
  const files = Object.entries(agents).map(([name, lines]) => [`${AGENTS}/${name}.md`, agentFile(name, ...lines)]);
  const all = { ...Object.fromEntries(files), [SETTINGS]: JSON.stringify(settings, null, 2) };
  return open(page, linkTo({ files: all, interactive: false, ...session }, { panel }));
}

test("a command or a path gets its outcome, the deciding line and the rules that lost", async ({ page }) => {
  await openAgents(page, "tool", { a: ["tools: Read, Bash"] }, RULES);
  await tryIt(page, "git status && git push origin main");
  await expect(decision(page)).toHaveAttribute("data-outcome", "denied");
  await expect(page.locator(".rule-lines").first()).toContainText("Bash(git *)");
  await expectAccessible(page);
  await decision(page)
    .getByRole("button", { name: /^settings.json:/ })
    .click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toContain("Bash(git push *)");

  const outcomes = { "git -C . push": "runs", "npm publish": "asks", ".env": "denied", "Write(a.txt)": "no-tool" };
  for (const [typed, outcome] of Object.entries(outcomes)) {
    await tryIt(page, typed);
    await expect(decision(page), typed).toHaveAttribute("data-outcome", outcome);
  }
  await tryIt(page, "Read(notes)");
  await expect(decision(page)).toContainText(/Runs without asking.*Read\(notes\)/);
  await page.getByRole("tab", { name: "Scopes" }).click();
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(decision(page)).toContainText("Read(notes)");
});

test("for all agents, each answer stands once, and those for whom it runs come first", async ({ page }) => {
  const agents = {
    a: ["tools: Read"],
    b: ["tools: Write"],
    c: ["tools: Write", "permissionMode: acceptEdits"],
    d: ["tools: Read"],
  };
  await openAgents(page, "tool", agents);
  await tryIt(page, "Write(notes.txt)");
  await page.getByRole("button", { name: "All agents" }).click();
  const answerFor = (name: string) => decision(page).filter({ has: page.getByRole("button", { name, exact: true }) });
  await expect(decision(page).first().locator(".actors")).toHaveText("c");
  await expect(answerFor("c")).toContainText(/^Runs.*acceptEdits/);
  await expect(answerFor("b")).toContainText(/^Asks you first/);
  // It can hand the work to `c`, so its answer is not that of `b`.
  await expect(decision(page).filter({ hasText: "Main conversation" }).locator(".caveat code")).toContainText(["c"]);
  await expect(answerFor("a")).toContainText(/^Lacks the tool/);
  await expect(answerFor("a").locator(".actors")).toContainText("ad");
  await expectAccessible(page);
});

test("a use that a hook may decide is never called stopped, and a password is masked", async ({ page }) => {
  const hooks = { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "./guard.sh" }] }] };
  const permissions = { allow: ["Bash(curl -u me:k8Jw2nQzPv71 *)"] };
  await openAgents(page, "tool", { a: ["tools: Bash"] }, { hooks, permissions });
  await tryIt(page, "npm publish");
  await expect(decision(page)).toContainText(/unless a hook decides otherwise.*hooks stay silent/);
  await expect(page.locator(".rule-lines").first()).toContainText("PreToolUse: Bash");
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("curl -u me:REDACTED");
  await expect(page.getByRole("tabpanel")).not.toContainText("k8Jw2nQzPv71");
});

test("Access tells the four levels apart, as the flags change", async ({ page }) => {
  await openAgents(page, "access", { a: ["tools: Read, Bash"] });
  const level = (capability: string) => page.locator(`.allowance[data-capability="${capability}"] .level`);
  await expect(level("Run")).toHaveText("after asking");
  await expect(level("MCP")).toHaveText("never");
  await page.getByRole("button", { name: /^Session/ }).click();
  const flags = page.getByRole("textbox", { name: "Flags" });
  await flags.fill('-p --allowedTools "Bash(git:*)"');
  await expect(level("Run")).toHaveText("only these");
  await expect(page.locator('.allowance[data-capability="Run"]')).toContainText("Bash(git:*)");
  await flags.fill("-p --dangerously-skip-permissions");
  await expect(level("Run")).toHaveText("freely");
  await expectAccessible(page);
});

test("the overview has access as five columns, and names each way round", async ({ page }) => {
  const agents = {
    "a-reads": ["tools: Read"],
    "b-read-only": ["tools: Read", "memory: user"],
    "c-runs": ["tools: Bash"],
    "d-delegates": ["tools: Read, Agent"],
    "e-mcp": ["tools: Read, mcp__filesystem__write_file"],
    "f-hook": ["tools: Read", "hooks: {Stop: [{hooks: [{type: command, command: ./done.sh}]}]}"],
    "g-monitors": ["tools: Monitor"],
    "h-server": ["tools: Read", "mcpServers: [{db: {command: db-server}}]"],
    "z-inherits": [],
  };
  await openAgents(page, "overview", agents, {}, { interactive: true });
  const cell = (name: string, column: number) =>
    row(page, name)
      .getByRole("cell")
      .nth(FIRST_OF_ACCESS + column);
  await expect(cell("z-inherits", 0)).toContainText("freely");
  await expect(cell("a-reads", 0)).toHaveText("–never");
  await expect(row(page, "b-read-only")).toContainText(/says read-only, but can write.*by memory/);
  await expect(cell("c-runs", 0)).toContainText("by Bash");
  await expect(cell("d-delegates", 0)).toContainText("by a child");
  await expect(cell("e-mcp", 0)).toContainText(/unknown.*by MCP/);
  await expect(cell("f-hook", 1)).toContainText("by its hook");
  await expect(cell("g-monitors", 0)).toContainText("by Monitor");
  await expect(cell("h-server", 3)).toContainText("by its server");
  await expectAccessible(page);
});

test("an agent that the session runs as is shown as the main conversation", async ({ page }) => {
  await openAgents(page, "access", { lead: ["tools: Read, Agent"] }, {}, { args: ["--agent", "lead"] });
  await page.getByRole("button", { name: "All agents" }).click();
  await expect(page.locator(".actors").filter({ hasText: "Main conversation, as lead" })).toHaveCount(1);
  await page.getByRole("tab", { name: "Effective" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("the values of the main conversation");
});

test("a guard hook that is turned off is said to guard nothing", async ({ page }) => {
  const guard = "hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./guard.sh}]}]}";
  await openAgents(page, "access", { a: ["tools: Bash", guard] }, { disableAllHooks: true });
  await expect(page.getByRole("tabpanel")).toContainText(/hooks do not run.*disableAllHooks/);
});
