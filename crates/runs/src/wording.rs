//! The words of a report, which the command line and the page share.

use whichagent_core::order::Order;
use whichagent_core::{Source, secrets};
use whichagent_words::{Message, Words, and, code, commas, path, sentences};

use crate::difference::{Cause, Difference, Fact};
use crate::history::{Caller, Reading};
use crate::report::{AgentRuns, Idle, MissedCall, Proposal, Report};
use crate::usage::{Attempts, Tokens};

/// A number of tokens in a few digits, such as `12.3k`.
pub fn amount(tokens: u64) -> Message {
    let in_units = |unit: u64| {
        let tenths = (tokens + unit / 20) / (unit / 10);
        (tenths / 10, tenths % 10)
    };
    match (tokens, in_units(1000), in_units(1_000_000)) {
        (..1000, ..) => tokens.words(),
        (_, (whole @ ..1000, tenth), _) => say!(amount_thousands, whole, tenth),
        (_, _, (whole, tenth)) => say!(amount_millions, whole, tenth),
    }
}

fn duration(millis: u64) -> Message {
    match millis / 1000 {
        seconds @ ..60 => say!(duration_seconds, seconds, tenth = millis % 1000 / 100),
        seconds @ ..3600 => say!(duration_minutes, minutes = seconds / 60, seconds = seconds % 60),
        seconds => say!(duration_hours, hours = seconds / 3600, minutes = seconds % 3600 / 60),
    }
}

/// A name from a transcript, which the model may have made up.
fn name(name: &str) -> Message {
    code(&secrets::escape(name))
}

/// Such as "a (3), b (1)", with the commonest first. `None` if there is nothing to count.
fn tally(counts: &mut dyn Iterator<Item = (Message, u64)>) -> Option<Message> {
    let mut counts: Vec<(Message, u64)> = counts.filter(|(_, count)| *count > 0).collect();
    counts.order_by(|(_, a), (_, b)| b.cmp(a));
    (!counts.is_empty()).then(|| commas(counts.iter().map(|(what, count)| say!(counted, what, count))))
}

impl Report {
    /// What it rests on, in a sentence.
    pub fn basis(&self) -> Message {
        match self.period {
            Some((first, last)) if first == last => say!(basis_of_one_day, sessions = self.sessions, day = first),
            Some((first, last)) => say!(basis_of_period, sessions = self.sessions, first, last),
            None if self.earlier_sessions > 0 => say!(basis_only_earlier, sessions = self.earlier_sessions),
            None => say!(basis_none),
        }
    }
}

impl Reading {
    /// What was passed over, if anything was.
    pub fn gaps(&self) -> Option<Message> {
        let Self { lines, broken_lines: broken, unknown_lines: unknown, unnamed_runs: unnamed } = *self;
        let of_lines = (broken + unknown > 0).then(|| say!(gaps_lines, lines, broken, unknown));
        let gaps: Vec<Message> = of_lines.into_iter().chain((unnamed > 0).then(|| say!(gaps_runs, unnamed))).collect();
        (!gaps.is_empty()).then(|| sentences(gaps))
    }
}

impl AgentRuns {
    /// What was seen of it, as labels and values.
    pub fn rows(&self) -> Vec<(Message, Message)> {
        let usage = &self.usage;
        let Some(last) = self.last_run else { return Vec::new() };
        let tools =
            |count: fn(&Attempts) -> u64| tally(&mut usage.tools.iter().map(|(it, all)| (name(it), count(all))));
        let [models, efforts] =
            [&usage.models, &usage.efforts].map(|seen| tally(&mut seen.iter().map(|(it, runs)| (name(it), *runs))));
        let turns = (usage.turns + usage.runs / 2) / usage.runs;
        let rows = [
            (say!(row_runs), Some(say!(value_runs, runs = usage.runs, last = last.day()))),
            (say!(row_callers), tally(&mut self.callers.iter().map(|(caller, runs)| (caller.words(), *runs)))),
            (say!(row_models), models),
            (say!(row_efforts), efforts),
            (say!(row_tools), tools(|it| it.all).or_else(|| Some(say!(value_no_tools)))),
            (say!(row_refused), tools(|it| it.refused)),
            (say!(row_turns), Some(say!(value_sum, all = usage.turns, each = turns))),
            (
                say!(row_time),
                Some(say!(value_sum, all = duration(usage.millis), each = duration(usage.millis / usage.runs))),
            ),
            (say!(row_tokens), Some(usage.tokens.words())),
            (say!(row_context), self.start_context.map(|tokens| say!(value_context, tokens = amount(tokens)))),
        ];
        rows.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }

    /// How many of its runs were as predicted, if any could be compared.
    pub fn agreement(&self) -> Option<Message> {
        (self.compared > 0).then(|| say!(agreement, agreed = self.as_predicted, compared = self.compared))
    }
}

impl Words for Tokens {
    fn words(&self) -> Message {
        let [input, output, read, written] = [self.input, self.output, self.cache_read, self.cache_write].map(amount);
        say!(value_tokens, input, output, read, written)
    }
}

impl Words for Caller {
    fn words(&self) -> Message {
        match self {
            Self::Main => say!(caller_main),
            Self::Agent(agent) => name(agent),
            Self::Session => say!(caller_session),
            Self::Unknown => say!(caller_unknown),
        }
    }
}

impl Words for Difference {
    fn words(&self) -> Message {
        let runs = self.runs;
        let fact = match (&self.seen, self.predicted.as_deref().map(name)) {
            (Fact::Ran, _) => say!(difference_ran, runs),
            (Fact::Model(seen), predicted) => {
                say!(difference_model, runs, seen = name(seen), predicted = predicted.unwrap_or_default())
            }
            (Fact::Effort(seen), Some(predicted)) => say!(difference_effort, runs, seen = name(seen), predicted),
            (Fact::Effort(seen), None) => say!(difference_any_effort, runs, seen = name(seen)),
            (Fact::HadTool(tool), _) => say!(difference_had_tool, runs, tool = name(tool)),
            (Fact::LackedTool(tool), _) => say!(difference_lacked_tool, runs, tool = name(tool)),
        };
        sentences([fact, self.cause.words()])
    }
}

impl Cause {
    /// Whether nothing explains the difference, so that the prediction may be wrong.
    pub fn is_unexplained(&self) -> bool {
        matches!(self, Self::OtherRelease(_) | Self::Undated | Self::Unexpected)
    }
}

impl Words for Cause {
    fn words(&self) -> Message {
        let file = |file: &Source| file.path().map_or_else(|| code(&file.to_string()), path);
        match self {
            Self::Call => say!(cause_call),
            Self::Caller => say!(cause_caller),
            Self::OtherProject => say!(cause_other_project),
            Self::OtherDefinition(Some(other)) => say!(cause_other_definition, file = file(other)),
            Self::OtherDefinition(None) => say!(cause_built_in),
            Self::Changed(changed) => say!(cause_changed, file = file(changed)),
            Self::DoesNotLoad(broken, why) => say!(cause_does_not_load, file = file(broken), why),
            Self::NoDefinition => say!(cause_no_definition),
            Self::OtherRelease(version) => say!(cause_other_release, version = name(version)),
            Self::Undated => say!(cause_undated),
            Self::Unexpected => say!(cause_unexpected),
        }
    }
}

impl Words for Idle {
    fn words(&self) -> Message {
        match self {
            Self::CannotRun(why) => why.clone(),
            Self::NoSessions => say!(idle_no_sessions),
            Self::CallsMissed => say!(idle_calls_missed),
            Self::RanEarlier(day) => say!(idle_ran_earlier, day),
            Self::New => say!(idle_new),
            Self::Description(finding) => say!(idle_description, finding),
            Self::NotChosen => say!(idle_not_chosen),
        }
    }
}

impl Words for MissedCall {
    fn words(&self) -> Message {
        let calls = say!(missed_calls, calls = self.calls, agent = name(&self.agent), caller = self.caller);
        let why = match &self.refusal {
            Some(refusal) => refusal.words().sentence(),
            None if self.is_refused => say!(missed_refused),
            None => say!(missed_no_transcript),
        };
        sentences([calls, why])
    }
}

impl Words for Proposal {
    fn words(&self) -> Message {
        const MOST: usize = 6;
        let removed = &self.narrowing.removed;
        let more = (removed.len() > MOST + 1).then(|| say!(proposal_more_tools, count = removed.len() - MOST));
        let named = removed.iter().take(if more.is_some() { MOST } else { MOST + 1 }).map(|tool| name(tool));
        let unused = say!(proposal_unused, runs = self.runs, tools = and(named.chain(more)));
        sentences([unused].into_iter().chain(self.serves_other_projects.then(|| say!(proposal_other_projects))))
    }
}
