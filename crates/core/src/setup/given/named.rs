//! Files that were given one by one, and lie in no `.claude` folder and no plugin.

use std::path::Path;

use super::Sorter;
use super::owner::Owner;
use super::part::{PartKind, components_folder};
use crate::engine::catalogue::flags;
use crate::engine::discovery::instructions::NAMES;
use crate::engine::paths::{self, MANAGED, PROJECT};
use crate::engine::session::plugins::MANIFEST;
use crate::setup::SetupError;
use crate::setup::disk::name_of;
use crate::setup::exported::{OneFile, read_file};
use crate::setup::note::{Note, Subject};
use crate::setup::reader::{Read, files_under};
use crate::transport::classify::{self, Kind};
use crate::{Scope, config, edit, limits};

/// Where a manifest that is checked without its plugin is put.
const LONE_PLUGIN: &str = "plugins/plugin";

impl Sorter<'_> {
    pub(super) fn add_named_file(&mut self, real: &Path) -> Result<(), SetupError> {
        let folder = real.parent().unwrap_or(real);
        if self.add_known_by_name(real, folder)? {
            return Ok(());
        }
        // A hook that runs before a commit names every file that lies in or near an agents folder.
        let is_among_agents = folder.ancestors().any(|folder| folder.ends_with("agents"));
        let name = name_of(real).to_ascii_lowercase();
        if name.ends_with(".json") || name.ends_with(".zip") {
            match read_file(self.disk, real) {
                Ok(OneFile::Setup(setup)) => self.exports.push((real.into(), *setup)),
                Ok(OneFile::Agents(json)) => {
                    let reader = self.reader(&Owner::Itself(real.into()))?;
                    edit::set_flag(&mut reader.setup.workspace, flags::AGENTS, Some(&json));
                    reader.setup.agents_file = Some(real.into());
                }
                Err(SetupError::NotAnExport(..)) if is_among_agents => self.pass_over(real)?,
                Err(error @ SetupError::NotAnExport(..)) => self.complaints.push(error),
                Err(error) => return Err(error),
            }
        } else if is_among_agents && self.is_ordinary_page(real)? {
            self.pass_over(real)?;
        } else {
            self.add_to_collection(real, folder, &paths::join("agents", &name_of(real)), Kind::Agent)?;
        }
        Ok(())
    }

    /// Whether neither this file nor any beside it has an agent's fields, as in `docs/agents/`.
    fn is_ordinary_page(&mut self, real: &Path) -> Read<bool> {
        let reader = self.reader(&Owner::Nobody)?;
        let Ok(bytes) = reader.disk.read(real, limits::FILE_BYTES) else { return Ok(false) };
        if classify::looks_like_agent(&bytes) {
            return Ok(false);
        }
        let beside = files_under(reader.disk, real.parent().unwrap_or(real), &|_| false, &mut Vec::new());
        Ok(!beside.iter().any(|(file, _)| reader.is_agent_file(file)))
    }

    fn pass_over(&mut self, real: &Path) -> Read {
        self.reader(&Owner::Nobody)?.setup.notes.push(Note(Subject::PassedOver(real.into())));
        Ok(())
    }

    /// Adds a file whose name says what it is, and returns whether it is one. It came with `folder`.
    pub(super) fn add_known_by_name(&mut self, real: &Path, folder: &Path) -> Read<bool> {
        let name = name_of(real);
        let owner = Owner::Itself(real.into());
        let (path, kind) = match &*name {
            "managed-settings.json" => (paths::join(MANAGED, &name), Kind::Settings),
            "plugin.json" => (paths::join(LONE_PLUGIN, MANIFEST), Kind::Manifest),
            "SKILL.md" => (format!("{PROJECT}/.claude/skills/skill/{name}"), Kind::Skill),
            ".mcp.json" | ".claude.json" | "managed-mcp.json" => {
                self.reader(&owner)?.connect_from(real);
                return Ok(true);
            }
            // The team's file is found from any path near it.
            _ if name == paths::file_name(config::PATH) => return self.reader(&owner).map(|_| true),
            _ if NAMES.contains(&&*name) => (paths::join(PROJECT, &name), Kind::Instructions),
            _ if name.contains("settings") && name.ends_with(".json") => {
                let name = if name == "settings.local.json" { &name } else { "settings.json" };
                let path = match self.scope_of(PartKind::Collection, folder) {
                    Scope::Managed => paths::join(MANAGED, "managed-settings.json"),
                    scope => paths::join(&components_folder(scope), name),
                };
                (path, Kind::Settings)
            }
            _ => return Ok(false),
        };
        let mut reader = self.reader(&owner)?;
        if kind == Kind::Manifest {
            reader.load_plugin(LONE_PLUGIN);
        }
        reader.setup.progress.boundaries.add_repository(reader.disk, real.parent().unwrap_or(real));
        reader.add_unless_taken(real, &path, kind)?;
        Ok(true)
    }
}
