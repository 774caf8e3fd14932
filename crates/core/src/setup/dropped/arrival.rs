//! What a drop makes of the open workspace, and what the person can choose about that.

use std::path::Path;

use super::Dropped;
use super::merge::Merge;
use super::source::{Root, is_project};
use crate::engine::workspace::folder::{Folder, FolderKind};
use crate::order::Map;
use crate::setup::given::{Part, Request};
use crate::setup::listed::key;
use crate::setup::report::{Report, Taken};
use crate::setup::{Note, Setup, SetupError};
use crate::transport::classify::Kind;
use crate::{Contents, Scope, Source, Workspace};

/// What the person has chosen about a drop. A file or folder is named by its path in the drop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    scopes: Vec<Part>,
    files: Map<String, bool>,
    is_same: Map<String, bool>,
    keeps_ours: Map<String, bool>,
    joins: Option<bool>,
}

/// One of two versions of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The workspace's.
    Ours,
    /// The disk's.
    Theirs,
}

/// A drop, read and placed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Arrival {
    /// The workspace afterwards. It has our side of each conflict that is not settled.
    pub workspace: Workspace,
    /// Whether that builds on the open workspace. Otherwise it is one of its own.
    pub joins: bool,
    /// It is an exported workspace, which always stands alone.
    pub is_export: bool,
    /// What was read, and what was left out.
    pub report: Report,
    /// What else the person should know about how it was read.
    pub notes: Vec<Note>,
    /// The files that go to one scope together.
    pub parts: Vec<Part>,
    /// The folders that the workspace seems to have opened before.
    pub reopened: Vec<Reopened>,
    /// The files of which there are two versions.
    pub conflicts: Vec<Conflict>,
    /// The workspace's files that were added, changed or deleted because the disk alone had changed.
    pub updated: Vec<String>,
    /// A folder shows no name with a dot at its start. Safari hides those, `.claude` too.
    pub may_lack_hidden_folders: bool,
}

/// A dropped folder that has the name of one that the workspace has opened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reopened {
    /// Its path in the drop.
    pub source: String,
    /// The one that was opened.
    pub folder: Folder,
    /// The two are taken for one, so the drop refreshes the workspace.
    pub is_same: bool,
    /// Their files leave no doubt of that.
    pub is_sure: bool,
}

/// A file that differs between the workspace and the disk, where neither version follows from the other.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conflict {
    /// Its path in the drop.
    pub source: String,
    /// The workspace's version. `None` if it was deleted here.
    pub ours: Option<Contents>,
    /// The disk's version. `None` if it was deleted there.
    pub theirs: Option<Contents>,
    /// The version that the person chose.
    pub chosen: Option<Side>,
}

impl Choices {
    /// Sends a part's files to a scope.
    pub fn set_scope(&mut self, part: &Part, scope: Scope) {
        self.scopes.insert(0, Part { scope, is_guess: false, ..part.clone() });
    }

    /// Takes or leaves a file. Only a file that was read [can be taken](crate::setup::Reason::can_be_taken).
    pub fn set_taken(&mut self, source: &str, is_taken: bool) {
        self.files.insert(source.into(), is_taken);
    }

    /// Says whether a [`Reopened`] folder is the one that was opened before.
    pub fn set_same(&mut self, source: &str, is_same: bool) {
        self.is_same.insert(source.into(), is_same);
    }

    /// Settles a [`Conflict`].
    pub fn set_side(&mut self, source: &str, side: Side) {
        self.keeps_ours.insert(source.into(), side == Side::Ours);
    }

    /// Says whether the files join the open workspace, or make one of their own.
    pub fn set_joins(&mut self, joins: bool) {
        self.joins = Some(joins);
    }

    pub(super) fn side(&self, source: &str) -> Option<Side> {
        self.keeps_ours.get(source).map(|&keeps_ours| if keeps_ours { Side::Ours } else { Side::Theirs })
    }

    /// A folder that is opened again is read as it was before, unless the person now chooses otherwise.
    fn request(&self, roots: &[Root], open: &Workspace) -> Request {
        let mut request = Request { is_drop: true, scopes: self.scopes.clone(), ..Request::default() };
        for root in roots {
            request.scopes.extend(root.remembered_scopes());
            for path in root.known.iter().flat_map(|folder| &folder.declined) {
                request.files.insert(key(&root.path.join(path)), false);
            }
        }
        for (path, is_taken) in self.files.clone() {
            request.files.insert(path, is_taken);
        }
        let is_reopened = |folder: &Folder| roots.iter().any(|root| root.known.as_ref() == Some(folder));
        request.has_project = open.origins.folders().any(|folder| is_project(folder) && !is_reopened(folder));
        request
    }
}

impl Arrival {
    pub(super) fn of(dropped: &Dropped, open: &Workspace, choices: &Choices) -> Result<Self, SetupError> {
        let given = dropped.given()?;
        let mut roots = dropped.roots(&given);
        let mut reopened = Vec::new();
        for root in roots.iter_mut().filter(|_| choices.joins != Some(false)) {
            let Some(mut again) = dropped.recognise(root, open) else { continue };
            again.is_same = choices.is_same.get(&again.source).copied().unwrap_or(again.is_same);
            root.known = again.is_same.then(|| again.folder.clone());
            reopened.push(again);
        }
        let request = choices.request(&roots, open);
        let setup = dropped.read(&given, &request)?;
        let mut report = Report { left_out: setup.unread.clone(), ..Report::default() };
        if setup.is_export {
            return Ok(Self { workspace: setup.workspace, is_export: true, report, ..Self::default() });
        }
        report.left_out.extend(setup.passed_over.iter().cloned().chain(dropped.leftovers(&setup)));
        (report.taken, report.servers) = (taken(&setup), setup.workspace.mcp.keys().cloned().collect());

        let joins = choices.joins.unwrap_or_else(|| belongs_with(open, &roots, &setup, &request));
        let workspace = if joins { open.clone() } else { Workspace::default() };
        let shows_none_hidden = |root: &Root| {
            let mut names =
                dropped.0.disk.children(&root.path).into_iter().map(|(path, _)| crate::setup::disk::name_of(&path));
            matches!(&root.kind, FolderKind::Opened(name) if !name.starts_with('.'))
                && names.all(|it| !it.starts_with('.'))
        };
        let mut arrival = Self {
            may_lack_hidden_folders: roots.iter().any(shows_none_hidden),
            notes: setup.notes.iter().filter(|note| note.unchecked().is_none()).cloned().collect(),
            parts: setup.parts.clone(),
            ..Self { workspace, joins, report, reopened, ..Self::default() }
        };
        Merge { dropped, setup: &setup, choices, arrival: &mut arrival }.bring(&roots);
        arrival.workspace.check()?;
        Ok(arrival)
    }

    /// Whether a folder that the workspace has was opened again.
    pub fn is_refresh(&self) -> bool {
        self.reopened.iter().any(|folder| folder.is_same)
    }

    /// Whether something is a guess or must be chosen, so that the person must be asked before it is added.
    pub fn needs_choices(&self) -> bool {
        let is_guess = self.parts.iter().any(|part| part.is_guess) || self.reopened.iter().any(|it| !it.is_sure);
        is_guess || !self.conflicts.is_empty()
    }
}

fn taken(setup: &Setup) -> Vec<Taken> {
    let files = setup.sources.iter().map(|(path, source)| Taken::new(key(&source.path), path.into(), source.kind));
    let flag = |file: &Path| Taken::new(key(file), Source::AgentsFlag, Kind::Agent);
    files.chain(setup.agents_file.as_deref().map(flag)).collect()
}

/// A second project does not belong with the first, and no real folder belongs with an example or a link.
fn belongs_with(open: &Workspace, roots: &[Root], setup: &Setup, request: &Request) -> bool {
    if roots.iter().any(|root| root.known.is_some()) {
        return true;
    }
    let is_borrowed = open.files.keys().any(|path| open.origins.get(path).is_none())
        && open.origins.folders().all(|folder| matches!(folder.kind, FolderKind::Usual(_)));
    let has_folder = roots.iter().any(|root| root.kind != FolderKind::Loose) || setup.project_root().is_some();
    !(is_borrowed && has_folder || request.has_project && setup.project_root().is_some())
}
