//! The calls into `src/web/dropped.ts`, which says what each member does.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::setup::Supplied;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    /// Files and folders that were dropped, pasted or picked.
    pub(crate) type Dropped;

    #[wasm_bindgen(static_method_of = Dropped, js_name = from)]
    pub(crate) fn of_transfer(transfer: &DataTransfer) -> Dropped;

    /// Yields a `Dropped`.
    #[wasm_bindgen(static_method_of = Dropped)]
    pub(crate) fn pick(folder: bool) -> Promise;

    #[wasm_bindgen(method)]
    async fn list(this: &Dropped, folders: Vec<String>) -> JsValue;

    #[wasm_bindgen(method)]
    async fn read(this: &Dropped, paths: Vec<String>, limits: Vec<usize>) -> JsValue;
}

impl Dropped {
    /// The names in each folder, unless the browser refuses to list it. A folder's name ends in `/`.
    pub(crate) async fn names_in(&self, folders: Vec<String>) -> Vec<Option<Vec<String>>> {
        let names =
            |list: JsValue| Some(list.dyn_into::<Array>().ok()?.iter().filter_map(|it| it.as_string()).collect());
        self.list(folders).await.unchecked_into::<Array>().iter().map(names).collect()
    }

    /// Reads each file that has no more bytes than its limit.
    pub(crate) async fn files(&self, wanted: &[(String, usize)]) -> Vec<Supplied> {
        let (paths, limits) = wanted.iter().cloned().unzip();
        let supplied = |(read, (_, limit)): (JsValue, &(String, usize))| match read.dyn_into::<Uint8Array>() {
            Ok(bytes) => Supplied::Bytes(bytes.to_vec()),
            Err(other) => other.as_string().map_or(Supplied::LongerThan(*limit), Supplied::Failed),
        };
        self.read(paths, limits).await.unchecked_into::<Array>().iter().zip(wanted).map(supplied).collect()
    }
}
