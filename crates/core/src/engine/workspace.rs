//! The input of an analysis: files, and the session that they are read in.

mod contents;
pub(crate) mod folder;
pub(crate) mod json;
pub(crate) mod origin;
mod platform;

use std::collections::{BTreeMap, BTreeSet};

use whichagent_words::{Message, Words, path};

use crate::engine::release::ReleaseChoice;
use crate::limits;
pub use contents::Contents;
pub use origin::{DiskFile, FileOrigin, Origins};
pub use platform::Platform;

/// Everything that affects what Claude Code does with a set of agents.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Workspace {
    /// Path → bytes. `project/` is the repository's root, `home/` the home folder and `managed/`
    /// the managed-settings folder. Any other folder matters only when something points to it.
    pub files: BTreeMap<String, Contents>,
    /// Paths that were looked for on a disk and are not there, such as a hook's script.
    pub absent: BTreeSet<String>,
    /// The folder that Claude Code starts in.
    pub cwd: String,
    /// Its command line, without the program's name. `{root}/` stands for the workspace's root, and
    /// `{shell:WORD}` for a word that the shell fills in, here and in `env`.
    pub args: Vec<String>,
    /// Its environment.
    pub env: BTreeMap<String, String>,
    /// A terminal session, not `claude -p`.
    pub interactive: bool,
    /// This is the whole set-up: a skill, server or agent that is not here does not exist.
    pub complete: bool,
    /// The project folder has been trusted.
    pub trusted: bool,
    /// `project/` is a git repository.
    pub git: bool,
    /// Connected MCP server → the names of its tools, if they are known.
    pub mcp: BTreeMap<String, Option<Vec<String>>>,
    /// Delegations to predict.
    pub calls: Vec<Call>,
    /// The operating system that Claude Code runs on.
    pub platform: Platform,
    /// The version of Claude Code to predict. `None` follows the latest.
    pub claude_code: Option<String>,
    /// What the person calls this workspace.
    pub name: Option<String>,
    /// Where the files came from. It is no part of the JSON form, and so of no link or export.
    pub origins: Origins,
    /// Keys of the JSON form that mean nothing to us. They draw a warning and are written back.
    pub(crate) unknown: BTreeMap<String, serde_json::Value>,
}

impl PartialEq for Workspace {
    /// Where the files came from does not count, so a workspace equals its own export.
    fn eq(&self, other: &Self) -> bool {
        let is_same_otherwise = self.calls == other.calls && self.name == other.name && self.unknown == other.unknown;
        is_same_otherwise && self.session() == other.session() && self.files == other.files
    }
}

impl Default for Workspace {
    /// No files, in a terminal session in a trusted repository.
    fn default() -> Self {
        Self {
            files: BTreeMap::new(),
            absent: BTreeSet::new(),
            cwd: "project".into(),
            args: Vec::new(),
            env: BTreeMap::new(),
            interactive: true,
            complete: false,
            trusted: true,
            git: true,
            mcp: BTreeMap::new(),
            calls: Vec::new(),
            platform: Platform::default(),
            claude_code: None,
            name: None,
            origins: Origins::default(),
            unknown: BTreeMap::new(),
        }
    }
}

impl Workspace {
    /// The modelled release that [`claude_code`](Self::claude_code) selects.
    pub fn release_choice(&self) -> ReleaseChoice {
        ReleaseChoice::of(self.claude_code.as_deref())
    }

    /// Checks that every path stays inside the workspace and that no [limit](crate::limits) is passed.
    ///
    /// # Errors
    /// Names the first path or limit at fault.
    pub fn check(&self) -> Result<(), WorkspaceError> {
        if self.files.len() > limits::FILES {
            return Err(WorkspaceError::TooManyFiles);
        }
        if self.cwd.len() > limits::CWD_BYTES {
            return Err(WorkspaceError::CwdTooLong);
        }
        check_path(&self.cwd)?;
        let mut total = 0;
        for (path, contents) in &self.files {
            check_path(path)?;
            if contents.bytes().len() > limits::FILE_BYTES {
                return Err(WorkspaceError::FileTooLarge(path.clone()));
            }
            total += contents.bytes().len();
        }
        if total > limits::WORKSPACE_BYTES {
            return Err(WorkspaceError::TooLarge);
        }
        Ok(())
    }

    /// Each path at which `other` has another file or none, and then each at which only `other` has one.
    pub fn paths_that_differ<'a>(&'a self, other: &'a Self) -> Vec<&'a String> {
        // After most edits the paths are the same, and one pass then takes the place of a search for each.
        if self.files.keys().eq(other.files.keys()) {
            let pairs = self.files.iter().zip(other.files.values());
            return pairs.filter(|((_, ours), theirs)| ours != theirs).map(|((path, _), _)| path).collect();
        }
        let changed = self.files.iter().filter(|(path, contents)| other.files.get(*path) != Some(contents));
        changed.map(|(path, _)| path).chain(other.files.keys().filter(|it| !self.files.contains_key(*it))).collect()
    }

    /// A workspace with the same session, and no files or calls.
    pub(crate) fn session_alone(&self) -> Self {
        let Self { interactive, complete, trusted, git, platform, .. } = *self;
        let (cwd, args, env, mcp) = (self.cwd.clone(), self.args.clone(), self.env.clone(), self.mcp.clone());
        let (absent, claude_code) = (self.absent.clone(), self.claude_code.clone());
        Self {
            cwd,
            args,
            env,
            mcp,
            absent,
            claude_code,
            interactive,
            complete,
            trusted,
            git,
            platform,
            ..Self::default()
        }
    }

    /// All that affects a prediction, but for the files.
    fn session(&self) -> impl PartialEq {
        let Self { cwd, args, env, mcp, absent, claude_code, interactive, complete, trusted, git, platform, .. } = self;
        (cwd, args, env, mcp, absent, claude_code, interactive, complete, trusted, git, platform)
    }

    /// The files at any depth under `folder`, in order, each with its path from there.
    pub(crate) fn files_under<'a>(&'a self, folder: &str) -> impl Iterator<Item = Found<'a>> + use<'a> {
        let prefix = crate::engine::paths::join(folder, "");
        self.files
            .range(prefix.clone()..)
            .map_while(move |(path, contents)| Some(Found { path, relative: path.strip_prefix(&prefix)?, contents }))
    }
}

/// A file under a folder.
pub(crate) struct Found<'a> {
    pub(crate) path: &'a str,
    pub(crate) relative: &'a str,
    pub(crate) contents: &'a Contents,
}

/// Backslashes and drive letters count too, because an export may be unpacked on Windows.
fn check_path(path: &str) -> Result<(), WorkspaceError> {
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let climbs = path.split(['/', '\\']).any(|part| matches!(part, "" | "." | ".."));
    if has_drive || climbs || path.contains('\0') {
        return Err(WorkspaceError::BadPath(path.into()));
    }
    Ok(())
}

/// One use of the Agent tool. What is `None` was left to the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// The name that is asked for.
    pub agent: Option<String>,
    /// A model alias.
    pub model: Option<String>,
    /// An effort level.
    pub effort: Option<String>,
    /// Whether the background is asked for.
    pub background: Option<bool>,
    /// `worktree`, to ask for one.
    pub isolation: Option<String>,
    /// A name to reach it by. With agent teams on, that makes it a teammate.
    pub name: Option<String>,
    /// A call that this agent makes in turn.
    pub then: Option<Box<Call>>,
    /// Uses of tools that this agent tries.
    pub uses: Vec<ToolUse>,
    /// Keys of the JSON form that mean nothing to us.
    pub(crate) unknown: BTreeMap<String, serde_json::Value>,
}

impl Call {
    /// A call of `agent` with no overrides.
    pub fn to(agent: impl Into<String>) -> Self {
        Self { agent: Some(agent.into()), ..Self::default() }
    }
}

/// One use of a tool by an agent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolUse {
    /// The tool's name, such as `Bash`.
    pub tool: String,
    /// The tool's own input, such as `{"command": "git push"}`. `{root}/` stands for the workspace's root.
    pub input: serde_json::Value,
}

impl ToolUse {
    /// A use of `tool` with this input.
    pub fn new(tool: impl Into<String>, input: serde_json::Value) -> Self {
        Self { tool: tool.into(), input }
    }
}

/// Why something is not an acceptable workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorkspaceError {
    /// It is not JSON of a workspace's shape. The message says what is wrong, and where.
    Malformed(Message),
    /// It has this format version, which a later release wrote.
    NewerVersion(u64),
    /// This path is absolute, empty in part, or climbs out of the workspace.
    BadPath(String),
    /// This file is past [`limits::FILE_BYTES`].
    FileTooLarge(String),
    /// It is past [`limits::FILES`].
    TooManyFiles,
    /// It is past [`limits::WORKSPACE_BYTES`].
    TooLarge,
    /// The working folder's path is past [`limits::CWD_BYTES`].
    CwdTooLong,
}

impl Words for WorkspaceError {
    fn words(&self) -> Message {
        match self {
            Self::Malformed(cause) => say!(workspace_malformed, cause),
            Self::NewerVersion(version) => {
                say!(workspace_newer_version, version)
            }
            Self::BadPath(path) => {
                say!(workspace_bad_path, path)
            }
            Self::FileTooLarge(file) => {
                say!(workspace_file_too_large, file = path(file), limit = limits::FILE_BYTES >> 20)
            }
            Self::TooManyFiles => say!(workspace_too_many_files, limit = limits::FILES),
            Self::CwdTooLong => say!(workspace_cwd_too_long, limit = limits::CWD_BYTES),
            Self::TooLarge => {
                say!(workspace_too_large, limit = limits::WORKSPACE_BYTES >> 20)
            }
        }
    }
}

display!(WorkspaceError);

impl std::error::Error for WorkspaceError {}
