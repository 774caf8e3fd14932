use super::{Diagnostic, Evidence, Rule, Sample, Severity, found};
use crate::catalogue::fields::{FIELDS, Field};
use crate::definition::{Definition, Form};
use crate::text::nearest;

pub(super) const RULE: Rule = Rule {
    id: "unknown-field",
    severity: Severity::Warning,
    summary: "A key is not a field of a subagent, so it is ignored.",
    explanation: "Keys are case-sensitive, and Claude Code passes over any that it does not know.",
    evidence: Some(Evidence::Recorded),
    often_said: false,
    sample: Sample::Fields("< allowed-tools: Read, Grep\n> tools: Read, Grep"),
};

pub(super) fn check(definition: &Definition) -> impl Iterator<Item = Diagnostic> {
    let entries = if matches!(definition.form, Form::File { .. }) { &definition.entries[..] } else { &[] };
    entries.iter().filter(|entry| Field::named(&entry.key).is_none()).map(|entry| {
        let key = &*entry.key;
        let limits = key == "allowed-tools" && definition.written.tools.is_none();
        let message = format!("`{key}` is ignored{}", if limits { ", so this agent gets every tool" } else { "" });
        let mut diagnostic = found(RULE.id, RULE.severity, definition.place(entry.key_span.clone()), message);
        if let Some(meant) = limits.then_some("tools").or(nearest(key, FIELDS.iter().map(|field| field.term.name))) {
            diagnostic.widens(limits).help(format!("subagents call this field `{meant}`"));
            diagnostic.edit(&format!("Rename to `{meant}`"), limits, entry.key_span.clone(), meant);
        }
        diagnostic
    })
}
