// What the first load is for. scripts/profile keeps in it all the code that these visits run.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { agentFile, editor, expect, linkTo, open, problems, setText, valueRow, verdict } from "../tests/helpers";

const EXAMPLES = new URL("../examples/", import.meta.url);

async function typeAnAgent(page: Page): Promise<void> {
  await open(page);
  await setText(page, "x");
  await page.keyboard.press("Backspace");
  const text = agentFile("a", "model: sonet", "tools: Reed, Bash(ls)", "memory: user", "color: a: b");
  await editor(page).pressSequentially(text, { delay: 50 });
  await expect(problems(page).filter({ hasText: "sonet" })).toBeVisible();
  await expect(valueRow(page, "tools")).toContainText("can write");
  await expect(page.getByRole("banner")).toContainText("Saved");
}

async function followLinks(page: Page, query: string): Promise<void> {
  const examples = readdirSync(EXAMPLES).map((name) => JSON.parse(readFileSync(new URL(name, EXAMPLES), "utf8")));
  const many = Array.from({ length: 40 }, (_, index) => [
    `project/.claude/agents/${index}.md`,
    agentFile(`a${(index * 7) % 40}`, "modle: haiku"),
  ]);
  for (const workspace of [...examples, { files: Object.fromEntries(many) }]) {
    await open(page, query + linkTo(workspace, { seen: "00000000" }));
    await expect(page.locator(".strip")).toBeVisible();
    await expect(verdict(page)).toBeVisible();
  }
}

/** Each is one load of the page. They share the browser's storage, and go in this order. */
export const FIRST_VISITS: ((page: Page) => Promise<void>)[] = [
  typeAnAgent,
  async function returnToTheDraft(page) {
    await open(page);
    await expect(editor(page)).toContainText("sonet");
  },
  (page) => followLinks(page, ""),
  (page) => followLinks(page, "?embed"),
];
