//! The calls into `src/web/dropped.ts`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    /// Files and folders that were dropped, pasted or picked.
    pub(crate) type Dropped;

    /// Yields a `Dropped`.
    #[wasm_bindgen(static_method_of = Dropped, js_name = from)]
    pub(crate) fn list(transfer: &DataTransfer, enters: &JsValue, progress: &JsValue) -> Promise;

    /// Yields a `Dropped`.
    #[wasm_bindgen(static_method_of = Dropped)]
    pub(crate) fn pick(folder: bool, enters: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    pub(crate) fn paths(this: &Dropped) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn unlisted(this: &Dropped) -> Vec<String>;

    /// Yields those of the paths that name a file, also inside a folder that was not entered.
    #[wasm_bindgen(method)]
    pub(crate) async fn find(this: &Dropped, paths: Vec<String>) -> JsValue;

    /// Yields an array of numbers.
    #[wasm_bindgen(method)]
    pub(crate) async fn sizes(this: &Dropped, paths: Vec<String>) -> JsValue;

    /// Yields an array that has, for each path, its bytes or why it could not be read.
    #[wasm_bindgen(method)]
    pub(crate) async fn read(this: &Dropped, paths: Vec<String>) -> JsValue;
}
