use super::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample, listed, path};
use crate::engine::discovery::Scope;
use crate::engine::paths;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "agents-from-parent",
    severity: Hint,
    summary: phrase!(agents_from_parent_summary),
    explanation: phrase!(agents_from_parent_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), start_in_a_subproject),
    checks: &[Check::Workspace(check)],
};

fn start_in_a_subproject(workspace: &mut Workspace) {
    workspace.files.insert("project/web/.claude/settings.json".into(), "{}\n".into());
    workspace.cwd = "project/web".into();
}

fn check(analysis: &Analysis, report: &mut Report) {
    let cwd = &analysis.setup.session.cwd;
    if cwd == paths::PROJECT || analysis.workspace().files_under(&paths::join(cwd, ".claude")).next().is_none() {
        return;
    }
    let above =
        analysis.winners().filter(|it| it.scope() == Scope::Project && !paths::is_within(it.definition.path(), cwd));
    let above: Vec<_> = above.filter(|agent| agent.is_offered()).collect();
    if let Some(place) = above.first().and_then(|first| first.place()) {
        let names: Vec<&str> = above.iter().map(|agent| agent.name()).collect();
        report.add(place, say!(agents_from_parent_also_gets, folder = path(cwd), agents = listed(&names)));
    }
}
