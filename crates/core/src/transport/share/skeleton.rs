//! Blanks JSON that does not parse, so that its fault shows and its secrets don't.

use super::json::{is_filtered, is_modelled_key};
use crate::engine::node::json::string_length;

/// Keeps punctuation, line breaks, the marks of comments, and the keys that we model with their values.
pub(super) fn blank(json: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(json);
    let mut out = String::new();
    let mut rest = &*text;
    let mut keeping = Keeping::Nothing;
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        match first {
            '"' if after.trim_start().starts_with(':') => {
                let key = token.trim_matches('"');
                let has_value = is_modelled_key(key);
                let is_known = has_value || is_filtered(key);
                out += if is_known { token } else { blank_string(token) };
                keeping = if has_value { Keeping::Value } else { Keeping::Nothing };
            }
            '"' => out += if keeping != Keeping::Nothing && is_string(token) { token } else { blank_string(token) },
            '/' if token.starts_with("//") => out += "//",
            '/' if token.starts_with("/*") => out.extend(["/*", &"\n".repeat(token.matches('\n').count()), "*/"]),
            _ if is_mark(first) || matches!(token, "true" | "false" | "null") => out += token,
            _ => out += if serde_json::from_str::<f64>(token).is_ok() { "0" } else { "x" },
        }
        keeping = match (keeping, first) {
            (_, '"') if after.trim_start().starts_with(':') => keeping,
            (Keeping::Value, '[') | (Keeping::Items, '"' | ',' | '/') => Keeping::Items,
            (Keeping::Value, ':') => keeping,
            _ if first.is_whitespace() => keeping,
            _ => Keeping::Nothing,
        };
        rest = after;
    }
    out.into()
}

/// Which of the strings ahead belong to a key that we model.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeping {
    Nothing,
    Value,
    Items,
}

fn is_mark(character: char) -> bool {
    character.is_whitespace() || "{}[]:,'“”#\u{feff}".contains(character)
}

fn is_string(token: &str) -> bool {
    serde_json::from_str::<String>(token).is_ok()
}

fn token_length(text: &str, first: char) -> usize {
    let line = || text.find(['\r', '\n']).unwrap_or(text.len());
    match first {
        '"' => {
            let end = string_length(text.as_bytes()).unwrap_or(text.len());
            text[..end].find(['\r', '\n']).unwrap_or(end)
        }
        '/' if text.starts_with("//") => line(),
        '/' if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
        _ if is_mark(first) => first.len_utf8(),
        _ => text.find(|next| is_mark(next) || next == '"').unwrap_or(text.len()),
    }
}

/// A string with the same fault, if it has one.
fn blank_string(token: &str) -> &'static str {
    let is_closed = string_length(token.as_bytes()).is_some();
    if is_string(token) {
        "\"…\""
    } else if !is_closed && is_string(&format!("{token}\"")) {
        "\"…"
    } else if token.contains(char::is_control) {
        "\"\t\""
    } else {
        "\"\\…\""
    }
}
