//! Everything that Claude Code would read if it were started here.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::Value;
use whichagent_core::intake::{self, Kind};
use whichagent_core::{WorkspaceError, limits};

use super::{Here, Setup, walk};

const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
const MANAGED: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else if cfg!(windows) {
    r"C:\Program Files\ClaudeCode"
} else {
    "/etc/claude-code"
};
const INSTRUCTIONS: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];

pub(super) fn read(here: &Here, managed: Option<&Path>) -> Result<Setup> {
    if let Some(managed) = managed {
        ensure!(managed.is_dir(), "the managed folder `{}` does not exist", managed.display());
    }
    let managed = here.resolve(managed.unwrap_or(MANAGED.as_ref()));
    let repository = here.cwd.ancestors().find(|folder| folder.join(".git").exists());
    let root = repository.unwrap_or_else(|| root_outside_git(here));

    let mut setup = Setup::new(here);
    setup.workspace.complete = true;
    setup.workspace.git = repository.is_some();
    // Of two mounts of one folder the first counts, so the home folder never becomes the project.
    here.home.iter().for_each(|home| setup.mount(home, "home"));
    setup.mount(&managed, "managed");
    setup.mount(root, "project");
    setup.workspace.cwd = setup.locate(&here.cwd);
    let variables =
        env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    setup.workspace.env = variables.filter(|(name, _)| intake::is_modelled_variable(name)).collect();

    setup.add_managed(&managed)?;
    for folder in here.cwd.ancestors().take_while(|folder| folder.starts_with(root)) {
        setup.add_project_folder(folder)?;
    }
    setup.add_misplaced(root)?;
    setup.add_instructions_above(root)?;
    setup.add_user(root)?;
    Ok(setup)
}

/// With no repository to stop at, the farthest folder below the home folder that has a `.claude`.
fn root_outside_git(here: &Here) -> &Path {
    let below_home = here.cwd.ancestors().take_while(|folder| Some(*folder) != here.home.as_deref());
    below_home.filter(|folder| folder.join(".claude").is_dir()).last().unwrap_or(&here.cwd)
}

impl Setup {
    fn add_named(&mut self, real: &Path, kind: Kind) -> Result<(), WorkspaceError> {
        let path = self.locate(real);
        self.add(real, path, kind)
    }

    fn add_managed(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        self.add_named(&folder.join("managed-settings.json"), Kind::Settings)?;
        let settings = |name: &str| name.ends_with(".json").then_some(Kind::Settings);
        self.add_folder(&folder.join("managed-settings.d"), |_| false, settings)?;
        self.add_named(&folder.join("CLAUDE.md"), Kind::Instructions)?;
        self.add_servers(&folder.join("managed-mcp.json"), "");
        self.add_claude_folder(&folder.join(".claude"))
    }

    pub(super) fn add_project_folder(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        self.locate(folder);
        for name in INSTRUCTIONS {
            self.add_named(&folder.join(name), Kind::Instructions)?;
        }
        self.add_servers(&folder.join(".mcp.json"), "");
        self.add_claude_folder(&folder.join(".claude"))
    }

    /// Agents where people put them by mistake. In a plugin's repository `agents/` is the right place.
    fn add_misplaced(&mut self, root: &Path) -> Result<(), WorkspaceError> {
        if root.join(".claude-plugin").exists() {
            return Ok(());
        }
        for folder in ["agents", "claude/agents"] {
            for (real, name) in walk::files(&root.join(folder), |_| false, &mut Vec::new()) {
                let bytes = || super::read_file(&real, limits::FILE_BYTES).unwrap_or_default();
                if name.ends_with(".md") && intake::looks_like_agent(&bytes()) {
                    self.add_named(&real, Kind::Agent)?;
                }
            }
        }
        Ok(())
    }

    /// A workspace has one folder above the project, which gets the nearest file of each name.
    fn add_instructions_above(&mut self, root: &Path) -> Result<(), WorkspaceError> {
        for folder in root.ancestors().skip(1) {
            for name in INSTRUCTIONS {
                self.add(&folder.join(name), name.into(), Kind::Instructions)?;
            }
        }
        Ok(())
    }

    fn add_user(&mut self, root: &Path) -> Result<(), WorkspaceError> {
        let moved = self.workspace.env.remove(CONFIG_DIR).filter(|folder| !folder.is_empty());
        let (folder, state): (PathBuf, PathBuf) = match (moved, self.here.home.clone()) {
            (Some(moved), _) => {
                let folder = self.here.resolve(moved.as_ref());
                let located = self.locate(&folder);
                self.workspace.env.insert(CONFIG_DIR.into(), format!("{{root}}/{located}"));
                (folder.clone(), folder.join(".claude.json"))
            }
            (None, Some(home)) => (home.join(".claude"), home.join(".claude.json")),
            (None, None) => return Ok(()),
        };
        self.add_claude_folder(&folder)?;
        self.add_state(&state, root);
        self.add_installed_plugins(&folder.join("plugins"))
    }

    /// Of `.claude.json`, only the servers' names and whether this project is trusted.
    fn add_state(&mut self, file: &Path, root: &Path) {
        let Some(bytes) = self.read_if_there(file, limits::WORKSPACE_BYTES) else { return };
        let state: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let project = |folder: &Path| &state["projects"][folder.to_string_lossy().replace('\\', "/")];
        for holder in [&state, project(root), project(&self.here.cwd)] {
            let names = holder["mcpServers"].as_object().into_iter().flat_map(|servers| servers.keys());
            self.workspace.mcp.extend(names.map(|name| (name.clone(), None)));
        }
        // A folder that Claude Code has never seen is asked about at the start, and most people agree.
        let mut answers =
            self.here.cwd.ancestors().filter_map(|it| project(it)["hasTrustDialogAccepted"].as_bool()).peekable();
        self.workspace.trusted = answers.peek().is_none() || answers.any(|trusted| trusted);
    }

    /// The names of the servers in an `.mcp.json`, each after `prefix`.
    pub(super) fn add_servers(&mut self, file: &Path, prefix: &str) {
        let names = intake::server_names(&self.read_if_there(file, limits::FILE_BYTES).unwrap_or_default());
        self.workspace.mcp.extend(names.into_iter().map(|name| (format!("{prefix}{name}"), None)));
    }
}
