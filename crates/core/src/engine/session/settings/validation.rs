//! Why Claude Code ignores a whole settings file.

use std::sync::Arc;

use whichagent_words::{Message, Words, and, code, separated};

use crate::engine::catalogue::one_of;
use crate::engine::catalogue::settings::{self as keys, Kind};
use crate::engine::node::{Node, SyntaxError, Value, json, last_of_each};
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::hooks::{self, HookFault, Hooks};
use crate::engine::text::{Span, trim};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SettingsFault {
    pub(crate) span: Span,
    pub(crate) reason: Invalid,
}

/// What is wrong with a settings file. Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Invalid {
    Syntax(SyntaxError),
    NotAnObject,
    /// The key, which has a dot between nested keys, holds something else than its `kind`.
    WrongValue {
        key: &'static str,
        kind: Kind,
    },
    /// `hooks` is a list of hooks, which may have been meant as guards.
    ListOfHooks,
    /// A hook that guards tools cannot be read.
    Guard(HookFault),
    /// On an older release, any hook cannot be read.
    Hook(HookFault),
}

impl Words for Invalid {
    fn words(&self) -> Message {
        match self {
            Self::Syntax(error) => say!(validation_syntax, error = error.message),
            Self::NotAnObject => say!(validation_not_an_object),
            Self::WrongValue { key, kind } => say!(validation_wrong_value, key, kind),
            Self::ListOfHooks => say!(validation_list_of_hooks),
            Self::Guard(fault) | Self::Hook(fault) => fault.problem.words(),
        }
    }
}

/// Reads `part`, a slice of `text`, as a JSON object. A blank file has no settings.
pub(super) fn parse(text: &str, part: &str) -> Result<Node, SettingsFault> {
    if trim(part).is_empty() {
        return Ok(Node { value: Value::Map(Arc::default()), span: 0..0 });
    }
    let root = json::parse_part(text, trim(part)).map_err(|error| SettingsFault {
        span: error.offset..text.ceil_char_boundary(error.offset + 1),
        reason: Invalid::Syntax(error),
    })?;
    match root.as_map() {
        Some(_) => Ok(root),
        None => Err(SettingsFault { span: root.span, reason: Invalid::NotAnObject }),
    }
}

/// `root`, unless one of its values loses the file.
pub(super) fn validate(root: Node, release: Release) -> Result<Node, SettingsFault> {
    let is_about_hooks = |fault: &SettingsFault| matches!(fault.reason, Invalid::Guard(_) | Invalid::ListOfHooks);
    match first_fault(&root) {
        Some(fault) if !is_about_hooks(&fault) || release.has(Behaviour::SkipsFileForLostGuard) => Err(fault),
        _ if release.has(Behaviour::SkipsFileForLostGuard) => Ok(root),
        _ => malformed_hook(&root).map_or(Ok(root), Err),
    }
}

/// Before a release tells guards from other hooks, one malformed item of any event loses the file.
fn malformed_hook(root: &Node) -> Option<SettingsFault> {
    let fault = Hooks::read(root.get(keys::HOOKS)?).faults.into_iter().find(HookFault::is_in_an_item)?;
    Some(SettingsFault { span: fault.span.clone(), reason: Invalid::Hook(fault) })
}

/// The value that makes Claude Code ignore this file, unless it is a managed one.
pub(crate) fn first_fault(root: &Node) -> Option<SettingsFault> {
    for (key, kind) in keys::every_key() {
        if let Some(value) = root.at(key)
            && !kind.accepts(value)
        {
            return Some(SettingsFault { span: value.span.clone(), reason: Invalid::WrongValue { key, kind } });
        }
    }
    if let Some(hooks) = root.get(keys::HOOKS)
        && hooks.items().iter().any(|item| item.as_map().is_some())
    {
        return Some(SettingsFault { span: hooks.span.clone(), reason: Invalid::ListOfHooks });
    }
    let guard = hooks::lost_guard_of_settings(root)?;
    Some(SettingsFault { span: guard.span.clone(), reason: Invalid::Guard(guard) })
}

/// `kind`, if `node` is something else.
pub(crate) fn mismatch(kind: Kind, node: &Node) -> Option<Kind> {
    (!kind.accepts(node)).then_some(kind)
}

impl Kind {
    pub(crate) fn accepts(self, node: &Node) -> bool {
        let is_number = |fits: fn(f64) -> bool| node.as_number().is_some_and(fits);
        let is_list_of = |fits: fn(&Node) -> bool| node.as_list().is_some_and(|items| items.iter().all(fits));
        match self {
            Self::Any => true,
            Self::Text => node.as_str().is_some(),
            Self::Name => node.as_str().is_some_and(|text| !text.is_empty()),
            Self::Choice(terms) => node.as_str().is_some_and(|text| one_of(terms, text).is_some()),
            Self::OneOf(values) => node.as_str().is_some_and(|text| values.contains(&text)),
            Self::Switch => node.as_bool().is_some(),
            Self::Number => node.as_number().is_some(),
            Self::Count => is_number(|number| number >= 1.0 && number.fract() == 0.0),
            Self::Probability => is_number(|number| (0.0..=1.0).contains(&number)),
            Self::Fraction => is_number(|number| number > 0.0 && number <= 1.0),
            Self::List => node.as_list().is_some(),
            Self::Texts => is_list_of(|item| item.as_str().is_some()),
            Self::Objects => is_list_of(|item| !item.entries().is_empty()),
            Self::Map => node.as_map().is_some(),
            Self::MapOf(kind) => {
                node.as_map().is_some_and(|entries| last_of_each(entries).iter().all(|it| kind.accepts(&it.value)))
            }
            Self::MapWith(required) => required.iter().all(|key| node.get(key).is_some()),
            Self::Either(one, other) => one.accepts(node) || other.accepts(node),
            Self::Nullable(kind) => node.is_null() || kind.accepts(node),
        }
    }
}

impl Words for Kind {
    /// Completes "it must be …".
    fn words(&self) -> Message {
        match self {
            Self::Any => say!(validation_kind_any),
            Self::Text => say!(validation_kind_text),
            Self::Name => say!(validation_kind_name),
            Self::Choice(_) => say!(validation_kind_choice),
            Self::OneOf(values) => separated(phrase!(validation_between_values), values.iter().copied().map(code)),
            Self::Switch => say!(validation_kind_switch),
            Self::Number => say!(validation_kind_number),
            Self::Count => say!(validation_kind_count),
            Self::Probability => say!(validation_kind_probability),
            Self::Fraction => say!(validation_kind_fraction),
            Self::List => say!(validation_kind_list),
            Self::Texts => say!(validation_kind_texts),
            Self::Objects => say!(validation_kind_objects),
            Self::Map => say!(validation_kind_map),
            Self::MapOf(kind) => say!(validation_kind_map_of, kind),
            Self::MapWith(required) => say!(validation_kind_map_with, keys = and(required.iter().copied().map(code))),
            Self::Either(one, other) => say!(validation_kind_either, one, other),
            Self::Nullable(kind) => kind.words(),
        }
    }
}
