//! Checks the shape of the `hooks` field.

use crate::catalogue::hooks::{EVENTS, GUARDS, HANDLERS};
use crate::catalogue::one_of;
use crate::node::{Entry, Node, last_of_each};
use crate::text::Span;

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
    /// `None` when `hooks` itself is no map.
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
        if node.as_map().is_none() && !node.is_null() {
            let problem = format!("`hooks` is {}, not a map of events", node.kind());
            hooks.faults.push(HookFault { event: None, span: node.span.clone(), problem });
        }
        for entry in last_of_each(node.entries()) {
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

fn require(holds: bool, span: &Span, problem: &str) -> Shaped {
    if holds { Ok(()) } else { Err((span.clone(), problem.into())) }
}

fn check_event(event: &Entry) -> Shaped {
    require(event.value.as_list().is_some(), &event.value_span(), "is not a list of `{matcher, hooks}` items")?;
    for group in event.value.items() {
        if let Some(matcher) = crate::node::find(group.entries(), "matcher") {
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
    handler.get("timeout").map_or(Ok(()), |timeout| {
        let is_positive = timeout.as_number().is_some_and(|seconds| seconds > 0.0);
        require(is_positive, &timeout.span, "has a `timeout` that is not a positive number")
    })
}
