use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, path};
use crate::engine::discovery::Scope;
use crate::engine::discovery::agents::AGENTS_FOLDER;
use crate::engine::paths::{self, PROJECT};

pub(super) const RULE: Rule = Rule {
    id: "separate-memory",
    severity: Warning,
    summary: phrase!(separate_memory_summary),
    explanation: phrase!(separate_memory_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields("memory: project"), |it| it.cwd = "project/web".into()),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(field) = it.fields().memory.as_ref().filter(|field| field.value != "user") else { return };
    let (Some(folder), Some(root)) = (&it.launch().context.memory.value, project_of(it)) else { return };
    let cwd = &it.session.cwd;
    if let Some(inside) = paths::below(folder, cwd).filter(|inside| inside.starts_with(".claude/"))
        && paths::below(cwd, root).is_some()
    {
        let message = say!(separate_memory_not_read, folder = path(folder), usual = path(&paths::join(root, inside)));
        report.at(it, &field.span, message).help(say!(separate_memory_help));
    }
}

/// The folder that the agent is defined for, or else the repository's root.
fn project_of<'a>(it: &'a Subject) -> Option<&'a str> {
    match it.home.scope {
        Scope::Project => it.home.folder.strip_suffix(AGENTS_FOLDER)?.strip_suffix('/'),
        _ => it.session.in_repository.then_some(PROJECT),
    }
}
