//! Every agent of a workspace in one table.

use whichagent_words::Message;

use super::{Outlook, Runs};
use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Severity;
use crate::engine::catalogue::tools::Capability;
use crate::engine::discovery::Scope;
use crate::engine::permissions::Allowance;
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
    /// Why it does not, in a sentence or two.
    pub why: Option<Message>,
    /// The model id that is sent in a plain call.
    pub model: String,
    /// The effort level that is sent, if any.
    pub effort: Option<&'static str>,
    /// The most requests that it makes, if that is limited.
    pub max_turns: Option<i64>,
    /// How freely it can use each [capability](Capability::ALL), by any route.
    pub access: Vec<Allowance>,
    /// It calls itself read-only, and can write.
    pub writes_despite_its_word: bool,
    /// What its description costs the main conversation, by an estimate that allows for its script.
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
        let (conversation, main) = (self.analysis.conversation(), self.analysis.permissions());
        let max_turns = launch.max_turns.value;
        let (model, effort, permissions) = match self.runs_session() {
            true => (conversation.model.value.clone(), conversation.effort.value, main),
            false => (launch.model.value.clone(), launch.effort.value, main.of_callee(Some(self.definition), launch)),
        };
        let access: Vec<Allowance> = Capability::ALL.iter().map(|it| permissions.allowance(*it)).collect();
        let can_write = access.iter().any(|it| it.capability == Capability::Write && it.is_possible() == Some(true));
        let Outlook { runs, detail, .. } = self.outlook();
        AgentSummary {
            name: self.name().into(),
            file: self.file().cloned(),
            scope: self.scope(),
            plugin: self.plugin().map(String::from),
            runs,
            why: (runs != Runs::AsWritten).then_some(detail),
            model,
            effort,
            max_turns,
            writes_despite_its_word: can_write && self.says_read_only(),
            access,
            description_tokens: self.description_cost(),
            prompt_tokens: self.prompt_tokens(),
        }
    }

    /// A file that does not load and draws no more than a hint, such as a README, is no agent.
    pub fn is_meant_as_agent(self) -> bool {
        self.loads()
            || self.definition.faults.is_empty()
            || self.own_diagnostics().any(|problem| problem.severity != Severity::Hint)
    }
}
