use super::kit::edits::Edits;
use super::kit::{Check, Item, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::frontmatter::write;
use crate::engine::text::{Span, span_of};

pub(super) const RULE: Rule = Rule {
    id: "wrong-separator",
    severity: Warning,
    summary: phrase!(wrong_separator_summary),
    explanation: phrase!(wrong_separator_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read; Grep, Glob\n> tools: Read, Grep, Glob"),
    checks: &[Check::Agent(check)],
};

const SEPARATORS: [char; 8] = [';', '，', '、', '；', '|', '\n', '\t', '\u{a0}'];

pub(super) fn joins_names(item: &str) -> bool {
    let name = item.split('(').next().unwrap_or(item);
    name.contains(SEPARATORS)
        && (name.split(SEPARATORS).any(|part| may_be_tool(part.trim())) || name.chars().count() == 1)
}

fn check(it: &Subject, report: &mut Report) {
    for list in [&it.allowed, &it.disallowed] {
        let joined: Vec<&Item> = list.iter().filter(|item| joins_names(item.written)).collect();
        let Some(first) = joined.first() else { continue };
        let Some(entry) = it.entry(first.list.key()) else { continue };
        let message = say!(wrong_separator_one_name, entry = code(first.written), disallows = first.disallows());
        report
            .group(it, &Item::spans(&joined), message)
            .widens(first.disallows())
            .help(say!(wrong_separator_put_commas))
            .edits(
                say!(wrong_separator_fix_commas),
                first.disallows(),
                with_commas(it.text(), &entry.value.span, list),
            );
    }
}

fn with_commas(text: &str, value: &Span, list: &[Item]) -> Edits {
    let written = &text[value.clone()];
    if written.starts_with(['|', '>']) {
        let names = list.iter().flat_map(|item| item.written.split(SEPARATORS)).filter(|name| !name.is_empty());
        return vec![(value.clone(), write::plain_or_quoted(&names.collect::<Vec<_>>().join(", ")))];
    }
    let joined = list.iter().filter(|item| joins_names(item.written) && text[item.span.clone()] == *item.written);
    let names = joined.filter_map(|item| text[item.span.clone()].split('(').next());
    let comma = |span: Span| (span.clone(), if text[span.end..].starts_with(' ') { "," } else { ", " }.into());
    names.flat_map(|name| name.matches(SEPARATORS)).map(|found| comma(span_of(text, found))).collect()
}
