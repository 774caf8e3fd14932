//! One snapshot a rule: its example, and its other cases in the files of `FIXTURES`.

use whichagent_core::{Fixes, Rule, Scope, Workspace, analyze, edit, fix_all};

use super::render;
use crate::support::promises;

const FIXTURES: [&str; 4] = [
    include_str!("fixtures.txt"),
    include_str!("permissions.txt"),
    include_str!("references.txt"),
    include_str!("sessions.txt"),
];

/// Each case of `FIXTURES` as its rule, whether that must stay quiet, and its workspace.
fn cases() -> impl Iterator<Item = (&'static str, bool, Workspace)> {
    FIXTURES.iter().flat_map(|file| file.split("\n#### ").skip(1)).map(|case| {
        let (head, text) = case.split_once('\n').unwrap();
        let rule = head.trim_start_matches("no ");
        assert!(Rule::named(rule).is_some(), "there is no rule `{rule}`");
        (rule, rule != head, workspace(text))
    })
}

fn workspace(text: &str) -> Workspace {
    let text =
        text.replace("@@", "---\nReview.").replace("@\n", "---\nname: reviewer\ndescription: Reviews each diff\n");
    let text = format!("=== project/.claude/agents/reviewer.md\n{}\n", text.trim_end()).replace('␍', "\r");
    let parts = text.split("=== ").filter_map(|part| part.split_once('\n')).filter(|(_, text)| !text.is_empty());
    let (session, files): (Vec<_>, Vec<_>) = parts.partition(|(path, _)| *path == "session");
    let mut workspace = Workspace::from_json(session.first().map_or("{}", |(_, json)| json).as_bytes()).unwrap();
    workspace.files.extend(files.into_iter().map(|(path, text)| (path.into(), text.into())));
    workspace
}

fn report(rule: &str, workspace: &Workspace) -> String {
    promises::check(workspace).unwrap_or_else(|broken| panic!("{rule}: {broken}"));
    let analysis = analyze(workspace);
    let own = render::findings(&analysis, rule);
    let report: Vec<String> = own.iter().map(|diagnostic| render::diagnostic(&analysis, diagnostic)).collect();
    assert!(!report.is_empty(), "{rule} finds nothing in {workspace:?}");
    report.concat()
}

#[test]
fn each_rule_reads_as_its_snapshot() {
    for rule in Rule::all() {
        let others = cases().filter(|(id, is_quiet, _)| *id == rule.id && !is_quiet).map(|(.., workspace)| workspace);
        let reports: Vec<String> =
            [rule.example().bad].into_iter().chain(others).map(|it| report(rule.id, &it)).collect();
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(rule.id, reports.join("\n"));
        });
    }
}

#[test]
fn a_rule_is_quiet_where_nothing_is_wrong() {
    for (rule, _, workspace) in cases().filter(|(_, is_quiet, _)| *is_quiet) {
        let analysis = analyze(&workspace);
        assert_eq!(render::findings(&analysis, rule), []);
    }
}

#[test]
fn an_example_has_its_rules_severity_and_its_good_twin_is_clean() {
    for rule in Rule::all() {
        let example = rule.example();
        let (bad, good) = (analyze(&example.bad), analyze(&example.good));
        let own = render::findings(&bad, rule.id).into_iter().find(|finding| finding.place.file == example.file);
        assert_eq!(own.map(|diagnostic| diagnostic.severity), Some(rule.severity), "{}", rule.id);
        let is_allowed = |other: &str| other != rule.id && ["not-checked", "replaces-built-in"].contains(&other);
        assert_eq!(good.diagnostics().find(|diagnostic| !is_allowed(diagnostic.rule)), None, "{}", rule.id);
    }
}

#[test]
fn the_fixes_of_an_example_mend_it() {
    for rule in Rule::all() {
        let fixed = fix_all(&analyze(&rule.example().bad), Fixes::All, |diagnostic| diagnostic.rule == rule.id);
        let is_left = !render::findings(&analyze(&fixed.workspace), rule.id).is_empty();
        assert_eq!(is_left, fixed.mended.is_empty(), "{}", rule.id);
    }
}

#[test]
fn a_note_is_not_among_the_diagnostics() {
    let rule = Rule::named("bash-replaces-search").unwrap();
    let analysis = analyze(&rule.example().bad);
    assert!(rule.is_note());
    assert_eq!((analysis.diagnostics().len(), analysis.notes_in(&rule.example().file).len()), (0, 1));
}

#[test]
fn a_new_agent_draws_a_nudge() {
    for scope in [Scope::Project, Scope::Flag] {
        let placed = edit::new_agent(&analyze(&Workspace::default()), scope).unwrap();
        let nudges = render::findings(&analyze(&placed.workspace), "placeholder-text");
        assert!(nudges[0].message.to_string().contains("the description and the prompt"));
    }
}

#[test]
fn ids_are_sorted_and_in_kebab_case() {
    let ids: Vec<&str> = Rule::all().map(|rule| rule.id).collect();
    assert!(ids.is_sorted_by(|a, b| a < b), "{ids:?}");
    assert!(ids.iter().all(|id| id.chars().all(|c| c.is_ascii_lowercase() || c == '-')));
}
