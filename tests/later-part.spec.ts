import { agentFile, expect, open, setText, test } from "./helpers";

const LATER = /_later\.wasm$/;

test.beforeEach(async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  const glue = await page.request.get(await page.locator("#wasm-glue").evaluate((link: HTMLLinkElement) => link.href));
  test.skip(
    !(await glue.text()).includes("_later.wasm"),
    "this build is not split: it is for debugging, or lacked Binaryen",
  );
  test.skip(
    requests.some((address) => LATER.test(address)),
    "the start needed the later part: run scripts/profile",
  );
});

test("the later part is fetched at the first sign of use", async ({ page }) => {
  const request = page.waitForRequest(LATER);
  await page.mouse.move(500, 300);
  expect((await request).resourceType()).toBe("fetch");
});

test("a click that comes before it waits for it", async ({ page }) => {
  await page.route(LATER, (route) => (route.request().resourceType() === "xhr" ? route.continue() : undefined));
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByRole("table")).toContainText("inherited");
});

test("if it cannot be fetched, the plain screen says so", async ({ page, pageErrors }) => {
  await page.route(LATER, (route) => route.fulfill({ status: 404 }));
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByText("the server answered 404")).toBeVisible();
  // What the crash reports to the window is expected here.
  page.removeAllListeners("pageerror");
  pageErrors.length = 0;
});

test("the plain screen then offers the draft", async ({ page, pageErrors }) => {
  await setText(page, agentFile("kept"));
  await expect(page.getByRole("banner")).toContainText("Saved");
  await page.goto("about:blank");
  await page.route(LATER, (route) => route.fulfill({ status: 404 }));
  await page.goto("./#lessons");
  await expect(page.getByText("the server answered 404")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Download/ })).toBeVisible();
  page.removeAllListeners("pageerror");
  pageErrors.length = 0;
});
