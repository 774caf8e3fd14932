//! Every model and every refusal names its true cause.

use serde_json::{Value, json};
use whichagent_core::{Call, Launch, Platform, Refusal, Source, Traced, analyze};
use whichagent_words::Words;

use super::{A, SETTINGS, agent, analysis};

/// The model of the agent `a`, which has this `model` field.
fn model_of(field: &str, mut setup: Value) -> Traced<String> {
    setup["files"][A] = agent("a", field).into();
    analysis(setup).call(&Call::to("a")).unwrap().model
}

fn beaten(traced: &Traced<String>) -> Vec<String> {
    traced.beaten.iter().map(|lost| format!("{} from {}: {}", lost.value, lost.origin, lost.reason)).collect()
}

#[test]
fn a_model_names_the_step_that_changed_it() {
    let narrowed = r#"{"availableModels": ["opus", "claude-sonnet-4-6"]}"#;
    let cases = [
        (
            "model: sonnet",
            json!({"env": {"ANTHROPIC_DEFAULT_SONNET_MODEL": "claude-sonnet-4-6"}}),
            "the `model` field, where `ANTHROPIC_DEFAULT_SONNET_MODEL` says what `sonnet` stands for",
        ),
        (
            "model: sonnet",
            json!({"files": {SETTINGS: narrowed}}),
            "the `model` field, narrowed by the `availableModels` setting to the newest model that it allows",
        ),
        (
            "",
            json!({"args": ["--model", "haiku", "--permission-mode", "plan"]}),
            "the session (`--model`, where plan mode runs `haiku` as `sonnet`)",
        ),
        (
            "model: opus",
            json!({"args": ["--model", "claude-opus-4-6"]}),
            "the `model` field, where `opus` means the caller's own version",
        ),
        ("model: claude-opus-4-1", json!({}), "the `model` field, where the retired id runs as `opus`"),
        ("model: opus", json!({}), "the `model` field"),
    ];
    for (field, setup, origin) in cases {
        assert_eq!(model_of(field, setup).origin.to_string(), origin);
    }
}

#[test]
fn what_the_sessions_model_beat_shows_in_an_agent_that_inherits_it() {
    let settings = r#"{"model": "claude-opus-4-6", "env": {"ANTHROPIC_MODEL": "claude-opus-4-7"}}"#;
    let setup = json!({
        "args": ["--model", "claude-sonnet-4-6"],
        "env": {"ANTHROPIC_MODEL": "claude-opus-4-8"},
        "files": {SETTINGS: settings},
    });
    assert_eq!(
        beaten(&model_of("", setup)),
        [
            "claude-opus-4-7 from the session (`ANTHROPIC_MODEL`): `--model` comes first",
            "claude-opus-4-6 from the session (the `model` setting): `--model` comes first",
            "claude-opus-4-8 from the session (`ANTHROPIC_MODEL`): the `env` setting in \
             `project/.claude/settings.json` sets it again",
        ]
    );
}

#[test]
fn a_fork_shows_the_calls_model_as_beaten() {
    let mut call = Call::to("fork");
    call.model = Some("haiku".into());
    let model = analysis(json!({})).call(&call).unwrap().model;
    assert_eq!(model.beaten[0].reason.to_string(), "a fork always runs as its caller does");
}

#[test]
fn the_field_is_blamed_for_bypass_and_not_the_callers_mode() {
    let analysis = analysis(json!({"files": {A: agent("a", "permissionMode: bypassPermissions")}}));
    let mode = analysis.call(&Call::to("a")).unwrap().permission_mode;
    assert_eq!((mode.value, &*mode.beaten[0].reason.to_string()), ("auto", "the field never grants this mode"));
}

#[test]
fn a_refusal_names_what_leads_to_it() {
    let a = agent("a", "");
    let nested = json!([{"agent": "a", "then": {"agent": "a", "then": {"agent": "a", "then": {"agent": "a"}}}}]);
    let cases = [
        (
            json!({"files": {A: a}, "calls": nested}),
            "subagents nest only 3 levels deep, which is the default of `CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH`",
            None,
        ),
        (json!({"args": ["--bare"]}), "`--bare` leaves the session no Agent tool", Some("args")),
        (
            json!({"files": {SETTINGS: r#"{"permissions": {"deny": ["Agent"]}}"#}}),
            "the `permissions.deny` setting denies the Agent tool",
            Some(SETTINGS),
        ),
        (
            json!({"files": {A: agent("a", "tools: Read")}, "calls": nested}),
            "the caller's `tools` list does not have the Agent tool",
            Some(A),
        ),
        (
            json!({"files": {A: "---\nname: a\n---\n"}}),
            "Claude Code skips the file of `a`: it has no `description`",
            Some(A),
        ),
        (
            json!({"files": {A: a}, "args": ["--safe-mode"]}),
            "the definition of `a` is never read: `--safe-mode` leaves it out",
            Some("args"),
        ),
        (
            json!({"files": {"plugins/kit/agents/a.md": a}, "args": ["--plugin-dir", "{root}/plugins/kit"]}),
            "a plugin's agent is called only by its full name, `kit:a`",
            None,
        ),
        (
            json!({
                "files": {A: a, "home/.claude/agents/lead.md": agent("lead", "tools: Agent(b)")},
                "args": ["--agent", "lead"],
            }),
            "the agent that runs the session does not list `a` in `Agent(…)`",
            Some("home/.claude/agents/lead.md"),
        ),
        (
            json!({"env": {"CLAUDE_CODE_FORK_SUBAGENT": "0"}, "calls": [{"agent": "fork"}]}),
            "`CLAUDE_CODE_FORK_SUBAGENT` turns forks off",
            Some("env"),
        ),
        (json!({}), "the caller is offered no agent named `a`", None),
    ];
    for (setup, words, file) in cases {
        let analysis = analysis(setup);
        let call = analysis.workspace().calls.first().cloned().unwrap_or(Call::to("a"));
        let cause = refusal(analysis.call(&call));
        assert_eq!((cause.words().to_string().as_str(), cause.place().map(|place| place.file.name())), (words, file));
    }
}

/// What refuses a call, or one of those that it leads to.
fn refusal(outcome: Result<Launch, Refusal>) -> Refusal {
    outcome.map_or_else(|refusal| refusal, |launch| refusal(*launch.then.unwrap()))
}

#[test]
fn an_id_is_the_name_in_json() {
    use whichagent_core::Scope;
    use whichagent_core::permissions::Outcome;

    assert!(Scope::ALL.iter().all(|it| json!(it) == it.id()));
    assert!(Outcome::ALL.iter().all(|it| json!(it) == it.id()));
    assert!(Platform::ALL.iter().all(|it| json!(it) == it.id()));
}

#[test]
fn another_provider_is_a_plain_assumption_and_retires_no_model() {
    let setup = json!({"env": {"CLAUDE_CODE_USE_BEDROCK": "1"}, "files": {A: agent("a", "model: claude-opus-4-1")}});
    let launch = analysis(setup).call(&Call::to("a")).unwrap();
    assert_eq!(launch.model.value, "claude-opus-4-1");
    assert!(launch.assumptions().iter().any(|sentence| sentence.to_string().contains("Amazon Bedrock")));
}

#[test]
fn windows_has_powershell_unless_its_variable_turns_it_off() {
    let mut workspace = super::workspace(&json!({"files": {A: agent("a", "tools: PowerShell")}}));
    assert_eq!(refusal(analyze(&workspace).call(&Call::to("a"))).id(), "no-tools");
    workspace.platform = Platform::Windows;
    assert_eq!(analyze(&workspace).call(&Call::to("a")).unwrap().tools.granted.to_vec(), ["PowerShell"]);
    assert!(workspace.to_json().contains(r#""platform":"windows""#));
    workspace.env.insert("CLAUDE_CODE_USE_POWERSHELL_TOOL".into(), "0".into());
    assert_eq!(refusal(analyze(&workspace).call(&Call::to("a"))).id(), "no-tools");
}

#[test]
fn a_tool_of_a_server_that_a_plugin_declares_may_exist() {
    for (manifest, file) in
        [(r#"{"name": "kit"}"#, ".mcp.json"), (r#"{"name": "kit", "mcpServers": ["./a.json"]}"#, "a.json")]
    {
        let analysis = analysis(json!({
            "files": {
                "plugins/kit/.claude-plugin/plugin.json": manifest,
                format!("plugins/kit/{file}"): r#"{"mcpServers": {"notes": {"command": "notes-server"}}}"#,
                A: agent("a", "tools: mcp__plugin_kit_notes__find"),
            },
            "args": ["--plugin-dir", "{root}/plugins/kit"],
            "complete": true,
        }));
        assert_eq!(analysis.call(&Call::to("a")).unwrap().tools.unchecked, ["mcp__plugin_kit_notes__find"], "{file}");
    }
}

#[test]
fn a_file_named_env_is_not_the_environment() {
    let env = json!({"CLAUDE_CODE_SUBAGENT_MODEL": "haiku"});
    let analysis = analysis(json!({"files": {A: agent("a", ""), "env": "Notes."}, "env": env}));
    let model = analysis.call(&Call::to("a")).unwrap().model;
    let place = model.origin.place().unwrap();

    assert_eq!(place.file, Source::Env);
    assert_eq!(&analysis.text(&place.file)[place.span.clone()], "CLAUDE_CODE_SUBAGENT_MODEL=haiku");
    assert_eq!(analysis.text("env"), "Notes.");
}
