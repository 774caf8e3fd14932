// Moves what is not needed to type and see results into a second wasm file, which src/web/later-part.ts loads.
// A function on the wrong side still works: it costs bytes, or a wait. Trunk runs this.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { binaryen, fingerprint, functionNames, LATER_FUNCTIONS, WHOLE_WASM } from "./wasm-functions.js";

const SHRINK =
  "--flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=60 --low-memory-unused --strip-producers";

/** @param {string} site */
function split(site) {
  const name = readdirSync(site).find((name) => name.endsWith("_bg.wasm")) ?? "";
  const [first, later, list] = [join(site, name), name.replace("_bg", "_later"), join(site, "list")];
  copyFileSync(first, WHOLE_WASM);

  const canWait = new Set(readFileSync(LATER_FUNCTIONS, "utf8").split(/\s+/));
  writeFileSync(
    list,
    functionNames()
      .filter((name) => canWait.has(fingerprint(name)))
      .join("\n"),
  );
  binaryen("wasm-split", WHOLE_WASM, `--split-funcs=@${list}`, "-o1", first, "-o2", join(site, later));
  binaryen("wasm-opt", first, ...SHRINK.split(" "), "-o", first);
  rmSync(list);

  // wasm-bindgen's module has no way to take more imports, so this wraps the function that makes them.
  const imports = `{ ...ownImports(), placeholder: whichagent.laterPart("${later}", () => wasm) }`;
  const wrapper = `;const ownImports = __wbg_get_imports; __wbg_get_imports = () => (${imports});`;
  const glue = first.replace(/_bg\.wasm$/, ".js");
  writeFileSync(glue, transformSync(readFileSync(glue, "utf8") + wrapper, { minify: true, format: "esm" }).code);
}

if (process.env.SPLIT_WASM) split(process.env.TRUNK_STAGING_DIR ?? "dist");
