import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { layOut } from "./disk";
import { agentFile, test as base, editor, expect, linkTo, open, valueRow } from "./helpers";
import { oneAgent, press, share, shownForm } from "./sharing";

const block = (comment: string, text: string) => `<!-- whichagent: ${comment} -->\n\`\`\`markdown\n${text}\`\`\`\n`;

const CHAPTER = [
  "# Agents\n",
  block("reviewer.md", agentFile("reviewer", "model: haiku")),
  "A personal one loses.\n",
  block("and ~/.claude/agents/reviewer.md", agentFile("reviewer", "model: opus")),
  "<!-- Another comment. -->\n",
  "```sh\nclaude\n```\n",
  block("helper.md show=effective", agentFile("helper")),
  block("and session", '{"args": ["--model", "sonnet"]}\n'),
].join("\n");

/** `serve` puts a folder on a port of its own, as a plain static host would: with no CORS header. */
const test = base.extend<{ serve: (folder: string) => Promise<string> }>({
  serve: async ({ page: _ }, use) => {
    const servers: ReturnType<typeof createServer>[] = [];
    await use(async (folder) => {
      const server = createServer(sirv(folder, { dev: true }));
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

test("on a site that mdBook built, Try it turns an example into an embed that can be edited", async ({
  page,
  serve,
}) => {
  test.skip(spawnSync("mdbook", ["--version"]).error !== undefined, "mdbook is not installed");
  const [book = ""] = layOut({
    "book/book.toml": '[book]\ntitle = "Docs"\n',
    "book/src/SUMMARY.md": "- [Agents](agents.md)\n",
    "book/src/agents.md": CHAPTER,
    "book/theme/head.hbs": `<script defer src="${await serve("dist")}try-it.js"></script>`,
  });
  expect(spawnSync("mdbook", ["build", book]).status).toBe(0);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(await serve(join(book, "book")));
  await expect(page.getByRole("button", { name: "Try it" })).toHaveCount(2);
  expect(requests.filter((address) => address.endsWith(".wasm"))).toEqual([]);

  await page.getByRole("button", { name: "Try it" }).first().click();
  const frame = page.frameLocator("iframe").first() as unknown as Page;
  await expect(valueRow(frame, "model")).toContainText("haiku", { timeout: 30_000 });
  await expect(frame.getByRole("button", { name: /reviewer.md User/ })).toBeVisible();
  await expect(page.getByText("model: opus")).toBeHidden();
  await editor(frame).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(agentFile("reviewer", "model: sonnet") + "line\n".repeat(40));
  await expect(valueRow(frame, "model")).toContainText("sonnet");
  await expect(page.locator("iframe")).toHaveCSS("height", "800px");

  await expect(frame.locator("html")).toHaveCSS("color-scheme", "light");
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Coal" }).click();
  await expect(frame.locator("html")).toHaveCSS("color-scheme", "dark");
  await press(page, "Show the text");
  await expect(page.getByText("model: opus")).toBeVisible();

  await page.getByRole("button", { name: "Try it" }).last().click();
  const second = page.frameLocator("iframe").last() as unknown as Page;
  await expect(valueRow(second, "model")).toContainText("sonnet", { timeout: 30_000 });
  await expect(editor(second)).toBeHidden();
});

test("Share's iframe works when the playground is on a plain static host", async ({ page, serve, baseURL }) => {
  await open(page, linkTo(oneAgent("embedded")));
  await share(page);
  await page.getByRole("tab", { name: "Embed" }).click();
  const iframe = (await shownForm(page).inputValue()).replace(baseURL ?? "", await serve("dist"));
  const [docs = ""] = layOut({ "docs/index.html": iframe });
  await page.goto(await serve(docs));
  await expect(editor(page.frameLocator("iframe") as unknown as Page)).toContainText("embedded");
});

test("an example's path may start with ./", async ({ page, serve }) => {
  const example = `<body><!-- whichagent: ./.claude/agents/a.md --><pre><code>${agentFile("a", "model: haiku")}</code></pre>`;
  const [docs = ""] = layOut({
    "docs/index.html": `${example}<script src="${await serve("dist")}try-it.js"></script>`,
  });
  await page.goto(await serve(docs));
  await press(page, "Try it");
  await expect(valueRow(page.frameLocator("iframe") as unknown as Page, "model")).toContainText("haiku", {
    timeout: 30_000,
  });
});
