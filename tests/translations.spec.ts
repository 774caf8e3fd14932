// The page in German, Russian and Chinese: choosing a language, changing it, and typing with an input method.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { agentFile, editor, expect, expectAccessible, fileCommand, linkTo, open, setText, test } from "./helpers";

const PATH = "project/.claude/agents/a.md";
const link = (parameters = {}) => linkTo({ files: { [PATH]: agentFile("a") } }, { file: PATH, ...parameters });
const pick = (page: Page, tag: string) => page.locator(".language-switch select").selectOption(tag);
const lessons = (page: Page) => page.locator('header a[href="#lessons"]');
const text = (page: Page) => page.locator(".cm-content");

test("an English visit fetches no words, and its first paint is what start.json says", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await expect(lessons(page)).toHaveText("Lessons");
  expect(requests.filter((address) => address.includes("/words/"))).toEqual([]);
  const english = JSON.parse(readFileSync("locales/en/start.json", "utf8"));
  const painted = [...readFileSync("index.html", "utf8").matchAll(/<(\w+)[^>]* data-words="(\w+)">(.*?)<\/\1>/g)];
  expect(painted.length).toBeGreaterThan(5);
  for (const [, , key = "", html = ""] of painted) expect(html.replace(/<\/?code>/g, "`")).toBe(english[key]);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German, a link can say otherwise, and a choice is remembered", async ({ page }) => {
    await open(page, "#rule=missing-name");
    await expect(page.getByRole("dialog")).toContainText("Claude Code überspringt");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await open(page, link({ lang: "ru" }));
    await expect(lessons(page)).toHaveText("Уроки");
    await open(page, `?lang=zh${link()}`);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await pick(page, "en");
    await expect(lessons(page)).toHaveText("Lessons");
    await page.reload();
    await expect(lessons(page)).toHaveText("Lessons");
    await expect(text(page)).toContainText("name: a");
  });

  test("the first paint and a failed load are German", async ({ page }) => {
    await page.route(/\/boot-[^/]*\.js$/, (route) => route.fulfill({ status: 404 }));
    await page.goto("./");
    await expect(page.locator(".splash-lead")).toContainText("Subagenten");
    await expect(page.getByRole("status")).toContainText(/konnte nicht.*boot-/);
  });

  test("without its pack, or with one of another build, the page is English", async ({ page }) => {
    await page.route("**/words/de.txt", (route) => route.fulfill({ body: "<!doctype html>" }));
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await pick(page, "de");
    await expect(page.locator(".language-switch [role=alert]")).toBeVisible();
    await expect(page.locator(".language-switch select")).toHaveValue("en");
    const other = readFileSync("dist/words/de.txt", "utf8").replaceAll("\u0011", "\u0011x");
    await page.route("**/words/de.txt", (route) => route.fulfill({ body: other }));
    await page.reload();
    await expect(lessons(page)).toHaveText("Lessons");
  });
});

test("the switch keeps the work and its history, and every view follows", async ({ page }) => {
  await open(page, link());
  await setText(page, agentFile("edited", "model: sonet"));
  await expect(page.locator(".cm-lintRange").first()).toBeVisible();
  await pick(page, "ru");
  await expect(text(page)).toHaveAttribute("aria-label", /^Текст/);
  await expect(text(page)).toContainText("name: edited");
  await expect(page.locator(".cm-lintRange").first()).toBeVisible();
  await expectAccessible(page);

  // The made-up language has every entry, so it shows a view that has not rendered again.
  await page.evaluate(() => globalThis.whichagent.pickLanguage("en-XA"));
  await expect(lessons(page)).toHaveText(/^Ļ/);
  const switched = await page.locator("#app").innerText();
  await text(page).focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(text(page)).not.toContainText("edited");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(text(page)).toContainText("name: edited");
  await page.reload();
  await expect(page.locator(".cm-lintRange").first()).toBeVisible();
  await expect.poll(() => page.locator("#app").innerText()).toBe(switched);
});

test("a lesson changes its words, and keeps the answers and the files", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, "#lesson=scopes");
  await page.getByRole("button", { name: "The team's, from the project" }).click();
  await setText(page, agentFile("edited"));
  await pick(page, "zh");
  await expect(page.locator("h2 [lang=zh], h2[lang=zh]").first()).toBeVisible();
  await expect(page.getByText("来自项目").first()).toBeVisible();
  await expect(text(page)).toContainText("name: edited");
  const stored = await page.evaluate(() => Object.values(localStorage).join());
  expect(stored).toContain('"answers":[1]');
  expect(requests.filter((it) => it.endsWith("-course.json")).map((it) => it.split("/").at(-1))).toEqual([
    "zh-course.json",
  ]);
});

test("a Try it block sets the language of its button and its embed", async ({ page }) => {
  const block = `<!-- whichagent: a.md lang=de --><pre><code>${agentFile("a")}</code></pre>`;
  const body = `<!doctype html><meta charset="utf-8"><body>${block}<script src="try-it.js"></script>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./host.html");
  await page.getByRole("button", { name: "Ausprobieren" }).click();
  await expect(page.frameLocator("iframe").locator(".cm-content")).toHaveAttribute("aria-label", /^Text von/);
});

test("the offline file holds every language", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(resolve("dist/whichagent.html"))}?lang=ru`);
  await expect(lessons(page)).toHaveText("Уроки");
  await pick(page, "zh");
  await expect(lessons(page)).toHaveText("课程");
});

test("while an input method composes, its keys do nothing else", async ({ page, context }) => {
  await open(page, link());
  const session = await context.newCDPSession(page);
  const compose = async (...steps: string[]) => {
    for (const text of steps) {
      await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
    }
  };
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await compose("s", "shen", "shen cha");
  await editor(page).dispatchEvent("keydown", { key: "z", keyCode: 90, ctrlKey: true, isComposing: true });
  await page.keyboard.insertText("审查");
  await expect(text(page)).toHaveText(/Do it\.审查$/);

  await fileCommand(page, "Rename");
  const input = page.getByRole("dialog").getByRole("textbox");
  await compose("s", "shen");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("审");
  await expect(input).toHaveValue("project/.claude/agents/审.md");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
