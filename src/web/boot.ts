// The page's one script: it offers the bridge to Rust, starts the wasm, and owns the screen if that fails.
import { copyText, download, localTime, pickFile } from "./browser";
import { showCrash, watchForTraps } from "./crash";
import { Dropped } from "./dropped";
import { Editor } from "./editor/editor";
import { reportHeight } from "./embed";
import { laterPart } from "./later-part";
import { loadMarkdown, renderMarkdown } from "./lazy-markdown";
import { qrCode } from "./qr-code";
import { applyTheme, hasFlag } from "./query";
import { readSiteFile } from "./site";
import { guardDrafts } from "./storage/backlog";
import { Draft } from "./storage/draft";
import { readNote, removeNote, writeNote } from "./storage/notes";
import { storageTrouble } from "./storage/trouble";

type Glue = { default(options: { module_or_path: string }): Promise<unknown> };

/** The offline file has no module to import, so scripts/offline.js offers it here. */
const { inlinedGlue } = globalThis as { inlinedGlue?: Glue };

// src/bridge.rs declares the other side of this object.
Object.assign(globalThis, {
  whichagent: {
    Draft,
    Dropped,
    Editor,
    copyText,
    download,
    hasFlag,
    laterPart,
    loadMarkdown,
    localTime,
    pickFile,
    showCrash,
    qrCode,
    readSiteFile,
    readNote,
    removeNote,
    renderMarkdown,
    writeNote,
    storageTrouble,
  },
});

function address(id: string): string {
  return (document.getElementById(id) as HTMLLinkElement).href;
}

applyTheme();
watchForTraps();
if (hasFlag("embed")) reportHeight();
else await guardDrafts();

try {
  const glue: Glue = inlinedGlue ?? (await import(address("wasm-glue")));
  await glue.default({ module_or_path: address("wasm-binary") });
} catch (error) {
  showCrash(String(error));
}
