//! What can be wrong with `--agents`.

use std::fmt;

use super::strict::Wanted;
use crate::engine::node::{Entry, Node, SyntaxError};

/// Its `Display` completes "Claude Code would not start, because …".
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

not_migrated!(Problem<'_>);
impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PathInTerminal => f.write_str("`--agents` takes a file's path only with `-p`"),
            Self::NoSuchFile => f.write_str("`--agents` is neither JSON nor an existing file"),
            Self::NotJson(error) => write!(f, "`--agents` is not strict JSON: {}", error.message),
            Self::NotAnObject(root) => write!(f, "`--agents` is {}, not an object of name → definition", root.kind()),
            Self::NameStartsWithDash(name) => write!(f, "the name `{name}` starts with `-`"),
            Self::DefinitionNotAnObject(Entry { key, value, .. }) => {
                write!(f, "`{key}` is {}, but each key of `--agents` names an agent and holds an object", value.kind())
            }
            Self::Missing { name, key } => write!(f, "`{name}` has no `{key}`"),
            Self::WrongValue { name, key, wanted } => write!(f, "the `{key}` of `{name}` is not {wanted}"),
        }
    }
}
