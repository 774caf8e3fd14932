//! Why Claude Code never opens a file.

use std::fmt;

use crate::engine::session::plugins::Off;
use crate::engine::text::Place;
use crate::engine::trace::Origin;

/// Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unread {
    Extension,
    /// Outside plugins its name is still taken, by a stand-in.
    NodeModules,
    /// It is in this folder, whose name or place is nearly right.
    MisnamedFolder(String),
    /// It is Markdown in no such folder. It counts as an agent only if it reads like one.
    Stray,
    /// Its `.claude` is not between the working folder and the repository's root.
    OutsideCwd,
    /// It is in the `.claude` of a folder that is not given to `--add-dir`.
    NotAdded,
    UserFolderMoved,
    /// Its folder is less trusted than the project, and its name is like a built-in's.
    ReservedName,
    /// A flag, a variable or a setting turns its scope off.
    TurnedOff(Origin),
    /// A built-in that only a terminal session has.
    TerminalOnly,
    PluginOff(Off),
    NotInManifest,
}

impl Unread {
    /// Where the cause is written, if not in the file's own path.
    pub(crate) fn place(&self) -> Option<&Place> {
        match self {
            Self::TurnedOff(origin) => origin.place(),
            Self::PluginOff(Off::Broken { place, .. }) => Some(place),
            _ => None,
        }
    }
}

not_migrated!(Unread);
impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Extension => f.write_str("its name does not end in lower-case `.md`"),
            Self::NodeModules => f.write_str("it is under `node_modules`"),
            Self::MisnamedFolder(folder) => write!(f, "`{folder}` is not a folder that agents are read from"),
            Self::Stray => f.write_str("it is in no agents folder"),
            Self::OutsideCwd => {
                f.write_str("its `.claude` is not between the working folder and the repository's root")
            }
            Self::NotAdded => f.write_str("its folder is not given with `--add-dir`"),
            Self::UserFolderMoved => f.write_str("`CLAUDE_CONFIG_DIR` moves the user folder elsewhere"),
            Self::ReservedName => {
                f.write_str("an agent from outside the trusted project cannot take a built-in's name")
            }
            Self::TurnedOff(origin) => write!(f, "{origin} leaves it out"),
            Self::TerminalOnly => f.write_str("only a terminal session has it"),
            Self::PluginOff(off) => off.fmt(f),
            Self::NotInManifest => {
                f.write_str("the manifest's `agents` list replaces the folder, and does not name it")
            }
        }
    }
}
