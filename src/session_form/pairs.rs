//! Names with values: the session's variables, and its MCP servers with their tools.

use whichagent_core::edit::{shown_value, typed_variable};
use whichagent_core::{Topic, Workspace};
use whichagent_words::Words;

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

    /// `None` removes the name. A server with no tools written has unknown ones.
    fn write(self, name: String, value: Option<String>) -> Action {
        Action::edit(move |workspace| match (self, value) {
            (Self::Variables, Some(value)) => drop(workspace.env.insert(name, value)),
            (Self::Variables, None) => drop(workspace.env.remove(&name)),
            (Self::Servers, Some(tools)) => {
                let tools: Vec<String> =
                    tools.split([',', ' ']).filter(|tool| !tool.is_empty()).map(String::from).collect();
                workspace.mcp.insert(name, Some(tools).filter(|tools| !tools.is_empty()));
            }
            (Self::Servers, None) => drop(workspace.mcp.remove(&name)),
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
    let onsubmit = {
        let (playground, typed, pairs) = (playground.clone(), typed.clone(), pairs.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let (name, value) = typed_variable(&typed);
            if !name.is_empty() && (!value.is_empty() || pairs.iter().all(|(other, _)| *other != name)) {
                playground.dispatch(list.write(name, Some(value)));
            }
            typed.set(String::new());
        }
    };
    let setter = typed.setter();
    let suggested = (list == List::Variables).then_some("session-variables");
    let has_secret = pairs.iter().any(|(_, value)| mask.over(value).is_some());
    let view = |(name, value): (String, String)| {
        let masked = mask.over(&value).filter(|_| !*is_revealed);
        row(&playground, list, name, &value, masked)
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
            { for suggested.map(|id| form::suggestions(id, Topic::Variables.terms_on(playground.analysis.release()).iter().map(|term| term.name))) }
        </>
    }
}

/// A value that is `masked` cannot be edited until it is shown.
fn row(playground: &Playground, list: List, name: String, value: &str, masked: Option<String>) -> Html {
    let known = Topic::Variables.terms().into_iter().find(|term| list == List::Variables && term.name == name);
    let (readonly, value) = (masked.is_some(), masked.unwrap_or_else(|| shown_value(value).into()));
    let (changed, removed) = (name.clone(), name.clone());
    let onchange = playground.callback(move |event: Event| list.write(changed.clone(), Some(form::value(&event))));
    html! {
        <div class="pair" key={name.clone()}>
            <label>
                <span>{ &name }</span>
                <input class="input is-code" spellcheck="false" autocapitalize="off" placeholder={list.blank()} {value} {readonly} {onchange} />
            </label>
            { icon_button(Icon::Trash, t!(session_form_remove, name), playground.callback(move |_| list.write(removed.clone(), None))) }
            { for known.map(|term| note(&term.about.words())) }
        </div>
    }
}
