//! Whether a playground link still opens, and still shows what its author saw.

use whichagent_core::compare::{Changes, compare};
use whichagent_core::link::Link;
use whichagent_core::secrets::Redactor;
use whichagent_core::{Release, Workspace, analyze};
use whichagent_words::{Message, Words};

use super::{PINNED_MARK, Tested};

#[derive(Debug)]
pub(super) struct PageLink<'a> {
    pub(super) fragment: &'a str,
    pub(super) line: usize,
    /// Its author means it to show its own release, whatever the latest does.
    pub(super) is_pinned: bool,
}

impl<'a> PageLink<'a> {
    pub(super) fn new(fragment: &'a str, line: usize) -> Self {
        Self { fragment, line, is_pinned: false }
    }

    pub(super) fn test(&self) -> Tested {
        let unopened = |cause: Message| {
            let found = say!(links_cannot_open, cause);
            Tested::new(self.line, "", false, found, &Redactor::of(&Workspace::default()))
        };
        match Link::parse(self.fragment) {
            Ok(Some(link)) => {
                let (holds, found) = self.judge(&link);
                Tested::new(self.line, "", holds, found, &Redactor::of(&link.workspace))
            }
            Ok(None) => unopened(say!(links_no_workspace)),
            Err(error) => unopened(error.words()),
        }
    }

    fn judge(&self, link: &Link) -> (bool, Message) {
        let own = analyze(&link.workspace);
        let (release, latest) = (own.release(), Release::latest());
        if link.seen.as_ref().is_some_and(|seen| *seen != own.digest()) {
            return (false, say!(links_result_changed));
        }
        if self.is_pinned || release == latest {
            return (true, say!(links_opens, release));
        }
        let mut comparison = compare(&own, &own.on(latest));
        // A link that has agents of its own, or selects one, is about those. Any other is about the whole session.
        if link.agent.is_some() || own.agents().any(|agent| agent.file().is_some()) {
            comparison.session = Changes::default();
            comparison.agents.retain(|it| !it.is_built_in() || Some(&it.name) == link.agent.as_ref());
        }
        if comparison.is_empty() {
            return (true, say!(links_same, release, latest));
        }
        (false, say!(links_differs, release, latest, summary = comparison.summary(), mark = PINNED_MARK))
    }
}
