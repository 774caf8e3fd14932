import { readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { acceptImport, drop } from "./disk";
import { agentFile, editor, expect, linkTo, open, setText, test, valueRow } from "./helpers";
import { download, oneAgent, share, workspaceButton } from "./sharing";

test("the file that the site offers works from disk, with no network", async ({ page, context }) => {
  await open(page);
  await workspaceButton(page).click();
  const file = pathToFileURL(await download(page, "download the playground as one file")).href;
  await context.setOffline(true);
  const requests = new Set<string>();
  page.on("request", (request) => requests.add(request.url()));

  await page.goto(file);
  await setText(page, agentFile("reviewer", "model: opus"));
  await expect(valueRow(page, "model")).toContainText("claude-opus");
  await expect(page.getByRole("banner")).toHaveCSS("display", "flex");
  await page.reload();
  await expect(editor(page)).toContainText("model: opus");
  await workspaceButton(page).click();
  await expect(page.getByText("download the playground")).toHaveCount(0);

  await page.goto(file + linkTo(oneAgent("from a link")));
  await expect(editor(page)).toContainText("from a link");
  expect(await share(page)).toContain(`${file}#w1=`);
  await expect(page.getByText("Others cannot open this link")).toBeVisible();
  expect([...requests].filter((url) => !url.startsWith("data:"))).toEqual([file]);
});

test("a file that is dropped on the offline file opens", async ({ page }) => {
  await page.goto(pathToFileURL("dist/whichagent.html").href);
  await expect(editor(page)).toBeVisible();
  await drop(page, { "scribe.md": agentFile("scribe") });
  await acceptImport(page);
  await expect(editor(page)).toContainText("name: scribe");
});

test("the offline file explains a rule", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/whichagent.html")}#rule=unknown-model`);
  await expect(page.getByRole("dialog")).toContainText("Claude Code does not check the name.");
});

test("the offline file allows no script but its own", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("dist/whichagent.html").href);
  await expect(editor(page)).toBeVisible();
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await page.close();
});

test("the offline file opens a lesson, and holds every lesson file of the build", async ({ page }) => {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter(
    (path) => path.startsWith("lessons/") && statSync(`dist/${path}`).isFile(),
  );
  expect(paths.length).toBeGreaterThan(0);
  await page.goto(`${pathToFileURL("dist/whichagent.html")}#lessons`);
  await page.locator('a[href^="#lesson="]').first().click();
  await expect(editor(page)).toBeVisible();
  for (const path of paths) {
    const read = async (path: string) => new TextDecoder().decode(await globalThis.whichagent.readSiteFile(path));
    expect(await page.evaluate(read, path)).toBe(readFileSync(`dist/${path}`, "utf8"));
  }
});
