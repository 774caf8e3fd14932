import {
  agentFile,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  problems,
  test,
  toast,
  unfoldProblems,
  valueRow,
  verdictFix,
} from "./helpers";

test("a fix is previewed, applied and undone", async ({ page }) => {
  await open(page);
  await unfoldProblems(page);
  const problem = problems(page).filter({ hasText: "allowed-tools" });
  await problem.getByRole("button", { name: /Preview|Review first/ }).click();
  await expect(problem.locator(".diff")).toContainText(/allowed-tools: Read.*tools: Read/s);
  await expectAccessible(page);

  await problem.getByRole("button", { name: "Rename to tools" }).click();
  await expect(valueRow(page, "tools")).toContainText("3 tools");
  await expect(editor(page)).not.toContainText("allowed-tools");

  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(editor(page)).toContainText("allowed-tools");
  await expect(valueRow(page, "tools")).toContainText("inherited");
});

test("fixing all that is safe leaves what could widen access", async ({ page }) => {
  const files = {
    "project/.claude/agents/a.md": agentFile("a", "tools: Read, bash", "max_turns: 3"),
    "project/.claude/agents/b.md": agentFile("b", "allowed-tools: Read"),
  };
  await open(page, linkTo({ files }));
  await page.getByRole("button", { name: /^All/ }).click();
  await page.getByRole("button", { name: "Fix all safe" }).click();
  await expect(page.getByRole("dialog")).toContainText("2 problems in 2 files");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(editor(page)).toContainText("maxTurns: 3");
  await expect(editor(page)).toContainText("tools: Read, bash");
});

test("a rule's page has a live example, and leaves the workspace alone", async ({ page }) => {
  await open(page);
  await unfoldProblems(page);
  await problems(page).getByRole("button", { name: "unknown-field" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Recorded from the real program");
  await expect(dialog.locator(".problem")).toHaveCount(1);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Mended" }).click();
  await expect(dialog.locator(".problem")).toHaveCount(0);

  await dialog.getByRole("button", { name: "All rules" }).click();
  await expect(dialog.getByRole("heading", { level: 3 })).toContainText(["Errors", "Warnings", "Hints"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(editor(page)).toContainText("allowed-tools");
});

test("the preview of a fix of 47 files shows all of them", async ({ page }) => {
  const file = (_: unknown, index: number) => [
    `project/.claude/agents/a${index}.md`,
    agentFile(`a${index}`, "max_turns: 3"),
  ];
  await open(page, linkTo({ files: Object.fromEntries(Array.from({ length: 47 }, file)) }));
  await unfoldProblems(page);
  await page.getByRole("button", { name: /^All/ }).click();
  await page.getByRole("button", { name: "Fix all safe" }).click();
  await expect(page.getByRole("dialog").locator("ins")).toHaveText(Array(47).fill("+maxTurns: 3"));
});

test("a fix that is clicked before the last keys are analysed never undoes them", async ({ page }) => {
  await open(page, linkTo({ files: { "project/.claude/agents/a.md": agentFile("a", "modle: haiku") } }));
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  // Without frames, the page keeps showing the result from before these keys.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.keyboard.insertText("\ncolor: red");
  await verdictFix(page).dispatchEvent("click");
  await expect(toast(page)).toContainText("the file has been edited since");
  await expect(editor(page)).toContainText("color: red");
});

test("the rules can be searched, and the way back keeps the search", async ({ page }) => {
  await open(page, "#rule=");
  const [search, rules] = [page.getByRole("searchbox"), page.locator(".rules-group li .link")];
  await search.fill("MODEL unknown-");
  await expect(rules).toContainText(["unknown-model"]);
  await expect(rules.getByText("duplicate-name")).toHaveCount(0);
  await expectAccessible(page);
  await rules.getByText("unknown-model").click();
  await page.getByRole("button", { name: "All rules" }).click();
  await expect(search).toHaveValue("MODEL unknown-");
  await search.fill("zebra");
  await expect(page.locator(".dialog-body").getByRole("status")).toHaveText("No rule has these words.");
});
