//! What a use of a tool is about, and how people write one.

use std::fmt;

use serde_json::{Value, json};
use whichagent_words::{Message, Words};

use crate::engine::catalogue::tools::{
    AGENT, BASH, MCP_PREFIX, MONITOR, POWERSHELL, READ, SKILL, TOOLS, WEB_FETCH, current_name, may_be_tool,
};
use crate::engine::workspace::ToolUse;

pub(crate) const EDIT: &str = "Edit";
pub(crate) const WRITE: &str = "Write";
pub(crate) const NOTEBOOK_EDIT: &str = "NotebookEdit";
pub(crate) const WEB_SEARCH: &str = "WebSearch";

/// What the specifier of a tool's rules is matched against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    Command,
    PowerShellCommand,
    /// The path in this parameter is read.
    Read(&'static str),
    /// The path in this parameter is written.
    Write(&'static str),
    Url,
    Agent,
    Skill,
    /// Its rules have no specifier.
    Nothing,
}

impl Subject {
    pub(super) fn of(tool: &str) -> Self {
        match tool {
            BASH | MONITOR => Self::Command,
            POWERSHELL => Self::PowerShellCommand,
            READ => Self::Read("file_path"),
            "Grep" | "Glob" => Self::Read("path"),
            "LSP" => Self::Read("filePath"),
            EDIT | WRITE => Self::Write("file_path"),
            NOTEBOOK_EDIT => Self::Write("notebook_path"),
            WEB_FETCH => Self::Url,
            AGENT => Self::Agent,
            SKILL => Self::Skill,
            _ => Self::Nothing,
        }
    }

    /// The name under which rules with a specifier are written: `Edit(path)` is also the rule for Write.
    pub(super) fn rules_name(self) -> Option<&'static str> {
        match self {
            Self::Command => Some(BASH),
            Self::PowerShellCommand => Some(POWERSHELL),
            Self::Read(_) => Some(READ),
            Self::Write(_) => Some(EDIT),
            Self::Url => Some(WEB_FETCH),
            Self::Agent => Some(AGENT),
            Self::Skill => Some(SKILL),
            Self::Nothing => None,
        }
    }

    /// The parameter of the input that holds it.
    pub(super) fn parameter(self) -> Option<&'static str> {
        match self {
            Self::Command | Self::PowerShellCommand => Some("command"),
            Self::Read(parameter) | Self::Write(parameter) => Some(parameter),
            Self::Url => Some("url"),
            Self::Agent => Some("subagent_type"),
            Self::Skill => Some("skill"),
            Self::Nothing => None,
        }
    }
}

impl ToolUse {
    /// A use of `tool` on a command, a path, an address or a name, whichever the tool takes.
    pub fn of(tool: &str, subject: &str) -> Self {
        let tool = current_name(tool);
        let input = match (Subject::of(tool), subject.split_once(':')) {
            _ if subject.is_empty() => json!({}),
            (Subject::Agent, Some((name @ ("model" | "effort" | "isolation" | "run_in_background"), value)))
            | (Subject::Nothing, Some((name, value))) => json!({ name.trim(): value.trim() }),
            (Subject::Url, Some(("domain", host))) => json!({ "url": format!("https://{host}") }),
            (kind, _) => json!({ kind.parameter().unwrap_or("query"): subject }),
        };
        Self::new(tool, input)
    }

    /// Reads a use as a person types it: `Edit(src/main.rs)`, `Write notes.md` or `mcp__db__query`. Without a
    /// tool's name, an address is fetched, a lone path is read, and anything else is a command.
    pub fn typed(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.is_empty() {
            return None;
        }
        let (first, rest) = text.split_at(text.find(['(', ' ']).unwrap_or(text.len()));
        let first = tool_meant(first, rest).unwrap_or(first);
        Some(if may_be_tool(first) {
            let in_parentheses = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            Self::of(first, in_parentheses.unwrap_or(rest).trim())
        } else if rest.is_empty() && (text.starts_with("https://") || text.starts_with("http://")) {
            Self::of(WEB_FETCH, text)
        } else if rest.is_empty() && is_path_of_data(text) {
            Self::of(READ, text)
        } else {
            Self::of(BASH, text)
        })
    }

    /// Its tool, under today's name.
    pub(super) fn tool_name(&self) -> &str {
        current_name(&self.tool)
    }

    pub(super) fn is_mcp(&self) -> bool {
        self.tool.starts_with(MCP_PREFIX)
    }

    /// Its command, path, address or name.
    pub(super) fn subject(&self) -> Option<&str> {
        self.input[Subject::of(self.tool_name()).parameter()?].as_str()
    }
}

/// The tool that a word such as `read` or `bash` stands for, where it is no likely command.
fn tool_meant(word: &str, rest: &str) -> Option<&'static str> {
    let tool = TOOLS.iter().map(|tool| tool.term.name).find(|tool| tool.eq_ignore_ascii_case(word))?;
    let is_program = matches!(tool, BASH | POWERSHELL | "Grep") || rest.trim_start().starts_with('-');
    (rest.starts_with('(') || !is_program).then_some(tool)
}

/// Whether one word is more likely a file to read, such as `.env`, than one to run, such as `./gradlew`.
fn is_path_of_data(word: &str) -> bool {
    let is_script = word.ends_with(".sh") || word.strip_prefix("./").is_some_and(|name| !name.contains('.'));
    // Programs are named in lower case, and `Dockerfile` or `LICENSE` is not.
    let is_name_of_file =
        word.contains(['/', '.']) || (word.starts_with(char::is_uppercase) && !word.contains(['-', '=']));
    is_name_of_file && !word.contains(['|', ';', '&', '<', '>', '$', '`']) && !is_script
}

impl Words for ToolUse {
    fn words(&self) -> Message {
        self.to_string().words()
    }
}

impl fmt::Display for ToolUse {
    /// As a rule would name it, such as `Bash(git push)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_parameter = self.input.as_object().and_then(|input| input.iter().next());
        match (self.subject(), first_parameter) {
            (Some(subject), _) => write!(f, "{}({subject})", self.tool),
            (None, Some((name, Value::String(value)))) => write!(f, "{}({name}:{value})", self.tool),
            (None, Some((name, value))) => write!(f, "{}({name}:{value})", self.tool),
            (None, None) => f.write_str(&self.tool),
        }
    }
}
