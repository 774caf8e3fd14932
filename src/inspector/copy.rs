//! Copies an agent's effective configuration, the agent in its other form, or the session as a command.

use whichagent_core::edit::{self, Converted, Notation, Shell};
use whichagent_core::{Agent, Analysis};
use whichagent_words::Phrase;

use super::masked::use_mask;
use super::{Subject, callout, note};
use crate::controls::{Dialog, Icon, Menu, MenuItem, reveal_button};
use crate::playground::use_playground;
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Effective(Notation),
    Json,
    File,
    Command(Shell),
}

/// Each form, with its name and what it is for.
const FORMS: [(Form, Phrase, Phrase); 6] = [
    (Form::Effective(Notation::Json), phrase!(copy_effective_json), phrase!(copy_effective_about)),
    (Form::Effective(Notation::Yaml), phrase!(copy_effective_yaml), phrase!(copy_effective_about)),
    (Form::File, phrase!(copy_as_file), phrase!(copy_as_file_about)),
    (Form::Json, phrase!(copy_as_json), phrase!(copy_as_json_about)),
    (Form::Command(Shell::Posix), phrase!(copy_as_posix), phrase!(copy_as_posix_about)),
    (Form::Command(Shell::PowerShell), phrase!(copy_as_powershell), phrase!(copy_as_powershell_about)),
];

impl Form {
    fn of(self, analysis: &Analysis, agent: Option<Agent>) -> Option<Converted> {
        match self {
            Self::Effective(notation) => Some(edit::as_effective(agent?, notation)),
            Self::Json => edit::as_json(agent?),
            Self::File => edit::as_file(agent?),
            Self::Command(shell) => {
                let with_agent = agent.and_then(|agent| edit::as_command(agent, shell));
                Some(with_agent.unwrap_or_else(|| edit::session_command(analysis, shell)))
            }
        }
    }

    fn is_offered_for(self, subject: Option<&Subject>) -> bool {
        match self {
            Self::Effective(_) => subject.is_some(),
            Self::Json | Self::File => subject.is_some_and(|subject| subject.file.is_some()),
            Self::Command(_) => true,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyButtonProps {
    /// Without one, only the session is copied.
    #[prop_or_default]
    pub(super) subject: Option<Subject>,
}

#[component]
pub(crate) fn CopyButton(CopyButtonProps { subject }: &CopyButtonProps) -> Html {
    let open = use_state_eq(|| None::<usize>);
    let show = |index: Option<usize>| {
        let open = open.setter();
        Callback::from(move |()| open.set(index))
    };
    let offered = FORMS.iter().enumerate().filter(|(_, (form, ..))| form.is_offered_for(subject.as_ref()));
    let items: Vec<MenuItem> =
        offered.map(|(index, (_, name, about))| MenuItem::new(name.text(), show(Some(index))).detail(*about)).collect();
    html! {
        <>
            <Menu label={if subject.is_some() { t!(copy_menu_of_agent) } else { t!(copy_menu_of_session) }} {items} />
            if let Some(index) = *open { <CopyDialog subject={subject.clone()} {index} onclose={show(None)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CopyDialogProps {
    subject: Option<Subject>,
    /// Which of [`FORMS`] it shows.
    index: usize,
    onclose: Callback<()>,
}

#[component]
fn CopyDialog(CopyDialogProps { subject, index, onclose }: &CopyDialogProps) -> Html {
    let (playground, mask, is_revealed) = (use_playground(), use_mask(), use_state_eq(|| false));
    let (form, title, about) = FORMS[*index];
    let agent = subject.as_ref().and_then(|subject| subject.find(&playground.analysis));
    let Some(Converted { text, notes, .. }) = form.of(&playground.analysis, agent) else { return Html::default() };
    let masked = mask.over(&text);
    let shown = masked.clone().filter(|_| !*is_revealed).unwrap_or_else(|| text.clone());
    let onclick = onclose.reform(move |_| playground.copy(text.clone(), say!(copy_text_copied)));
    html! {
        <Dialog title={title.text()} class="is-wide" {onclose}>
            <div class="stack">
                { note(&about.message().sentence()) }
                { for notes.iter().map(|warning| callout("is-warning", Icon::Warning, warning)) }
                <textarea class="input is-code copy-text" aria-label={title.text()} readonly=true rows="14" value={shown} />
                if masked.is_some() {
                    { note(&say!(copy_holds_secret)) }
                    { reveal_button(&is_revealed) }
                }
            </div>
            <div class="dialog-actions">
                <button type="button" class="button is-primary" data-autofocus="" {onclick}>{ Icon::Copy }{ t!(copy_dialog_button) }</button>
            </div>
        </Dialog>
    }
}
