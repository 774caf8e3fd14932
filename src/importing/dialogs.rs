//! What the page shows at each phase of an import.

use std::rc::Rc;

use whichagent_core::intake::{Clash, Destination, Intake, LeftOut, Report, Taken};
use yew::prelude::*;

use super::placing::Arrival;
use super::{Importer, Phase};
use crate::controls::{Dialog, Icon, count, prose};

/// The most paths that one list of the report shows.
const LISTED: usize = 200;

const DESTINATIONS: [(Destination, &str, &str); 4] = [
    (Destination::Project, "Project", "`.claude/agents/` in the repository, shared with the team"),
    (Destination::User, "User", "`~/.claude/agents/`, yours in every project"),
    (Destination::Managed, "Managed", "Set by an administrator, and beats every other scope"),
    (Destination::Plugin, "A plugin", "Its agents are named `plugin:name`"),
];

/// Not inlined, so that it stays out of the first load.
#[inline(never)]
pub(super) fn view(phase: &Phase, importer: &Importer) -> Html {
    let setter = importer.phase.clone();
    let onclose = Callback::from(move |()| setter.set(Phase::Idle));
    match phase {
        Phase::Idle => Html::default(),
        Phase::Dragging => cover(html! {
            <>
                { Icon::Upload }
                <strong>{ "Drop agent files, a folder or a zip" }</strong>
                <p class="muted">{ "They are read in your browser. Nothing is uploaded." }</p>
            </>
        }),
        Phase::Listing(found) => progress(format!("Found {}…", count(*found, "file")), None, None),
        Phase::Reading(done, all) => progress(format!("Reading {}…", count(*all, "file")), Some(*done), Some(*all)),
        Phase::Asking(intakes) => question(intakes, importer, onclose),
        Phase::Reporting(report, arrival) => self::report(report, arrival.clone(), importer.clone(), onclose),
    }
}

fn cover(content: Html) -> Html {
    html! { <div class="import-cover"><div class="import-card" role="status">{ content }</div></div> }
}

fn progress(label: String, done: Option<usize>, all: Option<usize>) -> Html {
    let [value, max] = [done, all].map(|number| number.map(|number| number.to_string()));
    cover(html! { <><strong>{ label }</strong><progress aria-label="Progress" {value} {max} /></> })
}

fn question(intakes: &Rc<[Intake]>, importer: &Importer, onclose: Callback<()>) -> Html {
    let option = |(destination, title, detail): (Destination, &'static str, &str)| {
        let (importer, intakes) = (importer.clone(), intakes.clone());
        html! {
            <button type="button" class="option" data-autofocus="" onclick={move |_| importer.arrive(intakes.clone(), destination)}>
                <strong>{ title }</strong>
                <span class="muted">{ prose(detail) }</span>
            </button>
        }
    };
    html! {
        <Dialog title="Where do these agents live?" {onclose}>
            <div class="stack">
                <p class="muted">{ "Their paths do not tell. You can move a file later." }</p>
                <div class="options">{ for DESTINATIONS.map(option) }</div>
            </div>
        </Dialog>
    }
}

fn report(report: &Report, arrival: Option<Arrival>, importer: Importer, onclose: Callback<()>) -> Html {
    let left_out = |left: &LeftOut| (left.path.clone(), left.reason.to_string());
    let taken = |taken: &Taken| (taken.source.clone(), format!("as `{}`", taken.path));
    let (faults, unneeded): (Vec<_>, Vec<_>) = report.left_out.iter().partition(|left| left.reason.is_fault());
    let (clashed, plain): (Vec<_>, Vec<_>) = report.taken.iter().partition(|taken| taken.clashed);
    let replace = arrival.map(|arrival| move |_| importer.place(arrival.clone(), Clash::Replace));
    html! {
        <Dialog title="What was taken" class="is-wide" onclose={&onclose}>
            <div class="stack">
                <p>{ report.to_string() }</p>
                { paths("Could not be taken", true, faults.into_iter().map(left_out).collect()) }
                { paths("Met a file of the same path", true, clashed.into_iter().map(taken).collect()) }
                { paths("Taken", false, plain.into_iter().map(taken).collect()) }
                { paths("Not needed", report.taken.is_empty(), unneeded.into_iter().map(left_out).collect()) }
                <div class="dialog-actions">
                    if let Some(onclick) = replace {
                        <button type="button" class="button" {onclick}>{ "Replace the old files instead" }</button>
                    }
                    <button type="button" class="button is-primary" data-autofocus="" onclick={onclose.reform(|_| ())}>
                        { "Done" }
                    </button>
                </div>
            </div>
        </Dialog>
    }
}

fn paths(title: &'static str, open: bool, paths: Vec<(String, String)>) -> Html {
    let row = |(path, note): &(String, String)| html! { <li><code>{ path }</code><span class="muted">{ prose(note) }</span></li> };
    html! {
        if !paths.is_empty() {
            <details class="import-paths" {open}>
                <summary>{ title }{ " " }<span class="badge">{ paths.len() }</span></summary>
                <ul>{ for paths.iter().take(LISTED).map(row) }</ul>
                if paths.len() > LISTED { <p class="muted">{ format!("…and {} more.", paths.len() - LISTED) }</p> }
            </details>
        }
    }
}
