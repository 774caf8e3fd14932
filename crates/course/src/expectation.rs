//! What must be true of a call, or of the session. Goals and predictions are both made of it.

use whichagent_core::{Analysis, Call, Launch, Refusal};

use crate::comparison::{Comparison, Finding};
use crate::fact::{Fact, LAUNCHES, OF_AGENT, OF_SESSION, Run, STARTS};
use crate::mistake::Read;
use crate::place::Place;
use crate::workspace;

/// How a goal or a predicted answer fares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether all that was expected is so.
    pub holds: bool,
    /// A sentence on what stands in the way, or else on what is so, with code between backticks.
    pub found: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expectation {
    /// Without one, it is about the session.
    pub(crate) call: Option<Call>,
    /// Each with the index of its fact.
    checks: Vec<(usize, Comparison)>,
}

impl Expectation {
    /// `owner` has the subject, as `agent` or `call`.
    pub(crate) fn read(owner: &Place, expect: &Place) -> Read<Self> {
        let call = match (owner.optional("agent", Place::text)?, owner.optional("call", workspace::call)?) {
            (Some(_), Some(_)) => return Err(owner.mistake("give `agent` or `call`, not both")),
            (agent, call) => agent.map(Call::to).or(call),
        };
        let checks = match call {
            Some(_) => checks(expect, OF_AGENT, "fact of an agent"),
            None => checks(expect, OF_SESSION, "fact of the session (no `agent` is given)"),
        }?;
        if checks.is_empty() { Err(expect.mistake("this expects nothing")) } else { Ok(Self { call, checks }) }
    }

    pub(crate) fn judge(&self, analysis: &Analysis) -> Outcome {
        let Some(call) = &self.call else {
            if !analysis.starts() && !self.is_only_about(OF_SESSION, STARTS) {
                return no_start();
            }
            return outcome("The session", self.findings(OF_SESSION, |read| read(analysis)));
        };
        if !analysis.starts() {
            return no_start();
        }
        match last_launch(analysis.call(call)) {
            Ok(launch) => {
                let run = Run { agent: analysis.winner(&launch.agent), launch: &launch };
                outcome(&format!("`{}`", launch.agent), self.findings(OF_AGENT, |read| read(&run)))
            }
            Err(refusal) => {
                let wanted = self.findings(OF_AGENT, |_| vec![false.to_string()]).iter().all(|(holds, _)| *holds);
                let holds = wanted && self.is_only_about(OF_AGENT, LAUNCHES);
                let found = match refusal {
                    Refusal::UnknownAgent(name) => format!("Claude is offered no agent named `{name}`."),
                    other => format!("The call is refused, because {other}."),
                };
                Outcome { holds, found }
            }
        }
    }

    fn is_only_about<R>(&self, facts: &[Fact<R>], name: &str) -> bool {
        self.checks.iter().all(|(fact, _)| facts[*fact].name == name)
    }

    fn findings<R>(&self, facts: &[Fact<R>], values: impl Fn(&R) -> Vec<String>) -> Vec<Finding> {
        let judge = |(index, comparison): &(usize, Comparison)| {
            let Fact { shape, says, read, .. } = &facts[*index];
            comparison.judge(*shape, *says, &values(read))
        };
        self.checks.iter().map(judge).collect()
    }
}

fn checks<R>(expect: &Place, facts: &[Fact<R>], what: &str) -> Read<Vec<(usize, Comparison)>> {
    let names: Vec<&str> = facts.iter().map(|fact| fact.name).collect();
    let mut checks = Vec::new();
    for (key, place) in expect.entries()? {
        let index = names.iter().position(|name| *name == key).ok_or_else(|| place.unknown(what, key, &names))?;
        checks.extend(Comparison::read_all(&place, facts[index].shape)?.into_iter().map(|it| (index, it)));
    }
    Ok(checks)
}

/// The end of a chain of calls.
fn last_launch(outcome: Result<Launch, Refusal>) -> Result<Launch, Refusal> {
    let mut launch = outcome?;
    launch.then.take().map_or(Ok(launch), |next| last_launch(*next))
}

fn no_start() -> Outcome {
    Outcome { holds: false, found: "Claude Code would not start.".into() }
}

fn outcome(subject: &str, findings: Vec<Finding>) -> Outcome {
    let holds = findings.iter().all(|(holds, _)| *holds);
    let mut clauses: Vec<String> = findings.into_iter().filter(|it| it.0 == holds).map(|it| it.1).collect();
    clauses.retain(|clause| !clause.is_empty());
    clauses.dedup();
    let said = if clauses.is_empty() { "has nothing more".into() } else { clauses.join(", and ") };
    Outcome { holds, found: format!("{subject} {said}.") }
}
