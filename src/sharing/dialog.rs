//! The Share dialog: the link, what to know before passing it on, and the ways to make it smaller or safer.

use whichagent_core::link::{CHAT_LIMIT, NoLink};
use whichagent_core::share::Choices;
use whichagent_words::{Message, Words};

use super::export_buttons;
use super::forms::Forms;
use super::incoming::LONGEST_CAPTION;
use super::left_out::LeftOut;
use super::outgoing::Outgoing;
use crate::controls::{Dialog, Icon, form, prose};
use crate::playground::use_playground;
use crate::site;
use crate::state::Action;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct ShareDialogProps {
    pub(super) title: AttrValue,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn ShareDialog(props: &ShareDialogProps) -> Html {
    let playground = use_playground();
    let state = use_state(Choices::default);
    let choices = Choices::clone(&state);
    let outgoing = use_memo(choices.clone(), |choices| Outgoing::new(&playground, choices));
    let put_back = {
        let state = state.clone();
        move |put_back| {
            let mut choices = Choices::clone(&state);
            choices.put_back = put_back;
            state.set(choices);
        }
    };
    let shorten = Callback::from(move |without_prompts| {
        let mut choices = Choices::clone(&state);
        choices.without_prompts = without_prompts;
        state.set(choices);
    });
    let (base, caption) = (site::base(), playground.state.caption.clone());
    let url = outgoing.url(caption.clone());
    let oninput = playground.callback(|event: InputEvent| Action::SetCaption(form::value(&event)));
    html! {
        <Dialog title={t!(share_title)} class="share" onclose={&props.onclose}>
            <div class="stack">
                <label class="field">
                    { t!(share_caption) }
                    <input class="input" dir="auto" maxlength={LONGEST_CAPTION.to_string()} placeholder={t!(share_caption_placeholder)}
                        value={caption.unwrap_or_default()} {oninput} />
                </label>
                if let Ok(url) = &url { <Forms title={&props.title} fragment={url[base.len()..].to_owned()} /> }
                if !outgoing.items.is_empty() {
                    <LeftOut items={&outgoing.items} whole={&playground.state.workspace} shared={&outgoing.workspace}
                        put_back={choices.put_back} onchange={put_back} />
                }
                <div class="stack" aria-live="polite">{ measure(&url) }</div>
                { form::check(None, say!(share_without_prompts), say!(share_without_prompts_about), choices.without_prompts, shorten) }
                if site::is_local(&base) {
                    { callout("is-hint", Icon::Hint, t!(share_local).into()) }
                }
                <div class="row dialog-foot">
                    <p class="muted">{ t!(share_as_file) }</p>
                    <div class="row">{ export_buttons(&outgoing.workspace, &props.title) }</div>
                </div>
            </div>
        </Dialog>
    }
}

fn callout(tone: &'static str, icon: Icon, content: Html) -> Html {
    html! { <div class={classes!("callout", tone)}>{ icon }<div>{ content }</div></div> }
}

fn measure(url: &Result<String, NoLink>) -> Html {
    let length = match url {
        Ok(url) => url.len(),
        Err(cause) => return callout("is-error", Icon::Error, prose(&say!(share_too_large, cause))),
    };
    let size = html! { <strong>{ t!(share_length, count = length, digits = grouped(length)) }{ " " }</strong> };
    if length > CHAT_LIMIT {
        callout("is-warning", Icon::Warning, html! { <>{ size }{ t!(share_too_long_for_chat) }</> })
    } else {
        html! { <p class="muted">{ size }{ t!(share_link_holds) }</p> }
    }
}

/// With a mark between each three digits.
fn grouped(number: usize) -> Message {
    if number < 1000 {
        number.words()
    } else {
        say!(share_thousands, thousands = grouped(number / 1000), rest = format!("{:03}", number % 1000))
    }
}
