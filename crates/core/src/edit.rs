//! Changes to a workspace that take knowledge of Claude Code: flags, pastes, moves and conversions.

mod args;
mod command;
mod convert;
mod first_agent;
mod form;
mod paste;
mod placing;
mod quoting;
mod references;
mod rename;

use whichagent_words::{Message, Words, and, code};

pub use args::{AGENTS_FLAG_NAME, flag_value, set_flag};
pub use command::{as_command, flags_text, session_command, set_flags_text};
pub use convert::{Converted, Notation, as_effective, as_fields, as_file, as_json};
pub use first_agent::{Abilities, FirstAgent, first_agent};
pub use form::{flags_doubt, folder_doubt, typed_folder, typed_server, typed_tools, typed_variable};
pub use paste::{Paste, PasteKind};
pub use placing::{Placed, move_agent, new_agent, remove_agent};
pub use quoting::{Shell, command_line, shown_value};
pub use references::{Redirected, redirect_references};
pub use rename::{name_to_change, rename_agent};

/// Why a change cannot be made. Its words are a clause in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(Message);

impl Words for EditError {
    fn words(&self) -> Message {
        self.0.clone()
    }
}

display!(EditError);

impl std::error::Error for EditError {}

/// Such as "`a`, `b` and `c`". A long list is cut short.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    const MOST: usize = 5;
    let mut items: Vec<Message> = names.into_iter().map(|name| code(&name.replace('`', "'"))).collect();
    if items.len() > MOST {
        let count = items.split_off(MOST - 1).len();
        items.push(say!(edit_more_names, count));
    }
    (!items.is_empty()).then(|| and(items))
}
