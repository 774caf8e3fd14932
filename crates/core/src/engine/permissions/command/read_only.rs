//! The commands that Claude Code takes for read-only, as they were recorded.

use super::flags::{Flag, Flags};
use super::invocation::{FIND_ACTIONS, Invocation, Transparency, unwrap};
use super::sed;
use crate::engine::shell::{Part, Word};

/// Read-only with any flags, and so with globs too.
#[rustfmt::skip]
const ALWAYS: [&str; 24] = [
    "basename", "cat", "cmp", "column", "cut", "df", "diff", "dirname", "du", "echo", "head", "hexdump", "ls", "nl", "od",
    "readlink", "realpath", "rev", "stat", "strings", "tac", "tail", "tr", "wc",
];
/// Read-only with any flags, unless an argument is a glob.
#[rustfmt::skip]
const WITHOUT_GLOBS: [&str; 26] = [
    "[", "cal", "cd", "comm", "expand", "expr", "false", "fmt", "fold", "free", "groups", "id", "locale", "nproc",
    "numfmt", "paste", "pr", "seq", "sleep", "test", "true", "tsort", "type", "uname", "unexpand", "uptime",
];
/// Those of the table of flags that stay read-only with globs.
const ALSO_WITH_GLOBS: [&str; 6] = ["egrep", "fgrep", "grep", "md5sum", "sha1sum", "sha256sum"];
/// Read-only without flags. Their flags were not recorded.
const WITHOUT_FLAGS: [&str; 4] = ["lsof", "netstat", "printf", "tput"];
/// Read-only as they stand here. Other forms of these programs ask.
#[rustfmt::skip]
const EXACTLY: [&str; 12] = [
    "arch", "claude --help", "claude -h", "node --version", "node -v", "pwd", "python --version", "python3 --version",
    "whoami", "history", "ifconfig", "ip addr",
];
/// Some forms of these are read-only, and we have not recorded which.
const PARTLY_RECORDED: [&str; 10] =
    ["getconf", "help", "history", "ifconfig", "info", "ip", "man", "pwd", "pyright", "ss"];
/// What `xargs` may run.
const FED_BY_XARGS: [&str; 6] = ["echo", "grep", "head", "printf", "tail", "wc"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ReadOnly {
    Yes,
    Unrecorded,
    No,
}

impl From<bool> for ReadOnly {
    fn from(is_read_only: bool) -> Self {
        if is_read_only { Self::Yes } else { Self::No }
    }
}

pub(super) fn judge(invocation: &Invocation) -> ReadOnly {
    let mut parts = invocation.words.iter().flat_map(|word| &word.parts);
    let has_exit_status = parts.any(|part| matches!(part, Part::Variable { name, .. } if name == "?"));
    if has_exit_status || !invocation.is_harmlessly_wrapped() {
        return ReadOnly::No;
    }
    // What it runs to fill in its words must be read-only too, even if a rule allows that.
    let inner = invocation.words.iter().flat_map(Word::scripts).flat_map(Invocation::all_in);
    inner.map(|inner| of_words(inner.words)).fold(of_words(invocation.words), ReadOnly::max)
}

/// Whether more arguments would hardly make it do more than read: true of `git diff`, but not of `git branch`.
pub(super) fn is_so_with_any_operands(invocation: &Invocation) -> bool {
    let (program, arguments) = (invocation.program(), invocation.arguments());
    let can_do_more = match (program.as_str(), arguments.first().map(String::as_str)) {
        ("git", Some(action)) => matches!(action, "branch" | "ls-remote" | "reflog" | "remote" | "tag"),
        (program, _) => matches!(program, "sed" | "sort" | "uniq" | "xargs"),
    };
    !can_do_more && judge(invocation) == ReadOnly::Yes
}

fn of_words(words: &[Word]) -> ReadOnly {
    let texts: Vec<String> = words.iter().map(Word::unquoted).collect();
    let (program, arguments) = (texts[0].as_str(), &texts[1..]);
    let has_flags = arguments.iter().any(|argument| argument.starts_with('-'));
    let takes_globs = ALWAYS.contains(&program) || ALSO_WITH_GLOBS.contains(&program);
    if words[1..].iter().any(Word::has_glob) && !takes_globs {
        return ReadOnly::No;
    }
    match program {
        _ if ALWAYS.contains(&program) || WITHOUT_GLOBS.contains(&program) => ReadOnly::Yes,
        _ if EXACTLY.contains(&texts.join(" ").as_str()) => ReadOnly::Yes,
        _ if WITHOUT_FLAGS.contains(&program) && !has_flags => ReadOnly::Yes,
        _ if WITHOUT_FLAGS.contains(&program) || PARTLY_RECORDED.contains(&program) => ReadOnly::Unrecorded,
        "find" => arguments.iter().all(|argument| !FIND_ACTIONS.contains(&argument.as_str())).into(),
        "sed" => sed::is_read_only(arguments).into(),
        "uniq" => arguments.iter().all(|argument| argument.starts_with('-')).into(),
        "jq" => {
            let reads_variables = |it: &str| it.split(|c: char| !c.is_alphanumeric()).any(|word| word == "env");
            arguments
                .iter()
                .all(|it| !matches!(it.as_str(), "-f" | "-L" | "--from-file") && !reads_variables(it))
                .into()
        }
        "xargs" => match unwrap(words, Transparency::Limits) {
            Some(fed) if FED_BY_XARGS.contains(&fed[0].raw.as_str()) => ReadOnly::Yes,
            Some(_) => ReadOnly::No,
            None => ReadOnly::Yes,
        },
        "docker" if matches!(arguments.first().map(String::as_str), Some("images" | "ps")) => ReadOnly::Yes,
        // Even between quotes, a dollar sign is taken for a variable.
        _ if words.iter().filter_map(Word::literal).any(|text| text.contains('$')) => ReadOnly::No,
        _ => by_flags(&texts),
    }
}

/// The entry of the table of flags for this command, and the arguments that follow its name.
pub(super) fn flags_of(words: &[String]) -> Option<(&'static Flags, &[String])> {
    let twin = match words[0].as_str() {
        "egrep" | "fgrep" => Flags::of("grep"),
        "md5sum" | "sha1sum" => Flags::of("sha256sum"),
        _ => None,
    };
    let named = |length: usize| Some((Flags::of(&words.get(..length)?.join(" "))?, &words[length..]));
    twin.map(|flags| (flags, &words[1..])).or_else(|| (1..=3).rev().find_map(named))
}

fn by_flags(words: &[String]) -> ReadOnly {
    let Some((flags, arguments)) = flags_of(words) else { return ReadOnly::No };
    let parsed = Arguments::read(flags, arguments);
    let operands: Vec<&str> = parsed.operands.iter().map(|index| arguments[*index].as_str()).collect();
    let lists = arguments.iter().any(|it| matches!(it.as_str(), "-l" | "--list" | "--merged" | "--no-merged"));
    let by_operands = match (flags.command, &operands[..]) {
        (_, []) => ReadOnly::Yes,
        // With a name, these make a branch or a tag.
        ("git branch" | "git tag", _) => lists.into(),
        ("git remote", ["show", _]) if arguments.iter().any(|it| it == "-n") => return ReadOnly::Yes,
        ("git remote" | "git ls-remote" | "hostname", _) => ReadOnly::No,
        ("git reflog", [action, ..]) => (!matches!(*action, "delete" | "drop" | "exists" | "expire")).into(),
        ("date", formats) => formats.iter().all(|format| format.starts_with('+')).into(),
        // `e` shows each process's variables.
        ("ps", options) => options.iter().all(|option| !option.contains('e')).into(),
        _ => ReadOnly::Yes,
    };
    parsed.read_only.max(by_operands)
}

/// A command's arguments, read by its table of flags.
pub(super) struct Arguments {
    read_only: ReadOnly,
    /// The places of those that are neither a flag nor a flag's value.
    pub(super) operands: Vec<usize>,
}

impl Arguments {
    pub(super) fn read(flags: &Flags, arguments: &[String]) -> Self {
        let mut parsed = Self { read_only: ReadOnly::Yes, operands: Vec::new() };
        let mut rest = arguments.iter().enumerate();
        while let Some((index, argument)) = rest.next() {
            if argument == "--" {
                parsed.operands.extend(rest.by_ref().map(|(index, _)| index));
            } else if argument.len() > 1 && argument.starts_with('-') {
                let read_only = match flag(flags, argument) {
                    Flag::Plain => ReadOnly::Yes,
                    Flag::Valued => rest.next().is_some().into(),
                    Flag::Unrecorded => ReadOnly::Unrecorded,
                    Flag::Refused => ReadOnly::No,
                };
                parsed.read_only = parsed.read_only.max(read_only);
            } else {
                parsed.operands.push(index);
            }
        }
        parsed
    }
}

/// What one argument that starts with a dash is. `Valued` means that it takes the next argument.
fn flag(flags: &Flags, argument: &str) -> Flag {
    if argument.starts_with("--") {
        let Some((name, _)) = argument.split_once('=') else { return flags.long(argument) };
        return match flags.long(name) {
            Flag::Valued => Flag::Plain,
            Flag::Plain => Flag::Refused,
            other => other,
        };
    }
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut letters = argument[1..].chars();
    let first = letters.next().map_or(Flag::Unrecorded, |letter| flags.letter(letter));
    match letters.as_str() {
        // `git log -3`
        _ if is_number(&argument[1..]) && flags.command.starts_with("git ") => Flag::Plain,
        "" => first,
        // `grep -A2`
        number if is_number(number) && first == Flag::Valued && matches!(flags.command, "grep" | "rg") => Flag::Plain,
        _ if first == Flag::Unrecorded => Flag::Unrecorded,
        others if first == Flag::Plain && others.chars().all(|it| flags.letter(it) == Flag::Plain) => Flag::Plain,
        _ => Flag::Refused,
    }
}
