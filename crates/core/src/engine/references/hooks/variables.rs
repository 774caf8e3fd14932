//! Finds a variable from which a hook expects its input. Claude Code sets none: the input is JSON on standard input.

use crate::engine::node::Node;
use crate::engine::session::Session;
use crate::engine::shell::{self, Part};
use crate::engine::text::span_of;

/// What a hook is told, as people name it. A name may go on, as in `TOOL_INPUT_FILE_PATH`.
const OF_A_TOOL: &str = "TOOL_ARG TOOL_CALL TOOL_COMMAND TOOL_INPUT TOOL_NAME TOOL_OUTPUT TOOL_PARAM TOOL_RESPONSE \
    TOOL_RESULT TOOL_USE";
/// The same for names that anything else might set, unless they start with one of `PREFIXES`.
const COMMON: &str = "AGENT_ID AGENT_NAME AGENT_TYPE COMMAND EVENT EVENT_NAME EVENT_TYPE FILE FILEPATH FILES FILE_PATH \
    FILE_PATHS INPUT NOTIFICATION PROMPT SUBAGENT_NAME SUBAGENT_TYPE TOOL TRANSCRIPT_PATH USER_PROMPT";
const PREFIXES: [&str; 4] = ["CLAUDE_CODE_", "CLAUDE_HOOK_", "CLAUDE_", "HOOK_"];
/// What stands before a variable's name where a shell, JavaScript, Python or Ruby reads it.
const READS: [&str; 8] = ["$", "${", "$env:", "process.env.", "environ.get(", "environ[", "getenv(", "ENV["];
/// Signs that code reads its standard input, or gets variables from another file.
const OTHER_SOURCES: [&str; 12] = [
    "stdin",
    "STDIN",
    "$(cat)",
    "$(cat -",
    "$(cat 2>",
    "`cat`",
    "$(jq",
    "read -",
    "readFileSync(0",
    "source ",
    "eval ",
    "\n. ",
];

/// The first such variable in a hook's own command.
pub(crate) fn in_command(handler: &Node, session: &Session) -> Option<String> {
    let command = handler.get("command")?.as_str()?;
    let (whole, expanded) = match handler.get("args") {
        Some(args) => (args.stringified(), args.stringified()),
        None => (command.into(), what_is_expanded(command)?),
    };
    let is_input = |name: &str| is_claudes(name) || COMMON.split(' ').any(|common| common == name);
    reads(&expanded).find(|name| is_input(name) && is_unset(name, &whole, session)).map(String::from)
}

/// The same in the text of a script that has no other source for its input.
pub(crate) fn in_script<'a>(script: &'a str, session: &Session) -> Option<&'a str> {
    if OTHER_SOURCES.iter().any(|sign| script.contains(sign)) {
        return None;
    }
    let code = script.lines().filter(|line| !line.trim_start().starts_with(['#', '/', '*']));
    code.flat_map(reads).find(|name| is_claudes(name) && is_unset(name, script, session))
}

/// Whether code that reads an empty variable can refuse a use, and has nothing else to judge it by.
pub(crate) fn would_block_by_it(code: &str) -> bool {
    let blocks = ["exit 2", "exit(2", "exit 1", "deny", "block"].iter().any(|sign| code.contains(sign));
    blocks && !OTHER_SOURCES.iter().any(|sign| code.contains(sign))
}

/// The parts of a command that its shell fills in, and the code that it hands to another program. `None` if it may get
/// variables from elsewhere.
fn what_is_expanded(command: &str) -> Option<String> {
    let (script, mut expanded) = (shell::parse(command).ok()?, String::new());
    for command in script.commands() {
        let program = command.as_simple().and_then(|simple| simple.words.first()).map_or("", |word| &word.raw);
        if matches!(program, "source" | "." | "eval") {
            return None;
        }
        let mut is_code = false;
        for word in command.words() {
            for part in &word.parts {
                if is_code || matches!(part, Part::Variable { .. } | Part::Expansion { .. }) {
                    expanded.extend([&part.unquoted(), " "]);
                }
            }
            is_code = program != "grep" && program != "jq" && matches!(&*word.raw, "-c" | "-e" | "-lc");
        }
    }
    Some(expanded)
}

/// The variables that `code` reads, but for those with a fallback that is worked out, as in `${NAME:-$(cat)}`.
fn reads(code: &str) -> impl Iterator<Item = &str> {
    names(code).filter_map(|(before, name, after)| {
        let fallback = after.strip_prefix(":-").and_then(|rest| rest.split(['}', ' ']).next()).unwrap_or_default();
        let is_worked_out = fallback.contains("$(") || fallback.contains("$1") || fallback.contains("${1");
        (is_read(before) && !is_worked_out).then_some(name)
    })
}

/// Each word in capitals, with the text before and after it.
fn names(code: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let words = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.filter(|word| word.starts_with(|first: char| first.is_ascii_uppercase())).map(|word| {
        let span = span_of(code, word);
        (&code[..span.start], word, &code[span.end..])
    })
}

fn is_read(before: &str) -> bool {
    let before = before.trim_end_matches(['"', '\'']);
    READS.iter().any(|mark| before.ends_with(mark))
}

fn is_claudes(name: &str) -> bool {
    let rest = PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix));
    let is_of_a_tool = OF_A_TOOL.split(' ').any(|start| rest.unwrap_or(name).starts_with(start));
    is_of_a_tool || COMMON.split(' ').any(|common| Some(common) == rest)
}

/// Whether neither the session nor `code` gives it a value. `NAME="$NAME"` gives none.
fn is_unset(name: &str, code: &str, session: &Session) -> bool {
    let sets_it = |(before, word, after): (&str, &str, &str)| {
        let line = before.rsplit(['\n', ';', '|']).next().unwrap_or(before);
        let is_bound = line.split([' ', '(']).any(|word| matches!(word, "for" | "read" | "--arg" | "--argjson"));
        let value = after.trim_start().strip_prefix('=').map(|value| value.trim_start_matches(['"', '$', '{']));
        word == name && !is_read(before) && (is_bound || value.is_some_and(|value| !value.starts_with(name)))
    };
    session.environment.assignments.iter().all(|set| set.name != name) && !names(code).any(sets_it)
}
