//! One file of one set-up, in the editor's terms.

use std::path::PathBuf;

use lsp_types::{Location, MarkupContent, MarkupKind, Uri};
use whichagent_core::setup::behind_links;
use whichagent_core::{Analysis, Place, Source};
use whichagent_words::{Piece, Words};

use super::documents::Document;
use super::project::{Part, Project};
use super::text::{BYTE_ORDER_MARK, Text};
use super::world::World;
use crate::view::View;

pub(super) struct File<'a> {
    pub(super) world: &'a World,
    pub(super) project: &'a Project,
    part: &'a Part,
    pub(super) source: Source,
    /// Its project has taught the mask its secrets.
    pub(super) view: View<'a>,
    pub(super) analysis: &'a Analysis,
}

impl<'a> File<'a> {
    pub(super) fn new(world: &'a World, project: &'a Project, part: &'a Part, source: Source) -> Self {
        let view = View { here: &project.here, setup: &part.setup };
        Self { world, project, part, source, view, analysis: &part.analysis }
    }

    /// Another file of the same set-up.
    pub(super) fn sibling(&self, source: impl Into<Source>) -> Self {
        Self::new(self.world, self.project, self.part, source.into())
    }

    /// Where Claude Code finds it. A flag or a variable is nowhere.
    pub(super) fn path(&self) -> Option<PathBuf> {
        self.view.setup.on_disk(self.source.path()?)
    }

    pub(super) fn real_path(&self) -> Option<PathBuf> {
        Some(behind_links(&*self.project.here.disk, &self.path()?))
    }

    pub(super) fn document(&self) -> Option<&'a Document> {
        self.world.documents.get(&self.real_path()?)
    }

    pub(super) fn uri(&self) -> Option<Uri> {
        self.document().map(|document| document.uri.clone()).or_else(|| self.world.uri_of(&self.path()?))
    }

    pub(super) fn text(&self) -> Text<'a> {
        let shows_mark = self.document().is_some_and(|document| document.text.starts_with(BYTE_ORDER_MARK));
        Text::new(self.analysis.text(&self.source), shows_mark, self.world.client.columns)
    }

    /// Whether it may be changed, and the editor's text of it is the one that our spans count in.
    pub(super) fn can_edit(&self) -> bool {
        let Some(path) = self.source.path() else { return false };
        let is_utf8 = self.analysis.workspace().files.get(path).is_some_and(|contents| contents.as_str().is_some());
        is_utf8 && self.view.setup.is_writable(path)
    }

    /// A place in this file or a sibling.
    pub(super) fn locate(&self, place: &Place) -> Option<Location> {
        let file = self.sibling(&place.file);
        Some(Location::new(file.uri()?, file.text().range(&place.span)))
    }

    /// A message that is fit to show. Nobody's text in it becomes a link, an image or any other markup.
    pub(super) fn markup(&self, words: &impl Words) -> MarkupContent {
        let shown = self.view.shown(words);
        match self.world.client.shows_markdown {
            true => MarkupContent { kind: MarkupKind::Markdown, value: shown.pieces().iter().map(markdown).collect() },
            false => MarkupContent { kind: MarkupKind::PlainText, value: shown.to_string() },
        }
    }
}

fn markdown(piece: &Piece) -> String {
    match piece {
        Piece::Plain(text) => {
            let escaped = |c| "\\`*_[]<>&#|~".contains(c).then_some('\\').into_iter().chain([c]);
            text.chars().flat_map(escaped).collect()
        }
        Piece::Code(code) if code.contains('`') => {
            let fence = "`".repeat(code.matches('`').count() + 1);
            format!("{fence} {code} {fence}")
        }
        Piece::Code(code) => format!("`{code}`"),
        Piece::Slot(_) => String::new(),
    }
}
