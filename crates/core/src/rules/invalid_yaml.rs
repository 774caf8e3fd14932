use super::kit::{Check, Error, MOST, Recorded, Report, Rule, Sample, Subject, code};
use super::malformed_fence::is_unclosed;
use crate::engine::frontmatter::Syntax;
use crate::engine::frontmatter::mend::{Flaw, Mend};
use crate::engine::text::line_at;

pub(super) const RULE: Rule = Rule {
    id: "invalid-yaml",
    severity: Error,
    summary: phrase!(invalid_yaml_summary),
    explanation: phrase!(invalid_yaml_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: "Reviews a diff. Use it when asked to "check my work"."
> description: 'Reviews a diff. Use it when asked to "check my work".'
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(document), Some(salvage)) = (it.document(), it.salvage()) else { return };
    let is_explained = it.unframed().is_some() || it.meant_closing.is_some() || is_unclosed(it);
    if is_explained && !it.has_identity() {
        return;
    }
    // A line that the repair mends when it is alone is at fault only if no other is.
    let has_worse = is_explained || salvage.broken.iter().any(|mend| !mend.is_repairable);
    let at_fault = salvage.broken.iter().filter(|mend| !(has_worse && mend.is_repairable));
    at_fault.filter(|mend| mend.flaw != Flaw::RunOn).take(MOST).for_each(|mend| report_field(it, mend, report));
    if is_explained || !salvage.broken.is_empty() {
        return;
    }
    match &document.syntax {
        Syntax::Broken(error) => {
            let line = line_at(it.text(), it.text().floor_char_boundary(error.offset));
            report.lost(it, &line, format!("its frontmatter is not valid YAML: {}", error.message));
        }
        Syntax::NoMap(span) => drop(report.lost(it, span, "its frontmatter is not a map of `key: value` lines")),
        Syntax::Valid | Syntax::Repaired { .. } => {}
    }
}

fn report_field(it: &Subject, mend: &Mend, report: &mut Report) {
    let key = code(&it.text()[mend.key.clone()]);
    let (cause, help, title) = match mend.flaw {
        Flaw::Key => (
            format!("{key} is not written as a YAML key"),
            "write `key: value`, with a plain colon and a space, and start every key in the same column",
            "Mend the key",
        ),
        Flaw::Quotes => (
            format!("the quoting of {key} is broken"),
            "put one pair of quotes around all of it; inside double quotes, write `\\\"` and `\\\\`",
            "Mend the quotes",
        ),
        Flaw::List => (format!("{key} is not a YAML list"), "write the names between commas", "Rewrite the list"),
        Flaw::Stray => (
            "its frontmatter has a line that is not a field".into(),
            "move the text below the closing `---`, or make it a comment",
            "Make it a comment",
        ),
        Flaw::Unquoted | Flaw::RunOn if mend.is_repairable => (
            format!("the value of {key} needs quotes, and the repair that adds them fails on this file"),
            "put the value in quotes yourself",
            "Quote the value",
        ),
        Flaw::Unquoted | Flaw::RunOn => (
            format!("the value of {key} is not valid YAML"),
            "put text with special characters in quotes",
            "Quote the value",
        ),
    };
    let diagnostic = report.lost(it, &mend.fault, &cause).help(help);
    if let Some(text) = &mend.text {
        diagnostic.edit(title, mend.flaw != Flaw::Stray, mend.span.clone(), text);
    }
}
