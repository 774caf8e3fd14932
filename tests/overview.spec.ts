import { readFileSync } from "node:fs";
import { drop } from "./disk";
import { agentFile, editor, expect, expectAccessible, open, test } from "./helpers";
import { download, press } from "./sharing";

const file = (name: string, text: string) => [`shop/.claude/agents/${name}.md`, text];
const FILES = Object.fromEntries([
  ...Array.from({ length: 8 }, (_, index) =>
    file(`fine-${index}`, agentFile(`fine-${index}`, "tools: Read", `maxTurns: ${index + 5}`)),
  ),
  file("loose-1", agentFile("loose-1", "allowed-tools: Read")),
  file("loose-2", agentFile("loose-2", "allowed-tools: Read")),
  file("formula", agentFile("'=1+1'", "tools: Read")),
  file("mute", "---\nname: mute\n---\nDo it."),
]);

test.beforeEach(async ({ page }) => {
  await open(page);
  await drop(page, FILES);
});

test("a drop of many files opens the overview, where a group of problems is fixed at once", async ({ page }) => {
  const totals = page.getByRole("group", { name: "How the agents run" }).getByRole("button");
  await expect(totals).toHaveText(["9 run as written", "2 run, but not as written", "1 never runs"]);
  await expectAccessible(page);
  await page.locator(".problem-group", { hasText: "unknown-field" }).getByRole("button", { name: "Fix 2…" }).click();
  await press(page, "Apply");
  await expect(totals).toHaveText([/^11 /, /^0 /, /^1 /]);
  await totals.last().click();
  await expect(page.locator("tbody th")).toHaveText(["mute"]);
  await press(page, "mute");
  await expect(editor(page)).toContainText("name: mute");
  await page.getByRole("button", { name: /^Overview/ }).click();
  await expect(totals).toHaveCount(3);
});

test("the table sorts by number, filters, and exports text as text", async ({ page }) => {
  await page.getByLabel("Filter agents").fill("fine");
  await press(page, "Turn limit");
  await press(page, "Turn limit");
  await expect(page.locator("tbody th")).toHaveText([7, 6, 5, 4, 3, 2, 1, 0].map((index) => `fine-${index}`));
  await expect(page.locator("tfoot")).toContainText("8 agents");
  await page.getByLabel("Filter agents").fill("");
  const lines = readFileSync(await download(page, "Export CSV"), "utf8")
    .trim()
    .split("\r\n");
  expect(lines).toHaveLength(13);
  expect(lines.filter((line) => line.includes("=1+1"))).toEqual([expect.stringMatching(/^"'=1\+1",/)]);
});

test("the title of a column of access finds those who have it, and sorts them first, on a phone too", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await press(page, "Write");
  await expect(page.locator("tbody tr").first().locator(".is-access").first()).toContainText("freely");
  await page.getByLabel("Filter agents").fill("write");
  await expect(page.locator("tbody th")).toHaveText(["loose-1", "loose-2", "mute"]);
  expect(await page.locator(".overview-table").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  await expectAccessible(page);
});
