//! Every agent of a workspace in one table.

use whichagent_words::{Message, Words, commas};

use super::Runs;
use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Severity;
use crate::engine::catalogue::tools::Capability;
use crate::engine::discovery::Scope;
use crate::engine::text::Source;
use crate::engine::workspace::Call;

/// The workspace's own agents, also those that are skipped or shadowed.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// By name, and for one name strongest first.
    pub agents: Vec<AgentSummary>,
}

/// One agent as a row of a table. For one that never runs, the values are what it would get.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentSummary {
    /// What it is called by.
    pub name: String,
    /// Its file, or `--agents`. `None` for a built-in.
    pub file: Option<Source>,
    /// Its scope.
    pub scope: Scope,
    /// The name of its plugin.
    pub plugin: Option<String>,
    /// Whether it runs as written.
    pub runs: Runs,
    /// The model id that is sent in a plain call.
    pub model: String,
    /// The effort level that is sent, if any.
    pub effort: Option<&'static str>,
    /// The most requests that it makes, if that is limited.
    pub max_turns: Option<i64>,
    /// What it can do, by any route.
    pub capabilities: Vec<Capability>,
    /// The same in a few words, such as "write, run commands" or "read only".
    pub access: Message,
    /// What its description costs the main conversation, by Claude Code's own estimate.
    pub description_tokens: usize,
    /// What its prompt costs each launch, by the same estimate.
    pub prompt_tokens: usize,
}

impl Overview {
    /// How many of the agents run so.
    pub fn count(&self, runs: Runs) -> usize {
        self.agents.iter().filter(|agent| agent.runs == runs).count()
    }
}

impl Analysis {
    /// A row for each agent that is not built in. It costs one launch for each.
    pub fn overview(&self) -> Overview {
        let own = self.agents().filter(|agent| agent.file().is_some() && agent.is_meant_as_agent());
        Overview { agents: own.map(Agent::summary).collect() }
    }
}

impl Agent<'_> {
    /// Its row of an [`Overview`].
    pub fn summary(self) -> AgentSummary {
        let launch = self.launch(&Call::default());
        let conversation = self.analysis.conversation();
        let (model, effort, tools) = match self.runs_session() {
            true => (&conversation.model, &conversation.effort, &conversation.tools),
            false => (&launch.model, &launch.effort, &launch.tools),
        };
        let permissions = self.permissions_in_its_role();
        let possible = |answer| -> Vec<Capability> {
            Capability::ALL.iter().copied().filter(|it| permissions.allowance(*it).is_possible() == answer).collect()
        };
        let (capabilities, in_doubt) = (possible(Some(true)), possible(None));
        AgentSummary {
            name: self.name().into(),
            file: self.file().cloned(),
            scope: self.scope(),
            plugin: self.plugin().map(String::from),
            runs: self.outlook().runs,
            model: model.value.clone(),
            effort: effort.value,
            max_turns: launch.max_turns.value,
            access: match (&capabilities[..], &in_doubt[..]) {
                ([], []) if tools.granted.is_empty() => say!(overview_no_tools),
                ([], []) => say!(overview_read_only),
                (can, may) => {
                    commas(can.iter().map(Words::words).chain(may.iter().map(|it| say!(overview_may, capability = it))))
                }
            },
            capabilities,
            description_tokens: self.description_tokens(),
            prompt_tokens: self.prompt_tokens(),
        }
    }

    /// A file that does not load and draws no more than a hint, such as a README, is no agent.
    fn is_meant_as_agent(self) -> bool {
        self.loads()
            || self.definition.faults.is_empty()
            || self.own_diagnostics().any(|problem| problem.severity != Severity::Hint)
    }
}
