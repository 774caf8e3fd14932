//! Everything that Claude Code reads when it is started in a folder.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::mounts::MAIN_CHECKOUT;
use super::note::{Note, Subject};
use super::plugins::Installs;
use super::reader::{Read, Reader, enters_claude_folder, parse_json};
use super::repository::{main_checkout, repository_of};
use super::state::{State, Trust};
use crate::engine::catalogue::manual::Index;
use crate::engine::catalogue::{flags, variables};
use crate::engine::paths::{self, ABOVE, HOME, MANAGED, PROJECT, ROOT};
use crate::engine::session::Session;
use crate::engine::session::command_line::CommandLine;
use crate::transport::classify::Kind;
use crate::transport::share::json::{is_modelled_variable, server_names};
use crate::transport::share::stub;
use crate::{Platform, Source, limits};

const PLATFORM: Platform = if cfg!(target_os = "macos") {
    Platform::MacOs
} else if cfg!(windows) {
    Platform::Windows
} else {
    Platform::Linux
};
const MANAGED_FOLDER: &str = match PLATFORM {
    Platform::MacOs => "/Library/Application Support/ClaudeCode",
    Platform::Windows => r"C:\Program Files\ClaudeCode",
    Platform::Linux => "/etc/claude-code",
};
/// Where macOS keeps the profiles of device management, for the device and in a folder for each user.
const MANAGED_PREFERENCES: &str = "/Library/Managed Preferences";
const PROFILE: &str = "com.anthropic.claudecode.plist";
const LOCAL_SETTINGS: &str = ".claude/settings.local.json";
/// A worktree that lacks one of these folders of `.claude` gets the main checkout's.
const SHARED_WITH_WORKTREES: [&str; 3] = ["agents", "skills", "commands"];

/// The project that the working folder belongs to.
pub(super) struct Project {
    pub(super) root: PathBuf,
    is_repository: bool,
    /// Set if `root` is a git worktree.
    pub(super) main_checkout: Option<PathBuf>,
}

impl Project {
    /// The folder under which Claude Code saves the project's trust and MCP servers.
    fn key(&self) -> &Path {
        self.main_checkout.as_deref().unwrap_or(&self.root)
    }
}

impl Reader<'_> {
    pub(super) fn read_session(&mut self) -> Read {
        // Of a variable that we do not model the name is enough, and its value may be a secret.
        let taken = |(name, value): (&String, &String)| match is_modelled_variable(name) {
            true => Some((name.clone(), value.clone())),
            false => (Index::Variables.doubt_about(name).is_some() || name == variables::BASE_URL)
                .then(|| (name.clone(), stub::TEXT.into())),
        };
        self.setup.workspace.env = self.start.env.iter().filter_map(taken).collect();
        let state = self.read_state();
        let project = self.find_project(&state);
        let managed = self.start.resolve(self.start.managed.as_deref().unwrap_or(MANAGED_FOLDER.as_ref()));
        self.mount(&project, &managed);
        self.setup.workspace.complete = true;
        self.setup.workspace.platform = PLATFORM;
        self.setup.workspace.git = project.is_repository;
        self.decide_trust(state.trust(project.key()));
        self.connect(state.servers(project.key()));
        if !project.is_repository {
            self.connect(state.servers(&self.start.cwd));
        }

        self.add_managed(&managed)?;
        self.add_project(&project)?;
        self.add_above(&project)?;
        self.add_flags()?;
        let user_folder = self.add_user(&project)?;
        self.add_misplaced(&project.root, user_folder.as_deref())?;
        self.note_other_managed_settings(user_folder.as_deref());
        self.setup.user_folder = user_folder;
        self.finish()
    }

    /// Where the shell's variable puts the user folder.
    fn user_folder_by_shell(&self) -> Option<PathBuf> {
        let typed = self.start.env.get(variables::CONFIG_DIR).filter(|folder| !folder.is_empty())?;
        Some(self.start.resolve(typed.as_ref()))
    }

    fn read_state(&mut self) -> State {
        let Some(folder) = self.user_folder_by_shell().or_else(|| self.start.home.clone()) else {
            return State::default();
        };
        State(parse_json(
            &self.read_if_there(&folder.join(".claude.json"), limits::WORKSPACE_BYTES).unwrap_or_default(),
        ))
    }

    fn find_project(&self, state: &State) -> Project {
        match repository_of(self.disk, &self.start.cwd) {
            Some(root) => Project {
                root: root.into(),
                is_repository: true,
                main_checkout: main_checkout(self.disk, self.start, root),
            },
            None => Project { root: self.root_outside_git(state).into(), is_repository: false, main_checkout: None },
        }
    }

    /// With no repository, the project is the folder that Claude Code asked about. If that holds the home folder, it
    /// is the farthest folder below the home folder that has a `.claude`.
    fn root_outside_git(&self, state: &State) -> &Path {
        let cwd = self.start.cwd.as_path();
        let asked = state.nearest_trusted(cwd).or_else(|| state.nearest_known(cwd)).unwrap_or(cwd);
        let holds_home = self.start.home.as_ref().is_some_and(|home| home.starts_with(asked));
        let has_claude_folder = |folder: &&Path| self.is_folder(&folder.join(".claude"));
        if !holds_home && has_claude_folder(&asked) {
            return asked;
        }
        let is_inside = |folder: &&Path| folder.starts_with(asked) && !self.start.is_home(folder);
        let farthest = cwd.ancestors().take_while(is_inside).filter(has_claude_folder).last();
        farthest.unwrap_or(if holds_home { cwd } else { asked })
    }

    fn mount(&mut self, project: &Project, managed: &Path) {
        let mounts = &mut self.setup.mounts;
        // The home folder comes first, so that it never becomes the project.
        if let Some(home) = &self.start.home {
            mounts.add(home, HOME);
        }
        mounts.add(managed, MANAGED);
        mounts.add(&project.root, PROJECT);
        self.setup.workspace.cwd = mounts.locate(&self.start.cwd);
        self.setup.progress.boundaries.add_own(self.disk, managed);
        self.setup.progress.boundaries.add_repository(self.disk, &project.root);
    }

    /// A terminal asks about a new folder before it starts, and most people agree. `claude -p` never asks.
    fn decide_trust(&mut self, trust: Trust) {
        let is_terminal = !CommandLine::read(&self.start.args).has(flags::PRINT);
        let (trusted, assumption) = match trust {
            Trust::Accepted => (true, None),
            Trust::NeverAsked if is_terminal => (true, Some(Subject::TrustAssumed)),
            Trust::OnlyAbove if is_terminal => (false, Some(Subject::TrustedOnlyAbove)),
            Trust::NeverAsked | Trust::OnlyAbove | Trust::NotAccepted => (false, None),
        };
        self.setup.workspace.trusted = trusted;
        self.setup.notes.extend(assumption.map(Note));
    }

    pub(super) fn add_managed(&mut self, folder: &Path) -> Read {
        self.add(&folder.join("managed-settings.json"), Kind::Settings)?;
        let settings = |name: &str| name.ends_with(".json").then_some(Kind::Settings);
        self.add_folder(&folder.join("managed-settings.d"), &|_| false, &settings)?;
        self.add(&folder.join("CLAUDE.md"), Kind::Instructions)?;
        let servers = self.add(&folder.join("managed-mcp.json"), Kind::Servers)?;
        if let Some(contents) = self.setup.workspace.files.get(&servers).cloned() {
            self.connect(server_names(contents.bytes()));
        }
        self.add_claude_folder(&folder.join(".claude"))
    }

    fn add_project(&mut self, project: &Project) -> Read {
        let start = self.start;
        for folder in start.cwd.ancestors() {
            self.connect_from(&folder.join(".mcp.json"));
        }
        for folder in start.cwd.ancestors().take_while(|folder| folder.starts_with(&project.root)) {
            self.add_working_folder(folder)?;
        }
        match &project.main_checkout {
            Some(main) => self.add_main_checkout(main, &project.root),
            None => Ok(()),
        }
    }

    /// A folder of the project, or one that `--add-dir` names.
    pub(super) fn add_working_folder(&mut self, folder: &Path) -> Read {
        let located = self.setup.mounts.locate(folder);
        self.add_instructions(folder, &located)?;
        self.add_claude_folder(&folder.join(".claude"))
    }

    /// What a git worktree shares with its main checkout.
    fn add_main_checkout(&mut self, main: &Path, worktree: &Path) -> Read {
        self.setup.progress.boundaries.add_repository(self.disk, main);
        // The main checkout's local settings take the place of those at the repository's root.
        if self.start.cwd != worktree {
            let own = format!("{PROJECT}/{LOCAL_SETTINGS}");
            self.setup.workspace.forget_file(&own);
            self.setup.sources.remove(&own);
        }
        self.add_as(&main.join(LOCAL_SETTINGS), &format!("{MAIN_CHECKOUT}/{LOCAL_SETTINGS}"), Kind::Settings)?;
        for name in SHARED_WITH_WORKTREES {
            let [own, shared] = [worktree, main].map(|root| root.join(".claude").join(name));
            if !self.is_folder(&own) && self.is_folder(&shared) {
                self.setup.mounts.add(&shared, &format!("{PROJECT}/.claude/{name}"));
                let enters = |inside: &str| enters_claude_folder(&format!("{name}/{inside}"));
                self.add_folder(&shared, &enters, &|inside| Kind::in_claude_folder(&format!("{name}/{inside}")))?;
            }
        }
        Ok(())
    }

    /// Each folder above the project that holds anything gets a folder of the workspace, the nearest first. Above a
    /// repository, and from the home folder up, only instruction files count.
    fn add_above(&mut self, project: &Project) -> Read {
        let mut reads_agents = !project.is_repository && !self.start.is_home(&project.root);
        let mut level = 1;
        for folder in project.root.ancestors().skip(1) {
            reads_agents &= !self.start.is_home(folder);
            let located = if level == 1 { String::new() } else { format!("{ABOVE}/{level:02}") };
            let files_before = self.setup.sources.len();
            // A worktree inside its main checkout has its own copy of every file that git tracks.
            if project.main_checkout.as_ref().is_some_and(|main| folder.starts_with(main)) {
                self.add_as(
                    &folder.join("CLAUDE.local.md"),
                    &paths::join(&located, "CLAUDE.local.md"),
                    Kind::Instructions,
                )?;
            } else {
                self.add_folder_above(folder, &located, reads_agents)?;
            }
            level += usize::from(self.setup.sources.len() > files_before);
        }
        Ok(())
    }

    fn add_folder_above(&mut self, folder: &Path, located: &str, reads_agents: bool) -> Read {
        self.add_instructions(folder, located)?;
        let claude = folder.join(".claude");
        if self.start.is_home(folder) || !self.is_folder(&claude) {
            return Ok(());
        }
        self.setup.mounts.add(&claude, &paths::join(located, ".claude"));
        let counts = |kind: &Kind| match kind {
            Kind::Agent | Kind::Skill => reads_agents,
            _ => *kind == Kind::Instructions,
        };
        self.add_folder(&claude, &enters_claude_folder, &|path| Kind::in_claude_folder(path).filter(counts))
    }

    /// Returns the user folder that counts.
    fn add_user(&mut self, project: &Project) -> Read<Option<PathBuf>> {
        let by_shell = self.user_folder_by_shell();
        if let Some(folder) = &by_shell {
            let located = self.setup.mounts.locate(folder);
            self.setup.workspace.env.insert(variables::CONFIG_DIR.into(), format!("{ROOT}{located}"));
        }
        let Some(mut folder) = by_shell.or_else(|| Some(self.start.home.as_ref()?.join(".claude"))) else {
            return Ok(None);
        };
        self.add_user_folder(&folder)?;
        // Settings may move it again, and they may be the ones that were just read.
        if let Some(moved) = self.follow_variable(variables::CONFIG_DIR) {
            folder = moved;
            self.add_user_folder(&folder)?;
        }
        let plugins = self.follow_variable(variables::PLUGIN_CACHE_DIR).unwrap_or_else(|| folder.join("plugins"));
        self.add_installed_plugins(&plugins, Installs::For(project))?;
        Ok(Some(folder))
    }

    fn add_user_folder(&mut self, folder: &Path) -> Read {
        self.setup.progress.boundaries.add_own(self.disk, folder);
        self.add_claude_folder(folder)
    }

    /// The folder of the disk that a variable names. Where the value that counts is written, it becomes a path of
    /// the workspace.
    fn follow_variable(&mut self, name: &'static str) -> Option<PathBuf> {
        let session = Session::of(&self.setup.workspace);
        let (typed, origin) = session.environment.get(name).filter(|(typed, _)| !typed.starts_with(ROOT))?;
        let folder = self.start.resolve(typed.as_ref());
        let located = format!("{ROOT}{}", self.setup.mounts.locate(&folder));
        let in_json = |text: &str| text.replace(&json!(typed).to_string(), &json!(located).to_string());
        let workspace = &mut self.setup.workspace;
        match &origin.place()?.file {
            Source::Env => drop(workspace.env.insert(name.into(), located.clone())),
            Source::Args => workspace.args.iter_mut().for_each(|arg| *arg = in_json(arg)),
            Source::AgentsFlag | Source::Workspace => return None,
            Source::File(file) => {
                let text = in_json(workspace.files.get(&**file)?.text());
                self.rewrite(file, text);
            }
        }
        Some(folder)
    }

    /// Whether these apply depends on the account or on the system's own tools, so they are only named.
    fn note_other_managed_settings(&mut self, user_folder: Option<&Path>) {
        let cached = user_folder.map(|folder| folder.join("remote-settings.json"));
        let has_settings = |file: &PathBuf| {
            let bytes = self.disk.read(file, limits::FILE_BYTES).unwrap_or_default();
            parse_json(&bytes).as_object().is_some_and(|settings| !settings.is_empty())
        };
        let mut files: Vec<PathBuf> = cached.filter(has_settings).into_iter().collect();
        if PLATFORM == Platform::MacOs {
            let of_device = PathBuf::from(MANAGED_PREFERENCES);
            let of_user = self.start.env.get("USER").map(|user| of_device.join(user));
            let profiles = of_user.into_iter().chain([of_device]).map(|folder| folder.join(PROFILE));
            files.extend(profiles.filter(|profile| self.exists(profile)));
        }
        self.setup.notes.extend(files.into_iter().map(|file| Note(Subject::OtherManagedSettings(file))));
        if PLATFORM == Platform::Windows {
            self.setup.notes.push(Note(Subject::ManagedRegistry));
        }
    }
}
