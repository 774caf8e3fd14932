//! Joins the files into sessions, and each run to the call that started it.

use std::iter;

use whichagent_core::Call;
use whichagent_core::order::{Map, Order, Set};

use crate::line::Meta;
use crate::reader::ReadFile;
use crate::time::Time;
use crate::transcript::{Answer, MadeCall, Reply, Transcript};
use crate::usage::{Tokens, Usage};

/// What a call without a type starts.
const DEFAULT_AGENT: &str = "general-purpose";
/// Calls nest less deeply. The limit ends a circle in damaged files.
const DEEPEST: usize = 16;

/// All that the transcripts say. It knows no workspace.
#[derive(Debug, Default)]
pub struct History {
    /// The sessions of every project that was read.
    pub sessions: Vec<Session>,
}

/// One main conversation with its subagents.
#[derive(Debug, Default)]
pub struct Session {
    /// The name of the folder of transcripts that it is in.
    pub folder: String,
    /// The folder that Claude Code was started in.
    pub cwd: Option<String>,
    pub(crate) reading: Reading,
    /// The main conversation, unless that ran as an agent and is among the runs.
    pub(crate) main: Option<Usage>,
    pub(crate) runs: Vec<Run>,
    /// Whether the model replied in it before the time that was asked for.
    pub(crate) began_earlier: bool,
    /// The runs before that time, whole or in part. They are not counted, but their tools are still needed.
    pub(crate) earlier_runs: Vec<Run>,
    /// The calls that reached no agent.
    pub(crate) missed: Vec<SeenCall>,
}

/// How much was read, and how much of that was passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The lines of all transcripts.
    pub lines: u64,
    /// Those that are cut off, or no JSON.
    pub broken_lines: u64,
    /// Those of a kind that we do not know.
    pub unknown_lines: u64,
    /// The transcripts of subagents that nothing names.
    pub unnamed_runs: u64,
}

impl Reading {
    pub(crate) fn add(&mut self, other: Self) {
        self.lines += other.lines;
        self.broken_lines += other.broken_lines;
        self.unknown_lines += other.unknown_lines;
        self.unnamed_runs += other.unnamed_runs;
    }
}

/// What started a run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caller {
    /// The main conversation called it.
    Main,
    /// This subagent called it.
    Agent(String),
    /// Nobody: the main conversation ran as it.
    Session,
    /// No call was found, as when a skill or a workflow starts it.
    Unknown,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) agent: String,
    pub(crate) caller: Caller,
    /// The call that started it, then the one that started its caller, and so on.
    pub(crate) calls: Vec<SeenCall>,
    pub(crate) started: Time,
    pub(crate) release: Option<String>,
    pub(crate) is_terminal: Option<bool>,
    pub(crate) is_built_in: Option<bool>,
    pub(crate) is_teammate: bool,
    /// `None` if the model never replied.
    pub(crate) first_request: Option<Request>,
    pub(crate) usage: Usage,
}

#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) model: Option<String>,
    pub(crate) effort: Option<String>,
    pub(crate) tokens: u64,
}

impl Request {
    fn of(transcript: &Transcript, reply: &Reply) -> Self {
        let name = |name| transcript.names.get(name).map(String::from);
        Self { model: name(reply.model), effort: name(reply.effort), tokens: Tokens::of(reply).sent() }
    }
}

#[derive(Debug)]
pub(crate) struct SeenCall {
    pub(crate) call: Call,
    pub(crate) caller: Caller,
    /// What the caller itself ran on.
    pub(crate) callers_request: Request,
    pub(crate) release: Option<String>,
    pub(crate) is_terminal: Option<bool>,
    pub(crate) is_refused: bool,
    identity: CallIdentity,
}

/// The same for a call's copy in a branched session.
type CallIdentity = (u64, u32);

/// A transcript with what its `.meta.json` says.
struct Conversation<'a> {
    /// `None` for the main conversation.
    id: Option<&'a str>,
    transcript: &'a Transcript,
    meta: Option<&'a Meta>,
}

/// A call, and the conversation that made it.
type Made<'a> = (&'a Conversation<'a>, &'a MadeCall);

/// A session that is resumed as a branch starts with a copy of the old one. Each reply and call counts once.
#[derive(Default)]
struct Copies {
    /// The first reply of each conversation, and in how many conversations it stands.
    first_replies: Map<u64, u32>,
    counted_replies: Set<u64>,
    counted_runs: Set<(String, u64)>,
    /// The calls that reached an agent in any session.
    settled_calls: Set<CallIdentity>,
}

impl History {
    /// Joins files that come in any order. Nothing counts that happened before `since`.
    pub fn of(mut files: Vec<ReadFile>, since: Time) -> Self {
        files.order_by(|a, b| a.file.cmp(&b.file));
        for of_agent in files.chunk_by_mut(|a, b| a.file.is_beside(&b.file)) {
            if let [run, ReadFile { meta: Meta { call: Some(call), .. }, .. }] = of_agent {
                run.transcript.forget_up_to(*call);
            }
        }
        let mut copies = Copies::among(&files);
        let mut of_sessions: Vec<&[ReadFile]> =
            files.chunk_by(|a, b| a.file.project == b.file.project && a.file.session == b.file.session).collect();
        // A session keeps its own replies if it comes before its branch, which has those and more.
        of_sessions.order_by_key(|files| files[0].transcript.replies.len());
        let mut sessions: Vec<Session> =
            of_sessions.iter().map(|files| Session::of(files, since, &mut copies)).collect();
        for session in &mut sessions {
            session.missed.retain(|call| copies.settled_calls.insert(call.identity));
        }
        Self { sessions }
    }
}

impl Copies {
    fn among(files: &[ReadFile]) -> Self {
        let mains = || files.iter().filter(|it| it.file.agent.is_none()).map(|it| &it.transcript.replies);
        let mut copies = Self::default();
        for first in mains().filter_map(|replies| replies.first()) {
            copies.first_replies.insert(first.identity(), 0);
        }
        for reply in mains().flatten() {
            copies.first_replies.get_mut(&reply.identity()).into_iter().for_each(|count| *count += 1);
        }
        copies
    }

    /// What a main conversation used, without the replies that were counted for another.
    fn usage_of_main(&mut self, main: &Transcript, since: Time) -> Usage {
        let is_shared = |reply: &Reply| self.first_replies.get(&reply.identity()).is_some_and(|count| *count > 1);
        if !main.replies.iter().any(is_shared) {
            return Usage::of(main, &|reply| reply.at >= since);
        }
        let usage = Usage::of(main, &|reply| reply.at >= since && !self.counted_replies.contains(&reply.identity()));
        for reply in &main.replies {
            self.counted_replies.insert(reply.identity());
        }
        usage
    }

    fn is_new_run(&mut self, id: &str, transcript: &Transcript) -> bool {
        transcript.replies.first().is_none_or(|first| self.counted_runs.insert((id.into(), first.identity())))
    }
}

impl Session {
    /// Whether anything happened in it, in the time that was asked for.
    pub fn is_active(&self) -> bool {
        self.main.is_some() || !self.runs.is_empty()
    }

    /// The main conversation's file comes first, and a `.meta.json` right after its transcript.
    fn of(files: &[ReadFile], since: Time, copies: &mut Copies) -> Self {
        let mut session = Self {
            folder: files[0].file.project.clone(),
            cwd: files.iter().find_map(|it| it.transcript.cwd.clone()),
            ..Self::default()
        };
        for Transcript { lines, broken_lines, unknown_lines, .. } in files.iter().map(|it| &it.transcript) {
            let (lines, broken_lines, unknown_lines) = (*lines, *broken_lines, *unknown_lines);
            session.reading.add(Reading { lines, broken_lines, unknown_lines, unnamed_runs: 0 });
        }
        let conversations: Vec<Conversation> =
            files.chunk_by(|a, b| a.file.is_beside(&b.file)).filter_map(Conversation::of).collect();
        let calls: Vec<Made> =
            conversations.iter().flat_map(|by| by.transcript.calls.iter().map(move |call| (by, call))).collect();
        for conversation in &conversations {
            session.add_earlier(conversation, &calls, since);
            match conversation.id {
                None => session.add_main(conversation, copies.usage_of_main(conversation.transcript, since)),
                Some(id) => session.add_subagent(conversation, id, &calls, since, copies),
            }
        }
        let may_have_missed = |(by, made): &&Made| {
            matches!(made.answer, Answer::Error | Answer::Launched) && by.transcript.replies[made.reply].at >= since
        };
        session.missed = calls.iter().filter(may_have_missed).map(SeenCall::of).collect();
        session
    }

    fn add_earlier(&mut self, it: &Conversation, calls: &[Made], since: Time) {
        if it.transcript.replies.iter().all(|reply| reply.at >= since) {
            return;
        }
        self.began_earlier = true;
        let call = it.call_among(calls).map(SeenCall::of);
        if let Some(agent) = it.agent().or(call.as_ref().map(SeenCall::name)) {
            self.earlier_runs.push(it.run(agent, Vec::new(), Usage::of(it.transcript, &|reply| reply.at < since)));
        }
    }

    fn add_main(&mut self, main: &Conversation, usage: Usage) {
        match &main.transcript.agent {
            _ if usage.turns == 0 => {}
            Some(agent) => self.runs.push(Run { caller: Caller::Session, ..main.run(agent, Vec::new(), usage) }),
            None => self.main = Some(usage),
        }
    }

    fn add_subagent(&mut self, it: &Conversation, id: &str, calls: &[Made], since: Time, copies: &mut Copies) {
        let chain = iter::successors(it.call_among(calls), |(caller, _)| caller.call_among(calls));
        let chain: Vec<SeenCall> = chain.take(DEEPEST).map(SeenCall::of).collect();
        if let Some(call) = chain.first() {
            copies.settled_calls.insert(call.identity);
        }
        let usage = Usage::of(it.transcript, &|reply| reply.at >= since);
        let is_recent = usage.turns > 0 || it.transcript.started.is_some_and(|started| started >= since);
        if !is_recent || !copies.is_new_run(id, it.transcript) {
            return;
        }
        let called = chain.first().map(|call| call.name().to_owned());
        match it.agent().or(called.as_deref()) {
            Some(agent) => self.runs.push(it.run(agent, chain, usage)),
            None => self.reading.unnamed_runs += 1,
        }
    }
}

impl<'a> Conversation<'a> {
    fn of(files: &'a [ReadFile]) -> Option<Self> {
        let ReadFile { file, transcript, .. } = files.iter().find(|it| !it.file.is_meta)?;
        let meta = files.iter().find(|it| it.file.is_meta).map(|it| &it.meta);
        Some(Self { id: file.agent.as_deref(), transcript, meta })
    }

    fn agent(&self) -> Option<&'a str> {
        self.meta.and_then(|meta| meta.agent.as_deref()).or(self.transcript.agent.as_deref())
    }

    /// The call that started it.
    fn call_among<'c>(&self, calls: &'c [Made<'c>]) -> Option<&'c Made<'c>> {
        self.id?;
        calls.iter().rfind(|(by, made)| by.id != self.id && self.answers(by, made))
    }

    /// Whether this is the run that a call started.
    fn answers(&self, by: &Conversation, made: &MadeCall) -> bool {
        let is_its_teammate = |meta: &Meta| {
            let was_before = self.transcript.started.is_none_or(|start| by.transcript.replies[made.reply].at <= start);
            meta.teammate.is_some() && meta.teammate == made.call.name && made.answer != Answer::Error && was_before
        };
        made.started_agent.as_deref() == self.id
            || self.meta.is_some_and(|meta| meta.call == Some(made.id) || is_its_teammate(meta))
    }

    fn run(&self, agent: &str, calls: Vec<SeenCall>, usage: Usage) -> Run {
        let Self { transcript, meta, .. } = self;
        Run {
            agent: agent.into(),
            caller: calls.first().map_or(Caller::Unknown, |call| call.caller.clone()),
            calls,
            started: transcript.started.unwrap_or_default(),
            release: transcript.release.clone(),
            is_terminal: transcript.is_terminal,
            is_built_in: meta.and_then(|meta| meta.is_built_in),
            is_teammate: meta.is_some_and(|meta| meta.teammate.is_some()),
            first_request: transcript.replies.first().map(|reply| Request::of(transcript, reply)),
            usage,
        }
    }
}

impl SeenCall {
    /// The name that was called.
    pub(crate) fn name(&self) -> &str {
        self.call.agent.as_deref().unwrap_or(DEFAULT_AGENT)
    }

    fn of((by, made): &Made) -> Self {
        let reply = &by.transcript.replies[made.reply];
        Self {
            call: made.call.clone(),
            caller: match by.id {
                None => Caller::Main,
                Some(_) => by.agent().map_or(Caller::Unknown, |agent| Caller::Agent(agent.into())),
            },
            callers_request: Request::of(by.transcript, reply),
            release: made.release.clone(),
            is_terminal: by.transcript.is_terminal,
            is_refused: made.answer == Answer::Error,
            identity: (reply.identity(), made.id),
        }
    }
}
