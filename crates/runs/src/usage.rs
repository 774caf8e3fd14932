//! What one run used, or many together.

use whichagent_core::order::Map;

use crate::line::Fate;
use crate::time::Day;
use crate::transcript::{Reply, Transcript};

/// Tokens, as the API counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    /// Sent, and neither read from the cache nor written to it.
    pub input: u64,
    /// Written by the model.
    pub output: u64,
    /// Sent, and read from the cache.
    pub cache_read: u64,
    /// Sent, and written to the cache.
    pub cache_write: u64,
}

impl Tokens {
    pub(crate) fn of(reply: &Reply) -> Self {
        let [input, output, cache_read, cache_write] = reply.tokens.map(u64::from);
        Self { input, output, cache_read, cache_write }
    }

    /// All four kinds together.
    pub fn total(self) -> u64 {
        self.sent() + self.output
    }

    pub(crate) fn sent(self) -> u64 {
        self.input + self.cache_read + self.cache_write
    }

    fn add(&mut self, other: Self) {
        self.input += other.input;
        self.output += other.output;
        self.cache_read += other.cache_read;
        self.cache_write += other.cache_write;
    }
}

/// How often a tool was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    /// Every attempt, whatever became of it.
    pub all: u64,
    /// Those that did not run, because they were not allowed or the agent lacked the tool.
    pub refused: u64,
    /// Those of the refused in which it lacked the tool.
    pub(crate) without_tool: u64,
}

/// The counts of some runs.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Usage {
    /// How many runs these are.
    pub runs: u64,
    /// The replies of the model.
    pub turns: u64,
    /// From each prompt to the last reply to it.
    pub millis: u64,
    /// Their tokens.
    pub tokens: Tokens,
    /// In how many runs each model replied.
    pub models: Map<String, u64>,
    /// In how many runs each effort level was sent. Older releases do not write it down.
    pub efforts: Map<String, u64>,
    /// By the tool's name.
    pub tools: Map<String, Attempts>,
    /// The tokens of each day that has any.
    pub days: Map<Day, u64>,
}

impl Usage {
    /// Of one run, with only the replies that `counts`.
    pub(crate) fn of(transcript: &Transcript, counts: &dyn Fn(&Reply) -> bool) -> Self {
        let mut usage = Self { runs: 1, ..Self::default() };
        for reply in transcript.replies.iter().filter(|reply| counts(reply)) {
            let tokens = Tokens::of(reply);
            usage.turns += 1;
            usage.millis += u64::from(reply.millis);
            usage.tokens.add(tokens);
            *usage.days.get_or_default(reply.at.day()) += tokens.total();
            for (seen, name) in [(&mut usage.models, reply.model), (&mut usage.efforts, reply.effort)] {
                transcript.names.get(name).into_iter().for_each(|name| change(seen, name, &|runs| *runs = 1));
            }
        }
        for made in transcript.uses.iter().filter(|made| counts(&transcript.replies[made.reply as usize])) {
            let Some(tool) = transcript.names.get(made.tool) else { continue };
            change(&mut usage.tools, tool, &|attempts| {
                attempts.all += 1;
                attempts.refused += u64::from(made.fate != Fate::Ran);
                attempts.without_tool += u64::from(made.fate == Fate::NoSuchTool);
            });
        }
        usage
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.runs += other.runs;
        self.turns += other.turns;
        self.millis += other.millis;
        self.tokens.add(other.tokens);
        for (own, more) in [(&mut self.models, &other.models), (&mut self.efforts, &other.efforts)] {
            more.iter().for_each(|(name, more)| change(own, name, &|runs| *runs += more));
        }
        for (tool, more) in other.tools.iter() {
            change(&mut self.tools, tool, &|attempts| {
                attempts.all += more.all;
                attempts.refused += more.refused;
                attempts.without_tool += more.without_tool;
            });
        }
        other.days.iter().for_each(|(day, tokens)| *self.days.get_or_default(*day) += tokens);
    }
}

/// Copies the name only when it is new.
fn change<T: Default>(counts: &mut Map<String, T>, name: &str, how: &dyn Fn(&mut T)) {
    match counts.get_mut(name) {
        Some(count) => how(count),
        None => how(counts.get_or_default(name.into())),
    }
}
