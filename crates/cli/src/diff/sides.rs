//! Reads the set-ups before and after a change, and pairs them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use whichagent_core::setup::{Entry, Linked, Setup, SetupError, TeamFile, repository_of};
use whichagent_core::{Workspace, share};

use super::git::Repository;
use super::revision::Revision;
use super::submodules;
use crate::cli::Diff;
use crate::disk::RealDisk;
use crate::here::{Here, in_link};

/// A hook may run a compiled program, which is far longer than any file of a set-up.
const LONGEST_PROGRAM: usize = 1 << 30;

pub(super) struct Sides {
    pub(super) base: Here,
    pub(super) head: Here,
    pub(super) pairs: Vec<Pair>,
    /// Those that a set-up uses.
    pub(super) changed_submodules: Vec<PathBuf>,
    /// The root of each side. `None` for an export, which holds no scripts and no servers' commands.
    roots: Option<[PathBuf; 2]>,
}

/// One project, plugin or marketplace. A side that lacks it has an empty set-up.
pub(super) struct Pair {
    /// Where it is, or was, in the working tree.
    pub(super) place: Option<PathBuf>,
    pub(super) before: Setup,
    pub(super) after: Setup,
    /// The later files with the earlier flags and release, if the change alters those. They could hide what it does.
    pub(super) after_started_as_before: Option<Setup>,
}

/// Set-ups by their place, counted from the root.
type Placed = BTreeMap<Option<PathBuf>, Setup>;

impl Sides {
    pub(super) fn read(options: &Diff) -> Result<Self> {
        let mut head = Here::new(&options.session, &options.paths, options.format.audience())?;
        let mut base = Here::without_team(&options.session, options.format.audience())?;
        let (cwd, typed) = (head.start.cwd.clone(), PathBuf::from(&options.base));
        let repository = repository_of(&*head.disk, &cwd).map(Repository);
        let root = repository.as_ref().map_or(&*cwd, |repository| repository.0);
        let is_link = in_link(std::slice::from_ref(&typed))?.is_some();
        let tree = repository.as_ref().filter(|_| !is_link).map(|it| it.tree(&options.base));
        match (&repository, tree) {
            (Some(repository), Some(Ok(Some(tree)))) => {
                base.disk = Rc::new(Revision::of(repository, &tree)?);
                head.disk = Rc::new(RealDisk::without(repository.outside_revisions()?));
                let mut sides = Self::of_folders(options, base, root, head, root)?;
                let setups = || sides.pairs.iter().flat_map(|pair| [&pair.before, &pair.after]);
                let is_asked = |it: &Path| {
                    options.paths.is_empty() || options.paths.iter().any(|path| it.starts_with(cwd.join(path)))
                };
                let mut changed = repository.changed_submodules(&tree)?;
                changed.retain(|folder| is_asked(folder) && submodules::is_used(folder, root, setups()));
                sides.changed_submodules = changed;
                Ok(sides)
            }
            _ if typed.is_dir() => Self::of_folders(options, base, &dunce::canonicalize(&typed)?, head, root),
            _ if is_link || typed.is_file() => Self::of_export(options, base, head, &typed, root),
            (_, Some(Err(error))) => Err(error),
            (Some(_), _) => bail!(say!(sides_unknown_base, base = options.base)),
            (None, _) => bail!(say!(sides_unknown_base_without_git, base = options.base)),
        }
    }

    fn of_folders(options: &Diff, mut base: Here, base_root: &Path, head: Here, root: &Path) -> Result<Self> {
        let in_root = |path: &Path| {
            let inside = head.start.resolve(path).strip_prefix(root).map(PathBuf::from);
            inside.ok().with_context(|| {
                say!(sides_outside_root, path = path.display().to_string(), root = root.display().to_string())
            })
        };
        let mut paths = options.paths.iter().map(|path| in_root(path)).collect::<Result<Vec<_>>>()?;
        for (typed, path) in options.paths.iter().zip(&paths) {
            let exists = root.join(path).exists() || base.disk.entry(&base_root.join(path)) != Entry::Missing;
            ensure!(exists, say!(sides_missing, path = typed.display().to_string()));
        }
        let cwd = in_root(&head.start.cwd)?;
        let team_folder = paths.first().unwrap_or(&cwd).clone();
        if paths.is_empty() {
            paths.push(PathBuf::new());
        }

        base.start.cwd = base_root.join(cwd);
        let team =
            TeamFile::find(&*base.disk, &base_root.join(team_folder)).context(say!(here_team_file_unreadable))?;
        base.join(team.filter(|team| team.path.starts_with(base_root)));
        let mut started_as_before = match session_of(&base) == session_of(&head) {
            true => Placed::new(),
            false => placed(&started_as(&base, base_root, &head, root, options)?, root, &paths)?,
        };

        let (mut before, mut after) = (placed(&base, base_root, &paths)?, placed(&head, root, &paths)?);
        let mut places: BTreeSet<Option<PathBuf>> = before.keys().chain(after.keys()).cloned().collect();
        // A project may have servers, and nothing else.
        let has_servers = |folder: &PathBuf| head.disk.entry(&root.join(folder).join(".mcp.json")) == Entry::File;
        let with_servers =
            paths.iter().map(|path| if path.ends_with(".mcp.json") { path.with_file_name("") } else { path.clone() });
        places.extend(
            with_servers
                .filter(|it| has_servers(it) && !root.join(it).join(".claude-plugin").exists())
                .map(|it| Some(it.join(".claude"))),
        );
        let mut pairs = Vec::new();
        for place in places {
            pairs.push(Pair {
                before: before.remove(&place).map_or_else(|| empty(&base), Ok)?,
                after: after.remove(&place).map_or_else(|| empty(&head), Ok)?,
                after_started_as_before: started_as_before.remove(&place),
                place: place.map(|place| root.join(place)),
            });
        }
        let roots = Some([base_root.into(), root.into()]);
        Ok(Self { base, head, pairs, changed_submodules: Vec::new(), roots })
    }

    /// A file at a path of a pair's workspaces, on the earlier side (0) or the later (1). Either side may know where it is.
    pub(super) fn read_beside(&self, pair: &Pair, side: usize, path: &str) -> Option<Vec<u8>> {
        let roots = self.roots.as_ref()?;
        let inside = |setup: &Setup, root: &Path| Some(setup.on_disk(path)?.strip_prefix(root).ok()?.to_owned());
        let in_project = || {
            let project = pair.place.as_ref().filter(|place| place.ends_with(".claude"))?.parent()?;
            Some(project.strip_prefix(&roots[1]).ok()?.join(path.strip_prefix("project/")?))
        };
        let inside = inside(&pair.after, &roots[1]).or_else(|| inside(&pair.before, &roots[0])).or_else(in_project)?;
        [&self.base, &self.head][side].disk.read(&roots[side].join(inside), LONGEST_PROGRAM).ok()
    }

    /// Whether what stands at a path of one side may be something else on the other.
    pub(super) fn may_differ(&self, side: usize, path: &Path) -> bool {
        let Some((roots, inside)) = self.roots.as_ref().and_then(|it| Some((it, path.strip_prefix(&it[side]).ok()?)))
        else {
            return true;
        };
        let (old, new) = (roots[0].join(inside), roots[1].join(inside));
        match (self.base.disk.entry(&old), self.head.disk.entry(&new)) {
            (Entry::BrokenLink, Entry::BrokenLink) => {
                self.base.disk.link_target(&old) != self.head.disk.link_target(&new)
            }
            _ => match (self.base.disk.read(&old, LONGEST_PROGRAM), self.head.disk.read(&new, LONGEST_PROGRAM)) {
                (Ok(old), Ok(new)) => old != new,
                _ => true,
            },
        }
    }

    /// By the earlier file of the team, so that a change cannot excuse itself.
    pub(super) fn own_fields(&self) -> &[String] {
        self.base.team.as_ref().and_then(|team| team.config.as_ref().ok()).map_or(&[], |config| &config.own_fields)
    }

    /// An export is reduced and masked, so the working tree is too. It holds the whole set-up or some paths alone, so
    /// the same is read here.
    fn of_export(options: &Diff, base: Here, head: Here, typed: &PathBuf, root: &Path) -> Result<Self> {
        let mut before = match in_link(std::slice::from_ref(typed))? {
            Some(workspace) => Setup::of_workspace(&*base.disk, &base.start, workspace)?,
            None => Setup::of_export(&*base.disk, &base.start, typed)?,
        };
        let mut after = match (options.paths.is_empty(), before.workspace.complete) {
            (true, false) => head.read(&options.session, &[root.into()])?,
            _ => head.read(&options.session, &options.paths)?,
        };
        after.workspace = after.shareable(&head.start, Linked::LeaveOut, &share::Choices::default()).workspace;
        before.workspace.claude_code.clone_from(&after.workspace.claude_code);
        let pairs = vec![Pair { place: None, before, after, after_started_as_before: None }];
        Ok(Self { base, head, pairs, changed_submodules: Vec::new(), roots: None })
    }
}

/// The flags and the release that the team's file gives.
fn session_of(here: &Here) -> (&[String], Option<&str>) {
    let config = here.team.as_ref().and_then(|team| team.config.as_ref().ok());
    config.map_or((&[], None), |config| (&config.args, config.claude_code.as_deref()))
}

/// The working tree, with the team's file of `base` in place of its own.
fn started_as(base: &Here, base_root: &Path, head: &Here, root: &Path, options: &Diff) -> Result<Here> {
    let mut here = Here::without_team(&options.session, options.format.audience())?;
    here.disk = head.disk.clone();
    let mut team = base.team.clone();
    if let Some(team) = &mut team {
        team.path = root.join(team.path.strip_prefix(base_root)?);
    }
    here.join(team);
    Ok(here)
}

/// The set-ups at those of `paths` that hold any on this side.
fn placed(here: &Here, root: &Path, paths: &[PathBuf]) -> Result<Placed> {
    let mut paths: Vec<PathBuf> = paths.iter().map(|path| root.join(path)).collect();
    let setups = loop {
        match Setup::of_paths(&*here.disk, &here.start, &paths) {
            Err(SetupError::Missing(path) | SetupError::NothingToCheck(path)) => paths.retain(|it| *it != path),
            read => break read?,
        }
    };
    let place = |setup: &Setup| setup.place().map(|place| place.strip_prefix(root).unwrap_or(place).into());
    let holds_anything = |setup: &Setup| !setup.workspace.files.is_empty() || !setup.unread().is_empty();
    Ok(setups.into_iter().filter(holds_anything).map(|setup| (place(&setup), setup)).collect())
}

fn empty(here: &Here) -> Result<Setup> {
    Ok(Setup::of_workspace(&*here.disk, &here.start, Workspace::default())?)
}
