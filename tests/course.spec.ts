// The site's own course, as a learner meets it.
import type { Page } from "@playwright/test";
import {
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  open,
  pane,
  test,
  toast,
  verdict,
} from "./helpers";
import { answer, edit, follow, guide, heading, openFile, press, rename, status } from "./lessons";

const agent = (name: string) => `project/.claude/agents/${name}.md`;
const add = (page: Page, name: string, lines: string) => edit(page, agent(name), "\n---\n", `\n${lines}\n---\n`);
const HOOK =
  'hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{ type: command, command: sh "$CLAUDE_PROJECT_DIR"/guard.sh }]';

/** Each lesson's id, the right answers to its questions, and the work that its hints lead to. */
const COURSE: [string, string[], (page: Page) => Promise<void>][] = [
  [
    "first-agent",
    [],
    (page) => add(page, "test-runner", "description: Runs tests.\ntools: Bash\nmodel: haiku\nmaxTurns: 8"),
  ],
  [
    "why-a-subagent",
    ["A subagent", "In a skill", "A fork"],
    (page) => edit(page, agent("log-reader"), ", Edit, Write", ""),
  ],
  [
    "descriptions",
    ["Finds security flaws. Use after changes to login, SQL or uploads.", "An @-mention"],
    async (page) => {
      await edit(page, agent("migrator"), /( Always.*?)(\n.*)/s, "$2$1");
      await edit(
        page,
        agent("helper"),
        "Helps with code.",
        "Finds holes in security. Use after a change to login code.",
      );
    },
  ],
  [
    "would-not-load",
    [".claude/agents/linter.md"],
    async (page) => {
      await edit(page, agent("changelog"), "# Changelog agent\n", "");
      await rename(page, "project/.claude/agent/docs-writer.md", agent("docs-writer"));
    },
  ],
  [
    "typo",
    ["All of them, with Bash and Write", "No, it runs without that tool"],
    async (page) => {
      await edit(page, agent("auditor"), "allowed-tools", "tools");
      await edit(page, agent("researcher"), "Websearch", "WebSearch");
    },
  ],
  [
    "scopes",
    ["The team's, from the project", "Yes"],
    async (page) => {
      await add(page, "team-review", "tools: Read");
      await openFile(page, "home/.claude/agents/release-notes.md");
      await fileCommand(page, "Move to Project");
    },
  ],
  ["built-ins", ["Opus", "Yes"], (page) => add(page, "explore", "tools: Read, Bash\nomitClaudeMd: true")],
  [
    "models",
    ["Haiku", "Opus", "Sonnet"],
    async (page) => {
      await add(page, "architect", "model: opus");
      await edit(page, agent("summariser"), "model: inherit\n", "");
    },
  ],
  [
    "read-only",
    ["Yes", "All of Bash", "Yes"],
    async (page) => {
      await edit(
        page,
        agent("reviewer"),
        ", Bash(git diff *), Agent\nmemory: project",
        ", Bash\npermissionMode: dontAsk",
      );
      await edit(page, "project/.claude/settings.json", '"allow": ["Bash(git *)"],', "");
      await add(page, "historian", HOOK);
    },
  ],
  [
    "modes",
    ["acceptEdits, as the session does", "In the background"],
    async (page) => {
      await page.locator(".file-tabs").getByRole("button", { name: "Session" }).click();
      await pane(page, "Editor").getByRole("combobox", { name: "Permission mode" }).selectOption("default");
      await page.getByLabel("New variable").fill("CLAUDE_CODE_FORK_SUBAGENT=0");
      await press(page, "Add variable");
    },
  ],
  [
    "context",
    ["No", "Yes", "The default branch"],
    (page) =>
      edit(page, agent("api-builder"), ", Agent", "\nskills: api-conventions\nmemory: user\nisolation: worktree"),
  ],
  [
    "shipping",
    ["The managed one", "The call is refused", "It becomes an agent that can write"],
    async (page) => {
      await edit(page, "--agents", '"prompt": "Group', '"model": "haiku", "tools": ["Read"], "prompt": "Group');
      await rename(page, "team-kit/agents/README.md", "team-kit/README.md");
    },
  ],
  [
    "references",
    ["The call is refused", "general-purpose, with every tool"],
    async (page) => {
      await edit(page, "project/.claude/commands/ship.md", '"planner"', '"kit:planner"');
      await edit(page, "project/.claude/skills/estimate/SKILL.md", "agent: planner", "agent: kit:planner");
    },
  ],
  ["releases", ["Haiku"], (page) => edit(page, agent("grader"), "model: opus", "model: claude-opus-4-8")],
  [
    "audit",
    [],
    async (page) => {
      await edit(page, agent("reviewer"), "allowedTools: Read, Grep, Glob\nmemory: project", "tools: Read");
      await edit(page, agent("test-runner"), "tests --- use", "tests. Use");
      await edit(page, agent("explore"), "name: explore", "name: Explore");
      await edit(page, agent("docs-writer"), "hooks: []\n", "");
      await edit(page, "project/.claude/settings.json", "],", "]");
    },
  ],
];

test("a learner works through the whole course, and nothing leaves the origin", async ({ page, baseURL }) => {
  test.slow();
  const foreign: string[] = [];
  page.on("request", (request) => request.url().startsWith(`${baseURL}`) || foreign.push(request.url()));
  await open(page);
  await follow(page, "Lessons");
  await follow(page, "Start the whole course");
  for (const [id, answers, work] of COURSE) {
    await test.step(id, async () => {
      await expect(page).toHaveURL(new RegExp(`#lesson=${id}$`));
      for (const choice of answers) await answer(page, choice);
      await expect(guide(page).getByText(/^Right\./)).toHaveCount(answers.length);
      await expect(status(page)).toHaveText(/goals met$/);
      await work(page);
      await expect(guide(page).getByText("Lesson complete")).toBeInViewport();
      await follow(page, /Next lesson|All lessons/);
    });
  }
  await expect(page.getByText("You have finished the course.")).toBeVisible();
  expect(foreign).toEqual([]);
});

test("the results are covered until the last prediction, which the core answers", async ({ page }) => {
  await open(page, "#lesson=scopes");
  await expect(status(page)).toHaveText("Question 1 of 2");
  await expectAccessible(page);
  await answer(page, "Yours, from the user scope");
  await expect(guide(page).getByText("Not quite. reviewer comes from the project scope.")).toBeVisible();
  await expect(guide(page).getByRole("button", { name: /Right answer/ })).toContainText("The team's");
  await expect(page.locator(".playground")).not.toContainText(/wins|shadowed/);
  await expect(guide(page).getByRole("list", { name: "Goals" })).toBeHidden();
  await answer(page, "Yes");
  await expect(verdict(page)).toContainText("loads it from the project");
  await expect(guide(page).getByRole("list", { name: "Goals" })).toContainText("Now: reviewer can write.");
});

test("a quiz explains each choice, and is answered once, by keyboard too", async ({ page }) => {
  await open(page, "#lesson=why-a-subagent");
  await expect(heading(page, "Why a subagent?")).toBeFocused();
  await expect(page).toHaveTitle(/^Why a subagent\?/);
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(guide(page)).toContainText(/would stay in its context.*one paragraph comes back.*land there too/s);
  await expect(guide(page).getByRole("button", { name: "The main conversation Your answer" })).toBeFocused();
  await expect(status(page)).toHaveText("Question 2 of 3");
});

test("answers, hints and edits survive a reload, and each lesson has its own", async ({ page }) => {
  await open(page, "#lesson=would-not-load");
  await expect(guide(page)).toContainText("broken on purpose");
  await answer(page, ".claude/agents/changelog.md");
  await press(page, "Show hint 1 of 2");
  await edit(page, agent("changelog"), "# Changelog agent\n", "");
  await expect(status(page)).toHaveText("2 of 3 goals met");
  await page.reload();
  await expect(status(page)).toHaveText("2 of 3 goals met");
  await expect(guide(page).locator(".hints")).toHaveText(/^In changelog.md, nothing may stand[^.]*\.\s*$/);
  await follow(page, "Next lesson");
  await expect(status(page)).toHaveText("Question 1 of 2");
  await page.goBack();
  await expect(status(page)).toHaveText("2 of 3 goals met");

  await chooseFromMenu(page, "More", "Reset the files");
  await expect(status(page)).toHaveText("1 of 3 goals met");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(status(page)).toHaveText("2 of 3 goals met");
  await chooseFromMenu(page, "More", /Start the lesson again/);
  await expect(status(page)).toHaveText("Question 1 of 1");
});

test("the solution is a diff, and trying it keeps the attempt", async ({ page }) => {
  await open(page, "#lesson=first-agent");
  await add(page, "test-runner", "description: My own words.");
  await press(page, "Show hint 1 of 3");
  await press(page, "Show the solution");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("del")).toHaveText(["−description: My own words."]);
  await expect(dialog.locator("ins")).toContainText(["tools: Read, Bash", "model: haiku"]);
  await expectAccessible(page);
  await press(page, "Try it, and keep my attempt");
  await expect(status(page)).toHaveText("Complete");
  await expectAccessible(page);
  await page.reload();
  await expect(editor(page)).toContainText("maxTurns: 10");
  await press(page, "Back to my attempt");
  await expect(editor(page)).toContainText("My own words.");
  await expect(status(page)).toHaveText("1 of 4 goals met");
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.getByRole("link", { name: /A first agent/ })).not.toContainText("Done");
});

/** Makes the solution the learner's own work, which the untouched solution is not. */
async function adoptSolution(page: Page) {
  await press(page, "Show the solution");
  await press(page, "Try it, and keep my attempt");
  await expect(editor(page)).toContainText("maxTurns");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("Thanks.");
}

test("work that is done after trying the solution is kept beside the first attempt", async ({ page }) => {
  await open(page, "#lesson=first-agent");
  await add(page, "test-runner", "description: First try.");
  await press(page, "Show the solution");
  await press(page, "Try it, and keep my attempt");
  await chooseFromMenu(page, "More", "Start the lesson again");
  await add(page, "test-runner", "description: Second try.");
  await press(page, "Back to my attempt");
  await expect(editor(page)).toContainText("First try.");
  await page.reload();
  await press(page, "Back to my attempt");
  await expect(editor(page)).toContainText("Second try.");

  // The solution takes one of the lesson's two places, so the older attempt moves to the playground.
  await press(page, "Show the solution");
  await press(page, "Try it, and keep my attempt");
  await expect(toast(page)).toContainText("(earlier attempt)");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("Second try.");
  await open(page);
  await expect(editor(page)).toContainText("First try.");
});

test("a lesson that is finished in one tab stays so when another tab shows a hint", async ({ page, context }) => {
  const second = await context.newPage();
  // This tab sleeps through the other's edits.
  await second.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(second, "#lesson=first-agent");
  await expect(guide(second)).toBeVisible();
  await open(page, "#lesson=first-agent");
  await add(page, "test-runner", "description: Runs the tests. Use after a change.");
  await adoptSolution(page);
  await expect(status(page)).toHaveText("Complete");
  await press(second, "Show hint 1 of 3");
  await expect(page.getByRole("button", { name: "Show hint 2 of 3" })).toBeVisible();
  await second.reload();
  await expect(status(second)).toHaveText("Complete");
  await open(second, "#lessons");
  await expect(second.getByRole("link", { name: /^Done/ })).toHaveCount(1);
});

test("two tabs of a lesson follow each other, and one that slept loses none of the other's work", async ({
  page,
  context,
}) => {
  const [awake, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [page, awake, asleep]) {
    await open(tab, "#lesson=first-agent");
    await expect(guide(tab)).toBeVisible();
  }
  await add(page, "test-runner", "description: From the first tab.");
  await expect(editor(awake)).toContainText("From the first tab.");
  await add(asleep, "test-runner", "description: From the sleeper.");
  await expect(editor(page)).toContainText("From the sleeper.");
  await open(page);
  await expect(editor(page)).toContainText("From the first tab.");
});

test("the solution's diff shows a move, and a change to the session", async ({ page }) => {
  for (const [id, answers, change] of [
    ["would-not-load", [".claude/agents/linter.md"], /agent\/docs-writer.md → .*agents\/docs-writer.md \(moved\)/],
    ["modes", ["plan, as its file says", "In the foreground"], /\+claude --permission-mode default\+CLAUDE_CODE_FORK/],
  ] as const) {
    await open(page, `#lesson=${id}`);
    for (const choice of answers) await answer(page, choice);
    await press(page, "Show the solution");
    await expect(page.getByRole("dialog")).toContainText(change);
  }
});

test("deleting the agent meets no goal", async ({ page }) => {
  await open(page, "#lesson=why-a-subagent");
  for (const choice of ["A subagent", "In a skill", "A fork"]) await answer(page, choice);
  await fileCommand(page, "Delete");
  await expect(status(page)).toHaveText("0 of 2 goals met");
  await expect(guide(page).getByText("Claude is offered no agent named log-reader.")).toHaveCount(1);
});

test("the track skips the other lessons, and progress can be forgotten", async ({ page }) => {
  await open(page, "#lesson=first-agent&track=short");
  await adoptSolution(page);
  await follow(page, "Next lesson");
  await expect(heading(page, "Why a subagent?")).toBeVisible();
  await follow(page, "Next lesson");
  await expect(heading(page, "The file that would not load")).toBeVisible();
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.getByRole("link", { name: /^Done/ })).toHaveText([/A first agent/]);
  await expect(page.getByRole("link", { name: "Continue the 90-minute track" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Forget my progress");
  await press(page, "Forget it");
  await expect(page.getByRole("link", { name: "Start the 90-minute track" })).toBeVisible();
});

test("a lesson's files open in the playground, and an unknown lesson is named", async ({ page }) => {
  await open(page, "#lesson=first-agent");
  await add(page, "test-runner", "description: Carried over.");
  await chooseFromMenu(page, "More", "Open these files in the playground");
  await expect(guide(page)).toBeHidden();
  await expect(editor(page)).toContainText("Carried over.");
  await open(page, "#lesson=nope");
  await expect(page.getByText("This course has no lesson nope.")).toBeVisible();
});

test("a lesson works when the browser stores nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "#lesson=typo");
  await answer(page, "None");
  await expect(page.getByText("Not saved")).toBeVisible();
  await expect(status(page)).toHaveText("Question 2 of 2");
});

test("on a phone, the lesson and the files take turns", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await open(page, "#lesson=first-agent");
  await expect(status(page)).toHaveText("0 of 4 goals met");
  await expectAccessible(page);
  await press(page, "Open the files");
  await editor(page).getByText("test-runner").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\ndescription: Runs tests.");
  await expect(status(page)).toHaveText("1 of 4 goals met");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await press(page, "Read the lesson");
  await expect(editor(page)).toBeHidden();
});
