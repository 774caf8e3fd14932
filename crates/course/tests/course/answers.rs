//! For each lesson, right answers that are not its solution. Its wrong answers are in its own file.

use whichagent_core::Workspace;

use crate::{built_in, solves};

/// Replaces a text in the solution's files, their paths and its arguments.
type Edit = (&'static str, &'static str);

#[rustfmt::skip]
const RIGHT_ANSWERS: &[(&str, &[Edit])] = &[
    ("first-agent", &[("tools: Read, Bash", "disallowedTools: Edit Write NotebookEdit Task"), ("haiku", "claude-haiku-4-5")]),
    ("first-agent", &[("haiku", "claude-3-5-haiku-20241022"), ("Read, Bash", "Bash, Grep")]),
    ("why-a-subagent", &[("tools: Read, Grep, Glob", "tools: [Grep, Read]")]),
    ("descriptions", &[("Finds security flaws.", "Cherche les failles de sécurité.")]),
    ("would-not-load", &[("agents/docs-writer.md", "agents/docs/writer.md"), ("Add one line", "# Changelog agent\nAdd one line")]),
    ("typo", &[("tools: Read, Grep, Glob", "tools:\n  - Glob\n  - Read\n  - Grep")]),
    ("scopes", &[("team-review.md", "reviewer.md"), ("Read, Grep, Glob\nmodel: sonnet", "Read\nmodel: Sonnet")]),
    ("built-ins", &[("tools: Read, Grep, Glob", "disallowedTools: Edit, Write, NotebookEdit, Agent")]),
    ("models", &[("model: opus", "model: inherit"), ("model: haiku\n", "")]),
    ("read-only", &[("tools: Read, Grep, Glob, Bash", "tools: Read, Bash\nmemory: project\ndisallowedTools: Edit, Write")]),
    ("read-only", &[(r#""deny": ["#, r#""allow": ["Bash(git diff *)"], "deny": ["#)]),
    ("modes", &[("default", "dontAsk")]),
    ("context", &[("memory: project", "memory: local"), ("Write, Bash", "Write, Bash, Agent\ndisallowedTools: Agent")]),
    ("shipping", &[("team-kit/README.md", "team-kit/agents/README.txt"), (r#"["Read", "Grep", "Glob"]"#, r#"["Read"]"#)]),
    ("references", &[("subagent_type=", "subagent_type: ")]),
    ("releases", &[("Read, Grep, Glob", "Read")]),
    ("audit", &[("settings.json", "settings.local.json"), ("tests. Use", "tests - use")]),
    ("audit", &[("home/.claude/agents/docs-writer.md", "home/old-docs-writer.txt")]),
];

fn edited(mut workspace: Workspace, edits: &[Edit]) -> Workspace {
    for (old, new) in edits {
        let before = workspace.clone();
        let files = before.files.iter().map(|(path, it)| (path.replace(old, new), it.text().replace(old, new).into()));
        workspace.files = files.collect();
        workspace.args = before.args.iter().map(|arg| arg.replace(old, new)).collect();
        assert_ne!(workspace, before, "nothing holds {old:?}");
    }
    workspace
}

#[test]
fn goals_judge_the_outcome_and_not_the_text() {
    let course = built_in();
    assert!(course.lessons.iter().all(|lesson| RIGHT_ANSWERS.iter().any(|(id, _)| *id == lesson.id)));
    for (id, edits) in RIGHT_ANSWERS {
        let lesson = course.lesson(id).unwrap();
        assert!(solves(lesson, &edited(lesson.solution.clone().unwrap(), edits)), "{id}: {edits:?}");
    }
}
