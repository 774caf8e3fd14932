use super::kit::{Analysis, Check, Error, Report, Rule, Sample, Subject};
use crate::engine::text::{Place, Source};
use crate::engine::workspace::{Workspace, WorkspaceError};
use crate::limits;

pub(super) const RULE: Rule = Rule {
    id: "past-limit",
    severity: Error,
    summary: phrase!(past_limit_summary),
    explanation: phrase!(past_limit_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), nest_deeply),
    checks: &[Check::File(check), Check::Workspace(check_workspace)],
};

fn nest_deeply(workspace: &mut Workspace) {
    let field = ["\nmeta: ", &"[".repeat(limits::DEPTH), &"]".repeat(limits::DEPTH), "\n---"].concat();
    workspace.files.values_mut().for_each(|file| *file = file.text().replace("\n---", &field).into());
}

fn check(it: &Subject, report: &mut Report) {
    for fault in it.faults.iter().filter(|fault| fault.is_our_limit()) {
        let span = fault.span().map_or(0..0, |at| at.start..it.text().ceil_char_boundary(at.start + 1));
        report.at(it, &span, say!(past_limit_file, fault));
    }
}

fn check_workspace(analysis: &Analysis, report: &mut Report) {
    let files = &analysis.workspace().files;
    let bytes: usize = files.values().map(|file| file.bytes().len()).sum();
    let passed = [
        (files.len() > limits::FILES).then_some(WorkspaceError::TooManyFiles),
        (bytes > limits::WORKSPACE_BYTES).then_some(WorkspaceError::TooLarge),
    ];
    for error in passed.into_iter().flatten() {
        report.add(Place::new(Source::Workspace, 0..0), error);
    }
}
