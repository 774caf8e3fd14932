use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::engine::catalogue::fields::modes::AUTO;
use crate::engine::trace::Loss;

pub(super) const RULE: Rule = Rule {
    id: "ignored-permission-mode",
    severity: Warning,
    summary: phrase!(ignored_permission_mode_summary),
    explanation: phrase!(ignored_permission_mode_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("@\npermissionMode: plan\n@@\n> === args\n> --permission-mode\n> default"),
    checks: &[Check::Agent(check)],
};

/// From the mode that allows least to the one that allows most.
const BY_FREEDOM: [&str; 6] = ["plan", "dontAsk", "default", "acceptEdits", "auto", "bypassPermissions"];

fn check(it: &Subject, report: &mut Report) {
    let Some(asked) = &it.fields().permission_mode else { return };
    let (mode, loss) = if it.runs_session() {
        (&it.agent.analysis.conversation().permission_mode, &Loss::IgnoredInMainConversation)
    } else {
        let mode = &it.launch().permission_mode;
        let Some(field) = mode.beaten.first() else { return };
        (mode, &field.loss)
    };
    if mode.value == asked.value {
        return;
    }
    let freedom = |mode| BY_FREEDOM.iter().position(|known| *known == mode);
    let widens = freedom(mode.value) > freedom(asked.value);
    let help = match loss {
        _ if widens => say!(ignored_permission_mode_limit_help),
        Loss::CallersMode(AUTO) if mode.origin.place().is_none() => {
            say!(ignored_permission_mode_auto_help)
        }
        _ => {
            say!(ignored_permission_mode_allow_help)
        }
    };
    report
        .at(
            it,
            &asked.span,
            say!(ignored_permission_mode_runs_in, mode = mode.value, asked = asked.value, reason = loss),
        )
        .widens(widens)
        .help(help)
        .see(mode.origin.place().cloned(), say!(ignored_permission_mode_session_label));
}
