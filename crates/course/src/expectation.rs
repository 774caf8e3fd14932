//! What must be true of a call, or of the session. Goals and predictions are both made of it.

use whichagent_core::permissions::Permissions;
use whichagent_core::{Analysis, Call, Launch, Refusal};
use whichagent_words::{Message, separated};

use crate::comparison::{Comparison, Finding};
use crate::fact::{Fact, LAUNCHES, OF_AGENT, OF_SESSION, Run, STARTS, offered};
use crate::mistake::Read;
use crate::place::Place;
use crate::uses::{ExpectedUse, USES};
use crate::workspace;

/// How a goal or a predicted answer fares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether all that was expected is so.
    pub holds: bool,
    /// A sentence on what stands in the way, or else on what is so.
    pub found: Message,
}

/// The name that stands for every agent that the main conversation is offered.
const EVERY_AGENT: &str = "*";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expectation {
    subject: Subject,
    /// Each with the index of its fact.
    checks: Vec<(usize, Comparison)>,
    uses: Vec<ExpectedUse>,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Session,
    Call(Box<Call>),
    EveryAgent,
}

/// Folders of the workspace, each with its real path.
type Folders<'a> = &'a [(&'a str, &'a str)];

impl Expectation {
    /// `owner` has the subject, as `agent` or `call`.
    pub(crate) fn read(owner: &Place, expect: &Place) -> Read<Self> {
        let subject = match (owner.optional("agent", Place::text)?, owner.optional("call", workspace::call)?) {
            (Some(_), Some(_)) => return Err(owner.mistake(say!(expectation_two_subjects))),
            (Some(agent), None) if agent == EVERY_AGENT => Subject::EveryAgent,
            (Some(agent), None) => Subject::Call(Call::to(agent).into()),
            (None, Some(call)) => Subject::Call(call.into()),
            (None, None) => Subject::Session,
        };
        let checks = match subject {
            Subject::Session => checks(expect, OF_SESSION, "session_fact"),
            _ => checks(expect, OF_AGENT, "agent_fact"),
        }?;
        let uses = expect.optional(USES, ExpectedUse::read_all)?.unwrap_or_default();
        if checks.is_empty() && uses.is_empty() {
            return Err(expect.mistake(say!(expectation_empty)));
        }
        Ok(Self { subject, checks, uses })
    }

    pub(crate) fn call(&self) -> Option<&Call> {
        match &self.subject {
            Subject::Call(call) => Some(call),
            Subject::Session | Subject::EveryAgent => None,
        }
    }

    pub(crate) fn judge(&self, analysis: &Analysis, folders: Folders) -> Outcome {
        let is_about_starting = self.subject == Subject::Session && self.is_only_about(OF_SESSION, STARTS);
        if !analysis.starts() && !is_about_starting {
            return Outcome { holds: false, found: say!(expectation_would_not_start) };
        }
        match &self.subject {
            Subject::Session => {
                let mut findings = self.findings(OF_SESSION, |read| read(analysis));
                findings.extend(self.findings_on_uses(|| analysis.permissions().on_disk(folders)));
                let (holds, clauses) = summary(findings);
                Outcome { holds, found: say!(expectation_of_session, clauses) }
            }
            Subject::Call(call) => self.judge_call(analysis, call, folders),
            Subject::EveryAgent => self.judge_every_agent(analysis, folders),
        }
    }

    fn judge_call(&self, analysis: &Analysis, call: &Call, folders: Folders) -> Outcome {
        match last_launch(analysis.call(call)) {
            Ok(launch) => {
                let run = Run { analysis, agent: analysis.winner(&launch.agent), launch: &launch };
                let mut findings = self.findings(OF_AGENT, |read| read(&run));
                findings.extend(self.findings_on_uses(|| analysis.permissions_of(&launch).on_disk(folders)));
                let (holds, clauses) = summary(findings);
                Outcome { holds, found: say!(expectation_of_agent, agent = launch.agent, clauses) }
            }
            Err(refusal) => {
                let wanted = self.findings(OF_AGENT, |_| vec![false.to_string()]).iter().all(|(holds, _)| *holds);
                let holds = wanted && self.is_only_about(OF_AGENT, LAUNCHES);
                let found = match refusal.unknown_name().filter(|name| analysis.ladder(name).next().is_none()) {
                    Some(name) => say!(expectation_no_such_agent, name),
                    None => say!(expectation_refused, refusal),
                };
                Outcome { holds, found }
            }
        }
    }

    fn judge_every_agent(&self, analysis: &Analysis, folders: Folders) -> Outcome {
        let outcomes: Vec<Outcome> =
            offered(analysis).map(|agent| self.judge_call(analysis, &Call::to(agent.name()), folders)).collect();
        let mut failures = outcomes.iter().filter(|outcome| !outcome.holds);
        let found = match (failures.next(), failures.count()) {
            (None, _) => {
                return Outcome { holds: true, found: say!(expectation_holds_for_all, count = outcomes.len()) };
            }
            (Some(first), 0) => first.found.clone(),
            (Some(first), count) => say!(expectation_fails_for_more, found = first.found, count),
        };
        Outcome { holds: false, found }
    }

    fn is_only_about<R>(&self, facts: &[Fact<R>], name: &str) -> bool {
        self.uses.is_empty() && self.checks.iter().all(|(fact, _)| facts[*fact].name == name)
    }

    fn findings_on_uses<'a>(&self, permissions: impl FnOnce() -> Permissions<'a>) -> Vec<Finding> {
        if self.uses.is_empty() {
            return Vec::new();
        }
        let permissions = permissions();
        self.uses.iter().map(|expected| expected.judge(&permissions)).collect()
    }

    fn findings<R>(&self, facts: &[Fact<R>], values: impl Fn(&R) -> Vec<String>) -> Vec<Finding> {
        let judge = |(index, comparison): &(usize, Comparison)| {
            let Fact { shape, says, read, .. } = &facts[*index];
            comparison.judge(*shape, *says, &values(read))
        };
        self.checks.iter().map(judge).collect()
    }
}

fn checks<R>(expect: &Place, facts: &[Fact<R>], kind: &'static str) -> Read<Vec<(usize, Comparison)>> {
    let names: Vec<&str> = facts.iter().map(|fact| fact.name).chain([USES]).collect();
    let mut checks = Vec::new();
    for (key, place) in expect.entries()?.into_iter().filter(|(key, _)| *key != USES) {
        let index = names.iter().position(|name| *name == key).ok_or_else(|| place.unknown(kind, key, &names))?;
        checks.extend(Comparison::read_all(&place, facts[index].shape)?.into_iter().map(|it| (index, it)));
    }
    Ok(checks)
}

/// The end of a chain of calls.
fn last_launch(outcome: Result<Launch, Refusal>) -> Result<Launch, Refusal> {
    let mut launch = outcome?;
    launch.then.take().map_or(Ok(launch), |next| last_launch(*next))
}

/// Whether all of them hold, and the clauses of those that decide it.
fn summary(findings: Vec<Finding>) -> (bool, Message) {
    let holds = findings.iter().all(|(holds, _)| *holds);
    let mut clauses: Vec<Message> = findings.into_iter().filter(|it| it.0 == holds).filter_map(|it| it.1).collect();
    clauses.dedup();
    if clauses.is_empty() {
        clauses.push(say!(expectation_nothing_more));
    }
    (holds, separated(phrase!(expectation_between_clauses), clauses))
}
