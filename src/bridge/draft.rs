//! The other side of `src/web/storage/draft.ts`, which says what each member does.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub(crate) type Draft;

    #[wasm_bindgen(constructor)]
    pub(crate) fn new() -> Draft;

    /// Yields an array of `DraftHead`.
    #[wasm_bindgen(static_method_of = Draft)]
    pub(crate) async fn list() -> JsValue;

    /// Yields a `Draft`, or nothing.
    #[wasm_bindgen(static_method_of = Draft)]
    pub(crate) async fn open(id: &str) -> JsValue;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn id(this: &Draft) -> String;

    #[wasm_bindgen(method, getter = isNewerFormat)]
    pub(crate) fn is_newer_format(this: &Draft) -> bool;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &Draft) -> String;

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_name(this: &Draft, name: &str);

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_summary(this: &Draft, summary: &str);

    #[wasm_bindgen(method, setter = importedFrom)]
    pub(crate) fn set_imported_from(this: &Draft, file: Option<&str>);

    #[wasm_bindgen(method, getter)]
    pub(crate) fn session(this: &Draft) -> String;

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_session(this: &Draft, json: &str);

    #[wasm_bindgen(method, getter)]
    pub(crate) fn release(this: &Draft) -> Option<String>;

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_release(this: &Draft, version: Option<&str>);

    /// The window gets a `draftnews` event when this changes.
    #[wasm_bindgen(method, getter = isDeletedElsewhere)]
    pub(crate) fn is_deleted_elsewhere(this: &Draft) -> bool;

    #[wasm_bindgen(method, getter = isBehind)]
    pub(crate) fn is_behind(this: &Draft) -> bool;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn view(this: &Draft) -> Vec<String>;

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_view(this: &Draft, parts: Vec<String>);

    #[wasm_bindgen(method)]
    pub(crate) fn paths(this: &Draft) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn file(this: &Draft, path: &str) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = setFile)]
    pub(crate) fn set_file(this: &Draft, path: &str, bytes: &[u8]);

    #[wasm_bindgen(method, js_name = setFile)]
    pub(crate) fn remove_file(this: &Draft, path: &str);

    #[wasm_bindgen(method, js_name = originKeys)]
    pub(crate) fn origin_keys(this: &Draft) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn origin(this: &Draft, key: &str) -> String;

    #[wasm_bindgen(method, js_name = setOrigin)]
    pub(crate) fn set_origin(this: &Draft, key: &str, json: Option<&str>);

    /// Never rejects: a failure is reported as storage trouble.
    #[wasm_bindgen(method)]
    pub(crate) fn save(this: &Draft) -> Promise;

    #[wasm_bindgen(method)]
    pub(crate) fn remove(this: &Draft);

    /// A draft as a list shows it.
    #[derive(Clone, PartialEq)]
    pub(crate) type DraftHead;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn id(this: &DraftHead) -> String;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &DraftHead) -> String;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn summary(this: &DraftHead) -> String;

    #[wasm_bindgen(method, getter = importedFrom)]
    pub(crate) fn imported_from(this: &DraftHead) -> Option<String>;

    #[wasm_bindgen(method, getter = fileCount)]
    pub(crate) fn file_count(this: &DraftHead) -> usize;

    #[wasm_bindgen(method, getter = savedAt)]
    pub(crate) fn saved_at(this: &DraftHead) -> f64;
}
