use crate::engine::catalogue::fields::modes::BYPASS;
use crate::engine::catalogue::flags;
use crate::rules::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning};

pub(super) const RULE: Rule = Rule {
    id: "allowed-tools-under-bypass",
    severity: Warning,
    summary: phrase!(allowed_tools_under_bypass_summary),
    explanation: phrase!(allowed_tools_under_bypass_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("=== args\n--dangerously-skip-permissions\n< --allowedTools\n> --tools\nRead,Grep"),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let (command, mode) = (&analysis.setup.session.command, &analysis.conversation().permission_mode);
    // Beside `--tools`, nobody takes it for the limit.
    if mode.value != BYPASS || command.has(flags::TOOLS) {
        return;
    }
    if let Some(list) = command.values(flags::ALLOWED_TOOLS).next() {
        let diagnostic = report.add(list.place(), say!(allowed_tools_under_bypass_restricts_nothing)).widens(true);
        diagnostic.help(say!(allowed_tools_under_bypass_help));
        diagnostic.see(mode.origin.place().cloned(), say!(allowed_tools_under_bypass_mode));
    }
}
