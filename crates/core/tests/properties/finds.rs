//! What long runs of these tests have found, each cut down to one file.

use whichagent_core::gate::gate;
use whichagent_core::{Workspace, analyze};

use super::generate::FILE;
use crate::support::promises;

const IN_PLUGIN: &str = "plugins/kit/agents/reviewer.md";

/// What went wrong, the path, and the frontmatter.
const FINDS: &[(&str, &str, &str)] = &[
    ("a NUL is no better in a comment", FILE, "\0user: hi\nname: a\ndescription: b"),
    ("an open parenthesis is no specifier", FILE, "name: a\ndescription: b\ntools:\n  - Bash("),
    ("a CR is no indentation", FILE, "name: a\ndescription: b\nhooks:\n  \rPreToolUse:\n    - command: c\nhooks: []"),
    ("nor is U+2028", FILE, "\u{2028}max：Turns: 5k\n&a descriptio\r\nn: b\nname: a"),
    ("nor is a no-break space", FILE, "\u{a0}name: a\ndescription: b\n \ndiff\nPreToolUse: c\nname: a:b"),
    ("a full-width colon before the real one", FILE, "name：: a\ndescription: b\nc"),
    ("a key with an escape in it", FILE, "name: a\ndescription: b\n\"\\tools\": Read"),
    (
        "salvaged items that share a span",
        FILE,
        "name: a\ndescription: b\ntools:\n  - git\n  - Read\n\"tools:\n  - git\n  - Read",
    ),
    ("a CR before a value", FILE, "name: a\ndescription: b\npermissionMode: \rplan"),
    ("two safe fixes together rename an agent", IN_PLUGIN, "name:er\ndescription: Examples:\n<example>\n</example>"),
];

#[test]
fn earlier_finds_stay_mended() {
    for (what, path, frontmatter) in FINDS {
        let mut workspace = Workspace::default();
        workspace.args = vec!["--plugin-dir".into(), "{root}/plugins/kit".into()];
        workspace.files.insert((*path).into(), format!("---\n{frontmatter}\n---\nReview.\n").into());
        promises::check(&workspace).unwrap_or_else(|broken| panic!("{what}: {broken}"));
    }
}

#[test]
fn a_mended_allow_rule_has_no_wildcard_for_its_tool() {
    for rule in ["*Bash:git *", "*Bash(git *) "] {
        let mut workspace = Workspace::default();
        let settings = serde_json::json!({ "permissions": { "allow": [rule] } }).to_string();
        workspace.files.insert("project/.claude/settings.json".into(), settings.into());
        promises::check(&workspace).unwrap_or_else(|broken| panic!("{rule}: {broken}"));
    }
}

#[test]
fn a_rule_for_the_bare_tool_does_not_stand_in_for_one_with_a_path() {
    let with = |list: &str, rules: &[&str]| {
        let mut workspace = Workspace::default();
        let settings = serde_json::json!({ "permissions": { "defaultMode": "default", list: rules } }).to_string();
        workspace.files.insert("project/.claude/settings.json".into(), settings.into());
        analyze(&workspace)
    };
    let is_stopped = |list, before: &[&str], after: &[&str]| !gate(&with(list, before), &with(list, after)).is_empty();
    assert!(is_stopped("ask", &["Edit", "Edit(**)"], &["Edit"]));
    assert!(is_stopped("deny", &["Edit", "Edit(.env)"], &["Edit"]));
    assert!(is_stopped("allow", &["Edit"], &["Edit", "Edit(src/**)"]));
    assert!(is_stopped("deny", &["Read", "Read(.env)"], &["Read"]));
    assert!(!is_stopped("allow", &["Read"], &["Read", "Read(src/**)"]));
}

#[test]
fn a_child_with_a_mode_of_its_own_can_widen_its_parent() {
    let with_child = |fields: &str| {
        let mut workspace = Workspace::default();
        let settings = r#"{"permissions": {"defaultMode": "default", "deny": ["Bash"]}}"#;
        workspace.files.insert("project/.claude/settings.json".into(), settings.into());
        for (name, fields) in [("lead", "tools: Agent\npermissionMode: dontAsk"), ("child", fields)] {
            let text = format!("---\nname: {name}\ndescription: Works\n{fields}\n---\nGo.");
            workspace.files.insert(format!("project/.claude/agents/{name}.md"), text.into());
        }
        analyze(&workspace)
    };
    for tools in ["tools: Write", "tools: WebFetch, WebSearch"] {
        assert_eq!(
            gate(&with_child(tools), &with_child(&format!("{tools}\npermissionMode: plan"))).len(),
            1,
            "{tools}"
        );
    }
}
