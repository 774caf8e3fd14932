//! An objection in words.

use std::fmt;

use super::{Edit, Harm, Objection};
use crate::compare::summary::joined;

not_migrated!(Objection);
impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = self.agent.as_ref().map_or("The session".into(), |name| format!("`{name}`"));
        let when = if self.is_only_in_print_mode { " under `-p`" } else { "" };
        let edits: Vec<String> = self.edits.iter().map(Edit::to_string).collect();
        let why = if edits.is_empty() { String::new() } else { format!(": {}", joined(&edits)) };
        match &self.harm {
            Harm::GainsTools { tools, newly } if newly.is_empty() => {
                write!(f, "{who} gains {}{when}{why}.", joined(tools))
            }
            Harm::GainsTools { tools, newly } => {
                let newly: Vec<String> = newly.iter().map(ToString::to_string).collect();
                write!(f, "{who} can now {}{when}{why}. It gains {}.", joined(&newly), joined(tools))
            }
            Harm::LooserMode { before, after } => {
                let (before, after) = (before.name(), after.name());
                write!(f, "{who} goes from `{before}` mode to the looser `{after}` mode{when}{why}.")
            }
            Harm::NewAllowRule(rule) => write!(f, "{who} gains {rule}{when}, so more can run without asking."),
            Harm::LostRule(rule) => write!(f, "{who} loses {rule}{when}."),
            Harm::LostGuard(hook) => write!(f, "{who} loses {hook}{when}{why}."),
            Harm::StopsWorking(Some(verdict)) => write!(f, "{who} stops working{when}. {verdict}"),
            Harm::StopsWorking(None) => write!(f, "{who} stops working{when}, because its file defines no agent now."),
        }
    }
}

not_migrated!(Edit);
impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Added(field) => write!(f, "`{field}` was added"),
            Self::Changed(field) => write!(f, "`{field}` was changed"),
            Self::Removed(field) => write!(f, "`{field}` was removed"),
            Self::Replaced(Some(file)) => write!(f, "the definition in `{file}` wins its name now"),
            Self::Replaced(None) => f.write_str("the built-in definition wins its name now"),
        }
    }
}
