//! docs/rules.md, docs/often-said.md and docs/reference.md are written from the code. `INSTA_UPDATE=always` writes
//! them again.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use whichagent_core::{CLAUDE_CODE_VERSION, Call, Evidence, OftenSaid, Release, Rule, Topic, Workspace, analyze};

use super::render;

const GENERATED: &str = "<!-- Written by `INSTA_UPDATE=always cargo test -p whichagent-core rules::docs`. -->";

const RULES_INTRODUCTION: &str = "\
Each diagnostic has the id of one of these rules. `whichagent rule ID` prints a rule with its example, the playground
has a page with a live one, and `whichagent check --ignore ID` turns a rule off. [Fixes](fixes.md) and
[ignores](configuration.md) have pages of their own.

| severity | meaning |
|---|---|
| error | Claude Code skips the file, can never launch the agent, or does not start |
| warning | it runs, but not as written. Those that widen access come first |
| hint | it does what its author meant, and this is advice |

A diagnostic's severity follows its consequence, and can differ from its rule's usual one: broken YAML is an error in a
project, and a warning in a plugin, where the file loads with every tool. Repeats of one fault are grouped, and a rule
says at most 20 things of one agent.
";

fn evidence(evidence: Option<Evidence>) -> &'static str {
    match evidence {
        Some(Evidence::Recorded) => "recorded",
        Some(_) => "documented",
        None => "ours",
    }
}

fn rules() -> String {
    let mut page = format!("# Rules\n\n{GENERATED}\n\n{RULES_INTRODUCTION}\n");
    page +=
        "*Recorded* means that a recording of Claude Code shows it, and *documented* that only its manual says so.\n";
    page += "*Ours* is advice, or is about whichagent itself.\n\n| rule | usually | known as | what is wrong |\n|---|---|---|---|\n";
    for Rule { id, severity, summary, evidence: how, .. } in Rule::all() {
        writeln!(
            page,
            "| [`{id}`](#{id}) | {severity} | {} | {} |",
            evidence(*how),
            summary.to_string().replace('|', "\\|")
        )
        .unwrap();
    }
    for rule in Rule::all() {
        write!(page, "\n## {}\n\n{} {}\n", rule.id, rule.summary, rule.explanation).unwrap();
        if let notes @ [_, ..] = &rule.release_notes()[..] {
            writeln!(page, "\n*Releases.* {}", crate::support::worded(notes).join(" ")).unwrap();
        }
        if rule.often_said {
            page += "\nSee also [Often said, and what really happens](often-said.md).\n";
        }
        page += &example(rule);
    }
    page
}

/// The line at fault in the rule's example, and what is said of it.
fn example(rule: &Rule) -> String {
    let analysis = analyze(&rule.example().bad);
    let diagnostic = &render::findings(&analysis, rule.id)[0];
    let line = analysis.text(&diagnostic.place.file).lines().nth(analysis.position(&diagnostic.place).line - 1);
    let line = line.filter(|line| line.len() < 120 && !line.contains('\0')).map(|line| format!("{}\n", line.trim()));
    let fix = diagnostic.fix.as_ref().map(|fix| format!("  fix: {}\n", fix.title)).unwrap_or_default();
    format!("\n```text\n{}  {}: {}\n{fix}```\n", line.unwrap_or_default(), diagnostic.severity, diagnostic.message)
}

fn often_said() -> String {
    let mut page = format!("# {}\n\n{GENERATED}\n\n{}\n", OftenSaid::TITLE, OftenSaid::INTRODUCTION);
    for OftenSaid { claim, explanation, .. } in OftenSaid::ALL {
        write!(page, "\n## {claim}\n\n{explanation}\n").unwrap();
    }
    page
}

fn reference() -> String {
    let mut page = format!(
        "# Reference\n\n{GENERATED}\n\nWhat Claude Code knows by name, from {} to {CLAUDE_CODE_VERSION}. ",
        Release::oldest()
    );
    page += "An entry marked (documented) comes from its manual; every other was recorded.\n";
    let topics = [
        (Topic::Fields, "Fields"),
        (Topic::Tools, "Tools"),
        (Topic::ModelAliases, "Models"),
        (Topic::EffortLevels, "Effort levels"),
        (Topic::PermissionModes, "Permission modes"),
        (Topic::BuiltInAgents, "Built-in agents"),
        (Topic::HookEvents, "Hook events"),
        (Topic::Flags, "Flags"),
        (Topic::Variables, "Variables"),
        (Topic::Settings, "Settings"),
    ];
    for (topic, title) in topics {
        write!(page, "\n## {title}\n\n| name | meaning |\n|---|---|\n").unwrap();
        for term in topic.all_terms() {
            let id = (topic == Topic::ModelAliases && term.name != "inherit").then(|| model_id(term.name));
            let mark = if term.evidence == Evidence::Recorded { "" } else { " (documented)" };
            let releases = term.releases.note().map(|note| format!(" {note}")).unwrap_or_default();
            writeln!(
                page,
                "| `{}` | {}{}{releases}{mark} |",
                term.name,
                term.about.to_string().replace('|', "\\|"),
                id.unwrap_or_default()
            )
            .unwrap();
        }
    }
    page
}

fn model_id(alias: &str) -> String {
    let mut workspace = Workspace::default();
    workspace.files.insert(
        "project/.claude/agents/a.md".into(),
        format!("---\nname: a\ndescription: b\nmodel: {alias}\n---").into(),
    );
    format!(" On the latest release it is sent as `{}`.", analyze(&workspace).call(&Call::to("a")).unwrap().model.value)
}

fn assert_current(name: &str, page: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(&path, page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/{name} is out of date: {GENERATED}");
}

#[test]
fn the_rules_page_is_current() {
    assert_current("rules.md", &rules());
}

#[test]
fn often_said_is_current() {
    assert_current("often-said.md", &often_said());
}

#[test]
fn the_reference_is_current() {
    assert_current("reference.md", &reference());
}
