//! Files and folders that are checked alone.
//!
//! Each `.claude` folder and each plugin among them gets a workspace of its own, as it would get a session of
//! its own. The other agent files share one, as a project's agents.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use whichagent_core::intake::{self, Clash, Destination, Intake, Kind};
use whichagent_core::{Workspace, archive, limits};

use super::plugins::MANIFEST;
use super::{Here, Setup, Unread, read_file, slashed, walk};

/// What a file belongs to.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    /// The `.claude` folder at this path.
    Claude(PathBuf),
    Plugin(PathBuf),
    None,
    /// This file stands alone.
    Itself(PathBuf),
}

struct Reader<'a> {
    here: &'a Here,
    setups: BTreeMap<Owner, Setup>,
    /// By folder, so that each is looked at once.
    owners: BTreeMap<PathBuf, Owner>,
}

pub(crate) fn read(here: &Here, paths: &[PathBuf], flags: &[String]) -> Result<Vec<Setup>> {
    let mut reader = Reader { here, setups: BTreeMap::new(), owners: BTreeMap::new() };
    let mut given = Vec::new();
    for typed in paths {
        let real = here.resolve(typed);
        ensure!(real.symlink_metadata().is_ok(), "there is no file or folder `{}`", typed.display());
        if !real.is_dir() {
            reader.add_file(&real)?;
        } else if !reader.add_folder(&real)? {
            bail!("there are no agent files, settings or plugins in `{}`", typed.display());
        }
        given.push(real);
    }
    let mut setups: Vec<Setup> = reader.setups.into_values().collect();
    for setup in &mut setups {
        setup.add_flags(flags)?;
        // The rest of a plugin is read only to judge the files that were given.
        let is_given = |path: &Path| given.iter().any(|given| path.starts_with(given));
        setup.sources.values_mut().for_each(|source| source.reported = is_given(&source.path));
    }
    Ok(setups)
}

impl Reader<'_> {
    fn add_file(&mut self, real: &Path) -> Result<()> {
        if self.add_owned(real, true)? {
            return Ok(());
        }
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let (path, kind) = match &*name {
            "managed-settings.json" => ("managed/managed-settings.json", Kind::Settings),
            "plugin.json" => ("plugins/plugin/.claude-plugin/plugin.json", Kind::Manifest),
            "SKILL.md" => ("project/.claude/skills/skill/SKILL.md", Kind::Skill),
            "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md" => ("project/CLAUDE.md", Kind::Instructions),
            _ if name.contains("settings") && name.ends_with(".json") => {
                ("project/.claude/settings.json", Kind::Settings)
            }
            _ if [".json", ".zip"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending)) => {
                self.setups.insert(Owner::Itself(real.into()), read_workspace(self.here, real)?);
                return Ok(());
            }
            _ => return self.add_stray(real),
        };
        let setup = self.setup(Owner::Itself(real.into()))?;
        if kind == Kind::Manifest {
            setup.workspace.args = vec!["--plugin-dir".into(), "{root}/plugins/plugin".into()];
        }
        Ok(setup.add(real, path.into(), kind)?)
    }

    /// Whether anything was found.
    fn add_folder(&mut self, folder: &Path) -> Result<bool> {
        let name = folder.file_name().map_or("root".into(), |name| slashed(name.as_ref()));
        let is_owned =
            self.owner(folder) != Owner::None && !folder.join(".claude-plugin").exists() && name != ".claude";
        let top = match () {
            () if folder.ancestors().any(|it| it.ends_with(".claude/agents")) => ".claude/agents",
            () if is_owned => "owner/agents",
            () => &name,
        };
        let mut unread = Vec::new();
        let files = walk::files(folder, |path| intake::enters(&format!("{top}/{path}")), &mut unread);
        let mut found = !unread.is_empty();
        self.setup(Owner::None)?.unread.append(&mut unread);

        let mut intake = Intake::new(files.iter().map(|(_, path)| format!("{name}/{path}")));
        let mut strays = BTreeMap::new();
        for (real, path) in &files {
            if self.add_owned(real, false)? {
                found = true;
            } else if self.owner(real.parent().unwrap_or(folder)) == Owner::None {
                strays.insert(format!("{name}/{path}"), real);
            }
        }
        // Which of the others are agents is judged as for a folder that is dropped on the page.
        for path in intake.wanted() {
            let Some(real) = strays.get(&path) else { continue };
            let Some(bytes) = self.setup(Owner::None)?.read_if_there(real, limits::FILE_BYTES) else {
                found = true;
                continue;
            };
            intake.add(&path, bytes)?;
        }
        let (_, report) = intake.place(&Workspace::default(), Destination::Project, Clash::KeepBoth)?;
        for taken in report.taken {
            match taken.kind {
                Kind::Agent => self.add_stray(strays[&taken.source])?,
                Kind::Settings => self.add_file(strays[&taken.source])?,
                _ => continue,
            }
            found = true;
        }
        Ok(found)
    }

    /// Adds a file of a `.claude` folder or a plugin, and says whether it counts there.
    fn add_owned(&mut self, real: &Path, is_named: bool) -> Result<bool> {
        let owner = self.owner(real.parent().unwrap_or(real));
        let (Owner::Claude(folder) | Owner::Plugin(folder)) = &owner else { return Ok(false) };
        let inside = slashed(real.strip_prefix(folder)?);
        let kind = match owner {
            Owner::Claude(_) => Kind::in_claude_folder(&inside),
            _ => Kind::in_plugin(&inside).filter(|kind| *kind != Kind::Servers),
        };
        let is_markdown = is_named && inside.ends_with(".md") && !inside.starts_with("worktrees/");
        let setup = self.setup(owner)?;
        let path = setup.locate(real);
        match kind.or(is_markdown.then_some(Kind::Agent)) {
            Some(kind) => setup.add(real, path, kind)?,
            // A plugin's manifest may have named it.
            None => return Ok(setup.sources.contains_key(&path)),
        }
        Ok(true)
    }

    fn add_stray(&mut self, real: &Path) -> Result<()> {
        let cwd = &self.here.cwd;
        let path = real.strip_prefix(cwd).map(slashed).unwrap_or_else(|_| {
            let parts: PathBuf =
                real.components().filter(|part| matches!(part, std::path::Component::Normal(_))).collect();
            slashed(&parts)
        });
        // It was asked for by name, so the folder that it happens to lie in must not hide it.
        let path = format!("project/.claude/agents/{}", path.replace("node_modules/", "node-modules/"));
        Ok(self.setup(Owner::None)?.add(real, path, Kind::Agent)?)
    }

    fn owner(&mut self, folder: &Path) -> Owner {
        if let Some(owner) = self.owners.get(folder) {
            return owner.clone();
        }
        let in_marketplace =
            |plugins: &Path| plugins.ends_with("plugins") && plugins.with_file_name(".claude-plugin").exists();
        let owner = match folder.parent() {
            _ if folder.ends_with(".claude") => Owner::Claude(folder.into()),
            _ if folder.join(MANIFEST).exists() => Owner::Plugin(folder.into()),
            Some(parent) if in_marketplace(parent) => Owner::Plugin(folder.into()),
            Some(parent) if !folder.join(".git").exists() => self.owner(parent),
            _ => Owner::None,
        };
        self.owners.insert(folder.into(), owner.clone());
        owner
    }

    fn setup(&mut self, owner: Owner) -> Result<&mut Setup> {
        if !self.setups.contains_key(&owner) {
            let mut setup = Setup::new(self.here);
            match &owner {
                Owner::Claude(folder) if folder.parent() == self.here.home.as_deref() => {
                    setup.mount(folder, "home/.claude")
                }
                Owner::Claude(folder) => setup.mount(folder, "project/.claude"),
                Owner::Plugin(folder) => {
                    let located = setup.add_plugin(folder)?;
                    let installed = folder.ancestors().any(|it| it.ends_with(".claude/plugins"));
                    setup.sources.values_mut().for_each(|source| source.installed = installed);
                    setup.workspace.args = vec!["--plugin-dir".into(), format!("{{root}}/{located}")];
                }
                Owner::None | Owner::Itself(_) => {}
            }
            self.setups.insert(owner.clone(), setup);
        }
        self.setups.get_mut(&owner).context("a workspace went missing")
    }
}

/// An exported workspace, any zip, or the JSON of `--agents`.
pub(super) fn read_workspace(here: &Here, file: &Path) -> Result<Setup> {
    let read = || -> Result<Setup> {
        let bytes = read_file(file, limits::WORKSPACE_BYTES)?;
        let mut setup = Setup::new(here);
        let mut intake = Intake::new(["given.json"]);
        if bytes.starts_with(b"PK") {
            intake = archive::read(&bytes)?;
        } else {
            intake.add("given.json", bytes.clone())?;
        }
        let (workspace, report) = intake.place(&setup.workspace, Destination::Project, Clash::KeepBoth)?;
        let is_nothing = report.taken.is_empty() && !intake.is_workspace() && !bytes.starts_with(b"PK");
        ensure!(!is_nothing, not_a_workspace(&bytes));
        setup.workspace = workspace;
        let faults = report.left_out.into_iter().filter(|left| left.reason.is_fault());
        setup.unread = faults.map(|left| Unread { path: file.join(left.path), reason: left.reason }).collect();
        Ok(setup)
    };
    read().with_context(|| format!("cannot read `{}`", here.show(file)))
}

fn not_a_workspace(json: &[u8]) -> String {
    let cause = "it is no workspace, no JSON for `--agents`, and not named like a settings file";
    Workspace::from_json(json).map_or_else(|error| crate::predict::explained(&error, json), |_| cause.into())
}
