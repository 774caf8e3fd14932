//! What is about to be shared.

use std::rc::Rc;

use whichagent_core::link::{Link, NoLink};
use whichagent_core::share::{self, Choices, Item};
use whichagent_core::{Analysis, Workspace};

use crate::playground::Playground;
use crate::site;
use crate::state::State;

pub(super) struct Outgoing {
    pub(super) workspace: Rc<Workspace>,
    /// What stays out, or was put back.
    pub(super) items: Rc<Vec<Item>>,
    pub(super) url: Result<String, NoLink>,
}

impl Outgoing {
    pub(super) fn new(playground: &Playground, choices: &Choices) -> Self {
        let shared = share::copy(&playground.state.workspace, choices);
        let url = link(&playground.state, &playground.analysis.update(&shared.workspace)).to_url(&site::base());
        Self { workspace: Rc::new(shared.workspace), items: Rc::new(shared.items), url }
    }
}

/// The fragment of a link to the whole of the analysis's workspace, for the person's own browser.
pub(crate) fn link_to(state: &State, analysis: &Analysis) -> String {
    link(state, analysis).to_fragment()
}

/// It opens where `state` is.
fn link(state: &State, analysis: &Analysis) -> Link {
    let mut link = Link::new(analysis.workspace().clone());
    link.file = state.open.as_ref().map(|document| document.name().into());
    (link.agent, link.panel, link.rule) = (state.agent.clone(), state.panel.clone(), state.rule.clone());
    link.seen = Some(analysis.digest());
    link
}
