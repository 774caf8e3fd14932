//! Which arguments of a subcommand Claude Code takes for paths.

use super::invocation::Invocation;
use super::read_only::{Arguments, flags_of};
use super::sed;
use crate::engine::shell::Word;

/// Programs that read each of their operands.
#[rustfmt::skip]
const READERS: [&str; 33] = [
    "base64", "cat", "cd", "cmp", "column", "comm", "cut", "diff", "expand", "file", "fmt", "fold", "head", "hexdump",
    "ls", "md5sum", "nl", "numfmt", "od", "paste", "pr", "rev", "sha1sum", "sha256sum", "sort", "stat", "strings", "tac",
    "tail", "tsort", "unexpand", "uniq", "wc",
];
/// Programs that write or remove each of their operands.
const WRITERS: [&str; 6] = ["mkdir", "mv", "rm", "rmdir", "tee", "touch"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Read,
    Write,
    /// It reads the file, and writes or removes it.
    Change,
}

pub(super) struct Operand<'a> {
    pub(super) action: Action,
    /// `None` for the current folder, which `ls` and `find` take when they are given none.
    pub(super) word: Option<&'a Word>,
}

/// The paths of a subcommand. There are none for a program that Claude Code does not know.
pub(super) fn of<'a>(invocation: &Invocation<'a>) -> Vec<Operand<'a>> {
    let (program, arguments) = (invocation.program(), invocation.arguments());
    let words = &invocation.words[1..];
    let all = |action, words: &[&'a Word]| -> Vec<Operand<'a>> {
        words.iter().map(|word| Operand { action, word: Some(word) }).collect()
    };
    let reads_or_here = |words: &[&'a Word]| match words {
        [] => vec![Operand { action: Action::Read, word: None }],
        _ => all(Action::Read, words),
    };
    let operands = plain_operands(&program, words);
    let after_script = operands.get(1..).unwrap_or_default();
    match (program.as_str(), arguments.first().map(String::as_str)) {
        ("ls", _) => reads_or_here(&operands),
        ("find", _) => {
            let starts = words.iter().skip_while(|word| matches!(&*word.raw, "-H" | "-L" | "-P"));
            reads_or_here(&starts.take_while(|word| !word.unquoted().starts_with(['-', '(', '!'])).collect::<Vec<_>>())
        }
        ("grep" | "egrep" | "fgrep" | "rg", _) | ("git", Some("grep")) => {
            let is_recursive = |it: &String| it.starts_with('-') && !it.starts_with("--") && it.contains(['r', 'R']);
            let files = searched_files(invocation);
            if program == "rg" || arguments.iter().any(is_recursive) {
                reads_or_here(&files)
            } else {
                all(Action::Read, &files)
            }
        }
        ("git", Some("diff")) | ("awk" | "jq", _) => all(Action::Read, after_script),
        ("sed", _) if sed::is_read_only(&arguments) => all(Action::Read, after_script),
        ("sed", _) => all(Action::Change, after_script),
        ("cp", _) => {
            let Some((copy, sources)) = operands.split_last().filter(|_| !arguments.contains(&"-t".into())) else {
                return all(Action::Write, &operands);
            };
            all(Action::Read, sources).into_iter().chain(all(Action::Write, &[copy])).collect()
        }
        ("mv", _) => match operands.split_last() {
            Some((new, old)) => all(Action::Change, old).into_iter().chain(all(Action::Write, &[new])).collect(),
            None => Vec::new(),
        },
        (program, _) if WRITERS.contains(&program) => all(Action::Write, &operands),
        (program, _) if READERS.contains(&program) => all(Action::Read, &operands),
        _ => Vec::new(),
    }
}

/// The arguments that are neither flags nor the values of the flags that we know to take one.
fn plain_operands<'a>(program: &str, words: &'a [Word]) -> Vec<&'a Word> {
    let valued: &[&str] = match program {
        "awk" => &["-F", "-v"],
        "column" => &["-s"],
        "cut" | "paste" => &["-c", "-d", "-f"],
        "head" | "tail" => &["-c", "-n"],
        "mkdir" => &["-m"],
        _ => &[],
    };
    let (mut operands, mut rest) = (Vec::new(), words.iter());
    while let Some(word) = rest.next() {
        match word.unquoted().as_str() {
            "--" => operands.extend(rest.by_ref()),
            flag if valued.contains(&flag) => drop(rest.next()),
            flag if flag.starts_with('-') => {}
            _ => operands.push(word),
        }
    }
    operands
}

/// The operands of a search, but for its pattern.
fn searched_files<'a>(invocation: &Invocation<'a>) -> Vec<&'a Word> {
    let texts: Vec<String> = invocation.words.iter().map(Word::unquoted).collect();
    let Some((flags, arguments)) = flags_of(&texts) else { return Vec::new() };
    let words = &invocation.words[texts.len() - arguments.len()..];
    let has_pattern_flag = arguments.iter().any(|it| matches!(it.as_str(), "-e" | "-f" | "--regexp"));
    let operands = Arguments::read(flags, arguments).operands;
    operands.into_iter().skip(usize::from(!has_pattern_flag)).map(|index| &words[index]).collect()
}
