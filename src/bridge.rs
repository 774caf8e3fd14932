//! Every call into our JavaScript. `src/web/boot.ts` offers the other side, as the global `whichagent`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    /// Replaces the app with a plain screen that names `cause`.
    #[wasm_bindgen(js_name = showCrash)]
    pub(crate) fn show_crash(cause: &str);

    /// Yields `true` if the browser let us write the clipboard.
    #[wasm_bindgen(js_name = copyText)]
    pub(crate) async fn copy_text(text: &str) -> JsValue;

    /// Saves bytes as a file.
    pub(crate) fn download(name: &str, bytes: &[u8]);

    /// A CodeMirror view. `src/web/editor/host.ts` gives the shape of what crosses.
    pub(crate) type Editor;

    #[wasm_bindgen(constructor)]
    pub(crate) fn new(parent: &Element, host: &JsValue) -> Editor;

    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &Editor, name: &str, text: &str, read_only: bool, hint: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn reveal(this: &Editor, from: usize, to: usize);

    #[wasm_bindgen(method)]
    pub(crate) fn destroy(this: &Editor);
}
