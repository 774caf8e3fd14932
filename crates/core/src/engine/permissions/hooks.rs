//! The hooks that can allow or block a use. None is ever run.

use whichagent_words::{Message, Words};

use super::cause::quoted;
use crate::engine::catalogue::settings as keys;
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::node::{Node, json};
use crate::engine::paths;
use crate::engine::session::Session;
use crate::engine::session::hooks::matcher::Matcher;
use crate::engine::session::plugins::{MANIFEST, Plugin};
use crate::engine::session::settings::Layer;
use crate::engine::text::Place;
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;
use crate::order::Order;

/// Sees every use, and may allow or block it.
pub(super) const BEFORE_USE: &str = "PreToolUse";
/// Sees a use that is about to ask, and may answer.
pub(super) const ON_REQUEST: &str = "PermissionRequest";
const PLUGIN_HOOKS: &str = "hooks/hooks.json";

/// One handler of `PreToolUse` or `PermissionRequest`. Its `Display` is a short label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hook {
    /// Its event.
    pub event: &'static str,
    /// The tools that it sees. Empty for all.
    pub matcher: String,
    /// Where it is written.
    pub origin: Origin,
    /// Its `if`: a rule that the use must match too.
    pub(super) condition: Option<String>,
}

impl Words for Hook {
    fn words(&self) -> Message {
        match self.condition.as_deref().unwrap_or(&self.matcher) {
            "" | "*" => say!(hook_for_every_tool, event = self.event),
            uses => say!(hook_for_uses, event = self.event, uses = quoted(uses)),
        }
    }
}

display!(Hook);

impl Hook {
    pub(crate) fn watches_the_same_as(&self, other: &Self) -> bool {
        (self.event, &self.matcher, &self.condition) == (other.event, &other.matcher, &other.condition)
    }

    /// Whether it sees each use of `tool` that `other` sees, at the same moment.
    pub(crate) fn stands_in_for(&self, other: &Self, tool: &str) -> bool {
        let is_as_wide = self.condition.is_none() || self.condition == other.condition;
        self.event == other.event && is_as_wide && self.sees_tool(tool)
    }

    /// A matcher that we cannot run may match anything.
    pub(crate) fn sees_tool(&self, tool: &str) -> bool {
        Matcher::parse(&self.matcher).matches_tool(tool) != Some(false)
    }
}

/// Why hooks do not run. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HooksOff {
    /// This setting, flag or variable turns them off.
    TurnedOff(Origin),
    /// This managed setting leaves only the hooks that an administrator chose.
    ManagedOnly(Origin),
    /// The agent comes from a folder that is not trusted.
    Untrusted,
}

impl HooksOff {
    /// The setting, flag or variable behind it.
    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Self::TurnedOff(origin) | Self::ManagedOnly(origin) => Some(origin),
            Self::Untrusted => None,
        }
    }

    /// Why the `hooks` of this agent do not run, if it has any and they do not.
    pub(crate) fn of_agent(session: &Session, agent: &Definition) -> Option<Self> {
        agent.fields().hooks.as_ref().filter(|hooks| !hooks.value.events.is_empty())?;
        let owner = if agent.home.scope == Scope::Managed { Owner::Administrator } else { Owner::User };
        let is_untrusted = agent.home.scope == Scope::Project && !session.trusted;
        Self::of(session, owner).or(is_untrusted.then_some(Self::Untrusted))
    }

    fn of(session: &Session, owner: Owner) -> Option<Self> {
        let settings = &session.settings;
        let by_administrator = settings.managed(keys::DISABLE_HOOKS).and_then(|found| found.origin_if(true));
        if let Some(switch) = by_administrator.or_else(|| session.bare()) {
            return Some(Self::TurnedOff(switch));
        }
        if owner == Owner::Administrator {
            return None;
        }
        if let Some(switch) = settings.turned_on(keys::DISABLE_HOOKS).or_else(|| session.safe_mode()) {
            return Some(Self::TurnedOff(switch));
        }
        // An administrator can turn a plugin on for all, and its hooks then count as managed.
        if owner == Owner::Plugin {
            return None;
        }
        let managed_only = settings.managed(keys::MANAGED_HOOKS_ONLY).and_then(|found| found.origin_if(true));
        managed_only.or_else(|| session.plugins_only_for("hooks")).map(Self::ManagedOnly)
    }
}

impl Words for HooksOff {
    fn words(&self) -> Message {
        match self {
            Self::TurnedOff(origin) => say!(hooks_off_by_switch, origin),
            Self::ManagedOnly(origin) => say!(hooks_off_managed_only, origin),
            Self::Untrusted => say!(hooks_off_untrusted),
        }
    }
}

display!(HooksOff);

/// Who wrote a hook, which decides what can turn it off.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Administrator,
    Plugin,
    User,
}

/// The hooks of settings files and plugins that are in effect.
pub(super) fn of_session(workspace: &Workspace, session: &Session) -> Vec<Hook> {
    let mut hooks = Vec::new();
    for found in session.settings.values(keys::HOOKS) {
        let owner = if found.file.layer == Layer::Managed { Owner::Administrator } else { Owner::User };
        if HooksOff::of(session, owner).is_none() {
            hooks.extend(guards(|event| found.node.get(event), |handler| found.origin_of(handler)));
        }
    }
    if HooksOff::of(session, Owner::Plugin).is_none() {
        let loaded = session.plugins.iter().filter(|plugin| plugin.off.is_none());
        hooks.extend(loaded.flat_map(|plugin| of_plugin(workspace, plugin)));
    }
    hooks
}

/// A plugin has hooks in `hooks/hooks.json`, in its manifest, or in files that the manifest names.
fn of_plugin(workspace: &Workspace, plugin: &Plugin) -> Vec<Hook> {
    let mut files = vec![paths::join(&plugin.root, MANIFEST), paths::join(&plugin.root, PLUGIN_HOOKS)];
    let read = |file: &str| json::parse(workspace.files.get(file)?.text()).ok()?.get(keys::HOOKS).cloned();
    if let Some(named) = read(&files[0]) {
        let names = named.items().iter().chain([&named]).filter_map(Node::as_str);
        files.extend(names.map(|name| paths::resolve(&plugin.root, name)));
    }
    files.order();
    files.dedup();
    let mut hooks = Vec::new();
    for file in &files {
        let Some(events) = read(file) else { continue };
        let origin = |handler: &Node| Origin::Setting(keys::HOOKS, Place::new(file.as_str(), handler.span.clone()));
        hooks.extend(guards(|event| events.get(event), origin));
    }
    hooks
}

/// The hooks of an agent's own `hooks` field that are in effect.
pub(super) fn of_agent(session: &Session, agent: &Definition) -> Vec<Hook> {
    let events = running_events(session, agent);
    let groups = |event: &str| events.iter().find(|entry| &*entry.key == event).map(|entry| &entry.value);
    guards(groups, |handler| agent.origin("hooks", &handler.span))
}

/// Whether one of the agent's own hooks, of any event, runs a command.
pub(super) fn runs_a_command(session: &Session, agent: &Definition) -> bool {
    let groups = running_events(session, agent).iter().flat_map(|event| event.value.items());
    groups.flat_map(handlers).any(|handler| text(handler, "type") == Some("command"))
}

fn running_events<'a>(session: &Session, agent: &'a Definition) -> &'a [crate::engine::node::Entry] {
    match (&agent.fields().hooks, HooksOff::of_agent(session, agent)) {
        (Some(hooks), None) => &hooks.value.events,
        _ => &[],
    }
}

/// `groups_of` gives an event's list of `{matcher, hooks}`. A handler that runs in the background decides nothing.
fn guards<'a>(groups_of: impl Fn(&str) -> Option<&'a Node>, origin: impl Fn(&Node) -> Origin) -> Vec<Hook> {
    let mut hooks = Vec::new();
    for event in [BEFORE_USE, ON_REQUEST] {
        for group in groups_of(event).map_or(&[][..], Node::items) {
            let is_awaited = |handler: &&Node| handler.get("async").and_then(Node::as_bool) != Some(true);
            hooks.extend(handlers(group).iter().filter(is_awaited).map(|handler| Hook {
                event,
                matcher: text(group, "matcher").unwrap_or_default().into(),
                origin: origin(handler),
                condition: text(handler, "if").map(String::from),
            }));
        }
    }
    hooks
}

fn handlers(group: &Node) -> &[Node] {
    group.get("hooks").map_or(&[], Node::items)
}

fn text<'a>(node: &'a Node, key: &str) -> Option<&'a str> {
    node.get(key)?.as_str()
}
