//! The editor's folders and documents, and the projects that those call for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use lsp_types::{TextDocumentPositionParams, Uri};
use whichagent_core::setup::Anchor;

use super::client::Client;
use super::documents::{Document, Documents, real_path};
use super::file::File;
use super::overlay::Overlay;
use super::project::Project;
use super::uri;
use crate::cli::Session;
use crate::here::{Audience, Here};

pub(super) struct World {
    pub(super) client: Client,
    pub(super) documents: Documents,
    /// Of two documents that are one file behind a link, the one that was not used last.
    covered: Vec<Document>,
    /// Those of the editor's folders come first.
    pub(super) projects: Vec<Project>,
    /// The editor's own spelling of each of its folders, by real path.
    folders: BTreeMap<PathBuf, PathBuf>,
    session: Session,
}

impl World {
    pub(super) fn new(client: Client, session: Session) -> Self {
        let (documents, covered, projects, folders) = Default::default();
        Self { client, documents, covered, projects, folders, session }
    }

    pub(super) fn add_folder(&mut self, uri: &Uri) {
        self.folders.extend(real_path(uri).zip(uri::to_path(uri)));
    }

    pub(super) fn remove_folder(&mut self, uri: &Uri) {
        self.folders.retain(|_, spelt| Some(&*spelt) != uri::to_path(uri).as_ref());
    }

    pub(super) fn is_in_a_folder(&self, path: &Path) -> bool {
        self.folders.keys().any(|folder| path.starts_with(folder))
    }

    /// Opens a document, or gives it other text.
    pub(super) fn write(&mut self, document: Document) {
        let Some(real) = real_path(&document.uri) else { return };
        let uri = document.uri.clone();
        let earlier = self.documents.insert(real.clone(), document);
        self.notice(&real, earlier.is_none());
        self.covered.extend(earlier);
        self.covered.retain(|covered| covered.uri != uri);
    }

    /// Makes the document at `uri` the one that counts for its file.
    pub(super) fn bring_forward(&mut self, uri: &Uri) {
        if let Some(document) = self.covered.iter().find(|covered| covered.uri == *uri) {
            self.write(document.clone());
        }
    }

    pub(super) fn close(&mut self, uri: &Uri) {
        let closed: Vec<_> = self.documents.extract_if(.., |_, document| document.uri == *uri).collect();
        self.covered.retain(|covered| covered.uri != *uri);
        for (real, _) in closed {
            match self.covered.iter().find(|covered| real_path(&covered.uri).as_ref() == Some(&real)) {
                Some(other) => self.write(other.clone()),
                None => self.notice(&real, true),
            }
        }
    }

    /// A file that is in the editor alone comes and goes with its document.
    fn notice(&mut self, real: &Path, comes_or_goes: bool) {
        for project in &mut self.projects {
            project.retype(real);
            if comes_or_goes && !real.exists() {
                project.read_again();
            } else if comes_or_goes {
                project.look_at_disk();
            }
        }
    }

    /// Brings the projects up to date, and returns whether any changed.
    pub(super) fn refresh(&mut self) -> Result<bool> {
        let anchors: Vec<Anchor> = self.folders.keys().cloned().map(Anchor::Session).collect();
        let (mut kept, mut has_changed) = (0, false);
        for anchor in anchors {
            has_changed |= self.keep(anchor, &mut kept)?;
        }
        for (real, document) in self.documents.clone() {
            let projects = &self.projects[..kept];
            if !projects.iter().any(|project| project.holds(&real))
                && let Some(anchor) = self.anchor_of(&document)?
                && !projects.iter().any(|project| project.includes(&anchor))
            {
                has_changed |= self.keep(anchor, &mut kept)?;
            }
        }
        has_changed |= self.projects.len() > kept;
        self.projects.truncate(kept);
        Ok(has_changed)
    }

    /// Puts the project of `anchor` among the first `kept`, up to date. Returns whether it changed.
    fn keep(&mut self, anchor: Anchor, kept: &mut usize) -> Result<bool> {
        let (project, has_changed) = match self.projects.iter().position(|project| project.anchor == anchor) {
            Some(index) if index < *kept => return Ok(false),
            Some(index) => {
                let has_changed = self.projects[index].refresh(&self.session, &self.documents);
                (self.projects.remove(index), has_changed)
            }
            None => (Project::new(anchor, &self.session, &self.documents)?, true),
        };
        self.projects.insert(*kept, project);
        *kept += 1;
        Ok(has_changed)
    }

    fn anchor_of(&self, document: &Document) -> Result<Option<Anchor>> {
        let (disk, here) = (Overlay::new(&self.documents), Here::without_team(&self.session, Audience::People)?);
        Ok(uri::to_path(&document.uri).and_then(|path| Anchor::of_file(&disk, &here.start, &path)))
    }

    /// The file at this real path, as each set-up that holds it sees it.
    pub(super) fn files<'a>(&'a self, real: &Path) -> impl Iterator<Item = File<'a>> {
        let parts = self.projects.iter().flat_map(|project| project.parts.iter().map(move |part| (project, part)));
        parts.flat_map(move |(project, part)| {
            part.files.get(real).into_iter().flatten().map(move |file| File::new(self, project, part, file.into()))
        })
    }

    /// The same as the nearest of the editor's folders sees it. The user's own files go by the first.
    pub(super) fn file(&self, real: &Path) -> Option<File<'_>> {
        let rank = |file: &File| {
            let folder = file.project.anchor.folder();
            let distance = real.strip_prefix(folder).map_or(usize::MAX, |inside| inside.iter().count());
            // Of two paths to one file, Claude Code may read only one.
            let is_silent = file.analysis.diagnostics_in(&file.source).len() == 0;
            (!self.folders.contains_key(folder), distance, std::ptr::from_ref(file.project), is_silent)
        };
        self.files(real).reduce(|best, other| if rank(&other) < rank(&best) { other } else { best })
    }

    pub(super) fn file_at(&self, uri: &Uri) -> Option<File<'_>> {
        self.file(&real_path(uri)?)
    }

    /// The file and the byte that a request is about.
    pub(super) fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(File<'_>, usize)> {
        let file = self.file_at(&at.text_document.uri)?;
        let offset = file.text().offset(at.position);
        Some((file, offset))
    }

    /// The editor takes a path with a link in it for another file, so a file keeps the spelling of its folder.
    pub(super) fn uri_of(&self, path: &Path) -> Option<Uri> {
        let spelt = |(real, spelt): (&PathBuf, &PathBuf)| Some(spelt.join(path.strip_prefix(real).ok()?));
        uri::of_path(self.folders.iter().rev().find_map(spelt).as_deref().unwrap_or(path))
    }
}
