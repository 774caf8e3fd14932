import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { layOut } from "./disk";
import { editor, expect, expectAccessible, open, test } from "./helpers";

const PHONE = { width: 360, height: 740 };

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(ending));
const searchBox = (page: Page) => page.getByRole("combobox", { name: "Search the manual" });
const sideBar = (page: Page) => page.getByRole("navigation", { name: "Pages" });

/** What each page of a built manual links to, and the ids that it has. */
function readPages(page: Page, site: string) {
  const files = filesIn(join(site, "manual"), ".html").map((name) => ({
    path: `manual/${name}`,
    html: readFileSync(join(site, "manual", name), "utf8"),
  }));
  return page.evaluate(
    (files) =>
      files.map(({ path, html }) => {
        const parsed = new DOMParser().parseFromString(html, "text/html");
        const all = (selector: string) => [...parsed.querySelectorAll(selector)];
        return {
          path,
          ids: all("[id]").map(({ id }) => id),
          links: all("[href], [src]").map((it) => it.getAttribute("href") ?? it.getAttribute("src") ?? ""),
          isListed: all(".pages [aria-current]").length > 0 || path === "manual/index.html",
        };
      }),
    files,
  );
}

async function unlistedPages(page: Page, site: string): Promise<string[]> {
  return (await readPages(page, site)).filter(({ isListed }) => !isListed).map(({ path }) => path);
}

/** Links to other sites are not followed. One that leaves the site's own path is dead. */
async function deadLinks(page: Page, site: string): Promise<string[]> {
  const root = new URL("https://site.example/sub-path/");
  const pages = await readPages(page, site);
  const leadsSomewhere = (link: string, from: string) => {
    const { origin, pathname, hash } = new URL(link, root + from);
    if (origin !== root.origin) return true;
    const path = decodeURIComponent(pathname.slice(root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
    const file = join(site, path);
    if (!pathname.startsWith(root.pathname) || !existsSync(file) || !statSync(file).isFile()) return false;
    const ids = pages.find((it) => it.path === path)?.ids;
    return !hash || !ids || ids.includes(decodeURIComponent(hash.slice(1)));
  };
  const sections: { address: string }[] = JSON.parse(readFileSync(join(site, "manual/sections.json"), "utf8"));
  return [...pages, { path: "manual/sections.json", links: sections.map(({ address }) => address) }].flatMap(
    ({ path, links }) => links.filter((link) => !leadsSomewhere(link, path)).map((link) => `${path}: ${link}`),
  );
}

test("every page is in a group of docs/README.md", async ({ page }) => {
  const built = filesIn("dist/manual", ".html");
  const written = filesIn("docs", ".md").map((name) => name.replace("README.md", "index.md").replace(/md$/, "html"));
  expect(built).toEqual(
    expect.arrayContaining([...written, "contributing.html", "architecture.html", "changelog.html"]),
  );
  expect(await unlistedPages(page, "dist")).toEqual([]);
});

test("no link or anchor is dead", async ({ page }) => {
  expect(await deadLinks(page, "dist")).toEqual([]);
});

test.describe("a manual of a few pages", () => {
  const FILES = {
    "docs/README.md": "# Manual\n\n## Start\n\n- [One](one.md)\n- [Notes](../NOTES.md)\n",
    "docs/one.md": [
      "\uFEFF# One `<b>`",
      "## Twice",
      "## Twice",
      "[second](#twice-1) [code](../src/a.rs#L2) [folder](../src) [data](a%20b.json) [gone](gone.md) [lost](../NOTES.md#lost)",
      "[workspace](http://localhost:8080/#lessons)",
    ].join("\r\n\r\n"),
    "docs/a b.json": "{}",
    "docs/de/start.md": "# Anfang\n\n## Überblick\n\n[eins](../one.md#twice) [hier](#überblick)\n",
    "NOTES.md": "# Notes\n\n[one](docs/one.md)\n",
    "src/a.rs": "",
    "dist/index.html": "",
    "dist/try-it.js": "",
  };

  function build(manifest: string) {
    const files = Object.entries({ ...FILES, "Cargo.toml": `[workspace.package]\n${manifest}\n` });
    const [cwd = ""] = layOut(Object.fromEntries(files.map(([path, text]) => [`source/${path}`, text])));
    execFileSync("node", [resolve("scripts/manual.js")], { cwd });
    return { site: join(cwd, "dist"), read: (name: string) => readFileSync(join(cwd, "dist/manual", name), "utf8") };
  }

  test("is built in spite of an unlisted page and dead links, which the checks find", async ({ page }) => {
    const { site, read } = build("");
    expect(await unlistedPages(page, site)).toEqual(["manual/de/start.html"]);
    expect(await deadLinks(page, site)).toEqual(["manual/one.html: gone.md", "manual/one.html: notes.html#lost"]);
    expect(read("de/start.html")).toContain('<article lang="de">');
    expect(read("one.html")).toContain("<title>One &lt;b&gt; · whichagent</title>");
    expect(read("one.html")).toContain('<a href="../#lessons">workspace</a>');
    expect(read("one.html")).toContain("</a> code folder <a");
  });

  test("links to the source, once that has an address", () => {
    const html = build('repository = "https://example.com/team/whichagent"').read("one.html");
    expect(html).toContain('<a href="https://example.com/team/whichagent/blob/HEAD/src/a.rs#L2">code</a>');
    expect(html).toContain('<a href="https://example.com/team/whichagent/tree/HEAD/src">folder</a>');
  });
});

test("the side bar leads from the contents to a page, and the header to the playground", async ({ page }) => {
  await page.goto("manual/");
  await expectAccessible(page);
  await sideBar(page).getByRole("link", { name: "Contributing" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Contributing");
  await expect(sideBar(page).locator("[aria-current]")).toHaveText("Contributing");
  await expectAccessible(page);
  await page.getByRole("banner").getByRole("link", { name: "Playground" }).click();
  await expect(page.locator("#app > *").first()).toBeAttached();
});

test("the search is fetched at the first key, puts a heading first, and works by keyboard", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const ofSearch = () => fetched.filter((address) => /\/(search-\w+\.js|sections\.json)$/.test(address));
  await page.goto("manual/");
  await page.keyboard.press("/");
  await expect(searchBox(page)).toBeFocused();
  expect(ofSearch()).toEqual([]);

  await page.keyboard.type("unknown-model");
  const options = page.getByRole("option");
  await expect(options.first()).toHaveAttribute("href", /rules\.html#unknown-model$/);
  expect(ofSearch()).toHaveLength(2);
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await expect(options.nth(1)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Escape");
  await expect(options).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(options.first()).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/manual\/rules\.html#unknown-model$/);
  await expect(page.locator("#unknown-model")).toBeInViewport();
});

test("the search forgives a typo, says when it finds nothing, and closes on a click", async ({ page }) => {
  await page.goto("manual/contributing.html");
  await searchBox(page).fill("<b>zzqqzz</b>");
  await expect(page.getByRole("status")).toContainText("No section has “<b>zzqqzz</b>”");
  await searchBox(page).fill("micromanba rustup");
  await page.getByRole("option", { name: /Run and test it/ }).click();
  await expect(page).toHaveURL(/contributing\.html#run-and-test-it$/);
  await expect(page.getByRole("option")).toHaveCount(0);
});

test("the search says when it cannot be loaded", async ({ page }) => {
  await page.route("**/sections.json", (route) => route.abort());
  await page.goto("manual/");
  await searchBox(page).fill("model");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
});

test("an example becomes a playground", async ({ page }) => {
  const hasExample = (name: string) => readFileSync(`dist/manual/${name}`, "utf8").includes("<!-- whichagent: ");
  await page.goto(`manual/${filesIn("dist/manual", ".html").find(hasExample)}`);
  await page.getByRole("button", { name: "Try it" }).first().click();
  await expect(editor(page.frameLocator("iframe") as unknown as Page)).toContainText("name:", { timeout: 30_000 });
});

test("on a phone, the pages are in a menu, and none is wider than the screen", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const name of filesIn("dist/manual", ".html")) {
    await page.goto(`manual/${name}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
  }
  await expect(sideBar(page)).toBeHidden();
  await page.getByRole("button", { name: "Pages" }).click();
  await sideBar(page).getByRole("link", { name: "Contributing" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Contributing");
  await expectAccessible(page);
});

test("the playground fetches nothing of the manual, and the offline file holds none of it", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  expect(fetched.filter((address) => address.includes("/manual/"))).toEqual([]);
  expect(readFileSync("dist/whichagent.html", "utf8").includes('data-file="manual/')).toBe(false);
});
