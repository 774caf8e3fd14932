//! The main conversation, from which subagents inherit.

use super::flow::Tools;
use super::{effort, mode, model, pool, tools};
use crate::engine::catalogue::built_ins::CATCH_ALL;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::definition::Definition;
use crate::engine::session::{Session, rule};
use crate::engine::trace::Traced;

/// The main conversation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Conversation {
    /// Whether it runs in a terminal, and not under `-p`.
    pub terminal: bool,
    /// The agent that it runs as, by `--agent` or the `agent` setting.
    pub agent: Option<Traced<String>>,
    /// The model id that is sent.
    pub model: Traced<String>,
    /// The effort level that is sent, if any.
    pub effort: Traced<Option<&'static str>>,
    /// The permission mode that it starts in.
    pub permission_mode: Traced<&'static str>,
    /// Its tools, and how it came by them.
    pub tools: Tools,
    /// How many levels of subagents there may be.
    pub depth_limit: Traced<usize>,
    /// How many subagents may run at once.
    pub concurrency_limit: Traced<usize>,
    /// What its subagents start from: its tools before the limits of the agent that it runs as.
    pub pool: Tools,
    /// The only agents that it or any subagent may call, if it runs as an agent with `tools: Agent(a, b)`.
    pub(crate) may_call: Option<Vec<String>>,
    /// Whether the agent that it runs as replaces Claude Code's own prompt.
    pub(crate) has_own_prompt: bool,
}

impl Conversation {
    pub(crate) fn of(session: &Session, agent: Option<&Definition>) -> Self {
        let stand_in = agent.and_then(Definition::stand_in);
        let agent = stand_in.as_ref().or(agent);
        let permission_mode = mode::of_session(session);
        let model = model::of_session(session, agent, permission_mode.value);
        let permission_mode = mode::on_model(session, permission_mode, &model.value);
        let mut tools = pool::of_session(session, &model.value);
        let pool = tools.clone();
        if let Some(agent) = agent {
            tools::limit_to_main_agent(&mut tools, session, agent);
        }
        Self {
            terminal: session.terminal,
            agent: agent.zip(session.main_agent()).map(|(agent, named)| named.map(|_| agent.name.clone())),
            effort: effort::of_session(session, agent, &model.value),
            depth_limit: session.depth_limit(),
            concurrency_limit: session.concurrency_limit(),
            has_own_prompt: agent.is_some_and(|agent| agent.built_in().is_none_or(|it| it.term.name != CATCH_ALL)),
            may_call: agent.and_then(may_call),
            model,
            permission_mode,
            tools,
            pool,
        }
    }

    /// What we could not record of this kind of session, and took to be so.
    pub fn assumption(&self) -> Option<&'static str> {
        (self.permission_mode.value == "auto").then_some(
            "Launches in `auto` mode could not be recorded. We assume that they go as in the other modes, \
             and that `auto` overrides `permissionMode`, as the manual says.",
        )
    }

    /// Whether its own `tools` list lets it call this agent.
    pub(crate) fn lists(&self, agent: &str) -> bool {
        self.may_call.as_ref().is_none_or(|names| names.iter().any(|name| name == agent))
    }
}

fn may_call(agent: &Definition) -> Option<Vec<String>> {
    let entries = agent.fields().tool_list()?.value.iter().map(|entry| rule::parts(&entry.value));
    let lists = entries.filter_map(|(tool, specifier)| specifier.filter(|_| tool == AGENT));
    let names: Vec<String> = lists.flat_map(|list| list.split(',')).map(|name| name.trim().into()).collect();
    (!names.is_empty()).then_some(names)
}
