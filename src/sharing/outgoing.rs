//! What is about to be shared.

use std::rc::Rc;

use whichagent_core::link::{self, Link};
use whichagent_core::secrets::{self, Finding};
use whichagent_core::share::Reduced;
use whichagent_core::{Analysis, Workspace};

use crate::playground::Playground;
use crate::state::State;

/// What the user chose to leave out.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Omissions {
    /// What the prediction does not need of the files that came from a disk.
    pub(super) private_text: bool,
    pub(super) prompts: bool,
    pub(super) secrets: bool,
}

impl Default for Omissions {
    fn default() -> Self {
        Self { private_text: true, prompts: false, secrets: false }
    }
}

#[derive(PartialEq)]
pub(super) struct Outgoing {
    pub(super) workspace: Rc<Workspace>,
    pub(super) fragment: String,
    /// The likely secrets that are in it, or that were masked.
    pub(super) secrets: Vec<Finding>,
}

impl Outgoing {
    pub(super) fn new(playground: &Playground, reduced: &Reduced, omit: Omissions) -> Self {
        let files = if omit.private_text { &reduced.workspace } else { &playground.state.workspace };
        let plain = if omit.prompts { link::without_prompts(files) } else { files.clone() };
        let (masked, secrets) = secrets::mask(&plain);
        let workspace = Rc::new(if omit.secrets { masked } else { plain });
        let fragment = link_to(&playground.state, &playground.analysis.update(&workspace));
        Self { workspace, fragment, secrets }
    }
}

/// The fragment of a link to the analysis's workspace, open where `state` is.
pub(crate) fn link_to(state: &State, analysis: &Analysis) -> String {
    let mut link = Link::new(analysis.workspace().clone());
    link.file = state.open.as_ref().map(|document| document.name().into());
    (link.agent, link.panel, link.rule) = (state.agent.clone(), state.panel.clone(), state.rule.clone());
    link.seen = Some(analysis.digest());
    link.to_fragment()
}
