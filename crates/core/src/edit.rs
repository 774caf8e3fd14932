//! Changes to a workspace that take knowledge of Claude Code: flags, pasted commands, moves and conversions.

mod args;
mod command;
mod convert;
mod placing;

use std::fmt;

pub use args::{flag_value, set_flag};
pub use command::{Shell, command_line, paste_command, split_arguments};
pub use convert::{Converted, as_command, as_file, as_json};
pub use placing::{Placed, move_agent, new_agent, remove_agent};

/// Why a change cannot be made. Its `Display` is a clause in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(String);

impl EditError {
    fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for EditError {}
