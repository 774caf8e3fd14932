use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, code, edits, one_of_these};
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
        let message = "with a number as `effort`, no effort level is sent at all";
        report.at(it, &effort.span, message).help(format!("write {}", one_of_these(EFFORT_LEVELS)));
    }
    if let (Some(turns), Some(entry)) = (&it.written.max_turns, it.entry("maxTurns"))
        && entry.value.as_str().is_some_and(|text| text.trim() != turns.value.to_string())
        && !it.is_garbled("maxTurns")
    {
        report.at(it, &turns.span, format!("`maxTurns` is read as {}", turns.value)).help("write digits only");
    }
    for entry in it.entry("experimental").into_iter().flat_map(|entry| entry.value.entries()) {
        if &*entry.key != "cacheTtl" {
            let message = format!("{} is ignored", code(&entry.key));
            report.at(it, &entry.key_span, message).help("the only key of `experimental` is `cacheTtl`");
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
    let (wanted, meant) = wanted(it.session.release, shape, key, &entry.value);
    let is_blank = entry.value.is_null();
    let message = match leading_integer(&value) {
        _ if is_blank => format!("`{key}` is ignored, because it has no value"),
        Some(read)
            if matches!(shape, Shape::Count(_)) && read.to_string() != value && entry.value.as_str().is_some() =>
        {
            format!("`{key}` is ignored, because {} is read as {read}", code(&value))
        }
        _ if entry.value.as_list().is_some() || entry.value.as_map().is_some() => {
            format!("`{key}` is ignored, because it is {}", entry.value.kind())
        }
        _ => format!("`{key}` is ignored, because {} is not a value that it takes", code(&value)),
    };
    let diagnostic = report.at(it, &entry.value_span(), message).severity(if is_blank { Hint } else { Warning });
    diagnostic
        .widens(matches!(meant.as_deref(), Some("plan" | "dontAsk" | "worktree")))
        .help(format!("write {wanted}"));
    if let Some(meant) = meant {
        edits::set_value(diagnostic, it, entry, &meant, loosely(&meant) == loosely(&value));
    }
}

/// What the field takes, and the value that seems to be meant.
fn wanted(release: Release, shape: Shape, key: &str, node: &Node) -> (String, Option<String>) {
    let value = node.stringified().trim().to_lowercase();
    let is_scalar = node.as_map().is_none() && !node.is_null();
    let (wanted, meant) = match shape {
        Shape::Choice(terms) | Shape::Level(terms) => {
            let terms: Vec<_> = terms.iter().copied().filter(|term| term.releases.contains(release)).collect();
            let near = nearest(&value, terms.iter().map(|term| term.name));
            let started = || terms.iter().map(|term| term.name).find(|name| shares_start(name, &value));
            (one_of_these(&terms).to_string(), near.or_else(started).or(other_name(key, &value)).map(String::from))
        }
        Shape::Switch => {
            let meant = [(ON, "true"), (OFF, "false")].into_iter().find(|(words, _)| words.contains(&&*value));
            ("`true` or `false`".into(), meant.map(|(_, meant)| meant.into()))
        }
        Shape::Count(least) => {
            let thousands = value.strip_suffix('k').map_or(value.replace([',', '_'], ""), |it| [it, "000"].concat());
            let meant = thousands.parse().ok().filter(|count: &i64| *count >= least).map(|count| count.to_string());
            (format!("a whole number of at least {least}, in digits"), meant)
        }
        Shape::Servers => {
            let names = node.as_str().filter(|it| it.chars().all(|c| c.is_alphanumeric() || "-_, ".contains(c)));
            ("a list of server names, or of `- name: {…}` items".into(), names.map(|names| format!("[{names}]")))
        }
        Shape::Experimental => ("a map, such as `{ cacheTtl: 1h }`".into(), None),
        Shape::Text | Shape::Names | Shape::Hooks => ("text".into(), None),
    };
    (wanted, if is_scalar { meant } else { None })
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
            let message = format!("this is {}, not a name, so `{}` drops it", item.kind(), entry.key);
            report
                .at(it, &item.span, message)
                .widens(&*entry.key == "disallowedTools")
                .help("write plain names, between commas");
        }
    }
}
