//! The review of an import: what is taken, in which scope, and what is left out and why. Each can be changed.

mod conflicts;
mod lists;
mod scopes;

use std::rc::Rc;

use whichagent_core::Scope;
use whichagent_core::setup::{Arrival, Choices, Part, Reopened, Side};
use yew::prelude::*;

use self::lists::FileLists;
use super::arrival;
use crate::controls::{Dialog, Icon, count, form, prose, sentence};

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

/// One change to the import. A file or folder is named by its path in the drop.
enum Choice {
    Scope(Part, Scope),
    Files { files: Vec<String>, is_taken: bool },
    Sides(Vec<String>, Side),
    SameFolder(String, bool),
    Joins(bool),
}

#[derive(Properties)]
pub(super) struct ReviewProps {
    /// Before the person changed anything.
    pub(super) first: Rc<Arrival>,
    /// The error is a clause.
    pub(super) now: Result<Rc<Arrival>, String>,
    pub(super) choices: Choices,
    pub(super) moment: Moment,
    /// There is an open workspace that could stay as it is.
    pub(super) may_stand_alone: bool,
    pub(super) onchoose: Callback<Choices>,
    pub(super) onaccept: Callback<()>,
    pub(super) onclose: Callback<()>,
}

impl PartialEq for ReviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.first, &other.first) && self.choices == other.choices && self.moment == other.moment
    }
}

#[component]
pub(super) fn Review(props: &ReviewProps) -> Html {
    let ReviewProps { first, moment, .. } = props;
    let choices = props.choices.clone();
    let onchoose = props.onchoose.reform(move |choice| with_choice(choices.clone(), choice));
    let now = props.now.as_ref().unwrap_or(first);
    let is_changed = !Rc::ptr_eq(now, first);

    let accept_label = match moment {
        Moment::Before if now.is_refresh() => Some("Refresh the workspace"),
        Moment::Before => Some("Add the files"),
        Moment::After if is_changed => Some("Apply my changes"),
        Moment::After | Moment::TooLate => None,
    };
    let accept_label = accept_label.filter(|_| props.now.is_ok() && !arrival::is_empty(now));
    let unsettled = now.conflicts.iter().filter(|conflict| conflict.chosen.is_none()).count();
    let notes = now
        .notes
        .iter()
        .map(|note| warning(&note.sentence(|path| path.to_string_lossy().trim_start_matches('/').into())));
    let onclose = props.onclose.reform(|_| ());
    html! {
        <Dialog title="Review the import" class="is-wide review" onclose={&props.onclose}>
            <p role="status">{ prose(&summary(now, *moment, is_changed)) }</p>
            if let Err(cause) = &props.now { { warning(&sentence(&format!("leave some files out, because {cause}"))) } }
            if arrival::may_lack_claude_folder(first) { { warning(HIDDEN_FOLDER) } }
            { for notes }
            if *moment == Moment::TooLate {
                { warning("You have edited the workspace since. To change this import, undo it and drop the files again.") }
            }
            <fieldset class="stack" disabled={*moment == Moment::TooLate}>
                { for now.reopened.iter().map(|folder| same_folder(folder, &onchoose)) }
                if props.may_stand_alone && !now.is_export && !now.is_refresh() { { own_workspace(now.joins, &onchoose) } }
                if !now.conflicts.is_empty() { { conflicts::view(&now.conflicts, &onchoose) } }
                if !now.is_refresh() { { scopes::view(&now.parts, &onchoose) } }
                <FileLists first={first.clone()} now={now.clone()} {onchoose} />
            </fieldset>
            <div class="dialog-actions is-pinned">
                if let Some(label) = accept_label {
                    if unsettled > 0 { <span class="muted">{ format!("First choose a version of {}.", count(unsettled, "file")) }</span> }
                    <button type="button" class="button" onclick={onclose}>{ "Cancel" }</button>
                    <button type="button" class="button is-primary" data-autofocus="" disabled={unsettled > 0} onclick={props.onaccept.reform(|_| ())}>
                        { label }
                    </button>
                } else {
                    <button type="button" class="button is-primary" data-autofocus="" onclick={onclose}>{ "Close" }</button>
                }
            </div>
        </Dialog>
    }
}

fn with_choice(mut choices: Choices, choice: Choice) -> Choices {
    match choice {
        Choice::Scope(part, scope) => choices.set_scope(&part, scope),
        Choice::Files { files, is_taken } => files.iter().for_each(|file| choices.set_taken(file, is_taken)),
        Choice::Sides(files, side) => files.iter().for_each(|file| choices.set_side(file, side)),
        Choice::SameFolder(folder, is_same) => choices.set_same(&folder, is_same),
        Choice::Joins(joins) => choices.set_joins(joins),
    }
    choices
}

fn summary(now: &Arrival, moment: Moment, is_changed: bool) -> String {
    match now.report.contents() {
        _ if now.is_refresh() => {
            format!(
                "Your changes stay, and what changed only on your disk comes in: {}.",
                count(now.updated.len(), "file")
            )
        }
        _ if now.is_export => "This is an exported workspace, and opens as one of its own.".into(),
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

fn same_folder(Reopened { source, folder, is_same, .. }: &Reopened, onchoose: &Callback<Choice>) -> Html {
    let source = source.clone();
    form::check(
        None,
        &format!("This is {folder} again"),
        "Untick this if these are other files with the same names.",
        *is_same,
        onchoose.reform(move |is_same| Choice::SameFolder(source.clone(), is_same)),
    )
}

fn own_workspace(joins: bool, onchoose: &Callback<Choice>) -> Html {
    form::check(
        None,
        "Open these files as a workspace of their own",
        "The open workspace then stays as it is, in the list of workspaces.",
        !joins,
        onchoose.reform(|stands_alone: bool| Choice::Joins(!stands_alone)),
    )
}
