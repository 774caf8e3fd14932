use super::kit::{Check, Error, Hint, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::engine::discovery::Unread;
use crate::engine::paths;
use crate::engine::session::plugins::Off;

pub(super) const RULE: Rule = Rule {
    id: "not-in-session",
    severity: Warning,
    summary: phrase!(not_in_session_summary),
    explanation: phrase!(not_in_session_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("< === project/web/.claude/agents/reviewer.md\n@\n@@"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(why) = &it.home.unread else { return };
    let (severity, help) = match why {
        Unread::OutsideCwd if paths::is_within(it.path(), &it.session.cwd) => {
            (Warning, Some(say!(not_in_session_start_there_or_move)))
        }
        Unread::OutsideCwd => (Error, Some(say!(not_in_session_start_there_or_add))),
        Unread::NotAdded => (Error, Some(say!(not_in_session_add_folder))),
        Unread::UserFolderMoved => (Error, Some(say!(not_in_session_move_file))),
        Unread::ReservedName => (Error, Some(say!(not_in_session_rename))),
        Unread::NotInManifest => (Error, Some(say!(not_in_session_add_to_manifest))),
        Unread::PluginOff(Off::NotGiven) => (Error, Some(say!(not_in_session_install_plugin))),
        Unread::PluginOff(Off::Broken { .. }) => (Error, Some(say!(not_in_session_fix_manifest))),
        Unread::PluginOff(_) => (Hint, None),
        Unread::TurnedOff(_) => (Warning, None),
        _ => return,
    };
    let diagnostic = report.at(it, &it.name_span(), say!(not_in_session_unread, why));
    diagnostic.severity(severity).see(why.place().cloned(), say!(not_in_session_cause));
    if let Some(help) = help {
        diagnostic.help(help);
    }
}
