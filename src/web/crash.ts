// The screen that takes the place of the app when the wasm fails to load, or panics. It needs no wasm.
import { download } from "./browser";
import { hasFlag } from "./query";
import { toBinary } from "./storage/binary";
import type { Head } from "./storage/database";
import { Draft } from "./storage/draft";
import { filled, words } from "./words";

/** The history entry that src/drafts/place.rs takes for the first example, whatever is stored. */
const CLEAN_START = "example:";

/** Only the first cause is shown: the rest follow from it. */
export function showCrash(cause: string): void {
  const template = document.querySelector<HTMLTemplateElement>("#crash");
  if (!template) return;
  document.body.replaceChildren(template.content);
  part("title").textContent = words.stopped;
  part("cause").textContent = cause;
  part("work").textContent = words.work;
  Object.assign(part("reload"), { textContent: words.reload, onclick: () => location.reload() });
  Object.assign(part("clean"), { textContent: words.startClean, title: words.startCleanAbout, onclick: startClean });
  part("title").focus();
  if (hasFlag("embed")) part("clean").remove();
  else void offerDrafts();
}

/** A trap, such as running out of memory or stack, is no panic, and reaches the window. */
export function watchForTraps(): void {
  const check = (error: unknown) => {
    const isFromWasm = error instanceof Error && error.stack?.includes("wasm-function");
    if (isFromWasm && ["RuntimeError", "RangeError"].includes(error.name)) showCrash(String(error));
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

const part = (name: string) => document.getElementById(`crash-${name}`) as HTMLElement;

function startClean(): void {
  history.replaceState(CLEAN_START, "", location.pathname + location.search);
  location.reload();
}

async function offerDrafts(): Promise<void> {
  const heads = await Draft.list();
  part("drafts").hidden = heads.length === 0;
  part("downloads").append(...heads.map(downloadButton));
}

function downloadButton({ id, name, summary }: Head): HTMLButtonElement {
  const onclick = async () => {
    const draft = await Draft.open(id);
    if (draft) download("whichagent-workspace.json", new TextEncoder().encode(toJson(draft)));
  };
  const textContent = filled(words.download, { name: name || summary });
  return Object.assign(document.createElement("button"), { type: "button", className: "option", textContent, onclick });
}

function toJson({ name, session, contents: { files } }: Draft): string {
  const entries = [...files].map(([path, bytes]) => [path, contents(bytes)]);
  return JSON.stringify({ ...JSON.parse(session), ...(name && { name }), files: Object.fromEntries(entries) });
}

function contents(bytes: Uint8Array): string | { base64: string } {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return { base64: btoa(toBinary(bytes)) };
  }
}
