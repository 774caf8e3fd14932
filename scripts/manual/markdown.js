// The manual's Markdown, read as GitHub reads it, so that a link to a heading works in both places.
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

/** @typedef {ReturnType<typeof markdown.parse>[number]} Token */

/**
 * A heading, and the blocks up to the next one.
 * @typedef {{ level: number, id: string, heading: string, blocks: Token[] }} Part
 */

// HTML is kept, since comments mark the live examples.
const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;
export const { escapeHtml } = markdown.utils;

/** Blocks in these languages are prose, and wrap. The others scroll, which a keyboard can do only with the focus. */
const WRAPPED = ["text", "markdown"];
/** A flag or a name that fits a phone's line is not broken at its hyphens. */
const UNBROKEN_CODE = /^\S{1,30}$/;
/** A cell with more characters holds a sentence, and needs room on a phone. */
const LONG_CELL = 80;

rules.fence = (tokens, index) => {
  const { info = "", content = "" } = tokens[index] ?? {};
  const attribute = WRAPPED.includes(info.trim()) ? 'class="is-wrapped"' : 'tabindex="0"';
  return `<pre ${attribute}><code>${escapeHtml(content)}</code></pre>\n`;
};
rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
rules.table_close = () => "</table></div>\n";
rules.heading_close = (tokens, index) => {
  const [open, inline] = tokens.slice(index - 2, index);
  const label = escapeHtml(`Link to ${textOf(inline)}`);
  const link = `<a class="permalink" href="#${open?.attrGet("id")}" aria-label="${label}"></a>`;
  return open?.tag === "h1" ? "</h1>\n" : `${link}</${open?.tag}>\n`;
};
rules.code_inline = (tokens, index) => {
  const code = tokens[index]?.content ?? "";
  return `<code${UNBROKEN_CODE.test(code) ? ' class="is-word"' : ""}>${escapeHtml(code)}</code>`;
};

/**
 * Tells the styles each cell's column, its alignment and whether it is long. The alignment comes as a style attribute,
 * which the Content-Security-Policy forbids.
 * @param {Token[]} tokens
 */
function describeCells(tokens) {
  /** @type {string[]} */
  let columns = [];
  let column = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "table_open") columns = [];
    if (token.type === "tr_open") column = 0;
    if (token.type !== "th_open" && token.type !== "td_open") continue;
    const text = textOf(tokens[index + 1]);
    const side = String(token.attrGet("style") ?? "").replace("text-align:", "");
    token.attrs = side ? [["data-align", side]] : [];
    if (token.type === "th_open") columns.push(text);
    else token.attrSet("data-column", columns[column++] ?? "");
    // A header without words names nothing to a screen reader, so it becomes a plain cell.
    if (!text) token.tag = /** @type {Token} */ (tokens[index + 2]).tag = "td";
    if (text.length > LONG_CELL) token.attrSet("data-long", "");
  }
}

/**
 * Reads a page, and gives each of its headings an id.
 * @param {string} text
 * @returns {{ tokens: Token[], parts: Part[] }}
 */
export function parse(text) {
  const tokens = markdown.parse(text.replace(/^\uFEFF/, ""), {});
  describeCells(tokens);
  const slugger = new GithubSlugger();
  /** @type {Part[]} */
  const parts = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      const heading = textOf(tokens[index + 1]);
      const id = slugger.slug(heading);
      token.attrSet("id", id);
      parts.push({ level: Number(token.tag.slice(1)), id, heading, blocks: [] });
    } else if (tokens[index - 1]?.type !== "heading_open") {
      parts.at(-1)?.blocks.push(token);
    }
  }
  return { tokens, parts };
}

/** @param {Token[]} tokens */
export const render = (tokens) => markdown.renderer.render(tokens, markdown.options, {});

/**
 * What a reader sees of a token, without markup.
 * @param {Token | undefined} token
 * @returns {string}
 */
function textOf(token) {
  if (!token || token.type.startsWith("html_")) return "";
  if (token.type.endsWith("break")) return " ";
  return token.children?.map(textOf).join("") ?? token.content;
}

/**
 * The text of some blocks on one line, with a dot after each cell of a table.
 * @param {Token[]} blocks
 */
export function lineOf(blocks) {
  const pieces = blocks.map((block) => (/^t[hd]_close$/.test(block.type) ? "·" : textOf(block)));
  return pieces.join(" ").replace(/\s+/g, " ").trim();
}

/**
 * @param {Token[]} blocks
 * @returns {{ href: string, label: string, open: Token, close: Token }[]}
 */
export function linksIn(blocks) {
  const inline = blocks.flatMap((block) => block.children ?? []);
  return inline.flatMap((open, start) => {
    if (open.type !== "link_open") return [];
    const end = inline.findIndex(({ type }, index) => index > start && type === "link_close");
    const label = inline.slice(start, end).map(textOf).join("");
    return [{ href: String(open.attrGet("href")), label, open, close: /** @type {Token} */ (inline[end]) }];
  });
}
