//! A set-up as it is shown. To have a view of one is to have its secrets [masked](mask) in all output.

use std::io::{self, Write};

use whichagent_core::permissions::Permissions;
use whichagent_core::setup::{Note, OutsideLink, Setup};
use whichagent_core::{Agent, Analysis, Origin, Place, Source};
use whichagent_words::{Message, Words};

use crate::here::{Here, spelt};
use crate::table::Table;
use crate::{Outcome, mask, output};

pub(crate) struct View<'a> {
    pub(crate) here: &'a Here,
    pub(crate) setup: &'a Setup,
}

impl<'a> View<'a> {
    pub(crate) fn new(here: &'a Here, setup: &'a Setup) -> Self {
        mask::learn(|redactor| redactor.learn_private(&setup.workspace));
        Self { here, setup }
    }

    /// A file of the workspace, by the path that the person knows.
    pub(crate) fn file(&self, file: impl Into<Source>) -> String {
        let file = file.into();
        file.path()
            .and_then(|path| self.setup.on_disk(path))
            .map_or_else(|| file.to_string(), |path| self.here.show(&path))
    }

    /// A message that is fit to show: with the disk's paths, no secret and no control character. Its paths are then
    /// no longer the workspace's, so it must not pass through here again.
    pub(crate) fn shown(&self, words: &(impl Words + ?Sized)) -> Message {
        let on_disk = self.setup.with_disk_paths(words.words(), |path| self.here.show(path));
        on_disk.map_literals(&|_, text| *text = mask::line(text).into_owned())
    }

    /// The same, worded as one line.
    pub(crate) fn text(&self, words: &(impl Words + ?Sized)) -> String {
        self.shown(words).to_string()
    }

    pub(crate) fn print(&self, table: &Table, out: &mut impl Write) -> io::Result<()> {
        table.print(|cell| self.text(cell), out)
    }

    pub(crate) fn note(&self, note: &Note) -> Message {
        note.sentence(|path| self.here.show(path))
    }

    /// Runs `ask` with the workspace's folders, each beside its real path.
    pub(crate) fn with_folders<T>(&self, ask: impl FnOnce(&[(&str, &str)]) -> T) -> T {
        let real: Vec<(&str, String)> = self.setup.folders().map(|(folder, real)| (folder, spelt(real))).collect();
        ask(&real.iter().map(|(folder, real)| (*folder, real.as_str())).collect::<Vec<_>>())
    }

    /// What an agent may do, or without one the main conversation.
    pub(crate) fn permissions<'b>(&self, analysis: &'b Analysis, agent: Option<Agent<'b>>) -> Permissions<'b> {
        let permissions = agent.map_or_else(|| analysis.permissions(), Agent::permissions_in_its_role);
        self.with_folders(|folders| permissions.on_disk(folders))
    }

    /// An origin with its file and line. A flag or a variable needs neither.
    pub(crate) fn origin(&self, analysis: &Analysis, origin: &Origin) -> Message {
        self.with_line(analysis, origin, Some(origin))
    }

    /// `words`, and after them the file and line of `origin`, if it has any.
    pub(crate) fn with_line(&self, analysis: &Analysis, words: &impl Words, origin: Option<&Origin>) -> Message {
        self.at_place(analysis, words, origin.and_then(Origin::place))
    }

    pub(crate) fn at_place(&self, analysis: &Analysis, words: &impl Words, place: Option<&Place>) -> Message {
        match place.and_then(|place| self.line(analysis, place)) {
            Some(line) => say!(view_with_line, words, line),
            None => words.words(),
        }
    }

    pub(crate) fn line(&self, analysis: &Analysis, place: &Place) -> Option<String> {
        let is_file = self.setup.workspace.files.contains_key(place.file.path()?);
        is_file.then(|| format!("{}:{}", self.file(&place.file), analysis.position(place).line))
    }

    /// The link that a definition is, if it does not load and may be a private file. Nothing of it may be shown.
    pub(crate) fn withheld(&self, agent: Agent) -> Option<&'a OutsideLink> {
        self.setup.private_link(agent.file()?).filter(|_| !agent.loads())
    }

    pub(crate) fn name<'b>(&self, agent: Agent<'b>) -> &'b str {
        match (self.withheld(agent), agent.file().and_then(Source::path)) {
            (Some(_), Some(file)) => file.rsplit('/').next().unwrap_or(file).trim_end_matches(".md"),
            _ => agent.name(),
        }
    }

    pub(crate) fn verdict(&self, agent: Agent) -> Message {
        match self.withheld(agent) {
            Some(link) => say!(view_withheld_verdict, why = self.why_withheld(link)),
            None => agent.verdict().sentence.words(),
        }
    }

    pub(crate) fn why_withheld(&self, link: &OutsideLink) -> Message {
        let target = self.here.show(&link.target);
        say!(view_why_withheld, target)
    }

    /// Tells on standard error of what was not read, which makes any answer incomplete.
    pub(crate) fn report_gaps(&self) -> Outcome {
        for note in self.setup.notes().iter().filter(|note| !note.is_assumption()) {
            output::note(self.note(note));
        }
        for unread in self.setup.unread() {
            output::error(say!(view_left_out, file = self.here.show(&unread.path), reason = unread.reason));
        }
        Outcome::failed_if(!self.setup.unread().is_empty())
    }
}
