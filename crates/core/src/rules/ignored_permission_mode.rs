use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};

pub(super) const RULE: Rule = Rule {
    id: "ignored-permission-mode",
    severity: Warning,
    summary: "`permissionMode` does nothing in this session.",
    explanation: "The field counts only when the caller is in `default` or `dontAsk`, and a terminal session starts \
        in `auto`. It never grants `bypassPermissions`, and does nothing under `--agent`. To hold an agent \
        back in every mode, limit its tools.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("@\npermissionMode: plan\n@@\n> === args\n> --permission-mode\n> default"),
    checks: &[Check::Agent(check)],
};

/// From the mode that allows least to the one that allows most.
const BY_FREEDOM: [&str; 6] = ["plan", "dontAsk", "default", "acceptEdits", "auto", "bypassPermissions"];

fn check(it: &Subject, report: &mut Report) {
    let Some(asked) = &it.fields().permission_mode else { return };
    let mode = &it.launch().permission_mode;
    let (value, origin, reason) = if it.runs_session() {
        let session = &it.agent.analysis.conversation().permission_mode;
        (session.value, &session.origin, "the field does nothing for the main conversation")
    } else {
        (mode.value, &mode.origin, mode.beaten.first().map_or("", |beaten| beaten.reason.as_str()))
    };
    if value == asked.value {
        return;
    }
    let freedom = |mode| BY_FREEDOM.iter().position(|known| *known == mode);
    let widens = freedom(value) > freedom(asked.value);
    let help = match origin.place() {
        _ if widens => "to hold it back in every mode, limit its `tools`",
        None if value == "auto" => "a terminal session starts in `auto`, unless `--permission-mode` says otherwise",
        _ => "allow what it needs with `permissions.allow` in a settings file",
    };
    report
        .at(it, &asked.span, format!("this agent runs in `{value}`, not in `{}`: {reason}", asked.value))
        .widens(widens)
        .help(help)
        .see(origin.place().cloned(), "the session's mode");
}
