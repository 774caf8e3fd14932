//! A comparison's JSON form. Programs read it, so it only ever grows.

use serde_json::{Value, json};

use super::{AccessChange, AgentChange, ChangeKind, Changes, Comparison, Direction, Holder, ToolChange, ValueChange};
use crate::engine::catalogue::tools::Capability;
use crate::engine::trace::Traced;

impl Comparison {
    /// The comparison as JSON. Texts under `from`, `cause`, `verdict` and `summary` are for people, and may be reworded.
    pub fn to_json(&self) -> Value {
        json!({
            "summary": self.summary(),
            "widens": self.widens(),
            "session": changes(&self.session),
            "agents": self.agents.iter().map(agent).collect::<Value>(),
        })
    }
}

impl ChangeKind {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Appears => "appears",
            Self::Vanishes => "vanishes",
            Self::ChangesHands => "changes-hands",
            Self::Changes => "changes",
        }
    }
}

fn agent(agent: &AgentChange) -> Value {
    let mut keys = changes(&agent.changes);
    keys["name"] = agent.name.as_str().into();
    keys["kind"] = agent.kind.id().into();
    keys["before"] = agent.before.as_ref().map_or(Value::Null, holder);
    keys["after"] = agent.after.as_ref().map_or(Value::Null, holder);
    keys
}

fn holder(holder: &Holder) -> Value {
    json!({ "scope": holder.scope.id(), "file": holder.file, "verdict": holder.verdict })
}

fn changes(changes: &Changes) -> Value {
    json!({
        "values": changes.values.iter().map(value).collect::<Value>(),
        "tools": changes.tools.iter().map(tool).collect::<Value>(),
        "access": changes.access.iter().map(access).collect::<Value>(),
    })
}

fn value(change: &ValueChange) -> Value {
    let side = |traced: &Traced<String>| json!({ "value": traced.value, "from": traced.origin.to_string() });
    json!({ "field": change.field, "before": side(&change.before), "after": side(&change.after) })
}

fn tool(change: &ToolChange) -> Value {
    json!({ "tool": change.tool, "direction": direction(change.direction), "cause": change.cause })
}

fn access(change: &AccessChange) -> Value {
    let capability = match change.capability {
        Capability::Write => "write",
        Capability::Run => "run",
        Capability::Network => "network",
        Capability::Mcp => "mcp",
        Capability::Delegate => "delegate",
        Capability::Read => "read",
    };
    json!({
        "capability": capability,
        "direction": direction(change.direction),
        "before": change.before,
        "after": change.after,
    })
}

fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Widens => "widens",
        Direction::Narrows => "narrows",
    }
}
