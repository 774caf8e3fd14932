//! One file or agent, as the Files pane and the file tabs show it.

use whichagent_core::{Agent, Runs, Severity, Source, Standing};

use super::rows::Entry;
use crate::controls::Icon;
use crate::playground::Playground;
use crate::problems::{icon, tally, tone};
use crate::state::{Action, Pane};
use crate::ui::*;

pub(super) fn open(playground: &Playground, entry: &Entry) {
    playground.dispatch(entry.document.clone().map_or(Action::ShowPane(Pane::Result), Action::Open));
    playground.dispatch(Action::SelectAgent(entry.agent.clone()));
}

/// Its mark, its name, `note`, its standing unless it wins, and its count of problems.
pub(super) fn view(playground: &Playground, entry: &Entry, note: String) -> Html {
    let Playground { analysis, options, .. } = playground;
    let agent = entry.agent(analysis);
    let standing = agent
        .filter(|_| !["verdict", "scopes", "problems"].into_iter().any(|part| options.conceals(part)))
        .map(Agent::standing);
    let (mark, tone) = match standing.map(Standing::severity) {
        None => (Icon::File, "is-neutral"),
        Some(None) if agent.is_some_and(|it| it.outlook().runs == Runs::Otherwise) => (Icon::Wins, "is-warning"),
        Some(None) => (Icon::Wins, "is-ok"),
        Some(Some(Severity::Hint)) => (Icon::Shadowed, "is-neutral"),
        Some(Some(severity)) => (icon(severity), tone(severity)),
    };
    let is_out = matches!(standing, Some(Standing::Shadowed | Standing::Skipped | Standing::NeverRead));
    let word_class = if standing == Some(Standing::Wins) { "visually-hidden" } else { "entry-standing" };
    // The agents of `--agents` share one document, whose problems stand on the first.
    let is_first = |file: &Source| entry.agent.is_none() || analysis.agents_in(file).next() == agent;
    let counted = entry.document.as_ref().map(|document| document.source()).filter(is_first);
    html! {
        <>
            <span class={classes!("entry-mark", "toned", tone)}>{ mark }</span>
            <span class={classes!("entry-name", "truncate", is_out.then_some("is-out"))}>{ entry.label() }</span>
            <span class="entry-note truncate">{ note }</span>
            <span class={word_class}>{ standing.map(|standing| standing.to_string()).unwrap_or_default() }</span>
            { for counted.filter(|_| !options.conceals("problems")).map(|file| tally(analysis.diagnostics_in(file))) }
        </>
    }
}
