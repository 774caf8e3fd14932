//! What is on view, as a link or a draft keeps it.

use whichagent_core::Workspace;
use whichagent_core::link::{Link, OVERVIEW};

use super::{Document, State};

/// The value of a link's `for` that asks every agent.
const EVERY_AGENT: &str = "all";

/// What the person asks of the panels that take a question.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Asked {
    /// What is typed in Try a tool. With `None` it suggests something.
    pub(crate) tool_use: Option<String>,
    pub(crate) is_for_all: bool,
    /// Which part of the map shows. With `None`, the agent's neighbours do.
    pub(crate) map: Option<String>,
}

impl State {
    /// A link to `workspace` that opens where this state is.
    pub(crate) fn link_to(&self, workspace: Workspace) -> Link {
        let mut link = Link::new(workspace);
        link.file = self.open.as_ref().map(|document| document.name().into());
        link.panel = if self.shows_overview { Some(OVERVIEW.into()) } else { self.panel.clone() };
        (link.agent, link.rule, link.caption) = (self.agent.clone(), self.rule.clone(), self.caption.clone());
        (link.question, link.map) = (self.asked.tool_use.clone(), self.asked.map.clone());
        link.audience = self.asked.is_for_all.then(|| EVERY_AGENT.into());
        link
    }

    /// Opens on `panel`, which may be the overview.
    pub(crate) fn on_panel(self, panel: Option<String>) -> Self {
        let shows_overview = panel.as_deref() == Some(OVERVIEW);
        Self { panel: panel.filter(|_| !shows_overview), shows_overview, ..self }
    }
}

impl From<Link> for State {
    fn from(Link { workspace, file, agent, panel, question, audience, map, caption, rule, .. }: Link) -> Self {
        let open = file.as_deref().map(Document::named).filter(|document| document.exists(&workspace));
        let first = Self::new(workspace);
        let asked = Asked { tool_use: question, is_for_all: audience.as_deref() == Some(EVERY_AGENT), map };
        Self { open: open.or(first.open.clone()), agent, asked, caption, rule, ..first }.on_panel(panel)
    }
}
