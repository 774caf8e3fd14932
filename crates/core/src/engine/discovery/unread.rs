//! Why Claude Code never opens a file.

use whichagent_words::{Message, Words, path};

use crate::engine::session::plugins::Off;
use crate::engine::text::Place;
use crate::engine::trace::Origin;

/// Its words complete "because …".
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

impl Words for Unread {
    fn words(&self) -> Message {
        match self {
            Self::Extension => say!(unread_extension),
            Self::NodeModules => say!(unread_node_modules),
            Self::MisnamedFolder(folder) => say!(unread_misnamed_folder, folder = path(folder)),
            Self::Stray => say!(unread_stray),
            Self::OutsideCwd => {
                say!(unread_outside_cwd)
            }
            Self::NotAdded => say!(unread_not_added),
            Self::UserFolderMoved => say!(unread_user_folder_moved),
            Self::ReservedName => {
                say!(unread_reserved_name)
            }
            Self::TurnedOff(origin) => say!(unread_turned_off, origin),
            Self::TerminalOnly => say!(unread_terminal_only),
            Self::PluginOff(off) => off.words(),
            Self::NotInManifest => {
                say!(unread_not_in_manifest)
            }
        }
    }
}
