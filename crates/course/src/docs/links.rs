//! Whether a playground link still opens, and still shows what its author saw.

use whichagent_core::compare::{Changes, compare};
use whichagent_core::link::Link;
use whichagent_core::secrets::Redactor;
use whichagent_core::{Release, Workspace, analyze};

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
        let unopened = |cause: &str| {
            let found = format!("The playground cannot open it, because {cause}.");
            Tested::new(self.line, "", false, &found, &Redactor::of(&Workspace::default()))
        };
        match Link::parse(self.fragment) {
            Ok(Some(link)) => {
                let (holds, found) = self.judge(&link);
                Tested::new(self.line, "", holds, &found, &Redactor::of(&link.workspace))
            }
            Ok(None) => unopened("it holds no workspace"),
            Err(error) => unopened(&error.to_string()),
        }
    }

    fn judge(&self, link: &Link) -> (bool, String) {
        let own = analyze(&link.workspace);
        let (release, latest) = (own.release(), Release::latest());
        if link.seen.as_ref().is_some_and(|seen| *seen != own.digest()) {
            return (false, "The link no longer shows the result that it had when it was made.".into());
        }
        if self.is_pinned || release == latest {
            return (true, format!("The link opens on Claude Code {release}."));
        }
        let mut comparison = compare(&own, &own.on(latest));
        // A link that has agents of its own, or selects one, is about those. Any other is about the whole session.
        if link.agent.is_some() || own.agents().any(|agent| agent.file().is_some()) {
            comparison.session = Changes::default();
            comparison.agents.retain(|it| !it.is_built_in() || Some(&it.name) == link.agent.as_ref());
        }
        if comparison.is_empty() {
            return (true, format!("The link shows the same on Claude Code {release} and {latest}."));
        }
        let advice = format!("If it is meant to show {release}, put `<!-- {PINNED_MARK} -->` after it.");
        let summary = comparison.summary();
        (
            false,
            format!("The link is for Claude Code {release}, and its result differs on {latest}. {summary} {advice}"),
        )
    }
}
