use whichagent_words::choice;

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
    for (span, character) in suspects.filter_map(|span| first_in(it.text(), span)).take(MOST) {
        let number = format!("U+{:04X}", u32::from(character));
        let message = say!(invisible_character_found, kind = choice(kind(character)), number);
        report.at(it, &span, message).help(say!(invisible_character_help));
    }
}

fn first_in(text: &str, span: &Span) -> Option<(Span, char)> {
    let is_odd = |c: char| (c.is_control() || is_invisible(c)) && !" \t\r\n".contains(c);
    let (offset, character) = text[span.clone()].char_indices().find(|(_, c)| is_odd(*c))?;
    Some((span.start + offset..span.start + offset + character.len_utf8(), character))
}

fn kind(character: char) -> &'static str {
    match character {
        '\u{a0}' => "space",
        '\u{1b}' => "escape",
        _ if character.is_control() => "control",
        _ => "invisible",
    }
}
