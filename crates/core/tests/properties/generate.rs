//! Random input, made by spoiling sound input in the ways that people and tools do.

use std::sync::LazyLock;

use whichagent_core::{Rule, Topic, Workspace};

use crate::support::random::Rng;

pub(crate) const FILE: &str = "project/.claude/agents/reviewer.md";

/// What means something to YAML, JSON, Markdown or a shell, and characters of every width.
const PIECES: &[&str] = &[
    "---",
    "\n---\n",
    "...",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\n  ",
    "\n- ",
    "\t",
    " ",
    ":",
    ": ",
    " #",
    "\"",
    "'",
    "\\",
    ",",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "|",
    ">",
    "*",
    "&a ",
    "*a",
    "!",
    "? ",
    "<<: ",
    "=",
    ";",
    "```",
    "<example>",
    "</example>",
    "//",
    "/*",
    "$",
    "`",
    "--",
    "\0",
    "é",
    "：",
    "，",
    "只读",
    "😀",
    "İ",
    "\u{feff}",
    "\u{200b}",
    "\u{a0}",
    "\u{2028}",
    "{root}/",
];

const FIELDS: &[&str] = &[
    "name: Explore",
    "name: a:b",
    "description: Use when: a test fails",
    "description: |\n  One\n  two",
    "description: \"Read-only\" reviewer",
    "description: Examples:\n\n<example>\nuser: \"hi\"\n</example>",
    "user: hi",
    "tools: Read, Grep, Bash(git diff *), LS # few",
    "tools: [read, \"Edit\", 'MultiEdit', Task]",
    "tools:\n  - Read\n  - git\n  - mcp__db__query",
    "allowed-tools: Read",
    "disallowedTools: Web*, write; Edit, *",
    "model: sonet # cheap",
    "effort: 3",
    "memory: Project",
    "maxTurns: 5k",
    "background: yes",
    "permissionMode: plan",
    "skills: [init, style]",
    "mcpServers: db",
    "mcpServers:\n  - db: { command: serve }",
    "experimental: { cacheTtl: 2h }",
    "hooks: []",
    "hooks:\n  PreToolUse:\n    - matcher: Bash\n      command: ./check.sh",
    "hooks:\n  Stop: [{ hooks: [{ type: command, command: x }] }]",
    "PreToolUse: ./check.sh",
    "# a comment",
];

const FOLDERS: [&str; 7] = [
    "project/.claude/agents",
    "project/.claude/agents/node_modules",
    "project/.claude/agent",
    "project/web/.claude/agents",
    "home/.claude/agents",
    "managed/.claude/agents",
    "plugins/kit/agents",
];

static EXAMPLES: LazyLock<Vec<Workspace>> = LazyLock::new(|| Rule::all().map(|rule| rule.example().bad).collect());

pub(crate) fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

pub(crate) fn term(rng: &mut Rng, topic: Topic) -> &'static str {
    rng.choice(topic.terms()).unwrap().name
}

/// The text with up to `most` pieces put in, or stretches cut out or repeated.
pub(crate) fn spoilt(rng: &mut Rng, text: &str, most: usize) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.usize(..=most) {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        let stretch = start..text.floor_char_boundary(start + rng.usize(..12));
        match rng.u8(..6) {
            0 => text.replace_range(stretch, ""),
            1 => text.insert_str(start, text.clone().get(stretch).unwrap()),
            2 => text.insert_str(text[..start].rfind([' ', '\n']).map_or(0, |gap| gap + 1), pick(rng, PIECES)),
            _ => text.insert_str(start, pick(rng, PIECES)),
        }
    }
    text
}

pub(crate) fn agent(rng: &mut Rng) -> String {
    let mut lines = vec!["name: reviewer", "description: Reviews each diff"];
    lines.extend((0..rng.usize(..5)).map(|_| pick(rng, FIELDS)).collect::<Vec<_>>());
    if rng.u8(..4) == 0 {
        rng.shuffle(&mut lines);
    }
    let text = format!("---\n{}\n---\nReview.\n", lines.join("\n"));
    let text = if rng.u8(..6) == 0 { text.replace('\n', "\r\n") } else { text };
    spoilt(rng, &text, 4)
}

/// A few rules' examples together, with more agents, and all a little spoilt.
pub(crate) fn workspace(rng: &mut Rng) -> Workspace {
    let mut workspace = rng.choice(&*EXAMPLES).unwrap().clone();
    for _ in 0..rng.usize(..3) {
        let other = rng.choice(&*EXAMPLES).unwrap().clone();
        workspace.files.extend(other.files.into_iter().take(3));
        workspace.args.extend(other.args);
        workspace.env.extend(other.env);
    }
    for file in workspace.files.values_mut().filter(|file| file.as_str().is_some()) {
        *file = spoilt(rng, file.text(), 2).into();
    }
    for _ in 0..rng.usize(..4) {
        let path = format!("{}/{}", pick(rng, &FOLDERS), pick(rng, &["reviewer.md", "b.md", "README.md", "b.md.txt"]));
        let mut bytes = agent(rng).into_bytes();
        if rng.u8(..20) == 0 {
            bytes.insert(rng.usize(..=bytes.len()), rng.u8(0x80..));
        }
        workspace.files.insert(path, bytes.into());
    }
    (workspace.interactive, workspace.complete) = (rng.bool(), rng.bool());
    workspace
}
