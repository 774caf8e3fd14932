import { firstLoad, total } from "./first-load";
import { editor, expect, open, setText, test, verdict } from "./helpers";
import { press, shownForm } from "./sharing";

test("one wasm file is fetched, and after the start the playground needs no network", async ({ page, context }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await expect(verdict(page)).toBeVisible();
  expect(requests.splice(0).filter((address) => address.endsWith(".wasm"))).toHaveLength(1);

  await context.setOffline(true);
  await setText(page, "---\nname: a\n\n---");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("mod");
  await expect(page.getByRole("option", { name: "model", exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Access" }).click();
  await press(page, "Share");
  await expect(shownForm(page)).toHaveValue(/#w1=/);
  await expect(page.locator(".cm-content")).toContainText("name: a");
  expect(requests.filter((address) => !address.endsWith(".svg"))).toEqual([]);
});

test("the first load stays within its budget", async ({ page }) => {
  test.slow();
  // docs/performance.md says how far this is from the target, and why.
  expect(total(await firstLoad(page))).toBeLessThanOrEqual(1_100);
});

const FILES = {
  "the script": /\/boot-[^/]*\.js$/,
  "the styles": /\.css$/,
  "the wasm's module": /\/whichagent-web-[^/]*\.js$/,
  "the wasm": /\.wasm$/,
};

for (const [what, address] of Object.entries(FILES)) {
  test(`when ${what} is missing, the page names the file`, async ({ page }) => {
    await page.route(address, (route) => route.fulfill({ status: 404 }));
    const request = page.waitForRequest(address);
    await page.goto("./");
    const name = (await request).url().split("/").at(-1);
    await expect(page.getByText(`could not load ${name}`)).toBeVisible();
    await expect(page.getByText("Loading the playground")).toHaveCount(0);
  });
}

test("when a chunk that the script starts with is missing, the page says so", async ({ page }) => {
  await page.route("**/chunks/*", (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.getByRole("status")).toContainText("The playground could not start.");
});

test("when the Markdown renderer is missing, the playground works and the lessons say so", async ({ page }) => {
  await page.route("**/chunks/markdown-*", (route) => route.fulfill({ status: 404 }));
  await open(page);
  await expect(editor(page)).toContainText("name: reviewer");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByText("A part of the page could not be fetched")).toBeVisible();
});

const NO_EXPLANATIONS = {
  "are missing": [{ status: 404 }, "404"],
  "are answered with another page": [{ contentType: "text/html", body: "<!doctype html>" }, "sent something else"],
} as const;

for (const [what, [answer, cause]] of Object.entries(NO_EXPLANATIONS)) {
  test(`when the explanations ${what}, a rule's page says so, and the next page tries again`, async ({ page }) => {
    await page.route("**/words/*", (route) => route.fulfill(answer));
    await open(page, "#rule=read-only-can-write");
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("alert")).toContainText(new RegExp(`words/.*could not be read.*${cause}`));
    await expect(dialog.locator(".problem")).toHaveCount(1);
    await page.unrouteAll();
    await press(page, "Often said, and what really happens");
    await expect(dialog).toContainText("Explore takes the session's model");
    await expect(dialog.getByRole("alert")).toHaveCount(0);
  });
}

test("a sandboxed embed whose host sends no CORS header names that header", async ({ page, baseURL }) => {
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    // Playwright would add the header if it were left out, so this names an origin that is not the frame's.
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": `${baseURL}` } });
  });
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./host.html");
  await page.setContent(`<iframe sandbox="allow-scripts" src="${baseURL}?embed"></iframe>`);
  await expect(page.frameLocator("iframe").getByRole("status")).toContainText("Access-Control-Allow-Origin: *");
});

test("a file that never arrives is said to be slow", async ({ page }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("status")).toContainText("Loading the playground");
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("status")).toContainText("taking long to load");
});
