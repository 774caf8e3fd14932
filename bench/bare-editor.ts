// CodeMirror with nothing of ours, which is the floor for a keystroke.
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";

const SOURCE = `
  import { EditorView, lineNumbers } from "@codemirror/view";
  new EditorView({ doc: globalThis.text, parent: document.body, extensions: [lineNumbers(), EditorView.lineWrapping] });
`;

export async function openBareEditor(page: Page, text: string): Promise<void> {
  const { outputFiles } = buildSync({
    stdin: { contents: SOURCE, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
  });
  await page.goto("about:blank");
  await page.setContent("<style>.cm-editor { height: 600px; width: 600px }</style>");
  await page.evaluate((text) => Object.assign(globalThis, { text }), text);
  await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
}
