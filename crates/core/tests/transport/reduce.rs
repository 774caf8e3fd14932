use serde_json::{Value, json};
use whichagent_core::setup::Kind;

use super::{CASES, for_any};

const SETTINGS: &str = r#"{
  "model": "haiku",
  "apiKeyHelper": "echo hunter2",
  "env": { "API_KEY": "hunter2", "CLAUDE_CODE_SUBAGENT_MODEL": "opus", "PIN": 424242 },
  "permissions": { "deny": ["Agent(a)", "Bash"], "allow": ["Grep", "Bash(git diff *)"] }
}"#;

fn reduced(kind: Kind, text: &str) -> String {
    String::from_utf8(kind.reduce(text.as_bytes())).unwrap()
}

fn reduced_json(kind: Kind, text: &str) -> Value {
    serde_json::from_str(&reduced(kind, text)).unwrap()
}

#[test]
fn settings_keep_what_is_modelled() {
    let permissions = json!({ "deny": ["Agent(a)", "Bash"], "allow": ["Grep", "Bash(git diff *)"] });
    let kept = json!({ "model": "haiku", "env": { "CLAUDE_CODE_SUBAGENT_MODEL": "opus" }, "permissions": permissions });
    assert_eq!(reduced_json(Kind::Settings, SETTINGS), kept);
    let mistyped = r#"{"env": "KEY=hunter2", "permissions": {"deny": "Bash"}}"#;
    assert_eq!(reduced_json(Kind::Settings, mistyped), json!({ "env": "", "permissions": { "deny": "Bash" } }));
}

#[test]
fn settings_keep_the_shape_of_hooks_and_of_what_loses_the_file() {
    let hook = |handler: Value| json!({ "hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [handler] }] } });
    let sound = hook(json!({ "type": "command", "command": "login hunter2" }));
    assert_eq!(reduced_json(Kind::Settings, &sound.to_string()), hook(json!({ "type": "command", "command": "…" })));
    let broken = hook(json!({ "type": "command", "run": "login hunter2" }));
    assert_eq!(reduced_json(Kind::Settings, &broken.to_string()), hook(json!({ "type": "command", "run": "…" })));
    assert_eq!(reduced_json(Kind::Settings, r#"{"statusLine": "echo hunter2"}"#), json!({ "statusLine": "…" }));
}

#[test]
fn invalid_settings_keep_their_fault() {
    let broken = "// hunter2\n{\"model\": \"haiku\", \"env\": {\"KEY\": \"hunter2\"},}";
    assert_eq!(reduced(Kind::Settings, broken), "//\n{\"model\": \"haiku\", \"env\": {\"…\": \"…\"},}");
}

#[test]
fn no_typo_leaks_a_secret_or_changes_validity() {
    let fault = |text: &str| serde_json::from_str::<Value>(text).err().map(|error| error.line());
    for_any(CASES, |rng| {
        for _ in 0..10 {
            let mut text = SETTINGS.to_owned();
            let at = rng.usize(..text.len());
            text.replace_range(
                at..at + rng.usize(..2),
                rng.choice(["", ",", "\"", "'", "//", "/*", "\\", "}", "\n", ":"]).unwrap(),
            );
            let kept = reduced(Kind::Settings, &text);
            assert!(!kept.contains("hunter") && !kept.contains("4242"), "{text}\n{kept}");
            // serde_json reports a bad `\u` four characters on, which may be on the next line.
            let text = text.replace("\\u", "\\z");
            assert_eq!(fault(&kept), fault(&text), "{text}\n{kept}");
        }
    });
}

#[test]
fn manifests_and_registries_lose_configuration_and_home_paths() {
    let manifest = r#"{"name": "kit", "author": {"email": "a@b"}, "mcpServers": {"db": {"env": {"A": "b"}}}}"#;
    assert_eq!(reduced_json(Kind::Manifest, manifest), json!({ "name": "kit", "mcpServers": { "db": {} } }));
    let installed =
        |path| json!({ "version": 2, "plugins": { "kit@shop": [{ "scope": "user", "installPath": path }] } });
    let kept = reduced_json(Kind::Registry, &installed(r"C:\Users\ann\.claude\plugins\cache\kit").to_string());
    assert_eq!(kept, installed("{root}/home/.claude/plugins/cache/kit"));
}

#[test]
fn stubs_keep_frontmatter_emptiness_and_encoding() {
    assert_eq!(reduced(Kind::Instructions, " \n<!-- later -->"), "");
    assert_eq!(reduced(Kind::Instructions, "---\npin: 4242\n---\nAsk @ann."), "(text left out) 1\n");
    assert_eq!(reduced(Kind::Instructions, "---\npaths: src/**\n---\n"), "---\npaths: (text left out)\n---\n");
    assert_eq!(reduced(Kind::Skill, "---\nname: s\n---\nGo."), "---\nname: s\n---\n(text left out)\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(
        Kind::Skill.reduce(&utf16("\u{feff}---\nname: s\na: b\n---\nGo.")),
        utf16("\u{feff}---\nname: s\n---\n(text left out)\n")
    );
}
