// What workspaces are called, and how two of one name are told apart.
import { drop, layOut } from "./disk";
import { agentFile, editor, expect, expectAccessible, open, test } from "./helpers";
import { oneAgent, workspaceButton } from "./sharing";

test("imported workspaces of one name show the files that they came from", async ({ page }) => {
  const homework = (text: string) => JSON.stringify({ ...oneAgent(text), version: 1, name: "Homework" });
  await open(page);
  await expect(editor(page)).toBeVisible();
  await drop(page, { "first.json": homework("The first") });
  await expect(editor(page)).toContainText("The first");
  await workspaceButton(page).click();
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Import/ }).click();
  await (await picker).setFiles(layOut({ "second.json": homework("The second") }));
  await expect(editor(page)).toContainText("The second");
  await page.reload();
  await workspaceButton(page).click();
  await expect(page.locator(".draft")).toHaveText([/From second.json.*\d:\d\d:\d\d/, /From first.json/]);
  await expectAccessible(page);
});

test("a marketplace's workspace is named after it", async ({ page }) => {
  const plugins = [{ name: "kit", source: "./plugins/kit" }];
  await open(page);
  await expect(editor(page)).toBeVisible();
  await drop(page, {
    "repo/.claude-plugin/marketplace.json": JSON.stringify({ name: "team-tools", owner: { name: "Team" }, plugins }),
    "repo/plugins/kit/agents/a.md": agentFile("a"),
  });
  await expect(workspaceButton(page)).toContainText("team-tools");
});
