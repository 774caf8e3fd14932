// The docs link to files of the repository. This makes those links lead to their places on the site.
import { existsSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { parse } from "smol-toml";
import { linksIn } from "./markdown.js";
import { DOCS, targetOf } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

/** The docs' links to a workspace are written for the copy that scripts/serve runs. */
const LOCAL_PLAYGROUND = /^http:\/\/localhost:8080\/(?=[#?])/;

/**
 * A relative link, so that the site works under any path.
 * @param {Page} page
 * @param {string} address from manual/
 */
export const linkFrom = (page, address) =>
  "../".repeat(page.address.split("/").length - 1) + address.split("/").map(encodeURIComponent).join("/");

/** The address of the source. It is empty while there is none. */
function readRepository() {
  /** @type {{ workspace?: { package?: { repository?: string } } }} */
  const manifest = parse(readFileSync("Cargo.toml", "utf8"));
  return (manifest.workspace?.package?.repository ?? "").replace(/(\.git)?\/?$/, "");
}

/**
 * A link to a file that does not exist stays as it is, for the tests to find.
 * @param {string} href
 * @param {Page} page
 * @param {Page[]} pages
 * @param {string} repository
 * @returns {string | undefined} nothing, if only the source has the file and the source has no address
 */
function resolve(href, page, pages, repository) {
  const target = targetOf(href, page.source);
  if (!target) return href.replace(LOCAL_PLAYGROUND, linkFrom(page, "../"));
  const { path, fragment } = target;
  if (!existsSync(path)) return href;
  const linked = pages.find(({ source }) => source === path || source === posix.join(path, "README.md"));
  if (linked) return linkFrom(page, linked.address) + fragment;
  const isFile = statSync(path).isFile();
  if (isFile && path.startsWith(`${DOCS}/`)) return linkFrom(page, posix.relative(DOCS, path)) + fragment;
  return repository ? `${repository}/${isFile ? "blob" : "tree"}/HEAD/${encodeURI(path)}${fragment}` : undefined;
}

/**
 * Changes every link and image in place. A link that has nowhere to lead becomes its text.
 * @param {Page[]} pages
 */
export function resolveLinks(pages) {
  const repository = readRepository();
  for (const page of pages) {
    for (const { href, open, close } of linksIn(page.tokens)) {
      const resolved = resolve(href, page, pages, repository);
      if (resolved === undefined) open.hidden = close.hidden = true;
      else open.attrSet("href", resolved);
    }
    for (const image of page.tokens.flatMap((block) => block.children ?? []).filter(({ type }) => type === "image")) {
      const src = String(image.attrGet("src"));
      image.attrSet("src", resolve(src, page, pages, "") ?? src);
    }
  }
}
