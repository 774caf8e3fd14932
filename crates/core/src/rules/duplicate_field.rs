use super::kit::{Check, Hint, Message, Recorded, Report, Rule, Sample, Subject, Warning, edits};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::fields::Field;
use crate::engine::node::{Entry, last_of_each};

pub(super) const RULE: Rule = Rule {
    id: "duplicate-field",
    severity: Warning,
    summary: phrase!(duplicate_field_summary),
    explanation: phrase!(duplicate_field_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("tools: Read, Grep\nmodel: haiku\n< tools: Bash"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    // What `<<` merges in is meant to be overridden.
    if it.entries.len() != last_of_each(&it.entries).len() && it.text().contains("<<:") {
        return;
    }
    for last in last_of_each(&it.entries).into_iter().filter(|entry| Field::named(&entry.key).is_some()) {
        let ignored = it.entries.iter().filter(|entry| entry.key == last.key && entry.key_span != last.key_span);
        let (same, other): (Vec<&Entry>, Vec<&Entry>) = ignored.partition(|entry| has_same_value(it, entry, last));
        if !other.is_empty() {
            let diagnostic = report_ignored(it, &other, last, report).widens(&*last.key == "disallowedTools");
            diagnostic.edits(title(&other), false, removals(it, &other));
        }
        if !same.is_empty() {
            let diagnostic = report_ignored(it, &same, last, report).severity(Hint);
            diagnostic.edits(title(&same), true, removals(it, &same));
            // Only what the one that counts says too may go.
            for _ in same {
                diagnostic.replacing(&it.text()[last.span()]);
            }
        }
    }
}

fn has_same_value(it: &Subject, a: &Entry, b: &Entry) -> bool {
    let is_written_alike = it.text()[a.value.span.clone()] == it.text()[b.value.span.clone()];
    is_written_alike || a.value.as_str().is_some_and(|text| b.value.as_str() == Some(text))
}

fn report_ignored<'r>(it: &Subject, ignored: &[&Entry], last: &Entry, report: &'r mut Report) -> &'r mut Diagnostic {
    let message = say!(duplicate_field_ignored, key = last.key, count = ignored.len());
    let spans: Vec<_> = ignored.iter().map(|entry| &entry.key_span).collect();
    let diagnostic = report.group(it, &spans, message).help(say!(duplicate_field_help));
    diagnostic.see(Some(it.place(last.key_span.clone())), say!(duplicate_field_last_label))
}

fn title(ignored: &[&Entry]) -> Message {
    say!(duplicate_field_remove, count = ignored.len())
}

fn removals(it: &Subject, ignored: &[&Entry]) -> edits::Edits {
    ignored.iter().flat_map(|entry| edits::remove_entry(it, entry)).collect()
}
