use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, listed};
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "metadata-field",
    severity: Hint,
    summary: "Keys such as `version` or `author` are ignored.",
    explanation: "They do no harm, and other tools may read them. Neither Claude Code nor the agent sees them, so \
        anything that the agent should know belongs in its prompt.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< version: 1.2.0\n> # version 1.2.0"),
    checks: &[Check::Agent(check)],
};

/// In lower case, without `-` and `_`.
const KEYS: &str = "author authors capabilities category created date displayname domain emoji expertise \
    expertiselevel homepage icon id keywords lastupdated license maintainer meta metadata notes owner source summary \
    tags title type updated version";

pub(super) fn is_metadata(key: &str) -> bool {
    let loose = loosely(key);
    key.starts_with("x-") || KEYS.split(' ').any(|known| known == loose)
}

fn check(it: &Subject, report: &mut Report) {
    let found = it.unknown.iter().copied().filter(|entry| is_metadata(&entry.key));
    let (keys, spans): (Vec<&str>, Vec<_>) = found.map(|entry| (&*entry.key, &entry.key_span)).unzip();
    if !keys.is_empty() {
        report.group(it, &spans, format!("Claude Code ignores {}", listed(&keys)));
    }
}
