// The page's one script: it offers the bridge to Rust, starts the wasm, and owns the screen if that fails.
import { copyText, download } from "./browser";
import { showCrash } from "./crash";
import { Dropped } from "./dropped";
import { Editor } from "./editor/editor";
import { qrCode } from "./qr-code";
import { readSiteFile } from "./site";
import { readNote, removeNote, writeNote } from "./storage/notes";
import { storageTrouble } from "./storage/trouble";

type Glue = { default(options: { module_or_path: string }): Promise<unknown> };

// src/bridge.rs declares the other side of this object.
Object.assign(globalThis, {
  whichagent: {
    Dropped,
    Editor,
    copyText,
    download,
    showCrash,
    qrCode,
    readSiteFile,
    readNote,
    removeNote,
    writeNote,
    storageTrouble,
  },
});

function address(id: string): string {
  return (document.getElementById(id) as HTMLLinkElement).href;
}

try {
  const glue: Glue = await import(address("wasm-glue"));
  await glue.default({ module_or_path: address("wasm-binary") });
} catch (error) {
  showCrash(String(error));
}
