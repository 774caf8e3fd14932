//! Lists what stays out of the shared copy, and lets the author put an item back.

use std::rc::Rc;

use whichagent_core::share::{Item, Private, PutBack};
use whichagent_core::{Source, Workspace};
use whichagent_words::path;

use super::preview::FilePreview;
use crate::controls::{Icon, form};
use crate::ui::*;

/// The list grows by this many items at a time.
const PAGE: usize = 50;

#[derive(PartialEq, Properties)]
pub(super) struct LeftOutProps {
    pub(super) items: Rc<Vec<Item>>,
    pub(super) whole: Rc<Workspace>,
    pub(super) shared: Rc<Workspace>,
    pub(super) put_back: PutBack,
    pub(super) onchange: Callback<PutBack>,
}

#[component]
pub(super) fn LeftOut(props: &LeftOutProps) -> Html {
    let listed = use_state(|| PAGE);
    let (items, shown, list_more) = (&props.items, *listed, listed.setter());
    let back = items.iter().filter(|item| item.is_put_back).count();
    let (tone, icon, lead, detail) = if back == 0 {
        let detail = t!(left_out_about);
        ("is-hint", Icon::Lock, t!(left_out_count, count = items.len()), detail)
    } else {
        let lead = t!(left_out_put_back, back, count = items.len());
        ("is-warning", Icon::Warning, lead, t!(left_out_warning))
    };
    let all = props.onchange.reform(|is_all| if is_all { PutBack::all() } else { PutBack::default() });
    html! {
        <div class={classes!("callout", tone)}>
            { icon }
            <div class="stack share-private">
                <p aria-live="polite"><strong>{ lead }{ " " }</strong>{ detail }</p>
                <ul class="previews" aria-label={t!(left_out_label)}>{ for items.iter().take(shown).map(|item| row(props, item)) }</ul>
                if items.len() > shown {
                    <button type="button" class="link" onclick={move |_| list_more.set(shown + PAGE)}>{ t!(left_out_more) }</button>
                }
                { form::check(None, say!(left_out_put_all_back), "", back == items.len(), all) }
            </div>
        </div>
    }
}

fn row(props: &LeftOutProps, item: &Item) -> Html {
    let (file, what) = (path(item.file.name()), &item.what);
    let label = match item.line {
        None => say!(left_out_in_file, file, what),
        Some(number) if item.file == Source::Args => say!(left_out_in_argument, file, number, what),
        Some(number) => say!(left_out_on_line, file, number, what),
    };
    let (put_back, chosen) = (props.put_back.clone(), item.clone());
    let oncheck = props.onchange.reform(move |is_put_back| {
        let mut put_back = put_back.clone();
        put_back.set(&chosen, is_put_back);
        put_back
    });
    let whole = item
        .file
        .path()
        .and_then(|path| props.whole.files.get(path))
        .filter(|_| item.what == Private::Text && !item.is_put_back);
    html! {
        <li>
            { form::check(None, &label, "", item.is_put_back, oncheck) }
            if let Some(whole) = whole {
                <FilePreview note={t!(left_out_preview)} before={props.shared.files[item.file.name()].clone()} after={whole.clone()} is_open=false />
            }
        </li>
    }
}
