//! A `claude …` command line, from and to a shell's syntax.

use super::{EditError, set_flag};
use crate::engine::catalogue::flags;
use crate::engine::node::json;
use crate::engine::paths;
use crate::engine::session::command_line::CommandLine;
use crate::engine::text::trim;
use crate::engine::workspace::Workspace;

const PROGRAM: &str = "claude";
/// Words that end one command of a pipeline or a list.
const OPERATORS: [&str; 9] = ["|", "||", "&&", ";", "&", ">", ">>", "<", "2>&1"];
/// PowerShell ends a single-quoted string at any of these, unless it is doubled.
const POWERSHELL_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// Whose quoting a command follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shell {
    /// sh, bash and zsh.
    Posix,
    /// PowerShell 7.3 or later. Earlier ones mangle double quotes in a program's arguments.
    PowerShell,
}

impl Shell {
    fn quote(self, word: &str) -> String {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_/".contains(&byte);
        if !word.is_empty() && word.bytes().all(is_plain) {
            return word.into();
        }
        let escaped = match self {
            Self::Posix => word.replace('\'', r"'\''"),
            Self::PowerShell => {
                let times = |c| 1 + usize::from(POWERSHELL_QUOTES.contains(&c));
                word.chars().flat_map(|c| std::iter::repeat_n(c, times(c))).collect()
            }
        };
        format!("'{escaped}'")
    }
}

/// `claude` with these arguments, quoted so that the shell passes each on as it is.
pub fn command_line(args: &[String], shell: Shell) -> String {
    [PROGRAM.into()].into_iter().chain(args.iter().map(|argument| shell.quote(argument))).collect::<Vec<_>>().join(" ")
}

/// Splits text into arguments as a POSIX shell does. Nothing is expanded or run.
///
/// # Errors
/// Says so if a quote is left open.
pub fn split_arguments(text: &str) -> Result<Vec<String>, EditError> {
    shlex::split(text).ok_or_else(|| EditError::new("a quote is not closed"))
}

/// The workspace with the session of a pasted `claude …` command, or with pasted JSON as its `--agents`.
/// `None` if the text is neither.
///
/// The command's flags replace the workspace's, but for those that bring in agents and that it does
/// not give. Variables set before it are added. A code fence and a prompt sign are dropped.
pub fn paste_command(workspace: &Workspace, pasted: &str) -> Option<Result<Workspace, EditError>> {
    let text = without_decoration(pasted);
    if is_agents_json(&text) {
        let mut next = workspace.clone();
        set_flag(&mut next, flags::AGENTS, Some(&text));
        return Some(Ok(next));
    }
    let (before, arguments) = at_program(&text)?;
    Some(words(arguments).and_then(|args| Ok(with_session(workspace, args, variables(before)?))))
}

fn without_decoration(pasted: &str) -> String {
    let text = trim(pasted).replace("\r\n", "\n");
    let fenced = text.strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
    let mut text = fenced.unwrap_or(&text).trim();
    while let Some((_, rest)) = text.strip_prefix("# ").and_then(|comment| comment.split_once('\n')) {
        text = rest.trim();
    }
    ["$ ", "% ", "> ", "PS> "].iter().find_map(|prompt| text.strip_prefix(prompt)).unwrap_or(text).into()
}

/// An object whose members are definitions, or broken JSON that was plainly meant as one.
fn is_agents_json(text: &str) -> bool {
    text.starts_with('{')
        && match json::parse(text) {
            Ok(root) => {
                root.entries().iter().any(|it| it.value.get("prompt").or(it.value.get("description")).is_some())
            }
            Err(_) => text.contains("\"prompt\"") && text.contains("\"description\""),
        }
}

/// What stands before the program's name and what follows it, if the text is a command that runs it.
fn at_program(text: &str) -> Option<(&str, &str)> {
    let is_program = |word: &&str| paths::file_name(word).trim_end_matches(".exe") == PROGRAM;
    let word = text.split_whitespace().take(64).find(is_program)?;
    let span = crate::engine::text::span_of(text, word);
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let sets_variable = |line: &str| line.split_whitespace().take(2).any(|word| word.contains('='));
    let is_prelude =
        |line: &str| line.trim().is_empty() || sets_variable(line) || line.trim_end().ends_with(['|', '&']);
    let has_flag = after.split_whitespace().take(64).any(|word| word.starts_with('-'));
    (before.lines().all(is_prelude) && (has_flag || before.contains('='))).then_some((before, after))
}

/// The program's own arguments.
fn words(text: &str) -> Result<Vec<String>, EditError> {
    if text
        .split_whitespace()
        .any(|word| word.starts_with("‘{") || word.starts_with("“{") || word.starts_with("–agents"))
    {
        return Err(EditError::new(
            "the command has typographic quotes or dashes, which no shell reads as `'` or `--`",
        ));
    }
    let mut words = split_arguments(&here_string_as_quotes(&text.replace(" `\n", " ").replace(" \\\n", " ")))?;
    words.truncate(words.iter().position(|word| OPERATORS.contains(&word.as_str())).unwrap_or(words.len()));
    let command = CommandLine::read(&words);
    match command.values(flags::AGENTS).find(|value| value.text.starts_with(['$', '`'])) {
        Some(_) => Err(EditError::new("the shell fills in its `--agents` from elsewhere, so paste that JSON itself")),
        None => Ok(words),
    }
}

/// PowerShell's `@'…'@`, as a POSIX shell would quote the same text.
fn here_string_as_quotes(text: &str) -> String {
    match text.split_once(" @'\n").and_then(|(before, rest)| Some((before, rest.split_once("\n'@")?))) {
        Some((before, (inner, after))) => format!("{before} {}{after}", Shell::Posix.quote(inner)),
        None => text.into(),
    }
}

/// `NAME=value`, also after `export` or `env`, and PowerShell's `$env:NAME = value`.
fn variables(prelude: &str) -> Result<Vec<(String, String)>, EditError> {
    let assignment = |word: &String| {
        let (name, value) = word.trim_start_matches("$env:").trim_end_matches(';').split_once('=')?;
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        is_name.then(|| (name.into(), value.into()))
    };
    Ok(split_arguments(&prelude.replace(" = ", "="))?.iter().filter_map(assignment).collect())
}

fn with_session(workspace: &Workspace, args: Vec<String>, variables: Vec<(String, String)>) -> Workspace {
    let (old, new) = (CommandLine::read(&workspace.args), CommandLine::read(&args));
    let brings_agents = [flags::AGENTS, flags::PLUGIN_DIR, flags::ADD_DIR];
    let kept = old.given.iter().filter(|given| brings_agents.contains(&given.name) && !new.has(given.name));
    let mut next = Workspace { args, interactive: !new.has(flags::PRINT), ..workspace.clone() };
    for (flag, value) in kept.flat_map(|given| given.values.iter().map(|value| (given.name, &value.text))) {
        super::args::add_flag(&mut next, flag, value);
    }
    set_flag(&mut next, flags::PRINT, None);
    next.env.extend(variables);
    next
}
