//! Each agent's runs, beside what its files say.

use whichagent_core::order::{Map, Order};
use whichagent_core::{Agent, Analysis, Narrowing, Refusal, Runs, Scope, Source};
use whichagent_words::Message;

use crate::difference::{Difference, Predictor};
use crate::history::{Caller, History, Reading, Run, SeenCall, Session};
use crate::time::{Day, Time};
use crate::usage::Usage;

/// The rules whose findings make it less likely that an agent is chosen.
const RULES_OF_CHOICE: [&str; 2] = ["vague-description", "run-on-description"];

/// When a file of the workspace was last changed.
type ChangedAt<'a> = &'a dyn Fn(&Source) -> Option<Time>;

/// What a [`Report`] is about.
pub struct Selection<'a> {
    /// Whether a session ran in the project of the analysis.
    pub is_here: &'a dyn Fn(&Session) -> bool,
    /// Whether the other sessions count too.
    pub all_projects: bool,
    /// The one agent to report on, if not all.
    pub agent: Option<&'a str>,
    /// When a file of the workspace was last changed, where that can be known.
    pub changed_at: Option<ChangedAt<'a>>,
}

/// What really ran.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// How many sessions it rests on.
    pub sessions: u64,
    /// How many more ended before the time that was asked for.
    pub earlier_sessions: u64,
    /// The first and the last day on which the model replied.
    pub period: Option<(Day, Day)>,
    /// The main conversations that ran as no agent.
    pub main: Usage,
    /// Those that ran, with the most tokens first, and then the workspace's own that did not.
    pub agents: Vec<AgentRuns>,
    /// The calls that reached no agent.
    pub missed: Vec<MissedCall>,
    /// How much was read.
    pub reading: Reading,
}

/// The runs of one agent.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AgentRuns {
    /// Its name.
    pub name: String,
    /// What its runs used together.
    pub usage: Usage,
    /// How many of them each caller started.
    pub callers: Map<Caller, u64>,
    /// How many of them each version of Claude Code ran.
    pub releases: Map<String, u64>,
    /// When the latest began.
    pub last_run: Option<Time>,
    /// The median of the tokens that a run's first request sent.
    pub start_context: Option<u64>,
    /// How many runs could be compared with a prediction.
    pub compared: u64,
    /// How many of those were as predicted in every way.
    pub as_predicted: u64,
    /// How the others differed.
    pub differences: Vec<Difference>,
    /// A narrower `tools` line.
    pub proposal: Option<Proposal>,
    /// The likely cause, if it never ran.
    pub idle: Option<Idle>,
}

/// A `tools` line with only what some runs asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    /// The line and its fix.
    pub narrowing: Narrowing,
    /// How many runs it rests on.
    pub runs: u64,
    /// Whether the agent also serves projects whose runs were not counted.
    pub serves_other_projects: bool,
    /// The tools that it ever asked for and had.
    needed: Vec<String>,
    /// Those that it asked for and never had.
    lacked: Vec<String>,
}

/// Why an agent never ran.
#[derive(Clone, Debug, PartialEq)]
pub enum Idle {
    /// Claude Code cannot run it, for this reason.
    CannotRun(Message),
    /// There is no session in which it could have run.
    NoSessions,
    /// It was called, and no call reached it.
    CallsMissed,
    /// It last ran on this day, before the time that was asked for.
    RanEarlier(Day),
    /// Its file was written after the last of the sessions' days.
    New,
    /// It was not chosen, and its description has this finding.
    Description(Message),
    /// It was not chosen, and we see nothing wrong with it.
    NotChosen,
}

/// Calls of one name that reached no agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissedCall {
    /// The name that was called.
    pub agent: String,
    /// Who called it.
    pub caller: Caller,
    /// Whether the caller got an error at once. Otherwise the call went to the background, and left no transcript.
    pub is_refused: bool,
    /// Why today's files refuse such a call, if they do.
    pub refusal: Option<Refusal>,
    /// How many such calls there were.
    pub calls: u64,
}

/// A run, and whether it was in the project of the analysis.
type Placed<'a> = (&'a Run, bool);

impl Report {
    /// Sets the sessions that are selected beside the analysis.
    pub fn of(history: &History, analysis: &Analysis, selection: &Selection) -> Self {
        let (mut report, mut predictor) = (Self::default(), Predictor::new(analysis, selection));
        let is_wanted = |name: &str| selection.agent.is_none_or(|wanted| wanted == name);
        let mut runs: Map<&str, Vec<Placed>> = Map::new();
        let mut earlier: Vec<Placed> = Vec::new();
        for session in &history.sessions {
            let is_here = (selection.is_here)(session);
            if !is_here && !selection.all_projects {
                continue;
            }
            report.add_session(session);
            for run in session.runs.iter().filter(|run| is_wanted(&run.agent)) {
                runs.get_or_default(&run.agent).push((run, is_here));
            }
            earlier.extend(session.earlier_runs.iter().filter(|run| is_wanted(&run.agent)).map(|run| (run, is_here)));
            for call in session.missed.iter().filter(|call| is_wanted(call.name())) {
                report.add_missed(call, is_here.then(|| predictor.refusal(call)).flatten());
            }
        }
        let is_listed =
            |agent: &Agent| selection.agent.is_some() || agent.file().is_some() && agent.is_meant_as_agent();
        for agent in analysis.agents().filter(|agent| is_wanted(agent.name()) && is_listed(agent)) {
            runs.get_or_default(agent.name());
        }
        if let Some(name) = selection.agent.filter(|_| !earlier.is_empty()) {
            runs.get_or_default(name);
        }
        for (name, runs) in runs.iter() {
            let mut agent = AgentRuns::of(name, runs, &mut predictor);
            let earlier: Vec<Placed> = earlier.iter().filter(|(run, _)| run.agent == *name).copied().collect();
            let last_earlier = earlier.iter().map(|(run, _)| run.started.day()).max();
            if let Some(definition) = analysis.winner(name).or_else(|| analysis.ladder(name).next()) {
                agent.proposal =
                    definition.loads().then(|| Proposal::of(definition, runs, &earlier, selection)).flatten();
                agent.idle = runs.is_empty().then(|| report.why_idle(analysis, definition, selection));
            }
            if runs.is_empty() && !matches!(agent.idle, Some(Idle::CannotRun(_) | Idle::CallsMissed)) {
                agent.idle = last_earlier.map(Idle::RanEarlier).or(agent.idle);
            }
            report.agents.push(agent);
        }
        let weight = |agent: &AgentRuns| (agent.usage.tokens.total(), agent.usage.runs);
        report.agents.order_by(|a, b| weight(b).cmp(&weight(a)));
        report
    }

    fn add_session(&mut self, session: &Session) {
        self.sessions += u64::from(session.is_active());
        self.earlier_sessions += u64::from(session.began_earlier && !session.is_active());
        self.reading.add(session.reading);
        session.main.iter().for_each(|main| self.main.add(main));
        let usages = session.main.iter().chain(session.runs.iter().map(|run| &run.usage));
        for day in usages.flat_map(|usage| usage.days.keys()) {
            let (first, last) = self.period.unwrap_or((*day, *day));
            self.period = Some((first.min(*day), last.max(*day)));
        }
    }

    fn add_missed(&mut self, call: &SeenCall, refusal: Option<Refusal>) {
        let (agent, caller) = (call.name().into(), call.caller.clone());
        let new = MissedCall { agent, caller, is_refused: call.is_refused, refusal, calls: 1 };
        let is_alike = |it: &&mut MissedCall| {
            (&it.agent, &it.caller, it.is_refused) == (&new.agent, &new.caller, new.is_refused)
                && it.refusal.as_ref().map(Refusal::id) == new.refusal.as_ref().map(Refusal::id)
        };
        match self.missed.iter_mut().find(is_alike) {
            Some(alike) => alike.calls += 1,
            None => self.missed.push(new),
        }
    }

    fn why_idle(&self, analysis: &Analysis, agent: Agent, selection: &Selection) -> Idle {
        let outlook = agent.outlook();
        if outlook.runs == Runs::Never {
            return Idle::CannotRun(outlook.detail);
        }
        if self.missed.iter().any(|call| call.agent == agent.name()) {
            return Idle::CallsMissed;
        }
        let Some((_, last_day)) = self.period else { return Idle::NoSessions };
        let mut findings = agent.file().into_iter().flat_map(|file| analysis.diagnostics_in(file));
        if let Some(finding) = findings.find(|finding| RULES_OF_CHOICE.contains(&finding.rule)) {
            return Idle::Description(finding.message.clone().sentence());
        }
        let changed = agent.file().zip(selection.changed_at).and_then(|(file, changed_at)| changed_at(file));
        if changed.is_some_and(|changed| changed.day() > last_day) { Idle::New } else { Idle::NotChosen }
    }
}

impl AgentRuns {
    fn of(name: &str, runs: &[Placed], predictor: &mut Predictor) -> Self {
        let mut agent = Self { name: name.into(), ..Self::default() };
        let mut contexts = Vec::new();
        for (run, is_here) in runs {
            agent.usage.add(&run.usage);
            *agent.callers.get_or_default(run.caller.clone()) += 1;
            run.release.iter().for_each(|release| *agent.releases.get_or_default(release.clone()) += 1);
            agent.last_run = agent.last_run.max(Some(run.started));
            contexts.extend(run.first_request.as_ref().map(|request| request.tokens));
            predictor.differences(run, *is_here).into_iter().for_each(|found| agent.add_comparison(found));
        }
        contexts.order();
        agent.start_context = contexts.get(contexts.len() / 2).copied();
        agent
    }

    fn add_comparison(&mut self, differences: Vec<Difference>) {
        self.compared += 1;
        self.as_predicted += u64::from(differences.is_empty());
        for new in differences {
            let is_alike =
                |it: &&mut Difference| it.seen == new.seen && it.predicted == new.predicted && it.cause == new.cause;
            match self.differences.iter_mut().find(is_alike) {
                Some(alike) => alike.runs += 1,
                None => self.differences.push(new),
            }
        }
    }
}

impl Proposal {
    /// A tool that was refused stays, since the agent did need it. So does one that only an `earlier` run used.
    fn of(agent: Agent, runs: &[Placed], earlier: &[Placed], selection: &Selection) -> Option<Self> {
        let is_shared = matches!(agent.scope(), Scope::User | Scope::Managed | Scope::Plugin);
        let is_its_own = |(run, is_here): &&Placed| {
            (*is_here || is_shared) && run.is_built_in != Some(true) && run.first_request.is_some()
        };
        let mut usage = Usage::default();
        runs.iter().chain(earlier).filter(is_its_own).for_each(|(run, _)| usage.add(&run.usage));
        let (mut needed, mut lacked) = (Vec::new(), Vec::new());
        for (tool, attempts) in usage.tools.iter() {
            let tools = if attempts.all > attempts.without_tool { &mut needed } else { &mut lacked };
            tools.push(tool.clone());
        }
        let runs = Some(runs.iter().filter(is_its_own).count() as u64).filter(|runs| *runs > 0)?;
        let serves_other_projects = is_shared && !selection.all_projects;
        Some(Self { narrowing: narrowed(agent, &needed, &lacked)?, runs, serves_other_projects, needed, lacked })
    }

    /// Whether its fix is still the one for this definition, which may have been edited since.
    pub fn still_fits(&self, agent: Agent) -> bool {
        narrowed(agent, &self.needed, &self.lacked).is_some_and(|now| now.fix == self.narrowing.fix)
    }
}

fn narrowed(agent: Agent, needed: &[String], lacked: &[String]) -> Option<Narrowing> {
    let [needed, lacked] = [needed, lacked].map(|tools| tools.iter().map(String::as_str).collect::<Vec<_>>());
    agent.narrowed_to(&needed, &lacked)
}
