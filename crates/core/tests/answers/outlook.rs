//! Green means that the agent runs as written.

use serde_json::json;
use whichagent_core::Runs;

use super::{A, agent, analysis};

#[test]
fn the_worst_consequence_leads() {
    let cases = [
        ("tools: Read", Runs::AsWritten, "Runs as written", None),
        ("tools: Read\nmodel: sonet", Runs::Otherwise, "Runs, but not as written", Some("unknown-model")),
        ("model: sonet\nallowed-tools: Read", Runs::Otherwise, "Runs, but with every tool", Some("unknown-field")),
        ("tools: Raed", Runs::Never, "Never runs", None),
    ];
    for (fields, runs, headline, rule) in cases {
        let analysis = analysis(json!({"files": {A: agent("a", fields)}}));
        let outlook = analysis.winner("a").unwrap().outlook();
        assert_eq!((outlook.runs, outlook.headline.text(), outlook.rule), (runs, headline, rule), "{fields}");
    }
}

#[test]
fn an_agent_of_the_flag_is_not_blamed_for_its_neighbour() {
    let agents = json!({
        "good": {"description": "Use when a diff needs a review", "prompt": "Review."},
        "odd": {"description": "Use when a diff needs a review", "prompt": "Review.", "model": "sonet"},
    });
    let analysis = analysis(json!({"args": ["--agents", agents.to_string()]}));
    let runs = ["good", "odd"].map(|name| analysis.winner(name).unwrap().outlook().runs);
    assert_eq!(runs, [Runs::AsWritten, Runs::Otherwise]);
}

#[test]
fn the_overview_counts_agents_and_not_a_readme() {
    let overview = analysis(json!({"files": {
        A: agent("a", "tools: Read\nmodel: claude-sonnet-4-6\nmaxTurns: 5"),
        "home/.claude/agents/a.md": agent("a", ""),
        "project/.claude/agents/b.md": "---\nname: b\n---\n",
        "project/.claude/agents/README.md": "# Our agents\n",
    }}))
    .overview();
    assert_eq!([Runs::AsWritten, Runs::Otherwise, Runs::Never].map(|runs| overview.count(runs)), [1, 0, 2]);
    let first = &overview.agents[0];
    assert_eq!((first.model.as_str(), first.max_turns), ("claude-sonnet-4-6", Some(5)));
    assert_eq!((&*first.access.to_string(), first.prompt_tokens), ("read only", 4));
}
