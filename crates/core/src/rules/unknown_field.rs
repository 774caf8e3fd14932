use super::kit::slips::field_meant;
use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, ToolList, Warning, code, edits, listed};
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
        let message = say!(unknown_field_not_fields, keys = listed(&keys), count = keys.len());
        report.group(it, &spans, message).unless_new(it.session).help(say!(unknown_field_use_fields_or_prompt));
    }
}

/// What follows for the agent when a misspelt field is ignored.
#[derive(Clone, Copy)]
enum Effect {
    GetsEveryTool,
    KeepsTools,
    SameTools,
}

impl Effect {
    fn of(it: &Subject, field: &str) -> Self {
        match field {
            "tools" if it.written.tool_list().is_none() => Self::GetsEveryTool,
            "disallowedTools" => Self::KeepsTools,
            _ => Self::SameTools,
        }
    }

    fn widens(self) -> bool {
        matches!(self, Self::GetsEveryTool | Self::KeepsTools)
    }
}

fn report_slip(it: &Subject, entry: &Entry, field: &'static str, report: &mut Report) {
    let is_absent = it.entry(field).is_none();
    let (effect, key) = (Effect::of(it, field), code(&entry.key));
    let message = match effect {
        Effect::GetsEveryTool => say!(unknown_field_gets_every_tool, key),
        Effect::KeepsTools => say!(unknown_field_keeps_tools, key),
        Effect::SameTools => say!(unknown_field_ignored, key),
    };
    let diagnostic = report.at(it, &entry.key_span, message).widens(effect.widens()).unless_new(it.session);
    if is_absent {
        let idle = if field == "tools" { idle_entries(entry) } else { Vec::new() };
        diagnostic.help(match idle.len() {
            0 => say!(unknown_field_real_name, field),
            count => say!(unknown_field_real_name_with_idle_entries, field, entries = listed(&idle), count),
        });
        edits::rename_key(diagnostic, it, entry, field, effect.widens() || loosely(&entry.key) == loosely(field));
    } else {
        diagnostic.help(say!(unknown_field_say_it_there, field));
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
