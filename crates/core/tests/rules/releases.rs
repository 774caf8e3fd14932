//! What the rules say on other releases than the latest.

use whichagent_core::{Diagnostic, Fixes, Release, Rule, Severity, Topic, Workspace, analyze, fix_all};

const FILE: &str = "project/.claude/agents/a.md";

fn on(version: &str, text: &str) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.claude_code = Some(version.into());
    workspace.files.insert(FILE.into(), text.into());
    workspace
}

fn agent(fields: &str) -> String {
    format!("---\nname: a\ndescription: Reviews each diff\n{fields}\n---\nReview.\n")
}

fn found(workspace: &Workspace) -> Vec<Diagnostic> {
    analyze(workspace).diagnostics().cloned().collect()
}

#[test]
fn a_release_that_we_do_not_know_says_so() {
    let [notice] = &found(&on("1.0.3", &agent("color: red")))[..] else { panic!() };
    assert!(notice.rule == "not-checked" && notice.message.to_string().contains("1.0.3"), "{notice:?}");
    assert_eq!(found(&on(Release::oldest().version(), &agent("color: red"))), []);
}

#[test]
fn on_a_newer_release_an_unknown_name_may_be_new() {
    for fields in ["model: epic", "tools: Read, Teleport", "patience: 3", "toolBudget: 3", "hooks: { OnWake: [] }"] {
        let says_so = |version| {
            found(&on(version, &agent(fields)))
                .iter()
                .any(|it| it.place.file.path() == Some(FILE) && it.message.to_string().contains("may be new"))
        };
        assert!(says_so("9.0.0") && !says_so("latest"), "{fields}");
    }
}

#[test]
fn what_an_older_release_cannot_read_has_a_safe_fix() {
    let crlf = agent("tools: Read").replace("each diff", "each diff: all of it").replace('\n', "\r\n");
    for (version, text, rule) in [
        ("2.1.316", crlf, "invalid-yaml"),
        (Release::oldest().version(), format!("\u{feff}{}", agent("tools: Read")), "wrong-encoding"),
    ] {
        assert!(analyze(&on("latest", &text)).winner("a").is_some());
        let workspace = on(version, &text);
        assert_eq!(found(&workspace).iter().map(|it| it.rule).collect::<Vec<_>>(), [rule]);
        assert!(analyze(&workspace).winner("a").is_none());
        assert!(analyze(&fix_all(&analyze(&workspace), Fixes::Safe, |_| true).workspace).winner("a").is_some());
    }
}

#[test]
fn a_malformed_guard_is_an_error_only_where_it_loses_the_file() {
    let text = agent("hooks:\n  PreToolUse:\n    - command: ./check.sh");
    for (version, severity) in [("latest", Severity::Error), (Release::oldest().version(), Severity::Warning)] {
        let workspace = on(version, &text);
        assert_eq!(analyze(&workspace).winner("a").is_none(), severity == Severity::Error);
        let found: Vec<_> = found(&workspace).iter().map(|it| (it.rule, it.severity)).collect();
        assert_eq!(found, [("malformed-hooks", severity)]);
    }
}

#[test]
fn each_field_and_tool_that_came_later_is_named_with_its_release() {
    let mut tried = 0;
    for (topic, form) in [(Topic::Fields, "@: true"), (Topic::Tools, "tools: Read, @")] {
        for term in topic.all_terms() {
            let Some(first) = term.releases.since else { continue };
            let found = found(&on(first.previous().unwrap().version(), &agent(&form.replace('@', term.name))));
            let [diagnostic] = &found[..] else { panic!("{}: {found:?}", term.name) };
            assert_eq!(diagnostic.rule, "not-in-release");
            assert!(diagnostic.help.as_ref().unwrap().to_string().contains(first.version()));
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_rules_page_says_since_when() {
    let notes = |id| crate::support::worded(&Rule::named(id).unwrap().release_notes());
    assert_eq!(notes("no-usable-tool")[0], "Since 2.1.208.");
    assert!(notes("repaired-yaml")[0].to_string().starts_with("Before 2.1."));
    assert_eq!(notes("missing-name"), [""; 0]);
}
