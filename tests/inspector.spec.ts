import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import {
  agentFile,
  chooseFromMenu,
  expect,
  expectAccessible,
  linkTo,
  open,
  setText,
  test,
  valueRow,
  verdict,
} from "./helpers";

const PROJECT = "project/.claude/agents";
const panel = (page: Page) => page.getByRole("tabpanel");
const showPanel = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const tableRow = (page: Page, name: string | RegExp) =>
  panel(page)
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name }) });

test("a value shows its origin and what it beat, and the origin leads to its line", async ({ page }) => {
  const files = { [`${PROJECT}/a.md`]: agentFile("a", "model: haiku") };
  await open(page, linkTo({ files, env: { CLAUDE_CODE_SUBAGENT_MODEL: "sonnet" } }));
  const model = valueRow(page, "model");
  await expect(model.locator(".value")).toHaveText("claude-haiku-5-5");
  await expect(model.locator(".beaten").first()).toContainText("from CLAUDE_CODE_SUBAGENT_MODEL");
  await expect(valueRow(page, "permissionMode").locator(".assumed")).toContainText("auto mode could not be recorded");
  await expect(model.locator(".assumed")).toHaveCount(0);
  await model.getByRole("button", { name: "line 4" }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe("haiku");
});

test("the picture of the tools names the cause of each removal and addition", async ({ page }) => {
  const files = { [`${PROJECT}/a.md`]: agentFile("a", "tools: Read, Grep, Bash, WebFetch", "memory: project") };
  await open(page, linkTo({ files, args: ["--disallowedTools", "WebFetch"] }));
  await page.getByText("How it gets its tools").click();
  const step = (chip: string) => page.locator(".flow > li", { has: page.locator(".chip", { hasText: chip }) });
  await expect(step("without WebFetch")).toContainText("den");
  await expect(step("without Grep")).toContainText("Bash");
  await expect(step("+Write")).toContainText("memory");
  await expect(page.locator(".flow > li").last()).toHaveText("4The agent's, in the background");
  await expectAccessible(page);
});

test("the foreground stands beside the background, with what it takes to get there", async ({ page }) => {
  await open(page, linkTo({ files: { [`${PROJECT}/a.md`]: agentFile("a") } }));
  await expect(page.locator(".other-side")).toContainText("CronCreate");
  await expect(page.locator(".other-side")).toContainText("CLAUDE_CODE_FORK_SUBAGENT=0");
  await page.getByText("How it gets its tools").click();
  await page.getByRole("button", { name: "Foreground" }).click();
  await expect(page.locator(".flow")).toContainText("The agent's, in the foreground");
  await page.getByText("Values that nothing here sets").click();
  await valueRow(page, "background").getByRole("button", { name: "Articles often get this wrong" }).click();
  await expect(page.getByRole("dialog")).toContainText("“background is false by default”");
  await expectAccessible(page);
});

test("the ladder shows the winner, the shadowed and the skipped", async ({ page }) => {
  const files = {
    "managed/.claude/agents/a.md": "---\nname: a\n---\n",
    [`${PROJECT}/a.md`]: agentFile("a", "model: haiku"),
    "home/.claude/agents/a.md": agentFile("a", "model: opus"),
  };
  await open(page, linkTo({ files }, { panel: "scopes" }));
  const rung = (scope: string) => page.locator(`.rung[data-scope="${scope}"]`);
  await expect(rung("managed")).toContainText(/skipped.*description/);
  await expect(rung("project")).toContainText("wins");
  await expect(rung("user")).toContainText("shadowed");
  await expect(panel(page).locator(".diff")).toContainText(/model: opus.*model: haiku/s);
  await expectAccessible(page);

  await rung("plugin").getByRole("button", { name: "Move here" }).click();
  await expect(verdict(page)).toContainText(/under the name [\w-]+:a\./);
  await expect(rung("plugin")).toContainText("never competes");
});

test("the Context panel compares an agent with a fork, and meters the descriptions", async ({ page }) => {
  const files = {
    [`${PROJECT}/a.md`]: agentFile("a", "omitClaudeMd: true", "skills: style"),
    "project/CLAUDE.md": "Be brief.\n",
    "project/.claude/skills/style/SKILL.md": "---\ndescription: The house style\n---\nUse tabs.\n",
  };
  await open(page, linkTo({ files }, { panel: "context" }));
  const cells = (name: string) => tableRow(page, name).getByRole("cell");
  await expect(cells("The conversation so far")).toHaveText([/no/, /yes/]);
  await expect(cells("CLAUDE.md")).toHaveText([/no.*omitClaudeMd/, /yes/]);
  await expect(cells("The skill style").first()).toHaveText(/yes/);
  await expect(page.getByRole("meter")).toHaveAttribute("max", "15000");
  await expectAccessible(page);
});

test("a call overrides the model, nests, and is refused at the depth limit", async ({ page }) => {
  const files = { [`${PROJECT}/a.md`]: agentFile("a", "model: haiku") };
  await open(page, linkTo({ files, env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "2" } }));
  await showPanel(page, "Calls");
  const calls = page.locator(".call");
  await calls.getByLabel("Model").selectOption("sonnet");
  await expect(valueRow(page, "model")).toContainText(/claude-sonnet-5-6 from the call.*haiku/);
  await page.getByRole("button", { name: "Add a nested call" }).click();
  await expect(calls.nth(1)).toContainText("Launches general-purpose");
  await page.getByRole("button", { name: "Add a nested call" }).click();
  await expect(calls.nth(2)).toContainText(/Refused, because.*CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH/);
  await expectAccessible(page);
  await calls.nth(1).getByLabel("Agent").fill("nobody");
  await expect(calls.nth(1)).toContainText("Refused, because");
  await calls.nth(1).getByRole("button", { name: "Remove this call" }).click();
  await expect(calls).toHaveCount(1);
});

test("a refused call names the rule, and nothing launches when Claude Code would not start", async ({ page }) => {
  const files = {
    [`${PROJECT}/a.md`]: agentFile("a"),
    "project/.claude/settings.json": '{"permissions": {"deny": ["Agent"]}}',
  };
  await open(page, linkTo({ files }, { panel: "call" }));
  await expect(page.locator(".call .callout").getByRole("button", { name: "settings.json:1" })).toBeVisible();
  await page.getByRole("button", { name: /^Session/ }).click();
  await page.getByRole("textbox", { name: "Flags" }).fill("--permission-mode nonsense");
  await expect(page.locator(".call")).toContainText("would not start");
});

test("Try a call follows the picker, and keeps the call that was edited", async ({ page }) => {
  await open(page, linkTo({ files: { [`${PROJECT}/a.md`]: agentFile("a") } }, { panel: "call" }));
  const calls = page.locator(".call");
  await calls.getByLabel("Model").selectOption("haiku");
  await page.locator(".agent-picker").selectOption("Explore");
  await expect(calls).toContainText(["Launches Explore", /Launches a.*claude-haiku/]);
});

test("a file and --agents are compared by their fields, and broken JSON keeps the Result on its agent", async ({
  page,
}) => {
  const json = JSON.stringify({
    a: { description: "Does one job. Use when it is due.", prompt: "Do it.", model: "opus" },
  });
  const files = { [`${PROJECT}/a.md`]: agentFile("a", "model: haiku") };
  await open(page, linkTo({ files, args: ["--agents", json] }, { panel: "scopes" }));
  await expect(panel(page).locator(".diff :is(del, ins)")).toHaveText(["−model: haiku", "+model: opus"]);
  await page.locator('.rung[data-scope="flag"] .rung-file').getByRole("button").click();
  await setText(page, json.slice(0, -1));
  await expect(page.locator(".agent-picker")).toHaveText("a");
  await expect(verdict(page)).toContainText("would not start");
});

test("two agents of one plugin with the same name are shown as tied", async ({ page }) => {
  const files = { "kit/agents/a.md": agentFile("a"), "kit/agents/b.md": agentFile("a") };
  await open(page, linkTo({ files, args: ["--plugin-dir", "{root}/kit"] }, { panel: "scopes" }));
  await expect(page.locator('.rung[data-scope="plugin"]')).toContainText("Tied with");
  await expect(page.locator('.rung[data-scope="plugin"]')).not.toContainText("never competes");
});

test("the verdict is green only for an agent that runs as written", async ({ page }) => {
  await open(page, linkTo({ files: { [`${PROJECT}/a.md`]: agentFile("a", "allowed-tools: Read") } }));
  await expect(page.locator(".verdict.is-warning .verdict-headline")).toHaveText("Runs, but with every tool");
  await expect(verdict(page)).toContainText(/allowed-tools.*line 4/);
  await expect(page.locator("[role=treeitem][aria-selected=true] .entry-mark")).toHaveClass(/is-warning/);
  await setText(page, agentFile("a", "tools: Read, Grep, Bash"));
  await expect(page.locator(".verdict.is-ok .verdict-headline")).toHaveText("Runs as written");
  await expect(valueRow(page, "tools")).toContainText(/searches with Bash/);
});

test("the picker shows a built-in", async ({ page }) => {
  await open(page);
  await page.getByRole("combobox", { name: "Agent" }).selectOption("Explore");
  await expect(verdict(page)).toContainText("built in");
  await showPanel(page, "Access");
  await expect(page.locator('.allowance[data-capability="Write"]')).toContainText("through Bash");
});

test("an agent is copied as its effective configuration, and as a command that a shell reads back", async ({
  page,
}) => {
  const prompt = `It's "$HOME" and \`id\`.`;
  const files = { [`${PROJECT}/a.md`]: agentFile("a", "model: haiku", "color: red").replace("Do it.", prompt) };
  await open(page, linkTo({ files }));
  const copy = async (form: string) => {
    await chooseFromMenu(page, "Copy as", form);
    const notes = await page.getByRole("dialog").locator(".callout").allTextContents();
    await page.getByRole("button", { name: "Copy", exact: true }).click();
    return { text: await page.evaluate(() => navigator.clipboard.readText()), notes: notes.join() };
  };
  expect(JSON.parse((await copy("as JSON")).text).model).toBe("claude-haiku-5-5");
  expect((await copy("as YAML")).text).toContain("model: claude-haiku-5-5\n");
  expect((await copy("PowerShell")).text).toContain("It''s");
  const command = await copy("POSIX");
  expect(command.notes).toContain("color");
  const received = execFileSync("sh", ["-c", `claude() { printf %s "$2"; }; ${command.text}`], { encoding: "utf8" });
  expect(JSON.parse(received).a.prompt).toBe(prompt);
});
