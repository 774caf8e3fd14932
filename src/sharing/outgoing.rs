//! What is about to be shared.

use std::rc::Rc;

use whichagent_core::link::{Link, NoLink};
use whichagent_core::share::{self, Choices, Item};
use whichagent_core::{Analysis, Workspace};

use crate::inspector::Panel;
use crate::playground::Playground;
use crate::site;
use crate::state::State;

pub(super) struct Outgoing {
    pub(super) workspace: Rc<Workspace>,
    /// What stays out, or was put back.
    pub(super) items: Rc<Vec<Item>>,
    link: Link,
}

impl Outgoing {
    pub(super) fn new(playground: &Playground, choices: &Choices) -> Self {
        let shared = share::copy(&playground.state.workspace, choices);
        let mut link = link(&playground.state, &playground.analysis.update(&shared.workspace));
        link.question = link.question.map(|question| playground.analysis.redactor().line(&question).into_owned());
        Self { workspace: Rc::new(shared.workspace), items: Rc::new(shared.items), link }
    }

    pub(super) fn url(&self, caption: Option<String>) -> Result<String, NoLink> {
        let mut link = self.link.clone();
        link.caption = caption;
        link.to_url(&site::base())
    }
}

/// The fragment of a link to the whole of the analysis's workspace, for the person's own browser.
pub(crate) fn link_to(state: &State, analysis: &Analysis) -> String {
    link(state, analysis).to_fragment()
}

/// It opens where `state` is.
fn link(state: &State, analysis: &Analysis) -> Link {
    let mut link = state.link_to(analysis.workspace().clone());
    link.panel = link.panel.map(|panel| with_question(state, panel));
    link.seen = Some(analysis.digest());
    link
}

/// An author who has asked something in the Access tab means the reader to see that first.
fn with_question(state: &State, panel: String) -> String {
    let has_asked = state.asked.tool_use.is_some() || state.asked.is_for_all;
    if has_asked && panel == Panel::Access.id() { Panel::Tool.id().into() } else { panel }
}
