//! Everything that Claude Code would read if it were started here.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;
use whichagent_core::intake::{self, Kind};
use whichagent_core::{WorkspaceError, limits};

use super::state::State;
use super::{Here, Setup, walk};

const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
const MANAGED: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else if cfg!(windows) {
    r"C:\Program Files\ClaudeCode"
} else {
    "/etc/claude-code"
};

pub(super) fn read(here: &Here, managed: Option<&Path>) -> Result<Setup> {
    if let Some(managed) = managed {
        ensure!(managed.is_dir(), "the managed folder `{}` does not exist", managed.display());
    }
    let managed = here.resolve(managed.unwrap_or(MANAGED.as_ref()));
    let mut setup = Setup::new(here);
    let variables =
        env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    setup.workspace.env = variables.filter(|(name, _)| intake::is_modelled_variable(name)).collect();
    let moved = setup.workspace.env.remove(CONFIG_DIR).filter(|folder| !folder.is_empty());
    let moved = moved.map(|folder| here.resolve(folder.as_ref()));
    let state = moved.as_ref().or(here.home.as_ref()).map(|folder| setup.read_state(folder)).unwrap_or_default();
    let repository = here.cwd.ancestors().find(|folder| folder.join(".git").exists());
    let root = repository.unwrap_or_else(|| root_outside_git(here, &state));

    setup.workspace.complete = true;
    setup.workspace.git = repository.is_some();
    setup.workspace.trusted = state.trust(&here.cwd).1;
    setup.workspace.mcp = state.servers(&[root, &here.cwd]).map(|name| (name.clone(), None)).collect();
    // Of two mounts of one folder the first counts, so the home folder never becomes the project.
    here.home.iter().for_each(|home| setup.mount(home, "home"));
    setup.mount(&managed, "managed");
    setup.mount(root, "project");
    setup.workspace.cwd = setup.locate(&here.cwd);

    setup.add_managed(&managed)?;
    for folder in here.cwd.ancestors().take_while(|folder| folder.starts_with(root)) {
        setup.add_working_folder(folder)?;
        setup.add_servers(&folder.join(".mcp.json"), "");
    }
    setup.add_misplaced(root)?;
    setup.add_above(root)?;
    setup.add_user(moved)?;
    Ok(setup)
}

/// With no repository, the project is the folder that was trusted. If that holds the home folder, it is the
/// farthest folder below the home folder that has a `.claude`.
fn root_outside_git<'a>(here: &'a Here, state: &State) -> &'a Path {
    let (trusted, _) = state.trust(&here.cwd);
    if here.home.as_ref().is_none_or(|home| !home.starts_with(trusted)) {
        return trusted;
    }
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

    /// A folder of the project, or one that `--add-dir` names.
    pub(super) fn add_working_folder(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        let prefix = self.locate(folder) + "/";
        self.add_instructions(folder, &prefix)?;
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

    /// A workspace has one folder above the project, which gets the nearest file of each path. Above a repository,
    /// and from the home folder up, only instruction files count.
    fn add_above(&mut self, root: &Path) -> Result<(), WorkspaceError> {
        let home = self.here.home.clone();
        let mut reads_agents = !self.workspace.git && Some(root) != home.as_deref();
        for folder in root.ancestors().skip(1) {
            self.add_instructions(folder, "")?;
            let claude = folder.join(".claude");
            if Some(folder) == home.as_deref() {
                reads_agents = false;
            } else if claude.is_dir() {
                self.mount(&claude, ".claude");
                let counts = |kind: &Kind| match kind {
                    Kind::Agent | Kind::Skill => reads_agents,
                    _ => *kind == Kind::Instructions,
                };
                self.add_folder(&claude, walk::enters_claude_folder, |it| Kind::in_claude_folder(it).filter(counts))?;
            }
        }
        Ok(())
    }

    /// `moved` is where the shell's variable puts the user folder.
    fn add_user(&mut self, moved: Option<PathBuf>) -> Result<(), WorkspaceError> {
        if let Some(folder) = &moved {
            let located = self.locate(folder);
            self.workspace.env.insert(CONFIG_DIR.into(), format!("{{root}}/{located}"));
        }
        let Some(mut folder) = moved.or_else(|| Some(self.here.home.as_ref()?.join(".claude"))) else { return Ok(()) };
        self.add_claude_folder(&folder)?;
        if let Some(moved) = self.moved_by_settings(&folder) {
            folder = moved;
            self.add_claude_folder(&folder)?;
        }
        self.add_installed_plugins(&folder.join("plugins"))?;
        self.user_folder = Some(folder);
        Ok(())
    }

    /// Where the managed or the user's settings move the user folder. That path becomes the workspace's in the file.
    fn moved_by_settings(&mut self, user_folder: &Path) -> Option<PathBuf> {
        let managed =
            self.sources.iter().filter(|(path, it)| path.starts_with("managed/") && it.kind == Kind::Settings);
        let mut files: Vec<String> = managed.map(|(path, _)| path.clone()).collect();
        files.sort_by_key(|path| std::cmp::Reverse((path.contains(".d/"), path.clone())));
        files.push(self.locate(user_folder) + "/settings.json");
        let (path, typed) = files.into_iter().find_map(|path| {
            let typed = self.json(&path)["env"][CONFIG_DIR].as_str().filter(|it| !it.is_empty())?.to_owned();
            Some((path, typed))
        })?;
        let folder = self.here.resolve(typed.as_ref());
        let located = format!("{{root}}/{}", self.locate(&folder));
        let text = self.workspace.files[&path].text().replace(&json!(typed).to_string(), &json!(located).to_string());
        self.replace(path, text.into());
        Some(folder)
    }

    fn read_state(&mut self, folder: &Path) -> State {
        State::parse(&self.read_if_there(&folder.join(".claude.json"), limits::WORKSPACE_BYTES).unwrap_or_default())
    }

    /// The names of the servers in an `.mcp.json`, each after `prefix`.
    pub(super) fn add_servers(&mut self, file: &Path, prefix: &str) {
        let names = intake::server_names(&self.read_if_there(file, limits::FILE_BYTES).unwrap_or_default());
        self.workspace.mcp.extend(names.into_iter().map(|name| (format!("{prefix}{name}"), None)));
    }
}
