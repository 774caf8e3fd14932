//! Replaces prose by a stub, and keeps all around it that affects the prediction.

use std::collections::BTreeSet;

use memchr::memmem;

use crate::engine::frontmatter::meant_end;
use crate::engine::node::json::string_length;
use crate::engine::references::calls::{self, Certainty};
use crate::engine::references::{ReferenceKind, References, prose::shortest};
use crate::order::Gather;
use crate::secrets::in_any_encoding;

/// Stands where text was.
pub(crate) const TEXT: &str = "(text left out)";
/// What stands for a command that only reads.
pub(super) const READS_ONLY: &str = "true";

/// Markdown with its frontmatter intact, and a stub for its body unless that is blank. The stub keeps the references.
pub(super) fn body(bytes: &[u8], named: &NamedInProse) -> Vec<u8> {
    in_any_encoding(bytes, |bytes| {
        let (head, body) = bytes.split_at(meant_end(bytes));
        let text = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let text = String::from_utf8_lossy(text);
        if text.trim().is_empty() {
            return bytes.to_vec();
        }
        let line_end = if head.ends_with(b"\r\n") {
            "\r\n"
        } else if head.ends_with(b"\r") {
            "\r"
        } else {
            "\n"
        };
        [head, prose(&text, line_end).as_bytes(), named.lines(&text, line_end).as_bytes()].concat()
    })
}

/// The stub of a text that is not blank.
pub(super) fn prose(text: &str, line_end: &str) -> String {
    [TEXT.into()].into_iter().chain(references(text)).map(|line| line + line_end).collect()
}

/// Each agent that a text calls by `subagent_type` or `@agent-`, once, as one word without the prose around it.
pub(super) fn references(text: &str) -> Vec<String> {
    let is_call = |call: &calls::Call| call.certainty == Certainty::Name && call.kind != ReferenceKind::Prose;
    let names = calls::find(text, 0..text.len()).into_iter().filter(is_call);
    let word = |call: calls::Call| match call.kind {
        ReferenceKind::Mention => format!("@agent-{}", &text[call.span]),
        _ => format!("subagent_type=\"{}\"", &text[call.span]),
    };
    names.map(word).gather::<BTreeSet<_>>().into_iter().collect()
}

/// The names in a workspace's prose that reach an agent or are reported. A text alone cannot tell those from its
/// other words, which must stay out.
#[derive(Clone, Debug, Default)]
pub(super) struct NamedInProse(BTreeSet<String>);

impl NamedInProse {
    pub(super) fn of(references: &References) -> Self {
        Self(references.iter().filter(|it| it.kind == ReferenceKind::Prose).map(|it| it.name.clone()).gather())
    }

    /// A line for each of them that `text` has.
    pub(super) fn lines(&self, text: &str, line_end: &str) -> String {
        let is_named =
            |call: &calls::Call| call.kind == ReferenceKind::Prose && self.0.contains(&text[call.span.clone()]);
        let named = calls::find(text, 0..text.len()).into_iter().filter(is_named);
        let lines: BTreeSet<String> = named.map(|call| shortest(&text[call.span], call.certainty) + line_end).gather();
        lines.into_iter().collect()
    }
}

/// JSON, valid or not, with a stub for each `prompt` that is not empty.
pub(super) fn json_prompts(json: &[u8]) -> Vec<u8> {
    const KEY: &[u8] = b"\"prompt\"";
    let mut out = Vec::new();
    let mut rest = json;
    while let Some(key) = memmem::find(rest, KEY) {
        let after = &rest[key + KEY.len()..];
        let value = after.trim_ascii_start().strip_prefix(b":").map_or(&[][..], <[u8]>::trim_ascii_start);
        let is_text =
            |length: &usize| serde_json::from_slice(&value[..*length]).is_ok_and(|it: String| !it.trim().is_empty());
        if let Some(length) = string_length(value).filter(is_text) {
            out.extend([&rest[..rest.len() - value.len()], b"\"", TEXT.as_bytes(), b"\""].concat());
            rest = &value[length..];
        } else {
            out.extend(&rest[..key + KEY.len()]);
            rest = after;
        }
    }
    out.extend(rest);
    out
}
