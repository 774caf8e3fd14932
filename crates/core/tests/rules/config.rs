//! `whichagent.toml` and the comment that silences a finding.

use serde_json::json;
use whichagent_core::config::{self, Config};
use whichagent_core::{Workspace, analyze};

const FILE: &str = "project/.claude/agents/a.md";

fn agent(name: &str, fields: &str) -> String {
    format!("---\nname: {name}\ndescription: Reviews each diff\n{fields}\n---\nReview.\n")
}

fn workspace(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.extend(files.iter().map(|&(path, text)| (path.into(), text.into())));
    workspace
}

/// Each diagnostic as its rule and the name of its file.
fn found(workspace: &Workspace) -> Vec<String> {
    let analysis = analyze(workspace);
    analysis
        .diagnostics()
        .map(|it| format!("{} {}", it.rule, it.place.file.name().rsplit('/').next().unwrap()))
        .collect()
}

fn found_with(fields: &str) -> Vec<String> {
    found(&workspace(&[(FILE, &agent("a", fields))]))
}

#[test]
fn expectations_come_as_json() {
    let text = "[[expect]]\nagent = 'a'\nmaxTurns = 5\ncan = { write = false, tools = ['Read'] }\n";
    let [expectation] = &Config::parse(text).unwrap().expectations[..] else { panic!() };
    assert_eq!(expectation.value, json!({ "agent": "a", "maxTurns": 5, "can": { "write": false, "tools": ["Read"] } }));
    assert_eq!(expectation.span.start, 0);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (text, at, says) in [
        ("args = '--bare'", "'--bare'", "`args` must be a list"),
        ("args = ['--max-turns', 5]", "5", "`args` must be a list"),
        ("ignores = []", "ignores", "`ignore`"),
        ("[ignore]\nrule = 'shadowed'", "[ignore]", "`[[ignore]]`"),
        ("[[ignore]]\npaths = ['a']", "[[ignore]]", "no `rule`"),
        ("[[ignore]]\nrule = 'shadowed'\npath = ['a']", "path", "`paths`"),
        ("claude-code = 2.1.316", "", "not valid TOML"),
    ] {
        let error = Config::parse(text).unwrap_err();
        assert!(
            text[error.span.clone()].starts_with(at) && error.message.to_string().contains(says),
            "{text}: {error:?}"
        );
    }
    assert_eq!(Config::parse("\u{feff}args = []\r\n"), Ok(Config::default()));
}

#[test]
fn own_fields_draw_no_hint_and_other_keys_still_do() {
    let files = [
        (FILE, &*agent("a", "level: 3\ntoolchain: rust\nteam: web")),
        (config::PATH, "own-fields = ['level', 'toolchain']"),
    ];
    let analysis = analyze(&workspace(&files));
    assert_eq!(
        analysis.diagnostics().map(|it| it.message.to_string()).collect::<Vec<_>>(),
        ["Claude Code ignores `team`"]
    );
}

#[test]
fn an_ignore_holds_for_its_rule_and_paths_only() {
    let toml = "[[ignore]]\nrule = 'unknown-model'\npaths = ['.claude/agents/old']\n[[ignore]]\nrule = 'shadowed'";
    let old = agent("b", "model: sonet\ncolor: Red");
    let files = [(FILE, &*agent("a", "model: sonet")), ("project/.claude/agents/old/b.md", &old), (config::PATH, toml)];
    let workspace = workspace(&files);
    assert_eq!(found(&workspace), ["unknown-model a.md", "invalid-value b.md", "unused-ignore whichagent.toml"]);
}

#[test]
fn an_ignores_paths_are_those_on_the_disk() {
    let toml = "[[ignore]]\nrule = 'unknown-model'\npaths = ['design/*.md']";
    let workspace =
        crate::support::opened(&[("kit/design/a.md", &agent("a", "model: sonet")), ("kit/whichagent.toml", toml)]);
    assert_eq!(workspace.files.len(), 2);
    assert_eq!(found(&workspace), [""; 0]);
}

#[test]
fn a_comment_silences_its_rule_on_its_field_only() {
    assert_eq!(found_with("# whichagent-ignore: unknown-model our gateway knows it\nmodel: house"), [""; 0]);
    assert_eq!(found_with("model: house # whichagent-ignore: unknown-model"), [""; 0]);
    assert_eq!(found_with("# whichagent-ignore: invalid-value\ncolor: Red\neffort: most").len(), 1);
    assert_eq!(
        found_with("# whichagent-ignore: unknown-model\ncolor: red\nmodel: house"),
        ["unused-ignore a.md", "unknown-model a.md"]
    );
    let in_prompt = agent("a", "# whichagent-ignore: effort-in-prompt").replace("Review.", "Work at maximum effort.");
    assert_eq!(found(&workspace(&[(FILE, &in_prompt)])), [""; 0]);
}

#[test]
fn a_comment_that_claude_code_would_read_silences_nothing() {
    for fields in [
        "notes: Use when: asked\nmodel: house # whichagent-ignore: repair-side-effect",
        "initialPrompt: |\n  Start.\n  # whichagent-ignore: initial-prompt-unused",
        "# whichagent-ignore: frontmatter-ends-early --- sorry\ntools: Read",
    ] {
        let rule = fields.split("ignore: ").nth(1).unwrap().split_whitespace().next().unwrap();
        assert!(found_with(fields).contains(&format!("{rule} a.md")), "{fields}");
    }
}

#[test]
fn a_note_can_be_ignored() {
    let (rule, tools) = ("bash-replaces-search", "tools: Grep, Bash");
    let notes_and_problems = |fields: &str, toml: &str| {
        let workspace = workspace(&[(FILE, &agent("a", fields)), ("project/whichagent.toml", toml)]);
        (analyze(&workspace).notes_in(FILE).len(), found(&workspace).len())
    };
    let ignore = format!("[[ignore]]\nrule = \"{rule}\"");
    assert_eq!(notes_and_problems(tools, ""), (1, 0));
    assert_eq!(notes_and_problems(tools, &ignore), (0, 0));
    assert_eq!(notes_and_problems(&format!("# whichagent-ignore: {rule}\n{tools}"), ""), (0, 0));
    assert_eq!(notes_and_problems("tools: Grep", &ignore), (0, 1));
}
