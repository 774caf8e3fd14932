//! A PowerShell command in the syntax of a POSIX shell, as far as strings, variables and continued lines go.

use crate::edit::quoting::POWERSHELL_QUOTES;
use crate::engine::shell;

/// Whether the script has a form that only PowerShell gives a meaning.
pub(super) fn is_evident(script: &str) -> bool {
    let is_doubled_quote =
        |four: &[u8]| matches!(four, [a, b'\'', b'\'', b] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
    let has_posix_apostrophe = script.contains(r"'\''") || script.contains("'\"'\"'");
    let has_sign = ["$env:", " @'\n", " @\"\n", " `\n"].iter().any(|sign| script.contains(sign));
    !has_posix_apostrophe && (has_sign || script.as_bytes().windows(4).any(is_doubled_quote))
}

pub(super) fn to_posix(script: &str) -> String {
    let mut posix = String::new();
    let mut rest = script;
    while let Some(first) = rest.chars().next() {
        let is_line_start = posix.trim_end_matches(' ').chars().next_back().is_none_or(|c| matches!(c, '\n' | ';'));
        let (piece, after) = here_string(rest)
            .or_else(|| single_quoted(rest))
            .or_else(|| double_quoted(rest))
            .or_else(|| assignment(rest).filter(|_| is_line_start))
            .unwrap_or_else(|| match first {
                '`' => (r"\".into(), &rest[1..]),
                '\\' => (r"\\".into(), &rest[1..]),
                '&' if is_line_start => (String::new(), &rest[1..]),
                '#' if is_line_start => (String::new(), &rest[rest.find('\n').unwrap_or(rest.len())..]),
                '$' => ("$".into(), rest.strip_prefix("$env:").unwrap_or(&rest[1..])),
                // A string that is never closed. The parser names that.
                '\'' | '"' | '@' if is_open_string(rest) => (format!("'{}", rest.replace('\'', "")), ""),
                _ => (first.into(), &rest[first.len_utf8()..]),
            });
        posix.push_str(&piece);
        rest = after;
    }
    posix
}

fn is_open_string(rest: &str) -> bool {
    rest.trim_start_matches('@').starts_with(['\'', '"'])
}

/// `$env:NAME = ` or `$name = `.
fn assignment(text: &str) -> Option<(String, &str)> {
    let (keyword, name_on) = text.strip_prefix("$env:").map_or(("", text.strip_prefix('$')?), |rest| ("export ", rest));
    let after_name = name_on.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let value = after_name.trim_start_matches(' ').strip_prefix('=')?.trim_start_matches(' ');
    Some((format!("{keyword}{}=", &name_on[..name_on.len() - after_name.len()]), value))
}

/// `@'…'@` or `@"…"@`.
fn here_string(text: &str) -> Option<(String, &str)> {
    if let Some(body) = text.strip_prefix("@'\n") {
        let (inside, after) = body.split_once("\n'@")?;
        return Some((shell::quote(inside), after));
    }
    let (inside, after) = text.strip_prefix("@\"\n")?.split_once("\n\"@")?;
    let (string, _) = double_quoted(&format!("\"{}\"", inside.replace("`\"", "\"").replace('"', "\"\"")))?;
    Some((string, after))
}

fn single_quoted(text: &str) -> Option<(String, &str)> {
    let body = text.strip_prefix('\'')?;
    let mut inside = String::new();
    let mut chars = body.char_indices().peekable();
    while let Some((index, c)) = chars.next() {
        let is_doubled = POWERSHELL_QUOTES.contains(&c) && chars.next_if(|(_, next)| *next == c).is_some();
        if c == '\'' && !is_doubled {
            return Some((shell::quote(&inside), &body[index + 1..]));
        }
        inside.push(c);
    }
    None
}

fn double_quoted(text: &str) -> Option<(String, &str)> {
    let body = text.strip_prefix('"')?;
    let mut inside = String::new();
    let mut chars = body.char_indices().peekable();
    while let Some((index, c)) = chars.next() {
        match c {
            '"' if chars.next_if(|(_, next)| *next == '"').is_some() => inside.push_str("\\\""),
            '"' => return Some((format!("\"{}\"", inside.replace("$env:", "$")), &body[index + 1..])),
            '\\' => inside.push_str(r"\\"),
            '`' => match chars.next()?.1 {
                'n' => inside.push('\n'),
                't' => inside.push('\t'),
                escaped @ ('"' | '`' | '$' | '\\') => inside.extend(['\\', escaped]),
                other => inside.push(other),
            },
            _ => inside.push(c),
        }
    }
    None
}
