//! What keeps a hook from doing what it is written to do.

mod scripts;
pub(crate) mod variables;

use std::sync::Arc;

use whichagent_words::Message;

pub(crate) use scripts::RelativeScript;
pub(super) use scripts::relative_script;

use crate::engine::session::hooks::HookProblem;
use crate::engine::text::Place;

#[derive(Clone, Debug)]
pub(crate) struct HookSlip {
    pub(crate) place: Place,
    /// Whether the hook is, or may be meant as, one that can stop a use of a tool.
    pub(crate) is_guard: bool,
    pub(crate) slip: Slip,
}

/// An agent's definition has the faults of its own hooks' shape, so of those only the commands have a slip.
#[derive(Clone, Debug)]
pub(crate) enum Slip {
    /// A plugin's file of hooks has this error of syntax.
    NotJson(Message),
    /// Claude Code drops the hook, and keeps the others.
    Malformed(HookProblem),
    /// Claude Code drops every hook of the file.
    LosesAll(HookProblem),
    /// This key is no event. It stands beside these that are.
    UnknownEvent(Arc<str>, Vec<Arc<str>>),
    RelativeScript(RelativeScript),
    /// Its command reads this variable, which nothing sets.
    UnsetVariable(String),
}
