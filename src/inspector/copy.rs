//! Copies an agent's effective configuration, or the agent in its other form.

use whichagent_core::edit::{self, Converted, Shell};
use whichagent_core::{Agent, Call};
use yew::prelude::*;

use super::{Subject, callout, note};
use crate::controls::{Dialog, Icon, Menu, MenuItem};
use crate::playground::use_playground;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    EffectiveJson,
    EffectiveYaml,
    Json,
    Command(Shell),
    File,
}

/// Each form, with its name and what it is for.
const FORMS: [(Form, &str, &str); 6] = [
    (Form::EffectiveJson, "Effective configuration as JSON", "What it gets in a plain call"),
    (Form::EffectiveYaml, "Effective configuration as YAML", "What it gets in a plain call"),
    (Form::File, "As an agent file", "For a `.claude/agents` folder"),
    (Form::Json, "As --agents JSON", "For a script that does its own quoting"),
    (Form::Command(Shell::Posix), "As a command for a POSIX shell", "Quoted for sh, bash and zsh"),
    (Form::Command(Shell::PowerShell), "As a command for PowerShell", "Quoted for PowerShell 7.3 or later"),
];

impl Form {
    /// The text, and what it drops.
    fn of(self, agent: Agent) -> Option<(String, Vec<String>)> {
        let parts = |Converted { text, notes, .. }| (text, notes);
        match self {
            Self::EffectiveJson => Some((agent.launch(&Call::default()).to_json(), Vec::new())),
            Self::EffectiveYaml => Some((agent.launch(&Call::default()).to_yaml(), Vec::new())),
            Self::Json => edit::as_json(agent).map(parts),
            Self::Command(shell) => edit::as_command(agent, shell).map(parts),
            Self::File => edit::as_file(agent).map(parts),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CopyButtonProps {
    pub(super) subject: Subject,
}

#[component]
pub(super) fn CopyButton(props: &CopyButtonProps) -> Html {
    let open = use_state_eq(|| None::<usize>);
    let show = |index: Option<usize>| {
        let open = open.setter();
        Callback::from(move |()| open.set(index))
    };
    let is_built_in = props.subject.file.is_none();
    let offered = FORMS
        .iter()
        .enumerate()
        .filter(|(_, (form, ..))| !is_built_in || matches!(form, Form::EffectiveJson | Form::EffectiveYaml));
    let items: Vec<MenuItem> =
        offered.map(|(index, (_, name, about))| MenuItem::new(*name, show(Some(index))).detail(*about)).collect();

    html! {
        <>
            <Menu label="Copy as" {items} />
            if let Some(index) = *open { <CopyDialog subject={props.subject.clone()} {index} onclose={show(None)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CopyDialogProps {
    subject: Subject,
    /// Which of [`FORMS`] it shows.
    index: usize,
    onclose: Callback<()>,
}

#[component]
fn CopyDialog(CopyDialogProps { subject, index, onclose }: &CopyDialogProps) -> Html {
    let playground = use_playground();
    let (form, title, about) = FORMS[*index];
    let Some((text, notes)) = subject.find(&playground.analysis).and_then(|agent| form.of(agent)) else {
        return Html::default();
    };
    let copied = text.clone();
    let onclick = onclose.reform(move |_| playground.copy(copied.clone(), "the text"));
    html! {
        <Dialog {title} class="is-wide" {onclose}>
            <div class="stack">
                { note(&format!("{about}.")) }
                <textarea class="input is-code copy-text" aria-label={title} readonly=true rows="14" value={text} />
                { for notes.iter().map(|dropped| callout("is-warning", Icon::Warning, dropped)) }
            </div>
            <div class="dialog-actions">
                <button type="button" class="button is-primary" data-autofocus="" {onclick}>{ Icon::Copy }{ "Copy" }</button>
            </div>
        </Dialog>
    }
}
