import type { Page } from "@playwright/test";
import { agentFile, expect, expectAccessible, linkTo, open, test } from "./helpers";

const AGENTS = "project/.claude/agents";
const COMMANDS = "project/.claude/commands";
const connections = (page: Page) => page.locator(".connections > li");

test("the map opens on the agent's neighbours, shows what is broken or gains access, and copies", async ({ page }) => {
  const files = {
    [`${AGENTS}/planner.md`]: agentFile("planner", "tools: Read, Agent").replace("Do it.", "Ask @agent-writer."),
    [`${AGENTS}/writer.md`]: agentFile("writer", "tools: Read, Write"),
    [`${COMMANDS}/plan.md`]: 'Use subagent_type: "planner".\n',
    [`${COMMANDS}/ship.md`]: 'Use subagent_type: "planer".\n',
    [`${COMMANDS}/look.md`]: "Ask @agent-Explore.\n",
  };
  await open(page, linkTo({ files }, { panel: "map" }));
  await expect(connections(page)).toHaveText([
    /^Broken.*\/ship.*planer/,
    /More access.*writer.*write/,
    /\/plan leads to planner/,
  ]);
  await expect(page.locator(".map path")).toHaveCount(3);
  await expect(page.locator(".map-node.is-error")).toContainText("planer");
  await expectAccessible(page);

  await page.getByRole("button", { name: "All (4)" }).click();
  await page.getByRole("button", { name: "Copy as Mermaid" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^flowchart LR.*Explore/s);
  await connections(page).first().getByRole("button").click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe("planer");
});

test("with 200 agents the map shows a page at a time, the broken first, and filters", async ({ page }) => {
  const names = Array.from({ length: 200 }, (_, index) => `worker-${index}`);
  const files = Object.fromEntries(names.map((name) => [`${AGENTS}/${name}.md`, agentFile(name)]));
  files[`${COMMANDS}/all.md`] = [...names, "nobody"].map((name) => `subagent_type: "${name}"\n`).join("");
  await open(page, linkTo({ files, complete: true }, { panel: "map" }));
  await page.getByRole("button", { name: "All (201)" }).click();
  await expect(connections(page)).toHaveCount(30);
  await expect(connections(page).first()).toContainText("Broken");
  await page.getByLabel("Filter the map").fill("worker-199");
  await expect(connections(page)).toHaveCount(1);
});
