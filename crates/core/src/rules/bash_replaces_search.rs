use super::kit::{Check, Hint, Item, MOST, Recorded, Report, Rule, Sample, Subject, listed};
use crate::engine::catalogue::tools::{BASH, SEARCH};

pub(super) const RULE: Rule = Rule {
    id: "bash-replaces-search",
    severity: Hint,
    summary: phrase!(bash_replaces_search_summary),
    explanation: phrase!(bash_replaces_search_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Fields("< tools: Read, Grep, Glob, Bash\n> tools: Read, Grep, Glob"),
    checks: &[Check::Note(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let is_disallowed = |item: &Item| it.disallowed.iter().any(|other| other.tool == item.tool);
    let search = it.allowed.iter().filter(|item| SEARCH.contains(&item.tool)).take(MOST);
    let gone: Vec<&Item> = search.filter(|item| !it.tools().has(item.tool) && !is_disallowed(item)).collect();
    if !gone.is_empty() && it.has_tool_list() && it.tools().has(BASH) {
        report.group(
            it,
            &Item::spans(&gone),
            say!(bash_replaces_search_in_place_of, tools = listed(&Item::names(&gone))),
        );
    }
}
