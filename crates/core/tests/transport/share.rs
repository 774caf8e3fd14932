use serde_json::Value;
use whichagent_core::link::Link;
use whichagent_core::{Workspace, analyze, share};

use crate::intake::{place, read};
use crate::{AGENT, CASES, for_any, support, workspace};

/// The prediction, without the diagnostics, whose lines move when a file is reduced.
fn prediction(workspace: &Workspace) -> (String, Value) {
    let analysis = analyze(workspace);
    let mut prediction: Value = serde_json::from_str(&analysis.to_json()).unwrap();
    prediction["diagnostics"].take();
    (analysis.digest(), prediction)
}

fn as_if_from_disk(mut workspace: Workspace, mut is_from_disk: impl FnMut() -> bool) -> Workspace {
    for (path, contents) in workspace.files.clone().into_iter().filter(|_| is_from_disk()) {
        workspace.take_file(&path, contents, "disk", &path);
    }
    workspace
}

#[test]
fn the_reduced_copy_of_every_recorded_case_predicts_the_same() {
    let mut reduced_files = 0;
    for case in support::own_cases() {
        let whole = as_if_from_disk(case.workspace, || true);
        let reduced = share::reduce(&whole);
        reduced_files += reduced.files.len();
        if !reduced.files.is_empty() {
            assert_eq!(prediction(&reduced.workspace), prediction(&whole), "{}", case.id);
        }
    }
    assert!(reduced_files > 100, "only {reduced_files} files were reduced");
}

/// Every private word here is `hunter2`.
#[test]
fn a_reduced_copy_predicts_the_same_and_keeps_nothing_private() {
    const INSTRUCTIONS: [&str; 7] = [
        "",
        "hunter2",
        "hunter2 @hunter2 @docs/a.md",
        "<!-- hunter2 -->",
        "---\npaths: hunter2/**\n---\nhunter2",
        "---\nowner: hunter2\n---\n@AGENTS.md\r\nhunter2",
        "@../CLAUDE.md hunter2",
    ];
    const SETTINGS: [&str; 9] = [
        r#""model": "haiku""#,
        r#""apiKeyHelper": "echo hunter2""#,
        r#""statusLine": "hunter2""#,
        r#""env": {"CLAUDE_CODE_SUBAGENT_MODEL": "opus", "WHO": "hunter2"}"#,
        r#""permissions": {"deny": ["Bash", "Read(CLAUDE.md)"], "allow": ["Bash(git diff *)"], "note": "hunter2"}"#,
        r#""hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "hunter2"}]}]}"#,
        r#""hooks": {"PreToolUse": [{"hooks": [{"type": "command", "run": "hunter2"}]}]}"#,
        r#""hooks": {"PreToolUse": [{"hooks": [{"type": "http", "url": "https://hunter2.example", "timeout": 5}]}]}"#,
        "// hunter2\n\"a\": 1",
    ];
    const SKILLS: [&str; 3] =
        ["hunter2", "---\nname: s\n---\nhunter2", "---\ndisable-model-invocation: true\n---\nhunter2"];
    let files: [(&str, &[&str]); 7] = [
        ("project/CLAUDE.md", &INSTRUCTIONS),
        ("project/AGENTS.md", &INSTRUCTIONS),
        ("project/docs/a.md", &INSTRUCTIONS),
        ("project/.claude/rules/r.md", &INSTRUCTIONS),
        ("project/.claude/skills/s/SKILL.md", &SKILLS),
        ("home/.claude/commands/s.md", &SKILLS),
        ("project/.claude/hooks/guard.sh", &["echo hunter2"]),
    ];
    for_any(CASES, |rng| {
        let mut typed =
            workspace(&[("project/.claude/agents/a.md", "---\nname: a\ndescription: x\nskills: s\n---\nGo.")]);
        for (path, texts) in files {
            typed.files.insert(path.into(), (*rng.choice(texts).unwrap()).into());
        }
        for path in ["project/.claude/settings.json", "home/.claude/settings.json", "managed/managed-settings.json"] {
            let keys: Vec<&str> = (0..rng.usize(..4)).map(|_| rng.choice(SETTINGS).unwrap()).collect();
            typed.files.insert(path.into(), format!("{{{}}}", keys.join(",\n")).into());
        }
        let mixed = as_if_from_disk(typed.clone(), || rng.bool());
        assert_eq!(prediction(&share::reduce(&mixed).workspace), prediction(&typed), "{mixed:#?}");

        let reduced = share::reduce(&as_if_from_disk(typed.clone(), || true)).workspace;
        assert_eq!(prediction(&reduced), prediction(&typed), "{typed:#?}");
        assert!(!reduced.to_json().contains("hunter2"), "{reduced:#?}");
    });
}

#[test]
fn agents_and_what_was_typed_stay_whole() {
    let mut whole = place(&read(&["r/.claude/agents/a.md", "r/CLAUDE.md=Ask @ann, and see @AGENTS.md."])).0;
    whole.create_file("project/AGENTS.md", "Use tabs.".into());
    let reduced = share::reduce(&whole);
    assert_eq!(reduced.files, ["project/CLAUDE.md"]);
    let texts: Vec<&str> = reduced.workspace.files.values().map(|contents| contents.text()).collect();
    assert_eq!(texts, [AGENT, "Use tabs.", "(text left out) 1\n@AGENTS.md\n"]);
}

#[test]
fn a_saved_rule_is_shared_without_its_password() {
    let settings =
        r#"r/.claude/settings.json={"permissions": {"allow": ["Bash(curl -u me:k8Jw2nQz https://x.example)"]}}"#;
    let shared = share::reduce(&place(&read(&[settings])).0).workspace.to_json();
    assert!(shared.contains("curl -u me:REDACTED"), "{shared}");
}

#[test]
fn no_origin_enters_a_link() {
    let whole = place(&read(&["secret-project/.claude/agents/a.md"])).0;
    let opened = Link::parse(&Link::new(whole.clone()).to_fragment()).unwrap().unwrap().workspace;
    assert_eq!(opened.files, whole.files);
    assert_eq!(opened.origins.iter().count(), 0);
    assert!(!whole.to_json().contains("secret-project"));
}
