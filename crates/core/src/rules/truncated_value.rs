use whichagent_words::choice;

use super::kit::{Check, Hint, Message, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::engine::catalogue::fields::Field;
use crate::engine::frontmatter::{is_prose, is_valid_value, write};
use crate::engine::node::{Entry, last_of_each};
use crate::engine::text::span_of;

pub(super) const RULE: Rule = Rule {
    id: "truncated-value",
    severity: Warning,
    summary: phrase!(truncated_value_summary),
    explanation: phrase!(truncated_value_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: Reviews a diff, as agreed in #214. Use it before each commit.
> description: "Reviews a diff, as agreed in #214. Use it before each commit."
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let text = it.text();
    let fields = last_of_each(&it.entries).into_iter().filter(|entry| Field::named(&entry.key).is_some());
    for entry in fields.filter(|entry| edits::margin(it, entry).is_some()) {
        let Some(raw) = edits::after_colon(text, entry).map(|span| text[span].trim()) else { continue };
        let Some((lost, kind)) = lost_word(text, raw).or_else(|| lost_comment(text, entry, raw)) else { continue };
        let message = say!(truncated_value_lost, lost = code(lost), key = entry.key, kind);
        let diagnostic = report.at(it, &span_of(text, lost), message).help(say!(truncated_value_quote));
        let may_be_comment = lost.starts_with("# ") && !entry.value.is_null();
        diagnostic.severity(if may_be_comment { Hint } else { Warning });
        if is_prose(&entry.key) && !raw.contains('\n') {
            diagnostic.edit(say!(truncated_value_fix_quote), !may_be_comment, span_of(text, raw), &write::quoted(raw));
        }
    }
}

fn lost_word<'a>(text: &str, raw: &'a str) -> Option<(&'a str, Message)> {
    let word = raw.split_whitespace().next()?;
    let is_kept = |it: &str| !is_valid_value(it);
    match word.split_at_checked(1)? {
        _ if word.starts_with("!!") || !word.starts_with(['!', '&']) || is_kept(raw) => None,
        ("&", name) => (!text.contains(&["*", name].concat())).then_some((word, choice("anchor"))),
        _ => Some((word, choice("tag"))),
    }
}

/// Two spaces before a `#` show that a comment is meant.
fn lost_comment<'a>(text: &'a str, entry: &Entry, raw: &'a str) -> Option<(&'a str, Message)> {
    let after = text.get(entry.span().end..span_of(text, raw).end)?.trim_start_matches(':');
    let is_plain = is_prose(&entry.key) && !raw.starts_with(['"', '\'', '|', '>', '[', '{']);
    after.strip_prefix(' ').filter(|rest| is_plain && rest.starts_with('#')).map(|comment| (comment, choice("comment")))
}
