//! Five questions that make an agent with no more access than it needs, and what to do with its file.

use std::rc::Rc;

use whichagent_core::edit::{self, Abilities, FirstAgent, Placed};
use whichagent_core::{Scope, Workspace, analyze};
use whichagent_words::{Message, Phrase, Words};

use crate::controls::{Dialog, Icon, form, prose};
use crate::inspector::Panel;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document, Pane};
use crate::ui::*;
use crate::{bridge, examples, storage};

/// The note that holds the typed answers until the file is written, with this between them.
const NOTE: &str = "first-agent";
const BETWEEN: &str = "\0";

const MODELS: [(&str, Phrase); 4] = [
    ("inherit", phrase!(first_agent_inherit)),
    ("haiku", phrase!(first_agent_haiku)),
    ("sonnet", phrase!(first_agent_sonnet)),
    ("opus", phrase!(first_agent_opus)),
];

#[derive(PartialEq, Properties)]
pub(crate) struct FirstAgentProps {
    pub(crate) onclose: Callback<()>,
}

#[derive(Clone)]
enum Stage {
    /// With what was wrong with the last answers, if anything.
    Asking(Option<Message>),
    Written(Written),
}

#[derive(Clone)]
struct Written {
    path: String,
    text: String,
    scope: Scope,
    /// The workspace just after the file was added.
    workspace: Rc<Workspace>,
}

#[component]
pub(crate) fn FirstAgentDialog(props: &FirstAgentProps) -> Html {
    let playground = use_playground();
    let (answers, stage) = (use_state(unfinished), use_state(|| Stage::Asking(None)));
    let (title, content) = match &*stage {
        Stage::Written(written) => {
            let (shown, added, given, stage) = (playground.clone(), written.clone(), answers.clone(), stage.setter());
            let back = Callback::from(move |()| {
                take_back(&playground, &added, &given);
                stage.set(Stage::Asking(None));
            });
            let see = props.onclose.reform(move |()| {
                shown.dispatch(Action::SelectPanel(Panel::Effective.id().into()));
                shown.dispatch(Action::ShowPane(Pane::Result));
            });
            (t!(first_agent_ready), next_steps(written, back, see))
        }
        Stage::Asking(mistake) => {
            let (given, stage) = (answers.clone(), stage.setter());
            let onsubmit = move |event: SubmitEvent| {
                event.prevent_default();
                stage.set(
                    write(&playground, &given).map_or_else(|mistake| Stage::Asking(Some(mistake)), Stage::Written),
                );
            };
            let form = html! {
                <form class="stack" {onsubmit}>
                    { questions(&answers) }
                    if let Some(mistake) = mistake {
                        <div class="callout is-error" role="alert">{ Icon::Error }<p>{ prose(mistake) }</p></div>
                    }
                    <div class="dialog-actions"><button class="button is-primary">{ t!(first_agent_write) }</button></div>
                </form>
            };
            (t!(first_agent_title), form)
        }
    };
    // The key makes the second stage a new dialog, which takes the focus.
    html! { <>{ for [html! { <Dialog key={title} {title} class="first-agent" onclose={&props.onclose}>{ content }</Dialog> }] }</> }
}

/// What was typed before the dialog was last closed.
fn unfinished() -> FirstAgent {
    let (note, mut answers) = (storage::read_note(NOTE).unwrap_or_default(), FirstAgent::default());
    let mut texts = note.split(BETWEEN);
    [answers.name, answers.job, answers.when] = [(); 3].map(|()| texts.next().unwrap_or_default().into());
    answers.may = Abilities::needed_for(&answers.job);
    answers
}

fn remember(answers: &FirstAgent) {
    storage::write_note(NOTE, &[&*answers.name, &answers.job, &answers.when].join(BETWEEN));
}

/// The boxes follow the job until the person sets them otherwise.
fn set_job(answers: &mut FirstAgent, job: String) {
    if answers.may == Abilities::needed_for(&answers.job) {
        answers.may = Abilities::needed_for(&job);
    }
    answers.job = job;
}

/// Adds the agent to the workspace. The error is a sentence.
fn write(playground: &Playground, answers: &FirstAgent) -> Result<Written, Message> {
    let base = analyze(&examples::making_way(&playground.latest().workspace));
    let Placed { workspace, file, .. } = edit::first_agent(&base, answers).map_err(|cause| cause.words().sentence())?;
    let text = workspace.files[file.name()].text().into();
    let notice = say!(first_agent_added, file = whichagent_words::path(file.name()));
    playground.dispatch(Action::change(workspace, Some(Document::of(&file)), notice));
    storage::remove_note(NOTE);
    Ok(Written { path: file.to_string(), text, scope: answers.scope, workspace: playground.latest().workspace.clone() })
}

/// Undoes the adding of the file, so that the next answers do not make a second agent.
fn take_back(playground: &Playground, written: &Written, answers: &FirstAgent) {
    if playground.latest().workspace == written.workspace {
        playground.dispatch(Action::Undo);
    }
    remember(answers);
}

/// A callback that writes its value into the answers.
fn answer<T: 'static>(answers: &UseStateHandle<FirstAgent>, set: fn(&mut FirstAgent, T)) -> Callback<T> {
    let answers = answers.clone();
    Callback::from(move |value| {
        let mut next = FirstAgent::clone(&answers);
        set(&mut next, value);
        remember(&next);
        answers.set(next);
    })
}

fn questions(answers: &UseStateHandle<FirstAgent>) -> Html {
    let typed = |set: fn(&mut FirstAgent, String)| answer(answers, set).reform(|event: InputEvent| form::value(&event));
    let may = |label, is_allowed, set: fn(&mut FirstAgent, bool)| {
        form::check(None, label, "", is_allowed, answer(answers, set))
    };
    let for_whom = |label, scope: Scope| {
        let oncheck = answer(answers, |it, scope| it.scope = scope).reform(move |_| scope);
        form::check(Some("first-agent-scope"), label, "", answers.scope == scope, oncheck)
    };
    html! {
        <>
            <label class="field">
                { t!(first_agent_name) }
                <input class="input" placeholder="test-runner" autocapitalize="off" data-autofocus=""
                    value={answers.name.clone()} oninput={typed(|it, name| it.name = name)} />
            </label>
            <label class="field">
                { t!(first_agent_job) }
                <textarea class="input" rows="2" placeholder={t!(first_agent_job_sample)}
                    value={answers.job.clone()} oninput={typed(set_job)} />
            </label>
            <label class="field">
                { t!(first_agent_when) }
                <input class="input" placeholder={t!(first_agent_when_sample)}
                    value={answers.when.clone()} oninput={typed(|it, when| it.when = when)} />
            </label>
            <fieldset>
                <legend>{ t!(first_agent_may) }</legend>
                { may(t!(first_agent_may_edit), answers.may.edit_files, |it, is_allowed| it.may.edit_files = is_allowed) }
                { may(t!(first_agent_may_run), answers.may.run_commands, |it, is_allowed| it.may.run_commands = is_allowed) }
                { may(t!(first_agent_may_use_web), answers.may.use_web, |it, is_allowed| it.may.use_web = is_allowed) }
            </fieldset>
            { form::select(t!(first_agent_model), &MODELS.map(|(model, about)| (model, about.text())), &answers.model, answer(answers, |it, model| it.model = model)) }
            <fieldset>
                <legend>{ t!(first_agent_for_whom) }</legend>
                { for_whom(t!(first_agent_for_project), Scope::Project) }
                { for_whom(t!(first_agent_for_user), Scope::User) }
            </fieldset>
        </>
    }
}

fn next_steps(Written { path, text, scope, .. }: &Written, back: Callback<()>, see: Callback<()>) -> Html {
    let file_name = path.rsplit('/').next().unwrap_or(path).to_owned();
    let name = file_name.trim_end_matches(".md");
    let save = match scope {
        Scope::User => say!(first_agent_save_for_user, file_name),
        _ => say!(first_agent_save_in_project, file_name),
    };
    let call = say!(first_agent_call, name);
    let bytes = text.clone();
    html! {
        <div class="stack">
            <pre class="code-block">{ text }</pre>
            <ol class="stack first-agent-steps">
                <li>{ prose(&save) }</li>
                <li>{ t!(first_agent_restart) }</li>
                <li>{ prose(&call) }</li>
            </ol>
            <div class="dialog-actions">
                <button type="button" class="button is-quiet" onclick={back.reform(|_| ())}>{ t!(first_agent_back) }</button>
                <button type="button" class="button" onclick={see.reform(|_| ())}>{ t!(first_agent_see) }</button>
                <button type="button" class="button is-primary" data-autofocus="" onclick={move |_| bridge::download(&file_name, bytes.as_bytes())}>
                    { Icon::Download }{ t!(first_agent_download) }
                </button>
            </div>
        </div>
    }
}
