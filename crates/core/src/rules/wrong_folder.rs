use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject};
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
    let message = if it.is_stood_in_for() {
        format!("an agent with no tools and no prompt runs in place of this one, because {why}")
    } else {
        format!("Claude Code never reads this file, because {why}")
    };
    let diagnostic = report.at(it, &it.name_span(), message);
    diagnostic.help(format!("move it to `{}`, and restart Claude Code if that folder is new", it.home.folder));
    let to = paths::join(&it.home.folder, paths::file_name(&it.file));
    if !it.agent.analysis.workspace().files.contains_key(&to) {
        let title = format!("Move to `{}`", it.home.folder);
        diagnostic.offer(&title, false, vec![Change::Move { from: it.file.clone(), to }]);
    }
}
