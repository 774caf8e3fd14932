//! The other side of `src/web/writable-folder.ts`, which says what each member does.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    #[derive(Clone)]
    pub(crate) type WritableFolder;

    #[wasm_bindgen(static_method_of = WritableFolder, js_name = isOffered)]
    pub(crate) fn is_offered() -> bool;

    #[wasm_bindgen(static_method_of = WritableFolder)]
    pub(crate) fn pick() -> Promise;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &WritableFolder) -> String;

    #[wasm_bindgen(method)]
    pub(crate) fn reaches(this: &WritableFolder, path: &str) -> bool;

    #[wasm_bindgen(method)]
    pub(crate) async fn read(this: &WritableFolder, path: &str, most: usize) -> JsValue;

    #[wasm_bindgen(method)]
    pub(crate) async fn write(this: &WritableFolder, path: &str, bytes: Option<Vec<u8>>) -> JsValue;

    #[wasm_bindgen(method, js_name = allowClaudeFolder)]
    pub(crate) fn allow_claude_folder(this: &WritableFolder);
}
