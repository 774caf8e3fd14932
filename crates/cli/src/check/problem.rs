//! A diagnostic in the terms of the disk.

use std::borrow::Cow;
use std::ops::Range;

use whichagent_core::intake::Reason;
use whichagent_core::{Analysis, Diagnostic, Place, Position, Severity};

use crate::disk::{Setup, Unread};
use crate::rule::{TOO_LARGE, UNREADABLE};

pub(super) struct Problem<'a> {
    pub(super) rule: &'static str,
    pub(super) severity: Severity,
    pub(super) widens_access: bool,
    pub(super) message: Cow<'a, str>,
    pub(super) help: Option<Cow<'a, str>>,
    /// Its title, and whether it is safe. Only one that can be written to the disk.
    pub(super) fix: Option<(Cow<'a, str>, bool)>,
    pub(super) location: Location<'a>,
    pub(super) related: Vec<(Location<'a>, Cow<'a, str>)>,
}

pub(super) struct Location<'a> {
    pub(super) file: String,
    pub(super) start: Position,
    pub(super) end: Position,
    /// The file's whole text.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(setup: &Setup, analysis: &'a Analysis, diagnostic: &'a Diagnostic) -> Self {
        let locate = |place| Location::new(setup, analysis, place);
        Self {
            rule: diagnostic.rule,
            severity: diagnostic.severity,
            widens_access: diagnostic.widens_access,
            message: setup.reword(&diagnostic.message),
            help: diagnostic.help.as_deref().map(|help| setup.reword(help)),
            fix: diagnostic
                .fix
                .as_ref()
                .filter(|fix| super::fix::can_write(setup, fix))
                .map(|fix| (setup.reword(&fix.title), fix.safe)),
            location: locate(&diagnostic.place),
            related: diagnostic.related.iter().map(|(place, label)| (locate(place), setup.reword(label))).collect(),
        }
    }

    pub(super) fn unread(setup: &Setup, unread: &Unread) -> Self {
        let start = Position { line: 1, column: 1 };
        Self {
            rule: if unread.reason == Reason::TooLarge { TOO_LARGE } else { UNREADABLE },
            severity: Severity::Error,
            widens_access: false,
            message: format!("this is not checked, because {}", unread.reason).into(),
            help: None,
            fix: None,
            location: Location { file: setup.here.show(&unread.path), start, end: start, text: "", span: 0..0 },
            related: Vec::new(),
        }
    }
}

impl<'a> Location<'a> {
    fn new(setup: &Setup, analysis: &'a Analysis, place: &Place) -> Self {
        let mut end = place.clone();
        end.span.start = end.span.end;
        Self {
            file: setup.show(&place.file),
            start: analysis.position(place),
            end: analysis.position(&end),
            text: analysis.text(&place.file),
            span: place.span.clone(),
        }
    }
}

impl std::fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.start.line, self.start.column)
    }
}
