//! Lists what stays out of the shared copy, and lets the author put an item back.

use std::rc::Rc;

use whichagent_core::share::{Item, Private, PutBack};
use whichagent_core::{ARGS, Workspace};
use yew::prelude::*;

use super::preview::FilePreview;
use crate::controls::{Icon, count, form};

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
        let detail = "The answers stay the same without them. Tick an item to put it back.";
        ("is-hint", Icon::Lock, format!("This leaves out {}. ", count(items.len(), "item")), detail)
    } else {
        let lead = format!("You put back {back} of {}. ", count(items.len(), "item"));
        ("is-warning", Icon::Warning, lead, "Anyone who gets the link or the file can read what is ticked.")
    };
    let all = props.onchange.reform(|is_all| if is_all { PutBack::all() } else { PutBack::default() });
    html! {
        <div class={classes!("callout", tone)}>
            { icon }
            <div class="stack share-private">
                <p aria-live="polite"><strong>{ lead }</strong>{ detail }</p>
                <ul class="previews" aria-label="What stays out">{ for items.iter().take(shown).map(|item| row(props, item)) }</ul>
                if items.len() > shown {
                    <button type="button" class="link" onclick={move |_| list_more.set(shown + PAGE)}>{ "List more" }</button>
                }
                { form::check(None, "Put everything back", "", back == items.len(), all) }
            </div>
        </div>
    }
}

fn row(props: &LeftOutProps, item: &Item) -> Html {
    let unit = if item.file == ARGS { "argument" } else { "line" };
    let line = item.line.map(|line| format!(", {unit} {line}")).unwrap_or_default();
    let label = format!("`{}`{line}: {}", item.file, item.what);
    let (put_back, chosen) = (props.put_back.clone(), item.clone());
    let oncheck = props.onchange.reform(move |is_put_back| {
        let mut put_back = put_back.clone();
        put_back.set(&chosen, is_put_back);
        put_back
    });
    let whole = props.whole.files.get(&item.file).filter(|_| item.what == Private::Text && !item.is_put_back);
    html! {
        <li>
            { form::check(None, &label, "", item.is_put_back, oncheck) }
            if let Some(whole) = whole {
                <FilePreview note="See what it would add" before={props.shared.files[&item.file].clone()} after={whole.clone()} is_open=false />
            }
        </li>
    }
}
