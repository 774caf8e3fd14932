//! The calls into `src/web/transcripts.ts`, which says what each member does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    /// A folder of transcripts that a person picked.
    pub(crate) type TranscriptFolder;

    /// Yields a `TranscriptFolder`.
    #[wasm_bindgen(static_method_of = TranscriptFolder)]
    pub(crate) async fn pick() -> JsValue;

    #[wasm_bindgen(method)]
    pub(crate) fn paths(this: &TranscriptFolder) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn pieces(this: &TranscriptFolder, file: usize) -> usize;

    #[wasm_bindgen(method)]
    pub(crate) async fn read(this: &TranscriptFolder, file: usize, piece: usize) -> JsValue;
}
