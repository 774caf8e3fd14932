//! The session as a command line: one that is pasted, and the workspace's own arguments.

use whichagent_core::edit::{self, Paste, PasteKind};
use whichagent_core::{Analysis, Source, Workspace, analyze};
use whichagent_words::{Message, Words, sentences};

use super::{complaint, doubt};
use crate::controls::{form, reveal_button};
use crate::examples;
use crate::inspector::masked::use_mask;
use crate::inspector::note;
use crate::playground::use_playground;
use crate::state::Action;
use crate::ui::*;

#[component]
pub(super) fn PasteField() -> Html {
    let playground = use_playground();
    let text = use_state_eq(String::new);
    let error = use_state_eq(|| None);
    let oninput = {
        let (text, error) = (text.setter(), error.setter());
        move |event: InputEvent| {
            text.set(form::value(&event));
            error.set(None);
        }
    };
    let onclick = {
        let (text, error) = (text.clone(), error.setter());
        move |_| match fill_form(&playground.analysis, &text) {
            Ok(change) => {
                playground.dispatch(change);
                text.set(String::new());
            }
            Err(cause) => error.set(Some(cause)),
        }
    };
    html! {
        <>
            <div class="paste-command">
                <textarea class="input is-code" rows="1" aria-label={t!(session_form_command)} spellcheck="false"
                    placeholder="claude -p --model sonnet …" value={(*text).clone()} {oninput} />
                <button type="button" class="button" {onclick}>{ t!(session_form_fill) }</button>
            </div>
            { complaint(error.as_ref()) }
        </>
    }
}

/// Flags alone are tried on an example. It makes way only for a command that brings agents of its own.
fn fill_form(analysis: &Analysis, text: &str) -> Result<Action, Message> {
    let paste = Paste::read(text);
    if !matches!(paste.kind(), PasteKind::Command | PasteKind::AgentsJson) {
        return Err(say!(session_form_no_command));
    }
    let take = |onto: &Analysis| paste.take(onto).map_err(|cause| cause.words());
    let mut placed = take(analysis)?;
    if placed.file == Source::AgentsFlag && examples::untouched(analysis.workspace()).is_some() {
        placed = take(&analyze(&examples::making_way(analysis.workspace())))?;
    }
    let notice = sentences([say!(session_form_filled)].into_iter().chain(placed.notes.iter().map(Words::words)));
    Ok(Action::change(placed.workspace, None, notice))
}

/// What was typed into the Flags field, and what the session's flags were after that keystroke.
#[derive(PartialEq)]
struct Typed {
    text: String,
    flags: String,
    fault: Option<Message>,
}

/// Shows what was typed for as long as nothing else has changed the flags.
#[component]
pub(super) fn Arguments() -> Html {
    let (playground, mask, is_revealed) = (use_playground(), use_mask(), use_state_eq(|| false));
    let last_typed = use_state_eq(|| None::<Typed>);
    let flags = edit::flags_text(&playground.state.workspace);
    let typed = last_typed.as_ref().filter(|typed| typed.flags == flags);
    let masked = mask.over(&flags).filter(|_| typed.is_none());
    let readonly = masked.is_some() && !*is_revealed;
    let text = typed.map(|typed| typed.text.clone()).or(masked.clone().filter(|_| readonly)).unwrap_or(flags);
    let oninput = {
        let (playground, last_typed) = (playground.clone(), last_typed.setter());
        move |event: InputEvent| {
            let text = form::value(&event);
            let mut next = Workspace::clone(&playground.latest().workspace);
            let fault = edit::set_flags_text(&mut next, &text).err().map(|cause| cause.words());
            let flags = edit::flags_text(&next);
            if fault.is_none() {
                playground.dispatch(Action::edit(|workspace| *workspace = next));
            }
            last_typed.set(Some(Typed { text, flags, fault }));
        }
    };
    html! {
        <>
            <textarea class="input is-code" rows="2" aria-label={t!(session_form_flags)} spellcheck="false" autocapitalize="off"
                placeholder="--disallowedTools Bash --add-dir ../other" value={text} {readonly} {oninput} />
            if masked.is_some() { { reveal_button(&is_revealed) } }
            { complaint(typed.and_then(|typed| typed.fault.as_ref())) }
            { doubt(edit::flags_doubt(&playground.state.workspace)) }
            { note(&say!(session_form_flags_note)) }
        </>
    }
}
