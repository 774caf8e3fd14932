use super::description_budget::description_key;
use super::kit::{Check, Hint, Report, Rule, Sample, Subject};
use crate::engine::catalogue::DESCRIPTION_TOKENS;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "long-description",
    severity: Hint,
    summary: phrase!(long_description_summary),
    explanation: phrase!(long_description_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), lengthen),
    checks: &[Check::Agent(check)],
};

/// Twenty agents of this length use up the budget.
const TOKENS: usize = DESCRIPTION_TOKENS / 20;

fn lengthen(workspace: &mut Workspace) {
    let more = ["commit.", &" It also looks at names, tests and comments.".repeat(70)].concat();
    workspace.files.values_mut().for_each(|file| *file = file.text().replace("commit.", &more).into());
}

fn check(it: &Subject, report: &mut Report) {
    let tokens = it.agent.description_cost();
    if tokens > TOKENS {
        let message = say!(long_description_cost, tokens);
        report.add(description_key(it.agent), message).help(say!(long_description_help));
    }
}
