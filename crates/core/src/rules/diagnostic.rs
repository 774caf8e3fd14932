//! A problem, as data.

use std::fmt;

use crate::engine::text::{Place, Span};
use crate::rules::fix::{Change, Fix};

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
    /// The id of its [`Rule`](crate::Rule).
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
    /// A change that mends it.
    pub fix: Option<Fix>,
}

/// What a rule adds to a finding, in a chain.
impl Diagnostic {
    /// An empty one is none.
    pub(crate) fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into()).filter(|help| !help.is_empty());
        self
    }

    pub(crate) fn severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = severity;
        self
    }

    pub(crate) fn widens(&mut self, widens_access: bool) -> &mut Self {
        self.widens_access = widens_access;
        self
    }

    pub(crate) fn see(&mut self, place: Option<Place>, label: &str) -> &mut Self {
        self.related.extend(place.map(|place| (place, label.into())));
        self
    }

    /// Offers to write `text` at `span` of its own file.
    pub(crate) fn edit(&mut self, title: &str, safe: bool, span: Span, text: &str) -> &mut Self {
        self.edits(title, safe, vec![(span, text.into())])
    }

    /// The same for several spans. If they overlap, as those of salvaged values can, nothing is offered.
    pub(crate) fn edits(&mut self, title: &str, safe: bool, mut edits: Vec<(Span, String)>) -> &mut Self {
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        if !edits.is_sorted_by(|(a, _), (b, _)| a.end <= b.start) {
            edits.clear();
        }
        let file = &self.place.file;
        let changes =
            edits.into_iter().map(|(span, text)| Change::Edit { place: Place::new(file.clone(), span), text });
        self.offer(title, safe, changes.collect())
    }

    pub(crate) fn offer(&mut self, title: &str, safe: bool, changes: Vec<Change>) -> &mut Self {
        self.fix = (!changes.is_empty()).then(|| Fix { title: title.into(), safe, changes });
        self
    }
}
