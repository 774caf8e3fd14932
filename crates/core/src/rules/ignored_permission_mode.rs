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
        _ if widens => "to hold the agent back in every mode, limit its `tools`",
        Loss::CallersMode(AUTO) if mode.origin.place().is_none() => {
            "a session in a terminal starts in `auto`, unless `--permission-mode` says otherwise"
        }
        _ => {
            "to spare the agent its permission prompts, allow what it needs with `permissions.allow` in a settings file"
        }
    };
    report
        .at(it, &asked.span, format!("this agent runs in `{}`, not in `{}`: {loss}", mode.value, asked.value))
        .widens(widens)
        .help(help)
        .see(mode.origin.place().cloned(), "the session's mode");
}
