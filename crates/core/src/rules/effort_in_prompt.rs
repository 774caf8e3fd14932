use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, edits};
use crate::engine::text::span_of;
use memchr::memmem;

pub(super) const RULE: Rule = Rule {
    id: "effort-in-prompt",
    severity: Hint,
    summary: phrase!(effort_in_prompt_summary),
    explanation: phrase!(effort_in_prompt_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
> effort: max
---
< Work at maximum effort.
Review the diff, and list its faults.",
    ),
    checks: &[Check::Agent(check)],
};

const LEVELS: [(&str, &str); 6] =
    [("low", "low"), ("medium", "medium"), ("high", "high"), ("xhigh", "xhigh"), ("max", "max"), ("maximum", "max")];

fn check(it: &Subject, report: &mut Report) {
    let Some(document) = it.document() else { return };
    if it.entry("effort").is_some() {
        return;
    }
    let prompt = &it.text()[document.body.clone()];
    let asked = memmem::find_iter(prompt.as_bytes(), " effort").find_map(|at| {
        let mut words = prompt[..at].rsplit(' ').skip_while(|word| *word == "reasoning");
        let word = words.next()?;
        let (_, level) = LEVELS.iter().find(|(name, _)| *name == word)?;
        // "High effort" alone is mostly said of a task.
        words.next().filter(|before| ["at", "Use", "use"].contains(before))?;
        Some((span_of(it.text(), word).start..document.body.start + at + " effort".len(), level))
    });
    if let Some((span, level)) = asked {
        let field = format!("effort: {level}");
        let diagnostic = report.at(it, &span, say!(effort_in_prompt_sets_nothing));
        diagnostic.help(say!(effort_in_prompt_help, field));
        diagnostic.edits(say!(effort_in_prompt_add_field, field), false, edits::add_field(it, &field));
    }
}
