import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { acceptImport, drop, layOut, review } from "./disk";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileRow,
  open,
  problems,
  test,
  toast,
  valueRow,
  verdict,
} from "./helpers";
import { REAL, realFiles } from "./recordings";

const AGENTS = "project/.claude/agents";

async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test.beforeEach(({ page }) => open(page));

test("in a whole real collection, a skipped file is found and says why", async ({ page }) => {
  const collection = realFiles("davila7");
  test.skip(Object.keys(collection).length === 0, `${REAL} is not here`);
  await drop(page, collection);
  await acceptImport(page);
  await expect(toast(page)).toContainText(/\d{3} agent/);
  await page.getByLabel("Filter files").fill("skipped");
  await page.getByRole("treeitem", { name: "skipped" }).first().click();
  await expect(verdict(page)).toContainText("Skipped, because");
  await expect(problems(page).first().getByRole("img", { name: "error" })).toBeVisible();
});

test("a repository is taken whole, with no question", async ({ page }) => {
  await drop(page, {
    "shop/.claude/agents/a.md": agentFile("a"),
    "shop/.claude/settings.json": '{"model": "sonnet", "apiKeyHelper": "print-key"}',
    "shop/.env": "TOKEN=1",
    "shop/node_modules/kit/.claude/agents/b.md": agentFile("b"),
  });
  await expect(valueRow(page, "model")).toContainText("claude-sonnet-5-6");
  await expect(page.getByRole("treeitem", { level: 2 })).toHaveText([/a\.md/, /settings\.json/]);
  await fileRow(page, "project/.claude/settings.json").click();
  await expect(editor(page)).toContainText("print-key");
  await toast(page).getByRole("button", { name: "Details" }).click();
  await expect(review(page)).toContainText("node_modules");
  await expectAccessible(page);

  await review(page).getByRole("radio", { name: /^User/ }).check();
  await review(page).getByRole("checkbox", { name: "settings.json" }).uncheck();
  await review(page).getByRole("button", { name: "Apply my changes" }).click();
  await expect(fileRow(page, "home/.claude/agents/a.md")).toBeVisible();
  await expect(page.getByRole("treeitem", { level: 2 })).toHaveCount(1);
});

test("what looks like an agent is shown before it is left out, and can be taken", async ({ page }) => {
  await drop(page, { "shop/.claude/agents/a.md": agentFile("a"), "shop/templates/b.md": agentFile("b") });
  await expect(review(page)).toContainText("Left out, but these look like agents");
  await expectAccessible(page);
  await review(page).getByRole("checkbox", { name: "templates/b.md" }).check();
  await acceptImport(page);
  await expect(fileRow(page, `${AGENTS}/templates/b.md`)).toContainText("wins");
});

test("imported Markdown comes in, also from a folder that is not entered", async ({ page }) => {
  await drop(page, {
    "shop/.claude/agents/a.md": agentFile("a"),
    "shop/CLAUDE.md": "See @docs/style.md, @.github/notes/review.md and @.github/gone.md.",
    "shop/docs/style.md": "Tabs.",
    "shop/.github/notes/review.md": "Be kind.",
  });
  await expect(toast(page)).toContainText("1 agent file and 3 instruction files");
});

test("a project that shows no dot-folder gets advice", async ({ page }) => {
  await drop(page, { "shop/CLAUDE.md": "Tabs.", "shop/src/main.rs": "" });
  await expect(review(page)).toContainText(/Safari.*Drop the .claude folder itself, or a zip/);
});

test("loose files show the guess of their scope first", async ({ page }) => {
  await drop(page, { "a.md": agentFile("a"), "b.md": agentFile("b") });
  await expect(page.getByRole("dialog")).toContainText("The scope is our guess");
  await expectAccessible(page);
  await acceptImport(page, "User");
  await expect(fileRow(page, "home/.claude/agents/b.md")).toContainText("wins");
});

test("a picked plugin folder gets its flag and its prefix", async ({ page }) => {
  const [folder] = layOut({ "kit/.claude-plugin/plugin.json": '{"name": "kit"}', "kit/agents/a.md": agentFile("a") });
  const chooser = page.waitForEvent("filechooser");
  await chooseFromMenu(page, "Add", /^Open a folder/);
  await (await chooser).setFiles(folder);
  await expect(verdict(page)).toContainText("kit:a");
});

test("a zip is read like its folder, and a damaged one is named", async ({ page }) => {
  const [folder] = layOut({ "shop/.claude/agents/a.md": agentFile("a") });
  execFileSync("python3", ["-m", "zipfile", "-c", "made.zip", "shop"], { cwd: dirname(folder) });
  const zip = readFileSync(`${dirname(folder)}/made.zip`);
  await drop(page, { "cut.zip": zip.subarray(0, 100) });
  await expect(toast(page)).toContainText("Nothing was added: cannot read cut.zip: this is not a zip file");
  await drop(page, { "shop.zip": zip });
  await expect(fileRow(page, `${AGENTS}/a.md`)).toContainText("wins");
});

test("bytes reach the core unchanged", async ({ page }) => {
  await drop(page, {
    "shop/.claude/agents/bom-crlf.md": `\ufeff${agentFile("a").replaceAll("\n", "\r\n")}`,
    "shop/.claude/agents/lf.md": "---\nname: b\ndescription: [beta] x\n---\n",
    "shop/.claude/agents/crlf.md": "---\r\nname: c\r\ndescription: [beta] x\r\n---\r\n",
    "shop/.claude/agents/utf-16.md": Buffer.from(`\ufeff${agentFile("d")}`, "utf16le"),
  });
  const standings = { "bom-crlf": "wins", lf: "wins", crlf: "skipped", "utf-16": "skipped" };
  for (const [name, standing] of Object.entries(standings)) {
    await expect(fileRow(page, `${AGENTS}/${name}.md`)).toContainText(standing);
  }
  await fileRow(page, `${AGENTS}/utf-16.md`).click();
  await expect(verdict(page)).toContainText("UTF-16");
  await expect(page.getByText("read-only here until it is converted")).toBeVisible();
  await problems(page)
    .getByRole("button", { name: /UTF-8$/ })
    .click();
  await expect(verdict(page)).toContainText("loads it from the project");
});

test("a file past the limit is named, and the rest go on", async ({ page }) => {
  await drop(page, {
    "shop/.claude/agents/a.md": agentFile("a"),
    "shop/.claude/agents/huge.md": agentFile("huge") + "x".repeat(2 << 20),
  });
  await expect(page.getByRole("dialog")).toContainText(/huge\.md.*2 MiB/);
  await acceptImport(page);
  await expect(fileRow(page, `${AGENTS}/a.md`)).toContainText("wins");
});

test("a paste past the limit is refused, and the text stays", async ({ page }) => {
  await editor(page).focus();
  await paste(page, "x".repeat((2 << 20) + 1));
  await expect(toast(page)).toContainText(/Nothing was changed.*2 MiB/);
  await expect(editor(page)).toContainText(/^---name: reviewer/);
});
