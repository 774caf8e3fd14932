//! Flags, moves and conversions.

use whichagent_core::edit::{self, Notation, Shell};
use whichagent_core::setup::{Choices, Dropped};
use whichagent_core::{Call, FileOrigin, Scope, Source, Standing, Workspace, analyze};

use crate::support::{self, random};

const PATH: &str = "project/.claude/agents/reviewer.md";
const JSON: &str = r#"{"a": {"description": "It's d", "prompt": "p"}}"#;

fn with_file(text: &str) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.insert(PATH.into(), text.into());
    workspace
}

fn with_args(args: &[&str]) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.args = args.iter().map(ToString::to_string).collect();
    workspace
}

#[test]
fn a_flag_is_set_where_it_stands_however_it_is_spelt() {
    let mut workspace = with_args(&["--model=opus", "-p", "--", "--model"]);
    assert_eq!(edit::flag_value(&workspace, "--model").as_deref(), Some("opus"));
    edit::set_flag(&mut workspace, "--model", Some("haiku"));
    edit::set_flag(&mut workspace, "--print", None);
    edit::set_flag(&mut workspace, "--bare", Some(""));
    assert_eq!(workspace.args, ["--model", "haiku", "--bare", "--", "--model"]);
}

#[test]
fn a_prompt_does_not_become_a_rule_when_the_flag_before_it_goes() {
    let mut workspace = with_args(&["--disallowedTools", "Edit", "--model", "opus", "Check the Bash scripts"]);
    edit::set_flag(&mut workspace, "--model", None);
    assert_eq!(workspace.args, ["Check the Bash scripts", "--disallowedTools", "Edit"]);

    let mut workspace = with_args(&["--verbose", "--tools=Read", "Check"]);
    edit::set_flag(&mut workspace, "--tools", Some("Grep"));
    assert_eq!(workspace.args, ["Check", "--verbose", "--tools", "Grep"]);
}

#[test]
fn the_flags_field_reads_back_what_it_shows_and_sets_the_kind_of_session() {
    let mut workspace = Workspace::default();
    edit::set_flags_text(&mut workspace, "claude -p 'a b'\n--model \"$MODEL\"").unwrap();
    assert!(!workspace.interactive);
    assert_eq!(edit::flags_text(&workspace), "-p 'a b' --model \"$MODEL\"");
    assert!(edit::set_flags_text(&mut workspace, "-p | jq").unwrap_err().to_string().contains("only flags"));
    edit::set_flags_text(&mut workspace, "").unwrap();
    assert_eq!(workspace, Workspace::default());
}

#[test]
fn a_variable_is_read_as_people_type_it() {
    for typed in ["NAME=haiku", " NAME = haiku ", "export NAME=\"haiku\"", "$env:NAME = 'haiku'"] {
        assert_eq!(edit::typed_variable(typed), Ok(("NAME".into(), "haiku".into())), "{typed}");
    }
    assert_eq!(edit::typed_variable(r"DIR=C:\my files").unwrap().1, r"C:\my files");
    assert_eq!(edit::typed_variable("A='1 B=2'").unwrap().1, "1 B=2");
}

#[test]
fn the_session_form_refuses_what_cannot_be_meant() {
    for (refusal, cause) in [
        (edit::typed_variable("A=1 B=2").err(), "`A` and `B` are two variables"),
        (edit::typed_variable("export A=\"x y\" B=2").err(), "`A` and `B` are two variables"),
        (edit::typed_variable("MODEL haiku").err(), "`NAME=value`"),
        (edit::typed_variable("=haiku").err(), "`NAME=value`"),
        (edit::typed_server("mcp__github__get_issue").err(), "write it as `github=get_issue`"),
        (edit::typed_server("mcp__github__*").err(), "write only `github`"),
        (edit::typed_server("=merge").err(), "name first"),
        (edit::typed_tools("merge, mcp__github__get_issue").err(), "write only `get_issue`"),
        (edit::typed_folder("/Users/me/shop").err(), "a path in this workspace"),
        (edit::typed_folder("project/../home").err(), "a path in this workspace"),
        (edit::typed_folder("~/shop").err(), "a path in this workspace"),
    ] {
        assert!(refusal.as_ref().is_some_and(|it| it.to_string().contains(cause)), "{cause}: {refusal:?}");
    }
    assert_eq!(edit::typed_server(" db = find "), Ok(("db".into(), "find".into())));
    assert_eq!([edit::typed_tools("a, b"), edit::typed_tools(" ")], [Ok(Some(vec!["a".into(), "b".into()])), Ok(None)]);
    assert_eq!(["", "./project/web/"].map(|it| edit::typed_folder(it).unwrap()), ["project", "project/web"]);
}

#[test]
fn the_session_form_doubts_what_is_probably_a_slip() {
    let of_flags = |args: &[&str]| edit::flags_doubt(&with_args(args)).map(|it| it.to_string()).unwrap_or_default();
    assert!(of_flags(&["-cp"]).ends_with("Write `-c -p`."));
    assert!(of_flags(&["--frobnicate=3"]).starts_with("`--frobnicate` is not a flag"));
    assert!(of_flags(&["A=1"]).contains("read as the prompt"));
    assert_eq!(of_flags(&["-c", "--model", "haiku", "Is a=b?"]), "");

    let mut workspace = Workspace::default();
    workspace.files.insert("project/web/CLAUDE.md".into(), "Hello".into());
    let mut of_folder = |cwd: &str| {
        workspace.cwd = cwd.into();
        edit::folder_doubt(&workspace).map(|it| it.to_string()).unwrap_or_default()
    };
    assert_eq!([of_folder("project"), of_folder("project/web")], ["", ""]);
    assert!(of_folder("project/wbe").contains("Check its spelling"));
    assert!(of_folder("web").ends_with("write `project/web`."));
}

#[test]
fn a_configuration_that_is_not_in_effect_says_so_in_what_is_copied() {
    let mut workspace = with_file("---\nname: a\ndescription: d\n---\n");
    workspace.files.insert("project/.claude/agents/b.md".into(), "---\nname: b\n---\n".into());
    workspace.args = vec!["--agents".into(), JSON.into()];
    let analysis = analyze(&workspace);
    for (file, cause) in [(PATH, "Shadowed"), ("project/.claude/agents/b.md", "Skipped")] {
        let agent = analysis.agents_in(file).next().unwrap();
        let json = edit::as_effective(agent, Notation::Json);
        assert!(
            json.notes[0].to_string().starts_with(&format!("None of this is in effect. {cause}")),
            "{:?}",
            json.notes
        );
        let copied: serde_json::Value = serde_json::from_str(&json.text).unwrap();
        assert_eq!(copied["warning"], json.notes[0].to_string());
        let yaml = edit::as_effective(agent, Notation::Yaml).text;
        assert_eq!(serde_yaml::from_str::<serde_json::Value>(&yaml).unwrap(), copied);
    }
    let winner = analysis.winner("a").unwrap();
    assert_eq!(edit::as_effective(winner, Notation::Json).text, launch_json(&winner.launch(&Call::default())));
}

#[test]
fn each_shell_gets_its_own_quoting() {
    let args = ["--agents".to_owned(), "it's ’$(x)’ `y`".to_owned(), String::new()];
    assert_eq!(edit::command_line(&args, Shell::Posix), r"claude --agents 'it'\''s ’$(x)’ `y`' ''");
    assert_eq!(edit::command_line(&args, Shell::PowerShell), "claude --agents 'it''s ’’$(x)’’ `y`' ''");
}

#[test]
fn any_arguments_survive_quoting_and_no_paste_panics() {
    let pieces = [
        "claude ", "--agents", "-p", "--", "=", "'", "\"", "\\", "\n", " ", "{", "}", "$", "#", "é", "’", " @'\n",
        "\n'@", "```", "|", "--tools",
    ];
    random::for_any(2_000, |random| {
        let mut word = || (0..random.usize(0..8)).map(|_| random.choice(pieces).unwrap()).collect::<String>();
        let args = [word(), word(), word()];
        assert_eq!(shlex::split(&edit::command_line(&args, Shell::Posix)).unwrap()[1..], args);
        let paste = edit::Paste::read(&format!("{}claude {}", args[0], args[1..].join(" ")));
        if let Ok(placed) = paste.take(&analyze(&Workspace::default())) {
            analyze(&placed.workspace).to_json();
        }
    });
}

#[test]
fn an_agent_loads_in_every_scope_that_it_is_moved_or_added_to() {
    let analysis = analyze(&with_file("---\nname: reviewer\ndescription: d\nmodel: haiku\n---\nP\n"));
    for &scope in Scope::ALL.iter().filter(|scope| **scope != Scope::BuiltIn) {
        let moved = edit::move_agent(analysis.winner("reviewer").unwrap(), scope).unwrap();
        let added = edit::new_agent(&analysis, scope).unwrap();
        for placed in [&moved, &added] {
            let after = analyze(&placed.workspace);
            let agent = after.agents_in(&placed.file).next().unwrap();
            assert_eq!((agent.scope(), agent.standing()), (scope, Standing::Wins));
        }
        let name = if scope == Scope::Plugin { "my-plugin:reviewer" } else { "reviewer" };
        assert_eq!(analyze(&moved.workspace).call(&Call::to(name)).unwrap().model.value, "claude-haiku-5-5");
    }
}

#[test]
fn a_move_overwrites_nothing() {
    let mut workspace = with_file("---\nname: a\ndescription: d\n---\n");
    workspace.files.insert("home/.claude/agents/reviewer.md".into(), "other".into());
    workspace.args = vec!["--agents".into(), JSON.into()];
    let analysis = analyze(&workspace);
    let agent = analysis.agents_in(PATH).next().unwrap();
    assert_eq!(edit::move_agent(agent, Scope::User).unwrap().file.name(), "home/.claude/agents/reviewer-2.md");
    assert_eq!(edit::move_agent(agent, Scope::Flag).unwrap_err().to_string(), "`--agents` already defines `a`");
}

#[test]
fn a_move_into_a_scope_that_has_the_name_is_refused() {
    let agent = "---\nname: a\ndescription: d\n---\n";
    for taken in ["home/.claude/agents/reviewer.md", "home/.claude/agents/team/other.md"] {
        let mut workspace = with_file(agent);
        workspace.files.insert(taken.into(), agent.into());
        workspace.args = vec!["--agents".into(), JSON.into()];
        let analysis = analyze(&workspace);
        for file in [&PATH.into(), &Source::AgentsFlag] {
            let moved = analysis.agents_in(file).next().unwrap();
            let refusal = edit::move_agent(moved, Scope::User).unwrap_err();
            assert_eq!(refusal.to_string(), format!("`{taken}` already defines `a`"));
            assert!(edit::move_agent(moved, Scope::Managed).is_ok());
        }
    }
}

#[test]
fn a_moved_file_keeps_its_origin_and_a_new_one_counts_as_created() {
    let dropped = Dropped::of_files([("repo/.claude/agents/reviewer.md", "---\nname: a\ndescription: d\n---\n")]);
    let workspace = dropped.arrive(&Workspace::default(), &Choices::default()).unwrap().workspace;
    let analysis = analyze(&workspace);
    let moved = edit::move_agent(analysis.winner("a").unwrap(), Scope::Plugin).unwrap();
    let origins = &moved.workspace.origins;
    assert_eq!((origins.get(moved.file.name()), origins.get(PATH)), (workspace.origins.get(PATH), None));
    assert_eq!(origins.get("plugins/my-plugin/.claude-plugin/plugin.json"), Some(&FileOrigin::Created));

    let added = edit::new_agent(&analysis, Scope::User).unwrap();
    assert_eq!(added.workspace.origins.get(added.file.name()), Some(&FileOrigin::Created));
}

#[test]
fn a_second_agent_in_the_flag_is_named_so_that_it_can_be_moved_on() {
    let mut workspace = with_file("---\nname: second\ndescription: d\n---\nP\n");
    workspace.args = vec!["--agents".into(), JSON.into()];
    let moved = edit::move_agent(analyze(&workspace).winner("second").unwrap(), Scope::Flag).unwrap();
    assert_eq!(moved.member.as_deref(), Some("second"));

    let both = analyze(&moved.workspace);
    let rest = analyze(&edit::remove_agent(both.winner("second").unwrap()).unwrap());
    assert_eq!(rest.agents_in(Source::AgentsFlag).map(|agent| agent.name()).collect::<Vec<_>>(), ["a"]);
}

#[test]
fn json_says_what_it_drops() {
    let analysis = analyze(&with_file(
        "---\n# Ours\nname: a\ndescription: d\ncolor: red\nmaxTurns: ten\nallowed-tools: Read\nmcpServers: [{db: {type: x}}]\n---\n",
    ));
    let notes = support::worded(&edit::as_json(analysis.winner("a").unwrap()).unwrap().notes).join("\n");
    for dropped in ["`color`", "`maxTurns`", "`allowed-tools`", "comments", "MCP server"] {
        assert!(notes.contains(dropped), "{notes}");
    }
}

#[test]
fn dashes_in_json_do_not_end_the_files_frontmatter() {
    let analysis =
        analyze(&with_args(&["--agents", r#"{"a": {"description": "x ----- y", "prompt": "p", "tools": ["Read"]}}"#]));
    let moved = edit::move_agent(analysis.winner("a").unwrap(), Scope::User).unwrap();
    let after = analyze(&moved.workspace);
    assert_eq!(after.winner("a").unwrap().description(), "x ----- y");
    assert_eq!(after.call(&Call::to("a")).unwrap().tools.granted.to_vec(), ["Read"]);
    assert!(moved.workspace.args.is_empty());
}

#[test]
fn every_recorded_lone_file_launches_alike_as_json_and_back() {
    let launch = |workspace: &Workspace, name: &str| {
        let analysis = analyze(workspace);
        assert!(analysis.starts(), "{:?}", workspace.args);
        // `--agents` has no cache lifetime.
        analysis
            .call(&Call::to(name))
            .map(|launch| launch_json(&launch).replace("\"1h\"", "\"5m\""))
            .map_err(|it| it.id())
    };
    let cases = support::own_cases().into_iter().chain(support::real_cases().into_iter().flatten());
    for case in cases.filter(|case| case.workspace.files.len() == 1 && case.workspace.args.is_empty()) {
        let analysis = analyze(&case.workspace);
        let Some(agent) = analysis.winners().find(|agent| agent.scope() == Scope::Project) else { continue };
        assert!(case.expected["agents"].get(agent.name()).is_some() || !agent.is_offered());
        let as_flag = edit::move_agent(agent, Scope::Flag).unwrap().workspace;
        let as_file = edit::move_agent(analyze(&as_flag).agents_in(Source::AgentsFlag).next().unwrap(), Scope::Project)
            .unwrap()
            .workspace;
        let before = launch(&case.workspace, agent.name());
        assert_eq!(launch(&as_flag, agent.name()), before, "{}", case.id);
        assert_eq!(launch(&as_file, agent.name()), before, "{}", case.id);
    }
}

#[test]
fn a_first_agent_has_only_the_tools_that_it_needs_and_no_problem() {
    let mut answers = edit::FirstAgent::default();
    let empty = analyze(&Workspace::default());
    assert_eq!(edit::first_agent(&empty, &answers).unwrap_err().to_string(), "give the agent a name");
    answers.name = " Explore! ".into();
    answers.job = "finds bugs: all of\nthem --- #1 first".into();
    answers.when = "After a change".into();
    for choice in 0..8 {
        answers.may.edit_files = choice & 1 != 0;
        answers.may.run_commands = choice & 2 != 0;
        answers.may.use_web = choice & 4 != 0;
        let placed = edit::first_agent(&empty, &answers).unwrap();
        assert_eq!(placed.file.name(), "project/.claude/agents/explore-2.md");
        let analysis = analyze(&placed.workspace);
        assert_eq!(analysis.diagnostics().map(|it| it.rule).collect::<Vec<_>>(), [""; 0]);
        let agent = analysis.winner("explore-2").unwrap();
        assert_eq!(agent.description(), "Finds bugs: all of them --- #1 first. Use it after a change.");
        let tools = agent.launch(&Call::default()).tools;
        let may = answers.may;
        assert_eq!(
            ["Write", "Bash", "WebFetch"].map(|it| tools.has(it)),
            [may.edit_files, may.run_commands, may.use_web]
        );
        assert!(tools.has("Read") && !tools.has("Agent"));
    }
}

#[test]
fn a_first_agent_says_when_to_use_it_in_a_sentence_whatever_is_typed() {
    let mut answers = edit::FirstAgent::default();
    (answers.name, answers.job) = ("a".into(), "iOS reviews,".into());
    for (typed, sentence) in [
        ("When: the tests fail", "Use it when the tests fail."),
        ("use it when the tests fail", "Use it when the tests fail."),
        ("Claude should use it after a merge", "Claude should use it after a merge."),
        ("Every time I commit", "When to use it: Every time I commit."),
        ("always", "When to use it: always."),
        ("code review", "When to use it: code review."),
        ("コミットの前。", "When to use it: コミットの前。"),
    ] {
        answers.when = typed.into();
        let analysis = analyze(&edit::first_agent(&analyze(&Workspace::default()), &answers).unwrap().workspace);
        assert_eq!(analysis.winner("a").unwrap().description(), format!("iOS reviews. {sentence}"));
    }
}

#[test]
fn a_job_needs_what_its_verbs_ask_for() {
    for (job, edits_runs_browses) in [
        ("Run the tests, and report each failure with its cause.", [false, true, false]),
        ("It should run the linter and then fix what it finds", [true, true, false]),
        ("Updates the changelog", [true, false, false]),
        ("Search the web for a library's documentation", [false, false, true]),
        ("Review the build script of the web app and write a short summary", [false; 3]),
        ("Find bugs. Never edit, write or run anything.", [false; 3]),
        ("", [false; 3]),
    ] {
        let needed = edit::Abilities::needed_for(job);
        assert_eq!([needed.edit_files, needed.run_commands, needed.use_web], edits_runs_browses, "{job}");
    }
}

#[test]
fn a_file_and_json_are_compared_by_their_fields() {
    let mut workspace = with_file("---\n# Ours\nmodel: opus\nname: a\ndescription: \"It's d\"\n---\np\n");
    workspace.args = vec!["--agents".into(), JSON.into()];
    let analysis = analyze(&workspace);
    let forms: Vec<String> = analysis.ladder("a").filter_map(edit::as_fields).collect();
    assert_eq!(forms[0], forms[1].replace("model: opus\n", ""));
    assert_ne!(forms[0], forms[1]);
}

fn launch_json(launch: &whichagent_core::Launch) -> String {
    format!("{:#}\n", serde_json::json!(whichagent_core::json::Launch::of(launch)))
}
