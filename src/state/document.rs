//! The things that the middle pane can show.

use std::sync::Arc;

use whichagent_core::edit::{AGENTS_FLAG_NAME, flag_value, set_flag};
use whichagent_core::{Contents, Source, Workspace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    File(Arc<str>),
    /// The JSON given to `--agents`.
    AgentsFlag,
    /// The Session form.
    Session,
}

impl Document {
    /// The one that shows `source`.
    pub(crate) fn of(source: &Source) -> Self {
        match source {
            Source::File(path) => Self::File(path.clone()),
            Source::AgentsFlag => Self::AgentsFlag,
            Source::Args | Source::Env | Source::Workspace => Self::Session,
        }
    }

    /// The source that stands for it. That of the Session form is its arguments.
    pub(crate) fn source(&self) -> Source {
        match self {
            Self::File(path) => Source::File(path.clone()),
            Self::AgentsFlag => Source::AgentsFlag,
            Self::Session => Source::Args,
        }
    }

    /// Every source that it shows.
    pub(crate) fn sources(&self) -> Vec<Source> {
        if *self == Self::Session { vec![Source::Args, Source::Env, Source::Workspace] } else { vec![self.source()] }
    }

    /// From the `file` of a link, a lesson or a draft.
    pub(crate) fn named(name: &str) -> Self {
        Self::of(&Source::named(name))
    }

    /// The inverse of [`Self::named`].
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::File(path) => path,
            Self::AgentsFlag => Source::AgentsFlag.name(),
            Self::Session => Source::Args.name(),
        }
    }

    /// What to open when nothing was asked for: an agent file if there is one, the project's first.
    pub(super) fn first(workspace: &Workspace) -> Option<Self> {
        let is_agent = |path: &&String| path.contains("/agents/");
        let paths = || workspace.files.keys();
        let agent = paths().filter(is_agent).min_by_key(|path| !path.starts_with("project/"));
        let file = |path: &String| Self::File(path.as_str().into());
        let flag = || Self::AgentsFlag.exists(workspace).then_some(Self::AgentsFlag);
        agent.map(file).or_else(flag).or_else(|| paths().next().map(file))
    }

    pub(crate) fn exists(&self, workspace: &Workspace) -> bool {
        *self == Self::Session || self.read(workspace).is_some()
    }

    pub(crate) fn read(&self, workspace: &Workspace) -> Option<Contents> {
        match self {
            Self::File(path) => workspace.files.get(&**path).cloned(),
            Self::AgentsFlag => flag_value(workspace, AGENTS_FLAG_NAME).map(Contents::from),
            Self::Session => None,
        }
    }

    pub(super) fn write(&self, workspace: &mut Workspace, contents: Contents) {
        match self {
            Self::File(path) => drop(workspace.files.insert(path.to_string(), contents)),
            Self::AgentsFlag => set_flag(workspace, AGENTS_FLAG_NAME, Some(contents.text())),
            Self::Session => {}
        }
    }
}
