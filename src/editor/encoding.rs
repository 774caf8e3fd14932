//! A file that is not UTF-8. Bytes do not tell their encoding, so the person names it, and sees the text first.

use whichagent_core::Contents;
use yew::prelude::*;

use crate::bridge;
use crate::controls::form::{self, Choice};
use crate::controls::{Dialog, Icon, clipped, hide_secrets};
use crate::playground::{Playground, use_playground};
use crate::state::Change;

/// By their labels in the Encoding Standard, which the browser implements.
const ENCODINGS: [Choice; 17] = [
    ("", "Choose one"),
    ("windows-1252", "Western European (Windows-1252)"),
    ("windows-1250", "Central European (Windows-1250)"),
    ("windows-1257", "Baltic (Windows-1257)"),
    ("windows-1251", "Cyrillic (Windows-1251)"),
    ("koi8-r", "Cyrillic (KOI8-R)"),
    ("windows-1253", "Greek (Windows-1253)"),
    ("windows-1254", "Turkish (Windows-1254)"),
    ("windows-1255", "Hebrew (Windows-1255)"),
    ("windows-1256", "Arabic (Windows-1256)"),
    ("gb18030", "Simplified Chinese (GBK)"),
    ("big5", "Traditional Chinese (Big5)"),
    ("shift_jis", "Japanese (Shift JIS)"),
    ("euc-jp", "Japanese (EUC-JP)"),
    ("euc-kr", "Korean (EUC-KR)"),
    ("utf-16le", "UTF-16, little-endian"),
    ("utf-16be", "UTF-16, big-endian"),
];

/// How many lines the preview shows.
const PREVIEWED: usize = 12;

#[derive(PartialEq, Properties)]
pub(super) struct NotUtf8Props {
    pub(super) path: String,
    pub(super) contents: Contents,
}

#[component]
pub(super) fn NotUtf8(props: &NotUtf8Props) -> Html {
    let playground = use_playground();
    // While the dialog is open, the encoding that is chosen in it.
    let chosen = use_state(|| None::<String>);
    let setter = chosen.setter();
    let choose = Callback::from(move |encoding| setter.set(encoding));
    html! {
        <div class="callout is-neutral obstacle">
            { Icon::Lock }
            <p>{ "This file is not UTF-8, so it is read-only here until it is converted." }</p>
            if !playground.options.read_only {
                <button type="button" class="button is-small" onclick={choose.reform(|_| Some(String::new()))}>
                    { "Choose its encoding…" }
                </button>
            }
            if let Some(encoding) = &*chosen { { dialog(&playground, props, encoding, &choose) } }
        </div>
    }
}

fn dialog(playground: &Playground, file: &NotUtf8Props, encoding: &str, choose: &Callback<Option<String>>) -> Html {
    let outcome = match bridge::decode(file.contents.bytes(), encoding) {
        None if encoding.is_empty() => Html::default(),
        None => html! {
            <div class="callout is-error" role="alert">{ Icon::Error }<p>{ "The file is not in this encoding." }</p></div>
        },
        Some(text) => {
            let (sample, path) = (telling_lines(&hide_secrets(&text)), file.path.clone());
            let convert = playground.command(move |now| {
                let mut workspace = now.workspace().clone();
                workspace.files.insert(path.clone(), text.as_str().into());
                Change::new(workspace, None, format!("Converted `{path}` to UTF-8.")).altering([path.clone()]).into()
            });
            html! {
                <>
                    <p class="muted">{ "Convert the file only if these lines of it read as they should." }</p>
                    <pre class="code-block converted-text" tabindex="0">{ sample }</pre>
                    <div class="dialog-actions">
                        <button type="button" class="button is-primary" onclick={convert.reform(|_| ())}>{ "Convert" }</button>
                    </div>
                </>
            }
        }
    };
    html! {
        <Dialog title="Convert to UTF-8" onclose={choose.reform(|()| None)}>
            <div class="stack">
                { form::select("The encoding that the file was saved in", &ENCODINGS, encoding, choose.reform(Some)) }
                { outcome }
            </div>
        </Dialog>
    }
}

/// The lines that a wrong encoding would garble, or else the first.
fn telling_lines(text: &str) -> String {
    let is_all_ascii = text.is_ascii();
    let lines = text.lines().filter(|line| is_all_ascii || !line.is_ascii());
    lines.take(PREVIEWED).map(clipped).collect::<Vec<_>>().join("\n")
}
