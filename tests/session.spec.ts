import type { Page } from "@playwright/test";
import { agentFile, expect, expectAccessible, linkTo, open, problems, test, valueRow, verdict } from "./helpers";

async function openForm(page: Page, ...lines: string[]) {
  await open(page, linkTo({ files: { "project/.claude/agents/a.md": agentFile("a", ...lines) } }));
  await page.getByRole("button", { name: "Session terminal" }).click();
}

test("a new workspace is a terminal session in auto mode, and says what is assumed", async ({ page }) => {
  await openForm(page, "permissionMode: plan");
  await expect(page.getByRole("radio", { name: "In a terminal" })).toBeChecked();
  await expect(page.locator(".session-form")).toContainText("auto mode could not be recorded");
  await expect(valueRow(page, "permissionMode").locator(".value")).toHaveText("auto");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "With claude -p" }).click();
  await expect(page.getByRole("radio", { name: "With claude -p" })).toBeChecked();
  await expect(valueRow(page, "permissionMode").locator(".value")).toHaveText("plan");
});

test("a pasted command fills the form", async ({ page }) => {
  await openForm(page);
  const command =
    "CLAUDE_CODE_SUBAGENT_MODEL=haiku claude -p --model sonnet \\\n  --permission-mode acceptEdits 'Review it'";
  await page.getByLabel("A claude command line").fill(command);
  await page.getByRole("button", { name: "Fill the form" }).click();
  await expect(page.getByRole("radio", { name: "With claude -p" })).toBeChecked();
  await expect(page.getByRole("combobox", { name: "Model", exact: true })).toHaveValue("sonnet");
  await expect(page.getByLabel("Permission mode")).toHaveValue("acceptEdits");
  await expect(page.getByRole("textbox", { name: "CLAUDE_CODE_SUBAGENT_MODEL" })).toHaveValue("haiku");
  await expect(valueRow(page, "model").locator(".value")).toHaveText("claude-haiku-5-5");
});

test("a command with an open quote is refused with the cause", async ({ page }) => {
  await openForm(page);
  await page.getByLabel("A claude command line").fill("claude --model 'sonnet");
  await page.getByRole("button", { name: "Fill the form" }).click();
  await expect(page.locator(".session-form").getByRole("alert")).toContainText(/Nothing was changed.*quote/);
});

test("fields and flags edit the same arguments", async ({ page }) => {
  await openForm(page);
  const flags = page.getByRole("textbox", { name: "Flags" });
  await page.getByRole("combobox", { name: "Model", exact: true }).pressSequentially("haiku");
  await expect(flags).toHaveValue("--model haiku");
  await flags.fill("--effort low --disallowedTools 'Agent(a)'");
  await expect(page.getByRole("combobox", { name: "Effort" })).toHaveValue("low");
  await expect(verdict(page)).toContainText("denies it");
});

test("a bad flag is named, and one that is not modelled is not checked", async ({ page }) => {
  await openForm(page);
  const flags = page.getByRole("textbox", { name: "Flags" });
  await flags.fill("--permission-mode accept-edits");
  await expect(verdict(page)).toContainText(/would not start.*accept-edits/);
  await flags.fill("--chrome");
  await expect(problems(page)).toContainText([/--chrome.*not checked/i]);
});

test("an MCP server's tools reach the agent", async ({ page }) => {
  await openForm(page, "tools: Read, mcp__github");
  await page.getByLabel("New server").fill("github=get_issue, merge");
  await page.getByRole("button", { name: "Add server" }).click();
  const tools = valueRow(page, "tools").locator(".chip");
  await expect(tools).toHaveText(["Read", "mcp__github__get_issue", "mcp__github__merge"]);
  await page.getByRole("button", { name: "Remove github" }).click();
  await expect(tools).toHaveText(["Read"]);
});

test("a variable may be typed as in a shell, and -p among the flags sets the kind of session", async ({ page }) => {
  await openForm(page);
  await page.getByLabel("New variable").fill('export CLAUDE_CODE_SUBAGENT_MODEL="haiku"');
  await page.getByRole("button", { name: "Add variable" }).click();
  await expect(valueRow(page, "model").locator(".value")).toHaveText("claude-haiku-5-5");
  const flags = page.getByRole("textbox", { name: "Flags" });
  await flags.fill("--disallowedTools Edit --model opus 'Check the Bash scripts' -p");
  await expect(page.getByRole("radio", { name: "With claude -p" })).toBeChecked();
  await expect(page.getByRole("button", { name: "Session terminal" })).toHaveCount(0);
  await page.getByRole("combobox", { name: "Model", exact: true }).fill("");
  await expect(flags).toHaveValue("-p 'Check the Bash scripts' --disallowedTools Edit");
});

test("on Windows an agent has PowerShell", async ({ page }) => {
  await openForm(page, "tools: Read, PowerShell");
  const tools = valueRow(page, "tools").locator(".chip");
  await expect(tools).toHaveText(["Read"]);
  await page.getByLabel("Operating system").selectOption("Windows");
  await expect(tools).toContainText(["PowerShell"]);
});

test("bad input stays in its field, with what is wrong", async ({ page }) => {
  await openForm(page);
  const form = page.locator(".session-form");
  for (const [label, typed, cause] of [
    ["New variable", "A=1 B=2", "A and B are two variables"],
    ["New server", "mcp__github__get_issue", "write it as github=get_issue"],
    ["Working folder", "/Users/me/shop", "not one on your disk"],
    ["Working folder", "web", "write project/web"],
  ] as const) {
    const field = page.getByLabel(label).first();
    await field.fill(typed);
    await page.keyboard.press("Enter");
    await expect(form).toContainText(cause);
    await expect(field).toHaveValue(typed);
  }
  await page.getByRole("textbox", { name: "Flags" }).fill("-cp");
  await expect(form).toContainText("Write -c -p.");
  await expect(form.locator(".pair")).toHaveCount(0);
  await expectAccessible(page);
});
