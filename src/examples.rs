//! The workspaces of the Examples menu.

use whichagent_core::Workspace;

use crate::state::State;

#[derive(PartialEq)]
pub(crate) struct Example {
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
}

impl Example {
    pub(crate) fn state(&self) -> State {
        let mut workspace = Workspace::default();
        let project = "---\nname: reviewer\ndescription: Reviews a diff for bugs. Use after any change to code.\nallowed-tools: Read, Grep, Glob\nmodel: haiku\n---\n\nYou review code.\n";
        let user = "---\nname: reviewer\ndescription: My own reviewer. Use before I commit.\ntools: Read, Grep, Glob\nmodel: opus\n---\n\nYou review code.\n";
        workspace.files.insert("project/.claude/agents/reviewer.md".into(), project.into());
        workspace.files.insert("home/.claude/agents/reviewer.md".into(), user.into());
        State::new(workspace)
    }
}

/// The first is what a first visit opens on.
pub(crate) static EXAMPLES: &[Example] = &[Example { title: "Two reviewers", summary: "A typo, and a shadowed file" }];
