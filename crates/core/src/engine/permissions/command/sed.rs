//! The few forms of `sed` that Claude Code understands.

/// Whether it only prints lines by their numbers, as in `sed -n 1,5p file`.
pub(super) fn prints_lines(arguments: &[String]) -> bool {
    let (flags, operands) = split(arguments);
    let is_range = |command: &str| {
        command.trim().strip_suffix('p').is_some_and(|lines| lines.bytes().all(|it| it.is_ascii_digit() || it == b','))
    };
    flags.iter().any(|flag| matches!(*flag, "-n" | "--quiet" | "--silent"))
        && !edits_in_place(arguments)
        && operands.first().is_some_and(|script| script.split(';').all(is_range))
}

/// Whether its script is one `s/old/new/`, whatever it is applied to.
pub(super) fn is_plain_substitution(arguments: &[String]) -> bool {
    let (flags, operands) = split(arguments);
    let Some(script) = operands.first() else { return false };
    let is_plain = match script.split('/').collect::<Vec<_>>()[..] {
        ["s", _, _, options] => options.chars().all(|option| "gpiImM123456789".contains(option)),
        _ => false,
    };
    is_plain && flags.iter().all(|flag| matches!(*flag, "-E" | "-r" | "--regexp-extended" | "-i" | "--in-place"))
}

/// Whether it changes no file.
pub(super) fn is_read_only(arguments: &[String]) -> bool {
    let filters_input = split(arguments).1.len() == 1 && !edits_in_place(arguments);
    prints_lines(arguments) || (filters_input && is_plain_substitution(arguments))
}

fn edits_in_place(arguments: &[String]) -> bool {
    split(arguments).0.iter().any(|flag| flag.starts_with("-i") || flag.starts_with("--in-place"))
}

/// Its flags, and its script with its files.
fn split(arguments: &[String]) -> (Vec<&str>, Vec<&str>) {
    arguments.iter().map(String::as_str).partition(|argument| argument.starts_with('-'))
}
