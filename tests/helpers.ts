import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Playwright's `test`, which also fails on an uncaught error or a breach of the Content-Security-Policy. */
export const test = base.extend<{ pageErrors: string[] }>({
  pageErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the site, at a query or fragment if one is given, and waits for the app. */
export async function open(page: Page, suffix = "") {
  await page.goto(`./${suffix}`);
  await expect(page.locator("#app > *").first()).toBeAttached();
}

/** The fragment of a link, made as any script would make it. */
export function linkTo(workspace: object, parameters: Record<string, string> = {}): string {
  const rest = Object.entries(parameters).map(([key, value]) => `&${key}=${encodeURIComponent(value)}`);
  return `#w1=${deflateSync(JSON.stringify(workspace)).toString("base64url")}${rest.join("")}`;
}

/** The text of an agent file, with these lines after its name and description. */
export const agentFile = (name: string, ...lines: string[]) =>
  ["---", `name: ${name}`, "description: Does one job. Use when it is due.", ...lines, "---", "", "Do it.", ""].join(
    "\n",
  );

export const pane = (page: Page, name: "Files" | "Editor" | "Result") =>
  page.getByRole("region", { name, exact: true });
export const editor = (page: Page) => page.getByRole("textbox", { name: /^Text of / });
export const problems = (page: Page) => page.getByRole("group", { name: "Problems" }).getByRole("listitem");
export const verdict = (page: Page) => page.locator(".verdict-sentence");
/** A row of the effective configuration. */
export const valueRow = (page: Page, field: string) => page.locator(`.value-row[data-field="${field}"]`);
export const fileRow = (page: Page, path: string) => page.locator(`[role=treeitem][title="${path}"]`);
export const toast = (page: Page) => page.locator(".toast").last();

/** Replaces the editor's text, as typing it all at once would. */
export async function setText(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** What the page's wasm predicts for each workspace's JSON. */
export const predictInPage = (page: Page, lines: string[]) =>
  page.evaluate(async (lines) => {
    const { predict } = await import((document.getElementById("wasm-glue") as HTMLLinkElement).href);
    return lines.map((line) => predict(line));
  }, lines);

export async function chooseFromMenu(page: Page, menu: string, item: string | RegExp) {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Chooses a command for the open file. */
export const fileCommand = (page: Page, item: string) => chooseFromMenu(page, "File", item);

/** Opens the list of problems, which is folded while the verdict tells of the only one. */
export const unfoldProblems = (page: Page) => page.getByRole("button", { name: /^Problems/, expanded: false }).click();

/** The fix that the verdict offers, in the Result pane or under the editor. */
export const verdictFix = (page: Page) => page.locator(":is(.verdict-lead, .verdict-line) .button:visible");

/** Runs axe on the page as it is, in light and in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme}`).toEqual([]);
  }
}
