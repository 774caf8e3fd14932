// A Markdown link to a workspace states its claim before the next link, as <!-- shows: a phrase | another -->.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { codeBlock, DOCS } from "./docs";
import { editor, expect, open, test, valueRow } from "./helpers";

const links = DOCS.flatMap((path) => {
  const text = readFileSync(path, "utf8");
  const found = [...text.matchAll(/#w1=[\w-]+(&[^\s)"'`>]*)?/g)];
  return found.map(({ 0: fragment, index }, position) => {
    const lines = text.slice(0, index).split("\n");
    const claim = /<!-- shows:(.*?)-->/s.exec(text.slice(index, found[position + 1]?.index))?.[1];
    const isSample = lines.filter((line) => line.startsWith("```")).length % 2 === 1;
    const place = `${path}:${lines.length}:${lines.at(-1).length}`;
    return { place, fragment: fragment.replaceAll("&amp;", "&"), phrases: claim?.split("|") ?? [], isSample };
  });
});

test("the docs have links to test", () => expect(links.some(({ isSample }) => !isSample)).toBe(true));

for (const { place, fragment, phrases, isSample } of links) {
  test(`the link at ${place} shows what the text says`, async ({ page }) => {
    expect(isSample || phrases.length > 0, "a <!-- shows: … --> comment follows the link").toBe(true);
    await open(page, fragment);
    await expect(page.locator(".playground").first()).toBeVisible();
    await expect(page.locator(".strip")).toHaveCount(0);
    for (const phrase of phrases) {
      await expect(page.locator("#app")).toContainText(phrase.trim(), { useInnerText: true });
    }
    if (isSample) return;
    const { file, panel } = Object.fromEntries(new URLSearchParams(fragment));
    if (file && file !== "args") await expect(editor(page).first()).toHaveAccessibleName(`Text of ${file}`);
    if (panel) await expect(page.getByRole("tabpanel", { name: panel })).toBeVisible();
  });
}

for (const [language, program, ...flags] of [
  ["js", "node", "--input-type=module"],
  ["python", "python3"],
]) {
  test(`the ${language} script in the docs makes a link that opens`, async ({ page }) => {
    const url = execFileSync(program, flags, { input: codeBlock("docs/sharing.md", language, "#w1=") });
    await open(page, new URL(url.toString()).hash);
    await expect(valueRow(page, "model")).toContainText("haiku");
  });
}
