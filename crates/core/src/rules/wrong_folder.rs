use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, path};
use crate::diagnostic::Change;
use crate::engine::discovery::Unread;
use crate::engine::paths;

pub(super) const RULE: Rule = Rule {
    id: "wrong-folder",
    severity: Error,
    summary: phrase!(wrong_folder_summary),
    explanation: phrase!(wrong_folder_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("< === project/.claude/agent/reviewer.md\n@\n@@"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(why @ (Unread::MisnamedFolder(_) | Unread::Stray | Unread::NodeModules)) = &it.home.unread else { return };
    let message =
        if it.is_stood_in_for() { say!(wrong_folder_stand_in, why) } else { say!(wrong_folder_never_read, why) };
    let diagnostic = report.at(it, &it.name_span(), message);
    let folder = path(&it.home.folder);
    diagnostic.help(say!(wrong_folder_move, folder));
    let to = paths::join(&it.home.folder, paths::file_name(it.path()));
    if !it.agent.analysis.workspace().files.contains_key(&to) {
        diagnostic.offer(say!(wrong_folder_fix_move, folder), false, vec![Change::Move { from: it.path().into(), to }]);
    }
}
