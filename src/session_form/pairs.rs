//! Names with values: the session's variables, and its MCP servers with their tools.

use whichagent_core::edit::{EditError, shown_value, typed_server, typed_tools, typed_variable};
use whichagent_core::{Topic, Workspace};
use whichagent_words::{Message, Words};

use super::complaint;
use crate::controls::{Icon, form, icon_button, reveal_button};
use crate::inspector::masked::use_mask;
use crate::inspector::note;
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Variables,
    Servers,
}

impl List {
    fn read(self, workspace: &Workspace) -> Vec<(String, String)> {
        match self {
            Self::Variables => workspace.env.clone().into_iter().collect(),
            Self::Servers => {
                let tools = |tools: &Option<Vec<String>>| tools.as_deref().unwrap_or_default().join(", ");
                workspace.mcp.iter().map(|(name, known)| (name.clone(), tools(known))).collect()
            }
        }
    }

    /// A new item's name and value.
    fn typed(self, text: &str) -> Result<(String, String), EditError> {
        match self {
            Self::Variables => typed_variable(text),
            Self::Servers => typed_server(text),
        }
    }

    fn write(self, name: String, value: String) -> Result<Action, EditError> {
        Ok(match self {
            Self::Variables => Action::edit(move |workspace| drop(workspace.env.insert(name, value))),
            Self::Servers => {
                let tools = typed_tools(&value)?;
                Action::edit(move |workspace| drop(workspace.mcp.insert(name, tools)))
            }
        })
    }

    fn remove(self, name: String) -> Action {
        Action::edit(move |workspace| match self {
            Self::Variables => drop(workspace.env.remove(&name)),
            Self::Servers => drop(workspace.mcp.remove(&name)),
        })
    }

    /// The label of a new item's input, what that suggests, and the label of its button.
    fn adding_labels(self) -> [&'static str; 3] {
        match self {
            Self::Variables => {
                [t!(session_form_new_variable), t!(session_form_variable_placeholder), t!(session_form_add_variable)]
            }
            Self::Servers => [t!(session_form_new_server), "github", t!(session_form_add_server)],
        }
    }

    /// What a blank value reads as.
    fn blank(self) -> &'static str {
        match self {
            Self::Variables => t!(session_form_blank_variable),
            Self::Servers => t!(session_form_blank_server),
        }
    }
}

/// Why what was last typed is not taken.
struct Refusal {
    cause: Message,
    /// The item's name and what was typed for its value, unless it was a new item.
    edit: Option<(String, String)>,
}

#[derive(PartialEq, Properties)]
pub(super) struct PairsProps {
    pub(super) list: List,
}

#[component]
pub(super) fn Pairs(&PairsProps { list }: &PairsProps) -> Html {
    let playground = use_playground();
    let (typed, mask, is_revealed) = (use_state_eq(String::new), use_mask(), use_state_eq(|| false));
    let [label, placeholder, add] = list.adding_labels();
    let pairs = list.read(&playground.state.workspace);
    let refusal = use_state(|| None::<Refusal>);
    let onsubmit = {
        let (playground, typed, pairs, refuse) = (playground.clone(), typed.clone(), pairs.clone(), refusal.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let added = list.typed(&typed).and_then(|(name, value)| {
                if !value.is_empty() || pairs.iter().all(|(other, _)| *other != name) {
                    playground.dispatch(list.write(name, value)?);
                }
                typed.set(String::new());
                Ok(())
            });
            refuse.set(added.err().map(|cause| Refusal { cause: cause.words(), edit: None }));
        }
    };
    let setter = typed.setter();
    let suggested = (list == List::Variables).then_some("session-variables");
    let has_secret = pairs.iter().any(|(_, value)| mask.over(value).is_some());
    let view = |(name, value): (String, String)| {
        let masked = mask.over(&value).filter(|_| !*is_revealed);
        let refused = refusal.as_ref().and_then(|it| it.edit.as_ref()).filter(|(edited, _)| *edited == name);
        row(&playground, list, name, refused.map_or(&value, |(_, typed)| typed), masked, refusal.setter())
    };
    html! {
        <>
            { for pairs.into_iter().map(view) }
            if has_secret { { reveal_button(&is_revealed) } }
            <form class="paste-command" {onsubmit}>
                <input class="input is-code" aria-label={label} spellcheck="false" autocapitalize="off" {placeholder}
                    list={suggested} value={(*typed).clone()} oninput={move |event: InputEvent| setter.set(form::value(&event))} />
                <button class="button">{ Icon::Plus }{ add }</button>
            </form>
            { complaint(refusal.as_ref().map(|refusal| &refusal.cause)) }
            { for suggested.map(|id| form::suggestions(id, Topic::Variables.terms_on(playground.analysis.release()).iter().map(|term| term.name))) }
        </>
    }
}

/// A value that is `masked` cannot be edited until it is shown.
fn row(
    playground: &Playground,
    list: List,
    name: String,
    value: &str,
    masked: Option<String>,
    refuse: UseStateSetter<Option<Refusal>>,
) -> Html {
    let known = Topic::Variables.terms().into_iter().find(|term| list == List::Variables && term.name == name);
    let (readonly, value) = (masked.is_some(), masked.unwrap_or_else(|| shown_value(value).into()));
    let (changed, removed) = (name.clone(), name.clone());
    let (dispatch, forget) = (playground.callback(|action| action), refuse.clone());
    let onchange = move |event: Event| {
        let typed = form::value(&event);
        let written = list.write(changed.clone(), typed.clone()).map(|action| dispatch.emit(action));
        refuse.set(written.err().map(|cause| Refusal { cause: cause.words(), edit: Some((changed.clone(), typed)) }));
    };
    let remove = playground.callback(move |_| {
        forget.set(None);
        list.remove(removed.clone())
    });
    html! {
        <div class="pair" key={name.clone()}>
            <label>
                <span>{ &name }</span>
                <input class="input is-code" spellcheck="false" autocapitalize="off" placeholder={list.blank()} {value} {readonly} {onchange} />
            </label>
            { icon_button(Icon::Trash, t!(session_form_remove, name), remove) }
            { for known.map(|term| note(&term.about.words())) }
        </div>
    }
}
