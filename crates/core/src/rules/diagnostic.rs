//! How a rule builds up a diagnostic.

use whichagent_words::Words;

use crate::diagnostic::{Change, Fix};
pub(crate) use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::release::ReleaseFit;
use crate::engine::session::Session;
use crate::engine::text::{Place, Span};
use crate::order::Order;
use crate::secrets::Redactor;

impl Diagnostic {
    /// Makes each of its texts fit to show. The changes of its fix stay exact.
    pub(crate) fn redacted(mut self, redactor: &Redactor) -> Self {
        let labels = self.related.iter_mut().map(|(_, label)| label);
        let title = self.fix.as_mut().map(|fix| &mut fix.title);
        for text in [&mut self.message].into_iter().chain(&mut self.help).chain(labels).chain(title) {
            redactor.fit_to_show(text);
        }
        self
    }
}

/// What a rule adds to a finding, in a chain.
impl Diagnostic {
    pub(crate) fn help(&mut self, help: impl Words) -> &mut Self {
        self.help = Some(help.words());
        self
    }

    pub(crate) fn severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = severity;
        self
    }

    /// Allows for a release that is newer than any we know, to which a name that we do not know may be known.
    pub(crate) fn unless_new(&mut self, session: &Session) -> &mut Self {
        if session.release_choice.fit == ReleaseFit::Newer {
            self.message = say!(finding_may_be_new, release = session.release, finding = self.message);
        }
        self
    }

    pub(crate) fn widens(&mut self, widens_access: bool) -> &mut Self {
        self.widens_access = widens_access;
        self
    }

    pub(crate) fn see(&mut self, place: Option<Place>, label: impl Words) -> &mut Self {
        self.related.extend(place.map(|place| (place, label.words())));
        self
    }

    /// Offers to write `text` at `span` of its own file.
    pub(crate) fn edit(&mut self, title: impl Words, safe: bool, span: Span, text: &str) -> &mut Self {
        self.edits(title, safe, vec![(span, text.into())])
    }

    /// The same for several spans. If they overlap, as those of salvaged values can, nothing is offered.
    pub(crate) fn edits(&mut self, title: impl Words, safe: bool, mut edits: Vec<(Span, String)>) -> &mut Self {
        edits.order_by_key(|(span, _)| (span.start, span.end));
        if !edits.is_sorted_by(|(a, _), (b, _)| a.end <= b.start) {
            edits.clear();
        }
        let file = &self.place.file;
        let changes =
            edits.into_iter().map(|(span, text)| Change::Edit { place: Place::new(file.clone(), span), text });
        self.offer(title, safe, changes.collect())
    }

    pub(crate) fn offer(&mut self, title: impl Words, safe: bool, changes: Vec<Change>) -> &mut Self {
        self.fix = (!changes.is_empty()).then(|| Fix { title: title.words(), safe, changes, replaces: Vec::new() });
        self
    }

    /// Declares that the fix takes `text` away once. The message, the help or the title must say so.
    pub(crate) fn replacing(&mut self, text: &str) -> &mut Self {
        if let Some(fix) = &mut self.fix {
            fix.replaces.push(text.into());
        }
        self
    }
}
