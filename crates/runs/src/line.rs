//! The keys of a transcript's lines. Claude Code does not document them: `conformance/run runs` checks them.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::json::{Broken, Cursor, Parsed, Text};

/// The types of line that say nothing about runs.
const OTHER_TYPES: &str = "attachment system progress summary queue-operation last-prompt mode permission-mode \
    file-history-snapshot api-request api-request-blob api-request-shape api-request-route atis-latch tools-used \
    cost-state custom-title ai-title agent-name agent-color tag pr-link worktree-state fork-context-ref";

/// How Claude Code says that an agent lacks a tool, on releases that have no key for it.
const NO_SUCH_TOOL: &str = "No such tool available";
/// How it says that a use was not allowed, on those releases.
const REFUSALS: [&str; 9] = [
    "has been denied",
    "denied by your permission",
    "requested permissions",
    "was blocked",
    "requires approval",
    "require approval",
    "needs approval",
    "doesn't want to proceed",
    "hook error",
];
/// A command's own output follows this, and may say anything.
const COMMAND_FAILED: &[u8] = b"\"Exit code";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Assistant,
    /// A prompt, or the results of tools.
    User,
    /// It names the agent that the main conversation runs as.
    AgentSetting,
    Other,
    Unknown,
}

impl Kind {
    /// Reads no further than it must.
    pub(crate) fn of(line: &[u8]) -> Parsed<Self> {
        let mut json = Cursor::new(line);
        if !json.take(b'{') {
            return Err(Broken);
        }
        while let Some(key) = json.key()? {
            match key {
                b"type" => return Ok(Self::named(json.text()?.0)),
                // These two stand before `type`, and are long.
                b"attachment" => return Ok(Self::Other),
                b"message" if is_from_assistant(json.clone()) => return Ok(Self::Assistant),
                _ => json.skip()?,
            }
        }
        Ok(Self::Unknown)
    }

    fn named(name: &[u8]) -> Self {
        match name {
            b"assistant" => Self::Assistant,
            b"user" => Self::User,
            b"agent-setting" => Self::AgentSetting,
            _ if OTHER_TYPES.as_bytes().split(|byte| *byte == b' ').any(|other| other == name) => Self::Other,
            _ => Self::Unknown,
        }
    }
}

/// Only a reply starts with its id or its model.
fn is_from_assistant(mut message: Cursor) -> bool {
    message.take(b'{') && matches!(message.key(), Ok(Some(b"id" | b"model")))
}

/// Whether a user's line holds results of tools, none of which failed. Such lines are most of a transcript's bytes.
/// Inside a string these keys have escaped quotes, so a tool's output cannot pass for them.
pub(crate) fn has_only_good_results(line: &[u8]) -> bool {
    static KEYS: LazyLock<[Finder; 2]> = LazyLock::new(|| ["\"tool_use_id\"", "\"is_error\""].map(Finder::new));
    let [result, error] = &*KEYS;
    let is_set = |at: usize| {
        let mut json = Cursor::new(&line[at + error.needle().len()..]);
        json.take(b':') && json.take(b't')
    };
    result.find(line).is_some() && !error.find_iter(line).any(is_set)
}

/// What became of a use of a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The tool ran, even if it then failed.
    Ran,
    /// A rule, a hook, the mode or the person said no.
    Refused,
    /// The agent does not have the tool.
    NoSuchTool,
}

/// What we read of one line. A key that is not there is empty.
#[derive(Default)]
pub(crate) struct Line<'a> {
    pub(crate) kind: Text<'a>,
    pub(crate) timestamp: Text<'a>,
    pub(crate) cwd: Text<'a>,
    pub(crate) version: Text<'a>,
    pub(crate) entrypoint: Text<'a>,
    /// The agent that speaks, or that the session runs as.
    pub(crate) agent: Text<'a>,
    /// The same on each line of one reply.
    pub(crate) reply_id: Text<'a>,
    pub(crate) model: Text<'a>,
    pub(crate) effort: Text<'a>,
    /// Input, output, read from the cache and written to it.
    pub(crate) tokens: Option<[u32; 4]>,
    /// Its uses of tools, or their results.
    pub(crate) blocks: Vec<Block<'a>>,
    /// Of the result of a call: the subagent that it started, and how far that got.
    pub(crate) started_agent: Text<'a>,
    pub(crate) status: Text<'a>,
    /// Of a result, on the releases that have keys for it.
    stated_fate: Option<Fate>,
}

#[derive(Default)]
pub(crate) struct Block<'a> {
    pub(crate) id: Text<'a>,
    pub(crate) tool: Text<'a>,
    /// The JSON of a use's input, or of a result's content.
    pub(crate) body: &'a [u8],
    pub(crate) is_error: bool,
}

impl<'a> Line<'a> {
    pub(crate) fn read(line: &'a [u8]) -> Parsed<Self> {
        let (mut json, mut it) = (Cursor::new(line), Self::default());
        json.object(&mut |json, key| it.read_key(json, key))?;
        if json.is_at_end() { Ok(it) } else { Err(Broken) }
    }

    fn read_key(&mut self, json: &mut Cursor<'a>, key: &[u8]) -> Parsed<()> {
        match key {
            b"type" => self.kind = json.text()?,
            b"timestamp" => self.timestamp = json.text()?,
            b"cwd" => self.cwd = json.text()?,
            b"version" => self.version = json.text()?,
            b"entrypoint" => self.entrypoint = json.text()?,
            b"effort" => self.effort = json.text()?,
            b"attributionAgent" | b"agentSetting" => self.agent = json.text()?,
            b"requestId" if self.reply_id.is_empty() => self.reply_id = json.text()?,
            b"message" => json.object(&mut |json, key| self.read_message_key(json, key))?,
            b"toolUseResult" => json.object(&mut |json, key| match key {
                b"agentId" => json.text().map(|id| self.started_agent = id),
                b"status" => json.text().map(|status| self.status = status),
                _ => json.skip(),
            })?,
            b"toolDenialKind" if !json.clone().text()?.is_empty() => {
                self.stated_fate = json.skip().map(|()| Some(Fate::Refused))?;
            }
            b"permissionDecision" => match json.text_at(b"decision")?.0 {
                b"reject" => self.stated_fate = Some(Fate::Refused),
                _ => self.stated_fate = self.stated_fate.or(Some(Fate::Ran)),
            },
            _ => json.skip()?,
        }
        Ok(())
    }

    fn read_message_key(&mut self, json: &mut Cursor<'a>, key: &[u8]) -> Parsed<()> {
        match key {
            b"id" => self.reply_id = json.text()?,
            b"model" => self.model = json.text()?,
            b"usage" => self.tokens = Some(read_tokens(json)?),
            b"content" => json.array(&mut |json| read_block(json).map(|block| self.blocks.extend(block)))?,
            _ => json.skip()?,
        }
        Ok(())
    }

    /// What became of the use that `result` answers.
    pub(crate) fn fate(&self, result: &Block) -> Fate {
        if !result.is_error {
            return Fate::Ran;
        }
        let says = |sign: &str| memchr::memmem::find(result.body, sign.as_bytes()).is_some();
        match self.stated_fate {
            Some(fate) => fate,
            None if result.body.starts_with(COMMAND_FAILED) => Fate::Ran,
            None if says(NO_SUCH_TOOL) => Fate::NoSuchTool,
            None if REFUSALS.into_iter().any(says) => Fate::Refused,
            None => Fate::Ran,
        }
    }
}

fn read_tokens(json: &mut Cursor) -> Parsed<[u32; 4]> {
    let mut tokens = [0; 4];
    json.object(&mut |json, key| {
        let kind = match key {
            b"input_tokens" => 0,
            b"output_tokens" => 1,
            b"cache_read_input_tokens" => 2,
            b"cache_creation_input_tokens" => 3,
            _ => return json.skip(),
        };
        json.count().map(|count| tokens[kind] = count)
    })?;
    Ok(tokens)
}

/// `None` for text, thinking and the like.
fn read_block<'a>(json: &mut Cursor<'a>) -> Parsed<Option<Block<'a>>> {
    let (mut block, mut kind) = (Block::default(), Text::default());
    json.object(&mut |json, key| {
        match key {
            b"type" => kind = json.text()?,
            b"id" | b"tool_use_id" => block.id = json.text()?,
            b"name" => block.tool = json.text()?,
            b"input" | b"content" => block.body = json.value()?,
            b"is_error" => block.is_error = json.flag()? == Some(true),
            _ => json.skip()?,
        }
        Ok(())
    })?;
    Ok(matches!(kind.0, b"tool_use" | b"tool_result").then_some(block))
}

/// The input of the Agent tool, without its prompt and description.
pub(crate) fn read_call(input: &[u8]) -> Parsed<whichagent_core::Call> {
    let mut call = whichagent_core::Call::default();
    Cursor::new(input).object(&mut |json, key| {
        let parameter = match key {
            b"subagent_type" => &mut call.agent,
            b"model" => &mut call.model,
            b"effort" => &mut call.effort,
            b"isolation" => &mut call.isolation,
            b"name" => &mut call.name,
            b"run_in_background" => return json.flag().map(|flag| call.background = flag),
            _ => return json.skip(),
        };
        json.text().map(|text| *parameter = text.name())
    })?;
    Ok(call)
}

/// What `agent-ID.meta.json` says of a run.
#[derive(Debug, Default)]
pub(crate) struct Meta {
    pub(crate) agent: Option<String>,
    /// The digest of the id of the call that started it.
    pub(crate) call: Option<u32>,
    /// A teammate is known by its name, and not by its call.
    pub(crate) teammate: Option<String>,
    pub(crate) is_built_in: Option<bool>,
}

impl Meta {
    pub(crate) fn read(text: &[u8]) -> Parsed<Self> {
        let (mut meta, mut definition, mut is_teammate) = (Self::default(), None, false);
        Cursor::new(text).object(&mut |json, key| {
            match key {
                b"agentType" => meta.agent = json.text()?.name(),
                b"customAgentType" | b"spawnedAgentType" => definition = json.text()?.name().or(definition.take()),
                b"toolUseId" => meta.call = Some(json.text()?.digest()),
                b"taskKind" => is_teammate = json.text()?.0 == b"in_process_teammate",
                b"isBuiltIn" | b"isFork" => meta.is_built_in = meta.is_built_in.max(json.flag()?),
                _ => json.skip()?,
            }
            Ok(())
        })?;
        if is_teammate {
            meta = Self { agent: definition, teammate: meta.agent, is_built_in: None, ..meta };
        }
        Ok(meta)
    }
}
