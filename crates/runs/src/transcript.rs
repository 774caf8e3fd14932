//! What is kept of one conversation: counts, names and times.

use whichagent_core::Call;

use crate::json::{Parsed, Text};
use crate::line::{self, Block, Fate, Kind, Line};
use crate::time::{self, Time};

/// The model of a message that Claude Code wrote itself, such as an error of the API.
const SYNTHETIC: &[u8] = b"<synthetic>";
/// How far back the reply or the use may lie that a line belongs to.
const RECENT_REPLIES: usize = 16;
const RECENT_USES: usize = 256;
/// A transcript has some dozens. The limit keeps a damaged one from costing quadratic time.
const MOST_NAMES: usize = 2048;

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    pub(crate) replies: Vec<Reply>,
    pub(crate) uses: Vec<Use>,
    pub(crate) calls: Vec<MadeCall>,
    pub(crate) names: Names,
    pub(crate) started: Option<Time>,
    /// The folder that it started in.
    pub(crate) cwd: Option<String>,
    pub(crate) release: Option<String>,
    pub(crate) is_terminal: Option<bool>,
    /// The agent that its own lines name.
    pub(crate) agent: Option<String>,
    pub(crate) lines: u64,
    pub(crate) broken_lines: u64,
    pub(crate) unknown_lines: u64,
    /// When the last prompt or reply came, in milliseconds.
    clock: u64,
    /// How many calls of the latest reply wait for their results.
    open_calls: usize,
    /// The id and the fate of each error whose use has not come yet. A result that is there at
    /// once is sometimes written before its use.
    early_errors: Vec<(u32, Fate)>,
}

/// One answer of the model, which may stand on several lines.
#[derive(Debug)]
pub(crate) struct Reply {
    id: u32,
    pub(crate) at: Time,
    /// Since the prompt or the reply before it, so that a wait for the next prompt is not counted.
    pub(crate) millis: u32,
    pub(crate) tokens: [u32; 4],
    pub(crate) model: Name,
    pub(crate) effort: Name,
}

impl Reply {
    /// The same for its copy in a session that was branched from this one.
    pub(crate) fn identity(&self) -> u64 {
        u64::from(self.at.0) << 32 | u64::from(self.id)
    }
}

#[derive(Debug)]
pub(crate) struct Use {
    id: u32,
    pub(crate) reply: u32,
    pub(crate) tool: Name,
    pub(crate) fate: Fate,
}

/// A use of the Agent tool.
#[derive(Debug)]
pub(crate) struct MadeCall {
    pub(crate) id: u32,
    pub(crate) reply: usize,
    pub(crate) call: Call,
    pub(crate) release: Option<String>,
    pub(crate) answer: Answer,
    /// The id of the subagent that its result names.
    pub(crate) started_agent: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    NoneYet,
    Error,
    /// It went to the background, where it may still have failed to start.
    Launched,
    Reached,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Name(Option<std::num::NonZeroU16>);

/// Each name of a tool, a model or an effort level once, as it is written and as it is meant.
#[derive(Debug, Default)]
pub(crate) struct Names(Vec<(Vec<u8>, String)>);

impl Names {
    fn add(&mut self, text: Text) -> Name {
        let known = self.0.iter().position(|(written, _)| written == text.0);
        let index = known.or_else(|| {
            let name = text.name().filter(|_| self.0.len() < MOST_NAMES)?;
            self.0.push((text.0.into(), name));
            Some(self.0.len() - 1)
        });
        Name(index.and_then(|index| u16::try_from(index + 1).ok()?.try_into().ok()))
    }

    pub(crate) fn get(&self, name: Name) -> Option<&str> {
        Some(&self.0[usize::from(name.0?.get()) - 1].1)
    }
}

impl Transcript {
    pub(crate) fn add_line(&mut self, line: &[u8]) {
        let line = line.trim_ascii();
        if !line.is_empty() {
            self.lines += 1;
            self.broken_lines += u64::from(!line.ends_with(b"}") || self.read(line).is_err());
        }
    }

    /// A line that is too long to hold, such as a result with images, of which this is the start.
    pub(crate) fn add_long_line(&mut self, start: &[u8]) {
        self.lines += 1;
        self.unknown_lines += u64::from(!matches!(Kind::of(start), Ok(Kind::User | Kind::Other)));
    }

    /// A fork's transcript starts with a copy of its caller's, up to the very call that started the fork.
    pub(crate) fn forget_up_to(&mut self, own_call: u32) {
        let Some(last) = self.calls.iter().find(|call| call.id == own_call).map(|call| call.reply) else { return };
        self.started = Some(self.replies[last].at);
        self.replies.drain(..=last);
        self.calls.retain(|call| call.reply > last);
        self.calls.iter_mut().for_each(|call| call.reply -= last + 1);
        let copied = u32::try_from(last + 1).unwrap_or(u32::MAX);
        self.uses.retain(|made| made.reply >= copied);
        self.uses.iter_mut().for_each(|made| made.reply -= copied);
    }

    fn read(&mut self, text: &[u8]) -> Parsed<()> {
        match Kind::of(text)? {
            Kind::Assistant => self.add_reply(&Line::read(text)?)?,
            Kind::User => {
                if self.open_calls > 0 || !line::has_only_good_results(text) {
                    self.add_prompt_or_results(&Line::read(text)?);
                }
            }
            Kind::AgentSetting => self.agent = Line::read(text)?.agent.name(),
            Kind::Other => {}
            Kind::Unknown => self.unknown_lines += 1,
        }
        Ok(())
    }

    /// Notes where and when the conversation began, and returns the time of this line.
    fn note_surroundings(&mut self, line: &Line) -> u64 {
        let now = time::millis(line.timestamp.0);
        self.started = self.started.or(now.map(Time::of_millis));
        if self.cwd.is_none() {
            self.cwd = line.cwd.name();
        }
        if self.release.is_none() {
            self.release = line.version.name();
            self.is_terminal = (!line.entrypoint.is_empty()).then_some(line.entrypoint.0 == b"cli");
        }
        now.unwrap_or(self.clock)
    }

    fn add_reply(&mut self, line: &Line) -> Parsed<()> {
        if line.model.0 == SYNTHETIC {
            return Ok(());
        }
        let Some(tokens) = line.tokens.filter(|_| line.kind.0 == b"assistant") else {
            self.unknown_lines += 1;
            return Ok(());
        };
        let now = self.note_surroundings(line);
        let passed = if self.clock == 0 { 0 } else { now.saturating_sub(self.clock) };
        self.clock = self.clock.max(now);

        let index = self.reply_of(line, Time::of_millis(now));
        let reply = &mut self.replies[index];
        reply.millis = reply.millis.saturating_add(u32::try_from(passed).unwrap_or(u32::MAX));
        // Each line repeats the reply's tokens, but an early one may have been written before the output was counted.
        reply.tokens.iter_mut().zip(tokens).for_each(|(kept, told)| *kept = told.max(*kept));
        line.blocks.iter().try_for_each(|block| self.add_use(index, block, line))
    }

    /// The index of the reply that a line is part of.
    fn reply_of(&mut self, line: &Line, at: Time) -> usize {
        let id = line.reply_id.digest();
        let recent = if line.reply_id.is_empty() { 0 } else { RECENT_REPLIES };
        if let Some(back) = self.replies.iter().rev().take(recent).position(|reply| reply.id == id) {
            return self.replies.len() - 1 - back;
        }
        if self.agent.is_none() {
            self.agent = line.agent.name();
        }
        let (model, effort) = (self.names.add(line.model), self.names.add(line.effort));
        self.replies.push(Reply { id, at, millis: 0, tokens: [0; 4], model, effort });
        self.open_calls = 0;
        // The model has gone on, so a call that seems to wait had its answer at once, before its own line.
        let of_previous = self.calls.iter_mut().rev().take_while(|call| call.reply + 2 == self.replies.len());
        of_previous.filter(|call| call.answer == Answer::NoneYet).for_each(|call| call.answer = Answer::Launched);
        self.replies.len() - 1
    }

    fn add_use(&mut self, reply: usize, block: &Block, line: &Line) -> Parsed<()> {
        let (id, of_reply) = (block.id.digest(), u32::try_from(reply).unwrap_or(u32::MAX));
        let mut recent = self.uses.iter().rev().take(RECENT_USES).take_while(|it| it.reply >= of_reply);
        if !block.id.is_empty() && recent.any(|earlier| earlier.id == id) {
            return Ok(());
        }
        let error = self.early_errors.extract_if(.., |(early, _)| *early == id).next().map(|(_, fate)| fate);
        self.uses.push(Use { id, reply: of_reply, tool: self.names.add(block.tool), fate: error.unwrap_or(Fate::Ran) });
        if matches!(block.tool.0, b"Agent" | b"Task") {
            let (call, release) = (line::read_call(block.body)?, line.version.name());
            let answer = if error.is_some() { Answer::Error } else { Answer::NoneYet };
            self.calls.push(MadeCall { id, reply, call, release, answer, started_agent: None });
            self.open_calls += 1;
        }
        Ok(())
    }

    fn add_prompt_or_results(&mut self, line: &Line) {
        let now = self.note_surroundings(line);
        if line.blocks.is_empty() || self.clock == 0 {
            self.clock = now;
        }
        for result in &line.blocks {
            let id = result.id.digest();
            if let Some(made) = self.uses.iter_mut().rev().take(RECENT_USES).find(|it| it.id == id) {
                made.fate = line.fate(result);
            } else if result.is_error && self.early_errors.len() < RECENT_USES {
                self.early_errors.push((id, line.fate(result)));
            }
            if let Some(call) = self.calls.iter_mut().rev().take(RECENT_USES).find(|it| it.id == id) {
                self.open_calls = self.open_calls.saturating_sub(1);
                call.started_agent = line.started_agent.name();
                call.answer = match line.status.0 {
                    _ if result.is_error => Answer::Error,
                    b"async_launched" => Answer::Launched,
                    _ => Answer::Reached,
                };
            }
        }
    }
}
