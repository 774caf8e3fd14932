//! What rules share: the definition under check, the report, wording, and ways to write a fix.

pub(super) mod document;
pub(super) mod edits;
pub(super) mod encoding;
pub(super) mod example;
pub(super) mod fences;
pub(super) mod hooks;
pub(super) mod json;
mod page;
pub(super) mod slips;
mod subject;
mod words;

pub(super) use example::Sample;
pub(super) use subject::{Item, Subject, ToolList};
pub(super) use whichagent_words::{Message, Words, path};
pub(super) use words::{code, listed, listed_paths, one_of_these, shortened};

pub(super) use super::{Check, Rule};
pub(super) use crate::analysis::Analysis;
use crate::diagnostic::Diagnostic;
pub(super) use crate::diagnostic::Severity::{Error, Hint, Warning};
pub(super) use crate::engine::catalogue::Evidence::{Documented, Recorded};
use crate::engine::text::{Place, Span};

/// The most that one rule says of one definition. Past that, more of the same helps nobody.
pub(super) const MOST: usize = 20;

/// What one rule finds.
pub(super) struct Report {
    rule: &'static Rule,
    pub(super) found: Vec<Diagnostic>,
}

impl Report {
    pub(super) fn new(rule: &'static Rule) -> Self {
        Self { rule, found: Vec::new() }
    }

    /// A finding with the rule's own severity.
    pub(super) fn add(&mut self, place: Place, message: impl Words) -> &mut Diagnostic {
        let message = message.words();
        let Rule { id: rule, severity, .. } = *self.rule;
        let (help, related, fix) = (None, Vec::new(), None);
        self.found.push_mut(Diagnostic { rule, severity, widens_access: false, message, help, place, related, fix })
    }

    pub(super) fn at(&mut self, it: &Subject, span: &Span, message: impl Words) -> &mut Diagnostic {
        self.add(it.place(span.clone()), message)
    }

    /// One finding for several places with the same fault, which must not be none.
    pub(super) fn group(&mut self, it: &Subject, spans: &[&Span], message: impl Words) -> &mut Diagnostic {
        let diagnostic = self.at(it, spans[0], message);
        for &span in spans.iter().skip(1).take(MOST) {
            diagnostic.see(Some(it.place(span.clone())), say!(finding_also_here));
        }
        diagnostic
    }

    /// A fault that loses the whole frontmatter. A plugin's file loads all the same.
    pub(super) fn lost(&mut self, it: &Subject, span: &Span, cause: impl Words) -> &mut Diagnostic {
        if it.home.plugin.is_some() {
            let message = say!(finding_plugin_agent_loses_fields, cause);
            return self.at(it, span, message).severity(Warning).widens(true);
        }
        self.at(it, span, say!(finding_file_is_skipped, cause)).severity(Error)
    }
}
