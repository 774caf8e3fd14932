use super::kit::{Analysis, Check, Error, MOST, Recorded, Report, Rule, Sample, code, json};
use crate::engine::catalogue::fields::{Field, Shape};
use crate::engine::definition::flag::AgentsFlag;
use crate::engine::session::rule;
use crate::engine::text::Place;

pub(super) const RULE: Rule = Rule {
    id: "cannot-start",
    severity: Error,
    summary: phrase!(cannot_start_summary),
    explanation: phrase!(cannot_start_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== args
--agents
< {"reviewer": {"description": "Reviews a diff before a commit", "prompt": "Review.", "tools": "Read, Grep"}}
> {"reviewer": {"description": "Reviews a diff before a commit", "prompt": "Review.", "tools": ["Read", "Grep"]}}"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let flag = &analysis.setup.flag;
    for fault in analysis.start_faults.iter().take(MOST) {
        let diagnostic = report.add(fault.place.clone(), say!(cannot_start_because, reason = fault.reason));
        if let Some(array) = as_array(flag, &fault.place)
            && fault.place.file == flag.source()
        {
            diagnostic.help(say!(cannot_start_array_help, array = code(&array))).edit(
                say!(cannot_start_make_array),
                false,
                fault.place.span.clone(),
                &array,
            );
        } else {
            json::offer_strict(diagnostic, analysis);
        }
    }
}

/// The names at `place` as a JSON array, if they are one string.
fn as_array(flag: &AgentsFlag, place: &Place) -> Option<String> {
    let entry = flag.definitions.iter().flat_map(|it| &it.entries).find(|entry| entry.value.span == place.span)?;
    if Field::named(&entry.key)?.shape != Shape::Names {
        return None;
    }
    let names = entry.value.as_str()?;
    let names: Vec<String> = rule::split(names).map(|name| serde_json::Value::from(name).to_string()).collect();
    Some(format!("[{}]", names.join(", ")))
}
