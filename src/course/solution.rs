//! The solution, as a diff against the learner's files. Trying it puts their attempt aside, not away.

use std::collections::BTreeSet;
use std::rc::Rc;

use whichagent_core::edit::{flag_value, set_flag};
use whichagent_core::order::Gather;
use whichagent_core::{AGENTS_FLAG, Contents, Workspace};
use yew::prelude::*;

use super::lesson::StudyProps;
use super::sheet::{button, paragraph};
use super::study::Study;
use super::work::{is_own_work, is_trying_solution, on_release_of};
use crate::controls::{Dialog, diff};
use crate::playground::{Playground, use_playground};
use crate::state::{Also, Change};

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
        button("button", "Back to my attempt", Callback::from(move |()| restore(&study, &playground)))
    });
    let is_trying = is_trying_solution(study, state);
    let dialog = is_open.then(|| {
        let changes = changes(&playground.state.workspace, solution);
        let lead = if changes.is_empty() { "Your files are the same as the solution." } else { LEAD };
        let (study, playground) = (study.clone(), playground.clone());
        let try_it = set_open(false).reform(move |()| put_in_place(&study, &playground));
        html! {
            <Dialog title="One solution" class="is-wide" onclose={set_open(false)}>
                <div class="solution stack">{ paragraph("", lead) }{ for changes }</div>
                <div class="dialog-actions">{ button("button is-primary", "Try it, and keep my attempt", try_it) }</div>
            </Dialog>
        }
    });
    html! { <>if !is_trying { { button("button", "Show the solution", set_open(true)) } }{ for back }{ for dialog }</> }
}

const LEAD: &str = "From your files (−) to the solution (+). Any other way that meets the goals is as right.";

fn put_in_place(study: &Study, playground: &Playground) {
    let Some(solution) = &study.lesson().solution else { return };
    let state = playground.latest();
    let earlier = state.set_aside.clone().filter(|_| !is_own_work(study, &state.workspace));
    let change =
        Change::new(on_release_of(&state.workspace, solution), None, "This is the solution. Your own attempt is kept.");
    playground.dispatch(change.and(Also::SetAside(earlier.or(Some(state.workspace.clone())))).into());
}

/// Work that was done since changes places with the attempt, so that both are kept.
fn restore(study: &Study, playground: &Playground) {
    let state = playground.latest();
    let Some(attempt) = &state.set_aside else { return };
    let newer: Option<Rc<Workspace>> = is_own_work(study, &state.workspace).then(|| state.workspace.clone());
    let notice = match newer {
        Some(_) => "This is your other attempt. The work that was here is kept: the same button brings it back.",
        None => "This is your own attempt again.",
    };
    let change = Change::new(on_release_of(&state.workspace, attempt), None, notice);
    playground.dispatch(change.and(Also::SetAside(newer)).into());
}

fn changes(own: &Workspace, solution: &Workspace) -> Vec<Html> {
    let paths: BTreeSet<&str> = own.files.keys().chain(solution.files.keys()).map(String::as_str).gather();
    let both = [own, solution];
    let file = |path| match (moved(path, own, solution), moved(path, solution, own)) {
        (Some(to), _) => Some(html! { <h3>{ format!("{path} → {to} (moved)") }</h3> }),
        (_, Some(_)) => None,
        _ => change(path, both.map(|it| it.files.get(path).map(Contents::text).map(String::from))),
    };
    let flag = change(AGENTS_FLAG, both.map(|it| flag_value(it, AGENTS_FLAG)));
    paths.into_iter().map(file).chain([flag, change("Session", both.map(|it| Some(session(it))))]).flatten().collect()
}

/// Where `to` has the file that `from` has at `path`, if only its path differs.
fn moved<'a>(path: &str, from: &Workspace, to: &'a Workspace) -> Option<&'a String> {
    let contents = from.files.get(path).filter(|_| !to.files.contains_key(path))?;
    to.files.iter().find(|(new, same)| *same == contents && !from.files.contains_key(*new)).map(|(new, _)| new)
}

fn change(name: &str, [before, after]: [Option<String>; 2]) -> Option<Html> {
    let note = match (&before, &after) {
        _ if before == after => return None,
        (None, _) => " (new)",
        (_, None) => " (removed)",
        _ => "",
    };
    Some(
        html! { <div><h3>{ name }{ note }</h3>{ diff(&before.unwrap_or_default(), &after.unwrap_or_default()) }</div> },
    )
}

/// What the Session form edits, as lines.
fn session(workspace: &Workspace) -> String {
    let mut rest = workspace.clone();
    set_flag(&mut rest, AGENTS_FLAG, None);
    let mut lines = vec![format!("claude {}{}", if rest.interactive { "" } else { "-p " }, rest.args.join(" "))];
    lines.extend(rest.env.iter().map(|(name, value)| format!("{name}={value}")));
    let server = |(name, tools): (&String, &Option<Vec<String>>)| {
        format!("MCP server {name}: {}", tools.as_deref().unwrap_or_default().join(", "))
    };
    lines.extend(rest.mcp.iter().map(server));
    lines.push(format!("in the folder {}", rest.cwd));
    let unusual =
        [(rest.trusted, "not trusted"), (rest.git, "not a git repository"), (rest.complete, "not the whole set-up")];
    lines.extend(unusual.into_iter().filter(|(is_so, _)| !is_so).map(|(_, line)| line.into()));
    lines.join("\n")
}
