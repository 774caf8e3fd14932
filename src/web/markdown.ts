// Renders a teacher's Markdown, which is not trusted. Only courses need it, so it is loaded on demand.
import MarkdownIt from "markdown-it";

/** The rank of a text's highest heading: the site has the h1, and the page the h2. */
const TOP_HEADING = 3;
const LINK_PROTOCOLS = ["http:", "https:", "mailto:"];

const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

function resolve(address: string): URL | undefined {
  return URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
}

markdown.validateLink = (address) =>
  address.startsWith("#") || LINK_PROTOCOLS.includes(resolve(address)?.protocol ?? "");

rules.link_open = (tokens, index, options, _, renderer) => {
  const link = tokens[index];
  if (link && !String(link.attrGet("href")).startsWith("#")) {
    link.attrSet("target", "_blank");
    link.attrSet("rel", "noreferrer");
  }
  return renderer.renderToken(tokens, index, options);
};

// An image from another origin would tell its host who is reading.
rules.image = (tokens, index) => {
  const source = String(tokens[index]?.attrGet("src"));
  const [address, text] = [escapeHtml(source), escapeHtml(tokens[index]?.content ?? "")];
  return source.startsWith("#") || resolve(source)?.origin !== location.origin
    ? `<a href="${address}" target="_blank" rel="noreferrer">${text || address}</a>`
    : `<img src="${address}" alt="${text}">`;
};

/** Chinese has no space between its characters, nor after its punctuation, so a line break there is none. */
const TIGHT = /\p{sc=Han}\n\p{sc=Han}|[\u3000-\u303f\uff00-\uff65]\n|\n[\u3000-\u303f\uff00-\uff65]/u;

rules.softbreak = (tokens, index) =>
  TIGHT.test(`${tokens[index - 1]?.content.slice(-1)}\n${tokens[index + 1]?.content.slice(0, 1)}`) ? "" : "\n";

markdown.core.ruler.push("fit_page", ({ tokens }) => {
  const headings = tokens.filter(({ type }) => type.startsWith("heading_"));
  const highest = Math.min(...new Set(headings.map(({ tag }) => Number(tag[1]))));
  for (const heading of headings) heading.tag = `h${Math.min(6, Number(heading.tag[1]) - highest + TOP_HEADING)}`;
  for (const token of tokens) if (token.nesting === 1 && token.level === 0) token.attrSet("dir", "auto");
});

export function render(text: string, inline: boolean): string {
  return inline ? markdown.renderInline(text) : markdown.render(text);
}
