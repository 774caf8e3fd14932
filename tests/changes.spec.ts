// A drop, a mending and Download changes, checked on a real disk with real git.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { acceptImport, drop, dropPaths, type Files, layOut, review } from "./disk";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  linkTo,
  open,
  setText,
  test,
  toast,
} from "./helpers";
import { REAL, realFiles } from "./recordings";
import { download, oneAgent, press } from "./sharing";

const changes = (page: Page) => page.getByRole("dialog", { name: "Download changes" });
const MISTYPED = agentFile("a", "allowed-tools: Read");

async function fixAllSafe(page: Page) {
  await page.getByRole("button", { name: /^Fix all safe/ }).click({ timeout: 60_000 });
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Apply/ })
    .click();
}

/** Drops a folder, and takes what the page suggests. */
async function dropFolder(page: Page, folder: string) {
  await dropPaths(page, [folder]);
  await expect(toast(page).or(review(page))).toBeVisible({ timeout: 120_000 });
  if (await review(page).isVisible()) await acceptImport(page);
}

/** Mends one copy of a folder on the page and another with the command line, and compares them byte for byte. */
async function expectSameAsCommandLine(page: Page, folder: string) {
  const [patched, fixed] = ["patched", "fixed"].map((side) => test.info().outputPath(side, basename(folder)));
  for (const copy of [patched, fixed]) {
    cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
    execFileSync("git", ["init", "--quiet"], { cwd: copy });
  }
  const check = spawnSync("cargo", ["run", "--quiet", "--package", "whichagent", "--", "check", "--fix", fixed]);
  expect([0, 1], String(check.stderr)).toContain(check.status);

  await dropFolder(page, patched);
  await fixAllSafe(page);
  await press(page, "Download changes");
  const patch = await download(page, "Download patch");
  execFileSync("git", ["apply", "--whitespace=nowarn", patch], { cwd: patched });
  const difference = spawnSync("diff", ["-r", "--no-dereference", "--exclude=.git", patched, fixed], {
    encoding: "utf8",
  });
  expect(difference.stdout + difference.stderr).toBe("");
}

const SHAPES: Record<string, Files> = {
  repository: {
    "shop/.claude/agents/a.md": MISTYPED.replaceAll("\n", "\r\n"),
    "shop/.claude/agents/with space.md": agentFile("b", "max-turns: 3").trimEnd(),
    "shop/.claude/settings.json": '{"env": {"TEAM": "web"}, "permissions": {"allow": ["Bash(npm test)"]}}',
    "shop/.claude/skills/ship/SKILL.md": "---\nname: ship\n---\nShip it.",
    "shop/CLAUDE.md": "Never edit this.",
  },
  marketplace: {
    "store/.claude-plugin/marketplace.json": '{"name": "store", "plugins": []}',
    "store/plugins/db/.claude-plugin/plugin.json": '{"name": "db"}',
    "store/plugins/db/agents/a.md": MISTYPED,
    "store/plugins/web/agents/a.md": MISTYPED,
  },
  collection: { "kit/README.md": `# Kit\n\n\`\`\`\n${MISTYPED}\`\`\`\n`, "kit/src/agents/web/a.md": MISTYPED },
};

test.beforeEach(({ page }) => open(page));

for (const [shape, files] of Object.entries(SHAPES)) {
  test(`the patch for a ${shape} does what check --fix does`, async ({ page }) => {
    test.setTimeout(300_000);
    await expectSameAsCommandLine(page, layOut(files)[0]);
  });
}

test("the patch for a real collection does what check --fix does", async ({ page }) => {
  test.setTimeout(300_000);
  const collection = realFiles("davila7");
  test.skip(Object.keys(collection).length === 0, `${REAL} is not here`);
  await expectSameAsCommandLine(page, layOut(collection)[0]);
});

// Each folder in this one is a repository to try, and must have something for a safe fix. They are copied first.
const REPOSITORIES = process.env.WHICHAGENT_REPOSITORIES ?? "";
for (const name of existsSync(REPOSITORIES) ? readdirSync(REPOSITORIES) : []) {
  test(`the patch for the repository ${name} does what check --fix does`, async ({ page }) => {
    test.setTimeout(600_000);
    await expectSameAsCommandLine(page, join(REPOSITORIES, name));
  });
}

test("the zip holds only what changed, at its own path, after a preview", async ({ page }) => {
  await drop(page, { ...SHAPES.repository, "shop/.claude/agents/same.md": agentFile("same") });
  await expect(toast(page)).toBeVisible();
  await expect(page.getByRole("button", { name: "Download changes" })).toHaveCount(0);

  await fixAllSafe(page);
  await page.reload();
  await press(page, "Download changes");
  await expect(changes(page).getByRole("heading", { level: 3 })).toHaveText("2 changed files in your shop folder");
  await expect(changes(page).locator("ins")).toHaveText([/tools: Read/, /maxTurns: 3/]);
  await expectAccessible(page);
  const listing = execFileSync("python3", ["-m", "zipfile", "-l", await download(page, "Download zip")]).toString();
  expect(listing.match(/^\.claude.*\.\w+(?= )/gm)).toEqual([".claude/agents/a.md", ".claude/agents/with space.md"]);

  await changes(page).getByLabel("Include .claude/agents/with space.md").uncheck();
  await expect(changes(page)).toContainText("Save it as .claude/agents/a.md in your shop folder.");
  const mended = MISTYPED.replace("allowed-tools", "tools").replaceAll("\n", "\r\n");
  expect(readFileSync(await download(page, "Download a.md"), "utf8")).toBe(mended);
});

test("a new agent on the example downloads as itself, under its name", async ({ page }) => {
  await chooseFromMenu(page, "Add", /New agent in User/);
  await expect(editor(page)).toContainText("new-agent");
  await setText(page, agentFile("scribe"));
  await press(page, "Download changes");
  await expect(changes(page)).toContainText("Save it as .claude/agents/scribe.md in your home folder.");
  await expect(changes(page).getByRole("listitem")).toHaveCount(1);
  expect(readFileSync(await download(page, "Download scribe.md"), "utf8")).toBe(agentFile("scribe"));
});

test("of a link, only the agents are offered", async ({ page }) => {
  await open(page, linkTo({ files: { ...oneAgent("Mine.").files, "project/CLAUDE.md": "(text left out) 1\n" } }));
  await expect(editor(page)).toContainText("Mine.");
  await press(page, "Download changes");
  await expect(changes(page).getByRole("heading", { level: 3 })).toContainText("1 changed file in");
  await expect(changes(page)).toContainText(/Not offered.*CLAUDE\.md.*shortened copy/);
});
