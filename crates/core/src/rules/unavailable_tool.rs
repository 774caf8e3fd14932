use super::kit::{Check, Hint, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, listed};
use crate::diagnostic::Severity;
use crate::engine::catalogue::tools::{Reach, SEARCH, Tool};
use crate::engine::launch::{ToolCause, Tools};
use crate::engine::trace::Origin;

pub(super) const RULE: Rule = Rule {
    id: "unavailable-tool",
    severity: Warning,
    summary: "`tools` names a tool that this agent cannot have.",
    explanation: "A list only chooses among what a subagent may have. None gets AskUserQuestion or EnterPlanMode. In \
        the background, which is the default, it also goes without the task list and the cron tools. A \
        tool that the session lacks or denies is not there to choose.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read, AskUserQuestion\n> tools: Read"),
    checks: &[Check::Agent(check)],
};

#[derive(PartialEq)]
struct Loss<'a> {
    /// Completes "because …".
    reason: String,
    help: &'static str,
    severity: Severity,
    origin: Option<&'a Origin>,
}

fn check(it: &Subject, report: &mut Report) {
    if !it.has_tool_list() {
        return;
    }
    let missing = it.allowed.iter().filter(|item| !tools(it).has(item.tool) && !SEARCH.contains(&item.tool));
    let mut groups: Vec<(Loss, Vec<&Item>)> = Vec::new();
    for (loss, item) in missing.filter_map(|item| Some((loss(it, item)?, item))).take(MOST) {
        match groups.iter_mut().find(|(known, _)| *known == loss) {
            Some((_, items)) => items.push(item),
            None => groups.push((loss, vec![item])),
        }
    }
    for (Loss { reason, help, severity, origin }, items) in groups {
        let message = format!("this agent does not get {}, because {reason}", listed(&Item::names(&items)));
        let diagnostic = report.group(it, &Item::spans(&items), message).severity(severity).help(help);
        diagnostic.see(origin.and_then(Origin::place).cloned(), "the cause");
    }
}

fn tools<'a>(it: &'a Subject) -> &'a Tools {
    if it.runs_session() { &it.agent.analysis.conversation().tools } else { it.tools() }
}

fn loss<'a>(it: &'a Subject, item: &Item) -> Option<Loss<'a>> {
    let reach = Tool::reach_on(it.session.release, item.tool);
    let step = tools(it).removal(item.tool).or_else(|| it.agent.analysis.conversation().pool.removal(item.tool));
    let origin = step.and_then(|step| step.origin.as_ref());
    let by = |what: &str| origin.map(|origin| format!("{origin} {what}"));
    let (reason, help, severity) = match (reach, step.map(|step| step.cause)) {
        (_, Some(ToolCause::Disallowed)) | (None, None) => return None,
        (Some(Reach::Nobody), _) if !it.runs_session() => {
            ("no subagent does".into(), "only the main conversation can do that", Warning)
        }
        (Some(Reach::Planner), _) if !it.runs_session() => ("its `permissionMode` is not `plan`".into(), "", Warning),
        (_, Some(ToolCause::Background)) => (
            "it runs in the background".into(),
            "it gets them only in the foreground, which a call has to ask for",
            Warning,
        ),
        (_, Some(ToolCause::GoesWithBash)) => (by("takes Bash away, and Monitor goes with it")?, "", Warning),
        (_, Some(ToolCause::DepthLimit)) => (by("turns nesting off")?, "", Warning),
        (_, Some(_)) => (by("rules that out")?, "", Warning),
        (Some(_), None) => {
            ("this session has no such tool".into(), "it takes another model, platform or feature", Hint)
        }
    };
    Some(Loss { reason, help, severity, origin })
}
