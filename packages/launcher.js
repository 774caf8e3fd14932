#!/usr/bin/env node
// The `whichagent` command of the npm package: runs the binary in this platform's package, and ends as that does.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";

const platformPackage = `@whichagent/cli-${process.platform}-${process.arch}`;
/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function findBinary() {
  const name = process.platform === "win32" ? "whichagent.exe" : "whichagent";
  try {
    return createRequire(import.meta.url).resolve(`${platformPackage}/${name}`);
  } catch {
    return fail(
      `the package ${platformPackage}, which holds the binary, is not installed. Install whichagent again on this ` +
        "machine, with its optional dependencies. There are binaries for Linux, macOS and Windows, on x64 and arm64.",
    );
  }
}

const binary = findBinary();
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
// Windows gives Ctrl+C to both processes, and a signal sent there would end the binary in the middle of a write.
for (const signal of SIGNALS) process.on(signal, () => process.platform === "win32" || child.kill(signal));
child.on("error", (error) => fail(`cannot run ${binary}: ${error.message}`));
child.on("exit", (status, signal) => {
  process.exitCode = status ?? 2;
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
});
