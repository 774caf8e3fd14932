//! A key that is not modelled shows beside the launches that it can change, and beside no other.

use serde_json::{Value, json};
use whichagent_core::{Analysis, Call, Severity, analyze, share};

use super::{A, SETTINGS, agent, analysis};

fn under(settings: &Value, fields: &str) -> Analysis {
    analysis(json!({"files": {A: agent("a", fields), SETTINGS: settings.to_string()}, "interactive": false}))
}

fn assumed(analysis: &Analysis) -> String {
    analysis.call(&Call::to("a")).unwrap().assumptions().iter().map(ToString::to_string).collect()
}

#[test]
fn each_doubt_names_its_key_and_its_answer() {
    let sandbox = json!({"sandbox": {"enabled": true, "excludedCommands": ["git"]}});
    let sparse = json!({"worktree": {"sparsePaths": ["web"]}});
    let by_address = json!({"deniedMcpServers": [{"serverUrl": "https://private.example/*"}]});
    let cases = [
        (json!({"fallbackModel": ["haiku"]}), "", "`fallbackModel` is not modelled, and can change an agent's model."),
        (json!({"env": {"ENABLE_TOOL_SEARCH": "1"}}), "", "`ENABLE_TOOL_SEARCH` is not modelled, and can change an"),
        (by_address, "", "`deniedMcpServers` is not modelled, and can change an agent's tools."),
        (json!({"policyHelper": {"path": "/bin/policy"}}), "", "`policyHelper` is not modelled, and can change any"),
        (sandbox.clone(), "", "`sandbox.excludedCommands` is not modelled"),
        (sparse.clone(), "isolation: worktree", "`worktree.sparsePaths` is not modelled"),
        (sandbox, "tools: Read", ""),
        (sparse, "", ""),
        (json!({"theme": "dark", "env": {"BASH_MAX_TIMEOUT_MS": "1", "MY_OWN": "1"}}), "", ""),
    ];
    for (settings, fields, start) in cases {
        let analysis = under(&settings, fields);
        let said = assumed(&analysis);
        assert!(said.starts_with(start) && said.is_empty() == start.is_empty(), "{settings}: {said}");
        let copy = share::copy(analysis.workspace(), &share::Choices::default()).workspace;
        assert_eq!(assumed(&analyze(&copy)), said, "in a shared copy of {settings}");
        assert!(!copy.to_json().contains("private.example"));
    }
}

#[test]
fn an_unknown_key_can_change_anything() {
    assert!(assumed(&under(&json!({"brandNewKey": 1}), "")).contains("can change any of these answers"));
}

#[test]
fn a_key_counts_only_from_the_release_that_brought_it() {
    let effort = |release: &str| {
        let files = json!({A: agent("a", "effort: high"), SETTINGS: r#"{"maxEffortLevel": "low"}"#});
        analysis(json!({"files": files, "claudeCode": release})).call(&Call::to("a")).unwrap().effort.value
    };
    assert_eq!([effort("2.1.252"), effort("2.1.268")], [Some("high"), Some("low")]);
}

#[test]
fn windows_keeps_glob_beside_bash() {
    let has_glob =
        |platform: &str| analysis(json!({"files": {}, "platform": platform})).conversation().tools.has("Glob");
    assert_eq!([has_glob("linux"), has_glob("windows")], [false, true]);
}

#[test]
fn a_limit_that_does_nothing_or_keeps_a_server_out_is_named() {
    let said = |settings: Value| -> Vec<String> {
        let files = json!({A: agent("a", "mcpServers: [db]"), SETTINGS: settings.to_string()});
        let analysis = analysis(json!({"files": files, "mcp": {"db": ["query"]}, "complete": true}));
        analysis.diagnostics().filter(|it| it.severity == Severity::Warning).map(|it| it.message.to_string()).collect()
    };
    assert_eq!(
        said(json!({"deniedModels": ["opus"]})),
        ["`deniedModels` is ignored, because it counts only in managed settings"]
    );
    assert!(said(json!({"deniedMcpServers": ["db"]}))[0].starts_with("`deniedMcpServers` does not have the shape"));
    assert_eq!(
        said(json!({"deniedMcpServers": [{"serverName": "db"}]})),
        ["the `deniedMcpServers` setting keeps the server `db` from connecting"]
    );
}
