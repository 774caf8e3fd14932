use super::kit::{Check, Error, Hint, Recorded, Report, Rule, Sample, Subject, code};
use crate::diagnostic::Change;
use crate::engine::discovery::Unread;
use crate::engine::paths;

pub(super) const RULE: Rule = Rule {
    id: "wrong-extension",
    severity: Error,
    summary: phrase!(wrong_extension_summary),
    explanation: phrase!(wrong_extension_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("< === project/.claude/agents/reviewer.md.txt\n@\n@@"),
    checks: &[Check::File(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if it.home.unread != Some(Unread::Extension) || it.is_documentation() {
        return;
    }
    let files = &it.agent.analysis.workspace().files;
    let name = paths::file_name(it.path());
    let stem = name.to_ascii_lowercase().find(".md").map_or(paths::stem(name), |end| &name[..end]);
    let path = paths::join(paths::parent(it.path()), &[stem, ".md"].concat());
    let message = say!(wrong_extension_never_read, why = Unread::Extension);
    let diagnostic = report.at(it, &it.name_span(), message);
    let is_data = !it.has_identity() && !it.text().contains("description") && files.len() > 1;
    if is_data || files.contains_key(&path) {
        diagnostic.severity(Hint);
    } else if it.has_identity() {
        let new_name = code(paths::file_name(&path));
        diagnostic.help(say!(wrong_extension_rename, new_name));
        diagnostic.offer(
            say!(wrong_extension_fix_rename, new_name),
            false,
            vec![Change::Move { from: it.path().into(), to: path }],
        );
    } else {
        diagnostic.help(say!(wrong_extension_not_markdown));
    }
}
