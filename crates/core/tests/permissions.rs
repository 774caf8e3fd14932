//! What no recording can show: causes, hooks, `auto` mode, domains, real folders, access levels and typed uses.

use serde_json::{Value, json};
use whichagent_core::compare::{Direction, compare};
use whichagent_core::permissions::{Cause, Check, Decision, Level, Note, Outcome, Route};
use whichagent_core::{Analysis, Call, Capability, Platform, ToolUse, Workspace, analyze};

const SETTINGS: &str = "project/.claude/settings.json";

/// An agent with these fields, under `-p`, in a project with these settings.
fn workspace(fields: &str, settings: &Value) -> Workspace {
    let mut workspace = Workspace::default();
    (workspace.interactive, workspace.complete) = (false, true);
    let agent = format!("---\nname: worker\ndescription: Does one job\n{fields}\n---\nWork.");
    workspace.files.insert("project/.claude/agents/worker.md".into(), agent.into());
    workspace.files.insert(SETTINGS.into(), settings.to_string().into());
    workspace
}

fn with_rules(fields: &str, rules: &Value) -> Workspace {
    workspace(fields, &json!({ "permissions": rules }))
}

fn with_args(mut workspace: Workspace, args: &[&str]) -> Workspace {
    workspace.args = args.iter().map(|arg| (*arg).into()).collect();
    workspace
}

fn decide(workspace: &Workspace, typed: &str) -> Decision {
    analyze(workspace).winner("worker").unwrap().permissions().decide(&ToolUse::typed(typed).unwrap())
}

#[track_caller]
fn assert_outcomes(workspace: &Workspace, expected: &[(&str, Outcome)]) {
    let got: Vec<_> = expected.iter().map(|(typed, _)| (*typed, decide(workspace, typed).outcome)).collect();
    assert_eq!(got, expected);
}

fn level(workspace: &Workspace, capability: Capability) -> Level {
    analyze(workspace).winner("worker").unwrap().permissions().allowance(capability).level
}

fn hook(event: &str, matcher: &str, condition: Option<&str>) -> Value {
    let mut handler = json!({ "type": "command", "command": "./check.sh" });
    if let Some(condition) = condition {
        handler["if"] = condition.into();
    }
    json!({ event: [{ "matcher": matcher, "hooks": [handler] }] })
}

#[test]
fn a_decision_names_its_line_its_part_and_the_rules_that_lost() {
    let workspace = with_rules("", &json!({ "allow": ["Bash(git *)", "Bash(make)"], "deny": ["Bash(git push *)"] }));
    let decision = decide(&workspace, "make && git push origin main");
    let place = decision.origin().unwrap().place().unwrap();
    assert_eq!(&analyze(&workspace).text(&place.file)[place.span.clone()], "\"Bash(git push *)\"");
    assert_eq!(decision.beaten.iter().map(|rule| &*rule.text).collect::<Vec<_>>(), ["Bash(git *)"]);
    assert_eq!(
        decision.summary().to_string(),
        "It is denied, because the deny rule `Bash(git push *)` matches it. The part that decides is `git push origin main`."
    );
}

#[test]
fn a_protected_path_beats_an_allow_rule() {
    let decision = decide(&with_rules("", &json!({ "allow": ["Edit(**)"] })), "Write .git/hooks/pre-commit");
    assert_eq!((decision.outcome, decision.cause), (Outcome::Asks, Cause::Check(Check::ProtectedPath)));
    assert_eq!(decision.beaten[0].text, "Edit(**)");
}

#[test]
fn asking_is_a_prompt_in_a_terminal_and_a_failure_under_print() {
    let mut workspace = with_args(with_rules("", &json!({})), &["--permission-mode", "default"]);
    assert_eq!(decide(&workspace, "make").notes, [Note::FailsUnderPrint]);
    workspace.interactive = true;
    assert_eq!(decide(&workspace, "make").notes, [Note::PromptInTerminal]);
}

#[test]
fn an_allow_rule_that_waits_for_trust_is_named() {
    let mut workspace = with_rules("", &json!({ "allow": ["Bash(make)"] }));
    workspace.trusted = false;
    let decision = decide(&workspace, "make");
    assert_eq!(decision.outcome, Outcome::Asks);
    assert!(matches!(&decision.notes[1], Note::UntrustedRule(rule) if rule.text == "Bash(make)"));
}

#[test]
fn a_hook_leaves_open_all_but_what_a_rule_holds_back() {
    let rules = json!({ "ask": ["Bash(npm *)"], "deny": ["Bash(rm *)"] });
    let before = workspace("", &json!({ "permissions": rules, "hooks": hook("PreToolUse", "Bash|Edit", None) }));
    let decision = decide(&before, "make");
    assert_eq!((decision.outcome, decision.if_hooks_are_silent()), (Outcome::Unknown, Some(Outcome::Asks)));
    assert_eq!(decide(&before, "ls").if_hooks_are_silent(), Some(Outcome::Runs));
    assert_outcomes(&before, &[("npm test", Outcome::Asks), ("rm a", Outcome::Denied), ("Write a", Outcome::Asks)]);

    let on_request = workspace("", &json!({ "permissions": rules, "hooks": hook("PermissionRequest", "^Ba", None) }));
    assert_outcomes(&on_request, &[("npm test", Outcome::Unknown), ("rm a", Outcome::Denied), ("ls", Outcome::Runs)]);
}

#[test]
fn a_hook_with_a_condition_sees_only_what_matches_or_cannot_be_read() {
    let workspace = workspace("", &json!({ "hooks": hook("PreToolUse", "", Some("Bash(git push *)")) }));
    let seen = |command| decide(&workspace, command).hooks.len();
    assert_eq!([seen("make && git push"), seen("make"), seen("make $(date)")], [1, 0, 1]);
}

#[test]
fn an_agents_hooks_need_trust_and_can_be_turned_off() {
    let fields = format!("hooks: {}", hook("PreToolUse", "Bash", None));
    assert_eq!(decide(&workspace(&fields, &json!({})), "make").outcome, Outcome::Unknown);
    let mut untrusted = workspace(&fields, &json!({}));
    untrusted.trusted = false;
    for off in [untrusted, workspace(&fields, &json!({ "disableAllHooks": true }))] {
        let decision = decide(&off, "make");
        assert_eq!(decision.outcome, Outcome::Asks);
        assert!(matches!(decision.notes.last(), Some(Note::HooksOff(_))));
    }
}

#[test]
fn a_plugins_hook_counts() {
    let mut workspace = with_args(with_rules("", &json!({})), &["--plugin-dir", "{root}/kit"]);
    workspace.files.insert("kit/.claude-plugin/plugin.json".into(), r#"{"name": "kit"}"#.into());
    let hooks = json!({ "hooks": hook("PreToolUse", "Bash", None) });
    workspace.files.insert("kit/hooks/hooks.json".into(), hooks.to_string().into());
    assert_eq!(decide(&workspace, "make").hooks[0].origin.place().unwrap().file.name(), "kit/hooks/hooks.json");
}

#[test]
fn in_auto_mode_the_rules_settle_some_and_a_classifier_the_rest() {
    let rules = json!({ "allow": ["Bash(make)", "Bash(python3 *)"], "ask": ["Bash(npm *)"], "deny": ["Bash(rm *)"] });
    let mut workspace = with_rules("", &rules);
    workspace.interactive = true;
    assert_outcomes(
        &workspace,
        &[
            ("make", Outcome::Runs),
            ("git diff", Outcome::Runs),
            ("Write notes.md", Outcome::Runs),
            ("npm test", Outcome::Asks),
            ("rm a", Outcome::Denied),
            ("git push", Outcome::Unknown),
            ("Write .git/config", Outcome::Unknown),
        ],
    );
    assert!(matches!(decide(&workspace, "python3 a.py").notes[..], [Note::DroppedInAuto(_)]));
}

#[test]
fn domains_match_as_the_manual_says() {
    let rules = json!({ "allow": ["WebFetch(domain:*.example.com)", "WebFetch(domain:docs.*)"], "deny": ["WebFetch(domain:Bad.org.)"] });
    assert_outcomes(
        &with_rules("", &rules),
        &[
            ("https://a.b.example.com:8080/x", Outcome::Runs),
            ("https://docs.rs", Outcome::Runs),
            ("https://me@bad.org/docs.rs", Outcome::Denied),
            ("https://example.com", Outcome::Unknown),
            ("https://docs.evil.com", Outcome::Unknown),
        ],
    );
}

#[test]
fn what_cannot_be_judged_is_never_called_stopped() {
    let mut workspace = with_rules("", &json!({ "allow": ["Edit(~/code/**)"] }));
    workspace.complete = false;
    for typed in ["echo \"open", "git log --brand-new", "Read /Users/ann/shop/a.rs", "Write src/a.rs", "Bash"] {
        assert_eq!(decide(&workspace, typed).outcome, Outcome::Unknown, "{typed}");
    }
    let in_sandbox = self::workspace("", &json!({ "sandbox": { "enabled": true, "autoAllowBashIfSandboxed": true } }));
    assert_eq!(decide(&in_sandbox, "make").outcome, Outcome::Unknown);
}

#[test]
fn real_folders_give_meaning_to_absolute_paths() {
    let analysis =
        analyze(&with_rules("", &json!({ "allow": ["Edit(~/code/**)"], "deny": ["Read(//c/Users/ann/.ssh/**)"] })));
    let permissions =
        analysis.permissions().on_disk(&[("project", r"C:\Users\ann\code\shop"), ("home", r"C:\Users\ann")]);
    let outcome = |tool, subject| permissions.decide(&ToolUse::of(tool, subject)).outcome;
    assert_eq!(outcome("Write", "src/a.rs"), Outcome::Runs);
    assert_eq!(outcome("Read", r"C:\Users\ann\code\shop\a.rs"), Outcome::Runs);
    assert_eq!(outcome("Bash", "cat ../../.ssh/id"), Outcome::Denied);
}

#[test]
fn an_older_release_is_unsure_of_what_only_later_ones_were_seen_to_deny() {
    let rules = json!({ "deny": ["Bash(git push *)", "Read(.env)"] });
    let mut workspace = with_args(with_rules("", &rules), &["--dangerously-skip-permissions"]);
    assert_outcomes(&workspace, &[("(git push)", Outcome::Denied), ("Write .env", Outcome::Denied)]);
    workspace.claude_code = Some("2.1.197".into());
    assert_outcomes(
        &workspace,
        &[("git push", Outcome::Denied), ("(git push)", Outcome::Unknown), ("Write .env", Outcome::Runs)],
    );
}

#[test]
fn typed_text_finds_its_tool() {
    let read = |text| ToolUse::typed(text).map(|tool_use| tool_use.to_string());
    for (typed, meant) in [
        (" git push ", "Bash(git push)"),
        ("./gradlew", "Bash(./gradlew)"),
        (".env", "Read(.env)"),
        ("read .env", "Read(.env)"),
        ("Dockerfile", "Read(Dockerfile)"),
        ("grep a b", "Bash(grep a b)"),
        ("Write docs/a b.md", "Write(docs/a b.md)"),
        ("Task(model:opus)", "Agent(model:opus)"),
        ("https://example.com/a", "WebFetch(https://example.com/a)"),
        ("mcp__db__drop", "mcp__db__drop"),
    ] {
        assert_eq!(read(typed).as_deref(), Some(meant));
    }
    assert_eq!(read(" "), None);
}

#[test]
fn levels_follow_the_rules_and_the_mode() {
    let run = |rules: Value, args: &[&str]| level(&with_args(with_rules("tools: Bash", &rules), args), Capability::Run);
    assert_eq!(run(json!({}), &[]), Level::AfterAsking);
    assert_eq!(run(json!({}), &["--allowedTools", "Bash(git:*)"]), Level::OnlyThese);
    assert_eq!(run(json!({ "deny": ["Bash(git *)"] }), &["--allowedTools", "Bash(git:*)"]), Level::AfterAsking);
    assert_eq!(run(json!({}), &["--dangerously-skip-permissions"]), Level::Freely);
    assert_eq!(run(json!({ "ask": ["Bash"] }), &["--dangerously-skip-permissions"]), Level::AfterAsking);
    assert_eq!(run(json!({}), &["--permission-mode", "dontAsk"]), Level::OnlyExempt);
}

#[test]
fn commands_write_as_freely_as_their_rules_let_them() {
    let write = |allow: &str| level(&with_rules("tools: Bash", &json!({ "allow": [allow] })), Capability::Write);
    assert_eq!(write("Bash(git diff *)"), Level::AfterAsking);
    assert_eq!(write("Bash(git commit *)"), Level::OnlyThese);
    assert_eq!(write("Edit(docs/**)"), Level::OnlyThese);
    assert_eq!(write("Bash(python3 *)"), Level::Freely);
}

#[test]
fn a_child_lends_its_level() {
    let mut workspace = with_rules("tools: Agent", &json!({}));
    let child = "---\nname: fixer\ndescription: Fixes\npermissionMode: acceptEdits\n---\nFix.";
    workspace.files.insert("project/.claude/agents/fixer.md".into(), child.into());
    let allowance = analyze(&workspace).winner("worker").unwrap().permissions().allowance(Capability::Write);
    assert_eq!((allowance.level, allowance.through), (Level::Freely, Some(Route::Child("fixer".into()))));
}

#[test]
fn only_an_agent_that_cannot_write_is_called_read_only() {
    let writing = |fields: &str| {
        let mut workspace = with_rules(fields, &json!({}));
        workspace.mcp.insert("files".into(), Some(vec!["write_file".into()]));
        let allowance = analyze(&workspace).winner("worker").unwrap().permissions().allowance(Capability::Write);
        (allowance.is_possible(), allowance.through)
    };
    assert_eq!(writing("tools: Read"), (Some(false), None));
    assert_eq!(writing("tools: Read, mcp__files__write_file"), (None, None));
    assert_eq!(writing("tools: Read\nmcpServers: [{ db: { type: http, url: 'https://example.com' } }]"), (None, None));
    assert_eq!(writing(&format!("tools: Read\nhooks: {}", hook("Stop", "", None))), (Some(true), Some(Route::Hook)));
    assert_eq!(writing("tools: Monitor"), (Some(true), Some(Route::Monitor)));
}

#[test]
fn an_agent_that_inherits_every_tool_ranks_above_one_with_bash_alone() {
    let power = |fields| analyze(&with_rules(fields, &json!({}))).winner("worker").unwrap().permissions().power();
    assert!(power("") > power("tools: Bash") && power("tools: Bash") > power("tools: Read"));
}

#[test]
fn rules_and_guards_widen_and_narrow() {
    let analysis = |settings: Value| -> Analysis { analyze(&workspace("tools: Bash", &settings)) };
    let direction = |before: Value, after: Value, capability| {
        let comparison = compare(&analysis(before), &analysis(after));
        let worker = comparison.agents.iter().find(|agent| agent.name == "worker")?;
        worker.changes.access.iter().find(|change| change.capability == capability).map(|change| change.direction)
    };
    let rules = |effect: &str, rules: &[&str]| json!({ "permissions": { effect: rules } });
    let (narrow, wide) = (rules("allow", &["Bash(git add *)"]), rules("allow", &["Bash(git *)"]));
    assert_eq!(direction(narrow.clone(), wide.clone(), Capability::Run), Some(Direction::Widens));
    assert_eq!(direction(wide.clone(), narrow, Capability::Run), Some(Direction::Narrows));
    assert_eq!(direction(wide, rules("allow", &["Bash(git:*)"]), Capability::Run), None);
    let (denied, asked) = (rules("deny", &["Read(.env)"]), rules("ask", &["Read(.env)"]));
    assert_eq!(direction(denied, asked, Capability::Read), Some(Direction::Widens));
    let guarded = json!({ "hooks": hook("PreToolUse", "Bash", None) });
    assert_eq!(direction(guarded, json!({}), Capability::Run), Some(Direction::Widens));
}

#[test]
fn uses_are_predicted_for_nested_calls_and_leave_the_digest_alone() {
    let read = |calls: Value| {
        analyze(
            &Workspace::from_json(json!({ "files": {}, "interactive": false, "calls": calls }).to_string().as_bytes())
                .unwrap(),
        )
    };
    let uses = json!([{ "tool": "Bash", "input": { "command": "make" } }]);
    let with_uses = read(json!([{ "then": { "agent": "Explore", "uses": uses } }]));
    let prediction: Value = serde_json::from_str(&with_uses.to_json()).unwrap();
    assert_eq!(prediction["launches"][0]["then"]["uses"], json!(["asks"]));
    assert_eq!(prediction["launches"][0]["then"]["useReasons"][0]["cause"], "no-rule");
    assert_eq!(with_uses.digest(), read(json!([{ "then": { "agent": "Explore" } }])).digest());
}

#[test]
fn odd_text_never_panics_and_a_pattern_never_takes_long() {
    let rules = json!({ "deny": [format!("Read({}b)", "**/*a".repeat(200)), "Bash(é*\\)", "Edit([)", "Read(!)", "("] });
    let workspace = with_rules("", &rules);
    let deep = format!("Read {}", "aaaa/".repeat(500));
    assert_eq!(decide(&workspace, &deep).outcome, Outcome::Runs);
    let analysis = analyze(&workspace);
    let permissions = analysis.permissions();
    let pieces =
        ["", "é", "-", "--", "-é", "''", "~", "*", "git", "cd", "xargs", "timeout", "sed", "cp", ">", "$(", "C:/"];
    for command in pieces.iter().flat_map(|a| pieces.iter().flat_map(move |b| pieces.map(|c| format!("{a} {b} {c}")))) {
        assert_ne!(permissions.decide(&ToolUse::of("Bash", &command)).outcome, Outcome::NoTool);
    }
}

#[test]
fn windows_paths_meet_deny_rules_in_any_spelling() {
    let deny = [r"Read(secrets/**)", r"Read(.\keys\*.pem)", r"Read(~\.ssh\**)", r"Read(D:\vault\**)", "Read(//e/**)"];
    let mut workspace = with_rules("", &json!({ "deny": deny }));
    workspace.platform = Platform::Windows;
    let outcome = |workspace: &Workspace, typed: &str| {
        let folders = [("project", r"C:\Users\Ann\Shop"), ("home", r"C:\Users\Ann")];
        analyze(workspace).permissions().on_disk(&folders).decide(&ToolUse::typed(typed).unwrap()).outcome
    };
    for typed in [
        r"Read secrets\a.txt",
        r"Read .\src\..\Secrets\a.txt",
        r"Read c:\users\ann\shop\secrets\a.txt",
        r"Read \\?\C:\Users\Ann\Shop\secrets\a.txt",
        r"Read keys/a.pem",
        r"Read ~\.ssh\id",
        r"Read d:/vault/a",
        r"Read E:\a",
        r"cat 'secrets\a.txt'",
    ] {
        assert_eq!(outcome(&workspace, typed), Outcome::Denied, "{typed}");
    }
    assert_eq!(outcome(&workspace, r"Read src\a.txt"), Outcome::Runs);
    workspace.platform = Platform::Linux;
    assert_eq!(outcome(&workspace, r"Read secrets\a.txt"), Outcome::Runs);
}

#[test]
fn the_disks_of_macos_and_windows_ignore_letter_case() {
    for &platform in Platform::ALL {
        let mut workspace = with_rules("", &json!({ "deny": ["Read(./.env)"] }));
        workspace.platform = platform;
        workspace.files.insert("project/.Claude/Agents/a.md".into(), "---\nname: a\ndescription: d\n---\n".into());
        let analysis = analyze(&workspace);
        let permissions = analysis.permissions().on_disk(&[("project", "/Users/Ann/Shop")]);
        let is_denied = |path| permissions.decide(&ToolUse::of("Read", path)).outcome == Outcome::Denied;
        assert!(is_denied(".ENV"));
        assert_eq!(is_denied("/users/ann/SHOP/.env"), platform != Platform::Linux);
        assert_eq!(analysis.call(&Call::to("a")).is_ok(), platform != Platform::Linux);
    }
}
