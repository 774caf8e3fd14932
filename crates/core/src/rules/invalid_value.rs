use super::kit::{Check, Hint, Message, Recorded, Report, Rule, Sample, Subject, Warning, code, edits, one_of_these};
use crate::engine::catalogue::fields::{CACHE_TTLS, Field, Shape};
use crate::engine::catalogue::models::EFFORT_LEVELS;
use crate::engine::catalogue::variables::{OFF, ON};
use crate::engine::definition::fields::Effort;
use crate::engine::node::{Entry, Node, find};
use crate::engine::release::Release;
use crate::engine::text::{leading_integer, loosely, nearest};

pub(super) const RULE: Rule = Rule {
    id: "invalid-value",
    severity: Warning,
    summary: phrase!(invalid_value_summary),
    explanation: phrase!(invalid_value_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< memory: Project\n> memory: project"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    // In `--agents` a bad value stops Claude Code, which another rule says.
    if it.document().is_none() {
        return;
    }
    for (field, entry) in &it.written.rejected {
        if it.ignores(field).is_none() && !it.is_garbled(&entry.key) {
            report_rejected(it, field, entry, report);
        }
    }
    if let Some(effort) = it.written.effort.as_ref().filter(|effort| effort.value == Effort::Number) {
        let message = say!(invalid_value_effort_number);
        report
            .at(it, &effort.span, message)
            .help(say!(invalid_value_choice_help, choices = one_of_these(EFFORT_LEVELS)));
    }
    if let (Some(turns), Some(entry)) = (&it.written.max_turns, it.entry("maxTurns"))
        && entry.value.as_str().is_some_and(|text| text.trim() != turns.value.to_string())
        && !it.is_garbled("maxTurns")
    {
        report
            .at(it, &turns.span, say!(invalid_value_turns_read_as, number = turns.value))
            .help(say!(invalid_value_turns_help));
    }
    for entry in it.entry("experimental").into_iter().flat_map(|entry| entry.value.entries()) {
        if &*entry.key != "cacheTtl" {
            let message = say!(invalid_value_experimental_key, key = code(&entry.key));
            report.at(it, &entry.key_span, message).help(say!(invalid_value_experimental_key_help));
        }
    }
    report_dropped_items(it, report);
}

fn report_rejected(it: &Subject, field: &Field, entry: &Entry, report: &mut Report) {
    let (entry, shape) = match find(entry.value.entries(), "cacheTtl") {
        Some(ttl) if field.shape == Shape::Experimental => (ttl, Shape::Choice(CACHE_TTLS)),
        _ => (entry, field.shape),
    };
    let (key, value) = (&entry.key, entry.value.stringified());
    let (help, meant) = wanted(it.session.release, shape, key, &entry.value);
    let is_blank = entry.value.is_null();
    let message = match leading_integer(&value) {
        _ if is_blank => say!(invalid_value_blank, key),
        Some(read)
            if matches!(shape, Shape::Count(_)) && read.to_string() != value && entry.value.as_str().is_some() =>
        {
            say!(invalid_value_read_as, key, value = code(&value), number = read)
        }
        _ if entry.value.as_list().is_some() || entry.value.as_map().is_some() => {
            say!(invalid_value_wrong_kind, key, kind = entry.value.kind())
        }
        _ => say!(invalid_value_not_taken, key, value = code(&value)),
    };
    let diagnostic = report.at(it, &entry.value_span(), message).severity(if is_blank { Hint } else { Warning });
    diagnostic.widens(matches!(meant.as_deref(), Some("plan" | "dontAsk" | "worktree"))).help(help);
    if let Some(meant) = meant {
        edits::set_value(diagnostic, it, entry, &meant, loosely(&meant) == loosely(&value));
    }
}

/// A help that says what the field takes, and the value that seems to be meant.
fn wanted(release: Release, shape: Shape, key: &str, node: &Node) -> (Message, Option<String>) {
    let value = node.stringified().trim().to_lowercase();
    let is_scalar = node.as_map().is_none() && !node.is_null();
    let (help, meant) = match shape {
        Shape::Choice(terms) | Shape::Level(terms) => {
            let terms: Vec<_> = terms.iter().copied().filter(|term| term.releases.contains(release)).collect();
            let near = nearest(&value, terms.iter().map(|term| term.name));
            let started = || terms.iter().map(|term| term.name).find(|name| shares_start(name, &value));
            (
                say!(invalid_value_choice_help, choices = one_of_these(&terms)),
                near.or_else(started).or(other_name(key, &value)).map(String::from),
            )
        }
        Shape::Switch => {
            let meant = [(ON, "true"), (OFF, "false")].into_iter().find(|(words, _)| words.contains(&&*value));
            (say!(invalid_value_switch_help), meant.map(|(_, meant)| meant.into()))
        }
        Shape::Count(least) => {
            let thousands = value.strip_suffix('k').map_or(value.replace([',', '_'], ""), |it| [it, "000"].concat());
            let meant = thousands.parse().ok().filter(|count: &i64| *count >= least).map(|count| count.to_string());
            (say!(invalid_value_count_help, least), meant)
        }
        Shape::Servers => {
            let names = node.as_str().filter(|it| it.chars().all(|c| c.is_alphanumeric() || "-_, ".contains(c)));
            (say!(invalid_value_servers_help), names.map(|names| format!("[{names}]")))
        }
        Shape::Experimental => (say!(invalid_value_experimental_help), None),
        Shape::Text | Shape::Names | Shape::Hooks => (say!(invalid_value_text_help), None),
    };
    (help, if is_scalar { meant } else { None })
}

/// Such as `maximum` for `max`, or `bypass` for `bypassPermissions`.
fn shares_start(name: &str, value: &str) -> bool {
    let name = name.to_lowercase();
    value.len() >= 3 && (name.starts_with(value) || value.starts_with(&name))
}

fn other_name(key: &str, value: &str) -> Option<&'static str> {
    Some(match (key, &*loosely(value)) {
        ("color", "magenta" | "violet") => "purple",
        ("color", "teal") => "cyan",
        ("isolation", "true") => "worktree",
        ("memory", "global") => "user",
        ("permissionMode", "readonly") => "plan",
        ("permissionMode", "ask") => "default",
        _ => return None,
    })
}

/// A list of names keeps only its texts. A `tools` with none of those has a rule of its own.
fn report_dropped_items(it: &Subject, report: &mut Report) {
    for entry in ["tools", "disallowedTools", "skills"].into_iter().filter_map(|key| it.entry(key)) {
        let alone = if &*entry.key == "tools" { &[] } else { std::slice::from_ref(&entry.value) };
        let items = entry.value.as_list().unwrap_or(alone);
        if let Some(item) = items.iter().find(|item| item.as_str().is_none() && !item.is_null()) {
            let message = say!(invalid_value_item_dropped, kind = item.kind(), key = entry.key);
            report
                .at(it, &item.span, message)
                .widens(&*entry.key == "disallowedTools")
                .help(say!(invalid_value_item_dropped_help));
        }
    }
}
