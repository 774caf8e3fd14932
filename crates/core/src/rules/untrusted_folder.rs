use whichagent_words::Phrase;

use super::kit::{Check, Documented, Report, Rule, Sample, Subject, Warning};
use crate::engine::discovery::Scope;

pub(super) const RULE: Rule = Rule {
    id: "untrusted-folder",
    severity: Warning,
    summary: phrase!(untrusted_folder_summary),
    explanation: phrase!(untrusted_folder_explanation),
    evidence: Some(Documented),
    often_said: false,
    sample: Sample::Changed(
        &Sample::Fields("hooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: ~/check.sh }]"),
        |it| it.trusted = false,
    ),
    checks: &[Check::Agent(check)],
};

const HELP: Phrase = phrase!(untrusted_folder_accept);

fn check(it: &Subject, report: &mut Report) {
    if it.session.trusted || it.home.scope != Scope::Project {
        return;
    }
    if let Some(entry) = it.entry("hooks").filter(|entry| !entry.value.entries().is_empty()) {
        let message = say!(untrusted_folder_hooks);
        report.at(it, &entry.key_span, message).widens(it.has_guard(entry)).help(HELP);
    }
    for server in
        it.fields().mcp_servers.iter().flat_map(|list| &list.value).filter(|server| server.value.inline.is_some())
    {
        report.at(it, &server.span, say!(untrusted_folder_server)).help(HELP);
    }
}
