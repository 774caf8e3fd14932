//! Reads the `hooks` of an agent or a settings file, and checks their shape.
//!
//! A guard is a hook on an event that can stop a tool. Claude Code would rather skip a whole file than
//! run without a guard that the file seems to have.

pub(crate) mod matcher;
mod misplaced;
mod problem;

pub(crate) use misplaced::misplaced;
pub(crate) use problem::{HookProblem, Shape};

use super::plugins::one_or_many;
use super::settings::mismatch;
use crate::engine::catalogue::hooks::{EVENTS, GUARDS, HANDLERS, OPTIONS};
use crate::engine::catalogue::one_of;
use crate::engine::node::{Entry, Node, Value, find, last_of_each};
use crate::engine::text::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hooks {
    /// The events, with those of their hooks that are well formed.
    pub(crate) events: Vec<Entry>,
    /// Keys that are no event. They are dropped.
    pub(crate) unknown: Vec<Entry>,
    /// The fault of each hook that is dropped. Of a guard's event, only the first.
    pub(crate) faults: Vec<HookFault>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HookFault {
    /// `None` when `hooks` itself is no map, or a hook is out of place.
    pub(crate) event: Option<&'static str>,
    pub(crate) span: Span,
    pub(crate) problem: HookProblem,
}

impl HookFault {
    /// Whether Claude Code skips the whole file for it, and not only the hook.
    pub(crate) fn is_fatal(&self) -> bool {
        self.event.is_none_or(|event| GUARDS.contains(&event))
    }

    /// Whether it is in one item of an event's list. Older releases drop more than that item for it.
    pub(crate) fn is_in_an_item(&self) -> bool {
        matches!(&self.problem, HookProblem::Malformed(_, shape) if *shape != Shape::NotAList)
    }
}

impl Hooks {
    pub(crate) fn read(node: &Node) -> Self {
        let mut hooks = Self::default();
        if node.as_map().is_none() && !is_falsy(node) {
            let problem = HookProblem::NotAMap(node.kind());
            hooks.faults.push(HookFault { event: None, span: node.span.clone(), problem });
        }
        hooks.faults.extend(misplaced::inside_hooks(node));
        for entry in last_of_each(node.entries()) {
            hooks.read_event(entry);
        }
        hooks
    }

    fn read_event(&mut self, entry: &Entry) {
        if is_guard(entry) && entry.value.is_null() {
            return;
        }
        let Some(event) = one_of(EVENTS, &entry.key) else { return self.unknown.push(entry.clone()) };
        let mut flaws = Vec::new();
        let groups = sound_groups(entry, &mut flaws);
        if flaws.is_empty() {
            return self.events.push(entry.clone());
        }
        if is_guard(entry) {
            flaws.truncate(1);
        } else if !groups.is_empty() {
            self.events.push(with_items(entry, groups));
        }
        for (span, shape) in flaws {
            self.faults.push(HookFault { event: Some(event), span, problem: HookProblem::Malformed(event, shape) });
        }
    }
}

/// Why a settings file is ignored for its hooks, if it is.
pub(crate) fn lost_guard_of_settings(root: &Node) -> Option<HookFault> {
    if let Some(hooks) = root.get("hooks").filter(|hooks| hooks.as_map().is_some())
        && let Some(fault) = Hooks::read(hooks).faults.into_iter().find(HookFault::is_fatal)
    {
        return Some(fault);
    }
    root.entries().iter().find_map(misplaced::stray_guard)
}

/// Why a plugin is dropped for one of the files that hold its hooks, if it is.
pub(crate) fn lost_guard_of_plugin(root: &Node, is_manifest: bool) -> Option<HookFault> {
    let mut faults = of_plugin_file(root, is_manifest).into_iter().flat_map(|hooks| hooks.faults);
    faults.find(HookFault::is_fatal).or_else(|| root.entries().iter().find_map(misplaced::stray_guard))
}

/// The hooks in one file of a plugin. Its manifest may also list several maps of events, and the paths of files.
pub(crate) fn of_plugin_file(root: &Node, is_manifest: bool) -> Vec<Hooks> {
    match root.get("hooks") {
        Some(hooks) if is_manifest => {
            one_or_many(hooks).iter().filter(|item| item.as_map().is_some()).map(Hooks::read).collect()
        }
        hooks => hooks.map(Hooks::read).into_iter().collect(),
    }
}

/// What JavaScript takes for false.
fn is_falsy(node: &Node) -> bool {
    node.is_null() || node.as_bool() == Some(false) || node.as_number() == Some(0.0) || node.as_str() == Some("")
}

fn is_guard(entry: &Entry) -> bool {
    GUARDS.contains(&entry.key.as_ref())
}

type Flaw = (Span, Shape);
type Checked = Result<(), Flaw>;

fn with_items(entry: &Entry, items: Vec<Node>) -> Entry {
    Entry { value: Node { value: Value::List(items.into()), span: entry.value.span.clone() }, ..entry.clone() }
}

/// An event holds a list of `{matcher, hooks}` groups. Returns what is left of them, and adds what is wrong to `flaws`.
fn sound_groups(event: &Entry, flaws: &mut Vec<Flaw>) -> Vec<Node> {
    if event.value.as_list().is_none() {
        flaws.push((event.value_span(), Shape::NotAList));
    }
    event.value.items().iter().filter_map(|group| sound_group(group, flaws)).collect()
}

fn sound_group(group: &Node, flaws: &mut Vec<Flaw>) -> Option<Node> {
    let list = handlers_of(group).map_err(|flaw| flaws.push(flaw)).ok()?;
    let mut handlers = list.value.items().to_vec();
    handlers.retain(|handler| check_handler(handler).map_err(|flaw| flaws.push(flaw)).is_ok());
    if handlers.is_empty() {
        return None;
    }
    let entries = find(group.entries(), "matcher").cloned().into_iter().chain([with_items(list, handlers)]);
    Some(Node { value: Value::Map(entries.collect::<Vec<_>>().into()), span: group.span.clone() })
}

fn handlers_of(group: &Node) -> Result<&Entry, Flaw> {
    if let Some(matcher) = find(group.entries(), "matcher")
        && matcher.value.as_str().is_none()
    {
        return Err((matcher.value_span(), Shape::MatcherNotText));
    }
    let list = find(group.entries(), "hooks").filter(|list| list.value.as_list().is_some());
    list.ok_or((group.span.clone(), Shape::GroupWithoutHooks))
}

fn check_handler(handler: &Node) -> Checked {
    let Some(written) = handler.get("type") else { return Err((handler.span.clone(), Shape::HandlerWithoutType)) };
    let Some((handler_type, required)) = HANDLERS.iter().find(|(name, _)| written.as_str() == Some(name)) else {
        return Err((written.span.clone(), Shape::UnknownType));
    };
    for key in *required {
        let value = handler.get(key);
        if value.and_then(Node::as_str).is_none() {
            return Err((value.unwrap_or(handler).span.clone(), Shape::MissingText { handler_type, key }));
        }
    }
    check_options(handler, handler_type)
}

fn check_options(handler: &Node, handler_type: &str) -> Checked {
    for (key, only_for, kind) in OPTIONS {
        if only_for.is_none_or(|only_for| only_for == handler_type)
            && let Some(value) = handler.get(key)
            && let Some(wanted) = mismatch(*kind, value)
        {
            return Err((value.span.clone(), Shape::WrongOption { key, wanted }));
        }
    }
    if handler_type == "http"
        && let Some(url) = handler.get("url")
        && !url.as_str().is_some_and(|url| url.contains(':'))
    {
        return Err((url.span.clone(), Shape::NotAUrl));
    }
    if let Some(timeout) = handler.get("timeout")
        && !timeout.as_number().is_some_and(|seconds| seconds > 0.0)
    {
        return Err((timeout.span.clone(), Shape::TimeoutNotPositive));
    }
    Ok(())
}
