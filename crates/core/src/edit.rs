//! Changes to a workspace that take knowledge of Claude Code: flags, pastes, moves and conversions.

mod args;
mod command;
mod convert;
mod first_agent;
mod paste;
mod placing;
mod quoting;
mod references;

use std::fmt;

pub use args::{flag_value, set_flag};
pub use command::{as_command, flags_text, session_command, set_flags_text, typed_variable};
pub use convert::{Converted, Notation, as_effective, as_fields, as_file, as_json};
pub use first_agent::{Abilities, FirstAgent, first_agent};
pub use paste::{Paste, PasteKind};
pub use placing::{Placed, move_agent, new_agent, remove_agent};
pub use quoting::{Shell, command_line, shown_value};
pub use references::{Redirected, redirect_references};

/// Why a change cannot be made. Its `Display` is a clause in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(String);

impl EditError {
    fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

not_migrated!(EditError);
impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for EditError {}

/// Such as "`a`, `b` and `c`". A long list is cut short.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const MOST: usize = 5;
    let mut items: Vec<String> = names.into_iter().map(|name| format!("`{}`", name.replace('`', "'"))).collect();
    if items.len() > MOST {
        let more = items.split_off(MOST - 1).len();
        items.push(format!("{more} more"));
    }
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}
