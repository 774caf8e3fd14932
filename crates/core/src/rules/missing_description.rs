use super::frontmatter_ends_early::lost_fields;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use super::unknown_field::slip_for;
use crate::engine::catalogue::fields::PLUGIN_DESCRIPTIONS;
use crate::engine::definition::Fault;

pub(super) const RULE: Rule = Rule {
    id: "missing-description",
    severity: Error,
    summary: phrase!(missing_description_summary),
    explanation: phrase!(missing_description_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
> description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if lost_fields(it).contains(&"description") {
        return;
    }
    let slip = slip_for(it, "description");
    let span = slip.map_or_else(|| it.name_span(), |entry| entry.key_span.clone());
    let fault = Fault::Missing("description");
    let has_text =
        |key: &&str| it.entry(key).is_some_and(|entry| entry.value.as_str().is_some_and(|it| !it.is_empty()));
    let diagnostic = if it.faults.contains(&fault) {
        report.lost(it, &span, fault)
    } else if it.home.plugin.is_some() && it.salvage().is_none() && !PLUGIN_DESCRIPTIONS.iter().any(has_text) {
        let message = say!(missing_description_in_plugin, description = code(it.agent.description()));
        report.at(it, &span, message).severity(Warning)
    } else {
        return;
    };
    match slip {
        Some(entry) => {
            diagnostic.help(say!(missing_description_key_help, key = code(&entry.key)));
            edits::rename_key(diagnostic, it, entry, "description", true);
        }
        None => drop(diagnostic.help(say!(missing_description_help))),
    }
}
