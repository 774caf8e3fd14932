import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  fileRow,
  linkTo,
  open,
  problems,
  setText,
  test,
  toast,
  valueRow,
  verdict,
} from "./helpers";
import { exported, press } from "./sharing";

const [PROJECT, USER] = ["project/.claude/agents/reviewer.md", "home/.claude/agents/reviewer.md"];

test("moving a file between scopes changes the winner and its model", async ({ page }) => {
  await open(page);
  const model = valueRow(page, "model").locator(".value");
  await expect(model).toHaveText("claude-haiku-5-5");
  await fileRow(page, USER).click();
  await expect(verdict(page)).toContainText("Shadowed by the definition in Project");

  await fileCommand(page, "Move to Managed");
  await expect(verdict(page)).toContainText("from your organisation's managed folder");
  await expect(model).toHaveText("claude-opus-5-6");
  await expect(fileRow(page, PROJECT)).toContainText("shadowed");

  await fileCommand(page, "Move to --agents");
  await expect(verdict(page)).toContainText("from the --agents flag");
  await expect(editor(page)).toContainText('"model": "opus"');
});

test("a deleted file comes back with Undo", async ({ page }) => {
  await open(page);
  await fileCommand(page, "Delete");
  await expect(fileRow(page, PROJECT)).toHaveCount(0);
  await expect(fileRow(page, USER)).toContainText("wins");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(editor(page)).toContainText("allowed-tools");
  await expect(fileRow(page, USER)).toContainText("shadowed");
});

test("a rename is refused with the cause, or changes what Claude Code reads", async ({ page }) => {
  await open(page);
  await fileCommand(page, "Rename");
  const rename = async (path: string) => {
    await page.getByLabel("Path").fill(path);
    await page.keyboard.press("Enter");
  };
  await rename(USER);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("is in the way");
  await expectAccessible(page);
  await rename("../reviewer.md");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Not renamed");
  await rename(`${PROJECT}.txt`);
  await expect(verdict(page)).toContainText("Never read");
});

test("an empty workspace takes a new agent", async ({ page }) => {
  await open(page);
  await chooseFromMenu(page, "Add", "Start empty");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Write a new agent" }).click();
  await expect(verdict(page)).toContainText("loads it from the project");
  await setText(page, agentFile("Explore", "tools: Read"));
  await expect(valueRow(page, "tools")).toContainText("1 tool");
  await expect(problems(page).getByRole("img", { name: /error|warning/ })).toHaveCount(0);
});

test("of a thousand files only those in view are rendered, and the filter finds any", async ({ page }) => {
  const names = Array.from({ length: 1000 }, (_, index) => `agent-${index}`);
  const files = Object.fromEntries(names.map((name) => [`project/.claude/agents/${name}.md`, agentFile(name)]));
  await open(page, linkTo({ files }));
  await expect(verdict(page)).toContainText("loads it");
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  await page.getByLabel("Filter files").fill("agent-987");
  await page.getByRole("treeitem", { name: "agent-987" }).click();
  await expect(editor(page)).toContainText("name: agent-987");
});

test("each example opens", async ({ page }) => {
  await open(page);
  const verdicts = {
    "A test runner": "loads it from the project",
    "A read-only reviewer": "says that it is read-only",
    "A cheaper Explore": "from your user folder",
    "A team overrides": "Shadowed by the definition in Project",
    "A managed policy": "Shadowed by the definition in Managed",
    "A plugin": "a plugin's agent cannot set it",
    "--agents in CI": "from the --agents flag",
    "A file full of traps": "more warnings",
  };
  for (const [title, sentence] of Object.entries(verdicts)) {
    await chooseFromMenu(page, "Examples", title);
    await expect(verdict(page), title).toContainText(sentence);
  }
  await expect(valueRow(page, "tools")).toContainText("inherited");
  await expectAccessible(page);
});

test("renaming an agent, or moving it into a plugin, offers to update what calls it", async ({ page }) => {
  const command = "project/.claude/commands/ship.md";
  const call = (name: string) => `Use the Agent tool with subagent_type: "${name}".\n`;
  await open(page, linkTo({ files: { [PROJECT]: agentFile("reviewer"), [command]: call("reviewer") } }));
  for (const name of ["critic", "judge"]) {
    await setText(page, agentFile(name));
    await expect(toast(page)).toContainText(`now called ${name}, which breaks 1 reference`);
    await press(page, "Update references");
    expect((await exported(page)).files[command]).toBe(call(name));
  }
  await fileCommand(page, "Move to Plugin");
  await press(page, "Update references");
  expect((await exported(page)).files[command]).toBe(call("my-plugin:judge"));
});
