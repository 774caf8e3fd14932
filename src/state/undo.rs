//! Taking back a change, while keeping what was typed elsewhere since.

use std::rc::Rc;

use whichagent_core::Workspace;

use super::Document;

#[derive(PartialEq)]
pub(super) struct Undo {
    pub(super) before: Rc<Workspace>,
    pub(super) after: Rc<Workspace>,
    /// What was open before.
    pub(super) open: Option<Document>,
}

impl Undo {
    /// Whether something that the change touched has been edited since.
    pub(super) fn would_lose_work(&self, now: &Workspace) -> bool {
        self.touched().any(|path| now.files.get(path) != self.after.files.get(path))
            || (self.touched_session() && session(now) != session(&self.after))
    }

    pub(super) fn revert(&self, now: &Workspace) -> Workspace {
        let mut reverted = session(if self.touched_session() { &self.before } else { now });
        reverted.files = now.files.clone();
        for path in self.touched() {
            match self.before.files.get(path) {
                Some(contents) => reverted.files.insert(path.clone(), contents.clone()),
                None => reverted.files.remove(path),
            };
        }
        reverted
    }

    fn touched(&self) -> impl Iterator<Item = &String> {
        let (before, after) = (&self.before.files, &self.after.files);
        before.keys().chain(after.keys()).filter(|path| before.get(*path) != after.get(*path))
    }

    fn touched_session(&self) -> bool {
        session(&self.before) != session(&self.after)
    }
}

/// All of a workspace but its files.
fn session(workspace: &Workspace) -> Workspace {
    let mut session = workspace.clone();
    session.files.clear();
    session
}
