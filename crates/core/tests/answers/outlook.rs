//! Green means that the agent runs as written.

use serde_json::json;
use whichagent_core::permissions::Level;
use whichagent_core::{Aspect, Call, Runs, ToolUse};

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
    assert!(first.access.iter().all(|allowance| allowance.level == Level::Never));
    assert_eq!((first.prompt_tokens, &first.why), (4, &None));
    let reasons: Vec<String> =
        overview.agents.iter().filter_map(|agent| Some(agent.why.as_ref()?.to_string())).collect();
    assert!(reasons[0].starts_with("Shadowed by") && reasons[1].contains("no `description`"), "{reasons:?}");
}

#[test]
fn an_agent_is_not_green_while_its_only_caller_misses_it() {
    let calls = |name: &str| format!("Call the Agent tool with subagent_type: \"{name}\".");
    let outlook = |commands: &[&str]| {
        let mut files = json!({"project/.claude/agents/critic.md": agent("reviewer", "tools: Read")});
        for name in commands {
            files[format!("project/.claude/commands/{name}.md")] = calls(name).into();
        }
        let analysis = analysis(json!({"files": files, "complete": true}));
        let agent = analysis.winner("reviewer").unwrap();
        (agent.outlook().runs, agent.chief_problem().map(|problem| problem.place.file.name().to_owned()))
    };
    assert_eq!(outlook(&["critic"]), (Runs::Otherwise, Some("project/.claude/commands/critic.md".into())));
    assert_eq!(outlook(&["critic", "reviewer"]), (Runs::AsWritten, None));
}

#[test]
fn the_chief_problem_is_the_one_that_the_outlook_tells_of() {
    let cases = [
        (agent("a", "tools: Read"), None),
        (agent("a", "model: sonet\nallowed-tools: Read"), Some("unknown-field")),
        ("---\nname: a\n---\n".into(), Some("missing-description")),
    ];
    for (text, rule) in cases {
        let analysis = analysis(json!({"files": {A: text}}));
        assert_eq!(analysis.agents_in(A).next().unwrap().chief_problem().map(|problem| problem.rule), rule);
    }
}

#[test]
fn an_answer_starts_with_what_the_files_settle() {
    let hook = "hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./guard.sh}]}]}";
    let cases = [
        ("auto", "", "Asks you first, but not in `auto` mode: here a classifier decides"),
        ("auto", "permissionMode: dontAsk", "Denied, but not in `auto` mode: here a classifier decides"),
        ("default", "", "Asks you first"),
        ("default", hook, "Asks you first, unless a hook decides otherwise"),
        ("plan", "", "A classifier decides"),
        ("bypassPermissions", "", "Runs without asking"),
    ];
    for (mode, fields, headline) in cases {
        let files = json!({A: agent("a", &format!("tools: Bash\n{fields}"))});
        let analysis = analysis(json!({"files": files, "args": ["--permission-mode", mode], "interactive": true}));
        let decision = analysis.winner("a").unwrap().permissions().decide(&ToolUse::of("Bash", "git push"));
        assert_eq!(decision.headline().to_string(), headline, "{mode} {fields}");
    }
}

#[test]
fn an_assumption_touches_its_own_value() {
    let analysis = analysis(json!({"files": {A: agent("a", "model: my-own-model")}, "interactive": true}));
    let launch = analysis.winner("a").unwrap().launch(&Call::default());
    let about =
        |field| launch.assumptions_about(Aspect::Field(field)).iter().map(ToString::to_string).collect::<String>();
    assert!(about("model").contains("my-own-model") && !about("model").contains("`auto`"));
    assert_eq!((about("tools"), launch.assumptions_about(Aspect::Whole)), (String::new(), Vec::new()));
}

#[test]
fn inherit_leads_on_to_the_origin_of_the_sessions_model() {
    for (fields, leads_to_flag) in [("model: inherit", true), ("model: sonnet", false), ("", false)] {
        let analysis = analysis(json!({"files": {A: agent("a", fields)}, "args": ["--model", "sonnet"]}));
        let agent = analysis.winner("a").unwrap();
        let origin = agent.origin_of_inherited_model(&agent.launch(&Call::default()));
        assert_eq!(origin, leads_to_flag.then(|| analysis.conversation().model.origin.clone()), "{fields}");
    }
}
