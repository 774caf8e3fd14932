//! A problem, as data.

use std::fmt;

use crate::text::Place;

/// What a problem leads to. The gravest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Claude Code skips the file, can never launch it, or refuses to start.
    Error,
    /// It runs, but not as written.
    Warning,
    /// It does what its author meant. This is advice.
    Hint,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Hint => "hint",
        })
    }
}

/// One problem. Its texts have code between backticks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The rule's id, in kebab case.
    pub rule: &'static str,
    /// What it leads to.
    pub severity: Severity,
    /// Whether it gives an agent more access than its author wrote.
    pub widens_access: bool,
    /// What Claude Code does.
    pub message: String,
    /// What to write.
    pub help: Option<String>,
    /// What is at fault.
    pub place: Place,
    /// Other places that have a part in it, each with a label.
    pub related: Vec<(Place, String)>,
}

impl Diagnostic {
    pub(crate) fn new(rule: &'static str, severity: Severity, place: Place, message: String) -> Self {
        Self { rule, severity, widens_access: false, message, help: None, place, related: Vec::new() }
    }
}
