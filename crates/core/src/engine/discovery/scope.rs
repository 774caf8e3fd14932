//! The scopes, and their order.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words};

use crate::engine::catalogue::flags;

/// Where a definition comes from. Of two with one name, the lesser scope wins, but for
/// [an added folder](Self::Added).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scope {
    /// The organisation's managed folder.
    Managed,
    /// The JSON given to `--agents`.
    Flag,
    /// A `.claude/agents` folder between the working folder and the repository's root.
    Project,
    /// `~/.claude/agents`.
    User,
    /// A folder given to `--add-dir`. Outside a trusted project it loses even to built-ins. Inside it, or
    /// when the project is not trusted either, it comes right after the project.
    Added,
    /// A plugin. Its agents are named `plugin:name`, so they compete with no file.
    Plugin,
    /// Claude Code itself.
    BuiltIn,
}

impl Scope {
    /// Every scope, strongest first.
    pub const ALL: &[Self] =
        &[Self::Managed, Self::Flag, Self::Project, Self::User, Self::Added, Self::Plugin, Self::BuiltIn];

    /// Its name in JSON and in lessons.
    pub fn id(self) -> &'static str {
        match self {
            Self::Managed => "managed",
            Self::Flag => "flag",
            Self::Project => "project",
            Self::User => "user",
            Self::Added => "added",
            Self::Plugin => "plugin",
            Self::BuiltIn => "built-in",
        }
    }
}

impl Words for Scope {
    /// Its name as a heading.
    fn words(&self) -> Message {
        match self {
            Self::Managed => say!(scope_managed),
            Self::Flag => flags::AGENTS.words(),
            Self::Project => say!(scope_project),
            Self::User => say!(scope_user),
            Self::Added => say!(scope_added),
            Self::Plugin => say!(scope_plugin),
            Self::BuiltIn => say!(scope_built_in),
        }
    }
}

display!(Scope);
