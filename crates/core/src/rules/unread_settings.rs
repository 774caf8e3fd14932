use super::kit::{Analysis, Check, Hint, MOST, Recorded, Report, Rule, Sample, Warning, path};
use crate::engine::discovery::{FileKind, kind_by_path};
use crate::engine::paths;
use crate::engine::text::{Place, line_at};
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "unread-settings",
    severity: Warning,
    summary: phrase!(unread_settings_summary),
    explanation: phrase!(unread_settings_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), start_below_the_settings),
    checks: &[Check::Workspace(check)],
};

fn start_below_the_settings(workspace: &mut Workspace) {
    let settings = "{ \"permissions\": { \"deny\": [\"WebFetch\"] } }\n";
    workspace.files.insert("project/.claude/settings.json".into(), settings.into());
    workspace.cwd = "project/web".into();
}

fn check(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    let is_read = |path: &str| {
        session.settings.files.iter().any(|settings| settings.file.path() == Some(path))
            || session.plugins.iter().any(|plugin| plugin.root == paths::parent(path))
    };
    let files = analysis.workspace().files.iter().filter(|(path, _)| path.ends_with(".json"));
    for (file, contents) in
        files.filter(|(path, _)| kind_by_path(path) == FileKind::Settings && !is_read(path)).take(MOST)
    {
        let owner = file.strip_suffix("/.claude/settings.json");
        let (reason, severity) = match (session.settings.excluded.iter().find(|(excluded, _)| excluded == file), owner)
        {
            (Some((_, flag)), _) => (say!(unread_settings_excluded, flag), Hint),
            (None, Some(folder)) => {
                let is_above = paths::is_within(&session.cwd, folder);
                (say!(unread_settings_other_folder, folder = path(&session.cwd)), if is_above { Warning } else { Hint })
            }
            (None, None) => (say!(unread_settings_wrong_place), Warning),
        };
        let place = Place::new(file.as_str(), line_at(contents.text(), 0));
        let diagnostic = report.add(place, say!(unread_settings_not_read, reason));
        diagnostic.severity(severity).widens(severity == Warning && contents.text().contains("\"deny\""));
    }
}
