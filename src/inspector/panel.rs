//! The panels of the Result pane, and the four tabs that hold them.

use whichagent_core::{Agent, Analysis};
use whichagent_words::Phrase;

use super::{access, call, context, effective, map, scopes, try_tool};
use crate::playground::Playground;
use crate::ui::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Panel {
    Effective,
    Context,
    Access,
    Tool,
    Scopes,
    Map,
    Call,
}

impl Panel {
    pub(crate) const ALL: [Self; 7] =
        [Self::Effective, Self::Context, Self::Access, Self::Tool, Self::Scopes, Self::Map, Self::Call];

    /// What links, embeds and lessons call it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Effective => "effective",
            Self::Context => "context",
            Self::Access => "access",
            Self::Tool => "tool",
            Self::Scopes => "scopes",
            Self::Map => "map",
            Self::Call => "call",
        }
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|panel| panel.id() == id)
    }

    /// Whether it has something to say of this workspace that it would not say of every other.
    pub(crate) fn has_news(self, analysis: &Analysis) -> bool {
        match self {
            Self::Scopes => analysis.agents().any(|it| analysis.ladder(it.name()).chain(it.namesakes()).count() > 1),
            Self::Map => analysis.references().iter().len() > 0,
            Self::Call => !analysis.workspace().calls.is_empty(),
            _ => true,
        }
    }

    /// Whether it answers as if the agent ran. For a file that does not load, Effective says so in its own way.
    pub(super) fn supposes_it_runs(self, agent: Agent) -> bool {
        matches!(self, Self::Context | Self::Access | Self::Tool) || (self == Self::Effective && agent.loads())
    }

    /// The title of the tab that it is in.
    pub(super) fn tab(self) -> Phrase {
        match self {
            Self::Effective | Self::Context => phrase!(inspector_tab_effective),
            Self::Access | Self::Tool => phrase!(inspector_tab_access),
            Self::Scopes => phrase!(inspector_tab_scopes),
            Self::Map | Self::Call => phrase!(inspector_tab_calls),
        }
    }

    /// Its heading, where it shares its tab.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Effective => t!(inspector_panel_effective),
            Self::Context => t!(inspector_panel_context),
            Self::Access => t!(inspector_panel_access),
            Self::Tool => t!(inspector_panel_try_tool),
            Self::Scopes => t!(inspector_tab_scopes),
            Self::Map => t!(inspector_panel_map),
            Self::Call => t!(inspector_panel_try_call),
        }
    }

    pub(super) fn view(self, playground: &Playground, agent: Agent) -> Html {
        let view = match self {
            Self::Effective => effective::panel,
            Self::Context => context::panel,
            Self::Access => access::panel,
            Self::Tool => try_tool::panel,
            Self::Scopes => scopes::panel,
            Self::Map => map::panel,
            Self::Call => call::panel,
        };
        view(playground, agent)
    }
}

#[cfg(test)]
mod tests {
    use super::Panel;

    #[test]
    fn every_panel_that_a_link_can_name_is_here() {
        assert_eq!(Panel::ALL.map(Panel::id), whichagent_core::link::PANELS);
    }
}
