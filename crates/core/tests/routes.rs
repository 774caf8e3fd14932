//! Each route to a capability, and each thing that is unknown, shows in the answers that it could change and in no other.

use serde_json::{Value, json};
use whichagent_core::permissions::{Caveat, Decision, Level, Outcome, Route};
use whichagent_core::{Analysis, Call, Capability, ToolUse, Workspace, analyze, share};

const SETTINGS: &str = "project/.claude/settings.json";
const SKILL: &str = "project/.claude/skills/s/SKILL.md";
const DONT_ASK: &str = "tools: Read, Bash, Write, WebSearch\npermissionMode: dontAsk";

/// An agent with these fields among these files, under `-p`.
fn with(fields: &str, mut files: Value) -> Analysis {
    files["project/.claude/agents/worker.md"] =
        format!("---\nname: worker\ndescription: Does one job\n{fields}\n---\nWork.").into();
    for file in files.as_object_mut().unwrap().values_mut().filter(|file| !file.is_string()) {
        *file = file.to_string().into();
    }
    let workspace = json!({"files": files, "interactive": false, "complete": true});
    analyze(&Workspace::from_json(workspace.to_string().as_bytes()).unwrap())
}

fn skill(fields: &str, text: &str) -> String {
    format!("---\ndescription: A skill\n{fields}\n---\n{text}")
}

fn hook(event: &str, matcher: &str, command: &str) -> Value {
    json!({ event: [{"matcher": matcher, "hooks": [{"type": "command", "command": command}]}] })
}

fn decide(analysis: &Analysis, typed: &str) -> Decision {
    analysis.winner("worker").unwrap().permissions().decide(&ToolUse::typed(typed).unwrap())
}

fn level(analysis: &Analysis, capability: Capability) -> (Level, Option<Route>) {
    let allowance = analysis.winner("worker").unwrap().permissions().allowance(capability);
    (allowance.level, allowance.through)
}

fn caveats(analysis: &Analysis, typed: &str) -> Vec<&'static str> {
    decide(analysis, typed).caveats.iter().map(Caveat::id).collect()
}

#[test]
fn a_command_in_a_preloaded_skill_is_a_route_and_stays_one_in_a_shared_copy() {
    let preloading =
        |text| with("tools: Read\nskills: [s]", json!({SKILL: skill("allowed-tools: Bash(touch *)", text)}));
    let writes = preloading("Now: !`touch private-name`");
    assert_eq!(level(&writes, Capability::Write), (Level::OnlyThese, Some(Route::Preloaded("s".into()))));
    let copy = analyze(&share::copy(writes.workspace(), &share::Choices::default()).workspace);
    assert_eq!(level(&copy, Capability::Write).0, Level::OnlyThese);
    assert!(!copy.text(SKILL).contains("private-name"));

    let reads = preloading("```!\ngit status\n```");
    assert_eq!([Capability::Write, Capability::Run].map(|it| level(&reads, it).0), [Level::Never, Level::OnlyExempt]);
    assert_eq!(level(&preloading("KEY=!`touch a`"), Capability::Run), (Level::Never, None));
}

#[test]
fn a_command_that_is_not_allowed_refuses_the_launch() {
    let analysis = with("permissionMode: acceptEdits\nskills: [s]", json!({SKILL: skill("", "!`touch a`")}));
    assert_eq!(analysis.call(&Call::to("worker")).unwrap_err().id(), "skill-command");
}

#[test]
fn the_skill_tool_runs_commands_as_the_mode_and_the_rules_allow() {
    let loading =
        |mode: &str, text| with(&format!("tools: Skill\npermissionMode: {mode}"), json!({SKILL: skill("", text)}));
    assert_eq!(
        level(&loading("acceptEdits", "!`touch a`"), Capability::Write),
        (Level::OnlyThese, Some(Route::Skill("s".into())))
    );
    assert_eq!(level(&loading("default", "!`touch a`"), Capability::Write).0, Level::Never);
    assert_eq!(level(&loading("acceptEdits", "!`ls $ARGUMENTS`"), Capability::Write).0, Level::Freely);
}

#[test]
fn what_a_skill_allows_is_open_only_to_an_agent_that_can_load_it() {
    let files = |allow: &[&str]| json!({SKILL: skill("allowed-tools: Bash(touch *)", "Hi"), SETTINGS: {"permissions": {"allow": allow}}});
    let fields = "tools: Skill, Bash\npermissionMode: dontAsk";
    let loads = with(fields, files(&["Skill"]));
    assert_eq!(
        (decide(&loads, "touch a").outcome, decide(&loads, "touch a").otherwise),
        (Outcome::Unknown, Some(Outcome::Denied))
    );
    assert_eq!((decide(&loads, "make").outcome, caveats(&loads, "make")), (Outcome::Denied, vec![]));
    assert_eq!(level(&loads, Capability::Run), (Level::OnlyThese, Some(Route::Skill("s".into()))));
    let cannot_load = with(fields, files(&[]));
    assert_eq!(
        (decide(&cannot_load, "touch a").outcome, caveats(&cannot_load, "touch a")),
        (Outcome::Denied, vec!["skill"])
    );
}

#[test]
fn a_forked_skill_brings_the_hooks_of_its_agent() {
    let other = format!("---\nname: other\ndescription: d\nhooks: {}\n---\nWork.", hook("Stop", "", "touch a"));
    let files = json!({SKILL: skill("context: fork\nagent: other", "Hi"), "project/.claude/agents/other.md": other});
    assert_eq!(
        level(&with("tools: Skill", files), Capability::Write),
        (Level::OnlyThese, Some(Route::Child("other".into())))
    );
}

#[test]
fn in_dont_ask_only_what_needs_no_approval_runs_unless_a_hook_allows_more() {
    let plain = with(DONT_ASK, json!({}));
    assert_eq!([Capability::Run, Capability::Write].map(|it| level(&plain, it).0), [Level::OnlyExempt; 2]);
    let searches = |files| level(&with("tools: WebSearch\npermissionMode: dontAsk", files), Capability::Network).0;
    let hooked = |event, matcher| searches(json!({SETTINGS: {"hooks": hook(event, matcher, "cat ok.json")}}));
    assert_eq!([searches(json!({})), hooked("PreToolUse", "Bash"), hooked("PermissionRequest", "")], [Level::Never; 3]);
    assert_eq!(hooked("PreToolUse", "WebSearch"), Level::Unknown);
}

#[test]
fn hooks_and_servers_that_run_code_may_write() {
    let own = |command| with(&format!("tools: Read\nhooks: {}", hook("Stop", "", command)), json!({}));
    assert_eq!(level(&own("touch a"), Capability::Write), (Level::OnlyThese, Some(Route::Hook)));
    assert_eq!(level(&own("echo done"), Capability::Write), (Level::Never, None));
    let server = with("tools: Read\nmcpServers: [{ db: { command: db } }]", json!({}));
    assert_eq!(level(&server, Capability::Write), (Level::OnlyThese, Some(Route::Server)));

    let of_session =
        |event, matcher| with("tools: Read", json!({SETTINGS: {"hooks": hook(event, matcher, "./log.sh")}}));
    let writing = |event, matcher| level(&of_session(event, matcher), Capability::Write).0;
    assert_eq!([writing("PostToolUse", "Read"), writing("SubagentStart", "worker")], [Level::Unknown; 2]);
    assert_eq!(
        [writing("PostToolUse", "Edit"), writing("SubagentStart", "other"), writing("Stop", "")],
        [Level::Never; 3]
    );
}

#[test]
fn a_module_leaves_even_a_deny_rule_open() {
    let plugin = "project/.claude/skills/kit";
    let files = json!({
        format!("{plugin}/.claude-plugin/plugin.json"): {"name": "kit"},
        format!("{plugin}/hooks/hooks.json"): {"modules": ["./mod.js"]},
        SETTINGS: {"permissions": {"deny": ["Bash(rm *)"]}},
    });
    let decision = decide(&with("tools: Bash", files.clone()), "rm a");
    assert_eq!((decision.outcome, decision.otherwise), (Outcome::Unknown, Some(Outcome::Denied)));
    assert_eq!(level(&with("tools: Read", files), Capability::Write).0, Level::Unknown);
}

#[test]
fn an_unknown_key_shows_beside_all_that_it_could_change() {
    let rules = json!({"deny": ["Bash(rm *)"], "skipNpmApproval": true});
    let analysis = with(DONT_ASK, json!({SETTINGS: {"permissions": rules}}));
    assert_eq!(
        (decide(&analysis, "npm test").outcome, caveats(&analysis, "npm test")),
        (Outcome::Unknown, vec!["unmodelled"])
    );
    assert_eq!((decide(&analysis, "rm a").outcome, caveats(&analysis, "rm a")), (Outcome::Denied, vec![]));
    assert_eq!((decide(&analysis, "Edit a").outcome, caveats(&analysis, "Edit a")), (Outcome::NoTool, vec![]));
    assert_eq!(
        level(&with("tools: Read", json!({SETTINGS: {"permissions": rules}})), Capability::Write).0,
        Level::Never
    );

    let of_sandbox = with(DONT_ASK, json!({SETTINGS: {"sandbox": {"newThing": 1}}}));
    assert_eq!([caveats(&of_sandbox, "make"), caveats(&of_sandbox, "Write a")], [vec!["unmodelled"], vec![]]);
    let with_env = |name: &str| {
        caveats(&with(DONT_ASK, json!({SETTINGS: {"env": {name: "1"}, "theme": "dark", "//": "x"}})), "make")
    };
    assert_eq!(
        ["CLAUDE_CODE_NEW_THING", "CLAUDE_CODE_DISABLE_MOUSE", "MY_FLAG"].map(with_env),
        [vec!["unmodelled"], vec![], vec![]]
    );
}

#[test]
fn an_ignored_file_shows_beside_what_its_rules_would_decide() {
    for broken in
        [r#"{"permissions": {"deny": ["Read(.env)"],}}"#, r#"{"permissions": {"deny": ["Read(.env)"]}, "model": 1}"#]
    {
        let analysis = with("", json!({SETTINGS: broken}));
        for typed in ["Read .env", "cat .env"] {
            assert_eq!(
                (decide(&analysis, typed).outcome, caveats(&analysis, typed)),
                (Outcome::Runs, vec!["ignored-file"])
            );
        }
        assert_eq!([caveats(&analysis, "Read a.md"), caveats(&analysis, "git status")], [[""; 0]; 2]);
    }
}

#[test]
fn a_missing_tool_comes_with_the_other_routes() {
    let detours = |fields, typed| -> Vec<(Option<String>, String, Outcome)> {
        let detours = decide(&with(fields, json!({})), typed).detours;
        detours.into_iter().map(|it| (it.child, it.tool_use.to_string(), it.outcome)).collect()
    };
    assert_eq!(detours("tools: Bash", ".env"), [(None, "Bash(cat '.env')".into(), Outcome::Runs)]);
    assert_eq!(detours("tools: Grep", ".env"), [(None, "Grep(.env)".into(), Outcome::Runs)]);
    assert_eq!(
        detours("tools: Agent", "git push"),
        [(Some("general-purpose".into()), "Bash(git push)".into(), Outcome::Asks)]
    );
    assert_eq!(detours("tools: Read", "git push"), []);
}

#[test]
fn a_deny_rule_for_every_path_leaves_no_free_writing() {
    let writing = |deny: &[&str]| {
        level(
            &with("tools: Write\npermissionMode: acceptEdits", json!({SETTINGS: {"permissions": {"deny": deny}}})),
            Capability::Write,
        )
        .0
    };
    assert_eq!(
        [writing(&["Edit(src/**)"]), writing(&["Edit(**)"]), writing(&["Edit(//**)"])],
        [Level::Freely, Level::AfterAsking, Level::Never]
    );
}

#[test]
fn a_call_of_nobody_does_not_run() {
    let analysis = with("tools: Agent", json!({}));
    assert_eq!(
        ["Agent(nobody)", "Agent(explore)"].map(|typed| decide(&analysis, typed).outcome),
        [Outcome::Denied, Outcome::Runs]
    );
}

#[test]
fn other_spellings_are_judged_on_the_rules() {
    let has_loophole = |allow: &str| {
        let rules = json!({"allow": [allow], "deny": ["Bash(git push *)", "Bash(git -C *)", "Bash(git -c *)"]});
        let analysis = with(DONT_ASK, json!({SETTINGS: {"permissions": rules}}));
        analysis.winner("worker").unwrap().permissions().loophole(&ToolUse::of("Bash", "git push")).is_some()
    };
    for allow in [
        "Bash",
        "Bash(git *)",
        "Bash(git*)",
        "Bash(git --no-pager *)",
        "Bash(* main)",
        "Bash(sh *)",
        "Bash(git --bare push)",
    ] {
        assert!(has_loophole(allow), "{allow}");
    }
    for allow in
        ["Bash(git diff *)", "Bash(git commit *)", "Bash(git push *)", "Bash(make test)", "Bash(gitk *)", "Edit"]
    {
        assert!(!has_loophole(allow), "{allow}");
    }
}

#[test]
fn a_command_that_it_runs_by_itself_stands_beside_the_uses_like_it() {
    let files = json!({SKILL: skill("allowed-tools: Bash(git push *)", "!`git push origin main`")});
    let hooked = format!("tools: Read\nhooks: {}", hook("Stop", "", "make && git push"));
    for analysis in [with("tools: Read\nskills: [s]", files), with(&hooked, json!({}))] {
        assert_eq!(caveats(&analysis, "git push --force"), ["own-command"]);
        assert!(decide(&analysis, "git push").way_round().is_some());
        assert_eq!(caveats(&analysis, "Write(a.txt)"), ["own-command"]);
        assert_eq!(caveats(&analysis, "npm publish"), [""; 0]);
    }
}

#[test]
fn a_child_is_no_route_where_every_call_is_refused() {
    let analysis =
        with("tools: Read, Agent\npermissionMode: dontAsk", json!({SETTINGS: {"permissions": {"ask": ["Agent"]}}}));
    assert_eq!(decide(&analysis, "git push").detours, []);
}

#[test]
fn a_rule_that_asks_for_the_working_folder_leaves_other_ways_to_write() {
    let asks = |allow: &[&str]| json!({SETTINGS: {"permissions": {"allow": allow, "ask": ["Edit(**)"], "defaultMode": "default"}}});
    assert_eq!(level(&with("tools: Bash", asks(&[])), Capability::Write).0, Level::AfterAsking);
    assert_eq!(level(&with("tools: Bash", asks(&["Edit(src/**)"])), Capability::Write).0, Level::OnlyThese);
}
