//! The main conversation, from which subagents inherit.

use whichagent_words::{Message, Words};

use super::assumption::{self, Assumption};
use super::flow::Tools;
use super::model::SessionModel;
use super::{effort, mode, pool, tools};
use crate::engine::catalogue::built_ins::CATCH_ALL;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::definition::Definition;
use crate::engine::session::{Session, StartFault, rule};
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
    pub(super) callable: Option<Traced<Vec<String>>>,
    /// Whether the agent that it runs as replaces Claude Code's own prompt.
    pub(super) has_own_prompt: bool,
    /// The model that it has in plan mode, if its alias means another model there.
    pub(super) model_for_planning: Option<Traced<String>>,
    pub(super) assumptions: Vec<Assumption>,
    /// What in its model or its mode keeps Claude Code from starting.
    pub(crate) start_fault: Option<StartFault>,
}

impl Conversation {
    /// `agent` is the definition that `--agent` or the `agent` setting finds.
    pub(crate) fn of(session: &Session, agent: Option<&Definition>) -> Self {
        let stand_in = agent.and_then(Definition::stand_in);
        let agent = stand_in.as_ref().or(agent);

        let asked_mode = mode::asked_of_session(session);
        let models = SessionModel::of(session, agent);
        let model = models.in_mode(asked_mode.value);
        let start_fault = mode::start_fault(session, &asked_mode).or(models.start_fault);
        let permission_mode = mode::of_session(session, asked_mode, &model.value);

        // Plan mode may run another model, but the tools stay those of the one that was asked for.
        let pool = pool::of_session(session, &models.usual.value);
        let mut tools = pool::of_conversation(session, &models.usual.value, &pool);
        if let Some(agent) = agent {
            tools::limit_to_lists(&mut tools, session, agent);
        }
        Self {
            terminal: session.terminal,
            agent: agent.and_then(|agent| Some(Traced::new(agent.name.clone(), session.main_agent()?.origin))),
            effort: effort::of_session(session, agent, &model.value),
            depth_limit: session.depth_limit(),
            concurrency_limit: session.concurrency_limit(),
            model_for_planning: models.for_planning,
            callable: agent.and_then(callable_agents),
            has_own_prompt: agent.is_some_and(replaces_prompt),
            assumptions: assumption::of_session(session, permission_mode.value),
            start_fault,
            model,
            permission_mode,
            tools,
            pool,
        }
    }

    /// What we could not record of this kind of session, and took to be so. Each is a sentence or two.
    pub fn assumptions(&self) -> Vec<Message> {
        self.assumptions.iter().map(Words::words).collect()
    }

    /// The same, each as a short clause.
    pub fn assumptions_in_brief(&self) -> Vec<Message> {
        self.assumptions.iter().map(Assumption::in_brief).collect()
    }

    /// Whether its own `tools` list lets it call this agent.
    pub(super) fn may_call(&self, agent: &str) -> bool {
        self.callable.as_ref().is_none_or(|names| names.value.iter().any(|name| name == agent))
    }
}

fn replaces_prompt(agent: &Definition) -> bool {
    agent.built_in().is_none() || agent.name != CATCH_ALL
}

/// The names in every `Agent(a, b)` of its `tools`, if there is one.
fn callable_agents(agent: &Definition) -> Option<Traced<Vec<String>>> {
    let list = agent.fields().tool_list()?;
    let mut names = Vec::new();
    for entry in &list.value {
        if let (AGENT, Some(specifier)) = rule::parts(&entry.value) {
            names.extend(specifier.split(',').map(|name| name.trim().to_owned()));
        }
    }
    (!names.is_empty()).then(|| Traced::new(names, agent.origin("tools", &list.span)))
}
