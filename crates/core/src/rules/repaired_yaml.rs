use super::kit::edits::Edits;
use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject};
use crate::engine::frontmatter::{Syntax, is_valid_value, write};
use crate::engine::text::{line_at, span_of};

pub(super) const RULE: Rule = Rule {
    id: "repaired-yaml",
    severity: Hint,
    summary: phrase!(repaired_yaml_summary),
    explanation: phrase!(repaired_yaml_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: Reviews a diff. Use when: a commit is ready.
> description: "Reviews a diff. Use when: a commit is ready."
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(Syntax::Repaired { error, quoted }) = it.document().map(|document| &document.syntax) else { return };
    let line = line_at(it.text(), it.text().floor_char_boundary(error.offset));
    let culprit = quoted.iter().find(|span| !is_valid_value(&it.text()[(*span).clone()]));
    let (help, title) = match culprit {
        Some(_) => (say!(repaired_yaml_quote), say!(repaired_yaml_fix_quote)),
        None => (say!(repaired_yaml_indent_and_quote), say!(repaired_yaml_fix)),
    };
    let message = say!(repaired_yaml_invalid);
    report.at(it, culprit.unwrap_or(&line), message).help(help).edits(title, true, by_hand(it));
}

/// Does what the repair does, but not to the values that it garbles.
pub(super) fn by_hand(it: &Subject) -> Edits {
    let Some(document) = it.document() else { return Vec::new() };
    if it.meant_closing.is_some() {
        return Vec::new();
    }
    let (Ok(fences), Syntax::Repaired { quoted, .. }) = (&document.fences, &document.syntax) else { return Vec::new() };
    // Quotes around the lines of a dialogue would end up inside the description, once they are made a part of it.
    if !it.dialogue().is_empty() {
        return Vec::new();
    }
    let text = it.text();
    let needed = quoted.iter().filter(|span| it.garbled.iter().all(|entry| entry.value.span.start != span.start));
    let mut edits: Edits = needed.map(|span| (span.clone(), write::quoted(&text[span.clone()]))).collect();
    for line in text[fences.block.clone()].lines().filter(|line| line.starts_with('\t')) {
        let tabs = &line[..line.len() - line.trim_start_matches('\t').len()];
        edits.push((span_of(text, tabs), "  ".repeat(tabs.len())));
    }
    edits
}
