use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, fences};
use crate::engine::frontmatter::{Unframed, labelled, write};
use crate::engine::paths;
use crate::engine::text::{line_end, span_of, without_bom};

pub(super) const RULE: Rule = Rule {
    id: "missing-frontmatter",
    severity: Error,
    summary: phrase!(missing_frontmatter_summary),
    explanation: phrase!(missing_frontmatter_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "< # Reviewer
> ---
> name: reviewer
> description: Reviews a diff. Use it before each commit.
> ---
Reviews a diff. Use it before each commit.",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(why @ Unframed::Absent) = it.unframed() else { return };
    let span = it.entries.first().map_or_else(|| it.name_span(), |entry| entry.key_span.clone());
    let diagnostic = report.lost(it, &span, why);
    diagnostic.help(say!(missing_frontmatter_help));
    if it.has_identity() {
        fences::offer(diagnostic, it, say!(fences_put_around_fields));
        return;
    }
    let text = without_bom(it.text());
    let is_prose = |line: &&str| line.starts_with(char::is_alphabetic);
    let Some(description) = labelled(text, "description").or_else(|| text.lines().find(is_prose).map(String::from))
    else {
        return;
    };
    let name = labelled(text, "name").unwrap_or_else(|| paths::stem(it.path()).into());
    let [name, description] = [name, description].map(|value| write::plain_or_quoted(value.trim()));
    let frontmatter = format!("---\nname: {name}\ndescription: {description}\n---\n").replace('\n', line_end(text));
    diagnostic.edit(say!(missing_frontmatter_add), false, span_of(it.text(), &text[..0]), &frontmatter);
}
