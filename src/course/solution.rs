//! The solution, as a diff against the learner's files. Trying it puts their attempt aside, not away.

use std::rc::Rc;

use whichagent_core::edit::{AGENTS_FLAG_NAME, flag_value, set_flag};
use whichagent_core::order::Set;
use whichagent_core::{Contents, Source, Workspace};
use whichagent_words::commas;

use super::lesson::StudyProps;
use super::sheet::{button, paragraph};
use super::study::Study;
use super::work::{is_own_work, is_trying_solution, on_release_of};
use crate::controls::{Dialog, diff};
use crate::playground::{Playground, use_playground};
use crate::state::{Also, Change};
use crate::ui::*;

#[component]
pub(super) fn Solution(StudyProps { study }: &StudyProps) -> Html {
    let playground = use_playground();
    let is_open = use_state(|| false);
    let set_open = |value| {
        let setter = is_open.setter();
        Callback::from(move |()| setter.set(value))
    };
    let Some(solution) = &study.lesson().solution else { return Html::default() };
    let state = &playground.state;
    let back = state.set_aside.as_ref().map(|_| {
        let (study, playground) = (study.clone(), playground.clone());
        button("button", t!(course_solution_back), Callback::from(move |()| restore(&study, &playground)))
    });
    let is_trying = is_trying_solution(study, state);
    let dialog = is_open.then(|| {
        let changes = changes(&playground.state.workspace, solution);
        let lead = if changes.is_empty() { say!(course_solution_same) } else { say!(course_solution_lead) };
        let (study, playground) = (study.clone(), playground.clone());
        let try_it = set_open(false).reform(move |()| put_in_place(&study, &playground));
        html! {
            <Dialog title={t!(course_solution_title)} class="is-wide" onclose={set_open(false)}>
                <div class="solution stack">{ paragraph("", &lead) }{ for changes }</div>
                <div class="dialog-actions">{ button("button is-primary", t!(course_solution_try), try_it) }</div>
            </Dialog>
        }
    });
    html! { <>if !is_trying { { button("button", t!(course_solution_show), set_open(true)) } }{ for back }{ for dialog }</> }
}

fn put_in_place(study: &Study, playground: &Playground) {
    let Some(solution) = &study.lesson().solution else { return };
    let state = playground.latest();
    let earlier = state.set_aside.clone().filter(|_| !is_own_work(study, &state.workspace));
    let change = Change::new(on_release_of(&state.workspace, solution), None, say!(course_solution_in_place));
    playground.dispatch(change.and(Also::SetAside(earlier.or(Some(state.workspace.clone())))).into());
}

/// Work that was done since changes places with the attempt, so that both are kept.
fn restore(study: &Study, playground: &Playground) {
    let state = playground.latest();
    let Some(attempt) = &state.set_aside else { return };
    let newer: Option<Rc<Workspace>> = is_own_work(study, &state.workspace).then(|| state.workspace.clone());
    let notice = match newer {
        Some(_) => say!(course_solution_other_attempt),
        None => say!(course_solution_own_attempt),
    };
    let change = Change::new(on_release_of(&state.workspace, attempt), None, notice);
    playground.dispatch(change.and(Also::SetAside(newer)).into());
}

fn changes(own: &Workspace, solution: &Workspace) -> Vec<Html> {
    let paths: Set<&str> = own.files.keys().chain(solution.files.keys()).map(String::as_str).collect();
    let both = [own, solution];
    let file = |path: &str| match (moved(path, own, solution), moved(path, solution, own)) {
        (Some(to), _) => Some(html! { <h3>{ t!(course_solution_moved, from = path, to) }</h3> }),
        (_, Some(_)) => None,
        _ => change(path, both.map(|it| it.files.get(path).map(Contents::text).map(String::from))),
    };
    let flag = change(Source::AgentsFlag.name(), both.map(|it| flag_value(it, AGENTS_FLAG_NAME)));
    paths
        .into_iter()
        .map(file)
        .chain([flag, change(t!(course_solution_session), both.map(|it| Some(session(it))))])
        .flatten()
        .collect()
}

/// Where `to` has the file that `from` has at `path`, if only its path differs.
fn moved<'a>(path: &str, from: &Workspace, to: &'a Workspace) -> Option<&'a String> {
    let contents = from.files.get(path).filter(|_| !to.files.contains_key(path))?;
    to.files.iter().find(|(new, same)| *same == contents && !from.files.contains_key(*new)).map(|(new, _)| new)
}

fn change(name: &str, [before, after]: [Option<String>; 2]) -> Option<Html> {
    let heading = match (&before, &after) {
        _ if before == after => return None,
        (None, _) => t!(course_solution_new, name),
        (_, None) => t!(course_solution_removed, name),
        _ => name.into(),
    };
    Some(html! { <div><h3>{ heading }</h3>{ diff(&before.unwrap_or_default(), &after.unwrap_or_default()) }</div> })
}

/// What the Session form edits, as lines.
fn session(workspace: &Workspace) -> String {
    let mut rest = workspace.clone();
    set_flag(&mut rest, AGENTS_FLAG_NAME, None);
    let mut lines = vec![format!("claude {}{}", if rest.interactive { "" } else { "-p " }, rest.args.join(" "))];
    lines.extend(rest.env.iter().map(|(name, value)| format!("{name}={value}")));
    let server = |(name, tools): (&String, &Option<Vec<String>>)| {
        t!(course_solution_server, name, tools = commas(tools.iter().flatten()))
    };
    lines.extend(rest.mcp.iter().map(server));
    lines.push(t!(course_solution_folder, folder = rest.cwd));
    let unusual = [
        (rest.trusted, t!(course_solution_untrusted)),
        (rest.git, t!(course_solution_no_git)),
        (rest.complete, t!(course_solution_incomplete)),
    ];
    lines.extend(unusual.into_iter().filter(|(is_so, _)| !is_so).map(|(_, line)| line.into()));
    lines.join("\n")
}
