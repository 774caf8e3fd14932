//! Two analyses side by side, and one workspace through the releases.

use serde_json::{Value, json};
use whichagent_core::compare::{AgentChange, ChangeKind, Comparison, Direction, compare, timeline};
use whichagent_core::gate::gate;
use whichagent_core::{Capability, Release, Scope, Standing};

use super::{A, agent, analysis, workspace};

fn between(before: Value, after: Value) -> Comparison {
    compare(&analysis(json!({ "files": before })), &analysis(json!({ "files": after })))
}

fn change_of<'a>(comparison: &'a Comparison, name: &str) -> &'a AgentChange {
    comparison.agents.iter().find(|agent| agent.name == name).unwrap()
}

#[test]
fn another_spelling_of_the_same_is_no_change() {
    let comparison =
        between(json!({A: agent("a", "tools: Read, Edit")}), json!({A: agent("a", "tools: [Edit, Read]")}));
    assert!(comparison.is_empty(), "{comparison:?}");
}

#[test]
fn an_agent_that_vanishes_says_why() {
    let comparison = between(json!({A: agent("a", "tools: Bash")}), json!({A: "---\nname: a\n---\n"}));
    let change = change_of(&comparison, "a");
    let after = change.after.as_ref().unwrap();
    assert_eq!((change.kind, after.standing), (ChangeKind::Vanishes, Standing::Skipped));
    assert_eq!(after.verdict.to_string(), "Skipped, because it has no `description`.");
    assert!(!comparison.widens());
    assert_eq!(comparison.summary().to_string(), "`a` vanishes.");
}

#[test]
fn a_broken_file_hands_its_name_to_a_wider_one() {
    let (user, wide) = ("home/.claude/agents/a.md", agent("a", "tools: Read, Bash"));
    let comparison =
        between(json!({A: agent("a", "tools: Read"), user: wide}), json!({A: "---\nname: a\n---\n", user: wide}));
    let change = change_of(&comparison, "a");
    assert_eq!((change.kind, change.after.as_ref().unwrap().scope), (ChangeKind::ChangesHands, Scope::User));
    let tool = &change.changes.tools[0];
    assert_eq!(
        (tool.tool.as_str(), tool.direction, &*tool.cause.to_string()),
        ("Bash", Direction::Widens, "not in `tools`")
    );
    let run = change.changes.access.iter().find(|access| access.capability == Capability::Run).unwrap();
    assert_eq!(run.direction, Direction::Widens);
    assert_eq!(json!(whichagent_core::json::Comparison::of(&comparison))["agents"][0]["kind"], "changes-hands");
}

#[test]
fn a_value_has_the_cause_of_each_side() {
    let latest = analysis(json!({
        "files": {A: agent("a", "model: claude-sonnet-4-6")},
        "env": {"CLAUDE_CODE_SUBAGENT_MODEL": "claude-opus-4-6"},
    }));
    let comparison = compare(&latest.on(Release::oldest()), &latest);
    let model = &change_of(&comparison, "a").changes.values[0];
    let sides = [&model.before, &model.after].map(|side| format!("{} from {}", side.value, side.origin));
    assert_eq!(
        sides,
        ["claude-opus-4-6 from `CLAUDE_CODE_SUBAGENT_MODEL`", "claude-sonnet-4-6 from the `model` field"]
    );
}

#[test]
fn a_timeline_marks_what_changes_for_this_workspace_alone() {
    let appearances = |file: String| -> Vec<&str> {
        let workspace = workspace(&json!({"files": {A: file}}));
        let milestones = timeline(&workspace, Release::all().rev()).filter(|step| !step.comparison.is_empty());
        let has_new_agent = |comparison: &Comparison| comparison.agents.iter().any(|it| it.kind == ChangeKind::Appears);
        milestones.filter(|step| has_new_agent(&step.comparison)).map(|step| step.release.version()).collect()
    };
    assert_eq!(appearances(format!("\u{feff}{}", agent("a", ""))), ["2.1.239"]);
    assert_eq!(appearances(agent("a", "")), [""; 0]);
}

const DENIES_A_CLASS: &str = r#"{"permissions": {"deny": ["Read(/keys/[a-c].pem)"]}}"#;

#[test]
fn a_rule_is_not_lost_by_being_read_on_another_release() {
    let latest = analysis(json!({"files": {"project/.claude/settings.json": DENIES_A_CLASS}}));
    let kinds: Vec<_> = gate(&latest.on(Release::oldest()), &latest).iter().map(|it| it.kind()).collect();
    assert!(!kinds.contains(&"lost-deny-rule"), "{kinds:?}");
}

#[test]
fn a_path_from_the_settings_is_another_place_in_another_file() {
    let [in_project, at_home] = ["project/.claude/settings.json", "home/.claude/settings.json"]
        .map(|file| analysis(json!({"files": {file: DENIES_A_CLASS}})));
    let kinds: Vec<_> = gate(&in_project, &at_home).iter().map(|it| it.kind()).collect();
    assert_eq!(kinds, ["lost-deny-rule"]);
}

#[test]
fn a_summary_gives_each_agent_its_own_changes() {
    let b = "project/.claude/agents/b.md";
    let comparison = between(
        json!({A: agent("a", "maxTurns: 1"), b: agent("b", "color: red")}),
        json!({A: agent("a", "maxTurns: 2"), b: agent("b", "color: blue")}),
    );
    assert_eq!(comparison.summary().to_string(), "The `maxTurns` changes for `a`. The `color` changes for `b`.");
    assert_eq!(comparison.of_agent("b").summary().to_string(), "The `color` changes for `b`.");
}
