//! What a step of the history keeps of a state.

use std::rc::Rc;

use whichagent_core::{Contents, Origins, Workspace};

use super::{Document, State, WorkspaceId};

/// All that it takes to get back to one state's work from another's. Files that the two share are not in it.
#[derive(PartialEq)]
pub(super) struct Snapshot {
    /// With `None`, there was no such file.
    files: Vec<(String, Option<Contents>)>,
    /// The rest of the workspace: the session, the release and the origins.
    without_files: Workspace,
    /// The origins on the other side, so that only what the step itself changed of them goes back.
    other_origins: Origins,
    workspace_id: WorkspaceId,
    set_aside: Option<Rc<Workspace>>,
}

impl Snapshot {
    /// What leads back to `kept` from `other`.
    pub(super) fn of(kept: &State, other: &State) -> Self {
        let mut without_files = Workspace::clone(&kept.workspace);
        let all = std::mem::take(&mut without_files.files);
        let paths = kept.workspace.paths_that_differ(&other.workspace).into_iter();
        let files = paths.map(|path| (path.clone(), all.get(path).cloned())).collect();
        let other_origins = other.workspace.origins.clone();
        Self { files, without_files, other_origins, workspace_id: kept.workspace_id, set_aside: kept.set_aside.clone() }
    }

    pub(super) fn restore(&self, state: &mut State) {
        let mut workspace = self.without_files.clone();
        workspace.files = state.workspace.files.clone();
        if state.workspace_id == self.workspace_id {
            workspace.origins = state.workspace.origins.clone();
            workspace.origins.replay(&self.other_origins, &self.without_files.origins);
        }
        for (path, contents) in &self.files {
            match contents {
                Some(contents) => workspace.files.insert(path.clone(), contents.clone()),
                None => workspace.files.remove(path),
            };
        }
        state.workspace = Rc::new(workspace);
        state.workspace_id = self.workspace_id;
        state.set_aside = self.set_aside.clone();
    }

    /// The size of the files and arguments that it holds.
    pub(super) fn bytes(&self) -> usize {
        let files = self.files.iter().filter_map(|(_, contents)| contents.as_ref()).map(|it| it.bytes().len());
        files.chain(self.without_files.args.iter().map(String::len)).sum()
    }
}

/// What was being looked at, so that undoing a step shows where it happened.
#[derive(Clone, PartialEq)]
pub(super) struct Selection {
    open: Option<Document>,
    agent: Option<String>,
    shows_overview: bool,
}

impl Selection {
    pub(super) fn of(state: &State) -> Self {
        Self { open: state.open.clone(), agent: state.agent.clone(), shows_overview: state.shows_overview }
    }

    pub(super) fn restore(&self, state: &mut State) {
        (state.open, state.agent, state.reveal) = (self.open.clone(), self.agent.clone(), None);
        state.shows_overview = self.shows_overview;
    }
}
