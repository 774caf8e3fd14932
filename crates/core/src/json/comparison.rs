//! What `compare` and `diff` print of a comparison.

use schemars::JsonSchema;
use serde::Serialize;

use crate::compare::{self, ChangeKind, Direction};
use crate::engine::catalogue::tools::Capability;
use crate::engine::discovery::Scope;
use crate::engine::text::Source;
use crate::engine::trace::Traced;

/// What differs between two set-ups. The texts under `from`, `cause`, `verdict` and `summary` may be reworded.
#[derive(Serialize, JsonSchema)]
pub struct Comparison<'a> {
    summary: String,
    /// Whether anyone's access widens.
    widens: bool,
    /// What changes for the main conversation.
    session: Changes<'a>,
    agents: Vec<AgentChange<'a>>,
}

/// What changes for one name.
#[derive(Serialize, JsonSchema)]
struct AgentChange<'a> {
    name: &'a str,
    kind: ChangeKind,
    before: Option<Holder<'a>>,
    after: Option<Holder<'a>>,
    #[serde(flatten)]
    changes: Changes<'a>,
}

/// The definition that has a name on one side.
#[derive(Serialize, JsonSchema)]
struct Holder<'a> {
    scope: Scope,
    /// A path of the workspace, or `--agents`. It is null for a built-in.
    file: Option<&'a str>,
    verdict: String,
}

#[derive(Serialize, JsonSchema)]
struct Changes<'a> {
    values: Vec<ValueChange<'a>>,
    tools: Vec<ToolChange<'a>>,
    access: Vec<AccessChange>,
}

#[derive(Serialize, JsonSchema)]
struct ValueChange<'a> {
    field: &'a str,
    before: TracedValue<'a>,
    after: TracedValue<'a>,
}

#[derive(Serialize, JsonSchema)]
struct TracedValue<'a> {
    value: &'a str,
    /// Where the value comes from.
    from: String,
}

#[derive(Serialize, JsonSchema)]
struct ToolChange<'a> {
    tool: &'a str,
    direction: Direction,
    /// Why the side that lacks the tool lacks it.
    cause: String,
}

#[derive(Serialize, JsonSchema)]
struct AccessChange {
    capability: Capability,
    direction: Direction,
    /// How it could before, as a short label.
    before: String,
    after: String,
}

impl<'a> Comparison<'a> {
    /// The JSON form of a comparison.
    pub fn of(comparison: &'a compare::Comparison) -> Self {
        Self {
            summary: comparison.summary().to_string(),
            widens: comparison.widens(),
            session: Changes::of(&comparison.session),
            agents: comparison.agents.iter().map(AgentChange::of).collect(),
        }
    }
}

impl<'a> AgentChange<'a> {
    fn of(agent: &'a compare::AgentChange) -> Self {
        let holder = |it: &'a compare::Holder| Holder {
            scope: it.scope,
            file: it.file.as_ref().map(Source::name),
            verdict: it.verdict.to_string(),
        };
        Self {
            name: &agent.name,
            kind: agent.kind,
            before: agent.before.as_ref().map(holder),
            after: agent.after.as_ref().map(holder),
            changes: Changes::of(&agent.changes),
        }
    }
}

impl<'a> Changes<'a> {
    fn of(changes: &'a compare::Changes) -> Self {
        let side = |it: &'a Traced<String>| TracedValue { value: &it.value, from: it.origin.to_string() };
        let value = |it: &'a compare::ValueChange| ValueChange {
            field: it.field,
            before: side(&it.before),
            after: side(&it.after),
        };
        let tool = |it: &'a compare::ToolChange| ToolChange {
            tool: &it.tool,
            direction: it.direction,
            cause: it.cause.to_string(),
        };
        let access = |it: &compare::AccessChange| AccessChange {
            capability: it.capability,
            direction: it.direction,
            before: it.before.to_string(),
            after: it.after.to_string(),
        };
        Self {
            values: changes.values.iter().map(value).collect(),
            tools: changes.tools.iter().map(tool).collect(),
            access: changes.access.iter().map(access).collect(),
        }
    }
}
