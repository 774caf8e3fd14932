//! The hooks and the plugins' modules that are in effect. None is ever run.

use whichagent_words::{Message, Words};

use super::cause::quoted;
use super::command;
use crate::engine::catalogue::hooks::EVENTS;
use crate::engine::catalogue::settings as keys;
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::node::{Entry, Node, find};
use crate::engine::session::Session;
use crate::engine::session::hooks::matcher::{AGENT_EVENTS, Matcher, TOOL_EVENTS};
use crate::engine::session::plugins::one_or_many;
use crate::engine::session::settings::Layer;
use crate::engine::shell::quote;
use crate::engine::text::Place;
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;

/// Sees every use, and may allow or block it.
pub(super) const BEFORE_USE: &str = "PreToolUse";
/// Sees a use that is about to ask, and may answer.
pub(super) const ON_REQUEST: &str = "PermissionRequest";
const AFTER_USES: &str = "PostToolBatch";
/// The command of whichagent's own plugin. It only reads, so installing the plugin leaves no answer in doubt.
const OWN_COMMAND: &str = "whichagent hook; exit 0";
/// The keys of a handler that do not say what it runs.
const INCIDENTAL_KEYS: [&str; 4] = ["description", "if", "statusMessage", "timeout"];

/// One handler of one event. Its `Display` is a short label.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hook {
    /// Its event.
    pub event: &'static str,
    /// The tools or agents that it sees. Empty for all.
    pub matcher: String,
    /// Where it is written.
    pub origin: Origin,
    pub(crate) handler: Node,
}

impl Words for Hook {
    fn words(&self) -> Message {
        match self.condition().unwrap_or(&self.matcher) {
            "" | "*" if TOOL_EVENTS.contains(&self.event) => say!(hook_for_every_tool, event = self.event),
            "" | "*" => say!(hook_for_event, event = self.event),
            uses => say!(hook_for_uses, event = self.event, uses = quoted(uses)),
        }
    }
}

display!(Hook);

impl Hook {
    /// Its `if`: a rule that the use must match too.
    pub(super) fn condition(&self) -> Option<&str> {
        text(&self.handler, "if")
    }

    /// Whether it can allow or block a use. A handler that runs in the background decides nothing.
    pub(crate) fn is_guard(&self) -> bool {
        matches!(self.event, BEFORE_USE | ON_REQUEST) && self.handler.get("async").and_then(Node::as_bool) != Some(true)
    }

    /// Whether it does more than ask a model, or run a command that only reads.
    pub(crate) fn may_act(&self) -> bool {
        match text(&self.handler, "type") {
            Some("prompt") => false,
            Some("command") if self.handler.get("args").is_none() => {
                !self.command().is_some_and(|it| it == OWN_COMMAND || command::is_read_only(it))
            }
            _ => true,
        }
    }

    pub(crate) fn command(&self) -> Option<&str> {
        text(&self.handler, "command")
    }

    /// The whole command that it runs, with its arguments.
    pub(crate) fn command_line(&self) -> Option<String> {
        let arguments = self.handler.get("args").map_or(&[][..], Node::items).iter().filter_map(Node::as_str);
        Some(arguments.fold(self.command()?.into(), |line, argument| format!("{line} {}", quote(argument))))
    }

    /// The address that it calls.
    pub(crate) fn url(&self) -> Option<&str> {
        text(&self.handler, "url")
    }

    pub(crate) fn watches_the_same_as(&self, other: &Self) -> bool {
        (self.event, &self.matcher, self.condition()) == (other.event, &other.matcher, other.condition())
    }

    /// Whether it is `other`, but for its layout and its words to the person.
    pub(super) fn is_kept_as(&self, other: &Self) -> bool {
        self.does_all_of(other) && self.seconds() >= other.seconds()
    }

    /// Whether it runs the same as `other` at the same event, and each time that `other` does.
    pub(super) fn does_all_of(&self, other: &Self) -> bool {
        let action = |hook: &Self| hook.handler.canonical_without(&INCIDENTAL_KEYS);
        let sees_as_much = match (Matcher::parse(&self.matcher), Matcher::parse(&other.matcher)) {
            (Matcher::Everything, _) => true,
            (own, Matcher::Names(names)) => names.iter().all(|name| own.matches(name) == Some(true)),
            _ => self.matcher == other.matcher,
        };
        let is_as_wide = self.condition().is_none() || self.condition() == other.condition();
        self.event == other.event && sees_as_much && is_as_wide && action(self) == action(other)
    }

    /// Whether it sees each use of `tool` that `other` sees, at the same moment. A guard that runs out of time lets
    /// the use through, so it must have as long.
    pub(super) fn stands_in_for(&self, other: &Self, tool: &str) -> bool {
        let is_as_wide = self.condition().is_none() || self.condition() == other.condition();
        self.event == other.event && is_as_wide && self.sees_tool(tool) && self.seconds() >= other.seconds()
    }

    fn seconds(&self) -> f64 {
        const BY_DEFAULT: f64 = 600.0;
        self.handler.get("timeout").and_then(Node::as_number).unwrap_or(BY_DEFAULT)
    }

    /// A matcher that we cannot run may match anything.
    pub(super) fn sees_tool(&self, tool: &str) -> bool {
        Matcher::parse(&self.matcher).matches_tool(tool) != Some(false)
    }

    /// Whether a subagent of this name sets it off, by starting, stopping or using one of these tools.
    pub(super) fn is_set_off_by<'a>(&self, agent: &str, mut tools: impl Iterator<Item = &'a str>) -> bool {
        let matcher = Matcher::parse(&self.matcher);
        if AGENT_EVENTS.contains(&self.event) {
            return matcher.matches(agent) != Some(false);
        }
        let is_about_tools = TOOL_EVENTS.contains(&self.event) || self.event == AFTER_USES;
        is_about_tools && tools.any(|tool| matcher.matches_tool(tool) != Some(false))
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

/// The hooks of settings files and plugins, and where plugins list their modules.
pub(super) fn of_session(workspace: &Workspace, session: &Session) -> (Vec<Hook>, Vec<Place>) {
    let (mut hooks, mut modules) = (Vec::new(), Vec::new());
    for found in session.settings.values(keys::HOOKS) {
        let owner = if found.file.layer == Layer::Managed { Owner::Administrator } else { Owner::User };
        if HooksOff::of(session, owner).is_none() {
            hooks.extend(in_events(found.node.entries(), &|handler| found.origin_of(handler)));
        }
    }
    let is_on = HooksOff::of(session, Owner::Plugin).is_none();
    let loaded = session.plugins.iter().filter(|plugin| is_on && plugin.off.is_none());
    for (file, root) in loaded.flat_map(|plugin| plugin.hook_files(workspace)) {
        let place = |node: &Node| Place::new(file.as_str(), node.span.clone());
        for events in root.get(keys::HOOKS).map_or(&[][..], one_or_many) {
            hooks.extend(in_events(events.entries(), &|handler| Origin::Setting(keys::HOOKS, place(handler))));
        }
        modules.extend(root.get("modules").map_or(&[][..], one_or_many).iter().map(place));
    }
    (hooks, modules)
}

/// The hooks of an agent's own `hooks` field that are in effect.
pub(super) fn of_agent(session: &Session, agent: &Definition) -> Vec<Hook> {
    match (&agent.fields().hooks, HooksOff::of_agent(session, agent)) {
        (Some(hooks), None) => in_events(&hooks.value.events, &|handler| agent.origin("hooks", &handler.span)),
        _ => Vec::new(),
    }
}

/// Those that the skill in `file` adds.
pub(super) fn of_skill(session: &Session, file: &str, events: &Node) -> Vec<Hook> {
    let origin = |handler: &Node| Origin::Field("hooks", Place::new(file, handler.span.clone()));
    if HooksOff::of(session, Owner::Plugin).is_some() { Vec::new() } else { in_events(events.entries(), &origin) }
}

/// Each event holds a list of `{matcher, hooks}`.
fn in_events(events: &[Entry], origin: &dyn Fn(&Node) -> Origin) -> Vec<Hook> {
    let mut hooks = Vec::new();
    for event in EVENTS.iter().map(|event| event.name) {
        for group in find(events, event).map_or(&[][..], |entry| entry.value.items()) {
            hooks.extend(handlers(group).iter().map(|handler| Hook {
                event,
                matcher: text(group, "matcher").unwrap_or_default().into(),
                origin: origin(handler),
                handler: handler.clone(),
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
