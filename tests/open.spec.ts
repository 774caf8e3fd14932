import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { agentFile, editor, expect, fileRow, setText, test, valueRow } from "./helpers";

const REVIEWER = "project/.claude/agents/reviewer.md";

/** Writes these files to a disk of their own, and gives the address of what `whichagent open` makes of them. */
function opened(files: Record<string, string>): string {
  const root = test.info().outputPath("disk");
  for (const [path, text] of Object.entries({ "project/.git/HEAD": "", "managed/empty": "", ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const command = ["open", "--no-browser", "--page", resolve("dist/whichagent.html")];
  const env = { HOME: join(root, "home"), WHICHAGENT_MANAGED_DIR: join(root, "managed") };
  const options = { cwd: join(root, "project"), env, encoding: "utf8", stdio: "pipe" } as const;
  return pathToFileURL(execFileSync(resolve("target/debug/whichagent"), command, options).trim()).href;
}

/** Words that hardly compress. */
function noise(words: number): string {
  let seed = 1;
  const letter = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return String.fromCharCode(97 + (seed % 26));
  };
  return Array.from({ length: words }, () => Array.from({ length: 9 }, letter).join("")).join("\n");
}

test("`open` shows every scope with no network, and a reload keeps an edit", async ({ page, context }) => {
  const address = opened({
    [REVIEWER]: agentFile("reviewer", "model: haiku"),
    "home/.claude/agents/reviewer.md": agentFile("reviewer", "model: opus"),
    "home/.claude/CLAUDE.md": "Be brief. Log in at postgres://app:k8Jw2nQz@db/app",
  });
  await context.setOffline(true);
  const requests = new Set<string>();
  page.on("request", (request) => requests.add(request.url()));
  await page.goto(address);
  await fileRow(page, "home/.claude/CLAUDE.md").click();
  await expect(editor(page)).toContainText("Be brief. Log in at postgres://app:REDACTED@db/app");
  await fileRow(page, REVIEWER).click();
  await expect(valueRow(page, "model")).toContainText("claude-haiku");
  await expect(fileRow(page, "home/.claude/agents/reviewer.md")).toBeVisible();
  expect([...requests].filter((url) => !url.startsWith("data:"))).toEqual([address]);

  await setText(page, agentFile("reviewer", "model: sonnet"));
  await expect(valueRow(page, "model")).toContainText("claude-sonnet");
  await page.reload();
  await expect(editor(page)).toContainText("model: sonnet");

  await page.goto("about:blank");
  await page.goto(opened({ [REVIEWER]: agentFile("reviewer", "model: opus") }));
  await fileRow(page, REVIEWER).click();
  await expect(editor(page)).toContainText("model: opus");
});

test("`open` shows a set-up that is too large for a link", async ({ page }) => {
  const address = opened({
    [REVIEWER]: `${agentFile("reviewer", "model: haiku")}</script><!-- <script>`,
    "project/.claude/skills/large/SKILL.md": `---\ndescription: Large\n---\n${noise(160_000)}`,
  });
  expect(readFileSync(new URL(address), "utf8").includes('"export":null')).toBe(false);
  for (const arrive of [() => page.goto(address), () => page.reload()]) {
    await arrive();
    await fileRow(page, REVIEWER).click();
    await expect(editor(page)).toContainText("</script><!-- <script>");
    await expect(valueRow(page, "model")).toContainText("claude-haiku");
    await expect(fileRow(page, "project/.claude/skills/large/SKILL.md")).toBeVisible();
  }
});
