use super::kit::{Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::engine::frontmatter::is_invisible;
use crate::engine::text::Span;

pub(super) const RULE: Rule = Rule {
    id: "invisible-character",
    severity: Warning,
    summary: phrase!(invisible_character_summary),
    explanation: phrase!(invisible_character_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools\u{200b}: Read, Grep\n> tools: Read, Grep"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let broken = it.broken_fields().iter();
    let suspects = broken.map(|mend| &mend.fault).chain(it.unknown.iter().map(|entry| &entry.key_span));
    for (span, what) in suspects.filter_map(|span| first_in(it.text(), span)).take(MOST) {
        let message = format!("this is {what}, which YAML reads as part of the text around it");
        report.at(it, &span, message).help("delete it, or type the line again");
    }
}

fn first_in(text: &str, span: &Span) -> Option<(Span, String)> {
    let is_odd = |c: char| (c.is_control() || is_invisible(c)) && !" \t\r\n".contains(c);
    let (offset, character) = text[span.clone()].char_indices().find(|(_, c)| is_odd(*c))?;
    let what = match character {
        '\u{a0}' => "a no-break space".into(),
        '\u{1b}' => "a terminal's colour code".into(),
        other if other.is_control() => format!("the control character U+{:04X}", u32::from(other)),
        other => format!("the invisible character U+{:04X}", u32::from(other)),
    };
    Some((span.start + offset..span.start + offset + character.len_utf8(), what))
}
