//! A file that is not UTF-8. Bytes do not tell their encoding, so the person names it, and sees the text first.

use whichagent_core::Contents;
use whichagent_words::Phrase;

use crate::bridge;
use crate::controls::form;
use crate::controls::{Dialog, Icon, clipped, hide_secrets};
use crate::playground::{Playground, use_playground};
use crate::state::Change;
use crate::ui::*;

/// By their labels in the Encoding Standard, which the browser implements.
const ENCODINGS: [(&str, Phrase); 17] = [
    ("", phrase!(encoding_choose)),
    ("windows-1252", phrase!(encoding_windows_1252)),
    ("windows-1250", phrase!(encoding_windows_1250)),
    ("windows-1257", phrase!(encoding_windows_1257)),
    ("windows-1251", phrase!(encoding_windows_1251)),
    ("koi8-r", phrase!(encoding_koi8_r)),
    ("windows-1253", phrase!(encoding_windows_1253)),
    ("windows-1254", phrase!(encoding_windows_1254)),
    ("windows-1255", phrase!(encoding_windows_1255)),
    ("windows-1256", phrase!(encoding_windows_1256)),
    ("gb18030", phrase!(encoding_gb18030)),
    ("big5", phrase!(encoding_big5)),
    ("shift_jis", phrase!(encoding_shift_jis)),
    ("euc-jp", phrase!(encoding_euc_jp)),
    ("euc-kr", phrase!(encoding_euc_kr)),
    ("utf-16le", phrase!(encoding_utf_16le)),
    ("utf-16be", phrase!(encoding_utf_16be)),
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
            <p>{ t!(encoding_not_utf8) }</p>
            if !playground.options.read_only {
                <button type="button" class="button is-small" onclick={choose.reform(|_| Some(String::new()))}>
                    { t!(encoding_open) }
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
            <div class="callout is-error" role="alert">{ Icon::Error }<p>{ t!(encoding_wrong) }</p></div>
        },
        Some(text) => {
            let (sample, path) = (telling_lines(&hide_secrets(&text)), file.path.clone());
            let convert = playground.command(move |now| {
                let mut workspace = now.workspace().clone();
                workspace.files.insert(path.clone(), text.as_str().into());
                let notice = say!(encoding_converted, file = whichagent_words::path(&path));
                Change::new(workspace, None, notice).altering([path.as_str().into()]).into()
            });
            html! {
                <>
                    <p class="muted">{ t!(encoding_check_lines) }</p>
                    <pre class="code-block converted-text" tabindex="0">{ sample }</pre>
                    <div class="dialog-actions">
                        <button type="button" class="button is-primary" onclick={convert.reform(|_| ())}>{ t!(encoding_convert) }</button>
                    </div>
                </>
            }
        }
    };
    html! {
        <Dialog title={t!(encoding_title)} onclose={choose.reform(|()| None)}>
            <div class="stack">
                { form::select(t!(encoding_question), &ENCODINGS.map(|(label, name)| (label, name.text())), encoding, choose.reform(Some)) }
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
