use serde_json::{Value, json};
use whichagent_core::Workspace;
use whichagent_runs::{Cause, Fact, Idle, Selection, Time};

use crate::transcripts::{HAIKU, Talk};
use crate::{A, Files, agent, definition, everything, report, report_with, session, talk, workspace};

const SONNET: &str = "claude-sonnet-5-6";

fn on(model: &'static str) -> Talk {
    let mut run = talk("1");
    run.model = model;
    run
}

/// A main conversation on Haiku calls `a`.
fn called(mut input: Value, run: &Talk) -> Files {
    input["subagent_type"] = "a".into();
    session(&talk("m").prompt().call("1", input, None), &[("a", run)])
}

fn causes(files: &Files, workspace: &Workspace, selection: &Selection) -> Vec<Cause> {
    agent(&report_with(files, workspace, selection), "a").differences.into_iter().map(|it| it.cause).collect()
}

#[test]
fn a_run_is_compared_on_the_release_that_ran() {
    let mut old = on("claude-haiku-4-5-20251001");
    old.common["version"] = "2.1.197".into();
    for run in [old, on(HAIKU)] {
        let a = agent(&report(&called(json!({}), &run.using(&["Read"])), &workspace("model: haiku\n")), "a");
        assert_eq!((a.compared, a.as_predicted, a.differences), (1, 1, vec![]));
    }
}

#[test]
fn a_difference_gets_the_cause_that_shows() {
    let (run, haiku, all) = (on(SONNET).using(&[]), workspace("model: haiku\n"), everything());
    assert_eq!(causes(&called(json!({ "model": "sonnet" }), &run), &haiku, &all), [Cause::Call]);
    assert_eq!(causes(&called(json!({}), &on(HAIKU).using(&[])), &workspace(""), &all), [Cause::Caller]);

    let plain = called(json!({}), &run);
    assert_eq!(causes(&plain, &haiku, &all), [Cause::Unexpected]);
    assert_eq!(causes(&called(json!({ "model": "opus" }), &run), &haiku, &all), [Cause::Unexpected]);
    assert_eq!(causes(&plain, &Workspace::default(), &all), [Cause::NoDefinition]);
    assert_eq!(causes(&plain, &haiku, &Selection { changed_at: None, ..all }), [Cause::Undated]);
    let edited = Selection { changed_at: Some(&|_| Time::parse("2026-03-02")), ..all };
    assert_eq!(causes(&plain, &haiku, &edited), [Cause::Changed(A.into())]);
    let elsewhere = Selection { is_here: &|_| false, all_projects: true, ..all };
    assert_eq!(causes(&plain, &haiku, &elsewhere), [Cause::OtherProject]);
    assert_eq!(agent(&report_with(&plain, &Workspace::default(), &elsewhere), "a").compared, 0);
    let mut broken = Workspace::default();
    broken.files.insert(A.into(), "---\nname: a\ndescription:\n---\nHelp.".into());
    assert!(matches!(&causes(&plain, &broken, &all)[..], [Cause::DoesNotLoad(file, _)] if file.path() == Some(A)));

    let (mut shadowing, users) = (haiku, "home/.claude/agents/a.md");
    shadowing.files.insert(users.into(), definition("a", "model: sonnet\n").into());
    assert_eq!(causes(&plain, &shadowing, &all), [Cause::OtherDefinition(Some(users.into()))]);
}

#[test]
fn what_was_asked_for_a_caller_explains_its_subagent() {
    let mut run = on(SONNET);
    run.common["effort"] = "high".into();
    let main = talk("m").prompt().call("0", json!({ "model": "sonnet", "effort": "high" }), None);
    let outer = talk("0").prompt().call("1", json!({ "subagent_type": "a" }), None);
    let files = session(&main, &[("general-purpose", &outer), ("a", &run.using(&[]))]);
    assert_eq!(causes(&files, &workspace(""), &everything()), [Cause::Caller, Cause::Caller]);
}

#[test]
fn effort_and_tools_are_compared_too() {
    let mut run = on(SONNET);
    run.common["effort"] = "high".into();
    let run = run.using(&["Write", "mcp__unknown__tool"]).reply(&[("r", "Read", json!({}))]);
    let files = called(json!({}), &run.result("r", Some("No such tool available: Read"), json!({})));
    let a = agent(&report(&files, &workspace("model: sonnet\neffort: low\ntools: Read\n")), "a");
    let seen: Vec<Fact> = a.differences.into_iter().map(|it| it.seen).collect();
    assert_eq!(seen, [Fact::Effort("high".into()), Fact::LackedTool("Read".into()), Fact::HadTool("Write".into())]);
}

#[test]
fn an_agent_that_never_ran_has_a_likely_cause() {
    let idle = |files: &Files, workspace: &Workspace| agent(&report(files, workspace), "a").idle.unwrap();
    let files = session(&talk("m").using(&[]), &[]);
    assert_eq!(idle(&files, &workspace("")), Idle::NotChosen);
    assert_eq!(idle(&Files::new(), &workspace("")), Idle::NoSessions);
    assert!(matches!(idle(&files, &workspace("tools: Nope\n")), Idle::CannotRun(_)));
    let refused = talk("m").prompt().call("1", json!({ "subagent_type": "a" }), Some("no"));
    assert_eq!(idle(&session(&refused, &[]), &workspace("")), Idle::CallsMissed);
    let later = Selection { changed_at: Some(&|_| Time::parse("2026-03-02")), ..everything() };
    assert_eq!(agent(&report_with(&files, &workspace(""), &later), "a").idle, Some(Idle::New));

    let mut vague = workspace("");
    vague.files.insert(A.into(), "---\nname: a\ndescription: Helper\n---\nHelp.".into());
    assert!(matches!(idle(&files, &vague), Idle::Description(_)));
}
