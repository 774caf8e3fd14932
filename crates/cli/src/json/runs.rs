//! What `runs` prints.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::order::Map;
use whichagent_core::{Analysis, Refusal};
use whichagent_runs::{self as runs, AgentRuns, Attempts, Report};

use super::{VERSION, Version};
use crate::view::View;

/// What `whichagent runs --format json` prints. Days and times are in UTC.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Runs<'a> {
    version: Version,
    /// How many sessions it rests on.
    sessions: u64,
    /// The first day on which the model replied, as `YYYY-MM-DD`.
    first_day: Option<String>,
    last_day: Option<String>,
    /// Those that ran, with the most tokens first, and then those that never did.
    agents: Vec<Agent<'a>>,
    /// The main conversations that ran as no agent.
    main_conversation: Usage<'a>,
    /// The calls that reached no agent.
    missed_calls: Vec<MissedCall<'a>>,
    /// How many lines were read.
    lines: u64,
    passed_over: PassedOver,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct PassedOver {
    /// Lines that are cut off, or no JSON.
    broken_lines: u64,
    /// Lines of a kind that we do not know.
    unknown_lines: u64,
    /// Transcripts of subagents that nothing names.
    unnamed_runs: u64,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Agent<'a> {
    name: &'a str,
    /// The file of the definition that has the name now.
    file: Option<String>,
    #[serde(flatten)]
    usage: Usage<'a>,
    callers: Vec<Calls<'a>>,
    /// Version of Claude Code → runs.
    releases: BTreeMap<&'a str, u64>,
    /// When the latest run began.
    last_run: Option<String>,
    /// The median of the tokens that a run's first request sent.
    start_context: Option<u64>,
    /// How many runs could be compared with a prediction.
    compared: u64,
    /// How many of those were as predicted in every way.
    as_predicted: u64,
    differences: Vec<Difference<'a>>,
    /// A `tools` line with only what its runs asked for.
    narrower_tools: Option<NarrowerTools<'a>>,
    /// The likely cause, if it never ran.
    never_ran: Option<NeverRan>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Usage<'a> {
    runs: u64,
    /// Model id → the runs in which it replied.
    models: BTreeMap<&'a str, u64>,
    /// Effort level → runs. Older releases do not write it down.
    efforts: BTreeMap<&'a str, u64>,
    /// Tool → attempts, whatever became of them.
    tools_used: BTreeMap<&'a str, u64>,
    /// Tool → those attempts that were not allowed, or in which the agent lacked the tool.
    tools_refused: BTreeMap<&'a str, u64>,
    /// The replies of the model.
    turns: u64,
    /// From each prompt to the last reply to it.
    milliseconds: u64,
    tokens: Tokens,
    /// Day → tokens of all four kinds.
    tokens_by_day: BTreeMap<String, u64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Tokens {
    input: u64,
    output: u64,
    cache_read: u64,
    cache_write: u64,
}

#[derive(Serialize, JsonSchema)]
struct Calls<'a> {
    #[serde(flatten)]
    caller: Caller<'a>,
    runs: u64,
}

#[derive(Serialize, JsonSchema)]
struct Caller<'a> {
    /// `main`, `agent`, `session` when the main conversation ran as the agent, or `unknown`.
    kind: &'static str,
    /// The name of the agent that called.
    name: Option<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct Difference<'a> {
    /// `ran`, `model`, `effort`, `had-tool` or `lacked-tool`.
    about: &'static str,
    /// The model, the effort level or the tool.
    seen: Option<&'a str>,
    /// The model or the effort level of a plain call, on the release that ran.
    predicted: Option<&'a str>,
    /// `call`, `caller`, `other-project`, `other-definition`, `changed`, `no-definition` or `unexpected`.
    cause: &'static str,
    runs: u64,
    message: String,
}

#[derive(Serialize, JsonSchema)]
struct NarrowerTools<'a> {
    /// Such as `tools: Read, Grep`.
    line: &'a str,
    /// The tools that the agent loses by it, and the entries that go though they grant nothing today.
    removes: &'a [String],
    /// How many runs it rests on.
    runs: u64,
    /// It is always false, since a later task may need more.
    safe: bool,
    /// Whether `--fix` has just written it.
    written: bool,
    message: String,
}

#[derive(Serialize, JsonSchema)]
struct NeverRan {
    /// `cannot-run`, `no-sessions`, `calls-missed`, `ran-earlier` (than `--since`), `new`, `description` or `not-chosen`.
    cause: &'static str,
    message: String,
}

#[derive(Serialize, JsonSchema)]
struct MissedCall<'a> {
    /// The name that was called.
    agent: &'a str,
    caller: Caller<'a>,
    calls: u64,
    /// How today's files refuse such a call, as `predict` names that. It is null if they do not.
    refused: Option<&'static str>,
    message: String,
}

impl<'a> Runs<'a> {
    pub(crate) fn of(view: &View, analysis: &Analysis, report: &'a Report) -> Self {
        let runs::Reading { lines, broken_lines, unknown_lines, unnamed_runs, .. } = report.reading;
        let missed = |it: &'a runs::MissedCall| MissedCall {
            agent: &it.agent,
            caller: Caller::of(&it.caller),
            calls: it.calls,
            refused: it.refusal.as_ref().map(Refusal::id),
            message: view.text(it),
        };
        Self {
            version: VERSION,
            sessions: report.sessions,
            first_day: report.period.map(|(first, _)| first.to_string()),
            last_day: report.period.map(|(_, last)| last.to_string()),
            agents: report.agents.iter().map(|agent| Agent::of(view, analysis, agent)).collect(),
            main_conversation: Usage::of(&report.main),
            missed_calls: report.missed.iter().map(missed).collect(),
            lines,
            passed_over: PassedOver { broken_lines, unknown_lines, unnamed_runs },
        }
    }
}

impl<'a> Agent<'a> {
    fn of(view: &View, analysis: &Analysis, agent: &'a AgentRuns) -> Self {
        let definition = analysis.winner(&agent.name).or_else(|| analysis.ladder(&agent.name).next());
        Self {
            name: &agent.name,
            file: definition.and_then(|it| it.file()).map(|file| view.file(file)),
            usage: Usage::of(&agent.usage),
            callers: agent.callers.iter().map(|(it, runs)| Calls { caller: Caller::of(it), runs: *runs }).collect(),
            releases: counts(&agent.releases, |runs| *runs),
            last_run: agent.last_run.map(|time| time.to_string()),
            start_context: agent.start_context,
            compared: agent.compared,
            as_predicted: agent.as_predicted,
            differences: agent.differences.iter().map(|it| Difference::of(view, it)).collect(),
            narrower_tools: agent.proposal.as_ref().map(|it| NarrowerTools {
                line: &it.narrowing.line,
                removes: &it.narrowing.removed,
                runs: it.runs,
                safe: it.narrowing.fix.safe,
                written: false,
                message: view.text(it),
            }),
            never_ran: agent.idle.as_ref().map(|it| NeverRan::of(view, it)),
        }
    }
}

impl Runs<'_> {
    /// Marks the narrower lines of these agents as written.
    pub(crate) fn with_written(mut self, names: &[&str]) -> Self {
        let narrowed = self.agents.iter_mut().filter(|agent| names.contains(&agent.name));
        narrowed.filter_map(|agent| agent.narrower_tools.as_mut()).for_each(|line| line.written = true);
        self
    }
}

impl<'a> Usage<'a> {
    fn of(usage: &'a runs::Usage) -> Self {
        let runs::Tokens { input, output, cache_read, cache_write } = usage.tokens;
        Self {
            runs: usage.runs,
            models: counts(&usage.models, |runs| *runs),
            efforts: counts(&usage.efforts, |runs| *runs),
            tools_used: counts(&usage.tools, |it: &Attempts| it.all),
            tools_refused: counts(&usage.tools, |it: &Attempts| it.refused),
            turns: usage.turns,
            milliseconds: usage.millis,
            tokens: Tokens { input, output, cache_read, cache_write },
            tokens_by_day: usage.days.iter().map(|(day, tokens)| (day.to_string(), *tokens)).collect(),
        }
    }
}

fn counts<T>(all: &Map<String, T>, count: fn(&T) -> u64) -> BTreeMap<&str, u64> {
    all.iter().map(|(name, it)| (name.as_str(), count(it))).filter(|(_, count)| *count > 0).collect()
}

impl<'a> Caller<'a> {
    fn of(caller: &'a runs::Caller) -> Self {
        match caller {
            runs::Caller::Main => Self { kind: "main", name: None },
            runs::Caller::Agent(name) => Self { kind: "agent", name: Some(name) },
            runs::Caller::Session => Self { kind: "session", name: None },
            runs::Caller::Unknown => Self { kind: "unknown", name: None },
        }
    }
}

impl<'a> Difference<'a> {
    fn of(view: &View, difference: &'a runs::Difference) -> Self {
        use runs::{Cause, Fact};
        let (about, seen) = match &difference.seen {
            Fact::Ran => ("ran", None),
            Fact::Model(model) => ("model", Some(model)),
            Fact::Effort(effort) => ("effort", Some(effort)),
            Fact::HadTool(tool) => ("had-tool", Some(tool)),
            Fact::LackedTool(tool) => ("lacked-tool", Some(tool)),
        };
        let cause = match difference.cause {
            Cause::Call => "call",
            Cause::Caller => "caller",
            Cause::OtherProject => "other-project",
            Cause::OtherDefinition(_) => "other-definition",
            Cause::Changed(_) => "changed",
            Cause::DoesNotLoad(..) | Cause::NoDefinition => "no-definition",
            Cause::OtherRelease(_) | Cause::Undated | Cause::Unexpected => "unexpected",
        };
        let (seen, predicted) = (seen.map(String::as_str), difference.predicted.as_deref());
        Self { about, seen, predicted, cause, runs: difference.runs, message: view.text(difference) }
    }
}

impl NeverRan {
    fn of(view: &View, idle: &runs::Idle) -> Self {
        let cause = match idle {
            runs::Idle::CannotRun(_) => "cannot-run",
            runs::Idle::NoSessions => "no-sessions",
            runs::Idle::CallsMissed => "calls-missed",
            runs::Idle::RanEarlier(_) => "ran-earlier",
            runs::Idle::New => "new",
            runs::Idle::Description(_) => "description",
            runs::Idle::NotChosen => "not-chosen",
        };
        Self { cause, message: view.text(idle) }
    }
}
