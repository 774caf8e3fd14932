//! What could change an answer, though the files do not tell whether it does.

use whichagent_words::{Message, Words};

use super::cause::quoted;
use super::{Hook, PermissionRule};
use crate::engine::catalogue::manual::Answer;
use crate::engine::catalogue::settings as keys;
use crate::engine::node::json::string_length;
use crate::engine::session::Session;
use crate::engine::text::{Place, Span};

/// Something that could change an answer. Its words are a whole sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Caveat {
    /// A plugin's module, which is listed here, sees each use and can run any code.
    Module(Place),
    /// A setting, a variable or a flag whose effect we do not know.
    Unmodelled(String, Place),
    /// The agent can load the skill that has this rule.
    OwnSkill(String, PermissionRule),
    /// The conversation that calls the agent may have loaded the skill that has this rule.
    CallersSkill(String, PermissionRule),
    /// A skill that the conversation may have loaded has this hook.
    SkillsHook(String, Hook),
    /// What the agent does sets off this hook of the session, which runs code of its own.
    SessionHook(Hook),
    /// The agent runs this command by itself, in a hook of its own or a skill that it preloads.
    OwnCommand(String, Place),
    /// The files do not tell what its MCP tools do.
    McpTools,
    /// Agent teams are on, and as a teammate it would lose its own guards and its own mode.
    Teammate,
    /// This rule would count, but Claude Code ignores its file.
    IgnoredRule(PermissionRule),
    /// The same for this key.
    IgnoredKey(String, Place),
}

impl Caveat {
    /// Its name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Module(_) => "module",
            Self::Unmodelled(..) => "unmodelled",
            Self::OwnSkill(..) | Self::CallersSkill(..) | Self::SkillsHook(..) => "skill",
            Self::SessionHook(_) => "hook",
            Self::OwnCommand(..) => "own-command",
            Self::McpTools => "mcp-tools",
            Self::Teammate => "teammate",
            Self::IgnoredRule(_) | Self::IgnoredKey(..) => "ignored-file",
        }
    }

    /// The same in a few words, for a cell of a table.
    pub fn label(&self) -> Message {
        match self {
            Self::Module(_) => say!(caveat_label_module),
            Self::Unmodelled(name, _) => say!(caveat_label_unmodelled, name = quoted(name)),
            Self::OwnSkill(..) | Self::CallersSkill(..) | Self::SkillsHook(..) => say!(caveat_label_skill),
            Self::SessionHook(_) => say!(caveat_label_hook),
            Self::OwnCommand(..) => say!(caveat_label_own_command),
            Self::Teammate => say!(caveat_label_teammate),
            Self::McpTools => say!(caveat_label_mcp_tools),
            Self::IgnoredRule(_) | Self::IgnoredKey(..) => say!(caveat_label_ignored_file),
        }
    }

    /// Where it is written.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Module(place) => Some(place),
            Self::Unmodelled(_, place) | Self::OwnCommand(_, place) | Self::IgnoredKey(_, place) => Some(place),
            Self::OwnSkill(_, rule) | Self::CallersSkill(_, rule) | Self::IgnoredRule(rule) => rule.origin.place(),
            Self::SkillsHook(_, hook) | Self::SessionHook(hook) => hook.origin.place(),
            Self::McpTools | Self::Teammate => None,
        }
    }

    /// Whether more may run than the answer says, in a plain call with the files as they are. The others tell what
    /// mending a file, another kind of call or an earlier step of the conversation would change.
    pub fn may_open(&self) -> bool {
        !matches!(
            self,
            Self::CallersSkill(..)
                | Self::SkillsHook(..)
                | Self::Teammate
                | Self::IgnoredRule(_)
                | Self::IgnoredKey(..)
        )
    }
}

impl Words for Caveat {
    fn words(&self) -> Message {
        match self {
            Self::Module(_) => say!(caveat_module),
            Self::Unmodelled(name, _) => say!(caveat_unmodelled, name = quoted(name)),
            Self::OwnSkill(skill, rule) => say!(caveat_own_skill, skill = quoted(skill), rule = quoted(&rule.text)),
            Self::CallersSkill(skill, rule) => {
                say!(caveat_callers_skill, skill = quoted(skill), rule = quoted(&rule.text))
            }
            Self::SkillsHook(skill, hook) => say!(caveat_skills_hook, skill = quoted(skill), hook),
            Self::SessionHook(hook) => say!(caveat_session_hook, hook),
            Self::OwnCommand(command, _) => say!(caveat_own_command, command = quoted(command)),
            Self::McpTools => say!(caveat_mcp_tools),
            Self::Teammate => say!(caveat_teammate),
            Self::IgnoredRule(rule) => say!(caveat_ignored_rule, rule),
            Self::IgnoredKey(key, _) => say!(caveat_ignored_key, key),
        }
    }
}

/// The settings, variables and flags of a session that may change what becomes of a use in a way that we do not know.
pub(super) fn unmodelled(session: &Session) -> Vec<Caveat> {
    let doubts = session.doubts.iter().filter(|it| matches!(it.answer, None | Some(Answer::Anything | Answer::Uses)));
    doubts.map(|it| Caveat::Unmodelled(it.name.clone(), it.place.clone())).collect()
}

/// The keys that shape every decision, but for the lists of rules.
const DECIDING_KEYS: [&str; 7] = [
    keys::ADDED_FOLDERS,
    keys::DEFAULT_MODE,
    keys::READ_FENCE,
    keys::WRITE_FENCE,
    keys::SANDBOX_ALLOWS,
    "hooks.PreToolUse",
    "hooks.PermissionRequest",
];

/// The key of which this is the last part, if it is one that shapes every decision.
pub(super) fn deciding_key(name: &str) -> Option<&'static str> {
    DECIDING_KEYS.into_iter().find(|key| key.rsplit('.').next() == Some(name))
}

/// The quoted strings of JSON that may be broken, each with the last key up to it. A key is its own last key.
pub(super) fn strings_by_key(json: &str) -> Vec<(String, Option<String>, Span)> {
    let (mut found, mut key, mut at) = (Vec::new(), String::new(), 0);
    while let Some(start) = json[at..].find('"').map(|quote| at + quote) {
        let line_end = json[start..].find('\n').map_or(json.len(), |length| start + length);
        at = string_length(&json.as_bytes()[start..line_end]).map_or(line_end, |length| start + length);
        let Ok(text) = serde_json::from_str::<String>(&json[start..at]) else { continue };
        if json[at..].trim_start().starts_with(':') {
            key = text;
            found.push((key.clone(), None, start..at));
        } else {
            found.push((key.clone(), Some(text), start..at));
        }
    }
    found
}
