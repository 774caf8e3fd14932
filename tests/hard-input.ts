// Input at and past the limits, each with what the page and the command line must say of it.
import { agentFile } from "./helpers";

const aliases = Array.from({ length: 12 }, (_, level) => `k${level + 1}: &k${level + 1} [${`*k${level}, `.repeat(9)}]`);
const noise = Buffer.from(Array.from({ length: 1_000_000 }, (_, index) => (index * 2654435761) >>> 24));

export const HARD_FILES: Record<string, { contents: string | Buffer; says: RegExp }> = {
  "deep nesting": {
    contents: agentFile("a", `hooks: ${"[".repeat(200_000)}${"]".repeat(200_000)}`),
    says: /64 levels/,
  },
  "alias expansion": { contents: agentFile("a", "k0: &k0 x", ...aliases), says: /10,?000/ },
  "one enormous line": { contents: agentFile("a", `model: ${"x".repeat(2_000_000)}`), says: /model/ },
  "an enormous list of tools": { contents: agentFile("a", `tools: ${"Reed, ".repeat(300_000)}`), says: /Reed/ },
  "a hundred thousand keys": {
    contents: agentFile("a", Array.from({ length: 100_000 }, (_, index) => `key${index}: 1`).join("\n")),
    says: /key0/,
  },
  "a binary file": { contents: noise, says: /UTF-8|frontmatter/ },
  "a file past the limit": { contents: agentFile("a") + "x".repeat(2 << 20), says: /2 MiB/ },
};
