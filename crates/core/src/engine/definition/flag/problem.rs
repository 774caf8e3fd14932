//! What can be wrong with `--agents`.

use whichagent_words::{Message, Words};

use super::strict::Wanted;
use crate::engine::node::{Entry, Node, SyntaxError};

/// Its words complete "Claude Code would not start, because …".
pub(super) enum Problem<'a> {
    PathInTerminal,
    NoSuchFile,
    NotJson(&'a SyntaxError),
    NotAnObject(&'a Node),
    NameStartsWithDash(&'a str),
    DefinitionNotAnObject(&'a Entry),
    Missing { name: &'a str, key: &'a str },
    WrongValue { name: &'a str, key: &'a str, wanted: Wanted },
}

impl Words for Problem<'_> {
    fn words(&self) -> Message {
        match self {
            Self::PathInTerminal => say!(agents_flag_path_in_terminal),
            Self::NoSuchFile => say!(agents_flag_no_such_file),
            Self::NotJson(error) => say!(agents_flag_not_json, error = error.message),
            Self::NotAnObject(root) => say!(agents_flag_not_an_object, kind = root.kind()),
            Self::NameStartsWithDash(name) => say!(agents_flag_name_starts_with_dash, name),
            Self::DefinitionNotAnObject(Entry { key, value, .. }) => {
                say!(agents_flag_definition_not_an_object, key, kind = value.kind())
            }
            Self::Missing { name, key } => say!(agents_flag_missing, name, key),
            Self::WrongValue { name, key, wanted } => say!(agents_flag_wrong_value, key, name, wanted),
        }
    }
}
