//! What was read of the transcripts. It is kept apart from every workspace, and only as long as the tab, so nothing of
//! it can reach a draft, a link or an export.

use std::cell::RefCell;
use std::rc::Rc;

use whichagent_runs::{History, Report, Selection};

use crate::playground::use_playground;
use crate::ui::*;

#[derive(Default)]
pub(super) enum Phase {
    #[default]
    Closed,
    /// The folder that was picked holds no transcript.
    NothingFound,
    /// So many percent are done.
    Reading(usize),
    Read(Transcripts),
}

#[derive(Clone)]
pub(super) struct Transcripts {
    pub(super) history: Rc<History>,
    /// The folders that the sessions ran in.
    pub(super) projects: Rc<[String]>,
    /// The one that the workspace stands for.
    pub(super) project: String,
    pub(super) all_projects: bool,
    /// How many files the browser did not let us read to their end.
    pub(super) unreadable: usize,
}

/// Two are equal if nothing was set between them.
#[derive(Clone, Default)]
pub(super) struct Current(pub(super) Rc<Phase>);

impl PartialEq for Current {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

thread_local! {
    static CURRENT: RefCell<Current> = RefCell::default();
    static VIEWS: RefCell<Vec<UseStateSetter<Current>>> = RefCell::default();
}

pub(super) fn current() -> Current {
    CURRENT.with_borrow(Current::clone)
}

pub(super) fn set(phase: Phase) -> Current {
    let next = Current(phase.into());
    CURRENT.set(next.clone());
    VIEWS.with_borrow(Vec::clone).iter().for_each(|view| view.set(next.clone()));
    next
}

/// The phase, and once all is read the report on one agent or on all.
#[hook]
pub(super) fn use_runs(agent: Option<AttrValue>) -> (Current, Rc<Option<Report>>) {
    let playground = use_playground();
    let view = use_state(current).setter();
    use_effect_with((), move |()| {
        VIEWS.with_borrow_mut(|views| views.push(view.clone()));
        move || VIEWS.with_borrow_mut(|views| views.retain(|other| *other != view))
    });
    let report = use_memo((current(), agent, playground.state.workspace.clone()), |(Current(phase), agent, _)| {
        let Phase::Read(Transcripts { history, project, all_projects, .. }) = &**phase else { return None };
        let selection = Selection {
            is_here: &|session| session.is_in(project),
            all_projects: *all_projects,
            agent: agent.as_deref(),
            changed_at: None,
        };
        Some(Report::of(history, &playground.analysis, &selection))
    });
    (current(), report)
}
