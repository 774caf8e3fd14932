//! The Session form: what files cannot tell. It edits the workspace, and holds no state of its own
//! but for text that is still being typed.

mod command;
mod pairs;

use whichagent_core::edit::{flag_value, set_flag, shown_value};
use whichagent_core::{Agent, Platform, Topic, Traced, Workspace};
use yew::prelude::*;

use crate::controls::{Icon, form};
use crate::inspector::masked::Masked;
use crate::inspector::{CopyButton, callout, note};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Pane};

#[component]
pub(crate) fn SessionForm() -> Html {
    let playground = use_playground();
    let try_a_call = {
        let playground = playground.clone();
        move |_| {
            playground.dispatch(Action::SelectPanel("call".into()));
            playground.dispatch(Action::ShowPane(Pane::Result));
        }
    };
    html! {
        <Masked>
            <div class="session-form">
                <fieldset disabled={playground.options.read_only}>
                    <legend class="visually-hidden">{ "Session" }</legend>
                    { group("Start from a command", html! { <command::PasteField /> }) }
                    { group("Kind of session", kind(&playground)) }
                    { group("The main conversation", conversation(&playground)) }
                    { group("Flags", html! { <command::Arguments /> }) }
                    { group("Variables", html! { <pairs::Pairs list={pairs::List::Variables} /> }) }
                    { group("MCP servers", html! { <pairs::Pairs list={pairs::List::Servers} /> }) }
                    { group("The project", project(&playground)) }
                </fieldset>
                <div class="session-end">
                    <p class="panel-note">
                        { "A call's own model, effort and nesting are in " }
                        <button type="button" class="link" onclick={try_a_call}>{ "Try a call" }</button>{ "." }
                    </p>
                    <CopyButton />
                </div>
            </div>
        </Masked>
    }
}

fn group(title: &'static str, body: Html) -> Html {
    html! { <fieldset class="form-group"><legend>{ title }</legend>{ body }</fieldset> }
}

fn setter<T: 'static>(playground: &Playground, set: impl Fn(&mut Workspace, T) + Copy + 'static) -> Callback<T> {
    playground.callback(move |value| Action::edit(move |workspace| set(workspace, value)))
}

fn kind(playground: &Playground) -> Html {
    let conversation = playground.analysis.conversation();
    let choice = |label, about, terminal: bool| {
        let choose = setter(playground, move |workspace, _: bool| {
            workspace.interactive = terminal;
            set_flag(workspace, "--print", None);
        });
        form::check(Some("session-kind"), label, about, conversation.terminal == terminal, choose)
    };
    html! {
        <>
            { choice("In a terminal", "As most people work. It starts in `auto` mode.", true) }
            { choice("With `claude -p`", "As in a script or CI. It starts in `default` mode.", false) }
            <div class="form-grid is-wide">{ platform(playground) }</div>
            { for conversation.assumptions().iter().map(|text| callout("is-hint", Icon::Hint, text)) }
        </>
    }
}

fn platform(playground: &Playground) -> Html {
    let choices = [(Platform::Linux, "Linux"), (Platform::MacOs, "macOS"), (Platform::Windows, "Windows")];
    let choose = setter(playground, |workspace, id: String| {
        workspace.platform = Platform::from_id(&id).unwrap_or_default();
    });
    let current = playground.analysis.workspace().platform.id();
    form::select("Operating system", &choices.map(|(platform, name)| (platform.id(), name)), current, choose)
}

fn conversation(playground: &Playground) -> Html {
    let Playground { analysis, .. } = playground;
    let conversation = analysis.conversation();
    let value = |flag| shown_value(&flag_value(analysis.workspace(), flag).unwrap_or_default()).to_owned();
    let set = |flag: &'static str| {
        setter(playground, move |workspace, value: String| {
            set_flag(workspace, flag, Some(&*value).filter(|it| !it.is_empty()))
        })
    };
    let names = |topic: Topic| topic.terms().into_iter().map(|term| term.name);
    let select =
        |label, flag, topic| form::select(label, &form::choices("not given", names(topic)), &value(flag), set(flag));
    let with_result = |field: Html, result: Option<Traced<String>>| {
        let said = result
            .filter(|_| !playground.options.conceals("effective"))
            .map(|it| format!("`{}`, from {}", it.value, it.origin));
        html! { <div>{ field }{ for said.map(|said| note(&said)) }</div> }
    };
    let effort = conversation.effort.clone().map(|level| level.unwrap_or("none").into());
    let tools = conversation.tools.granted.join(" ");
    html! {
        <>
            { form::suggestions("session-models", names(Topic::CallModels)) }
            { form::suggestions("session-agents", analysis.winners().map(Agent::name).take(300)) }
            <div class="form-grid is-wide">
                { with_result(form::text("Model", &value("--model"), "not given", Some("session-models"), set("--model")), Some(conversation.model.clone())) }
                { with_result(select("Effort", "--effort", Topic::EffortLevels), Some(effort)) }
                { with_result(select("Permission mode", "--permission-mode", Topic::PermissionModes), Some(conversation.permission_mode.clone().map(String::from))) }
                { with_result(form::text("Runs as the agent", &value("--agent"), "none", Some("session-agents"), set("--agent")), conversation.agent.clone()) }
            </div>
            <p class="panel-note">{ "Its tools: " }{ if tools.is_empty() { "none".into() } else { tools.replace(' ', ", ") } }</p>
        </>
    }
}

fn project(playground: &Playground) -> Html {
    let workspace = playground.analysis.workspace();
    let check = |label, about, checked, set: fn(&mut Workspace, bool)| {
        form::check(None, label, about, checked, setter(playground, set))
    };
    let mut folders: Vec<&str> =
        workspace.files.keys().filter_map(|path| Some(path.split_once("/.claude/")?.0)).collect();
    folders.dedup();
    let move_to = setter(playground, |workspace, event: Event| {
        let typed = form::value(&event);
        workspace.cwd =
            Some(typed.trim().trim_end_matches('/')).filter(|cwd| !cwd.is_empty()).unwrap_or("project").into();
    });
    html! {
        <>
            { form::suggestions("session-folders", folders) }
            <label class="field">
                { "Working folder" }
                <input class="input is-code" spellcheck="false" autocapitalize="off" list="session-folders"
                    value={workspace.cwd.clone()} onchange={move_to} />
            </label>
            { check("It is a git repository", "Agents are read from the working folder up to its root, `project`.", workspace.git, |it, on| it.git = on) }
            { check("It has been trusted", "A project's hooks and inline MCP servers need that.", workspace.trusted, |it, on| it.trusted = on) }
            { check("This is the whole set-up", "A skill, server or agent that is not here does not exist. Otherwise it is not checked.",
                workspace.complete, |it, on| it.complete = on) }
        </>
    }
}
