import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { dropPaths, type Files, layOut } from "../tests/disk";
import { HARD_FILES } from "../tests/hard-input";
import { agentFile, linkTo, open, test } from "../tests/helpers";
import { report, run } from "./support";

const AGENT = ".claude/agents/a.md";
const ANSWERS = ".problem, .dialog, .toast, .strip, .callout, .verdict, [role=alert]";

/** The seconds from `act` until the page says so. */
async function answer(page: Page, says: RegExp, act: () => Promise<unknown>): Promise<string> {
  await page.goto("about:blank");
  await open(page);
  const start = performance.now();
  await act();
  await page.locator(ANSWERS).filter({ hasText: says }).first().waitFor({ timeout: 20_000 });
  return `${((performance.now() - start) / 1000).toFixed(2)} s`;
}

function check(folder: string, says: RegExp, ...paths: string[]): string {
  const { seconds, megabytes, status, output } = run(folder, "check", ...paths);
  expect(status).toBeLessThanOrEqual(2);
  expect(output).toMatch(says);
  return `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

async function tryFolder(page: Page, files: Files, says: RegExp): Promise<void> {
  const [folder = ""] = layOut(files);
  const zip = `${folder}.zip`;
  execFileSync("python3", ["-m", "zipfile", "-c", zip, folder]);
  report("drop", await answer(page, says, () => dropPaths(page, [folder])));
  report("zip", await answer(page, says, () => dropPaths(page, [zip])));
  report("check", check(folder, says));
  report("check on the zip", check(folder, says, zip));
}

for (const [name, { contents, says }] of Object.entries(HARD_FILES)) {
  test(name, async ({ page }) => {
    await tryFolder(page, { [`shop/${AGENT}`]: contents }, says);
    const file = typeof contents === "string" ? contents : { base64: contents.toString("base64") };
    const link = linkTo({ files: { [`project/${AGENT}`]: file } });
    report("link", await answer(page, says, () => page.goto(`./${link}`)));
    if (typeof contents === "string") report("paste", await answer(page, says, () => paste(page, contents)));
  });
}

test("a small payload that inflates to 400 MB", async ({ page }) => {
  const text = agentFile("a") + " ".repeat(2_000_000);
  const paths = Array.from({ length: 200 }, (_, index) => `.claude/agents/${index}.md`);
  const files = (root: string) => Object.fromEntries(paths.map((path) => [`${root}/${path}`, text]));
  await tryFolder(page, files("shop"), /64 MiB/);
  const link = linkTo({ files: files("project") });
  report("link", await answer(page, /64 MiB/, () => page.goto(`./${link}`)));
});

test("a repository with 30,000 files in node_modules", async ({ page }) => {
  const modules = Array.from({ length: 30_000 }, (_, index) => [`shop/node_modules/${index % 300}/${index}.md`, "x"]);
  await tryFolder(page, { [`shop/${AGENT}`]: agentFile("a", "modle: haiku"), ...Object.fromEntries(modules) }, /modle/);
});
