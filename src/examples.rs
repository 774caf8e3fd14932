//! The workspaces of the Examples menu. Each is a file of `examples/`, in the workspace format.

use std::borrow::Cow;
use std::sync::LazyLock;

use whichagent_core::{Contents, Workspace};
use whichagent_words::Phrase;

use crate::state::{Document, State};

#[derive(PartialEq)]
pub(crate) struct Example {
    /// Its id in the browser's history and storage, so it never changes. People see the `label`.
    pub(crate) title: &'static str,
    pub(crate) label: Phrase,
    pub(crate) summary: Phrase,
    json: &'static str,
    /// The document that it opens on.
    open: &'static str,
    /// The inspector's panel that makes its point.
    panel: &'static str,
}

/// The first is what a first visit opens on.
pub(crate) static EXAMPLES: &[Example] = &[
    Example {
        title: "Two reviewers",
        label: phrase!(examples_two_reviewers),
        summary: phrase!(examples_two_reviewers_summary),
        json: include_str!("../examples/two-reviewers.json"),
        open: "project/.claude/agents/reviewer.md",
        panel: "effective",
    },
    Example {
        title: "A test runner",
        label: phrase!(examples_test_runner),
        summary: phrase!(examples_test_runner_summary),
        json: include_str!("../examples/test-runner.json"),
        open: "project/.claude/agents/test-runner.md",
        panel: "effective",
    },
    Example {
        title: "A read-only reviewer",
        label: phrase!(examples_read_only_reviewer),
        summary: phrase!(examples_read_only_reviewer_summary),
        json: include_str!("../examples/read-only-reviewer.json"),
        open: "project/.claude/agents/reviewer-with-memory.md",
        panel: "access",
    },
    Example {
        title: "A cheaper Explore",
        label: phrase!(examples_cheaper_explore),
        summary: phrase!(examples_cheaper_explore_summary),
        json: include_str!("../examples/cheaper-explore.json"),
        open: "home/.claude/agents/explore.md",
        panel: "scopes",
    },
    Example {
        title: "A team overrides a personal agent",
        label: phrase!(examples_team_override),
        summary: phrase!(examples_team_override_summary),
        json: include_str!("../examples/team-override.json"),
        open: "home/.claude/agents/release-notes.md",
        panel: "scopes",
    },
    Example {
        title: "A managed policy",
        label: phrase!(examples_managed_policy),
        summary: phrase!(examples_managed_policy_summary),
        json: include_str!("../examples/managed-policy.json"),
        open: "project/.claude/agents/security-reviewer.md",
        panel: "scopes",
    },
    Example {
        title: "A plugin",
        label: phrase!(examples_plugin),
        summary: phrase!(examples_plugin_summary),
        json: include_str!("../examples/plugin.json"),
        open: "plugins/db-kit/agents/migrator.md",
        panel: "effective",
    },
    Example {
        title: "--agents in CI",
        label: phrase!(examples_agents_in_ci),
        summary: phrase!(examples_agents_in_ci_summary),
        json: include_str!("../examples/agents-in-ci.json"),
        open: "--agents",
        panel: "effective",
    },
    Example {
        title: "A file full of traps",
        label: phrase!(examples_traps),
        summary: phrase!(examples_traps_summary),
        json: include_str!("../examples/traps.json"),
        open: "project/.claude/agents/auditor.md",
        panel: "effective",
    },
];

impl Example {
    pub(crate) fn state(&self) -> State {
        State { open: Some(Document::named(self.open)), panel: Some(self.panel.into()), ..State::new(self.workspace()) }
    }

    fn workspace(&self) -> Workspace {
        Workspace::from_json(self.json.as_bytes()).expect("the examples are tested")
    }
}

/// Whether an example has these bytes at this path.
pub(crate) fn has_file(path: &str, contents: &Contents) -> bool {
    static WORKSPACES: LazyLock<Vec<Workspace>> = LazyLock::new(|| EXAMPLES.iter().map(Example::workspace).collect());
    WORKSPACES.iter().any(|workspace| workspace.files.get(path) == Some(contents))
}

/// The example that a workspace is, if it holds nothing of the person's. They may have picked a release for it.
pub(crate) fn untouched(workspace: &Workspace) -> Option<&'static Example> {
    let is_same = |example: &&Example| {
        let mut given = example.workspace();
        (given.claude_code, given.name) = (workspace.claude_code.clone(), workspace.name.clone());
        given == *workspace && workspace.files.keys().all(|path| workspace.origins.get(path).is_none())
    };
    EXAMPLES.iter().find(is_same)
}

/// What the person's own files are added to. An untouched example makes way for them, since it would shadow them.
pub(crate) fn making_way(workspace: &Workspace) -> Cow<'_, Workspace> {
    if untouched(workspace).is_none() {
        return Cow::Borrowed(workspace);
    }
    let mut empty = Workspace::default();
    empty.claude_code.clone_from(&workspace.claude_code);
    Cow::Owned(empty)
}
