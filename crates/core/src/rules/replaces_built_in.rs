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
        report.at(
            it,
            &it.name_span(),
            format!("this replaces the built-in `{}`, with its prompt and its limits", it.name),
        );
        return;
    }
    let message = format!("this replaces the built-in `{}` and its limits, so it has {}", it.name, listed(&gained));
    let diagnostic = report.at(it, &it.name_span(), message).severity(Warning).widens(true);
    diagnostic.help("give it a `tools` list, such as `Read, Grep, Glob`");
    if it.entry("tools").is_none() && super::unknown_field::slip_for(it, "tools").is_none() {
        diagnostic.edits("Give it only tools that read", false, edits::add_field(it, "tools: Read, Grep, Glob"));
    }
}
