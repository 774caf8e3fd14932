//! Which workspace a history entry stands for, and opening it.

use std::cell::RefCell;

use whichagent_core::Workspace;
use whichagent_core::link::Link;

use super::store;
use crate::bridge::{self, Draft};
use crate::examples::{EXAMPLES, Example};
use crate::route::{self, Route};
use crate::sharing::{Failure, Opening};

thread_local! {
    /// The draft that this tab showed last, to which the way back from the lessons leads.
    static LAST_SHOWN: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// A workspace that the address does not show. The history entry holds it, so that Back and a reload find it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place<'a> {
    /// By its id.
    Draft(&'a str),
    /// By its title. One that is not known is the first.
    Example(&'a str),
    Empty,
}

impl<'a> Place<'a> {
    fn parse(entry: &'a str) -> Option<Self> {
        match entry.split_once(':')? {
            ("draft", id) => Some(Self::Draft(id)),
            ("example", title) => Some(Self::Example(title)),
            ("empty", _) => Some(Self::Empty),
            _ => None,
        }
    }

    fn entry(self) -> String {
        match self {
            Self::Draft(id) => format!("draft:{id}"),
            Self::Example(title) => format!("example:{title}"),
            Self::Empty => "empty:".into(),
        }
    }

    /// Opens it, in a new history entry.
    pub(super) fn go(self) {
        self.push();
        route::arrive();
    }

    /// Makes it a new history entry, and leaves the screen as it is.
    pub(super) fn push(self) {
        self.remember();
        route::push("", Some(&self.entry()));
    }

    /// Makes it the current history entry, and leaves the screen as it is.
    pub(super) fn stay(self) {
        self.remember();
        route::replace("", Some(&self.entry()));
    }

    fn remember(self) {
        if let Self::Draft(id) = self {
            LAST_SHOWN.set(Some(id.into()));
        }
    }
}

/// Where an open workspace came from. Only a draft is stored: the others become one at their first edit.
#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Draft(Draft),
    /// With the workspace's name, or empty.
    Link(String),
    Example(&'static Example),
    Empty,
}

#[derive(Clone, PartialEq)]
pub(super) struct Opened {
    pub(super) source: Source,
    pub(super) opening: Opening,
}

impl Opened {
    /// The link in the address; else the entry's place; else the last draft; else the first example.
    pub(super) async fn at(route: &Route) -> Result<Self, Failure> {
        if let Some(mut link) = Link::parse(&route.fragment)? {
            let name = link.workspace.name.take().unwrap_or_default();
            return Ok(Self { source: Source::Link(name), opening: Opening::from(link).on_its_point() });
        }
        let (source, mut link) = match route.entry.as_deref().and_then(Place::parse) {
            Some(Place::Empty) => (Source::Empty, Link::new(Workspace::default())),
            Some(Place::Example(title)) => example(title),
            Some(Place::Draft(id)) if let Some(draft) = store::open(id).await => stored(draft)?,
            Some(Place::Draft(_)) if bridge::storage_trouble().is_none() => return Err(deleted()),
            _ => last_draft().await.map_or_else(|| Ok(example("")), stored)?,
        };
        link.rule = route.parameter("rule");
        Ok(Self { source, opening: link.into() })
    }

    /// Ties the history entry to this workspace, whatever is changed last in the meantime.
    pub(super) fn pin(&self) {
        match &self.source {
            Source::Draft(draft) => Place::Draft(&draft.id()).stay(),
            Source::Example(example) => Place::Example(example.title).stay(),
            Source::Link(_) | Source::Empty => {}
        }
    }
}

/// The draft that this tab showed last, or else the one that was changed last.
async fn last_draft() -> Option<Draft> {
    match LAST_SHOWN.with_borrow(Clone::clone) {
        Some(id) if let Some(draft) = store::open(&id).await => Some(draft),
        _ => store::latest().await,
    }
}

fn deleted() -> Failure {
    Failure { title: phrase!(place_deleted), cause: say!(place_deleted_cause), advice: phrase!(place_deleted_advice) }
}

fn stored(draft: Draft) -> Result<(Source, Link), Failure> {
    let mut link = store::read(&draft)?;
    // The name is the draft's, and joins the workspace only in an export.
    if let Some(name) = link.workspace.name.take().filter(|_| draft.name().is_empty()) {
        draft.set_name(&name);
    }
    Ok((Source::Draft(draft), link))
}

fn example(title: &str) -> (Source, Link) {
    let example = EXAMPLES.iter().find(|example| example.title == title).unwrap_or(&EXAMPLES[0]);
    let state = example.state();
    let link = state.link_to(Workspace::clone(&state.workspace));
    (Source::Example(example), link)
}
