//! Which release a workspace gets, and what the catalogue says of each.

use serde_json::json;
use whichagent_core::{CLAUDE_CODE_VERSION, Call, Release, ReleaseChoice, ReleaseFit, Topic, analyze, assist};

use super::{A, agent, analysis, workspace};

#[test]
fn the_releases_run_from_the_oldest_to_the_latest() {
    assert!(Release::all().is_sorted());
    assert_eq!(Release::oldest().version(), "2.1.197");
    assert_eq!(Release::all().next_back().map(Release::version), Some(CLAUDE_CODE_VERSION));
}

#[test]
fn a_version_gets_its_release_or_the_nearest() {
    let cases = [
        (None, CLAUDE_CODE_VERSION, ReleaseFit::Latest),
        (Some("latest"), CLAUDE_CODE_VERSION, ReleaseFit::Latest),
        (Some("2.1.252"), "2.1.252", ReleaseFit::Exact),
        (Some(" v2.1.252 (Claude Code)"), "2.1.252", ReleaseFit::Exact),
        (Some("2.1.279"), "2.1.278", ReleaseFit::Nearest),
        (Some("2.0.999"), "2.1.197", ReleaseFit::Nearest),
        (Some("99.0.0"), CLAUDE_CODE_VERSION, ReleaseFit::Newer),
        (Some("2.1"), CLAUDE_CODE_VERSION, ReleaseFit::Unreadable),
        (Some("2.1.99999999999"), CLAUDE_CODE_VERSION, ReleaseFit::Unreadable),
    ];
    for (asked, version, fit) in cases {
        let choice = ReleaseChoice::of(asked);
        assert_eq!((choice.release.version(), choice.fit), (version, fit), "{asked:?}");
        assert_eq!(choice.notice().is_some(), !matches!(fit, ReleaseFit::Latest | ReleaseFit::Exact), "{asked:?}");
    }
}

#[test]
fn every_release_has_complete_tables() {
    for release in Release::all() {
        let analysis = analysis(json!({"claudeCode": release.version(), "files": {A: agent("a", "model: house")}}));
        assert!(analysis.conversation().model.value.starts_with("claude-"), "{release}");
        assert!(analysis.call(&Call::to("a")).unwrap().tools.has("Read"), "{release}");
        assert!(analysis.call(&Call::default()).is_ok(), "{release}");
    }
}

#[test]
fn an_update_to_another_release_reads_the_files_again() {
    let mut workspace = workspace(&json!({"files": {A: format!("\u{feff}{}", agent("a", ""))}}));
    let latest = analyze(&workspace);
    workspace.claude_code = Some("2.1.197".into());
    assert!(latest.winner("a").is_some());
    assert!(latest.update(&workspace).winner("a").is_none());
}

#[test]
fn on_a_newer_release_an_unknown_model_may_be_new() {
    let analysis = analysis(json!({"claudeCode": "99.0.0", "files": {A: agent("a", "model: claude-opus-99")}}));
    let assumptions = analysis.call(&Call::to("a")).unwrap().assumptions();
    assert!(assumptions.iter().any(|sentence| sentence.to_string().contains("may be new")), "{assumptions:?}");
}

#[test]
fn a_tool_that_is_gone_says_until_when() {
    let has_it = |terms: Vec<whichagent_core::Term>| terms.iter().any(|term| term.name == "TaskOutput");
    assert!(!has_it(Topic::Tools.terms()) && has_it(Topic::Tools.terms_on(Release::oldest())));

    let file = agent("a", "tools: TaskOutput");
    let hover = assist::hover(&analysis(json!({"files": {A: file}})), A, file.find("Output").unwrap()).unwrap();
    assert!(hover.text.to_string().contains("Until 2.1.276."), "{}", hover.text);
}

#[test]
fn completion_offers_only_the_fields_of_the_release() {
    let offers_it = |version: &str| {
        let analysis = analysis(json!({"claudeCode": version, "files": {A: "---\nomit"}}));
        assist::complete(&analysis, A, 8).unwrap().items.iter().any(|item| item.label == "omitClaudeMd")
    };
    assert_eq!([offers_it("2.1.197"), offers_it("latest")], [false, true]);
}

#[test]
fn a_session_starts_in_the_mode_that_its_release_names() {
    for release in Release::all() {
        for terminal in [true, false] {
            let analysis = analysis(json!({"claudeCode": release.version(), "interactive": terminal}));
            assert_eq!(analysis.conversation().permission_mode.value, release.starting_mode(terminal), "{release}");
        }
    }
    assert_ne!(Release::oldest().starting_mode(true), Release::latest().starting_mode(true));
}
