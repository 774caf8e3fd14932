//! The review of an import: what is taken, in which scope, and what is left out and why. Each can be changed.

mod conflicts;
mod lists;
mod scopes;

use std::rc::Rc;

use whichagent_core::Scope;
use whichagent_core::setup::{Arrival, Choices, Part, Reopened, Side};
use whichagent_words::{Message, Words};

use self::lists::FileLists;
use super::arrival;
use crate::controls::{Dialog, Icon, form, prose};
use crate::ui::*;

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
    pub(super) now: Result<Rc<Arrival>, Message>,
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
        Moment::Before if now.is_refresh() => Some(t!(review_refresh)),
        Moment::Before => Some(t!(review_add)),
        Moment::After if is_changed => Some(t!(review_apply)),
        Moment::After | Moment::TooLate => None,
    };
    let accept_label = accept_label.filter(|_| props.now.is_ok() && !arrival::is_empty(now));
    let unsettled = now.conflicts.iter().filter(|conflict| conflict.chosen.is_none()).count();
    let notes = now
        .notes
        .iter()
        .map(|note| warning(&note.sentence(|path| path.to_string_lossy().trim_start_matches('/').into()).words()));
    let onclose = props.onclose.reform(|_| ());
    html! {
        <Dialog title={t!(review_title)} class="is-wide review" onclose={&props.onclose}>
            <p role="status">{ prose(&summary(now, *moment, is_changed)) }</p>
            if let Err(cause) = &props.now { { warning(&say!(review_leave_some_out, cause).sentence()) } }
            if arrival::may_lack_claude_folder(first) { { warning(&say!(review_hidden_folder)) } }
            { for notes }
            if *moment == Moment::TooLate {
                { warning(&say!(review_too_late)) }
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
                    if unsettled > 0 { <span class="muted">{ t!(review_unsettled, count = unsettled) }</span> }
                    <button type="button" class="button" onclick={onclose}>{ t!(review_cancel) }</button>
                    <button type="button" class="button is-primary" data-autofocus="" disabled={unsettled > 0} onclick={props.onaccept.reform(|_| ())}>
                        { label }
                    </button>
                } else {
                    <button type="button" class="button is-primary" data-autofocus="" onclick={onclose}>{ t!(review_close) }</button>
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

fn summary(now: &Arrival, moment: Moment, is_changed: bool) -> Message {
    match now.report.contents() {
        _ if now.is_refresh() => say!(review_refreshes, count = now.updated.len()),
        _ if now.is_export => say!(review_export),
        None if is_changed => say!(review_none_chosen),
        None => say!(review_none_found),
        Some(contents) if moment == Moment::Before || is_changed => {
            say!(review_adds, contents)
        }
        Some(contents) => say!(review_added, contents),
    }
}

fn warning(text: &Message) -> Html {
    html! { <div class="callout is-warning">{ Icon::Warning }<p>{ prose(text) }</p></div> }
}

fn same_folder(Reopened { source, folder, is_same, .. }: &Reopened, onchoose: &Callback<Choice>) -> Html {
    let source = source.clone();
    form::check(
        None,
        say!(review_same_folder, folder),
        say!(review_same_folder_about),
        *is_same,
        onchoose.reform(move |is_same| Choice::SameFolder(source.clone(), is_same)),
    )
}

fn own_workspace(joins: bool, onchoose: &Callback<Choice>) -> Html {
    form::check(
        None,
        say!(review_own_workspace),
        say!(review_own_workspace_about),
        !joins,
        onchoose.reform(|stands_alone: bool| Choice::Joins(!stands_alone)),
    )
}
