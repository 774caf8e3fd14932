//! Renaming an agent. `§` marks each place that must get the new name, and `reviewer` each that must keep the old.

use whichagent_core::{Analysis, Source, Workspace, analyze, assist, edit};

const OWN: &str = "project/.claude/agents/a.md";
const USERS: &str = "home/.claude/agents/a.md";
const SETTINGS: &str = "project/.claude/settings.json";
const MANAGED: &str = "managed/managed-settings.json";
const DEFINED: &str = "---\nname: §\ndescription: Reviews\n---\nReview.";

fn workspace(files: &[(&str, &str)], name: &str) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.extend(files.iter().map(|(path, text)| ((*path).into(), text.replace('§', name).into())));
    workspace.args = vec!["--plugin-dir".into(), "{root}/plugins/kit".into()];
    workspace
}

/// The workspace after the agent of `file` is renamed, or why it cannot be. Managed settings cannot be edited.
fn renamed(analysis: &Analysis, file: &str, new: &str) -> Result<Workspace, String> {
    let agent = analysis.agents_in(file).next().unwrap();
    let can_edit = |file: &Source| file.path() != Some(MANAGED);
    let mut places = edit::rename_agent(agent, new, &can_edit).map_err(|error| error.to_string())?;
    places.sort_by_key(|place| std::cmp::Reverse(place.span.start));
    let mut workspace = analysis.workspace().clone();
    for place in places {
        let named = assist::named_at(analysis, &place.file, place.span.start).unwrap();
        assert_eq!((&named.span, &named.agents[..]), (&place.span, &[agent][..]));
        let contents = workspace.files.get_mut(place.file.name()).unwrap();
        let mut text = contents.text().to_owned();
        text.replace_range(place.span, new);
        *contents = text.into();
    }
    Ok(workspace)
}

#[track_caller]
fn check(old: &str, files: &[(&str, &str)]) {
    let after = renamed(&analyze(&workspace(files, old)), files[0].0, "critic");
    assert_eq!(after.map(|workspace| workspace.files), Ok(workspace(files, "critic").files));
}

#[test]
fn the_new_name_reaches_rules_matchers_settings_and_prose() {
    let settings = r#"{"agent": "§", "env": {"agent": "reviewer"},
        "permissions": {"allow": ["Task(§)", "Agent(reviewer-2)", "Bash(reviewer)"], "ask": ["Agent(subagent_type:§)"]},
        "hooks": {"SubagentStop": [{"matcher": "Plan|§", "hooks": []}, {"matcher": "^(§|Plan)$", "hooks": []},
                                   {"matcher": "^.*i.*$", "hooks": []}]}}"#;
    let config = "args = ['--agent', '§', '--name', 'reviewer']\n[[expect]]\ngoal = 'A reviewer'\nagent = ['*', '!§']";
    check(
        "reviewer",
        &[
            (
                OWN,
                "---\r\nname: \"§\"\r\ndescription: Use the § agent, a strict reviewer\r\n---\r\nYou are a reviewer.",
            ),
            (USERS, "---\nname: reviewer\ndescription: Use the reviewer agent\n---\n"),
            ("project/.claude/agents/b.md", "---\nname: b\ndescription: Leads\ntools: Agent(Plan, §)\n---\n@agent-§"),
            ("project/.claude/skills/s/SKILL.md", "---\nname: reviewer\ncontext: fork\nagent: §\n---\nGo."),
            ("home/.claude/commands/ship.md", "Call subagent_type: \"§\", as in agents/reviewer.md."),
            ("project/CLAUDE.md", "Use the `§` agent, or the § subagent. Ask a reviewer."),
            ("project/whichagent.toml", config),
            (SETTINGS, settings),
        ],
    );
}

#[test]
fn a_name_with_a_hyphen_counts_in_any_sentence_unless_a_skill_has_it() {
    check(
        "code-reviewer",
        &[(OWN, DEFINED), ("project/CLAUDE.md", "Hand it to §. See code-reviewer.md, /code-reviewer")],
    );
    let skill = ("project/.claude/skills/code-reviewer/SKILL.md", "Go.");
    check("code-reviewer", &[(OWN, DEFINED), skill, ("project/CLAUDE.md", "Load code-reviewer for the § agent.")]);
}

#[test]
fn a_name_by_itself_in_backticks_or_bold_counts_unless_a_skill_has_it() {
    let prose = "- **§** - To find\n- **§:** finds\nCall `§` with it. A finder runs `finder --all`, **finder of x**.";
    check("finder", &[(OWN, DEFINED), ("project/CLAUDE.md", prose)]);
    let skill = ("project/.claude/skills/finder/SKILL.md", "Go.");
    check("finder", &[(OWN, DEFINED), skill, ("project/CLAUDE.md", "Load `finder` for the `§` agent.")]);
}

#[test]
fn a_plugins_agent_and_its_namesake_keep_apart() {
    let (of_plugin, command) = ("plugins/kit/agents/a.md", "plugins/kit/commands/go.md");
    let (manifest, other) =
        (("plugins/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#), DEFINED.replace('§', "reviewer"));
    let rules = r#"{"permissions": {"deny": ["Agent(kit:§)", "Agent(reviewer)"]}}"#;
    check(
        "reviewer",
        &[(of_plugin, DEFINED), manifest, (OWN, &other), (command, "Use the `§` agent."), (SETTINGS, rules)],
    );
    let rules = r#"{"permissions": {"deny": ["Agent(kit:reviewer)", "Agent(§)"]}}"#;
    let prose = (command, "Use the `reviewer` agent.");
    check("reviewer", &[(OWN, DEFINED), manifest, (of_plugin, &other), prose, (SETTINGS, rules)]);
}

#[test]
fn a_shadowed_definition_is_renamed_alone() {
    let winner = DEFINED.replace('§', "reviewer");
    check("reviewer", &[(USERS, DEFINED), (OWN, &winner), ("project/CLAUDE.md", "Use the `reviewer` agent.")]);
}

#[test]
fn a_rename_that_would_lose_a_rule_or_a_hook_is_refused() {
    let denial = r#"{"permissions": {"deny": ["Agent(§)"]}}"#;
    let matcher = r#"{"hooks": {"SubagentStart": [{"matcher": "^rev.*", "hooks": []}]}}"#;
    for (others, new, reason) in [
        (&[][..], "a b", "must be a word"),
        (&[], "", "must be a word"),
        (&[], "true", "must be a word"),
        (&[], "explore", "already an agent named `Explore`"),
        (&[(MANAGED, denial)], "critic", "cannot be edited"),
        (&[(SETTINGS, denial), (USERS, DEFINED)], "critic", "would then run"),
        (&[(SETTINGS, matcher)], "critic", "`^rev.*`"),
    ] {
        let analysis = analyze(&workspace(&[&[(OWN, DEFINED)], others].concat(), "reviewer"));
        let refusal = renamed(&analysis, OWN, new).map(drop).unwrap_err();
        assert!(refusal.contains(reason), "{new}: {refusal}");
    }
}
