//! A diagnostic in the terms of the disk.

use std::hash::Hash;
use std::ops::Range;
use std::path::Path;

use whichagent_core::setup::{LeftOut, Note, Reason};
use whichagent_core::{Analysis, Change, Diagnostic, Fix, Place, Position, Rule, Severity};
use whichagent_words::Message;

use crate::output::plain;
use crate::rule::{TOO_LARGE, UNREADABLE};
use crate::view::View;

/// Its texts hold no secret and no control character. Its paths are exact.
pub(super) struct Problem<'a> {
    pub(super) rule: &'static str,
    pub(super) severity: Severity,
    pub(super) widens_access: bool,
    pub(super) message: String,
    pub(super) help: Option<String>,
    /// Only one that can be written to the disk.
    pub(super) fix: Option<OfferedFix<'a>>,
    pub(super) location: Location<'a>,
    pub(super) related: Vec<(Location<'a>, String)>,
}

pub(super) struct OfferedFix<'a> {
    pub(super) title: String,
    pub(super) safe: bool,
    /// What it replaces, and with what text, which is not masked. There are none if it also moves or re-encodes the file.
    pub(super) edits: Vec<(Location<'a>, String)>,
}

pub(super) struct Location<'a> {
    pub(super) file: String,
    pub(super) start: Position,
    pub(super) end: Position,
    /// The file's whole text, or none if it may not be quoted.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(view: &View, analysis: &'a Analysis, diagnostic: &Diagnostic) -> Self {
        let Diagnostic { rule, severity, widens_access, .. } = *diagnostic;
        let locate = |place| Location::new(view, analysis, place);
        let location = locate(&diagnostic.place);
        if let Some(link) = view.setup.private_link(&diagnostic.place.file) {
            // The message may quote the file, so the rule's own summary stands for it.
            let summary = Rule::named(rule).map_or_else(|| rule.into(), |rule| view.text(&rule.summary));
            let bare = Self::bare(rule, severity, summary, location);
            return Self { widens_access, help: Some(view.text(&view.why_withheld(link))), ..bare };
        }
        let fix = diagnostic.fix.as_ref().filter(|fix| view.setup.can_write(fix));
        let edit = |change: &Change| match change {
            Change::Edit { place, text } => Some((Location::new(view, analysis, place), text.clone())),
            _ => None,
        };
        let offer = |fix: &Fix| OfferedFix {
            title: view.text(&fix.title),
            safe: fix.safe,
            edits: fix.changes.iter().map(edit).collect::<Option<_>>().unwrap_or_default(),
        };
        Self {
            rule,
            severity,
            widens_access,
            message: view.text(&diagnostic.message),
            help: diagnostic.help.as_ref().map(|help| view.text(help)),
            fix: fix.map(offer),
            location,
            related: diagnostic.related.iter().map(|(place, label)| (locate(place), view.text(label))).collect(),
        }
    }

    pub(super) fn unread(view: &View, unread: &LeftOut) -> Self {
        let rule = if unread.reason == Reason::TooLarge { TOO_LARGE } else { UNREADABLE };
        let message = view.text(&say!(problem_unread, reason = unread.reason));
        Self::bare(rule, Severity::Error, message, Location::whole(view, &unread.path))
    }

    /// A hint, if the note is about a file or folder.
    pub(super) fn unchecked(view: &View, note: &Note) -> Option<Self> {
        let location = Location::whole(view, note.unchecked()?);
        Some(Self::bare("not-checked", Severity::Hint, view.text(&view.note(note)), location))
    }

    /// The same for two problems that say the same of one place on the disk.
    pub(super) fn identity(&self) -> impl Eq + Hash + use<> {
        let Self { rule, severity, widens_access, message, location, .. } = self;
        (*rule, *severity as u8, *widens_access, message.clone(), location.file.clone(), location.span.clone())
    }

    fn bare(rule: &'static str, severity: Severity, message: String, location: Location<'a>) -> Self {
        Self { rule, severity, widens_access: false, message, help: None, fix: None, location, related: Vec::new() }
    }
}

impl<'a> Location<'a> {
    fn new(view: &View, analysis: &'a Analysis, place: &Place) -> Self {
        let mut end = place.clone();
        end.span.start = end.span.end;
        let is_private = view.setup.private_link(&place.file).is_some();
        Self {
            file: view.file(&place.file),
            start: analysis.position(place),
            end: analysis.position(&end),
            text: if is_private { "" } else { analysis.text(&place.file) },
            span: place.span.clone(),
        }
    }

    fn whole(view: &View, path: &Path) -> Self {
        let start = Position { line: 1, column: 1 };
        Self { file: view.here.show(path), start, end: start, text: "", span: 0..0 }
    }
}

impl std::fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", plain(&self.file), self.start.line, self.start.column)
    }
}

impl OfferedFix<'_> {
    /// Its title, after a word that says whether it is safe.
    pub(super) fn labelled(&self) -> Message {
        say!(problem_fix, is_safe = self.safe, title = self.title)
    }
}
