// The last step of a build, which Trunk runs: minifies the two scripts, puts the loading watch in the page,
// and adds try-it.js, whose name has no hash because other sites load it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { minify_sync } from "terser";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";

/**
 * @param {string} name a file of the site
 * @param {(text: string) => string} change
 */
function rewrite(name, change) {
  writeFileSync(join(site, name), change(readFileSync(join(site, name), "utf8")));
}

/**
 * The watch is inline, so that it runs when no file can be fetched. The Content-Security-Policy allows it by its hash.
 * @param {string} page
 */
function addLoadingWatch(page) {
  const built = buildSync({ entryPoints: ["src/web/loading-watch.ts"], bundle: true, minify: true, write: false });
  const script = built.outputFiles[0]?.text ?? "";
  const hash = createHash("sha256").update(script).digest("base64");
  return page
    .replace("script-src 'self'", `$& 'sha256-${hash}'`)
    .replace("</title>", (end) => `${end}\n<script>${script}</script>`);
}

/** What try-it.js says, in each language. */
function tryItWords() {
  const english = JSON.parse(readFileSync("locales/en/start.json", "utf8"));
  /** @param {Record<string, string>} translated */
  const own = (translated) => {
    const { tryIt, showText, frameTitle, badSession } = { ...english, ...translated };
    return { tryIt, showText, frameTitle, badSession };
  };
  const files = readdirSync(join(site, "words")).filter((name) => name.endsWith("-start.json"));
  const others = files.map((name) => [
    name.split("-")[0],
    own(JSON.parse(readFileSync(join(site, "words", name), "utf8"))),
  ]);
  return JSON.stringify({ en: own({}), ...Object.fromEntries(others) });
}

for (const script of readdirSync(site).filter((name) => /^(boot|whichagent-web)-\w+\.js$/.test(name))) {
  rewrite(script, (code) => minify_sync(code, { module: true, compress: { passes: 2 } }).code ?? code);
}
rewrite("index.html", addLoadingWatch);
buildSync({
  entryPoints: ["src/web/try-it/main.ts"],
  bundle: true,
  minify: true,
  define: { WORDS: tryItWords() },
  outfile: join(site, "try-it.js"),
});
