// The teacher's tools, and a teacher's own lessons.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { drop, layOut } from "./disk";
import { agentFile, chooseFromMenu, editor, expect, expectAccessible, open, test } from "./helpers";
import { answer, edit, follow, guide, heading, press, status } from "./lessons";

/** The manual's own example. */
const LESSON = readFileSync("docs/lessons.md", "utf8").split("```yaml\n")[1].split("```")[0];
const COURSE =
  "version: 1\ntitle: Our course\nlessons:\n  - more/linter.yaml\n  - { id: end, title: The end, text: Bye. }\n";
const linkTo = (file: string) => `#c1=${deflateSync(file).toString("base64url")}`;
const mistake = (page: Page) => page.getByRole("main").getByRole("alert");

async function solveTheLinter(page: Page) {
  await answer(page, "Opus");
  await expect(status(page)).toHaveText("0 of 1 goal met");
  await edit(page, "project/.claude/agents/linter.md", "name: linter", "name: linter\nmodel: Haiku");
  await expect(status(page)).toHaveText("Complete");
}

/** Puts files beside the site. */
async function host(page: Page, files: Record<string, string>) {
  for (const [path, body] of Object.entries(files)) await page.route(`**/${path}`, (route) => route.fulfill({ body }));
}

test("the presenter view is large, and follows the arrow keys", async ({ page }) => {
  await open(page, "#lessons");
  await follow(page, "Presenter view");
  await expect(heading(page, /A first agent/)).toBeVisible();
  const size = await guide(page).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect(size).toBeGreaterThan(18);
  await expectAccessible(page);
  for (const [key, title] of [
    ["ArrowRight", /Why a subagent/],
    ["ArrowRight", /would not load/],
    ["ArrowLeft", /Why a subagent/],
  ] as const) {
    await page.keyboard.press(key);
    await expect(heading(page, title)).toBeFocused();
  }
  await editor(page).click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#lesson=why-a-subagent&track=short&view=presenter$/);
  await follow(page, "Leave presenter view");
  await expect(page.locator(".is-presenter")).toHaveCount(0);
});

test("the QR code leads to the learner's view of the lesson", async ({ page, baseURL }) => {
  await open(page, "#lesson=typo&track=short&view=presenter");
  await press(page, "QR code of this lesson");
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  await expectAccessible(page);
  const png = await page.getByRole("dialog").getByRole("img").screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 250 });
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
      return { pixels: [...data], width, height };
    },
    [...png],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height)?.data).toBe(`${baseURL}#lesson=typo&track=short`);
});

test("the cheat sheet holds the catalogue, and prints on one page", async ({ page }) => {
  await open(page, "#lessons=cheat-sheet");
  await expect(page.getByRole("term")).toContainText(["disallowedTools", "haiku", "acceptEdits", "Explore"]);
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("the teacher's page has each lesson's start and stumbles", async ({ page }) => {
  await open(page, "#lessons=teaching");
  const row = page.locator(".timetable > li").filter({ hasText: "A truly read-only reviewer" });
  await expect(row).toContainText(/1:07 23 min.*Check the indentation/s);
  await expectAccessible(page);
});

test("a lesson dropped on the playground opens, and its link works elsewhere", async ({ page, browser }) => {
  await open(page);
  await expect(editor(page)).toBeVisible();
  await drop(page, { "linter.yaml": LESSON });
  await solveTheLinter(page);
  await page.reload();
  await expect(status(page)).toHaveText("Complete");
  await chooseFromMenu(page, "More", "Copy the lesson's link");
  const learner = await browser.newPage();
  await learner.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(status(learner)).toHaveText("Question 1 of 1");
  await learner.close();
});

test("a course opens from a dropped folder, and a lesson from the picker", async ({ page }) => {
  await open(page, "#lessons");
  await expect(heading(page, "Subagents, hands on")).toBeVisible();
  await drop(page, { "ours/course.yaml": COURSE, "ours/more/linter.yaml": LESSON, "ours/notes.txt": "x" });
  await expect(page.locator(".lesson-list li")).toHaveText([/A cheaper linter/, /The end/]);
  const picker = page.waitForEvent("filechooser");
  await press(page, "Open a file…");
  await (await picker).setFiles(layOut({ "linter.yaml": LESSON }));
  await expect(heading(page, "A cheaper linter")).toBeVisible();
});

test("a course's folder opens on the playground and on the offline file, and a project stays a project", async ({
  page,
}) => {
  const offline = pathToFileURL("dist/whichagent.html").href;
  for (const address of ["./", offline, `${offline}#lessons`]) {
    await page.goto(address);
    await expect(editor(page).or(heading(page, "Subagents, hands on"))).toBeVisible();
    await drop(page, { "ours/course.yaml": COURSE, "ours/more/linter.yaml": LESSON, "ours/README.md": "# Ours" });
    await expect(page.locator(".lesson-list li")).toHaveText([/A cheaper linter/, /The end/]);
  }
  await drop(page, { "loose/2.yaml": LESSON, "loose/1.yml": "version: 1\nid: hi\ntitle: Hello\ntext: Hi.\n" });
  await expect(page.locator(".lesson-list li")).toHaveText([/Hello/, /A cheaper linter/]);
  await page.goto(offline);
  await expect(editor(page)).toBeVisible();
  await drop(page, { "shop/.claude/agents/scribe.md": agentFile("scribe"), "shop/linter.yaml": LESSON });
  await expect(editor(page)).toContainText("name: scribe");
});

test("a teacher picks lessons and their order, and the short link leads a learner through them", async ({
  page,
  baseURL,
}) => {
  await open(page, "#lessons");
  await press(page, "Pick lessons…");
  for (const name of [/Why a subagent/, /The typo/, /A first agent/])
    await page.getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: /A first agent.* earlier/ }).click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".dialog-body").getByRole("status")).toHaveText("3 lessons, 30 min");
  await press(page, "Copy the link");
  await expect(page.getByRole("dialog")).toContainText("Copied the link.");
  await expectAccessible(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${baseURL}#pick=first-agent,why-a-subagent,typo`);

  await press(page, "Open these lessons");
  await expect(page.locator(".lesson-list li")).toHaveText([/A first agent/, /Why a subagent/, /The typo/]);
  await expectAccessible(page);
  await follow(page, "Start the 30-minute track");
  await edit(
    page,
    "project/.claude/agents/test-runner.md",
    "\n---",
    "\ndescription: Tests\ntools: Bash\nmodel: haiku\nmaxTurns: 9\n---",
  );
  await expect(status(page)).toHaveText("Complete");
  await follow(page, "Next lesson");
  await page.reload();
  await follow(page, "Next lesson");
  await expect(guide(page)).toContainText(/Lesson 3 of 3.*The typo/s);
  await expect(page.getByRole("link", { name: "Previous" })).toHaveAttribute("href", /pick=.*lesson=why-a-subagent$/);
  await follow(page, "All lessons");
  await expect(page.getByRole("link", { name: "Continue the 30-minute track" })).toBeVisible();
  await follow(page, "See the whole course");
  await expect(page.getByRole("link", { name: /^Done/ })).toHaveText([/A first agent/]);
  await follow(page, "Continue the 45-minute track");
  await expect(guide(page)).toContainText(/Lesson 2 of 4.*would not load/s);

  await open(page, "#pick=scopes,gone,typo");
  await expect(mistake(page)).toContainText("no lesson gone");
  await expect(page.locator(".lesson-list li")).toHaveText([/Which scope wins/, /The typo/]);
});

test("a hosted course opens by its path, on this origin only", async ({ page }) => {
  await host(page, { "ours/course.yaml": COURSE, "ours/more/linter.yaml": LESSON });
  await open(page, "#course=ours/course.yaml");
  await follow(page, "Start the whole course");
  await solveTheLinter(page);
  await follow(page, "Next lesson");
  await expect(page).toHaveURL(/#course=ours\/course.yaml&lesson=end$/);
  await open(page, "#course=missing.yaml");
  await expect(mistake(page)).toContainText("missing.yaml could not be read");
  await page.route("https://elsewhere.invalid/**", (route) => route.fulfill({ body: LESSON }));
  await open(page, "#course=https://elsewhere.invalid/a.yaml");
  await expect(mistake(page)).toContainText("it is on another site");
});

test("a mistake is named with its place, above the format", async ({ page }) => {
  await open(page, "#lessons");
  await expect(heading(page, "Subagents, hands on")).toBeVisible();
  await drop(page, { "linter.yaml": LESSON.replace("canRun", "canRnu") });
  await expect(mistake(page)).toContainText("linter.yaml, line 24, at goals › 1 › expect › canRnu");
  await expect(page.getByRole("heading", { name: "A lesson's keys" })).toBeVisible();
  await expectAccessible(page);
  await drop(page, { "big.yaml": `${LESSON}#${"x".repeat(2 << 20)}` });
  await expect(mistake(page)).toContainText("past the limit of 2 MiB");
  await page.goBack();
  await expect(mistake(page).locator("code").first()).toBeVisible();
  await expect(mistake(page)).toContainText("canRnu");
  await drop(page, { "linter.yaml": LESSON.replace("model: haiku, canRun", "model: opus, canRun") });
  await expect(guide(page)).toContainText("the start already meets every goal");
});

test("a link that is cut off, newer or too large says which", async ({ page }) => {
  for (const [fragment, cause] of [
    [linkTo(LESSON).slice(0, 200), "is cut off"],
    ["#c2=abc", "needs a newer whichagent"],
    [linkTo(`${LESSON}#${"x".repeat(8 << 20)}`), "past the limit of 2 MiB"],
  ]) {
    await open(page, fragment);
    await expect(mistake(page)).toContainText(cause);
  }
  await expectAccessible(page);
});

test("a teacher's Markdown has no HTML, remote images or script URLs, in any language", async ({ page }) => {
  const text = [
    "# درس",
    "هذا **وكيل** فرعي. 子代理 🚀",
    '<img src="x" onerror="alert(1)"><script>alert(1)</script>',
    "[a](javascript:alert(1)) [b](JaVa&#x53;cript:alert(1)) [c](data:text/html,x) <vbscript:x>",
    "![far](https://elsewhere.invalid/a.png) ![also far](//elsewhere.invalid/b.png) ![near](near.svg)",
    "[docs](https://elsewhere.invalid/docs)",
  ].join("\n\n");
  await host(page, { "near.svg": "" });
  await open(page, linkTo(JSON.stringify({ version: 1, id: "درس", title: "<b>عنوان</b>", language: "ar", text })));
  await expect(heading(page, "<b>عنوان</b>")).toBeVisible();
  const body = guide(page).locator(".markdown[lang=ar]");
  await expect(body.getByText("هذا")).toHaveCSS("direction", "rtl");
  await expect(body.locator("strong")).toHaveText("وكيل");
  await expect(body).toContainText('<img src="x" onerror="alert(1)"><script>');
  await expect(body.getByRole("link")).toHaveText(["far", "also far", "docs"]);
  await expect(body.locator("img")).toHaveAttribute("src", "near.svg");
  await expectAccessible(page);
});

test("links in a teacher's text stay inside the course, and an escaped link finds its lesson", async ({ page }) => {
  const text = `[On](#lesson=two) [Down](#set-up)\n\n${"Words.\n\n".repeat(60)}## Set up`;
  const lessons = [
    { id: "one", title: "One", text },
    { id: "two", title: "Two", text: "Bye." },
  ];
  const link = linkTo(JSON.stringify({ version: 1, title: "Ours", lessons }));
  await open(page, `${link}&amp;lesson=one`);
  await follow(page, "Down");
  await expect(page.getByRole("heading", { name: "Set up" })).toBeInViewport();
  await guide(page).getByRole("link", { name: "On", exact: true }).click();
  await expect(heading(page, "Two")).toBeVisible();
});

test("a task without goals is open until the learner says that it is done", async ({ page }) => {
  await open(
    page,
    linkTo(JSON.stringify({ version: 1, id: "one", title: "One", text: "Hello.", task: "Look around." })),
  );
  await expect(status(page)).toHaveText("Not done yet");
  await press(page, "I have done this");
  await expect(status(page)).toHaveText("Complete");
});

test("at 1280×720 the presenter sees the challenge's file, and copies a learner's link", async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#lesson=audit&view=presenter");
  await expect(page.locator(".cm-line").nth(5)).toBeInViewport();
  await chooseFromMenu(page, "More", "Copy the lesson's link");
  await expect(page.locator(".toast")).toContainText("works only on this computer");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}#lesson=audit`);
});
