//! docs/rules.md, docs/often-said.md and docs/reference.md are written from the code. `INSTA_UPDATE=always` writes
//! them again.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use whichagent_core::{
    CLAUDE_CODE_VERSION, Call, Evidence, Index, OftenSaid, Release, Rule, Topic, Workspace, analyze,
};

use whichagent_words::Words;

use super::render;

/// Each with its name in `conformance/catalogue.json`, and in the reference.
const INDEXES: [(Index, &str, &str); 6] = [
    (Index::Settings, "settings", "settings"),
    (Index::Variables, "variables", "variables"),
    (Index::Flags, "flags", "flags"),
    (Index::HookEvents, "events", "hook events"),
    (Index::PluginKeys, "pluginKeys", "keys of plugins and marketplaces"),
    (Index::SkillFields, "skillFields", "fields of skills"),
];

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
    page + &keys_not_modelled()
}

/// The other keys of the manual, by what is said of them.
fn keys_not_modelled() -> String {
    let mut part = String::from("\n## Keys that are not modelled\n");
    for (index, _, title) in INDEXES {
        let mut by_words: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (name, entry) in index.entries().filter(|(_, entry)| entry.standing() != "modelled") {
            by_words.entry(entry.words().to_string()).or_default().push(format!("`{name}`"));
        }
        write!(part, "\n| {title} | standing |\n|---|---|\n").unwrap();
        for (words, mut names) in by_words.into_iter().rev() {
            names.sort();
            writeln!(part, "| {} | {words} |", names.join(" ")).unwrap();
        }
    }
    part
}

/// The names that `conformance/run follow` takes as known.
fn catalogue() -> String {
    let mut names: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (index, kind, _) in INDEXES {
        names.insert(kind, index.entries().map(|(name, _)| name).filter(|name| !name.contains('*')).collect());
    }
    names.entry("flags").or_default().extend(Index::other_spellings_of_flags());
    for (topic, kind) in [(Topic::Tools, "tools"), (Topic::Fields, "fields")] {
        names.insert(kind, topic.all_terms().iter().map(|term| term.name).collect());
    }
    serde_json::to_string_pretty(&names).unwrap() + "\n"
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

#[test]
fn the_recorders_catalogue_is_current() {
    assert_current("../conformance/catalogue.json", &catalogue());
}

#[test]
fn each_key_has_one_entry_and_the_modelled_ones_are_recorded() {
    let cases: Vec<String> = crate::support::own_cases().iter().map(|case| case.workspace.to_json()).collect();
    let described =
        [(Index::Settings, Topic::Settings), (Index::Variables, Topic::Variables), (Index::Flags, Topic::Flags)];
    let mut unrecorded = Vec::new();
    for (index, ..) in INDEXES {
        let names: BTreeSet<&str> = index.entries().map(|(name, _)| name).collect();
        assert_eq!(names.len(), index.entries().count(), "{index:?} has a name twice");
        for (name, _) in index.entries().filter(|(_, entry)| entry.standing() == "modelled") {
            let is_recorded = cases.iter().any(|case| name.split('.').all(|part| case.contains(part)));
            unrecorded.extend((!is_recorded).then_some(name));
        }
        for term in described.iter().filter(|it| it.0 == index).flat_map(|it| it.1.all_terms()) {
            let is_modelled = index.entries().any(|(name, entry)| name == term.name && entry.standing() == "modelled");
            assert_eq!(is_modelled, term.evidence == Evidence::Recorded, "{}", term.name);
        }
    }
    assert_eq!(unrecorded, [""; 0]);
}

#[test]
fn the_method_gives_the_counts_of_the_standings() {
    let method = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/method.md")).unwrap();
    let row = |(index, _, title): (Index, &str, &str)| {
        let count = |standing| index.entries().filter(|it| it.1.standing() == standing && !it.0.contains('*')).count();
        format!("| {title} | {} | {} | {} |\n", count("modelled"), count("unrelated"), count("doubt"))
    };
    let rows = INDEXES.map(row).concat();
    assert!(method.contains(&rows), "docs/method.md should have:\n{rows}");
}
