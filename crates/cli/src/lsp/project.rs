//! What is read from one anchor, kept up to date with the keys and the disk.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use whichagent_core::setup::{Anchor, Disk, Entry, Retyped, Setup, SetupError, TeamFile, behind_links};
use whichagent_core::{Analysis, Contents, Workspace, analyze, config};

use super::documents::Documents;
use super::overlay::Overlay;
use crate::cli::Session;
use crate::disk::RealDisk;
use crate::here::{Audience, Here};
use crate::mask;

pub(super) struct Project {
    pub(super) anchor: Anchor,
    pub(super) here: Here,
    /// A session, and each plugin at its root that it does not load.
    pub(super) parts: Vec<Part>,
    /// Why nothing could be read.
    pub(super) fault: Option<String>,
    disk: Rc<Overlay>,
    lag: Lag,
    /// The real paths of the files whose text the parts have not taken yet.
    retyped: BTreeSet<PathBuf>,
}

/// How soon the disk must be read again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lag {
    None,
    /// A file changed that may name others, or that was looked at and left out. That is not worth a reading for each key.
    AtNextLook,
    Now,
}

pub(super) struct Part {
    pub(super) setup: Setup,
    pub(super) analysis: Analysis,
    /// The workspace's paths, by real path. A file has several if links lead to it, as `CLAUDE.md` often does.
    pub(super) files: HashMap<PathBuf, Vec<String>>,
}

impl Project {
    pub(super) fn new(anchor: Anchor, session: &Session, documents: &Documents) -> Result<Self> {
        let (here, disk) = (Here::without_team(session, Audience::People)?, Rc::new(Overlay::new(documents)));
        let mut project =
            Self { anchor, here, parts: Vec::new(), fault: None, disk, lag: Lag::Now, retyped: BTreeSet::new() };
        project.refresh(session, documents);
        Ok(project)
    }

    pub(super) fn holds(&self, real: &Path) -> bool {
        self.parts.iter().any(|part| part.files.contains_key(real))
    }

    /// Whether what `anchor` stands for is read here already, as a plugin is with its marketplace.
    pub(super) fn includes(&self, anchor: &Anchor) -> bool {
        let mut places = self.parts.iter().filter_map(|part| part.setup.place());
        matches!(anchor, Anchor::Alone(folder) if places.any(|place| folder.starts_with(place)))
    }

    /// Notes that the editor has other text for a file than before.
    pub(super) fn retype(&mut self, real: &Path) {
        if self.holds(real) {
            self.retyped.insert(real.into());
        } else if self.disk.has_read(real) {
            self.lag = self.lag.max(Lag::AtNextLook);
        }
    }

    pub(super) fn read_again(&mut self) {
        self.lag = Lag::Now;
    }

    pub(super) fn look_at_disk(&mut self) {
        if self.lag != Lag::None || self.disk.is_outdated() {
            self.read_again();
        }
    }

    /// Catches up with all that was noted, and returns whether there was anything.
    pub(super) fn refresh(&mut self, session: &Session, documents: &Documents) -> bool {
        let retyped = std::mem::take(&mut self.retyped);
        if self.lag == Lag::Now || !self.take_text(&retyped, documents) {
            self.lag = Lag::None;
            self.fault = self.read(session, documents).err().map(|error| format!("{error:#}"));
            return true;
        }
        !retyped.is_empty()
    }

    /// The quick way, which reads nothing else. Returns false where that is not enough.
    fn take_text(&mut self, retyped: &BTreeSet<PathBuf>, documents: &Documents) -> bool {
        for part in self.parts.iter_mut().filter(|part| retyped.iter().any(|real| part.files.contains_key(real))) {
            for (real, files) in retyped.iter().filter_map(|real| part.files.get_key_value(real)) {
                let Some(document) = documents.get(real) else { return false };
                for file in files {
                    match part.setup.retype(file, document.as_saved(real).into()) {
                        Retyped::Whole => {}
                        Retyped::MayNameFiles => self.lag = Lag::AtNextLook,
                        Retyped::NotTaken => return false,
                    }
                }
            }
            part.analysis = analysed(&mut part.setup, Some(&part.analysis), &*self.disk);
        }
        true
    }

    fn read(&mut self, session: &Session, documents: &Documents) -> Result<()> {
        let earlier = std::mem::take(&mut self.parts);
        self.disk = Rc::new(Overlay::new(documents));
        self.here = Here::without_team(session, Audience::People)?;
        self.here.disk = self.disk.clone();
        self.here.start.cwd = self.anchor.folder().into();
        let team = TeamFile::find(&*self.disk, self.anchor.folder());
        self.here.join(team.context(say!(here_team_file_unreadable))?);
        let alone = match &self.anchor {
            Anchor::Session(_) => &[][..],
            Anchor::Alone(folder) => std::slice::from_ref(folder),
        };
        let setups = match self.here.read_apart(session, alone) {
            Err(error) if matches!(error.downcast_ref(), Some(SetupError::NothingToCheck(_))) => Vec::new(),
            read => read?,
        };
        for mut setup in setups {
            self.here.team.iter().for_each(|team| setup.honour(team));
            let earlier = earlier.iter().find(|part| part.setup.place() == setup.place());
            earlier.iter().for_each(|part| take_over(&mut setup, &part.setup));
            let analysis = analysed(&mut setup, earlier.map(|part| &part.analysis), &*self.disk);
            self.parts.push(Part { files: self.by_real_path(&setup), setup, analysis });
        }
        Ok(())
    }

    /// The team's file is about more than a plugin alone, so it counts as a session's.
    fn by_real_path(&self, setup: &Setup) -> HashMap<PathBuf, Vec<String>> {
        let is_own = |file: &&String| matches!(self.anchor, Anchor::Session(_)) || *file != config::PATH;
        let mut files: HashMap<PathBuf, Vec<String>> = HashMap::new();
        for (file, path) in setup.workspace.files.keys().filter(is_own).filter_map(|it| Some((it, setup.on_disk(it)?)))
        {
            files.entry(behind_links(&*self.disk, &path)).or_default().push(file.clone());
        }
        files
    }
}

/// Keeps what is known of the files that are as they were, so that the analysis can keep its results too.
fn take_over(setup: &mut Setup, earlier: &Setup) {
    for (path, contents) in &mut setup.workspace.files {
        if let Some(same) = earlier.workspace.files.get(path).filter(|earlier| *earlier == contents) {
            *contents = same.clone();
        }
    }
    let is_absent =
        |file: &&String| setup.on_disk(file).is_some_and(|it| RealDisk::default().entry(&it) == Entry::Missing);
    setup.workspace.absent = earlier.workspace.absent.iter().filter(is_absent).cloned().collect();
}

fn analysed(setup: &mut Setup, earlier: Option<&Analysis>, disk: &dyn Disk) -> Analysis {
    learn_secrets(&setup.workspace, earlier.map(Analysis::workspace));
    let mut analysis = earlier.map_or_else(|| analyze(&setup.workspace), |earlier| earlier.update(&setup.workspace));
    setup.look_for_named_files(disk, &analysis);
    if setup.workspace.absent != analysis.workspace().absent {
        analysis = analysis.update(&setup.workspace);
    }
    analysis
}

/// Reads only the files that changed. The others keep their paths, which tell what is no secret.
fn learn_secrets(workspace: &Workspace, earlier: Option<&Workspace>) {
    let (mut changed, nothing) = (workspace.clone(), Contents::default());
    for (path, contents) in &mut changed.files {
        if earlier.and_then(|earlier| earlier.files.get(path)) == Some(contents) {
            *contents = nothing.clone();
        }
    }
    mask::learn(|redactor| redactor.learn_private(&changed));
}
