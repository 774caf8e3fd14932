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
            report.lost(it, &line, say!(invalid_yaml_syntax, error = error.message));
        }
        Syntax::NoMap(span) => drop(report.lost(it, span, say!(invalid_yaml_no_map))),
        Syntax::Valid | Syntax::Repaired { .. } => {}
    }
}

fn report_field(it: &Subject, mend: &Mend, report: &mut Report) {
    let key = code(&it.text()[mend.key.clone()]);
    let (cause, help, title) = match mend.flaw {
        Flaw::Key => (say!(invalid_yaml_key, key), say!(invalid_yaml_key_help), say!(invalid_yaml_mend_key)),
        Flaw::Quotes => {
            (say!(invalid_yaml_quotes, key), say!(invalid_yaml_quotes_help), say!(invalid_yaml_mend_quotes))
        }
        Flaw::List => (say!(invalid_yaml_list, key), say!(invalid_yaml_list_help), say!(invalid_yaml_rewrite_list)),
        Flaw::Stray => (say!(invalid_yaml_stray), say!(invalid_yaml_stray_help), say!(invalid_yaml_make_comment)),
        Flaw::Unquoted | Flaw::RunOn if mend.is_repairable => {
            (say!(invalid_yaml_unrepaired, key), say!(invalid_yaml_unrepaired_help), say!(invalid_yaml_quote_value))
        }
        Flaw::Unquoted | Flaw::RunOn => {
            (say!(invalid_yaml_value, key), say!(invalid_yaml_value_help), say!(invalid_yaml_quote_value))
        }
    };
    let diagnostic = report.lost(it, &mend.fault, cause).help(help);
    if let Some(text) = &mend.text {
        diagnostic.edit(title, mend.flaw != Flaw::Stray, mend.span.clone(), text);
    }
}
