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
        Unread::OutsideCwd if paths::is_within(&it.file, &it.session.cwd) => {
            (Warning, "start Claude Code in that folder, or move the file to the repository's own `.claude/agents`")
        }
        Unread::OutsideCwd => (Error, "start Claude Code in that folder, or give it with `--add-dir`"),
        Unread::NotAdded => {
            (Error, "give the folder with `--add-dir`; the `additionalDirectories` setting does not load agents")
        }
        Unread::UserFolderMoved => (Error, "move the file to `agents` in that folder"),
        Unread::ReservedName => (Error, "give it another `name`"),
        Unread::NotInManifest => (Error, "add it to `agents` in `plugin.json`, or remove that key"),
        Unread::PluginOff(Off::NotGiven) => (Error, "install the plugin, or give its folder with `--plugin-dir`"),
        Unread::PluginOff(Off::Broken { .. }) => (Error, "fix the plugin's `plugin.json`"),
        Unread::PluginOff(_) => (Hint, ""),
        Unread::TurnedOff(_) => (Warning, ""),
        _ => return,
    };
    let diagnostic = report.at(it, &it.name_span(), format!("this session does not read this agent, because {why}"));
    diagnostic.severity(severity).help(help).see(why.place().cloned(), "the cause");
}
