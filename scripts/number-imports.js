// wasm-bindgen ends the name of each import in a hash, which no compression can shorten. This puts a number of the same
// length in its place, in the wasm and in its module. Trunk runs it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const wasm = join(site, readdirSync(site).find((name) => name.endsWith("_bg.wasm")) ?? "");
const hashed = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasm)))
  .map(({ name }) => name)
  .filter((name) => /^__wbg_\w+_[0-9a-f]{16}$/.test(name));

for (const file of [wasm, wasm.replace("_bg.wasm", ".js")]) {
  let bytes = readFileSync(file, "latin1");
  for (const [number, name] of hashed.entries()) {
    bytes = bytes.replaceAll(name, name.slice(0, -16) + String(number).padStart(16, "0"));
  }
  writeFileSync(file, bytes, "latin1");
}
