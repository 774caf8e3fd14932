//! The Share dialog: the link, what to know before passing it on, and the ways to make it smaller or safer.

use whichagent_core::secrets::{Finding, MASK};
use whichagent_core::{ARGS, ENV, share};
use yew::prelude::*;

use super::export_buttons;
use super::forms::Forms;
use super::outgoing::{Omissions, Outgoing};
use super::private_files::PrivateFiles;
use crate::controls::{Dialog, Icon, count};
use crate::playground::use_playground;
use crate::site;

/// Chat tools cut a link off near this many characters.
const CHAT_LIMIT: usize = 2_000;
/// Chromium opens no longer address. The rest is room for an embed's query.
const BROWSER_LIMIT: usize = (2 << 20) - 100;
const LISTED_SECRETS: usize = 8;

#[derive(PartialEq, Properties)]
pub(super) struct ShareDialogProps {
    pub(super) title: AttrValue,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn ShareDialog(props: &ShareDialogProps) -> Html {
    let playground = use_playground();
    let omissions = use_state(Omissions::default);
    let omit = *omissions;
    let reduced = use_memo((), |()| share::reduce(&playground.state.workspace));
    let outgoing = use_memo(omit, |omit| Outgoing::new(&playground, &reduced, *omit));
    let include = omissions.setter();
    let oninclude = move |is_included: bool| include.set(Omissions { private_text: !is_included, ..omit });
    let choice = |checked: bool, next: Omissions, label: Html| {
        let takes_focus = next.secrets != omit.secrets;
        let omissions = omissions.setter();
        html! { <label class="choice"><input type="checkbox" {checked} data-autofocus={takes_focus.then_some("")} onchange={move |_| omissions.set(next)} /><span>{ label }</span></label> }
    };
    let mask = html! { <>{ "Mask as " }<code>{ MASK }</code></> };
    let mask = choice(omit.secrets, Omissions { secrets: !omit.secrets, ..omit }, mask);
    let shorten = html! { <>{ "Leave out the prompts" }<span class="muted">{ ": shorter, with the same configuration" }</span></> };
    let base = site::base();
    let length = base.len() + outgoing.fragment.len();
    html! {
        <Dialog title="Share" class="share" onclose={&props.onclose}>
            <div class="stack">
                if !outgoing.secrets.is_empty() { { secrets(&outgoing.secrets, omit.secrets, mask) } }
                if length <= BROWSER_LIMIT {
                    <Forms title={&props.title} fragment={outgoing.fragment.clone()} is_harmless={outgoing.secrets.is_empty() || omit.secrets} />
                }
                if !reduced.files.is_empty() {
                    <PrivateFiles whole={playground.state.workspace.clone()} {reduced} is_included={!omit.private_text} {oninclude} />
                }
                <div class="stack" aria-live="polite">{ measure(length) }</div>
                { choice(omit.prompts, Omissions { prompts: !omit.prompts, ..omit }, shorten) }
                if site::is_local(&base) {
                    { callout("is-hint", Icon::Hint, "Others cannot open this link: it points to this computer. Send a file, or share from a hosted copy.".into()) }
                }
                <div class="row dialog-foot">
                    <p class="muted">{ "Or send it as a file" }</p>
                    <div class="row">{ export_buttons(&outgoing.workspace, &props.title) }</div>
                </div>
            </div>
        </Dialog>
    }
}

fn callout(tone: &'static str, icon: Icon, content: Html) -> Html {
    html! { <div class={classes!("callout", tone)}>{ icon }<div>{ content }</div></div> }
}

fn measure(length: usize) -> Html {
    let size = html! { <strong>{ with_commas(length) }{ " characters. " }</strong> };
    let (tone, icon, advice) = if length > BROWSER_LIMIT {
        ("is-error", Icon::Error, "No browser opens a link past 2 MiB. Leave out the prompts, or send a file.")
    } else if length > CHAT_LIMIT {
        (
            "is-warning",
            Icon::Warning,
            "Chat tools often cut off a link past 2,000. Leave out the prompts, or send a file.",
        )
    } else {
        return html! { <p class="muted">{ size }{ "The link itself holds the workspace; nothing is uploaded." }</p> };
    };
    callout(tone, icon, html! { <>{ size }{ advice }</> })
}

fn secrets(found: &[Finding], masked: bool, choice: Html) -> Html {
    let item = |Finding { file, line, kind, .. }: &Finding| {
        let unit = match file.as_str() {
            ARGS => "argument",
            ENV => "variable",
            _ => "line",
        };
        html! { <li><code>{ file }</code>{ format!(", {unit} {line}: {kind}") }</li> }
    };
    let (tone, icon, lead) = if masked {
        ("is-ok", Icon::Check, "Masked")
    } else {
        ("is-warning", Icon::Warning, "Anyone with the link can read")
    };
    let content = html! {
        <>
            <strong>{ format!("{lead} {}", count(found.len(), "likely secret")) }</strong>
            <ul class="share-secrets">
                { for found.iter().take(LISTED_SECRETS).map(item) }
                if found.len() > LISTED_SECRETS { <li>{ format!("…and {} more", found.len() - LISTED_SECRETS) }</li> }
            </ul>
            { choice }
        </>
    };
    html! { <div role="alert">{ callout(tone, icon, content) }</div> }
}

fn with_commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
