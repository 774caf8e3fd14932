//! For each lesson, a right answer that is not its solution, and a tempting wrong one.

use whichagent_core::Workspace;

use crate::{built_in, solves};

/// Replaces a text in the solution's files, their paths and its arguments.
type Edit = (&'static str, &'static str);

#[rustfmt::skip]
const ANSWERS: &[(&str, &[Edit], &[Edit])] = &[
    (
        "first-agent",
        &[("tools: Read, Bash", "disallowedTools: Edit Write NotebookEdit Task"), ("haiku", "claude-haiku-4-5")],
        &[("haiku", "hiaku")],
    ),
    ("why-a-subagent", &[("tools: Read, Grep, Glob", "tools: [Grep, Read]")], &[("tools: Read, Grep, Glob\n", "")]),
    (
        "descriptions",
        &[("Finds security flaws.", "Cherche les failles de sécurité.")],
        &[("Never drop a column in the release that stops using it. Add each index concurrently. Fill new", "")],
    ),
    (
        "would-not-load",
        &[("agents/docs-writer.md", "agents/docs/writer.md"), ("Add one line", "# Changelog agent\nAdd one line")],
        &[("---\nname: changelog", "\n---\nname: changelog")],
    ),
    ("typo", &[("tools: Read, Grep, Glob", "tools:\n  - Read\n  - Grep")], &[("tools: Read, Grep", "Tools: Read, Grep")]),
    (
        "scopes",
        &[("team-review.md", "reviewer.md"), ("Read, Grep, Glob\nmodel: sonnet", "Read\nmodel: Sonnet")],
        &[("description: Reviews a change by", "summary: Reviews a change by")],
    ),
    (
        "built-ins",
        &[("tools: Read, Grep, Glob", "disallowedTools: Edit, Write, NotebookEdit, Agent")],
        &[("name: Explore", "name: explore")],
    ),
    ("models", &[("model: opus", "model: inherit"), ("model: haiku\n", "")], &[("SUBAGENT_MODEL", "UNUSED")]),
    (
        "read-only",
        &[("tools: Read, Grep, Glob, Bash", "tools: Read, Bash\nmemory: project\ndisallowedTools: Edit, Write")],
        &[("PreToolUse", "PostToolUse")],
    ),
    ("modes", &[("default", "dontAsk")], &[("default", "plan")]),
    (
        "context",
        &[("memory: project", "memory: local"), ("Write, Bash", "Write, Bash, Agent\ndisallowedTools: Agent")],
        &[("memory: project", "memory: true")],
    ),
    (
        "shipping",
        &[("team-kit/README.md", "team-kit/agents/README.txt"), (r#"["Read", "Grep", "Glob"]"#, r#"["Read"]"#)],
        &[(r#"["Read", "Grep", "Glob"]"#, r#""Read, Grep, Glob""#)],
    ),
    ("references", &[("subagent_type=", "subagent_type: ")], &[("agent: kit:planner\n", "")]),
    ("releases", &[("Read, Grep, Glob", "Read")], &[("model: claude-", "model: opus # claude-")]),
    (
        "audit",
        &[("settings.json", "settings.local.json"), ("tests. Use", "tests - use")],
        &[("name: reviewer", "name: reviewer\nmemory: project")],
    ),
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
    let lessons = built_in().lessons;
    assert_eq!(lessons.len(), ANSWERS.len());
    for (lesson, (id, right, wrong)) in lessons.iter().zip(ANSWERS) {
        let passes = |edits| solves(lesson, &edited(lesson.solution.clone().unwrap(), edits));
        assert_eq!((lesson.id.as_str(), passes(right), passes(wrong)), (*id, true, false));
    }
}

/// More answers that look right: each lesson's id, the edits of its solution, and whether the result really works.
#[rustfmt::skip]
const NEAR_ANSWERS: &[(&str, &[Edit], bool)] = &[
    ("first-agent", &[("haiku", "claude-haiku-4.5")], false),
    ("first-agent", &[("haiku", "claude-3-5-haiku-20241022")], true),
    ("descriptions", &[("Look for SQL injection, missing access checks and leaked secrets.", "")], false),
    ("descriptions", &[("Never drop a column in the release that stops using it.", "Some other words, only to make it as long as before.")], false),
    ("read-only", &[("matcher: Bash", "matcher: Edit")], false),
    ("read-only", &[("permissionMode: dontAsk\n", "")], false),
    ("read-only", &[("Glob, Bash", "Glob")], false),
    ("read-only", &[(r#""deny": ["#, r#""allow": ["Bash(git *)"], "deny": ["Bash(git -C *)", "#)], false),
    ("read-only", &[(r#""deny": ["#, r#""allow": ["Bash(git diff *)"], "deny": ["#)], true),
    ("audit", &[("home/.claude/agents/docs-writer.md", "project/.claude/agents/mine.md"), ("Write\n---\n\nFollow", "Write\nhooks: []\n---\n\nFollow")], false),
];

#[test]
fn only_a_set_up_that_really_works_meets_the_goals() {
    let lessons = built_in().lessons;
    for (id, edits, works) in NEAR_ANSWERS {
        let lesson = lessons.iter().find(|lesson| lesson.id == *id).unwrap();
        let answer = edited(lesson.solution.clone().unwrap(), edits);
        assert_eq!(solves(lesson, &answer), *works, "{id}: {edits:?}");
    }
}
