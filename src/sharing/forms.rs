//! One link in each of its forms: a URL, Markdown, an iframe and a QR code.

use web_sys::{HtmlSelectElement, HtmlTextAreaElement};

use super::snippets;
use crate::controls::{Icon, QR_CODE_LIMIT, Tab, Tabs, qr_code};
use crate::ui::*;
use crate::{bridge, site};

const URL: &str = "url";
const MARKDOWN: &str = "markdown";
const EMBED: &str = "embed";
const QR_CODE: &str = "qr-code";

#[derive(PartialEq, Properties)]
pub(super) struct FormsProps {
    pub(super) title: AttrValue,
    pub(super) fragment: AttrValue,
}

#[component]
pub(super) fn Forms(props: &FormsProps) -> Html {
    let form = use_state(|| AttrValue::from(URL));
    let (read_only, theme) = (use_state(|| false), use_state(String::new));
    // The text that was last offered to the clipboard, and whether the browser took it.
    let copied = use_state(|| None::<(String, bool)>);
    let copy = {
        let copied = copied.setter();
        Callback::from(move |text: String| {
            let copied = copied.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let taken = bridge::copy_text(&text).await.is_truthy();
                copied.set(Some((text, taken)));
            });
        })
    };
    let url = |query: &str| format!("{}{query}{}", site::base(), props.fragment);
    let embed_query = format!("?embed{}{}", if *read_only { "&readonly" } else { "" }, *theme);
    let text = match form.as_str() {
        MARKDOWN => snippets::markdown(&props.title, &url("")),
        EMBED => snippets::iframe(&props.title, &url(&embed_query)),
        _ => url(""),
    };

    // The clipboard follows the link, so that it never holds more than the dialog shows.
    let (follow, shown) = (copy.clone(), text.clone());
    use_effect_with(props.fragment.clone(), move |_| follow.emit(shown));

    let panel = match form.as_str() {
        QR_CODE => picture(&text),
        EMBED => {
            html! { <>{ embed_options(&read_only, &theme) }{ copyable(&form, text, copied.as_ref(), &copy) }</> }
        }
        _ => copyable(&form, text, copied.as_ref(), &copy),
    };
    let tabs = [URL, MARKDOWN, EMBED, QR_CODE].map(|form| Tab::new(form, label(form))).to_vec();
    let (selected, select) = (AttrValue::clone(&form), form.setter());
    html! {
        <div class="share-forms">
            <Tabs label={t!(link_form_label)} {tabs} {selected} onselect={move |form| select.set(form)}>
                <div class="stack">{ panel }</div>
            </Tabs>
        </div>
    }
}

fn label(form: &str) -> &'static str {
    match form {
        MARKDOWN => t!(link_form_markdown),
        EMBED => t!(link_form_embed),
        QR_CODE => t!(link_form_qr_code),
        _ => t!(link_form_url),
    }
}

fn copyable(form: &str, text: String, copied: Option<&(String, bool)>, copy: &Callback<String>) -> Html {
    let status = match copied.filter(|(copied, _)| *copied == text) {
        Some((_, true)) => html! { <span class="toned is-ok">{ Icon::Check }{ " " }{ t!(link_form_copied) }</span> },
        Some(_) => t!(link_form_copy_refused).into(),
        None => Html::default(),
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let value = AttrValue::from(text.clone());
    html! {
        <>
            <textarea class="input is-code share-text" aria-label={label(form)} readonly=true rows="4" {value} {onfocus} />
            <div class="row">
                <button type="button" class="button is-primary" data-autofocus="" onclick={copy.reform(move |_| text.clone())}>
                    { Icon::Copy }{ t!(link_form_copy) }
                </button>
                <p role="status">{ status }</p>
            </div>
        </>
    }
}

/// `theme` is its part of the query.
fn embed_options(read_only: &UseStateHandle<bool>, theme: &UseStateHandle<String>) -> Html {
    let (checked, toggle, choose) = (**read_only, read_only.setter(), theme.setter());
    let onchange = move |event: Event| choose.set(event.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |(value, label): (&'static str, &'static str)| {
        html! { <option {value} selected={**theme == value}>{ label }</option> }
    };
    html! {
        <div class="row share-options">
            <label class="row">
                { t!(link_form_theme) }
                <select class="input" {onchange}>
                    { for [("", t!(link_form_theme_own)), ("&theme=light", t!(link_form_theme_light)), ("&theme=dark", t!(link_form_theme_dark))].map(option) }
                </select>
            </label>
            <label class="choice"><input type="checkbox" {checked} onchange={move |_| toggle.set(!checked)} />{ t!(link_form_read_only) }</label>
        </div>
    }
}

fn picture(url: &str) -> Html {
    qr_code(url, t!(link_form_picture)).unwrap_or_else(|| {
        html! { <p class="muted">{ t!(link_form_too_long_to_scan, limit = QR_CODE_LIMIT) }</p> }
    })
}
