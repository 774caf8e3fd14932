//! Finds the names of agents in a text that Claude follows: `subagent_type: NAME`, `@agent-NAME`, and those in prose.

use memchr::memmem;

use super::{ReferenceKind, prose};
use crate::engine::text::{Span, is_han, line_at, span_of};
use crate::order::Order;

const PARAMETER: &str = "subagent_type";
const MENTION: &str = "@agent-";
/// What stands around the parameter's name in Markdown, JSON and code.
const DECORATION: [char; 5] = ['`', '*', '"', '\'', '\\'];
const QUOTES: [(&str, &str); 8] =
    [("\\\"", "\\\""), ("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("‘", "’"), ("„", "“"), ("«", "»")];
/// No name is looked for further on than this, and no line is read further back.
const REACH: usize = 300;

/// Words that stand for a name, in lower case and without `-`, `_` and `:`.
#[rustfmt::skip]
const PLACEHOLDERS: [&str; 26] = [
    "agent", "agentid", "agentname", "agenttype", "bar", "custom", "customagent", "example", "foo", "name", "none", "null",
    "otheragent", "pluginagent", "pluginagentname", "pluginnameagentname", "role", "someagent", "specialist", "str",
    "string", "subagent", "subagentname", "subagenttype", "type", "undefined",
];
/// Marks of an example of what not to do, in lower case.
#[rustfmt::skip]
const WARNINGS: [&str; 28] = [
    "❌", "✗", "wrong", "incorrect", "bad:", "never ", "don't ", "do not ", "not use", "instead of",
    "falsch:", "niemals ", "statt ", "неправильно:", "никогда ", "не использ", "не вызыва", "не запуска", "вместо ",
    "错误：", "不要", "不得", "禁止", "请勿", "不使用", "不调用", "而不是", "避免",
];

/// A name in a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    pub(crate) kind: ReferenceKind,
    pub(crate) span: Span,
    pub(crate) certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    /// It is meant as a name.
    Name,
    /// It may be a word of a sentence, a variable or a stand-in, so it counts only if an agent has that name.
    MaybeProse,
}

/// Every name in `within`, with spans that count in `text`.
pub(crate) fn find(text: &str, within: Span) -> Vec<Call> {
    let starts =
        |mark: &'static str| memmem::find_iter(text[within.clone()].as_bytes(), mark).map(|at| within.start + at);
    let mut calls: Vec<Call> = starts(PARAMETER).filter_map(|at| parameter_at(text, at)).collect();
    calls.extend(starts(MENTION).filter_map(|at| mention_at(text, at)));
    calls.extend(prose::find(text, within));
    // The name in `subagent_type: "a-b"` is not prose as well.
    calls.order_by_key(|call| (call.span.start, call.kind == ReferenceKind::Prose));
    calls.dedup_by_key(|call| call.span.start);
    calls.retain(|call| call.kind == ReferenceKind::Prose || !is_counter_example(text, call.span.start));
    calls
}

/// The name that is being typed at `offset`, if one belongs there. It may be empty.
pub(crate) fn name_being_typed(text: &str, offset: usize) -> Option<Span> {
    let line = line_at(text, offset);
    let before = text.get(line.start..offset)?;
    let after_mention = before.rfind(MENTION).map(|at| &before[at + MENTION.len()..]);
    let after_parameter = || value_after(&before[before.rfind(PARAMETER)? + PARAMETER.len()..]);
    let typed = [after_mention, after_parameter().map(|value| value.trim_start_matches(DECORATION))];
    let typed = typed.into_iter().flatten().find(|typed| typed.chars().all(is_name_character))?;
    Some(offset - typed.len()..offset + bare_name(&text[offset..]).len())
}

fn parameter_at(text: &str, start: usize) -> Option<Call> {
    let after = rest_of_line(text, start + PARAMETER.len());
    if text[..start].ends_with(is_name_character) || after.starts_with(char::is_alphanumeric) {
        return None;
    }
    let (name, mut certainty) = match value_after(after) {
        Some(value) => quoted(value).map_or_else(|| unquoted(value), |name| (name, Certainty::Name)),
        // As in: with subagent_type "reviewer".
        None => (quoted(after_linking_word(after)?)?, Certainty::Name),
    };
    let is_plain = name.chars().all(|c| is_name_character(c) || c == ' ');
    if !is_plain || !name.starts_with(char::is_alphanumeric) || !name.ends_with(char::is_alphanumeric) {
        return None;
    }
    if is_placeholder(name) || name.contains(' ') {
        certainty = Certainty::MaybeProse;
    }
    Some(Call { kind: ReferenceKind::Call, span: span_of(text, name), certainty })
}

fn mention_at(text: &str, start: usize) -> Option<Call> {
    let after = rest_of_line(text, start + MENTION.len());
    let name = bare_name(after);
    // `me@agent-x.com` is an address, `@agent-kit/core` a package, and `@agent-x-*` a pattern.
    let is_more =
        after[name.len()..].starts_with(['/', '-', '*', '{', '[', '<']) && !after[name.len()..].starts_with("**");
    if name.is_empty()
        || is_more
        || name.contains('.')
        || text[..start].ends_with(|c: char| c.is_alphanumeric() && !is_han(c))
    {
        return None;
    }
    let certainty = if is_placeholder(name) { Certainty::MaybeProse } else { Certainty::Name };
    Some(Call { kind: ReferenceKind::Mention, span: span_of(text, name), certainty })
}

fn rest_of_line(text: &str, from: usize) -> &str {
    let rest = &text[from..text.floor_char_boundary(from + REACH)];
    rest.split(['\n', '\r']).next().unwrap_or(rest)
}

/// What follows the `:`, `=` or, in XML, `>` after the parameter's name.
fn value_after(after_parameter: &str) -> Option<&str> {
    let value = after_parameter.trim_start_matches(DECORATION).trim_start().strip_prefix([':', '：', '=', '>'])?;
    let value = value.trim_start_matches('*').trim_start();
    // In `subagent_type:` `name`, the first backtick closes the code.
    Some(value.strip_prefix("` ").unwrap_or(value))
}

fn after_linking_word(after_parameter: &str) -> Option<&str> {
    let rest = after_parameter.trim_start_matches(['`', '*']).strip_prefix(' ')?;
    Some(["of ", "is ", "set to ", "to "].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest))
}

/// What stands between the quotes that `value` starts with. Markdown may put code marks around those.
fn quoted(value: &str) -> Option<&str> {
    let (inside, _) = QUOTES.iter().find_map(|(open, close)| value.strip_prefix(open)?.split_once(close))?;
    Some(quoted(inside).unwrap_or(inside))
}

fn unquoted(value: &str) -> (&str, Certainty) {
    let name = bare_name(value);
    let after = &value[name.len()..];
    let is_code =
        after.starts_with(['(', '[', '{', '/', '-', '_']) || after.starts_with('<') && !after.starts_with("</");
    let has_joints = name.contains(['-', ':']);
    let is_last_word = !after.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '|');
    let is_variable = name.contains(['_', '.']) || is_in_camel_case(name);
    match () {
        () if is_code => ("", Certainty::MaybeProse),
        () if has_joints || is_last_word && !is_variable => (name, Certainty::Name),
        () => (name, Certainty::MaybeProse),
    }
}

fn is_in_camel_case(name: &str) -> bool {
    name.starts_with(char::is_lowercase) && name.contains(char::is_uppercase)
}

/// The name that `text` starts with, without the punctuation of its sentence.
pub(super) fn bare_name(text: &str) -> &str {
    let end = text.bytes().position(|byte| !is_name_character(byte.into())).unwrap_or(text.len());
    text[..end].trim_end_matches(['.', ':', '-', '_'])
}

/// Names are ASCII in practice, and in many scripts no space parts one from the next word.
pub(super) fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | ':' | '.')
}

pub(super) fn is_placeholder(name: &str) -> bool {
    let joined = name.to_ascii_lowercase().replace(['-', '_', ':'], "");
    let last_part = name.rsplit(':').next().unwrap_or(name);
    let is_in_capitals = !last_part.contains(char::is_lowercase);
    let is_unknown = last_part.len() <= 1 || last_part.contains("xxx") || last_part.ends_with("-name");
    let is_listed = PLACEHOLDERS.contains(&&*joined) || PLACEHOLDERS.contains(&last_part);
    let own_name = name.split_once(':').filter(|(plugin, _)| is_ones_own(plugin)).map_or(name, |_| last_part);
    is_in_capitals || is_ones_own(own_name) || is_unknown || is_listed
}

/// Whether a name stands for one that the reader is to choose.
pub(super) fn is_ones_own(name: &str) -> bool {
    ["my-", "your-", "example-", "some-"].iter().any(|start| name.starts_with(start))
}

/// Whether the name's own line, or a comment just above it, says that this is what not to do.
pub(super) fn is_counter_example(text: &str, at: usize) -> bool {
    let mut lines = text[text.floor_char_boundary(at.saturating_sub(REACH))..at].rsplit('\n');
    let own = lines.next().unwrap_or_default();
    let own_sentence = own.rsplit(". ").next().and_then(|it| it.rsplit('。').next()).unwrap_or(own);
    let comment = lines.take(2).find(|line| line.trim_start().starts_with(['#', '/', '❌']));
    let warns = |line: &str| WARNINGS.iter().any(|mark| line.to_lowercase().contains(mark));
    warns(own_sentence) || comment.is_some_and(warns)
}

#[cfg(test)]
mod tests {
    use super::{Certainty, find};

    fn names(text: &str) -> Vec<&str> {
        let sure = find(text, 0..text.len()).into_iter().filter(|call| call.certainty == Certainty::Name);
        sure.map(|call| &text[call.span]).collect()
    }

    #[test]
    fn a_name_is_found_however_it_is_quoted() {
        for text in [
            r#"Agent(subagent_type="kit:a-b", prompt="x")"#,
            "Task(subagent_type=kit:a-b)",
            "subagent_type: kit:a-b\r\n",
            "subagent_type = 'kit:a-b'",
            r#"{"subagent_type": "kit:a-b"}"#,
            r#""{\"subagent_type\": \"kit:a-b\"}""#,
            "- `subagent_type`: `kit:a-b`",
            "- **subagent_type**: `\"kit:a-b\"`",
            "- **subagent_type:** kit:a-b",
            "Call it with `subagent_type: kit:a-b` now.",
            "with subagent_type “kit:a-b”",
            "with a `subagent_type` of `kit:a-b`",
            r#"<parameter name="subagent_type">kit:a-b</parameter>"#,
            "Ask @agent-kit:a-b.",
            "**@agent-kit:a-b**: reviews",
        ] {
            assert_eq!(names(text), ["kit:a-b"], "{text}");
        }
    }

    #[test]
    fn placeholders_and_prose_are_no_names() {
        for text in [
            r#"subagent_type="<agent>""#,
            r#"subagent_type: "{name}-expert""#,
            r#"subagent_type: "kit:[role]""#,
            r#"subagent_type: "agent-name""#,
            r#"subagent_type: "...""#,
            r#"subagent_type: "a|b""#,
            "subagent_type: $AGENT",
            "subagent_type: AGENT",
            "subagent_type=agent_type,",
            "subagent_type: pick(task)",
            "subagent_type: The agent to use",
            "Choose the `subagent_type` by its tools.",
            r#""by_subagent_type": "a-b""#,
            r#"Never use subagent_type: "a-b"."#,
            "# WRONG\nTask(subagent_type=\"a-b\")",
            "@agent-name, @agent-[name], @agent-kit/core, me@agent-x.com, @agent-review-*",
        ] {
            assert_eq!(names(text), [""; 0], "{text}");
        }
    }
}
