use super::kit::hooks::offer_shape;
use super::kit::{Analysis, Check, Error, Recorded, Report, Rule, Sample, Subject, Warning, edits, json};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::hooks::{EVENTS, HANDLERS, OPTIONS};
use crate::engine::catalogue::one_of;
use crate::engine::catalogue::settings::Kind;
use crate::engine::catalogue::variables::ON;
use crate::engine::definition::Fault;
use crate::engine::frontmatter::{value_alone, write};
use crate::engine::node::{Entry, Node, Value, find};
use crate::engine::references::hooks::{HookSlip, Slip};
use crate::engine::session::environment::says;
use crate::engine::session::hooks::{HookProblem, Hooks, Shape};
use crate::engine::text::{leading_integer, line_at, line_end};

pub(super) const RULE: Rule = Rule {
    id: "malformed-hooks",
    severity: Error,
    summary: phrase!(malformed_hooks_summary),
    explanation: phrase!(malformed_hooks_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields(
        "hooks:
  PreToolUse:
    - matcher: Bash
<       command: ~/check.sh
>       hooks:
>         - type: command
>           command: ~/check.sh",
    ),
    checks: &[Check::Agent(check), Check::Workspace(check_outside_agents)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(hooks), Some(entry), Some(_)) = (&it.fields().hooks, it.entry("hooks"), it.document()) else { return };
    for fault in &hooks.value.faults {
        let diagnostic = if it.faults.contains(&Fault::Hooks(fault.clone())) {
            report.lost(it, &fault.span, &fault.problem)
        } else {
            report.at(it, &fault.span, say!(malformed_hooks_never_run, problem = fault.problem)).severity(Warning)
        };
        diagnostic.help(say!(malformed_hooks_help));
        if !it.is_garbled("hooks") {
            let event = fault.event.and_then(|event| find(entry.value.entries(), event));
            offer(diagnostic, it, event.unwrap_or(entry), entry);
        }
    }
}

/// In settings, skills and plugins. A fault that loses a whole settings file or plugin is that file's rule's.
fn check_outside_agents(analysis: &Analysis, report: &mut Report) {
    for HookSlip { place, is_guard, slip } in &analysis.references().hook_slips {
        let (message, problem) = match slip {
            Slip::NotJson(error) => (say!(malformed_hooks_not_json, error), None),
            Slip::LosesAll(problem) => (say!(malformed_hooks_none_runs, problem), Some(problem)),
            Slip::Malformed(problem @ HookProblem::Malformed(_, shape)) if !is_guard && *shape != Shape::NotAList => {
                (say!(malformed_hooks_one_never_runs, problem), Some(problem))
            }
            Slip::Malformed(problem) => (say!(malformed_hooks_never_run, problem), Some(problem)),
            _ => continue,
        };
        let diagnostic = report.add(place.clone(), message).severity(Warning).widens(*is_guard);
        match problem {
            Some(problem) => offer_shape(diagnostic, analysis, problem),
            None => json::offer_strict(diagnostic, analysis),
        }
    }
}

/// `faulty` is one event, or `hooks` itself.
fn offer(diagnostic: &mut Diagnostic, it: &Subject, faulty: &Entry, hooks: &Entry) {
    let (text, node) = (it.text(), &faulty.value);
    if node.as_list().is_some_and(<[_]>::is_empty) {
        diagnostic.help(say!(malformed_hooks_empty_help));
        diagnostic.edits(say!(malformed_hooks_remove), true, edits::remove_entry(it, faulty)).replacing(&faulty.key);
        return;
    }
    let target = if edits::margin(it, faulty).is_some() { faulty } else { hooks };
    let Some(margin) = edits::margin(it, target) else { return };
    let lines = match &*target.key {
        "hooks" => events(&target.value),
        _ => event(target),
    };
    let span = line_at(text, target.key_span.start).start..target.span().end;
    match lines.filter(|lines| is_sound(lines) && !text[span.clone()].contains(" #")) {
        Some(lines) => {
            let lines: Vec<String> = lines.iter().map(|line| [margin, line].concat()).collect();
            diagnostic.edit(say!(hooks_reshape), false, span, &lines.join(line_end(text)))
        }
        None => edits::comment_out(diagnostic, it, target),
    };
}

/// Whether these lines, of one event or of all `hooks`, have no fault left.
fn is_sound(lines: &[String]) -> bool {
    let root = value_alone(&["\n  ", &lines.join("\n  ")].concat());
    root.is_some_and(|root| Hooks::read(root.get("hooks").unwrap_or(&root)).faults.is_empty())
}

/// A list's items, or else the node itself.
fn each(node: &Node) -> &[Node] {
    node.as_list().unwrap_or(std::slice::from_ref(node))
}

fn under(head: String, lines: Vec<Vec<String>>) -> Option<Vec<String>> {
    let indented = lines.into_iter().flatten().map(|line| ["  ", &line].concat());
    Some([head].into_iter().chain(indented).collect()).filter(|all: &Vec<_>| all.len() > 1)
}

fn as_item(lines: Vec<String>) -> Vec<String> {
    lines.iter().enumerate().map(|(index, line)| [if index == 0 { "- " } else { "  " }, line].concat()).collect()
}

fn events(node: &Node) -> Option<Vec<String>> {
    under("hooks:".into(), each(node).iter().flat_map(Node::entries).map(event).collect::<Option<_>>()?)
}

fn event(entry: &Entry) -> Option<Vec<String>> {
    under(format!("{}:", one_of(EVENTS, &entry.key)?), each(&entry.value).iter().map(group).collect::<Option<_>>()?)
}

fn group(node: &Node) -> Option<Vec<String>> {
    let names = |matcher| each(matcher).iter().map(Node::stringified).collect::<Vec<_>>().join("|");
    let matcher = node.get("matcher").filter(|matcher| !matcher.is_null());
    let matcher = matcher.map(|matcher| format!("matcher: {}", write::plain_or_quoted(&names(matcher))));
    let handlers = each(node.get("hooks").unwrap_or(node)).iter().map(handler).collect::<Option<_>>()?;
    Some(as_item(matcher.into_iter().chain(under("hooks:".into(), handlers)?).collect()))
}

fn handler(node: &Node) -> Option<Vec<String>> {
    if let Some(command) = node.as_str() {
        return Some(as_item(vec!["type: command".into(), format!("command: {}", write::plain_or_quoted(command))]));
    }
    let fits =
        |(_, required): &&(&str, &[&str])| required.iter().all(|key| node.get(key).is_some_and(|it| !it.is_null()));
    let named = HANDLERS.iter().filter(fits).find(|(kind, _)| node.get("type").and_then(Node::as_str) == Some(kind));
    let (kind, required) = named.or_else(|| HANDLERS.iter().find(fits))?;
    let line = |Entry { key, value, .. }: &Entry| {
        let wanted = OPTIONS.iter().find(|(name, ..)| **name == **key).map(|(.., kind)| *kind);
        let wanted = wanted.unwrap_or(if required.contains(&&**key) { Kind::Text } else { Kind::Any });
        let wanted = if &**key == "timeout" { Kind::Number } else { wanted };
        Some(format!("{}: {}", write::plain_or_quoted(key), written_as(wanted, value)?))
    };
    let rest = node.entries().iter().filter(|entry| !["type", "matcher"].contains(&&*entry.key)).map(line);
    [Some(format!("type: {kind}"))].into_iter().chain(rest).collect::<Option<_>>().map(as_item)
}

/// A hook's value as YAML of the kind that is `wanted`.
fn written_as(wanted: Kind, node: &Node) -> Option<String> {
    let text = node.stringified();
    Some(match (wanted, &node.value) {
        (_, Value::Map(_)) => return None,
        (Kind::Texts, _) => {
            let items: Vec<String> = each(node).iter().map(|item| write::quoted(&item.stringified())).collect();
            format!("[{}]", items.join(", "))
        }
        (_, Value::List(_)) => return None,
        (Kind::Number, _) => leading_integer(&text)?.to_string(),
        (Kind::Switch, _) => says(&text, &ON).to_string(),
        (Kind::Any, Value::Bool(_) | Value::Number(_)) => text,
        _ => write::plain_or_quoted(&text),
    })
}
