use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, edits, listed};

pub(super) const RULE: Rule = Rule {
    id: "replaces-built-in",
    severity: Hint,
    summary: phrase!(replaces_built_in_summary),
    explanation: phrase!(replaces_built_in_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        "---\n< name: general-purpose\n> name: helper\ndescription: Takes any task that has several steps.\n---\nDo the task.",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(built_in) = it.session.release.built_ins().find(|built_in| built_in.name == it.name) else {
        return;
    };
    if !it.loads() {
        return;
    }
    let gained: Vec<&str> = built_in.disallowed_tools.iter().copied().filter(|tool| it.tools().has(tool)).collect();
    if gained.is_empty() || it.has_tool_list() {
        report.at(it, &it.name_span(), say!(replaces_built_in_replaces, name = it.name));
        return;
    }
    let message = say!(replaces_built_in_gains_tools, name = it.name, tools = listed(&gained));
    let diagnostic = report.at(it, &it.name_span(), message).severity(Warning).widens(true);
    diagnostic.help(say!(replaces_built_in_list_tools));
    if it.entry("tools").is_none() && super::unknown_field::slip_for(it, "tools").is_none() {
        let title = say!(replaces_built_in_fix_only_readers);
        diagnostic.edits(title, false, edits::add_field(it, "tools: Read, Grep, Glob"));
    }
}
