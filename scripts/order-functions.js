// Puts the wasm's functions that resemble each other side by side, where compression finds the likeness most cheaply.
// Only their order changes, and wasm-opt changes it: this names each function by its place, and has them sorted by name.
// Trunk runs it, and it leaves a debug build alone.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Functions are alike if they share runs of this many bytes. */
const RUN = 6;
/** A run that is in more functions than this tells nothing. */
const COMMON = 400;
/** How much a function still counts once another has been placed after it. */
const FADING = 0.6;

const CODE_SECTION = 10;

/**
 * The body of each function that the module defines.
 * @param {Buffer} wasm
 */
function bodiesIn(wasm) {
  let at = 8;
  const number = () => {
    for (let value = 0, unit = 1; ; unit *= 128) {
      const byte = wasm.readUInt8(at++);
      value += (byte % 128) * unit;
      if (byte < 128) return value;
    }
  };
  const sized = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (wasm.readUInt8(at++) !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * The place of each body, if the next is always the one that is most like the last few.
 * @param {Buffer[]} bodies
 */
function placesOf(bodies) {
  const all = bodies.map((body) => {
    const runs = Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN));
    return { runs: new Set(runs), likeness: 0, place: 0 };
  });
  /** @type {Map<number, typeof all>} */
  const holders = new Map();
  for (const it of all) for (const run of it.runs) holders.get(run)?.push(it) ?? holders.set(run, [it]);

  const left = [...all];
  for (let place = 0; left.length > 0; place++) {
    const next = left.reduce((best, it) => (it.likeness > best.likeness ? it : best));
    left.splice(left.indexOf(next), 1);
    next.place = place;
    for (const it of left) it.likeness *= FADING;
    for (const run of next.runs) {
      const others = holders.get(run) ?? [];
      if (others.length > COMMON) continue;
      // A rare run counts for more, and so does one in a short function.
      const weight = 1 / Math.log(1 + others.length);
      for (const other of others) other.likeness += weight / Math.sqrt(other.runs.size + 8);
    }
  }
  return all.map(({ place }) => place);
}

/**
 * A custom section that gives these names to the functions from `first` on.
 * @param {string[]} names
 * @param {number} first
 */
function nameSection(names, first) {
  /** @type {(value: number) => number[]} */
  const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
  /** @param {number[] | Buffer} bytes */
  const sized = (bytes) => [...number(bytes.length), ...bytes];
  const entries = names.flatMap((name, index) => [...number(first + index), ...sized(Buffer.from(name))]);
  const functionNames = [1, ...sized([...number(names.length), ...entries])];
  return Buffer.from([0, ...sized([...sized(Buffer.from("name")), ...functionNames])]);
}

if (process.env.TRUNK_PROFILE === "debug") process.exit();

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const file = join(site, readdirSync(site).find((name) => name.endsWith("_bg.wasm")) ?? "");
const wasm = readFileSync(file);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
const names = placesOf(bodiesIn(wasm)).map((place) => String(place).padStart(6, "0"));
const input = Buffer.concat([wasm, nameSection(names, imported.length)]);
// The two levels run no pass. They have the code written as tightly as it was.
const flags = ["--reorder-functions-by-name", "--optimize-level=2", "--shrink-level=2"];
const { error, status, stderr } = spawnSync("wasm-opt", ["-", ...flags, "--output", file], { input });
// Where Trunk has downloaded wasm-opt for itself, there is none on the PATH.
if (error) console.warn(`The wasm is larger than it need be, because wasm-opt did not run: ${error.message}`);
else if (status !== 0) throw new Error(`wasm-opt failed: ${stderr}`);
