//! What a definition becomes as a teammate, beside what it is as a subagent.

use serde_json::json;
use whichagent_core::permissions::{Caveat, Level};
use whichagent_core::{Analysis, Capability, ToolUse};

use super::{A, SETTINGS, agent, analysis};

fn team(fields: &str, settings: &str, teams: &str) -> Analysis {
    let (files, env) =
        (json!({A: agent("a", fields), SETTINGS: settings}), json!({"CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS": teams}));
    analysis(json!({"files": files, "env": env, "args": ["--permission-mode", "default"]}))
}

#[test]
fn the_rows_that_differ_say_which_fields_are_ignored() {
    let fields =
        "model: haiku\npermissionMode: plan\nmaxTurns: 3\nhooks: {Stop: [{hooks: [{type: command, command: x}]}]}";
    let analysis = team(fields, "{}", "1");
    let (_, rows) = analysis.winner("a").unwrap().as_teammate().unwrap();
    let said: Vec<String> = rows.iter().map(|row| format!("{}: {}", row.field, row.value.beaten[0].reason)).collect();
    assert_eq!(said, ["permissionMode", "maxTurns", "hooks"].map(|it| format!("{it}: a teammate ignores this field")));
    assert!(team(fields, "{}", "0").winner("a").unwrap().as_teammate().is_none());
}

#[test]
fn a_teammate_is_a_route_even_where_every_agent_is_denied() {
    let others = ["general-purpose", "claude", "Explore", "Plan", "statusline-setup", "claude-code-guide"];
    let settings = json!({"permissions": {"deny": others.map(|name| format!("Agent({name})"))}}).to_string();
    let writes = |teams| {
        let analysis = team("tools: Read, Agent", &settings, teams);
        analysis.winner("a").unwrap().permissions().allowance(Capability::Write).level
    };
    assert_eq!([writes("0"), writes("1")], [Level::Never, Level::AfterAsking]);
}

#[test]
fn an_answer_that_rests_on_its_own_mode_says_that_a_teammate_lacks_that() {
    let caveats = |fields, teams| -> Vec<&str> {
        let decision =
            team(fields, "{}", teams).winner("a").unwrap().permissions().decide(&ToolUse::of("Bash", "make"));
        decision.caveats.iter().map(Caveat::id).collect()
    };
    assert_eq!(caveats("permissionMode: dontAsk", "1"), ["teammate"]);
    assert!(caveats("permissionMode: dontAsk", "0").is_empty() && caveats("", "1").is_empty());
}
