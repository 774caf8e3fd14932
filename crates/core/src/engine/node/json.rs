//! Strict JSON as nodes. serde_json does the parsing; its raw slices give the spans.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;
use whichagent_words::Words;

use super::{Entry, Node, SyntaxError, Value};
use crate::engine::text::{span_of, without_bom};
use crate::limits;

/// Parses a whole text, after any byte-order mark.
pub(crate) fn parse(text: &str) -> Result<Node, SyntaxError> {
    parse_part(text, without_bom(text))
}

/// Parses `part`, a slice of `text`. Spans count from the start of `text`.
pub(crate) fn parse_part(text: &str, part: &str) -> Result<Node, SyntaxError> {
    node(text, serde_json::from_str(part).map_err(|error| syntax_error(text, part, &error))?, 0)
}

/// The length of the JSON string that `json` starts with, quotes included, if it is closed.
pub(crate) fn string_length(json: &[u8]) -> Option<usize> {
    let mut escaped = false;
    let close = json.strip_prefix(b"\"")?.iter().position(|&byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(close + 2)
}

fn node(text: &str, raw: &RawValue, depth: usize) -> Result<Node, SyntaxError> {
    let part = raw.get();
    let span = span_of(text, part);
    if depth > limits::DEPTH {
        return Err(SyntaxError::too_deep(span.start));
    }
    let failed = |error| syntax_error(text, part, &error);
    let value = match part.as_bytes()[0] {
        b'n' => Value::Null,
        b't' | b'f' => Value::Bool(part == "true"),
        b'"' => Value::Text(serde_json::from_str::<String>(part).map_err(failed)?.into()),
        b'[' => {
            let items: Vec<&RawValue> = serde_json::from_str(part).map_err(failed)?;
            Value::List(items.into_iter().map(|item| node(text, item, depth + 1)).collect::<Result<_, _>>()?)
        }
        b'{' => {
            let members = serde_json::Deserializer::from_str(part).deserialize_map(Members).map_err(failed)?;
            let entry = |(key, value)| {
                let key = node(text, key, depth)?;
                Ok(Entry { key: key.stringified().into(), key_span: key.span, value: node(text, value, depth + 1)? })
            };
            Value::Map(members.into_iter().map(entry).collect::<Result<_, _>>()?)
        }
        _ => Value::Number(part.parse().unwrap_or(f64::NAN)),
    };
    Ok(Node { value, span })
}

fn syntax_error(text: &str, part: &str, error: &serde_json::Error) -> SyntaxError {
    let line: usize = part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = span_of(text, part).start + part.floor_char_boundary(line + error.column().saturating_sub(1));
    let message = error.to_string();
    SyntaxError::new(message.split(" at line ").next().unwrap_or_default().words(), offset)
}

/// Collects an object's members in order, repeated keys too.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
