use super::kit::{Check, Hint, MOST, Recorded, Report, Rule, Sample, Subject, Warning, edits};
use crate::engine::catalogue::fields::Field;

pub(super) const RULE: Rule = Rule {
    id: "duplicate-field",
    severity: Warning,
    summary: "A key is written twice, and only the last one counts.",
    explanation: "Claude Code takes the last value of a repeated key, and never joins two lists. Keep one line, with \
        all that it should say.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("tools: Read, Grep\nmodel: haiku\n< tools: Bash"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    // What `<<` merges in is meant to be overridden.
    if it.entries.len() != crate::engine::node::last_of_each(&it.entries).len() && it.text().contains("<<:") {
        return;
    }
    let fields = it.entries.iter().filter(|entry| Field::named(&entry.key).is_some()).take(MOST * 2);
    for (entry, last) in fields.filter_map(|entry| Some((entry, it.entry(&entry.key)?))) {
        if entry.key_span != last.key_span {
            let message = format!("this `{}` is ignored, because the key is written again below", entry.key);
            let is_same = entry.value.as_str().is_some_and(|value| last.value.as_str() == Some(value));
            report
                .at(it, &entry.key_span, message)
                .severity(if is_same { Hint } else { Warning })
                .widens(!is_same && &*entry.key == "disallowedTools")
                .help("keep one of them")
                .see(Some(it.place(last.key_span.clone())), "this one counts")
                .edits("Remove the ignored one", is_same, edits::remove_entry(it, entry));
        }
    }
}
