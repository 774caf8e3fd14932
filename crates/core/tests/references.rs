//! References: whom they reach, against recordings; the map; and the help that the editor gives with them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use whichagent_core::call_map::CallMap;
use whichagent_core::references::{Outcome, Reference, ReferenceKind};
use whichagent_core::{Analysis, Capability, Fixes, Workspace, analyze, assist, edit, fix_all, share};

const COMMAND: &str = "plugins/kit/commands/go.md";

fn agent(name: &str, more: &str) -> String {
    format!("---\nname: {name}\ndescription: Does one job. Use when it is due.\n{more}")
}

/// A plugin `kit` with an agent `critic`, a project agent `code-reviewer` in `review.md`, and these files.
fn setup(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.args = vec!["--plugin-dir".into(), "{root}/plugins/kit".into()];
    let given = [
        ("plugins/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#.into()),
        ("plugins/kit/agents/critic.md", agent("critic", "tools: Read\n---\nLook.")),
        ("project/.claude/agents/review.md", agent("code-reviewer", "tools: Read, Bash\n---\nReview.")),
    ];
    workspace.files.extend(given.map(|(path, text): (&str, String)| (path.into(), text.into())));
    workspace.files.extend(files.iter().map(|&(path, text)| (path.into(), text.into())));
    workspace
}

fn outcome(reference: &Reference) -> String {
    match &reference.outcome {
        Outcome::Reaches(names) => names.join(" "),
        Outcome::Misses(miss) => format!("nobody, meant {}", miss.meant().unwrap_or("?")),
        _ => "not checked".into(),
    }
}

fn recorded(id: &str) -> (Analysis, Value) {
    let cases = include_str!("../../../conformance/references/cases.jsonl").lines();
    let mut case = cases.map(|line| serde_json::from_str::<Value>(line).unwrap()).find(|it| it["id"] == id).unwrap();
    let expected = case["expected"].take();
    (analyze(&Workspace::from_json(case.to_string().as_bytes()).unwrap()), expected)
}

#[test]
fn each_hook_fires_for_what_it_was_recorded_to() {
    let (analysis, expected) = recorded("matchers");
    let strings = |list: &Value| -> BTreeSet<String> { serde_json::from_value(list.clone()).unwrap_or_default() };
    let exercised = &strings(&expected["agents"]) | &strings(&expected["tools"]);
    let mut by_hook: BTreeMap<String, Vec<&Reference>> = BTreeMap::new();
    for reference in analysis.references().iter() {
        let text = analysis.text(&reference.place.file);
        let start = text[..reference.place.span.start].rfind("\"matcher\": ").unwrap() + "\"matcher\": ".len();
        let matcher: String = serde_json::Deserializer::from_str(&text[start..]).into_iter().next().unwrap().unwrap();
        by_hook.entry(format!("{} {matcher}", reference.kind.event().unwrap())).or_default().push(reference);
    }
    assert!(by_hook.len() > 50);
    let mut unsure = Vec::new();
    for (hook, references) in by_hook {
        let reached =
            references.iter().flat_map(|it| if let Outcome::Reaches(names) = &it.outcome { &names[..] } else { &[] });
        let predicted: BTreeSet<String> = reached.filter(|name| exercised.contains(*name)).cloned().collect();
        if predicted.is_empty() && references.iter().any(|it| it.outcome == Outcome::NotChecked) {
            unsure.push(hook);
        } else {
            assert_eq!(predicted, strings(&expected["hooks"][&hook]), "{hook}");
        }
    }
    assert_eq!(unsure, ["PreToolUse Bas", "PreToolUse MultiEdit", "PreToolUse ^(?!Read).*"]);
}

#[test]
fn each_forked_skill_runs_as_it_was_recorded_to() {
    let (analysis, expected) = recorded("forked-skills");
    let widens = |reference: &Reference| analysis.diagnostics_in(&reference.place.file).any(|it| it.widens_access);
    assert_eq!(analysis.references().iter().len(), 23);
    for reference in analysis.references().iter() {
        assert_eq!(reference.kind, ReferenceKind::SkillAgent);
        let predicted =
            reference.agents().first().map(String::as_str).or(widens(reference).then_some("general-purpose"));
        assert_eq!(predicted, expected["skills"][&reference.from.name].as_str(), "{}", reference.name);
    }
}

#[test]
fn a_call_is_resolved_as_claude_code_would_and_a_slip_is_told_from_a_stranger() {
    for (name, partial, whole) in [
        ("Code_Reviewer", "code-reviewer", None),
        ("kit:critic", "kit:critic", None),
        ("critic", "nobody, meant kit:critic", None),
        ("kit::critic", "nobody, meant kit:critic", None),
        ("critc", "nobody, meant kit:critic", None),
        ("kit:planner", "nobody, meant ?", None),
        ("review", "nobody, meant code-reviewer", None),
        ("code-reveiwer", "nobody, meant code-reviewer", None),
        ("stranger", "not checked", Some("nobody, meant ?")),
        ("other:critic", "not checked", Some("nobody, meant ?")),
    ] {
        let mut workspace = setup(&[(COMMAND, &format!("Call it with subagent_type: \"{name}\"."))]);
        for expected in [partial, whole.unwrap_or(partial)] {
            let analysis = analyze(&workspace);
            assert_eq!(analysis.references().iter().map(outcome).collect::<Vec<_>>(), [expected], "{name}");
            workspace.complete = true;
        }
    }
}

#[test]
fn a_fix_writes_the_name_that_was_meant_and_is_never_safe() {
    let hooks = |start: &str, tool: &str| {
        let group =
            |matcher| format!(r#"[{{"matcher": "{matcher}", "hooks": [{{"type": "command", "command": "true"}}]}}]"#);
        format!(r#"{{"hooks": {{"SubagentStart": {}, "PreToolUse": {}}}}}"#, group(start), group(tool))
    };
    let path = "plugins/kit/hooks/hooks.json";
    let broken = setup(&[(path, &hooks("^(critic|mapper)$", "Read|bash|mcp__db")), (COMMAND, "Ask @agent-critic.")]);
    assert_eq!(fix_all(&analyze(&broken), Fixes::Safe, |_| true).workspace, broken);
    let fixed = fix_all(&analyze(&broken), Fixes::All, |it| !it.place.file.name().contains("/agents/")).workspace;
    assert_eq!(fixed.files[path].text(), hooks("^kit:(critic|mapper)$", "Read|Bash|mcp__db__.*"));
    assert_eq!(fixed.files[COMMAND].text(), "Ask @agent-kit:critic.");
}

#[test]
fn only_a_script_that_surely_runs_from_a_known_folder_is_looked_for() {
    for (file, command, path) in [
        ("project/.claude/settings.json", "./scripts/a.sh --strict", Some("project/scripts/a.sh")),
        ("project/.claude/settings.json", "uv run \"$CLAUDE_PROJECT_DIR\"/a.py | tee log", Some("project/a.py")),
        ("plugins/kit/hooks/hooks.json", "bash ${CLAUDE_PLUGIN_ROOT}/hooks/a.sh", Some("plugins/kit/hooks/a.sh")),
        ("home/.claude/settings.json", "~/bin/a.sh", Some("home/bin/a.sh")),
        ("home/.claude/settings.json", "./scripts/a.sh", None),
        ("plugins/kit/hooks/hooks.json", "$CLAUDE_PROJECT_DIR/a.sh", None),
        ("project/.claude/settings.json", "./a.sh || true", None),
        ("project/.claude/settings.json", "python3 -m tools/a", None),
        ("project/.claude/settings.json", "$TOOLS/a.sh", None),
        ("project/.claude/settings.json", "/usr/bin/a", None),
        ("project/.claude/settings.json", "../../a.sh", None),
        ("project/.claude/settings.json", "npx prettier src/", None),
    ] {
        let hooks =
            serde_json::json!({ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": command }] }] } });
        let analysis = analyze(&setup(&[(file, &hooks.to_string())]));
        assert_eq!(analysis.references().paths_to_look_for().next(), path, "{command}");
    }
}

#[test]
fn the_map_shows_broken_references_and_where_access_grows() {
    let lead = agent("lead", "tools: Read, Agent\n---\nAsk @agent-code-reviewer, then @agent-kit:critic.");
    let files = [("project/.claude/agents/lead.md", &*lead), (COMMAND, "Ask @agent-lead and @agent-critic.")];
    let map = CallMap::of(&analyze(&setup(&files)));
    let chart = r#"flowchart LR
  n0[/"/kit:go"/]
  n1["code-reviewer"]
  n2["kit:critic"]
  n3["lead"]
  n4(["critic (nobody)"])
  n0 --> n3
  n0 -.-x n4
  n3 ==>|"can also write, run commands, reach the network"| n1
  n3 --> n2
"#;
    assert_eq!(map.to_mermaid(), chart);
    assert!(map.edges[2].gains.contains(&Capability::Run));
    let near: Vec<String> = map.around("kit:critic").nodes.into_iter().map(|node| node.name).collect();
    assert_eq!(near, ["/kit:go", "kit:critic", "lead", "critic"]);
}

#[test]
fn a_name_stays_text_in_mermaid() {
    let map = CallMap::of(&analyze(&setup(&[("project/.claude/commands/a\"]<b>.md", "Ask @agent-Explore.")])));
    assert!(map.to_mermaid().contains("n0[/\"/a#34;#93;#60;b#62;\"/]"), "{}", map.to_mermaid());
}

#[test]
fn the_editor_completes_and_explains_a_reference() {
    let skill = "project/.claude/skills/s/SKILL.md";
    for (file, text) in [(COMMAND, "Use subagent_type=\"ki"), (COMMAND, "Ask @agent-ki"), (skill, "---\nagent: ki")] {
        let offered = assist::complete(&analyze(&setup(&[(file, text)])), file, text.len()).unwrap();
        assert_eq!(&text[offered.span], "ki");
        assert!(offered.items.iter().any(|item| item.insert == "kit:critic"));
    }
    let analysis = analyze(&setup(&[(COMMAND, "@agent-kit:critic @agent-critic and so on")]));
    assert!(assist::hover(&analysis, COMMAND, 9).unwrap().text.to_string().starts_with("Reaches `kit:critic`."));
    assert!(assist::hover(&analysis, COMMAND, 27).unwrap().text.to_string().starts_with("Reaches nobody"));
    assert_eq!(assist::complete(&analysis, COMMAND, 38), None);
}

#[test]
fn references_follow_a_renamed_agent() {
    let hooks = r#"{"hooks": {"SubagentStop": [{"matcher": "^old-one$|Explore", "hooks": []}]}}"#;
    let command = "@agent-old-one, then subagent_type: \"OldOne\", as the old-one does";
    let analysis = analyze(&setup(&[(COMMAND, command), ("project/.claude/settings.json", hooks)]));
    let redirected = edit::redirect_references(&analysis, "old-one", "code-reviewer").unwrap();
    assert_eq!((redirected.references, redirected.files), (3, 2));
    let expected = "@agent-code-reviewer, then subagent_type: \"code-reviewer\", as the old-one does";
    assert_eq!(redirected.workspace.files[COMMAND].text(), expected);
    assert_eq!(edit::redirect_references(&analysis, "old-one", "nobody"), None);
}

#[test]
fn a_shared_copy_keeps_the_references_and_drops_the_prose() {
    let mut whole = setup(&[]);
    for path in [COMMAND, "project/CLAUDE.md"] {
        whole.files.insert(path.into(), "Before we buy Acme, ask @agent-critic (subagent_type: 'Explore').".into());
    }
    let outcomes = |it: &Workspace| analyze(it).references().iter().map(outcome).collect::<Vec<_>>();
    let mut short = share::Choices::default();
    short.without_prompts = true;
    let reduced = share::copy(&whole, &share::Choices::default()).workspace;
    for copy in [&reduced, &share::copy(&reduced, &short).workspace, &share::copy(&whole, &short).workspace] {
        assert_eq!(outcomes(copy), outcomes(&whole));
        assert!(!copy.to_json().contains("Acme"));
    }
}

#[test]
fn an_edit_gives_the_references_of_a_fresh_analysis() {
    let mut workspace = setup(&[(COMMAND, "Ask @agent-code-reviewer.")]);
    let before = analyze(&workspace);
    assert_eq!(before.references().to("code-reviewer").count(), 1);
    workspace.files.insert("project/.claude/agents/review.md".into(), agent("b", "---\n@agent-kit:critic").into());
    assert!(before.update(&workspace).references().iter().eq(analyze(&workspace).references().iter()));
}

const PLAN: &str = "project/.claude/commands/plan.md";

fn broken_calls(analysis: &Analysis) -> Vec<String> {
    analysis.diagnostics().filter(|it| it.rule == "broken-call").map(|it| it.message.to_string()).collect()
}

#[test]
fn prose_names_an_agent_that_is_there_and_one_that_is_missing() {
    let text = "First use the **code-reviewer** agent.\nThen use the **note-finder** agent, with `dry-run`.\n";
    let mut workspace = setup(&[(PLAN, text)]);
    assert_eq!(broken_calls(&analyze(&workspace)), ["not checked: no agent among these files goes by `note-finder`"]);
    workspace.complete = true;
    let analysis = analyze(&workspace);
    assert_eq!(broken_calls(&analysis), ["Claude Code refuses this call, because no agent is named `note-finder`"]);
    assert_eq!(analysis.references().iter().map(|it| it.kind).collect::<Vec<_>>(), [ReferenceKind::Prose; 2]);
    let chart = "flowchart LR\n  n0[/\"/plan\"/]\n  n1[\"code-reviewer\"]\n  n2([\"note-finder (nobody)\"])\n  n0 --> n1\n  n0 -.-x n2\n";
    assert_eq!(CallMap::of(&analysis).to_mermaid(), chart);
}

#[test]
fn prose_that_gives_no_order_counts_only_by_an_exact_name() {
    for (file, text, expected) in [
        (PLAN, "- **code-reviewer** - reviews", &["code-reviewer"][..]),
        (PLAN, "Ask @code-reviewer or @ann.", &["code-reviewer"]),
        (PLAN, "`code-reveiwer`, `Code-Reviewer`, the `critic` agent", &[]),
        (COMMAND, "The `critic` agent looks.", &["kit:critic"]),
        (PLAN, "Use the `critic` agent.", &["kit:critic"]),
        (PLAN, "Use the `code-reveiwer` agent.", &["nobody, meant code-reviewer"]),
        (PLAN, "subagent_type: \"code-reviewer\"", &["code-reviewer"]),
        (PLAN, "Never use subagent_type: \"code-reviewer\"", &[]),
    ] {
        let mut workspace = setup(&[(file, text)]);
        workspace.complete = true;
        assert_eq!(analyze(&workspace).references().iter().map(outcome).collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn an_agent_needs_no_agent_tool_to_speak_of_another() {
    for (prompt, is_broken) in
        [("Your report goes to `code-reviewer`.", false), ("Use the `code-reviewer` agent.", true)]
    {
        let lead = agent("lead", &format!("tools: Read\n---\nYou are the **lead** agent. {prompt}"));
        let map = CallMap::of(&analyze(&setup(&[("project/.claude/agents/lead.md", &lead)])));
        assert_eq!(map.edges.iter().map(|edge| edge.cannot_delegate).collect::<Vec<_>>(), [is_broken], "{prompt}");
    }
}

#[test]
fn prose_follows_a_renamed_agent() {
    for (old, new, text, expected) in [
        (
            "a-b",
            "code-reviewer",
            "Use the **a-b** agent; `a-b`, `a-b.md`",
            "Use the **code-reviewer** agent; `code-reviewer`, `a-b.md`",
        ),
        ("kit:judge", "kit:critic", "The `judge` agent, or `kit:judge`", "The `critic` agent, or `kit:critic`"),
    ] {
        let redirected = edit::redirect_references(&analyze(&setup(&[(COMMAND, text)])), old, new).unwrap();
        assert_eq!((redirected.references, redirected.workspace.files[COMMAND].text()), (2, expected));
    }
    let both_there = analyze(&setup(&[(COMMAND, "`code-reviewer`")]));
    assert_eq!(edit::redirect_references(&both_there, "code-reviewer", "kit:critic"), None);
}

#[test]
fn a_shared_copy_keeps_the_names_in_prose_and_no_other_word() {
    let text = "Tell `code-reviewer` and @acme of `acme-deal`, the **acme** agent. Use the **note-finder** agent.";
    let lead = agent("lead", &format!("---\n{text}"));
    let mut whole = setup(&[(PLAN, text), ("project/CLAUDE.md", text), ("project/.claude/agents/lead.md", &lead)]);
    let named = |it: &Workspace| -> Vec<_> {
        analyze(it).references().iter().map(|it| (it.place.file.clone(), it.kind, it.outcome.clone())).collect()
    };
    let mut short = share::Choices::default();
    short.without_prompts = true;
    for complete in [false, true] {
        whole.complete = complete;
        let copy = share::copy(&whole, &short).workspace;
        assert_eq!(copy.files[PLAN].text(), "(text left out)\n`code-reviewer` agent\nuse `note-finder` agent\n");
        assert_eq!((named(&copy).len(), named(&copy)), (6, named(&whole)));
        assert!(!copy.to_json().contains("acme"));
        assert_eq!(share::copy(&copy, &short).workspace, copy);
    }
}

#[test]
fn every_reference_of_a_long_file_is_checked() {
    let text = "Ask @agent-code-reviewer.\n".repeat(2_000) + &"Ask @agent-critic.\n".repeat(503);
    let analysis = analyze(&setup(&[(PLAN, &text)]));
    assert_eq!(analysis.references().iter().len(), 2_503);
    let broken = broken_calls(&analysis);
    assert_eq!((broken.len(), &*broken[500]), (501, "from here on, Claude Code refuses 3 more calls of this file"));
}
