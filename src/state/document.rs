//! The things that the middle pane can show.

use whichagent_core::edit::{flag_value, set_flag};
use whichagent_core::{AGENTS_FLAG, ARGS, Contents, ENV, WORKSPACE, Workspace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    File(String),
    /// The JSON given to `--agents`.
    AgentsFlag,
    /// The Session form.
    Session,
}

impl Document {
    /// From the `file` of a diagnostic or a link: a path, `--agents`, `args`, `env` or `workspace`.
    pub(crate) fn named(name: &str) -> Self {
        match name {
            AGENTS_FLAG => Self::AgentsFlag,
            ARGS | ENV | WORKSPACE => Self::Session,
            path => Self::File(path.into()),
        }
    }

    /// The inverse of [`Self::named`].
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::File(path) => path,
            Self::AgentsFlag => AGENTS_FLAG,
            Self::Session => ARGS,
        }
    }

    /// The `file` of each diagnostic that belongs to it.
    pub(crate) fn files(&self) -> Vec<&str> {
        if *self == Self::Session { vec![ARGS, ENV, WORKSPACE] } else { vec![self.name()] }
    }

    /// What to open when nothing was asked for: an agent file if there is one, the project's first.
    pub(super) fn first(workspace: &Workspace) -> Option<Self> {
        let is_agent = |path: &&String| path.contains("/agents/");
        let paths = || workspace.files.keys();
        let agent = paths().filter(is_agent).min_by_key(|path| !path.starts_with("project/"));
        let file = |path: &String| Self::File(path.clone());
        let flag = || Self::AgentsFlag.exists(workspace).then_some(Self::AgentsFlag);
        agent.map(file).or_else(flag).or_else(|| paths().next().map(file))
    }

    pub(crate) fn exists(&self, workspace: &Workspace) -> bool {
        *self == Self::Session || self.read(workspace).is_some()
    }

    pub(crate) fn read(&self, workspace: &Workspace) -> Option<Contents> {
        match self {
            Self::File(path) => workspace.files.get(path).cloned(),
            Self::AgentsFlag => flag_value(workspace, AGENTS_FLAG).map(Contents::from),
            Self::Session => None,
        }
    }

    pub(super) fn write(&self, workspace: &mut Workspace, contents: Contents) {
        match self {
            Self::File(path) => drop(workspace.files.insert(path.clone(), contents)),
            Self::AgentsFlag => set_flag(workspace, AGENTS_FLAG, Some(contents.text())),
            Self::Session => {}
        }
    }
}
