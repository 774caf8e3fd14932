//! The prediction's JSON format. Programs read it, so it only ever grows.

use serde_json::{Map, Value, json};

use super::Analysis;
use crate::diagnostic::Diagnostic;
use crate::engine::launch::{ContextItem, Launch, Refusal};
use crate::engine::permissions::Decision;
use crate::engine::workspace::Call;
use crate::order::Gather;

impl Analysis {
    /// The prediction, as JSON on one line.
    pub fn to_json(&self) -> String {
        let mut prediction = self.outcome(&self.workspace().calls);
        for (index, call) in self.workspace().calls.iter().enumerate() {
            self.add_uses(call, &self.call(call), &mut prediction["launches"][index]);
        }
        prediction["diagnostics"] = self.diagnostics().map(|diagnostic| self.diagnostic_json(diagnostic)).collect();
        prediction.to_string()
    }

    /// A short digest of the result: the session, the roster, each offered agent's launch and the
    /// workspace's calls. Diagnostics and wording do not count, so only a changed prediction changes it.
    pub fn digest(&self) -> String {
        let offered = self.winners().filter(|agent| agent.is_offered()).map(|agent| Call::to(agent.name()));
        let calls: Vec<Call> = offered.chain(self.workspace().calls.iter().cloned()).collect();
        format!("{:08x}", adler2::adler32_slice(self.outcome(&calls).to_string().as_bytes()))
    }

    /// Stored links hold a digest of this, so a new key belongs in `to_json`, not here.
    fn outcome(&self, calls: &[Call]) -> Value {
        let conversation = self.conversation();
        let offered = self.winners().filter(|agent| agent.is_offered());
        json!({
            "starts": self.starts(),
            "session": {
                "model": conversation.model.value,
                "effort": conversation.effort.value,
                "permissionMode": conversation.permission_mode.value,
                "tools": conversation.tools.granted,
            },
            "agents": offered.map(|agent| (agent.name().into(), json!(agent.definition.description))).gather::<Map<_, _>>(),
            "launches": calls.iter().map(|call| outcome_json(&self.call(call))).collect::<Value>(),
        })
    }

    /// Gives a launch, and those that it leads to, what becomes of their calls' `uses`.
    fn add_uses(&self, call: &Call, outcome: &Result<Launch, Refusal>, keys: &mut Value) {
        let Ok(launch) = outcome else { return };
        if !call.uses.is_empty() {
            let permissions = self.permissions_of(launch);
            let decisions: Vec<Decision> = call.uses.iter().map(|tool_use| permissions.decide(tool_use)).collect();
            keys["uses"] = decisions.iter().map(|decision| decision.outcome.id()).collect();
            keys["useReasons"] = decisions.iter().map(Decision::to_json).collect();
        }
        if let (Some(call), Some(outcome)) = (&call.then, &launch.then) {
            self.add_uses(call, outcome, &mut keys["then"]);
        }
    }

    fn diagnostic_json(&self, diagnostic: &Diagnostic) -> Value {
        let position = self.position(&diagnostic.place);
        json!({
            "rule": diagnostic.rule,
            "severity": diagnostic.severity.to_string(),
            "message": diagnostic.message,
            "help": diagnostic.help,
            "file": *diagnostic.place.file,
            "line": position.line,
            "column": position.column,
        })
    }
}

impl Launch {
    /// The effective configuration as indented JSON, with the keys of a prediction's launch.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", launch_json(self))
    }

    /// The same as YAML.
    pub fn to_yaml(&self) -> String {
        serde_yaml::to_string(&launch_json(self)).unwrap_or_default()
    }
}

fn outcome_json(outcome: &Result<Launch, Refusal>) -> Value {
    outcome.as_ref().map_or_else(|refusal| json!({ "refused": refusal.id() }), launch_json)
}

fn launch_json(launch: &Launch) -> Value {
    let loaded = |items| ContextItem::loaded(items).collect::<Value>();
    let mut keys = json!({
        "agent": launch.agent,
        "prompt": launch.prompt,
        "model": launch.model.value,
        "effort": launch.effort.value,
        "permissionMode": launch.permission_mode.value,
        "background": launch.background.value,
        "worktree": launch.worktree.value,
        "maxTurns": launch.max_turns.value,
        "cacheTtl": launch.cache_ttl.value,
        "tools": launch.tools.granted,
        "instructions": loaded(&launch.context.instructions),
        "gitStatus": launch.context.git_status.value,
        "skills": loaded(&launch.context.skills),
        "memory": launch.context.memory.value,
    });
    if let Some(next) = &launch.then {
        keys["then"] = outcome_json(next);
    }
    keys
}
