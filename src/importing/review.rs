//! The review of an import: what is taken, in which scope, and what is left out and why. Each can be changed.

mod lists;
mod scopes;

use std::rc::Rc;

use whichagent_core::intake::{Clash, Destination};
use yew::prelude::*;

use self::lists::FileLists;
use super::arrival::{Arrival, Outcome};
use crate::controls::{Dialog, Icon, form, prose, sentence};

const HIDDEN_FOLDER: &str = "If this folder has a `.claude` folder, the browser hid it, as Safari does. Drop the \
    `.claude` folder itself, or a zip of the project. In Finder, Command-Shift-Period shows hidden folders.";

/// When the review is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    /// Nothing has been added yet.
    Before,
    /// The files have arrived, and can still arrive otherwise.
    After,
    /// The workspace has been edited since, and arriving again would lose that.
    TooLate,
}

/// One change to the import. An intake is named by its index.
enum Choice {
    Scope { intake: usize, group: usize, destination: Destination },
    Files { files: Vec<(usize, String)>, is_taken: bool },
    Clash(Clash),
}

#[derive(Properties)]
pub(super) struct ReviewProps {
    pub(super) arrival: Rc<Arrival>,
    pub(super) moment: Moment,
    pub(super) onaccept: Callback<Rc<Arrival>>,
    pub(super) onclose: Callback<()>,
}

impl PartialEq for ReviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.arrival, &other.arrival) && self.moment == other.moment
    }
}

#[component]
pub(super) fn Review(props: &ReviewProps) -> Html {
    let chosen = use_state(|| props.arrival.clone());
    let first = use_memo((), |()| props.arrival.place().ok().map(Rc::new));
    let onchoose = {
        let chosen = chosen.clone();
        Callback::from(move |choice| chosen.set(Rc::new(with_choice(&chosen, choice))))
    };
    let now = chosen.place().map(Rc::new);
    let is_changed = !Rc::ptr_eq(&chosen, &props.arrival);
    let (Some(first), shown) = (&*first, now.as_ref().ok()) else { return Html::default() };
    let outcome = shown.unwrap_or(first);

    let accept_label = match props.moment {
        Moment::Before => Some("Add the files"),
        Moment::After if is_changed => Some("Apply my changes"),
        Moment::After | Moment::TooLate => None,
    };
    let accept_label = accept_label.filter(|_| shown.is_some_and(|outcome| !outcome.is_empty() || chosen.is_export()));
    let onaccept = props.onaccept.reform({
        let chosen = Rc::clone(&chosen);
        move |_| chosen.clone()
    });
    let onclose = props.onclose.reform(|_| ());
    html! {
        <Dialog title="Review the import" class="is-wide review" onclose={&props.onclose}>
            <p role="status">{ summary(outcome, props.moment, is_changed) }</p>
            if let Err(cause) = &now { { warning(&sentence(&format!("leave some files out, because {cause}"))) } }
            if props.arrival.may_lack_claude_folder(first) { { warning(HIDDEN_FOLDER) } }
            if props.moment == Moment::TooLate {
                { warning("You have edited the workspace since. To change this import, undo it and drop the files again.") }
            }
            <fieldset class="stack" disabled={props.moment == Moment::TooLate}>
                { scopes::view(&chosen, outcome, &onchoose) }
                if first.has_clash() || outcome.has_clash() { { clash_choice(chosen.clash, &onchoose) } }
                <FileLists first={first.clone()} now={outcome.clone()} {onchoose} />
            </fieldset>
            <div class="dialog-actions is-pinned">
                if let Some(label) = accept_label {
                    <button type="button" class="button" onclick={onclose}>{ "Cancel" }</button>
                    <button type="button" class="button is-primary" data-autofocus="" onclick={onaccept}>{ label }</button>
                } else {
                    <button type="button" class="button is-primary" data-autofocus="" onclick={onclose}>{ "Close" }</button>
                }
            </div>
        </Dialog>
    }
}

fn with_choice(arrival: &Arrival, choice: Choice) -> Arrival {
    let mut next = arrival.clone();
    match choice {
        Choice::Scope { intake, group, destination } => next.intakes[intake].choose_destination(group, destination),
        Choice::Files { files, is_taken } => {
            files.iter().for_each(|(intake, path)| next.intakes[*intake].choose_file(path, is_taken));
        }
        Choice::Clash(clash) => next.clash = clash,
    }
    next
}

fn summary(outcome: &Outcome, moment: Moment, is_changed: bool) -> String {
    match outcome.report.contents() {
        None if is_changed => "No file is chosen.".into(),
        None => "Found no agent files, settings or plugins.".into(),
        Some(contents) if moment == Moment::Before || is_changed => {
            format!("This adds {contents}. Nothing is uploaded.")
        }
        Some(contents) => format!("Added {contents}."),
    }
}

fn warning(text: &str) -> Html {
    html! { <div class="callout is-warning">{ Icon::Warning }<p>{ prose(text) }</p></div> }
}

fn clash_choice(clash: Clash, onchoose: &Callback<Choice>) -> Html {
    form::check(
        None,
        "Replace the files that the workspace already has at the same paths",
        "Otherwise a new agent file gets a numbered name, and any other new file is left out.",
        clash == Clash::Replace,
        onchoose.reform(|replaces| Choice::Clash(if replaces { Clash::Replace } else { Clash::KeepBoth })),
    )
}
