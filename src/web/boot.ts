// The page's one script: it offers the bridge to Rust, starts the wasm, and owns the screen if that fails.
import { enterOverlay, leaveOverlay, watchBack } from "./back";
import { afterPaint, copyText, decode, download, localTime, nextTurn, pickFile } from "./browser";
import { showCrash, watchForTraps } from "./crash";
import { Dropped } from "./dropped";
import { Editor } from "./editor/editor";
import { followHostTheme, reportHeight } from "./embed";
import { keepFocusNear } from "./focus";
import { currentGesture, lastTypingInField, watchGestures } from "./gestures";
import { pickLanguage, shownLanguage, startLanguage } from "./language";
import { loadMarkdown, renderMarkdown } from "./lazy-markdown";
import { loadFailure } from "./load-failure";
import { qrCode } from "./qr-code";
import { applyTheme, hasFlag, queryValue } from "./query";
import { readSiteFile } from "./site";
import { guardDrafts } from "./storage/backlog";
import { Draft } from "./storage/draft";
import { readNote, removeNote, writeNote } from "./storage/notes";
import { watchOtherTabs } from "./storage/other-tabs";
import { storageTrouble } from "./storage/trouble";
import { TranscriptFolder } from "./transcripts";
import { WritableFolder } from "./writable-folder";

type Glue = { default(options: { module_or_path: string }): Promise<unknown> };

/** The offline file has no module to import, so scripts/offline.js offers it here. */
const { inlinedGlue } = globalThis as { inlinedGlue?: Glue };

// src/bridge.rs declares the other side of this object.
Object.assign(globalThis, {
  whichagent: {
    Draft,
    Dropped,
    Editor,
    TranscriptFolder,
    WritableFolder,
    afterPaint,
    copyText,
    download,
    hasFlag,
    currentGesture,
    decode,
    enterOverlay,
    leaveOverlay,
    lastTypingInField,
    loadMarkdown,
    localTime,
    nextTurn,
    pickFile,
    pickLanguage,
    shownLanguage,
    showCrash,
    qrCode,
    queryValue,
    readSiteFile,
    readNote,
    removeNote,
    renderMarkdown,
    writeNote,
    storageTrouble,
  },
});

const language = startLanguage();
applyTheme();
watchForTraps();
watchGestures();
watchBack();
keepFocusNear();
if (hasFlag("embed")) {
  reportHeight();
  followHostTheme();
} else {
  watchOtherTabs();
  await guardDrafts();
}

/** Runs a step that fetches the file of the link called `id`. If it fails, the plain screen names that file. */
async function load<Loaded>(id: string, step: (address: string) => Promise<Loaded>): Promise<Loaded | undefined> {
  const { href } = document.getElementById(id) as HTMLLinkElement;
  try {
    return await step(href);
  } catch (error) {
    showCrash(`${loadFailure(href)}\n\n${error}`);
    return undefined;
  }
}

await language;
const glue = inlinedGlue ?? (await load<Glue>("wasm-glue", (address) => import(address)));
if (glue) await load("wasm-binary", (address) => glue.default({ module_or_path: address }));
