//! Mends hooks that are written in JSON, and have the wrong shape.

use crate::analysis::Analysis;
use crate::diagnostic::Diagnostic;
use crate::engine::node::{Entry, Node, json};
use crate::engine::session::hooks::{HookProblem, Hooks, Shape};
use crate::engine::text::Source;

/// Says which shape is right, and offers it for the value at fault.
pub(crate) fn offer_shape(diagnostic: &mut Diagnostic, analysis: &Analysis, problem: &HookProblem) {
    let HookProblem::Malformed(event, shape) = problem else {
        diagnostic.help(say!(hooks_events_help));
        return;
    };
    diagnostic.help(say!(hooks_shape_help, event));
    let (file, span) = (&diagnostic.place.file, diagnostic.place.span.clone());
    let text = analysis.text(file).get(span.clone()).filter(|_| *file != Source::Args).unwrap_or_default();
    let Ok(node) = json::parse(text) else { return };
    let (mended, around) = match shape {
        Shape::NotAList => (format!("[{}]", group(text, &node)), ["", ""]),
        Shape::GroupWithoutHooks => (group(text, &node), ["[", "]"]),
        Shape::HandlerWithoutType => (handler(text, &node), [r#"[{"hooks": ["#, "]}]"]),
        _ => return,
    };
    let alone = json::parse(&format!(r#"{{"{event}": {}{mended}{}}}"#, around[0], around[1]));
    if alone.is_ok_and(|hooks| Hooks::read(&hooks).faults.is_empty()) {
        diagnostic.edit(say!(hooks_reshape), false, span, &mended);
    }
}

/// A `{matcher, hooks}` group, for a handler or for a group whose `hooks` is no list.
fn group(text: &str, node: &Node) -> String {
    let handlers = match node.get("hooks") {
        Some(hooks) if hooks.as_list().is_some() => return text.into(),
        hooks => handler(text, hooks.unwrap_or(node)),
    };
    let matcher = node.get("matcher").map(|matcher| format!(r#""matcher": {}, "#, &text[matcher.span.clone()]));
    format!(r#"{{ {}"hooks": [{handlers}] }}"#, matcher.unwrap_or_default())
}

/// A handler with a `type`, for one without, or for a command alone.
fn handler(text: &str, node: &Node) -> String {
    let mut members = Vec::from_iter(node.get("type").is_none().then(|| r#""type": "command""#.to_owned()));
    members.extend(node.as_str().map(|_| format!(r#""command": {}"#, &text[node.span.clone()])));
    let written = |entry: &Entry| text[entry.span()].to_owned();
    members.extend(node.entries().iter().filter(|entry| &*entry.key != "matcher").map(written));
    format!("{{ {} }}", members.join(", "))
}
