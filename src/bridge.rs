//! Every call into our JavaScript. `src/web/boot.ts` offers the other side, as the global `whichagent`.

mod draft;
mod dropped;
mod transcripts;
mod writable_folder;

use wasm_bindgen::prelude::*;
use web_sys::Element;
use whichagent_words::Message;

pub(crate) use self::draft::{Draft, DraftHead};
pub(crate) use self::dropped::Dropped;
pub(crate) use self::transcripts::TranscriptFolder;
pub(crate) use self::writable_folder::WritableFolder;

#[wasm_bindgen(js_namespace = whichagent)]
extern "C" {
    /// Replaces the app with a plain screen that names `cause`.
    #[wasm_bindgen(js_name = showCrash)]
    pub(crate) fn show_crash(cause: &str);

    /// The tag of the page's language, and its pack.
    #[wasm_bindgen(js_name = shownLanguage)]
    pub(crate) fn shown_language() -> Vec<String>;

    /// Yields `true` if the words of that language could be fetched.
    #[wasm_bindgen(js_name = pickLanguage)]
    pub(crate) async fn pick_language(tag: &str) -> JsValue;

    /// Yields `true` if the browser let us write the clipboard.
    #[wasm_bindgen(js_name = copyText)]
    pub(crate) async fn copy_text(text: &str) -> JsValue;

    /// Ends once the browser has drawn its next frame.
    #[wasm_bindgen(js_name = afterPaint)]
    pub(crate) async fn after_paint();

    /// Ends once the browser has handled what was waiting, such as a key.
    #[wasm_bindgen(js_name = nextTurn)]
    pub(crate) async fn next_turn();

    /// Saves bytes as a file.
    pub(crate) fn download(name: &str, bytes: &[u8]);

    /// The `viewBox` and the path of an SVG picture.
    #[wasm_bindgen(js_name = qrCode)]
    pub(crate) fn qr_code(text: &str) -> Vec<String>;

    /// Yields the bytes, or the `Unread` of `src/web/site.ts`.
    #[wasm_bindgen(js_name = readSiteFile)]
    pub(crate) async fn read_site_file(path: &str) -> JsValue;

    /// Yields `true` once [`render_markdown`] works.
    #[wasm_bindgen(js_name = loadMarkdown)]
    pub(crate) async fn load_markdown() -> JsValue;

    /// HTML that is safe to show, whoever wrote `text`.
    #[wasm_bindgen(js_name = renderMarkdown)]
    pub(crate) fn render_markdown(text: &str, inline: bool) -> String;

    #[wasm_bindgen(js_name = readNote)]
    pub(crate) fn read_note(key: &str) -> Option<String>;

    /// What the browser refuses is kept as long as the tab, and the storage alert says so.
    #[wasm_bindgen(js_name = writeNote)]
    pub(crate) fn write_note(key: &str, text: &str);

    #[wasm_bindgen(js_name = removeNote)]
    pub(crate) fn remove_note(key: &str);

    #[wasm_bindgen(js_name = storageTrouble)]
    fn storage_trouble_code() -> Option<String>;

    /// Whether the query has `key`, and does not set it to `0` or `false`.
    #[wasm_bindgen(js_name = hasFlag)]
    pub(crate) fn has_flag(key: &str) -> bool;

    #[wasm_bindgen(js_name = queryValue)]
    pub(crate) fn query_value(key: &str) -> Option<String>;

    #[wasm_bindgen(js_name = localTime)]
    pub(crate) fn local_time(milliseconds: f64, has_seconds: bool) -> String;

    /// Yields an array: the name of the file that is picked, then its first bytes or why they could not be read.
    #[wasm_bindgen(js_name = pickFile)]
    pub(crate) async fn pick_file(accept: &str, most: usize) -> JsValue;

    /// The bytes as text, if they are valid in the encoding that has this label in the Encoding Standard.
    pub(crate) fn decode(bytes: &[u8], encoding: &str) -> Option<String>;

    /// A number that stays the same through one run of typing, and grows with every other act.
    #[wasm_bindgen(js_name = currentGesture)]
    pub(crate) fn current_gesture() -> u32;

    /// If the focus is in a form's text field and the person has typed there, the gesture in which they last did.
    #[wasm_bindgen(js_name = lastTypingInField)]
    pub(crate) fn last_typing_in_field() -> Option<u32>;

    /// Until [`leave_overlay`], the browser's Back stays on this screen and sends the window an `overlayback` event.
    #[wasm_bindgen(js_name = enterOverlay)]
    pub(crate) fn enter_overlay();

    #[wasm_bindgen(js_name = leaveOverlay)]
    pub(crate) fn leave_overlay();

    /// A CodeMirror view. `src/web/editor/host.ts` gives the shape of what crosses.
    pub(crate) type Editor;

    #[wasm_bindgen(constructor)]
    pub(crate) fn new(parent: &Element, host: &JsValue) -> Editor;

    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &Editor, name: &str, text: &str, read_only: bool, labels: Vec<String>);

    #[wasm_bindgen(method)]
    pub(crate) fn mark(this: &Editor, marks: &JsValue);

    #[wasm_bindgen(method)]
    pub(crate) fn reveal(this: &Editor, from: usize, to: usize);

    #[wasm_bindgen(method)]
    pub(crate) fn destroy(this: &Editor);
}

/// Why the browser keeps nothing, as a clause. The window gets a `storagetrouble` event when this changes.
pub(crate) fn storage_trouble() -> Option<Message> {
    Some(match storage_trouble_code()?.as_str() {
        "full" => say!(bridge_storage_full),
        "superseded" => say!(bridge_storage_superseded),
        _ => say!(bridge_storage_denied),
    })
}
