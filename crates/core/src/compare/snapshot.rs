//! All of an analysis that a comparison looks at, worked out once.

use std::borrow::Cow;
use std::sync::Arc;

use whichagent_words::{Message, Words};

use super::access::{AccessSnapshot, BothWays};
use super::{Changes, Direction, Holder, ToolChange, ValueChange};
use crate::analysis::{Agent, Analysis, Row, Standing};
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::launch::{ContextItem, Launch, ToolStep, Tools};
use crate::engine::permissions::policy::Policy;
use crate::engine::release::Release;
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::Call;
use crate::order::Map;

pub(super) struct Snapshot {
    pub(super) policy: Arc<Policy>,
    pub(super) session: Run,
    pub(super) agents: Map<String, AgentSnapshot>,
}

pub(super) struct AgentSnapshot {
    pub(super) holder: Holder,
    /// `None` if it cannot run.
    pub(super) run: Option<Run>,
}

/// How the main conversation runs, or an agent in a plain call.
pub(super) struct Run {
    release: Release,
    rows: Vec<Row>,
    tools: Tools,
    /// What took tools from the whole session, before `tools` had them.
    session_steps: Vec<ToolStep>,
    access: AccessSnapshot,
}

impl Snapshot {
    pub(super) fn of(analysis: &Analysis) -> Self {
        let mut agents = Map::new();
        for agent in analysis.agents() {
            if !agents.contains_key(agent.name()) {
                let winner = analysis.winner(agent.name()).filter(|winner| winner.name() == agent.name());
                agents.insert(agent.name().to_owned(), AgentSnapshot::of(winner.unwrap_or(agent)));
            }
        }
        Self { policy: analysis.policy().clone(), session: Run::of_conversation(analysis), agents }
    }
}

impl AgentSnapshot {
    fn of(agent: Agent) -> Self {
        let standing = agent.standing();
        let run = match standing {
            _ if !agent.analysis.starts() => None,
            Standing::RunsSession => Some(Run::of_conversation(agent.analysis)),
            Standing::Wins | Standing::Tied => Some(Run::of_agent(agent)),
            _ => None,
        };
        let file = agent.file().cloned();
        Self { holder: Holder { scope: agent.scope(), file, standing, verdict: agent.verdict().sentence }, run }
    }
}

impl Run {
    fn of_conversation(analysis: &Analysis) -> Self {
        let conversation = analysis.conversation();
        let mut rows =
            vec![Row { field: "starts", value: Traced::new(Row::yes_or_no(analysis.starts()), Origin::DEFAULT) }];
        rows.extend(conversation.agent.clone().map(|value| Row { field: "agent", value }));
        rows.extend(conversation.rows());
        rows.push(Row { field: "depthLimit", value: conversation.depth_limit.clone().map(|limit| limit.to_string()) });
        Self {
            release: analysis.release(),
            rows,
            tools: conversation.tools.clone(),
            session_steps: Vec::new(),
            access: AccessSnapshot::of(&analysis.permissions()),
        }
    }

    fn of_agent(agent: Agent) -> Self {
        let launch = agent.launch(&Call::default());
        let mut rows = agent.rows(&launch);
        rows.extend(context_rows(&launch));
        let tools = launch.tools.clone();
        let permissions = agent.analysis.permissions().of_callee(Some(agent.definition), launch);
        Self {
            release: agent.analysis.release(),
            rows,
            tools,
            session_steps: agent.analysis.conversation().pool.steps.clone(),
            access: AccessSnapshot::of(&permissions),
        }
    }

    pub(super) fn changes_to(&self, after: &Self, of_session: &BothWays) -> Changes {
        let mut tools = after.tools_missing_from(self, Direction::Widens);
        tools.extend(self.tools_missing_from(after, Direction::Narrows));
        Changes { values: self.value_changes(after), tools, access: self.access.changes_to(&after.access, of_session) }
    }

    /// The changes when it could not run before.
    pub(super) fn gained(&self) -> Changes {
        Changes { access: self.access.as_changes(Direction::Widens), ..Changes::default() }
    }

    /// The changes when it cannot run any more.
    pub(super) fn lost(&self) -> Changes {
        Changes { access: self.access.as_changes(Direction::Narrows), ..Changes::default() }
    }

    fn value_changes(&self, after: &Self) -> Vec<ValueChange> {
        let mut changes: Vec<ValueChange> = Vec::new();
        for Row { field, .. } in after.rows.iter().chain(&self.rows) {
            let (before, after) = (self.value(field), after.value(field));
            if before.value != after.value && changes.iter().all(|change| change.field != *field) {
                changes.push(ValueChange { field, before: before.into_owned(), after: after.into_owned() });
            }
        }
        changes
    }

    /// A field that is not written has no row.
    fn value(&self, field: &str) -> Cow<'_, Traced<String>> {
        match self.rows.iter().find(|row| row.field == field) {
            Some(row) => Cow::Borrowed(&row.value),
            None => Cow::Owned(Row::unset()),
        }
    }

    fn tools_missing_from(&self, other: &Self, direction: Direction) -> Vec<ToolChange> {
        let missing = self.tools.granted.iter().filter(|tool| !other.tools.has(tool));
        missing
            .map(|tool| ToolChange { tool: tool.to_string(), direction, cause: other.why_without(tool, self) })
            .collect()
    }

    /// Why it lacks a tool that `other` has.
    fn why_without(&self, tool: &str, other: &Self) -> Message {
        let in_session = || self.session_steps.iter().rfind(|step| step.removed.has(tool));
        if let Some(step) = self.tools.removal(tool).or_else(in_session) {
            return step.cause.words();
        }
        if self.release.tool(tool).is_none() && other.release.tool(tool).is_some() {
            return say!(snapshot_tool_not_in_release, release = self.release);
        }
        if tool.starts_with(MCP_PREFIX) { say!(snapshot_tool_not_in_mcp) } else { say!(snapshot_tool_not_in_session) }
    }
}

fn context_rows(launch: &Launch) -> [Row; 2] {
    let files = Row::listing(ContextItem::loaded(&launch.context.instructions));
    [
        Row { field: "instructions", value: Traced::new(files, Origin::DEFAULT) },
        Row { field: "gitStatus", value: launch.context.git_status.clone().map(Row::yes_or_no) },
    ]
}
