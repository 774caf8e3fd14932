//! Whoever uses tools in a session: the main conversation, or an agent that it can call.

use whichagent_core::permissions::{Caveat, Hook, PermissionRule, Permissions};
use whichagent_core::{Agent, Analysis};
use whichagent_words::slot;

use super::masked::{prose, prose_around, value};
use super::origin::{agent_link, whereabouts};
use crate::playground::Playground;
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Actor<'a> {
    MainConversation,
    Subagent(Agent<'a>),
}

impl<'a> Actor<'a> {
    /// An agent that the session runs as acts as the main conversation.
    pub(super) fn of(agent: Agent<'a>) -> Self {
        if agent.runs_session() { Self::MainConversation } else { Self::Subagent(agent) }
    }

    /// The main conversation, and each agent that is offered to it.
    pub(super) fn all(analysis: &'a Analysis) -> impl Iterator<Item = Self> {
        let subagents = analysis.winners().filter(|agent| agent.is_offered()).map(Self::Subagent);
        [Self::MainConversation].into_iter().chain(subagents)
    }

    pub(super) fn permissions(self, analysis: &'a Analysis) -> Permissions<'a> {
        match self {
            Self::MainConversation => analysis.permissions(),
            Self::Subagent(agent) => agent.permissions(),
        }
    }

    /// Whether it is Claude Code's own, and nothing that the person wrote. Lists have those last.
    pub(super) fn is_built_in(self, analysis: &Analysis) -> bool {
        match self {
            Self::MainConversation => analysis.conversation().agent.is_none(),
            Self::Subagent(agent) => agent.file().is_none(),
        }
    }

    /// Its name, which leads to it.
    pub(super) fn label(self, playground: &Playground) -> Html {
        match self {
            Self::Subagent(agent) => agent_link(playground, agent, value(agent.name())),
            Self::MainConversation => {
                let runs_as = playground.analysis.conversation().agent.as_ref();
                let label = match runs_as {
                    Some(name) => prose_around(say!(actor_main_as, agent = slot(0)), vec![value(&name.value)]),
                    None => t!(actor_main).into(),
                };
                html! { <span class="is-main">{ label }</span> }
            }
        }
    }
}

/// A rule with its effect, and a link to its line.
pub(super) fn rule_line(playground: &Playground, rule: &PermissionRule) -> Html {
    html! {
        <li>
            <span class="rule-effect">{ rule.effect.to_string() }</span>
            <code>{ value(&rule.text) }</code>
            { for rule.origin.place().map(|place| whereabouts(playground, place)) }
        </li>
    }
}

pub(super) fn hook_line(playground: &Playground, hook: &Hook) -> Html {
    let matcher = if hook.matcher.is_empty() { t!(actor_every_tool) } else { &hook.matcher };
    html! {
        <li>
            <span class="rule-effect">{ t!(actor_hook) }</span>
            <code>{ value(&format!("{}: {matcher}", hook.event)) }</code>
            { for hook.origin.place().map(|place| whereabouts(playground, place)) }
        </li>
    }
}

/// What could change the answer above it, with a link to its line.
pub(super) fn caveat_line(playground: &Playground, caveat: &Caveat) -> Html {
    html! { <p class="caveat">{ prose(caveat) }{ " " }{ for caveat.place().map(|place| whereabouts(playground, place)) }</p> }
}
