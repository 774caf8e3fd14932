// Moves what is not needed to type and see results into a second wasm file, which src/web/later-part.ts loads.
// A function on the wrong side still works: it costs bytes, or an early fetch. Trunk runs this.
import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The modules that can wait. What only they call goes with them. */
const LATER = [
  "core::fmt::float::",
  "miniz_oxide::deflate::",
  "serde_yaml::",
  "rawzip::",
  "whichagent_core::archive::",
  "whichagent_core::intake::(?!stub)",
  "whichagent_core::edit::(command|convert|placing)::",
  "whichagent_core::(fix::(apply|fix_all)|link::Link>::to_|secrets::mask)",
  "whichagent_course::",
  "whichagent_web::(course|session_form)::",
  "whichagent_web::drafts::(dialog|import|list)::",
  "whichagent_web::files::(commands|rename)::",
  "whichagent_web::importing::(Importer|dialogs::[^v]|paste|placing|read)",
  "whichagent_web::inspector::(access|call|context|matrix|scopes|table)::",
  "whichagent_web::problems::fixing::",
  "whichagent_web::rule_pages::(example|often_said|pages)::",
  "whichagent_web::sharing::(dialog::|export::.*closure|forms::|outgoing::|snippets::)",
].map((pattern) => new RegExp(pattern));

/** Smaller functions stay. Equal ones are merged under any one of their names, so a name says little of them. */
const FEWEST_BYTES = 200;

/**
 * @param {string} metrics what wasm-opt prints of each function
 * @returns {Set<string>}
 */
function canWait(metrics) {
  const functions = [...metrics.matchAll(/^func: (.+)\n \[binary-bytes\] *: (\d+)/gm)];
  const names = functions.filter(([, , bytes]) => Number(bytes) >= FEWEST_BYTES).map(([, name = ""]) => name);
  const crateHash = /\\5b[0-9a-f]+\\5d/g;
  return new Set(names.filter((name) => LATER.some((pattern) => pattern.test(name.replace(crateHash, "")))));
}

/**
 * What can be reached from an export or a function pointer, without passing through a function that can wait.
 * @param {string} graph the call graph, in Graphviz's language
 * @param {Set<string>} waiting
 * @returns {string[]}
 */
function neededFirst(graph, waiting) {
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  for (const [, caller = "", callee = ""] of graph.matchAll(/^ {2}"(.+)" -> "(.+)";/gm)) {
    callees.set(caller, [...(callees.get(caller) ?? []), callee]);
  }
  const entries = graph.matchAll(/^ {2}"(.+)" \[style="filled(?:, rounded"|", fillcolor="gray")/gm);
  const needed = new Set([...entries].map(([, name = ""]) => name).filter((name) => !waiting.has(name)));
  for (const name of needed) {
    for (const callee of callees.get(name) ?? []) if (!waiting.has(callee)) needed.add(callee);
  }
  return [...needed];
}

/**
 * @param {string} site
 * @param {string} binaryen the folder of its programs
 */
function split(site, binaryen) {
  /** @type {(program: string, ...args: string[]) => string} */
  const run = (program, ...args) =>
    execFileSync(join(binaryen, program), ["--quiet", ...args], { cwd: site, encoding: "utf8", maxBuffer: 2 ** 30 });
  const first = readdirSync(site).find((name) => name.endsWith("_bg.wasm")) ?? "";
  const later = first.replace("_bg", "_later");

  const waiting = canWait(run("wasm-opt", first, "--func-metrics"));
  writeFileSync(join(site, "needed"), neededFirst(run("wasm-opt", first, "--print-call-graph"), waiting).join("\n"));
  run("wasm-split", first, "--keep-funcs=@needed", "-o1", first, "-o2", later);
  rmSync(join(site, "needed"));

  // wasm-bindgen's module has no way to take more imports, so this wraps the function that makes them.
  const imports = `{ ...ownImports(), placeholder: whichagent.laterPart("${later}", () => wasm) }`;
  const wrapper = `;const ownImports = __wbg_get_imports; __wbg_get_imports = () => (${imports});\n`;
  appendFileSync(join(site, first.replace("_bg.wasm", ".js")), wrapper);
}

if (process.env.BINARYEN) split(process.env.TRUNK_STAGING_DIR ?? "dist", process.env.BINARYEN);
