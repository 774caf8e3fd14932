// Adds whichagent.html to a build: the whole site as one file that works from disk. Trunk runs this.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { buildSync } from "esbuild";

const site = resolve(process.env.TRUNK_STAGING_DIR ?? "dist");
const OUTPUT = "whichagent.html";

/** @type {Record<string, string>} */
const TYPES = { ".wasm": "application/wasm", ".svg": "image/svg+xml" };

let page = readFileSync(join(site, "index.html"), "utf8");

/**
 * Puts what `replacement` makes of the pattern's one group in the place of its match.
 * @param {RegExp} pattern
 * @param {(group: string) => string} replacement
 * @returns {string} the group
 */
function replace(pattern, replacement) {
  const [match, group = ""] = pattern.exec(page) ?? [];
  if (!match) throw new Error(`index.html has no ${pattern}`);
  page = page.replace(match, () => replacement(group));
  return group;
}

/** @param {string} path */
function dataUrl(path) {
  return `data:${TYPES[extname(path)] ?? "application/octet-stream"};base64,${readFileSync(join(site, path), "base64")}`;
}

/**
 * One module that holds these two, and every chunk that they import.
 * @param {string} glue
 * @param {string} boot
 */
function bundle(glue, boot) {
  const contents = `globalThis.inlinedGlue = await import("${glue}"); await import("${boot}");`;
  const options = { bundle: true, minify: true, write: false };
  const [output] = buildSync({ stdin: { contents, resolveDir: site }, format: "esm", ...options }).outputFiles ?? [];
  // In an inline script, the start of a comment can make HTML pass over the end tag.
  return (output?.text ?? "").replaceAll("<!--", "<!\\x2d-");
}

const glue = replace(/<link id="wasm-glue"[^>]*href="([^"]+)">/, () => "");
const boot = replace(/<script[^>]*src="([^"]+)"[^>]*><\/script>/, () => "");
const inlined = [
  replace(/<link id="wasm-binary"[^>]*href="([^"]+)">/, (path) => `<link id="wasm-binary" href="${dataUrl(path)}">`),
  replace(/<link rel="icon" href="([^"]+)"[^>]*>/, (path) => `<link rel="icon" href="${dataUrl(path)}">`),
  replace(/<link rel="stylesheet" href="([^"]+)"[^>]*>/, (path) => `<style>${readFileSync(join(site, path))}</style>`),
  "index.html",
  OUTPUT,
].map((path) => join(site, path));

// The rest, such as lessons, is what src/web/site.ts looks for.
const rest = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(site, path)).isFile() && !path.endsWith(".js") && !inlined.includes(join(site, path)))
  .sort()
  .map((path) => `<link data-file="${path}" href="${dataUrl(path)}">`);

const script = bundle(glue, boot);
const hash = createHash("sha256").update(script).digest("base64");
const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; connect-src 'self' data:`;

replace(/content="default-src[^"]*"/, () => `content="${policy}"`);
replace(/<html /, () => "<html data-offline ");
replace(/<\/head>/, () => `${rest.join("\n")}\n<script type="module">${script}</script>\n</head>`);
writeFileSync(join(site, OUTPUT), page);
