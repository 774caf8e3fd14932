//! The features that a flag, a variable or a setting turns on or off, and the limits that they set.

use whichagent_words::{Message, Words};

use super::Session;
use crate::engine::catalogue::{CONCURRENT_SUBAGENTS, flags, settings as keys, variables};
use crate::engine::release::Behaviour;
use crate::engine::text::trim;
use crate::engine::trace::{Fallback, Origin, Traced};
use crate::engine::workspace::Platform;

/// Whether a call may ask for a fork.
#[derive(Debug, PartialEq)]
pub(crate) enum Forks {
    /// This variable turns them off. With none, the release has them only on request.
    Off(Option<Origin>),
    Allowed,
    /// They are allowed, and a call has no say in whether its agent runs in the background.
    ForkMode(Origin),
}

/// A provider of models other than the Anthropic API. Its words are its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Provider {
    Bedrock,
    Vertex,
    Foundry,
}

impl Session {
    pub(crate) fn safe_mode(&self) -> Option<Origin> {
        self.command.origin(flags::SAFE_MODE).or_else(|| self.environment.turned_on(variables::SAFE_MODE))
    }

    pub(crate) fn bare(&self) -> Option<Origin> {
        self.command.origin(flags::BARE).or_else(|| self.environment.turned_on(variables::BARE))
    }

    /// The managed setting that leaves only plugins' agents to users and projects.
    pub(crate) fn plugins_only(&self) -> Option<Origin> {
        self.plugins_only_for("agents")
    }

    /// The same for `agents`, `skills` or `mcp`.
    pub(crate) fn plugins_only_for(&self, part: &str) -> Option<Origin> {
        let setting = self.settings.managed(keys::PLUGINS_ONLY)?;
        let is_listed = setting.node.items().iter().any(|item| item.as_str() == Some(part));
        (setting.node.as_bool() == Some(true) || is_listed).then(|| setting.origin())
    }

    /// What turned auto memory off, and the `memory` field with it.
    pub(crate) fn memory_off(&self) -> Option<Origin> {
        self.command.restriction.clone().or_else(|| self.turned_off(variables::DISABLE_AUTO_MEMORY, keys::AUTO_MEMORY))
    }

    /// What turns off a feature that either a variable or a setting can disable.
    pub(crate) fn disabled(&self, variable: &'static str, key: &'static str) -> Option<Origin> {
        self.environment.turned_on(variable).or_else(|| self.settings.turned_on(key))
    }

    /// What turned extended thinking off. The variable decides if it is set.
    pub(crate) fn thinking_off(&self) -> Option<Origin> {
        match self.environment.get(variables::THINKING_TOKENS) {
            Some((tokens, variable)) => (trim(tokens) == "0").then_some(variable),
            None => self.settings.turned_off(keys::THINKING),
        }
    }

    /// What turns off a feature that has both a variable to disable it and a setting to enable it.
    /// The variable decides if it is set, even to `0`.
    pub(crate) fn turned_off(&self, disabling_variable: &'static str, enabling_key: &'static str) -> Option<Origin> {
        match self.environment.switch(disabling_variable) {
            Some((is_disabled, variable)) => is_disabled.then_some(variable),
            None => self.settings.turned_off(enabling_key),
        }
    }

    /// Whether a call with a `name` starts a teammate.
    pub(crate) fn has_teams(&self) -> bool {
        self.terminal && self.environment.turned_on(variables::TEAMS).is_some()
    }

    pub(crate) fn forks(&self) -> Forks {
        match self.environment.switch(variables::FORK) {
            Some((true, variable)) => Forks::ForkMode(variable),
            Some((false, variable)) => Forks::Off(Some(variable)),
            None if self.terminal && self.release.has(Behaviour::TerminalIsInForkMode) => {
                Forks::ForkMode(Fallback::TerminalForkMode.into())
            }
            None if self.release.has(Behaviour::PrintAllowsForks) => Forks::Allowed,
            None => Forks::Off(None),
        }
    }

    /// What gives the session the PowerShell tool.
    pub(crate) fn powershell(&self) -> Option<Origin> {
        match self.environment.switch(variables::POWERSHELL) {
            Some((is_on, variable)) => is_on.then_some(variable),
            None => (self.platform == Platform::Windows).then(|| Fallback::Windows.into()),
        }
    }

    pub(crate) fn provider(&self) -> Option<Provider> {
        let providers = [
            (variables::BEDROCK, Provider::Bedrock),
            (variables::VERTEX, Provider::Vertex),
            (variables::FOUNDRY, Provider::Foundry),
        ];
        let (_, provider) = providers.into_iter().find(|(name, _)| self.environment.turned_on(name).is_some())?;
        Some(provider)
    }

    /// Whether requests go to another address than Anthropic's. Of the shell's variable only the name may be known.
    pub(crate) fn has_gateway(&self) -> bool {
        self.environment.get(variables::BASE_URL).is_some_and(|(address, _)| !address.contains("//api.anthropic.com"))
    }

    /// How many levels of subagents there may be.
    pub(crate) fn depth_limit(&self) -> Traced<usize> {
        self.limit(variables::MAX_DEPTH, self.release.depth_limit())
    }

    /// How many subagents may run at once.
    pub(crate) fn concurrency_limit(&self) -> Traced<usize> {
        self.limit(variables::MAX_CONCURRENT, CONCURRENT_SUBAGENTS)
    }

    /// The variable's value if that is a whole number of at least 1.
    fn limit(&self, variable: &'static str, default: usize) -> Traced<usize> {
        if let Some((value, origin)) = self.environment.get(variable)
            && let Ok(limit @ 1..) = trim(value).parse::<usize>()
        {
            return Traced::new(limit, origin);
        }
        Traced::new(default, Origin::DEFAULT)
    }
}

impl Words for Provider {
    fn words(&self) -> Message {
        match self {
            Self::Bedrock => say!(provider_bedrock),
            Self::Vertex => say!(provider_vertex),
            Self::Foundry => say!(provider_foundry),
        }
    }
}
