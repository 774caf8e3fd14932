import { agentFile, editor, expect, open, problems, setText, test, valueRow, verdict } from "./helpers";

const LATER = /_later\.wasm$/;

test.beforeEach(async ({ page }) => {
  await open(page);
  const glue = await page.request.get(
    await page.locator("#wasm-glue").evaluate((link) => (link as HTMLLinkElement).href),
  );
  test.skip(
    !(await glue.text()).includes("_later.wasm"),
    "this build is not split: it is a debug build, or lacked Binaryen",
  );
});

test("typing and its results need nothing that was left out of the first load", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  await setText(page, "");
  await editor(page).pressSequentially(agentFile("a", "model: sonet", "tools: Reed, Bash(ls)", "memory: user"));
  await expect(problems(page).filter({ hasText: "sonet" })).toBeVisible();
  await expect(valueRow(page, "tools")).toContainText("can write");
  await expect(verdict(page)).toContainText("wins");
  expect(requests.filter((address) => LATER.test(address))).toEqual([]);
});

test("the rest is fetched when the pointer reaches a control", async ({ page }) => {
  const request = page.waitForRequest(LATER);
  await page.getByRole("tab", { name: "Access" }).hover();
  expect((await request).resourceType()).toBe("fetch");
});

test("a click that comes before the rest waits for it", async ({ page }) => {
  await page.route(LATER, (route) => (route.request().resourceType() === "xhr" ? route.continue() : undefined));
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByRole("table")).toContainText("inherited");
});

test("if the rest cannot be fetched, the plain screen says so and offers the draft", async ({ page, pageErrors }) => {
  await page.route(LATER, (route) => route.fulfill({ status: 404 }));
  await setText(page, agentFile("kept"));
  await page.getByRole("tab", { name: "Access" }).click();
  await expect(page.getByText("the server answered 404")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Download/ })).toBeVisible();
  pageErrors.length = 0;
});
