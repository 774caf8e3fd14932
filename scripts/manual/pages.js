// Finds the manual's pages: all Markdown in docs/, and any other that the contents link to.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { lineOf, linksIn, parse } from "./markdown.js";

/**
 * @typedef {object} Page
 * @property {string} source its path in the repository
 * @property {string} address its path in manual/
 * @property {string} language
 * @property {string} title
 * @property {import("./markdown.js").Token[]} tokens
 * @property {import("./markdown.js").Part[]} parts
 * @property {import("../../src/web/manual/search").Section[]} sections
 */

/** @typedef {{ label: string, page: Page }} Entry */
/** @typedef {{ title: string, entries: Entry[] }} Group */

export const DOCS = "docs";
export const HOME = "index.html";
const CONTENTS = `${DOCS}/README.md`;

/** A page that is not in English says so in its path: `start.de.md` or `zh-CN/start.md`. */
const LANGUAGE = /[./]([a-z]{2}(?:-[A-Z][A-Za-z]+)?)(?:\.md$|\/)/;

/**
 * The file of the repository that a link leads to. A link to another site, or within its page, has none.
 * @param {string} href
 * @param {string} source the file that holds the link
 */
export function targetOf(href, source) {
  const [, path, fragment = ""] = /^([^:#?]+)(#.*)?$/.exec(href) ?? [];
  return path ? { path: posix.join(posix.dirname(source), decodeURIComponent(path)), fragment } : undefined;
}

/** @param {string} source */
function addressOf(source) {
  const isInDocs = source.startsWith(`${DOCS}/`);
  const path = isInDocs ? posix.relative(DOCS, source).replace(/README\.md$/, HOME) : source.toLowerCase();
  return path.replace(/\.md$/, ".html");
}

/**
 * @param {string} source
 * @returns {Page}
 */
function readPage(source) {
  const { tokens, parts } = parse(readFileSync(source, "utf8"));
  const address = addressOf(source);
  const title = parts[0]?.heading ?? posix.basename(source, ".md");
  const sections = parts.map(({ id, heading, blocks }, index) => ({
    address: index === 0 ? address : `${address}#${id}`,
    page: index === 0 ? "" : title,
    heading,
    text: lineOf(blocks),
  }));
  return { source, address, language: LANGUAGE.exec(source)?.[1] ?? "en", title, tokens, parts, sections };
}

/**
 * Each heading of the contents is a group of the side bar, and holds the pages that are first linked to under it.
 * @returns {{ pages: Page[], groups: Group[] }}
 */
export function readManual() {
  const contents = readPage(CONTENTS);
  const listed = new Map([[CONTENTS, contents]]);
  /** @type {Group[]} */
  const groups = [];
  for (const { heading, blocks } of contents.parts.slice(1)) {
    /** @type {Entry[]} */
    const entries = [];
    for (const { href, label } of linksIn(blocks)) {
      const { path = "", fragment } = targetOf(href, CONTENTS) ?? {};
      if (!path.endsWith(".md") || fragment || listed.has(path) || !existsSync(path)) continue;
      const page = readPage(path);
      listed.set(path, page);
      entries.push({ label, page });
    }
    if (entries.length > 0) groups.push({ title: heading, entries });
  }
  const unlisted = readdirSync(DOCS, { recursive: true, encoding: "utf8" })
    .map((name) => `${DOCS}/${name}`)
    .filter((path) => path.endsWith(".md") && !listed.has(path))
    .sort();
  const pages = [...listed.values(), ...unlisted.map(readPage)];
  refuseSharedAddresses(pages);
  return { pages, groups };
}

/** @param {Page[]} pages */
function refuseSharedAddresses(pages) {
  for (const page of pages) {
    const other = pages.find((it) => it !== page && it.address === page.address);
    if (other) throw new Error(`${page.source} and ${other.source} would both be manual/${page.address}. Rename one.`);
  }
}
