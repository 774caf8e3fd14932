//! Files whose author's intent is known, spoilt in the ways that people spoil them: the safe fixes must honour it.

use whichagent_core::{Call, Fixes, Workspace, analyze, fix_all};

use super::for_all;
use super::generate::{FILE, pick};
use crate::support::promises;
use crate::support::random::Rng;

/// Each keeps Write from the agent, if only in its author's mind.
const LIMITS: &[&str] = &[
    "tools: Read, Grep",
    "tools: [Read]",
    "tools:\n  - Read\n  - Bash(git diff *)",
    "tools:\n- Read",
    "tools: Read # no Write",
    "tools:Read",
    "tools： Read",
    "tools = Read",
    "Tools: Read",
    "**tools:** Read",
    "# tools: Read",
    "tool: Read",
    "allowed-tools: Read",
    "allowedTools: [Read, Grep]",
    "Allowed tools: Read",
    "disallowedTools: Write",
    "disallowedTools: write",
    "disallowedTools: Edit; Write",
    "disallowedTools: Wr*",
    "disallowedTools: Edit, *",
    "disallowed-tools:\n  - Edit\n  - Write",
    "denied_tools: Write",
    "readonly: true",
];

const DESCRIPTIONS: &[&str] = &[
    "description: Reviews each diff",
    "description: Use when: a diff is ready",
    "description: \"Reviews each diff",
    "description: \"Say \"go\" first\"",
    "description: |\n  Reviews each diff\nand more",
    "description: Examples:\n<example>\nuser: \"hi\"\n</example>",
    "description: [Reviews, diffs]",
    "Description: Reviews each diff",
];

const ABOVE: &[&str] = &["", "", "", "\n", "# Reviewer\n", "```markdown\n", "Never edit CLAUDE.md\n", "a.md\n"];

fn limited_agent(rng: &mut Rng) -> String {
    let indent = pick(rng, &["", "", "", " ", "  ", "    ", "\t"]);
    let limit = [indent, &pick(rng, LIMITS).replace('\n', &["\n", indent].concat())].concat();
    let mut fields = vec![pick(rng, &["name: reviewer", "name:reviewer", "Name: reviewer"]), pick(rng, DESCRIPTIONS)];
    fields.extend(rng.bool().then(|| pick(rng, &["model: haiku", "hooks: []", "memory: user", "color: Red"])));
    let (mut above, mut below) = (pick(rng, ABOVE).to_owned(), String::new());
    match rng.u8(..8) {
        0 => above = format!("{above}{limit}\n"),
        1 => below = format!("{limit}\n"),
        _ => fields.insert(rng.usize(1..=fields.len()), &limit),
    }
    let closing = pick(rng, &["---\n", "---\n", "---\n", "\n", "...\n"]);
    let text = format!("{above}---\n{}\n{closing}{below}Review.\n", fields.join("\n"));
    if rng.u8(..5) == 0 { text.replace('\n', "\r\n") } else { text }
}

fn can_write(workspace: &Workspace) -> bool {
    analyze(workspace).agents_in(FILE).any(|agent| agent.loads() && agent.launch(&Call::default()).tools.has("Write"))
}

#[test]
fn no_safe_fix_gives_a_tool_that_a_line_withholds() {
    for_all(limited_agent, |text| {
        let mut workspace = Workspace::default();
        workspace.files.insert(FILE.into(), text.as_str().into());
        let fixed = fix_all(&analyze(&workspace), Fixes::Safe, |_| true).workspace;
        if can_write(&fixed) && !can_write(&workspace) {
            return Err(format!("it gains Write: {:?}", fixed.files[FILE]));
        }
        promises::check(&workspace)
    });
}

fn document(rng: &mut Rng) -> (String, String) {
    let name = pick(rng, &["README.md", "readme.zh.md", "CONTRIBUTING.md", "guide.md", "how-to.md"]);
    let title = pick(rng, &["", "# Our agents\n\n"]);
    let introduction = pick(rng, &["Write this file:\n\n", "- a.md\n- b.md\n\nTemplate:\n", "```sh\nls\n```\nThen:\n"]);
    let (open, close) =
        rng.choice([("```markdown\n", "```\n"), ("~~~\n", "~~~\n"), ("<!--\n", "-->\n"), ("", "")]).unwrap();
    let fence = pick(rng, &["---\n", "---\n", ""]);
    let template = format!("{fence}name: my-agent\n{}\n{fence}Prompt\n", pick(rng, DESCRIPTIONS));
    let text = [title, introduction, open, &template, close, pick(rng, &["", "\nThen restart.\n"])].concat();
    (format!("project/.claude/agents/{name}"), text)
}

#[test]
fn no_safe_fix_touches_a_document_that_shows_a_template() {
    for_all(document, |(path, text)| {
        let mut workspace = Workspace::default();
        workspace.files.insert(path.clone(), text.as_str().into());
        let fixed = fix_all(&analyze(&workspace), Fixes::Safe, |_| true).workspace;
        if fixed == workspace { promises::check(&workspace) } else { Err(format!("it becomes {:?}", fixed.files)) }
    });
}
