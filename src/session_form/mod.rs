//! The Session form: what files cannot tell. It edits the workspace, and holds no state of its own
//! but for text that is still being typed.

mod command;
mod pairs;

use whichagent_core::edit::{flag_value, folder_doubt, set_flag, shown_value, typed_folder};
use whichagent_core::{Agent, Platform, Topic, Workspace};
use whichagent_words::{Message, Words, commas, slot};

use crate::controls::{Icon, form, prose_around};
use crate::inspector::masked::{Masked, prose};
use crate::inspector::{CopyButton, Panel, callout, note};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Pane};
use crate::ui::*;

#[component]
pub(crate) fn SessionForm() -> Html {
    let playground = use_playground();
    let try_a_call = {
        let playground = playground.clone();
        move |_| {
            playground.dispatch(Action::SelectPanel(Panel::Call.id().into()));
            playground.dispatch(Action::ShowPane(Pane::Result));
        }
    };
    let call_link =
        html! { <button type="button" class="link" onclick={try_a_call}>{ t!(session_form_try_a_call) }</button> };
    html! {
        <Masked>
            <div class="session-form">
                <fieldset disabled={playground.options.read_only}>
                    <legend class="visually-hidden">{ t!(session_form_title) }</legend>
                    { group(t!(session_form_start), html! { <command::PasteField /> }) }
                    { group(t!(session_form_kind), kind(&playground)) }
                    { group(t!(session_form_conversation), conversation(&playground)) }
                    { group(t!(session_form_flags), html! { <command::Arguments /> }) }
                    { group(t!(session_form_variables), html! { <pairs::Pairs list={pairs::List::Variables} /> }) }
                    { group(t!(session_form_servers), html! { <pairs::Pairs list={pairs::List::Servers} /> }) }
                    { group(t!(session_form_project), project(&playground)) }
                </fieldset>
                <div class="session-end">
                    <p class="panel-note">{ prose_around(&say!(session_form_see_call, link = slot(0)), &[call_link]) }</p>
                    <CopyButton />
                </div>
            </div>
        </Masked>
    }
}

/// Whether the form would show a choice of the workspace's author.
pub(crate) fn says_something_of_its_session(workspace: &Workspace) -> bool {
    let Workspace { args, env, interactive, cwd, platform, .. } = Workspace::default();
    (&workspace.args, &workspace.env, workspace.interactive, &workspace.cwd, workspace.platform)
        != (&args, &env, interactive, &cwd, platform)
}

fn group(title: &'static str, body: Html) -> Html {
    html! { <fieldset class="form-group"><legend>{ title }</legend>{ body }</fieldset> }
}

/// Why what was typed is refused. `cause` is a clause.
fn complaint(cause: Option<&Message>) -> Html {
    let view = |cause: &Message| {
        let text = prose(&say!(nothing_was_changed, cause));
        html! { <div class="callout is-error" role="alert">{ Icon::Error }<p>{ text }</p></div> }
    };
    cause.map(view).unwrap_or_default()
}

/// Why what was taken may not be what was meant.
fn doubt(sentence: Option<Message>) -> Html {
    let view =
        |text| html! { <div class="callout is-warning" role="status">{ Icon::Warning }<p>{ prose(&text) }</p></div> };
    sentence.map(view).unwrap_or_default()
}

fn setter<T: 'static>(playground: &Playground, set: impl Fn(&mut Workspace, T) + Copy + 'static) -> Callback<T> {
    playground.callback(move |value| Action::edit(move |workspace| set(workspace, value)))
}

fn kind(playground: &Playground) -> Html {
    let conversation = playground.analysis.conversation();
    let release = playground.analysis.release();
    let choice = |label, about: Message, terminal: bool| {
        let choose = setter(playground, move |workspace, _: bool| {
            workspace.interactive = terminal;
            set_flag(workspace, "--print", None);
        });
        form::check(Some("session-kind"), label, about, conversation.terminal == terminal, choose)
    };
    html! {
        <>
            { choice(phrase!(session_form_terminal), say!(session_form_terminal_about, mode = release.starting_mode(true)), true) }
            { choice(phrase!(session_form_print), say!(session_form_print_about, mode = release.starting_mode(false)), false) }
            <div class="form-grid is-wide">{ platform(playground) }</div>
            { for conversation.assumptions().iter().map(|text| callout("is-hint", Icon::Hint, &text.words())) }
        </>
    }
}

fn platform(playground: &Playground) -> Html {
    let choices = [(Platform::Linux, "Linux"), (Platform::MacOs, "macOS"), (Platform::Windows, "Windows")];
    let choose = setter(playground, |workspace, id: String| {
        workspace.platform = Platform::from_id(&id).unwrap_or_default();
    });
    let current = playground.analysis.workspace().platform.id();
    form::select(t!(session_form_platform), &choices.map(|(platform, name)| (platform.id(), name)), current, choose)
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
    let names = |topic: Topic| topic.terms_on(analysis.release()).into_iter().map(|term| term.name);
    let select = |label, flag, topic| {
        form::select(label, &form::choices(t!(session_form_not_given), names(topic)), &value(flag), set(flag))
    };
    let with_result = |field: Html, result: Option<Message>| {
        let result = result.filter(|_| !playground.options.conceals("effective"));
        html! { <div>{ field }{ for result.map(|result| note(&result)) }</div> }
    };
    let traced = |value: &dyn Words, origin: &dyn Words| say!(session_form_result, value, origin);
    let model = traced(&conversation.model.value, &conversation.model.origin);
    let level = conversation.effort.value.map_or_else(|| say!(session_form_no_effort), Words::words);
    let effort = traced(&level, &conversation.effort.origin);
    let mode = traced(&conversation.permission_mode.value, &conversation.permission_mode.origin);
    let agent = conversation.agent.as_ref().map(|agent| traced(&agent.value, &agent.origin));
    let tools = &conversation.tools.granted;
    html! {
        <>
            { form::suggestions("session-models", names(Topic::CallModels)) }
            { form::suggestions("session-agents", analysis.winners().map(Agent::name).take(300)) }
            <div class="form-grid is-wide">
                { with_result(form::text(t!(session_form_model), &value("--model"), t!(session_form_not_given), Some("session-models"), set("--model")), Some(model)) }
                { with_result(select(t!(session_form_effort), "--effort", Topic::EffortLevels), Some(effort)) }
                { with_result(select(t!(session_form_mode), "--permission-mode", Topic::PermissionModes), Some(mode)) }
                { with_result(form::text(t!(session_form_agent), &value("--agent"), t!(session_form_no_agent), Some("session-agents"), set("--agent")), agent) }
            </div>
            <p class="panel-note">{ t!(session_form_tools, count = tools.len(), tools = commas(tools.iter())) }</p>
        </>
    }
}

fn project(playground: &Playground) -> Html {
    let workspace = playground.analysis.workspace();
    let check = |label, about, checked, set: fn(&mut Workspace, bool)| {
        form::check(None, label, about, checked, setter(playground, set))
    };
    html! {
        <>
            <WorkingFolder />
            { check(phrase!(session_form_git), phrase!(session_form_git_about), workspace.git, |it, on| it.git = on) }
            { check(phrase!(session_form_trusted), phrase!(session_form_trusted_about), workspace.trusted, |it, on| it.trusted = on) }
            { check(phrase!(session_form_complete), phrase!(session_form_complete_about),
                workspace.complete, |it, on| it.complete = on) }
        </>
    }
}

#[component]
fn WorkingFolder() -> Html {
    let playground = use_playground();
    let workspace = &playground.state.workspace;
    // What was typed in vain, and why. It shows until the folder changes.
    let refused = use_state(|| None::<(String, Message)>);
    let forget = refused.setter();
    use_effect_with(workspace.cwd.clone(), move |_| forget.set(None));
    let mut folders: Vec<&str> =
        workspace.files.keys().filter_map(|path| Some(path.split_once("/.claude/")?.0)).collect();
    folders.dedup();
    let (move_to, refuse) = (setter(&playground, |workspace, cwd| workspace.cwd = cwd), refused.setter());
    let onchange = move |event: Event| {
        let typed = form::value(&event);
        refuse.set(typed_folder(&typed).map(|cwd| move_to.emit(cwd)).err().map(|cause| (typed, cause.words())));
    };
    let value = refused.as_ref().map_or(&workspace.cwd, |(typed, _)| typed).clone();
    html! {
        <>
            { form::suggestions("session-folders", folders) }
            <label class="field">
                { t!(session_form_folder) }
                <input class="input is-code" spellcheck="false" autocapitalize="off" list="session-folders" {value} {onchange} />
            </label>
            { complaint(refused.as_ref().map(|(_, cause)| cause)) }
            { doubt(folder_doubt(workspace).filter(|_| refused.is_none())) }
        </>
    }
}
