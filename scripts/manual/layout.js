// The HTML around a page's text. All of it works without a script, but the search and the live examples.
import { linkFrom } from "./links.js";
import { escapeHtml, render } from "./markdown.js";
import { HOME } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */
/** @typedef {import("./pages.js").Group} Group */
/** @typedef {import("./pages.js").Entry} Entry */

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";
/** Search engines show about this many characters of a description. */
const DESCRIPTION_LENGTH = 160;

/** @param {string} path */
const icon = (path) => `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;

/** @param {Page} page */
function head(page) {
  const title = page.address === HOME ? page.title : `${page.title} · whichagent`;
  const lead = page.sections[0]?.text ?? "";
  const description =
    lead.length > DESCRIPTION_LENGTH ? lead.slice(0, DESCRIPTION_LENGTH).replace(/\s+\S*$|$/, "…") : lead;
  return `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="${escapeHtml(description)}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${linkFrom(page, "icon.svg")}" type="image/svg+xml">
<link rel="stylesheet" href="${linkFrom(page, "styles.css")}">
<script type="module" src="${linkFrom(page, "script.js")}"></script>
<script defer src="${linkFrom(page, "../try-it.js")}"></script>`;
}

/** @param {Page} page */
function header(page) {
  return `<header class="header">
<a class="skip" href="#_text">Skip to the text</a>
<button class="menu" type="button" popovertarget="_pages" aria-label="Pages">${icon("M4 7h16M4 12h16M4 17h16")}</button>
<a class="brand" href="${linkFrom(page, HOME)}"><img src="${linkFrom(page, "icon.svg")}" alt="" width="24" height="24"><span>whichagent <span class="muted">Manual</span></span></a>
<div class="search" role="search">
${icon("M17 11a6 6 0 1 1-12 0 6 6 0 0 1 12 0zm-1.5 4.5L20 20")}
<input type="search" role="combobox" aria-label="Search the manual" placeholder="Search" aria-controls="_results" aria-expanded="false" aria-autocomplete="list" aria-keyshortcuts="/" autocomplete="off" autocapitalize="off" spellcheck="false">
<kbd aria-hidden="true">/</kbd>
<div class="search-panel"><p role="status"></p><div id="_results" role="listbox" aria-label="Sections" tabindex="-1" hidden></div></div>
</div>
<a class="playground" href="${linkFrom(page, "../")}">Playground</a>
</header>`;
}

/**
 * @param {Page} page
 * @param {Group[]} groups
 */
function sideBar(page, groups) {
  /** @param {Entry} entry */
  const item = ({ label, page: to }) =>
    `<li><a href="${linkFrom(page, to.address)}" lang="${to.language}"${to === page ? ' aria-current="page"' : ""}>${escapeHtml(label)}</a></li>`;
  const lists = groups.map(
    ({ title, entries }) => `<h2 class="eyebrow">${escapeHtml(title)}</h2>\n<ul>${entries.map(item).join("")}</ul>`,
  );
  return `<nav id="_pages" class="pages" aria-label="Pages" popover>\n${lists.join("\n")}\n</nav>`;
}

/**
 * The page's headings, beside the text where there is room, and folded above it where there is not.
 * @param {Page} page
 */
function outline(page) {
  const parts = page.parts.filter(({ level }) => level === 2);
  if (parts.length < 2 || page.address === HOME) return { beside: "", above: "" };
  const items = parts.map(({ id, heading }) => `<li><a href="#${id}">${escapeHtml(heading)}</a></li>`);
  const list = `<ul lang="${page.language}">${items.join("")}</ul>`;
  return {
    beside: `<nav class="outline" aria-label="On this page"><h2 class="eyebrow">On this page</h2>${list}</nav>`,
    above: `<details class="outline" lang="en"><summary>On this page</summary>${list}</details>`,
  };
}

/**
 * @param {Page} page
 * @param {Group[]} groups
 */
function neighbours(page, groups) {
  const entries = groups.flatMap((group) => group.entries);
  const place = entries.findIndex((entry) => entry.page === page);
  if (place < 0) return "";
  /** @type {(entry: Entry | undefined, rel: string, word: string) => string} */
  const link = (entry, rel, word) =>
    entry
      ? `<a rel="${rel}" href="${linkFrom(page, entry.page.address)}"><span class="eyebrow">${word}</span> <span lang="${entry.page.language}">${escapeHtml(entry.label)}</span></a>`
      : "";
  const links = link(entries[place - 1], "prev", "Previous") + link(entries[place + 1], "next", "Next");
  return `<nav class="neighbours" aria-label="Previous and next page">${links}</nav>`;
}

/**
 * The layout's own ids start with `_`, to keep clear of those of headings.
 * @param {Page} page
 * @param {Group[]} groups
 */
export function layOut(page, groups) {
  const { beside, above } = outline(page);
  const text = render(page.tokens).replace("</h1>", (end) => end + above);
  return `<!doctype html>
<html lang="en">
<head>
${head(page)}
</head>
<body>
${header(page)}
<div class="columns">
${sideBar(page, groups)}
<main id="_text">
<article lang="${page.language}"${page.address === HOME ? ' class="is-contents"' : ""}>
${text}</article>
${neighbours(page, groups)}
</main>
${beside}
</div>
</body>
</html>
`;
}
