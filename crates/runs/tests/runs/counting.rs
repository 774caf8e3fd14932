use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use whichagent_core::analyze;
use whichagent_runs::{Caller, Report, Time, Tokens, TranscriptFile, amount, folder_name};

use crate::transcripts::Talk;
use crate::{Files, agent, everything, history_in_pieces, report, session, talk, workspace};

fn to(agent: &str) -> serde_json::Value {
    json!({ "subagent_type": agent, "prompt": "PRIVATE" })
}

fn nested() -> Files {
    let main = talk("m").prompt().call("1", to("a"), None).call("3", to("ghost"), Some("not found")).reply(&[]);
    let outer = talk("1").prompt().call("2", to("Explore"), None).reply(&[]);
    session(&main, &[("a", &outer), ("Explore", &talk("2").using(&["Read", "Read", "Bash"]))])
}

#[test]
fn a_reply_on_several_lines_counts_once_with_its_last_output() {
    let report = report(&nested(), &workspace(""));
    let explore = agent(&report, "Explore");
    assert_eq!((explore.usage.runs, explore.usage.turns, explore.start_context), (1, 4, Some(4301)));
    assert_eq!(explore.usage.tokens, Tokens { input: 4, output: 80, cache_read: 1200, cache_write: 16_000 });
    assert_eq!((explore.usage.tools["Read"].all, explore.usage.tools["Bash"].all), (2, 1));
    assert_eq!(explore.callers[&Caller::Agent("a".into())], 1);
    assert_eq!(agent(&report, "a").callers[&Caller::Main], 1);
    assert_eq!((report.main.turns, report.reading.gaps()), (3, None));
    assert!(!format!("{:?}", history_in_pieces(&nested(), 100, Time(0))).contains("PRIVATE"));
}

#[test]
fn a_call_that_reaches_no_agent_has_the_cause_from_the_files() {
    let launched = json!({ "toolUseResult": { "status": "async_launched", "agentId": "x" } });
    let main = talk("m").prompt().call("1", to("ghost"), Some("no")).call("2", to("ghost"), Some("no"));
    let main = main.reply(&[("3", "Agent", to("a"))]).result("3", None, launched);
    // One that has not been answered yet, and one whose transcript is gone, did not miss.
    let main = main.call("4", to("Plan"), None).reply(&[("5", "Agent", to("Plan"))]);
    let report = report(&session(&main, &[]), &workspace("tools: Nope\n"));
    let missed = report.missed.iter().map(|it| (&*it.agent, it.calls, it.refusal.as_ref().unwrap().id()));
    assert_eq!(missed.collect::<Vec<_>>(), [("ghost", 2, "unknown-agent"), ("a", 1, "no-tools")]);
}

#[test]
fn a_result_may_be_written_before_its_use() {
    let launched = json!({ "toolUseResult": { "status": "async_launched" } });
    let main = talk("m").prompt().result("1", None, launched).result("2", Some("has been denied"), json!({}));
    let main = main.reply(&[("1", "Agent", to("a")), ("2", "Agent", to("b"))]).reply(&[]);
    let report = report(&session(&main, &[]), &workspace(""));
    let missed: Vec<_> = report.missed.iter().map(|it| (&*it.agent, it.is_refused)).collect();
    assert_eq!((missed, report.main.tools["Agent"].refused), (vec![("a", false), ("b", true)], 1));
}

#[test]
fn a_refusal_is_told_from_a_failure_on_old_and_new_releases() {
    let cases = [
        ("Permission to use Bash has been denied.", json!({}), 1),
        ("<tool_use_error>Error: No such tool available: Bash", json!({}), 1),
        ("A hook's own words", json!({ "toolDenialKind": "permission-rule" }), 1),
        ("A hook's own words", json!({ "permissionDecision": { "decision": "reject" } }), 1),
        ("The request was blocked", json!({ "permissionDecision": { "decision": "accept" } }), 0),
        ("Exit code 1\nThe request was blocked", json!({}), 0),
        ("File does not exist.", json!({}), 0),
    ];
    for (error, more, refused) in cases {
        let run = talk("1").prompt().reply(&[("u", "Bash", json!({}))]).result("u", Some(error), more);
        let bash = agent(&report(&session(&talk("m"), &[("a", &run)]), &workspace("")), "a").usage.tools["Bash"];
        assert_eq!((bash.all, bash.refused), (1, refused), "{error}");
    }
}

#[test]
fn a_resumed_run_is_one_run_and_its_wait_is_no_time() {
    let mut run = talk("1").using(&[]);
    run.day = "2026-03-04";
    let files = session(&talk("m"), &[("a", &run.using(&["Read"]))]);
    let usage = agent(&report(&files, &workspace("")), "a").usage;
    assert_eq!((usage.runs, usage.turns, usage.millis, usage.days.len()), (1, 3, 5000, 2));

    let since = |day| {
        let history = history_in_pieces(&files, 999, Time::parse(day).unwrap());
        let usage = agent(&Report::of(&history, &analyze(&workspace("")), &everything()), "a").usage;
        (usage.runs, usage.turns)
    };
    assert_eq!([since("2026-03-04"), since("2026-03-05")], [(1, 2), (0, 0)]);
}

#[test]
fn a_fork_does_not_count_the_lines_that_it_copies() {
    let main = talk("m").prompt().call("1", to("fork"), None);
    let fork =
        talk("1").line(json!({ "type": "fork-context-ref" })).using(&["Read"]).call("1", to("fork"), None).reply(&[]);
    let report = report(&session(&main, &[("fork", &fork)]), &workspace(""));
    let fork = agent(&report, "fork");
    assert_eq!((fork.usage.turns, fork.usage.tools.len(), fork.callers[&Caller::Main]), (1, 0, 1));
}

#[test]
fn a_branched_session_adds_only_what_is_new() {
    let mut files = nested();
    let copies = files.iter().map(|(path, text)| (format!("a-branch-of-{path}"), text.clone()));
    files.extend(copies.collect::<Files>());
    files.last_mut().unwrap().1 += &talk("later").using(&[]).text;
    let report = report(&files, &workspace(""));
    assert_eq!((report.main.turns, agent(&report, "a").usage.runs, report.missed[0].calls), (4, 1, 1));
    assert_eq!(report.sessions, 2);
}

#[test]
fn a_teammate_and_a_session_count_for_their_definition() {
    let main = talk("m").line(json!({ "type": "agent-setting", "agentSetting": "a" })).prompt();
    let mut mate = talk("1");
    mate.second = 30;
    let main = main.call("c", json!({ "subagent_type": "a", "name": "mate" }), None);
    let mut files = session(&main, &[("mate", &mate.using(&[]))]);
    files[1].1 = json!({ "agentType": "mate", "taskKind": "in_process_teammate", "customAgentType": "a" }).to_string();
    let callers = agent(&report(&files, &workspace("")), "a").callers;
    assert_eq!(callers.into_iter().collect::<Vec<_>>(), [(Caller::Main, 1), (Caller::Session, 1)]);
}

#[test]
fn a_run_without_its_meta_file_is_named_by_its_call_or_else_counted() {
    let started = json!({ "toolUseResult": { "status": "completed", "agentId": "1" } });
    let main = talk("m").prompt().reply(&[("c", "Agent", to("a"))]).result("c", None, started);
    let mut files = session(&main, &[("a", &talk("1").using(&[])), ("a", &talk("2").using(&[]))]);
    files.retain(|(path, _)| path.ends_with(".jsonl"));
    let report = report(&files, &workspace(""));
    assert_eq!((agent(&report, "a").usage.runs, report.reading.unnamed_runs), (1, 1));
}

#[test]
fn odd_lines_are_counted_and_passed_over() {
    let clean = agent(&report(&nested(), &workspace("")), "a").usage;
    let huge = format!(r#"{{"type":"user","message":"{}"}}"#, "x".repeat(9 << 20));
    let synthetic = r#"{"type":"assistant","message":{"id":"e","model":"<synthetic>","usage":{}}}"#;
    let unknown = "{\"type\":\"new\"}\n{\"type\":\"assistant\",\"message\":3}";
    let cut = r#"{"type":"assistant","message":{"id":"c","usage":{"input_tokens":9}"#;
    let mut files = nested();
    files[0].1 =
        format!("\u{feff}{}\nno JSON\n{huge}\n{synthetic}\n{unknown}\n{cut}", files[0].1.replace('\n', "\r\n"));
    let report = report(&files, &workspace(""));
    assert_eq!(agent(&report, "a").usage, clean);
    assert_eq!((report.reading.broken_lines, report.reading.unknown_lines), (2, 2));
}

#[test]
fn the_likeliest_project_is_where_the_workspaces_agents_ran() {
    let other = |id: &str, cwd| (format!("{id}.jsonl"), Talk::new(id, cwd).using(&[]).text);
    let mut files = nested();
    files.extend([other("x", "/shop-two"), other("y", "/shop-two"), other("z", "/shop-two/.claude/worktrees/w")]);
    let history = history_in_pieces(&files, 999, Time(0));
    assert_eq!(history.projects(&analyze(&workspace(""))), ["/shop", "/shop-two"]);
    assert_eq!(history.sessions.iter().filter(|session| session.is_in("/shop")).count(), 1);
}

#[test]
fn only_transcripts_are_read() {
    for path in ["p/s.jsonl", "p/s/subagents/agent-1.meta.json", "p/s/subagents/workflows/w/agent-1.jsonl"] {
        assert!(TranscriptFile::at(path).is_some(), "{path}");
    }
    for path in ["history.jsonl", "p/memory/a.jsonl", "p/s/tool-results/a.jsonl", "p/s/subagents/w/journal.jsonl"] {
        assert_eq!(TranscriptFile::at(path), None, "{path}");
    }
    assert_eq!(folder_name("C:\\my shop\\é_1"), "C--my-shop---1");
}

#[test]
fn amounts_are_rounded_to_a_tenth() {
    let shown = [999, 1000, 12_349, 999_950, 1_250_000_000].map(|tokens| amount(tokens).to_string());
    assert_eq!(shown, ["999", "1.0k", "12.3k", "1.0M", "1250.0M"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_costs_one_line_and_pieces_change_nothing(piece in 1..700_usize, at in 0..9999_usize, by in "[\"{}\\[\\]\\\\:,0 ]{0,3}") {
        let mut files = nested();
        let text = &mut files[2].1;
        let at = at % text.len();
        text.replace_range(at..=at, &by);
        let analysis = analyze(&workspace(""));
        let [whole, in_pieces] = [1 << 20, piece].map(|size| Report::of(&history_in_pieces(&files, size, Time(0)), &analysis, &everything()));
        prop_assert!(agent(&whole, "Explore").usage.turns >= 3);
        prop_assert_eq!(whole, in_pieces);
    }
}
