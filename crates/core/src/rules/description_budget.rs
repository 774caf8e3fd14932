use std::cmp::Reverse;

use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning};
use crate::analysis::Agent;
use crate::engine::node::find;
use crate::engine::text::Place;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "description-budget",
    severity: Warning,
    summary: phrase!(description_budget_summary),
    explanation: phrase!(description_budget_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), add_wordy_agents),
    checks: &[Check::Workspace(check)],
};

fn add_wordy_agents(workspace: &mut Workspace) {
    let description = "Use it for all sorts of work, at any time. ".repeat(45);
    for number in 10..45 {
        let text = format!("---\nname: helper-{number}\ndescription: {description}\n---\nHelp.\n");
        workspace.files.insert(format!("project/.claude/agents/helper-{number}.md"), text.into());
    }
}

fn check(analysis: &Analysis, report: &mut Report) {
    let budget = analysis.budget();
    if budget.used <= budget.limit {
        return;
    }
    let Some(longest) = analysis.winners().min_by_key(|agent| Reverse(agent.description_tokens())) else { return };
    let message = say!(description_budget_exceeded, tokens = budget.used, limit = budget.limit);
    let help = say!(description_budget_help, tokens = longest.description_tokens());
    report.add(description_key(longest), message).help(help);
}

pub(super) fn description_key(Agent { definition, .. }: Agent) -> Place {
    definition.place(
        find(&definition.entries, "description").map_or_else(|| definition.name_span(), |it| it.key_span.clone()),
    )
}
