//! One test for each reader that we wrote, so that each can be run long.

use whichagent_core::edit::{Paste, Shell, command_line};
use whichagent_core::link::{self, Link};
use whichagent_core::{Topic, Workspace, analyze};

use super::for_all;
use super::generate::{self, FILE, pick, spoilt, term};
use crate::support::promises;
use crate::support::random::Rng;

fn check_file(text: &str) -> Result<(), String> {
    let mut workspace = Workspace::default();
    workspace.files.insert(FILE.into(), text.into());
    workspace.mcp.insert("db".into(), Some(vec!["query".into()]));
    promises::check(&workspace)
}

#[test]
fn frontmatter() {
    for_all(generate::agent, |text| check_file(text));
}

fn tool_list(rng: &mut Rng) -> String {
    let odd = [
        "*",
        "Web*",
        "mcp__db",
        "mcp__db__*",
        "mcp__*",
        "mcp__db__qery",
        "Bash(a, b)",
        "Agent(a)",
        "LS",
        "read",
        "git",
    ];
    let item = |rng: &mut Rng| if rng.bool() { term(rng, Topic::Tools) } else { pick(rng, &odd) };
    let items: Vec<&str> = (0..rng.usize(..6)).map(|_| item(rng)).collect();
    let list = match rng.u8(..4) {
        0 => format!("[\"{}\"]", items.join("\", \"")),
        1 => format!("\n  - {}", items.join("\n  - ")),
        2 => format!("|\n  {}", items.join("\n  ")),
        _ => items.join(pick(rng, &[", ", ",", " ", "; "])),
    };
    spoilt(rng, &list, 3)
}

#[test]
fn tool_lists() {
    let make = |rng: &mut Rng| {
        let lists = format!("tools: {}\ndisallowedTools: {}", tool_list(rng), tool_list(rng));
        format!("---\nname: reviewer\ndescription: A read-only reviewer\n{lists}\n---\nReview.\n")
    };
    for_all(make, |text| check_file(text));
}

fn arguments(rng: &mut Rng) -> Vec<String> {
    let values = [
        r#"{"a": {"description": "It's for diffs", "prompt": "Go.", "tools": "Read", "modle": "haiku"}}"#,
        r#"{"permissions": {"deny": ["Agent(explore)", "bash"]}, "env": {"CLAUDE_CODE_EFFORT_LEVEL": "low"}}"#,
        "Read,Bash(git diff *)",
        "haiku",
        "plan",
        "user,project",
        "{root}/plugins/kit",
    ];
    let argument = |rng: &mut Rng| if rng.bool() { term(rng, Topic::Flags) } else { pick(rng, &values) };
    let mut arguments = if rng.bool() { vec!["--agents", values[0]] } else { Vec::new() };
    arguments.extend((0..rng.usize(..6)).map(|_| argument(rng)).collect::<Vec<_>>());
    arguments.into_iter().map(|it| if rng.u8(..3) == 0 { spoilt(rng, it, 2) } else { it.into() }).collect()
}

#[test]
fn command_lines() {
    let make = |rng: &mut Rng| {
        let args = arguments(rng);
        let typed = command_line(&args, if rng.bool() { Shell::Posix } else { Shell::PowerShell });
        (args, spoilt(rng, &typed, 3))
    };
    for_all(make, |(args, typed)| {
        let mut workspace = Workspace::default();
        if let Ok(pasted) = Paste::read(typed).take(&analyze(&workspace)) {
            promises::places_lie_in_their_files(&analyze(&pasted.workspace))?;
        }
        workspace.args.clone_from(args);
        promises::check(&workspace)
    });
}

#[test]
fn links() {
    let make = |rng: &mut Rng| {
        let workspace = generate::workspace(rng);
        let garbled = spoilt(rng, &Link::new(workspace.clone()).to_fragment(), 3);
        let misshapen = format!("#w1={}", link::pack(spoilt(rng, &workspace.to_json(), 3).as_bytes()));
        (workspace, garbled, misshapen)
    };
    for_all(make, |(workspace, garbled, misshapen)| {
        for url in [garbled, misshapen] {
            if let Ok(Some(link)) = Link::parse(url) {
                promises::places_lie_in_their_files(&analyze(&link.workspace))?;
            }
        }
        let opened = Link::parse(&Link::new(workspace.clone()).to_fragment()).map_err(|error| error.to_string())?;
        let is_whole = opened.is_some_and(|link| link.workspace.to_json() == workspace.to_json());
        if is_whole { Ok(()) } else { Err("the link opens as another workspace".into()) }
    });
}
