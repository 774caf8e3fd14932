//! Five questions that make an agent with no more access than it needs, and what to do with its file.

use whichagent_core::edit::{self, FirstAgent, Placed};
use whichagent_core::{Scope, analyze};
use yew::prelude::*;

use crate::controls::form::{self, Choice};
use crate::controls::{Dialog, Icon, prose, sentence};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document};
use crate::{bridge, examples, storage};

/// The note that holds the typed answers until the file is written, with this between them.
const NOTE: &str = "first-agent";
const BETWEEN: &str = "\0";

const MODELS: [Choice; 4] = [
    ("inherit", "The same as your conversation"),
    ("haiku", "Haiku: quick and cheap, for simple jobs"),
    ("sonnet", "Sonnet: enough for most jobs"),
    ("opus", "Opus: for hard jobs, at a higher cost"),
];

#[derive(PartialEq, Properties)]
pub(crate) struct FirstAgentProps {
    pub(crate) onclose: Callback<()>,
}

#[derive(Clone)]
enum Stage {
    /// With what was wrong with the last answers, if anything.
    Asking(Option<String>),
    Written(Written),
}

#[derive(Clone)]
struct Written {
    path: String,
    text: String,
    scope: Scope,
}

#[component]
pub(crate) fn FirstAgentDialog(props: &FirstAgentProps) -> Html {
    let playground = use_playground();
    let (answers, stage) = (use_state(unfinished), use_state(|| Stage::Asking(None)));
    let (title, content) = match &*stage {
        Stage::Written(written) => ("Your agent is ready", next_steps(written, &props.onclose)),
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
                    <div class="dialog-actions"><button class="button is-primary">{ "Write the file" }</button></div>
                </form>
            };
            ("Write my first agent", form)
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
    answers
}

/// Adds the agent to the workspace. The error is a sentence.
fn write(playground: &Playground, answers: &FirstAgent) -> Result<Written, String> {
    let base = analyze(&examples::making_way(&playground.latest().workspace));
    let Placed { workspace, file, .. } =
        edit::first_agent(&base, answers).map_err(|cause| sentence(&cause.to_string()))?;
    let written = Written { path: file.clone(), text: workspace.files[&file].text().into(), scope: answers.scope };
    playground.dispatch(Action::change(workspace, Some(Document::File(file.clone())), format!("Added `{file}`.")));
    storage::remove_note(NOTE);
    Ok(written)
}

/// A callback that writes its value into the answers.
fn answer<T: 'static>(answers: &UseStateHandle<FirstAgent>, set: fn(&mut FirstAgent, T)) -> Callback<T> {
    let answers = answers.clone();
    Callback::from(move |value| {
        let mut next = FirstAgent::clone(&answers);
        set(&mut next, value);
        storage::write_note(NOTE, &[&*next.name, &next.job, &next.when].join(BETWEEN));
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
                { "Its name" }
                <input class="input" placeholder="test-runner" autocapitalize="off" data-autofocus=""
                    value={answers.name.clone()} oninput={typed(|it, name| it.name = name)} />
            </label>
            <label class="field">
                { "What is its job?" }
                <textarea class="input" rows="2" placeholder="Run the tests, and report each failure with its cause."
                    value={answers.job.clone()} oninput={typed(|it, job| it.job = job)} />
            </label>
            <label class="field">
                { "When should Claude use it?" }
                <input class="input" placeholder="After any change to the code"
                    value={answers.when.clone()} oninput={typed(|it, when| it.when = when)} />
            </label>
            <fieldset>
                <legend>{ "It can read and search your files. What else may it do?" }</legend>
                { may("Change files", answers.may.edit_files, |it, is_allowed| it.may.edit_files = is_allowed) }
                { may("Run commands, which can change files too", answers.may.run_commands, |it, is_allowed| it.may.run_commands = is_allowed) }
                { may("Search and read the web", answers.may.use_web, |it, is_allowed| it.may.use_web = is_allowed) }
            </fieldset>
            { form::select("How capable a model does it need?", &MODELS, &answers.model, answer(answers, |it, model| it.model = model)) }
            <fieldset>
                <legend>{ "Who is it for?" }</legend>
                { for_whom("Everyone who works in this repository", Scope::Project) }
                { for_whom("Only me, in all my projects", Scope::User) }
            </fieldset>
        </>
    }
}

fn next_steps(Written { path, text, scope }: &Written, onclose: &Callback<()>) -> Html {
    let file_name = path.rsplit('/').next().unwrap_or(path).to_owned();
    let name = file_name.trim_end_matches(".md");
    let save = match scope {
        Scope::User => format!("Save it as `~/.claude/agents/{file_name}`."),
        _ => format!("Save it as `.claude/agents/{file_name}` in your repository, and commit it."),
    };
    let call = format!(
        "Claude uses it when a task fits its description. To call it yourself, write `@agent-{name}` and the task."
    );
    let bytes = text.clone();
    html! {
        <div class="stack">
            <pre class="code-block">{ text }</pre>
            <ol class="stack first-agent-steps">
                <li>{ prose(&save) }</li>
                <li>{ "Start Claude Code again, so that it reads the file." }</li>
                <li>{ prose(&call) }</li>
            </ol>
            <div class="dialog-actions">
                <button type="button" class="button" onclick={onclose.reform(|_| ())}>{ "See what it gets" }</button>
                <button type="button" class="button is-primary" data-autofocus="" onclick={move |_| bridge::download(&file_name, bytes.as_bytes())}>
                    { Icon::Download }{ "Download the file" }
                </button>
            </div>
        </div>
    }
}
