use serde_json::json;

use crate::transcripts::Talk;
use crate::{A, agent, definition, report, session, talk, workspace};

/// The file of `a` after the proposal.
fn narrowed(fields: &str, run: &Talk) -> Option<String> {
    let workspace = workspace(fields);
    let proposal = agent(&report(&session(&talk("m"), &[("a", run)]), &workspace), "a").proposal?;
    assert!(!proposal.narrowing.fix.safe && proposal.runs == 1);
    Some(proposal.narrowing.fix.apply(&workspace).files[A].text().into())
}

#[test]
fn the_line_keeps_what_was_used_as_it_was_written() {
    let cases = [
        ("tools: Read, Write, Bash\n", &["Bash", "Read"][..], "tools: Read, Bash\n"),
        ("tools: [Read, Write] # Why\n", &["Read"], "tools: Read # Why\n"),
        ("tools:\n  - Read\n  - Write\nmodel: haiku\n", &["Read"], "tools: Read\nmodel: haiku\n"),
        ("tools: Agent(b, c), Write\n", &["Agent"], "tools: Agent(b, c)\n"),
        ("tools: mcp__db, mcp__dbx, Read\n", &["mcp__db__query", "Read"], "tools: mcp__db, Read\n"),
        ("model: haiku\n", &["Read", "mcp__db__query"], "model: haiku\ntools: Read, mcp__db__query\n"),
        ("tools: '*'\n", &["Read"], "tools: Read\n"),
        // It never adds what is not granted today.
        ("tools: Read, Edit\n", &["Read", "Write"], "tools: Read\n"),
        ("disallowedTools: Write\n", &["Read", "Write"], "disallowedTools: Write\ntools: Read\n"),
    ];
    for (before, used, after) in cases {
        assert_eq!(narrowed(before, &talk("1").using(used)), Some(definition("a", after)), "{before}");
    }
}

#[test]
fn there_is_no_line_that_takes_nothing_or_everything() {
    assert_eq!(narrowed("tools: Read\n", &talk("1").using(&["Read"])), None);
    assert_eq!(narrowed("tools: Read\n", &talk("1").using(&[])), None);
}

#[test]
fn a_refused_tool_stays_and_a_missing_one_is_not_added() {
    let run = talk("1").prompt().reply(&[("b", "Bash", json!({})), ("g", "Invented", json!({}))]);
    let run =
        run.result("b", Some("has been denied"), json!({})).result("g", Some("No such tool available"), json!({}));
    assert_eq!(narrowed("", &run), Some(definition("a", "tools: Bash\n")));
}

#[test]
fn a_listed_tool_that_it_lacked_stays_and_every_entry_that_goes_is_named() {
    let run = talk("1").using(&["Bash"]).reply(&[("g", "Grep", json!({}))]);
    let run = run.result("g", Some("No such tool available"), json!({}));
    let report = report(&session(&talk("m"), &[("a", &run)]), &workspace("tools: Grep, Glob, Bash, Write\n"));
    let narrowing = agent(&report, "a").proposal.unwrap().narrowing;
    assert_eq!(narrowing.line, "tools: Grep, Bash");
    assert_eq!(narrowing.removed, ["Write", "Glob"]);
}
