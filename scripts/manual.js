// Adds manual/ to a build: the Markdown of docs/ as pages, with a side bar and a search. Trunk runs this after
// offline.js, so that the offline file does not hold the manual.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { layOut } from "./manual/layout.js";
import { resolveLinks } from "./manual/links.js";
import { DOCS, readManual } from "./manual/pages.js";

const folder = join(process.env.TRUNK_STAGING_DIR ?? "dist", "manual");

/** @param {string} path from the root of the project */
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * @param {string} address
 * @param {string} text
 */
function write(address, text) {
  mkdirSync(dirname(join(folder, address)), { recursive: true });
  writeFileSync(join(folder, address), text);
}

const manual = readManual();
resolveLinks(manual.pages);

rmSync(folder, { recursive: true, force: true });
cpSync(DOCS, folder, { recursive: true, filter: (path) => !path.endsWith(".md") });
for (const page of manual.pages) write(page.address, layOut(page, manual.groups));
write("sections.json", JSON.stringify(manual.pages.flatMap((page) => page.sections)));
cpSync(source("styles/icon.svg"), join(folder, "icon.svg"));
buildSync({
  entryPoints: { script: source("src/web/manual/main.ts"), styles: source("styles/manual.css") },
  outdir: folder,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
});
