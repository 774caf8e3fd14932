//! What must be true of a call, or of the session. Goals and predictions are both made of it.

use fast_glob::glob_match;
use whichagent_core::permissions::{Caveat, Permissions};
use whichagent_core::{Analysis, Call, Launch, Refusal};
use whichagent_words::{Message, Words, and, code, sentences, separated};

use crate::abilities::{ABILITIES, ExpectedAbility};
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expectation {
    subject: Subject,
    /// Each with the index of its fact.
    checks: Vec<(usize, Comparison)>,
    abilities: Vec<ExpectedAbility>,
    uses: Vec<ExpectedUse>,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Session,
    Call(Box<Call>),
    /// Names, patterns with `*`, and after a `!` those to leave out.
    Agents(Vec<String>),
}

/// Folders of the workspace, each with its real path.
type Folders<'a> = &'a [(&'a str, &'a str)];

impl Expectation {
    /// `owner` has the subject, as `agent` or `call`.
    pub(crate) fn read(owner: &Place, expect: &Place) -> Read<Self> {
        let subject = match (owner.optional("agent", names)?, owner.optional("call", workspace::call)?) {
            (Some(_), Some(_)) => return Err(owner.mistake(say!(expectation_two_subjects))),
            (Some(names), None) => match &names[..] {
                [name] if !is_pattern(name) && !name.starts_with('!') => Subject::Call(Call::to(name).into()),
                _ => Subject::Agents(names),
            },
            (None, Some(call)) => Subject::Call(call.into()),
            (None, None) => Subject::Session,
        };
        let checks = match subject {
            Subject::Session => checks(expect, OF_SESSION, "session_fact"),
            _ => checks(expect, OF_AGENT, "agent_fact"),
        }?;
        let uses = expect.optional(USES, ExpectedUse::read_all)?.unwrap_or_default();
        let abilities = ExpectedAbility::read_all(expect)?;
        if checks.is_empty() && abilities.is_empty() && uses.is_empty() {
            return Err(expect.mistake(say!(expectation_empty)));
        }
        Ok(Self { subject, checks, abilities, uses })
    }

    pub(crate) fn call(&self) -> Option<&Call> {
        match &self.subject {
            Subject::Call(call) => Some(call),
            Subject::Session | Subject::Agents(_) => None,
        }
    }

    pub(crate) fn judge(&self, analysis: &Analysis, folders: Folders) -> Outcome {
        let is_about_starting = self.subject == Subject::Session && self.is_only_about(OF_SESSION, STARTS);
        if !analysis.starts() && !is_about_starting {
            return Outcome { holds: false, found: say!(expectation_would_not_start) };
        }
        let outcome = match &self.subject {
            Subject::Session => {
                let mut findings = self.findings(OF_SESSION, |read| read(analysis));
                findings.extend(self.findings_on_access(&analysis.permissions().on_disk(folders)));
                let (holds, clauses) = summary(findings);
                Outcome { holds, found: say!(expectation_of_session, clauses) }
            }
            Subject::Call(call) => self.judge_call(analysis, call, folders),
            Subject::Agents(entries) => self.judge_agents(analysis, entries, folders),
        };
        match self.ignored_settings(&analysis.permissions().on_disk(folders)) {
            Some(caveat) => Outcome { found: sentences([outcome.found, caveat.words()]), ..outcome },
            None => outcome,
        }
    }

    /// A part of an ignored settings file that would bear on what is expected.
    fn ignored_settings(&self, permissions: &Permissions) -> Option<Caveat> {
        let of_abilities = self.abilities.iter().flat_map(|it| permissions.allowance(it.capability).caveats);
        let of_uses = self.uses.iter().flat_map(|it| permissions.decide(&it.tool_use).caveats);
        of_abilities.chain(of_uses).find(|it| matches!(it, Caveat::IgnoredRule(_) | Caveat::IgnoredKey(..)))
    }

    fn judge_call(&self, analysis: &Analysis, call: &Call, folders: Folders) -> Outcome {
        let first = analysis.call(call);
        match first.as_ref().and_then(|first| Ok((first, last_launch(first)?))) {
            Ok((first, launch)) => {
                let run = Run { analysis, agent: analysis.winner(&launch.agent), launch };
                let mut findings = self.findings(OF_AGENT, |read| read(&run));
                findings.extend(self.findings_on_access(&analysis.permissions().on_disk(folders).of_launch(first)));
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

    fn judge_agents(&self, analysis: &Analysis, entries: &[String], folders: Folders) -> Outcome {
        let names = match agents_meant(analysis, entries) {
            Ok(names) => names,
            Err(pattern) => return Outcome { holds: false, found: say!(expectation_fits_no_agent, pattern) },
        };
        let judged = names.iter().map(|name| (name, self.judge_call(analysis, &Call::to(*name), folders)));
        let mut failures = judged.filter(|(_, outcome)| !outcome.holds);
        let Some((_, first)) = failures.next() else {
            let is_own = |name: &&str| analysis.winner(name).is_some_and(|agent| agent.file().is_some());
            let (count, are_own) = (names.len(), names.iter().all(is_own));
            return Outcome {
                holds: true,
                found: match are_own {
                    true => say!(expectation_holds_for_own, count),
                    false => say!(expectation_holds_for_all, count),
                },
            };
        };
        let others: Vec<Message> = failures.map(|(name, _)| code(name)).collect();
        match others.is_empty() {
            true => first,
            false => Outcome {
                holds: false,
                found: say!(expectation_fails_for_more, found = first.found, others = and(others)),
            },
        }
    }

    fn is_only_about<R>(&self, facts: &[Fact<R>], name: &str) -> bool {
        self.uses.is_empty()
            && self.abilities.is_empty()
            && self.checks.iter().all(|(fact, _)| facts[*fact].name == name)
    }

    fn findings_on_access(&self, permissions: &Permissions) -> Vec<Finding> {
        let of_abilities = self.abilities.iter().map(|expected| expected.judge(permissions));
        of_abilities.chain(self.uses.iter().map(|expected| expected.judge(permissions))).collect()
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
    let of_access: Vec<&str> = ABILITIES.iter().map(|(name, _)| *name).chain([USES]).collect();
    let names: Vec<&str> = facts.iter().map(|fact| fact.name).chain(of_access.iter().copied()).collect();
    let mut checks = Vec::new();
    for (key, place) in expect.entries()?.into_iter().filter(|(key, _)| !of_access.contains(key)) {
        let index = names.iter().position(|name| *name == key).ok_or_else(|| place.unknown(kind, key, &names))?;
        checks.extend(Comparison::read_all(&place, facts[index].shape)?.into_iter().map(|it| (index, it)));
    }
    Ok(checks)
}

/// The end of a chain of calls.
fn last_launch(launch: &Launch) -> Result<&Launch, &Refusal> {
    launch.then.as_deref().map_or(Ok(launch), |next| last_launch(next.as_ref()?))
}

fn names(place: &Place) -> Read<Vec<String>> {
    place.one_or_more()?.iter().map(Place::text).collect()
}

fn is_pattern(name: &str) -> bool {
    name.contains('*')
}

/// A pattern stands for the workspace's own agents that the main conversation is offered, and a built-in must be named.
/// One that fits no agent is returned as the error, since it is most likely a slip.
fn agents_meant<'a>(analysis: &'a Analysis, entries: &'a [String]) -> Result<Vec<&'a str>, String> {
    let own: Vec<&str> = offered(analysis).filter(|agent| agent.file().is_some()).map(|agent| agent.name()).collect();
    let mut names: Vec<&str> = Vec::new();
    for entry in entries {
        if let Some(left_out) = entry.strip_prefix('!') {
            names.retain(|name| !glob_match(left_out, name));
            continue;
        }
        let fitting = own.iter().copied().filter(|name| glob_match(entry, name));
        let meant: Vec<&str> = if is_pattern(entry) { fitting.collect() } else { vec![entry] };
        if meant.is_empty() {
            return Err(entry.clone());
        }
        let new: Vec<&str> = meant.into_iter().filter(|name| !names.contains(name)).collect();
        names.extend(new);
    }
    if names.is_empty() { Err(entries.join(", ")) } else { Ok(names) }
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
