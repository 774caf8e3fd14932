// The functions of the release build's wasm, as Binaryen sees them.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";

/** The last release build before it was split, with the names of its functions. */
export const WHOLE_WASM = join(import.meta.dirname, "../target/whole.wasm");
/** The fingerprints of the functions that no first visit runs. scripts/profile writes it. */
export const LATER_FUNCTIONS = join(import.meta.dirname, "later-functions.txt");

/** @type {(program: string, ...args: string[]) => string} */
export const binaryen = (program, ...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 30 });

/** @returns {string[]} */
export function functionNames() {
  const listing = binaryen("wasm-opt", "--quiet", "--nm", WHOLE_WASM);
  // A function that the build made itself has a number for a name, and that changes from build to build.
  return [...listing.matchAll(/^ +(.*[a-z].*) : \d+$/gm)].map(([, name = ""]) => name);
}

/**
 * Stands for a name, which may be thousands of characters long. It leaves out the crates' hashes, which change
 * with any dependency.
 * @param {string} name
 */
export function fingerprint(name) {
  const lasting = name.replaceAll(/\\5b[0-9a-f]{8,}\\5d/g, "");
  return createHash("sha256").update(lasting).digest("hex").slice(0, 8);
}
