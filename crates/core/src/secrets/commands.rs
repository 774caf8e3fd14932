//! Secrets among a command's arguments, as hooks, saved permission rules and the `args` of MCP servers hold them.

use std::ops::Range;

use super::scan::{REACH, Zone, is_word, near, run_end, run_start};
use super::shape::{self, SecretName};
use super::{Secret, value};

/// How a program takes a password after a flag whose name does not say so.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `-p PASSWORD`
    Argument,
    /// `-pPASSWORD`. After a space, the word is something else.
    Attached,
    /// `-u user:PASSWORD`
    AfterUser,
}

/// A flag, the programs to which it gives a password, and how. `login` is that of `docker login` and its like.
const PASSWORD_FLAGS: [(&str, &[&str], Form); 10] = [
    ("-u", &["curl"], Form::AfterUser),
    ("-U", &["curl"], Form::AfterUser),
    ("--user", &["curl"], Form::AfterUser),
    ("--proxy-user", &["curl"], Form::AfterUser),
    ("-a", &["http", "https", "xh"], Form::AfterUser),
    ("-p", &["mysql", "mysqldump", "mysqladmin", "mariadb", "mariadb-dump", "7z"], Form::Attached),
    ("-p", &["sshpass", "login", "mongo", "mongosh", "mongodump", "mongorestore", "cypher-shell"], Form::Argument),
    ("-P", &["sqlcmd", "zip", "unzip", "mosquitto_pub", "mosquitto_sub"], Form::Argument),
    ("-a", &["redis-cli"], Form::Argument),
    ("-w", &["ldapsearch", "ldapmodify", "ldapadd"], Form::Argument),
];

/// The secret that follows the flag whose first hyphen is at `start`, if that is a flag.
pub(super) fn after_flag(text: &[u8], start: usize, zone: Zone) -> Option<Secret> {
    let starts_a_word = text[..start].last().is_none_or(|byte| b" \t\n\"'[,".contains(byte));
    let has_a_name = matches!(text[start..], [_, letter, ..] | [_, b'-', letter, ..] if letter.is_ascii_alphabetic());
    if !starts_a_word || !has_a_name {
        return None;
    }
    let flag = start..run_end(near(text, start, REACH), start, is_word);
    after_telling_flag(text, &flag, zone).or_else(|| after_password_flag(text, &flag))
}

/// The value of a flag such as `--password` or `--api-key`.
fn after_telling_flag(text: &[u8], flag: &Range<usize>, zone: Zone) -> Option<Secret> {
    let name = SecretName::of(text[flag.clone()].strip_prefix(b"--")?)?;
    let range = next_argument(text, flag.end)?;
    name.holds(&text[range.clone()], zone).then_some(Secret { range, kind: name.kind })
}

fn after_password_flag(text: &[u8], word: &Range<usize>) -> Option<Secret> {
    let written = &text[word.clone()];
    let &(flag, _, form) = PASSWORD_FLAGS.iter().find(|(flag, programs, _)| {
        let is_short = flag.len() == 2;
        let is_flag = if is_short { written.starts_with(flag.as_bytes()) } else { written == flag.as_bytes() };
        is_flag && is_run_by(text, word.start, programs)
    })?;
    let flag_end = word.start + flag.len();
    let argument = match next_argument(text, flag_end) {
        Some(_) if form == Form::Attached => return None,
        Some(argument) => argument,
        None => value::argument(text, flag_end + usize::from(text[flag_end..].starts_with(b"="))),
    };
    let range = if form == Form::AfterUser { after_user(text, argument)? } else { argument };
    shape::is_literal(&text[range.clone()]).then_some(Secret { range, kind: shape::PASSWORD })
}

/// The password of `user:password`, which may have quotes of its own.
fn after_user(text: &[u8], argument: Range<usize>) -> Option<Range<usize>> {
    let start = argument.start + text[argument.clone()].iter().position(|&byte| byte == b':')? + 1;
    let is_in_quotes = text[..argument.start].last().is_some_and(|byte| b"\"'".contains(byte));
    if start == argument.end && !is_in_quotes { value::quoted(text, start) } else { Some(start..argument.end) }
}

/// The argument after a flag that ends at `at`: the next word of a command, or the next item of a list.
fn next_argument(text: &[u8], at: usize) -> Option<Range<usize>> {
    let near = near(text, at, REACH);
    let closing_quote_end = run_end(near, at, |byte| b"\\\"'".contains(&byte));
    let start = run_end(near, closing_quote_end, |byte| byte.is_ascii_whitespace() || byte == b',');
    let gap = &text[closing_quote_end..start];
    if gap.contains(&b'\n') && text[start..].starts_with(b"- ") {
        return Some(value::quoted(text, start + 2).unwrap_or_else(|| value::rest_of_line(text, start + 2)));
    }
    let is_quoted_item = run_start(text, at, is_word).checked_sub(1).is_some_and(|it| b"\"'".contains(&text[it]));
    // In `"Bash(tool --token)", "Read"` the quote ends a whole command.
    let ends_the_command = closing_quote_end > at && !is_quoted_item;
    (!gap.is_empty() && !ends_the_command).then(|| value::argument(text, start))
}

/// Whether one of `programs` is named earlier in the command that has a flag at `flag`.
fn is_run_by(text: &[u8], flag: usize, programs: &[&str]) -> bool {
    let before = &text[flag.saturating_sub(2 * REACH)..flag];
    let is_list_item = [&b"\""[..], b"'", b"- "].iter().any(|mark| before.ends_with(mark));
    let ends_a_command = |at: &usize| match before[*at] {
        b'\n' => !is_list_item && !before[..*at].trim_ascii_end().ends_with(b"\\"),
        b'&' => before[*at..].starts_with(b"&&"),
        byte => b"|;(`".contains(&byte),
    };
    let command = &before[(0..before.len()).rev().find(ends_a_command).unwrap_or(0)..];
    let mut words = command.split(|byte| byte.is_ascii_whitespace() || b"|;&(`\"',[\\".contains(byte));
    words.any(|word| {
        let is_url = word.contains(&b':');
        let name = word.rsplit(|&byte| byte == b'/').next().unwrap_or(word);
        !is_url && programs.iter().any(|program| program.as_bytes() == name)
    })
}
