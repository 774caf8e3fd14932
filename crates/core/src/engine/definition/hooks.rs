//! Checks the shape of the `hooks` field, and looks for guarding hooks that are out of place.

use crate::engine::catalogue::hooks::{EVENTS, GUARDS, HANDLERS, OPTIONS, UNSEARCHED};
use crate::engine::catalogue::one_of;
use crate::engine::node::{Entry, Node, Value, last_of_each};
use crate::engine::session::settings::mismatch;
use crate::engine::text::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hooks {
    /// The events whose hooks are well formed.
    pub(crate) events: Vec<Entry>,
    /// Keys that are no event. They are dropped.
    pub(crate) unknown: Vec<Entry>,
    /// The first fault of each malformed event.
    pub(crate) faults: Vec<HookFault>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HookFault {
    /// `None` when `hooks` itself is no map, or a hook is out of place.
    pub(crate) event: Option<&'static str>,
    pub(crate) span: Span,
    /// Completes "because …".
    pub(crate) problem: String,
}

impl HookFault {
    /// Whether Claude Code skips the whole file for it, and not only the event.
    pub(crate) fn is_fatal(&self) -> bool {
        self.event.is_none_or(|event| GUARDS.contains(&event))
    }
}

type Shaped = Result<(), (Span, String)>;

impl Hooks {
    pub(crate) fn read(node: &Node) -> Self {
        let mut hooks = Self::default();
        if node.as_map().is_none() && !is_falsy(node) {
            let problem = format!("`hooks` is {}, not a map of events", node.kind());
            hooks.faults.push(HookFault { event: None, span: node.span.clone(), problem });
        }
        hooks.faults.extend(misplaced_inside(node));
        for entry in last_of_each(node.entries()).into_iter().filter(|entry| !is_blank_guard(entry)) {
            let Some(event) = one_of(EVENTS, &entry.key) else {
                hooks.unknown.push(entry.clone());
                continue;
            };
            match check_event(entry) {
                Ok(()) => hooks.events.push(entry.clone()),
                Err((span, problem)) => {
                    hooks.faults.push(HookFault { event: Some(event), span, problem: format!("`{event}` {problem}") });
                }
            }
        }
        hooks
    }
}

/// What JavaScript takes for false.
fn is_falsy(node: &Node) -> bool {
    node.is_null() || node.as_bool() == Some(false) || node.as_number() == Some(0.0) || node.as_str() == Some("")
}

fn is_guard(entry: &Entry) -> bool {
    GUARDS.contains(&&*entry.key)
}

fn is_event(entry: &Entry) -> bool {
    one_of(EVENTS, &entry.key).is_some()
}

fn is_blank_guard(entry: &Entry) -> bool {
    is_guard(entry) && entry.value.is_null()
}

/// The first thing among a file's other fields that looks like a guarding hook.
pub(crate) fn misplaced(fields: &[Entry]) -> Option<HookFault> {
    let mut searched = last_of_each(fields).into_iter().filter(|field| !UNSEARCHED.contains(&&*field.key));
    searched.find_map(|field| stray_guard(field).or_else(|| stray_within(&field.value, !is_event(field))))
}

fn misplaced_inside(hooks: &Node) -> Option<HookFault> {
    let within = |entry: &Entry| stray_within(&entry.value, !is_event(entry) && entry.value.as_list().is_none());
    stray_group(hooks).or_else(|| hooks.entries().iter().find_map(within))
}

/// Why a settings file is ignored for its hooks, if it is.
pub(crate) fn lost_guard_of_settings(root: &Node) -> Option<HookFault> {
    let in_hooks = root.get("hooks").filter(|hooks| hooks.as_map().is_some()).map(Hooks::read).unwrap_or_default();
    in_hooks.faults.into_iter().find(HookFault::is_fatal).or_else(|| root.entries().iter().find_map(stray_guard))
}

/// Under an event, a `{matcher, hooks}` item is known to be no guard, so `groups_count` is false.
fn stray_within(node: &Node, groups_count: bool) -> Option<HookFault> {
    let in_entry = |it: &Entry| stray_guard(it).or_else(|| stray_within(&it.value, groups_count && !is_event(it)));
    (stray_group(node).filter(|_| groups_count))
        .or_else(|| node.items().iter().find_map(|item| stray_within(item, groups_count)))
        .or_else(|| node.entries().iter().find_map(in_entry))
}

fn stray_guard(entry: &Entry) -> Option<HookFault> {
    let is_blank = entry.value.is_null() || entry.value.as_list().is_some_and(<[Node]>::is_empty);
    (is_guard(entry) && !is_blank).then(|| HookFault {
        event: None,
        span: entry.key_span.clone(),
        problem: format!("`{}` is not directly under `hooks`", entry.key),
    })
}

fn stray_group(node: &Node) -> Option<HookFault> {
    let handlers =
        crate::engine::node::find(node.entries(), "hooks").filter(|_| !node.entries().iter().any(is_event))?;
    let is_filled = matches!(&handlers.value.value, Value::List(items) if !items.is_empty());
    (is_filled || handlers.value.get("type").is_some()).then(|| HookFault {
        event: None,
        span: handlers.key_span.clone(),
        problem: "a list of hooks is not under an event in `hooks`".into(),
    })
}

fn require(holds: bool, span: &Span, problem: &str) -> Shaped {
    if holds { Ok(()) } else { Err((span.clone(), problem.into())) }
}

fn check_event(event: &Entry) -> Shaped {
    require(event.value.as_list().is_some(), &event.value_span(), "is not a list of `{matcher, hooks}` items")?;
    for group in event.value.items() {
        if let Some(matcher) = crate::engine::node::find(group.entries(), "matcher") {
            require(matcher.value.as_str().is_some(), &matcher.value_span(), "has a `matcher` that is not text")?;
        }
        let handlers = group.get("hooks").and_then(Node::as_list);
        require(handlers.is_some(), &group.span, "has an item without a `hooks` list")?;
        handlers.unwrap_or_default().iter().try_for_each(check_handler)?;
    }
    Ok(())
}

fn check_handler(handler: &Node) -> Shaped {
    let Some(kind) = handler.get("type") else { return require(false, &handler.span, "has a hook without a `type`") };
    let Some((kind, required)) = HANDLERS.iter().find(|(name, _)| kind.as_str() == Some(name)) else {
        return require(false, &kind.span, "has a hook of an unknown `type`");
    };
    for key in *required {
        let value = handler.get(key);
        let problem = format!("has a `{kind}` hook whose `{key}` is missing or not text");
        require(value.and_then(Node::as_str).is_some(), &value.unwrap_or(handler).span, &problem)?;
    }
    for (key, _, wanted) in OPTIONS.iter().filter(|(_, only, _)| only.is_none_or(|only| only == *kind)) {
        if let Some((value, wanted)) = handler.get(key).and_then(|value| Some((value, mismatch(*wanted, value)?))) {
            return Err((value.span.clone(), format!("has a hook whose `{key}` is not {wanted}")));
        }
    }
    if let Some(url) = handler.get("url").filter(|_| *kind == "http") {
        require(url.as_str().is_some_and(|url| url.contains(':')), &url.span, "has a `url` that is no URL")?;
    }
    handler.get("timeout").map_or(Ok(()), |timeout| {
        let is_positive = timeout.as_number().is_some_and(|seconds| seconds > 0.0);
        require(is_positive, &timeout.span, "has a `timeout` that is not a positive number")
    })
}
