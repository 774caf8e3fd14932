// Finds the examples that a site's generator made from Markdown. docs/try-it.md defines the comments that mark them.
import { toBinary } from "../storage/binary";

export interface Example {
  /** Each block's path as the author wrote it, and its text. */
  files: [path: string, text: string][];
  /** The elements that hold those blocks. */
  blocks: HTMLElement[];
  options: URLSearchParams;
}

const MARK = /^\s*whichagent:\s+(.*?)\s*$/s;
/** Spaces part words, but not between double quotes. */
const WORD = /(?:"[^"]*"?|\S)+/g;
const INSTRUCTION_FILES = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];

export function findExamples(root: Node): Example[] {
  const examples: Example[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_ELEMENT);
  let pending: { comment: Comment; words: string[] } | undefined;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Comment) {
      const words = MARK.exec(node.data)?.[1]?.match(WORD) ?? [];
      if (words[0]) pending = { comment: node, words };
    } else if (pending && node instanceof HTMLElement && node.matches("pre code")) {
      addBlock(examples, pending.words, node.textContent ?? "", wrapperOf(node, pending.comment));
      pending = undefined;
    }
  }
  return examples;
}

function addBlock(examples: Example[], words: string[], text: string, block: HTMLElement): void {
  const continues = words[0] === "and";
  const [path = "", ...options] = words.slice(continues ? 1 : 0);
  if (!continues) examples.push({ files: [], blocks: [], options: new URLSearchParams(options.map(keyAndValue)) });
  examples.at(-1)?.files.push([path, text.endsWith("\n") ? text : `${text}\n`]);
  examples.at(-1)?.blocks.push(block);
}

function keyAndValue(option: string): [string, string] {
  const [key = "", ...value] = option.split("=");
  return [key, value.join("=").replace(/^"+|"+$/g, "")];
}

/** Generators wrap a block in elements of their own. This is the outermost that does not hold the comment too. */
function wrapperOf(code: HTMLElement, comment: Comment): HTMLElement {
  let wrapper = code;
  while (wrapper.parentElement && !wrapper.parentElement.contains(comment)) wrapper = wrapper.parentElement;
  return wrapper;
}

function workspacePath(written: string): string {
  const path = written.replace(/^(\.\/)+/, "");
  if (path.startsWith("~/")) return `home/${path.slice(2)}`;
  if (/^(project|home|managed|plugins)\//.test(path)) return path;
  const isAgent = /^[^/]+\.md$/.test(path) && !INSTRUCTION_FILES.includes(path);
  return isAgent ? `project/.claude/agents/${path}` : `project/${path}`;
}

/** The fragment of a link that opens the example on its first file. It rejects if a `session` block is not JSON. */
export async function fragmentOf({ files, options }: Example): Promise<string> {
  const sessions = files.filter(([path]) => path === "session").map(([, json]) => JSON.parse(json));
  const entries = files.filter(([path]) => path !== "session").map(([path, text]) => [workspacePath(path), text]);
  const workspace = Object.assign({}, ...sessions, { files: Object.fromEntries(entries) });
  const view = { file: entries[0]?.[0], ...Object.fromEntries(options) } as Record<string, string | undefined>;
  // Punctuation at the very end of a link is taken for that of a sentence, so the texts come first.
  const parameters = ["caption", "try", "for", "map", "agent", "panel", "file"].map((key) =>
    view[key] ? `&${key}=${encodeURIComponent(view[key])}` : "",
  );
  return `#w1=${await pack(JSON.stringify(workspace))}${parameters.join("")}`;
}

async function pack(json: string): Promise<string> {
  const deflated = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  return btoa(toBinary(new Uint8Array(deflated)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
