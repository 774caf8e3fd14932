use super::foreign_field;
use super::kit::slips::field_meant;
use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, listed};
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "metadata-field",
    severity: Hint,
    summary: phrase!(metadata_field_summary),
    explanation: phrase!(metadata_field_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< version: 1.2.0\n> # version 1.2.0"),
    checks: &[Check::Agent(check)],
};

/// Common keys that are a slip away from a field, or that could be taken for one. In lower case, without `-` and `_`.
const KEYS: &str = "author authors capabilities category created date displayname domain emoji expertise \
    expertiselevel homepage icon id keywords lastupdated license maintainer meta metadata notes owner source summary \
    tags title type updated version";

/// A key that has one of these was meant to hold the agent back, so it is no harmless note.
const LIMITING: [&str; 8] = ["tool", "allow", "deny", "denied", "forbid", "restrict", "permission", "sandbox"];

/// Whether a key that is no field is one that people or their own tools read, and is not meant for Claude Code.
pub(super) fn is_metadata(key: &str) -> bool {
    if key.starts_with("x-") || is_common_metadata(key) {
        return true;
    }
    let loose = loosely(key);
    let is_one_word = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_.$".contains(c));
    let is_limiting = LIMITING.iter().any(|word| loose.contains(word));
    is_one_word && !is_limiting && field_meant(key).is_none() && foreign_field::of(key).is_none()
}

pub(super) fn is_common_metadata(key: &str) -> bool {
    let loose = loosely(key);
    KEYS.split(' ').any(|known| known == loose)
}

/// Whether we know what people mean by a key that is no field: a note, a field that is misspelt, or another tool's.
pub(crate) fn is_understood(key: &str) -> bool {
    key.starts_with("x-") || is_common_metadata(key) || field_meant(key).is_some() || foreign_field::of(key).is_some()
}

fn check(it: &Subject, report: &mut Report) {
    let found = it.unknown_keys().filter(|entry| is_metadata(&entry.key));
    let (keys, spans): (Vec<&str>, Vec<_>) = found.map(|entry| (&*entry.key, &entry.key_span)).unzip();
    if !keys.is_empty() {
        report.group(it, &spans, say!(metadata_field_ignored, keys = listed(&keys))).unless_new(it.session);
    }
}
