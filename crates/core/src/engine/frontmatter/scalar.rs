//! What a YAML scalar means, by the 1.2 core schema, and where it ends.

use saphyr_parser::{Event, Parser, ScalarStyle, Tag};

use super::leniency::{BOM_STAND_IN, PLAIN_START};
use super::rewrite::{ROOT_MARK, restore_root};
use crate::engine::node::Value;

/// `written` is the scalar as it stands in the YAML, and `parsed` is saphyr's text for it.
pub(super) fn value(parsed: &str, written: &str, style: ScalarStyle, tag: Option<&Tag>) -> Value {
    let special = match style {
        ScalarStyle::Plain => plain(parsed, written, tag),
        ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted if written.contains("\r\n") => with_crlf_kept(written),
        _ => None,
    };
    special.unwrap_or_else(|| text(parsed))
}

/// What a scalar without quotes is, unless it is the text that was parsed.
fn plain(parsed: &str, written: &str, tag: Option<&Tag>) -> Option<Value> {
    let names_a_type =
        |tag: &Tag| tag.is_yaml_core_schema() && ["int", "float", "bool", "null"].contains(&tag.suffix.as_str());
    if tag.is_some_and(|tag| !names_a_type(tag)) {
        return written.is_empty().then(|| text(""));
    }
    if written.is_empty() {
        return Some(Value::Null);
    }
    typed(parsed).filter(|value| tag.is_none_or(|tag| is_of(tag, value)))
}

fn is_of(tag: &Tag, value: &Value) -> bool {
    matches!(
        (&*tag.suffix, value),
        ("null", Value::Null) | ("bool", Value::Bool(_)) | ("int" | "float", Value::Number(_))
    )
}

fn text(parsed: &str) -> Value {
    if parsed.contains([PLAIN_START, BOM_STAND_IN, ROOT_MARK]) {
        return Value::Text(restore_root(&parsed.replace(PLAIN_START, "").replace(BOM_STAND_IN, "\u{feff}")).into());
    }
    Value::Text(parsed.into())
}

fn typed(plain: &str) -> Option<Value> {
    Some(match plain {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        ".nan" | ".NaN" | ".NAN" => Value::Number(f64::NAN),
        _ => Value::Number(number(plain)?),
    })
}

fn number(plain: &str) -> Option<f64> {
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(plain);
    let size = match unsigned.as_bytes() {
        b".inf" | b".Inf" | b".INF" => f64::INFINITY,
        [b'0', b'x', _, ..] => in_radix(&unsigned[2..], 16)?,
        [b'0', b'o', _, ..] => in_radix(&unsigned[2..], 8)?,
        [b'0'..=b'9' | b'.', ..] => unsigned.parse().ok()?,
        _ => return None,
    };
    Some(if plain.starts_with('-') { -size } else { size })
}

fn in_radix(digits: &str, radix: u32) -> Option<f64> {
    digits.chars().try_fold(0.0, |sum, digit| Some(sum * f64::from(radix) + f64::from(digit.to_digit(radix)?)))
}

/// In quotes, Claude Code's parser keeps a CRLF as a line break where YAML folds it to a space.
/// That is the reading of the same text with one more blank line at each such place.
fn with_crlf_kept(written: &str) -> Option<Value> {
    let spaced = |line: &str| match line.strip_suffix("\r\n") {
        Some(content) if !content.trim().is_empty() => format!("{content}\n\n"),
        _ => line.into(),
    };
    let yaml: String = written.split_inclusive('\n').map(spaced).collect();
    Parser::new_from_str(&yaml).map_while(Result::ok).find_map(|(event, _)| match event {
        Event::Scalar(parsed, ..) => Some(text(&parsed)),
        _ => None,
    })
}

/// The length of the quoted scalar that `yaml` starts with.
pub(super) fn quoted_length(yaml: &str) -> usize {
    let bytes = yaml.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match (bytes[0], &bytes[at..]) {
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
            (quote, [byte, ..]) if quote == *byte => return at + 1,
            _ => at += 1,
        }
    }
    bytes.len()
}
