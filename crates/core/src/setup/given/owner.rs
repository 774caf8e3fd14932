//! What a file belongs to, and how each such owner begins its set-up.

use std::path::{Path, PathBuf};

use super::part::{NEW_PLUGIN, PartKind};
use super::{Grouping, Sorter};
use crate::Scope;
use crate::engine::catalogue::flags;
use crate::engine::paths::{self, HOME, MANAGED, PROJECT, ROOT};
use crate::engine::references::files::MARKETPLACE;
use crate::engine::session::plugins::MANIFEST;
use crate::setup::Setup;
use crate::setup::disk::name_of;
use crate::setup::mounts::{ELSEWHERE, MARKETPLACES};
use crate::setup::plugins::Installs;
use crate::setup::reader::{Read, Reader};
use crate::transport::classify::{self, Kind};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    /// The `.claude` folder at this path.
    Claude(PathBuf),
    Plugin(PathBuf),
    Marketplace(PathBuf),
    Nobody,
    /// This file stands alone.
    Itself(PathBuf),
}

impl Owner {
    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::Claude(path) | Self::Plugin(path) | Self::Marketplace(path) | Self::Itself(path) => Some(path),
            Self::Nobody => None,
        }
    }
}

impl Sorter<'_> {
    /// The owner of the files in `folder`.
    pub(super) fn owner(&mut self, folder: &Path) -> Owner {
        if let Some(owner) = self.owners.get(&*folder.to_string_lossy()) {
            return owner.clone();
        }
        let disk = self.disk;
        let exists = |path: PathBuf| disk.entry(&path).exists();
        let is_of_marketplace =
            |plugins: &Path| plugins.ends_with("plugins") && exists(plugins.with_file_name(".claude-plugin"));
        // People clone whole collections to there.
        let is_among_agents = || folder.ancestors().any(|it| it.ends_with(".claude/agents"));
        let owner = match folder.parent() {
            _ if classify::is_claude_folder(&name_of(folder)) => Owner::Claude(folder.into()),
            _ if exists(folder.join(MANIFEST)) => Owner::Plugin(folder.into()),
            Some(parent) if is_of_marketplace(parent) => Owner::Plugin(folder.into()),
            Some(parent) if !exists(folder.join(".git")) || is_among_agents() => self.owner(parent),
            _ => Owner::Nobody,
        };
        self.owners.insert(folder.to_string_lossy().into(), owner.clone());
        owner
    }

    /// The reader of the set-up that holds an owner's files. An owner that is new is begun there.
    pub(super) fn reader(&mut self, owner: &Owner) -> Read<Reader<'_>> {
        if let Err(at) = self.begun.binary_search(owner) {
            self.begun.insert(at, owner.clone());
            self.begin(owner)?;
        }
        Ok(self.reader_of_group(owner))
    }

    fn reader_of_group(&mut self, owner: &Owner) -> Reader<'_> {
        let group = match self.request.grouping {
            Grouping::Together => Owner::Nobody,
            Grouping::Apart => self.marketplace_of(owner).map_or_else(|| owner.clone(), Owner::Marketplace),
        };
        let at = self.setups.binary_search_by(|(other, _)| other.cmp(&group)).unwrap_or_else(|at| {
            self.setups.insert(at, (group, Setup::leaving_out(self.request.declined())));
            at
        });
        Reader { disk: self.disk, start: self.start, setup: &mut self.setups[at].1 }
    }

    /// The root of the marketplace that holds a plugin.
    fn marketplace_of(&self, owner: &Owner) -> Option<PathBuf> {
        let Owner::Plugin(folder) = owner else { return None };
        let mut known = self.begun.iter().filter(|it| matches!(it, Owner::Marketplace(_))).filter_map(Owner::path);
        known.rfind(|root| folder.starts_with(root)).map(PathBuf::from)
    }

    fn begin(&mut self, owner: &Owner) -> Read {
        match owner {
            Owner::Claude(folder) => self.begin_claude_folder(owner, folder),
            Owner::Plugin(folder) => self.begin_plugin(owner, folder),
            Owner::Marketplace(root) => {
                let mut reader = self.reader_of_group(owner);
                reader.setup.mounts.locate_under(MARKETPLACES, root);
                reader.setup.progress.boundaries.add_repository(reader.disk, root);
                reader.add(&root.join(MARKETPLACE), Kind::Manifest).map(drop)
            }
            Owner::Nobody | Owner::Itself(_) => Ok(()),
        }
    }

    fn begin_claude_folder(&mut self, owner: &Owner, folder: &Path) -> Read {
        let holder = folder.parent().unwrap_or(folder);
        let is_whole = self.is_given(holder);
        if let Some(root) = self.repository_around(holder) {
            self.reader_of_group(owner).mount_project(&root);
        }
        let located = self.reader_of_group(owner).setup.mounts.in_workspace(holder);
        let came_with_outer = is_whole && !self.given.iter().any(|given| given == holder);
        if came_with_outer && located.is_some_and(|it| it.contains('/') && !paths::is_within(&it, HOME)) {
            // It keeps its place in the project or the plugin around it, where a session there does not read it.
            return Ok(());
        }
        let scope = self.scope_of(PartKind::Configuration, folder);
        let reads_installed = self.request.grouping == Grouping::Together && self.is_given(folder);
        let mut reader = self.reader_of_group(owner);
        match scope {
            Scope::User => reader.begin_user_folder(folder, is_whole, reads_installed),
            Scope::Managed => reader.begin_managed_folder(folder, is_whole),
            Scope::Plugin => {
                reader.setup.mounts.add(folder, NEW_PLUGIN);
                reader.load_plugin(NEW_PLUGIN);
                Ok(())
            }
            _ => reader.begin_project(holder, is_whole),
        }
    }

    /// The given repository that `folder` lies in. Read as one session, that is the project.
    fn repository_around(&mut self, folder: &Path) -> Option<PathBuf> {
        let given = self.given.iter().find(|given| folder != *given && folder.starts_with(given))?;
        let is_project = self.request.grouping == Grouping::Together && self.is_repository(given);
        (is_project && !self.is_plugin_or_marketplace(given)).then(|| given.clone())
    }

    fn begin_plugin(&mut self, owner: &Owner, folder: &Path) -> Read {
        if let Some(root) = folder.ancestors().find(|root| self.disk.entry(&root.join(MARKETPLACE)).exists()) {
            self.reader(&Owner::Marketplace(root.into()))?;
        }
        // One among the skills of a `.claude` folder loads with that folder.
        let among_skills = folder.parent().filter(|it| it.ends_with(".claude/skills")).and_then(Path::parent);
        let loads_with = among_skills.filter(|it| self.request.grouping == Grouping::Together && self.is_given(it));
        if let Some(claude_folder) = loads_with {
            self.reader(&Owner::Claude(claude_folder.into()))?;
        }
        let mut reader = self.reader_of_group(owner);
        let located = reader.add_plugin(folder)?;
        reader.add_strays_of_plugin(folder)?;
        if folder.ancestors().any(|it| it.ends_with(".claude/plugins")) {
            reader.mark_installed(&located);
        }
        if loads_with.is_none() {
            reader.load_plugin(&located);
        }
        Ok(())
    }
}

impl Reader<'_> {
    /// Returns whether `root` is the project. Only one folder can be.
    fn mount_project(&mut self, root: &Path) -> bool {
        let project = self.setup.mounts.real_folder(PROJECT).map(PathBuf::from);
        if project.is_none() {
            self.setup.mounts.add(root, PROJECT);
        }
        self.setup.progress.boundaries.add_repository(self.disk, root);
        project.is_none_or(|project| project == root)
    }

    /// `is_whole` says that the folder itself was given, and not only its `.claude`.
    fn begin_project(&mut self, root: &Path, is_whole: bool) -> Read {
        // A second project in one set-up stands beside the first, as an added folder.
        let located = if self.mount_project(root) {
            PROJECT.into()
        } else {
            let located = self.setup.mounts.add_under(ELSEWHERE, &name_of(root), root);
            self.setup.workspace.args.extend([flags::ADD_DIR.into(), format!("{ROOT}{located}")]);
            located
        };
        if is_whole {
            self.add_instructions(root, &located)?;
            self.connect_from(&root.join(".mcp.json"));
        }
        Ok(())
    }

    fn begin_user_folder(&mut self, folder: &Path, is_whole: bool, reads_installed: bool) -> Read {
        let home = folder.parent().unwrap_or(folder);
        self.setup.mounts.add(home, HOME);
        // The links in a folder that only looks like a user's are anybody's.
        match self.start.is_home(home) {
            true => self.setup.progress.boundaries.add_own(self.disk, folder),
            false => self.setup.progress.boundaries.add_repository(self.disk, home),
        }
        if is_whole {
            self.connect_from(&home.join(".claude.json"));
        }
        if reads_installed {
            self.add_installed_plugins(&folder.join("plugins"), Installs::Inside)?;
        }
        Ok(())
    }

    fn begin_managed_folder(&mut self, folder: &Path, is_whole: bool) -> Read {
        let holder = folder.parent().unwrap_or(folder);
        self.setup.mounts.add(holder, MANAGED);
        self.setup.progress.boundaries.add_repository(self.disk, holder);
        if is_whole {
            self.add_managed(holder)?;
        }
        // The managed folder has these two outside its `.claude`.
        for (name, managed) in [("settings.json", "managed-settings.json"), ("CLAUDE.md", "CLAUDE.md")] {
            if !self.exists(&holder.join(managed)) {
                self.setup.mounts.add(&folder.join(name), &paths::join(MANAGED, managed));
            }
        }
        Ok(())
    }

    pub(super) fn load_plugin(&mut self, located: &str) {
        let value = format!("{ROOT}{located}");
        if !self.setup.workspace.args.contains(&value) {
            self.setup.workspace.args.extend([flags::PLUGIN_DIR.into(), value]);
        }
    }
}
