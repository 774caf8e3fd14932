use super::kit::slips::field_meant;
use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, ToolList, Warning, by_number, code, edits, listed};
use super::{foreign_field, ineffective_wildcard, metadata_field};
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::definition::Fault;
use crate::engine::node::{Entry, Node};
use crate::engine::session::rule;
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "unknown-field",
    severity: Warning,
    summary: phrase!(unknown_field_summary),
    explanation: phrase!(unknown_field_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< allowed-tools: Read, Grep\n> tools: Read, Grep"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let has_own_rule = |key: &str| foreign_field::of(key).is_some() || metadata_field::is_metadata(key);
    let mut others = Vec::new();
    for entry in it.unknown_keys().filter(|entry| !has_own_rule(&entry.key)) {
        match field_meant(&entry.key) {
            Some(field) if it.faults.contains(&Fault::Missing(field)) => {}
            Some(field) => report_slip(it, entry, field, report),
            None => others.push(entry),
        }
    }
    if !others.is_empty() {
        let (keys, spans): (Vec<&str>, Vec<_>) = others.iter().map(|entry| (&*entry.key, &entry.key_span)).unzip();
        let verb = by_number(
            keys.len(),
            "is not a field of a subagent, so it is",
            "are not fields of a subagent, so they are",
        );
        report.group(it, &spans, format!("{} {verb} ignored", listed(&keys))).unless_new(it.session).help(
            "to limit the agent, use `tools` or `disallowedTools`; to tell it something, write that in the prompt",
        );
    }
}

fn report_slip(it: &Subject, entry: &Entry, field: &'static str, report: &mut Report) {
    let is_absent = it.entry(field).is_none();
    let effect = match field {
        "tools" if it.written.tool_list().is_none() => ", so this agent gets every tool",
        "disallowedTools" => ", so this agent keeps these tools",
        _ => "",
    };
    let diagnostic = report.at(it, &entry.key_span, format!("{} is ignored{effect}", code(&entry.key)));
    diagnostic.widens(!effect.is_empty()).unless_new(it.session);
    if is_absent {
        let idle = if field == "tools" { idle_entries(entry) } else { Vec::new() };
        diagnostic.help(match idle.len() {
            0 => format!("subagents call this field `{field}`"),
            count => format!(
                "subagents call this field `{field}`; there {} {} nothing, so the agent loses what {} for",
                listed(&idle),
                by_number(count, "grants", "grant"),
                by_number(count, "it stands", "they stand"),
            ),
        });
        edits::rename_key(diagnostic, it, entry, field, !effect.is_empty() || loosely(&entry.key) == loosely(field));
    } else {
        diagnostic.help(format!("only `{field}` counts, so say it there"));
    }
}

/// The names of a list that would give the agent no tool, were the list read.
fn idle_entries(list: &Entry) -> Vec<&str> {
    let texts = list.value.as_list().unwrap_or(std::slice::from_ref(&list.value)).iter().filter_map(Node::as_str);
    let is_idle = |entry: &&str| {
        let (tool, _) = rule::parts(entry);
        tool != "*" && (!may_be_tool(tool) || ineffective_wildcard::is_idle(tool, ToolList::Allowed))
    };
    texts.flat_map(rule::split).filter(is_idle).collect()
}

/// The entry that seems to be meant as `field`, which is absent.
pub(super) fn slip_for<'a>(it: &'a Subject, field: &str) -> Option<&'a Entry> {
    it.entry(field)
        .is_none()
        .then(|| it.unknown.iter().copied().find(|entry| field_meant(&entry.key) == Some(field)))?
}
