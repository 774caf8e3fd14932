//! What an agent's tools let it do, and by which route.

use whichagent_words::{Message, Words};

use super::tool_use::Subject;
use super::{Permissions, hooks};
use crate::engine::catalogue::tools::{BASH, Capability, MCP_PREFIX, MONITOR, POWERSHELL, Tool};
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::launch::{ToolCause, Tools};
use crate::engine::session::Session;
use crate::engine::session::rule::Rule;
use crate::engine::text::sanitized;
use crate::order::Order;

/// The tools that run commands, each with the route that it opens to writing and to the network.
pub(super) const SHELLS: [(&str, Route); 3] =
    [(BASH, Route::Bash), (POWERSHELL, Route::PowerShell), (MONITOR, Route::Monitor)];

/// What any command may do.
pub(super) const THROUGH_COMMANDS: [Capability; 3] = [Capability::Read, Capability::Write, Capability::Network];

impl Capability {
    /// Every capability but reading, in the order of a table's columns.
    pub const ALL: &[Self] = &[Self::Write, Self::Run, Self::Network, Self::Mcp, Self::Delegate];

    pub(crate) fn of(tool: &str) -> Option<Self> {
        match Subject::of(tool) {
            _ if tool.starts_with(MCP_PREFIX) => Some(Self::Mcp),
            Subject::Read(_) => Some(Self::Read),
            _ => Tool::named(tool)?.capability,
        }
    }
}

impl Words for Capability {
    /// Completes "it can …".
    fn words(&self) -> Message {
        match self {
            Self::Write => say!(capability_write),
            Self::Run => say!(capability_run),
            Self::Network => say!(capability_network),
            Self::Mcp => say!(capability_mcp),
            Self::Delegate => say!(capability_delegate),
            Self::Read => say!(capability_read),
        }
    }
}

display!(Capability);

/// How an agent comes by a capability. Its `Display` is a short label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// Its own `tools` or `mcpServers` names a tool for it.
    Listed,
    /// It has no `tools` list, so it has the session's tool.
    Inherited,
    /// `memory` adds the tool.
    Memory,
    /// It can run commands, which can do it.
    Bash,
    /// It can launch this agent, which can do it.
    Child(String),
    /// It has no Bash, but Monitor runs commands too.
    Monitor,
    /// It has no Bash, but it has PowerShell.
    PowerShell,
    /// One of its own hooks runs a command.
    Hook,
    /// Its `mcpServers` starts a server of its own.
    Server,
}

impl Route {
    /// Whether the agent has no tool that is made for the capability, and gets there by other means.
    pub(crate) fn is_indirect(&self) -> bool {
        matches!(self, Self::Bash | Self::Monitor | Self::PowerShell | Self::Hook | Self::Child(_))
    }
}

impl Words for Route {
    fn words(&self) -> Message {
        match self {
            Self::Listed => say!(route_listed),
            Self::Inherited => say!(route_inherited),
            Self::Memory => say!(route_memory),
            Self::Bash => say!(route_bash),
            Self::Child(_) => say!(route_child),
            Self::Monitor => say!(route_monitor),
            Self::PowerShell => say!(route_power_shell),
            Self::Hook => say!(route_hook),
            Self::Server => say!(route_server),
        }
    }
}

display!(Route);

/// Whether an agent can change anything. Its `Display` is a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Writing {
    /// A tool, a command or a child can write.
    Can,
    /// No built-in tool can, but files do not tell what its MCP tools do.
    DependsOnMcp,
    /// No tool can, but one of its own hooks runs a command.
    DependsOnHook,
    /// Nothing that it has can write.
    Cannot,
}

impl Words for Writing {
    fn words(&self) -> Message {
        match self {
            Self::Can => say!(writing_can),
            Self::DependsOnMcp => say!(writing_depends_on_mcp),
            Self::DependsOnHook => say!(writing_depends_on_hook),
            Self::Cannot => say!(writing_cannot),
        }
    }
}

display!(Writing);

/// What an agent's tools let it do. Permission prompts and hooks may still stop each use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Access {
    routes: Vec<(Capability, Route)>,
}

impl Access {
    /// Every route to a capability, the most direct first. None means that the agent lacks it.
    pub fn routes(&self, capability: Capability) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(move |(given, _)| *given == capability).map(|(_, route)| route)
    }

    /// Whether it has a capability by any route.
    pub fn can(&self, capability: Capability) -> bool {
        self.routes(capability).next().is_some()
    }

    /// Whether it is fair to call the agent read-only.
    pub fn writing(&self) -> Writing {
        if self.can(Capability::Write) {
            Writing::Can
        } else if self.can(Capability::Mcp) {
            Writing::DependsOnMcp
        } else if self.can(Capability::Run) {
            Writing::DependsOnHook
        } else {
            Writing::Cannot
        }
    }

    /// What an agent with these tools can do without a child.
    pub(crate) fn direct(session: &Session, definition: Option<&Definition>, tools: &Tools) -> Self {
        let mut access = Self::default();
        for tool in every_tool(tools) {
            if let Some(capability) = Capability::of(tool) {
                access.add(capability, route_of(definition, tools, tool));
            }
        }
        access.routes.order_by_key(|(_, route)| *route == Route::Memory);
        if let Some((_, route)) = SHELLS.iter().find(|(shell, _)| tools.has(shell)) {
            for capability in THROUGH_COMMANDS {
                access.add(capability, route.clone());
            }
        }
        if definition.is_some_and(|agent| hooks::runs_a_command(session, agent)) {
            access.add(Capability::Run, Route::Hook);
        }
        if definition.is_some_and(|agent| inline_servers(session, agent).next().is_some()) {
            access.add(Capability::Mcp, Route::Server);
        }
        access
    }

    pub(crate) fn add(&mut self, capability: Capability, route: Route) {
        if !self.routes(capability).any(|known| *known == route) {
            self.routes.push((capability, route));
        }
    }
}

impl Permissions<'_> {
    /// What its tools let it do, whatever the permission rules say.
    pub fn access(&self) -> Access {
        let mut access = Access::direct(self.session, self.definition, &self.tools);
        for delegate in &self.delegates {
            access.add(delegate.capability, Route::Child(delegate.agent.clone()));
        }
        access
    }

    /// Each tool that it has or may have, and each server that it starts.
    pub(crate) fn tool_names(&self) -> Vec<String> {
        let mut names: Vec<String> = every_tool(&self.tools).map(String::from).collect();
        let is_unlisted =
            |server: &String| !names.iter().any(|name| Rule::parse(server, self.session.release).names(name));
        let servers: Vec<String> = self.inline_servers().filter(is_unlisted).collect();
        names.extend(servers);
        names
    }

    /// Whether it asks for `tool`, and the files do not tell that the session has one.
    pub(crate) fn may_have(&self, tool: &str) -> bool {
        self.tools.unchecked.iter().any(|name| name == tool)
    }

    /// Whether it would get `tool` without naming it, if the session had one.
    pub(crate) fn inherits(&self, tool: &str) -> bool {
        let Some(fields) = self.definition.map(Definition::fields) else { return true };
        let mut disallowed = fields.disallowed_tools.iter().flat_map(|list| &list.value);
        fields.tool_list().is_none()
            && !disallowed.any(|entry| Rule::parse(&entry.value, self.session.release).names(tool))
    }

    /// The `mcp__name` of each server that its own `mcpServers` starts.
    pub(super) fn inline_servers(&self) -> impl Iterator<Item = String> {
        self.definition.into_iter().flat_map(|agent| inline_servers(self.session, agent))
    }
}

/// Those that it has, and those that it asks for and may have.
pub(super) fn every_tool(tools: &Tools) -> impl Iterator<Item = &str> {
    tools.granted.iter().map(|tool| &**tool).chain(tools.unchecked.iter().map(String::as_str))
}

pub(super) fn route_of(definition: Option<&Definition>, tools: &Tools, tool: &str) -> Route {
    let has_list = definition.is_some_and(|agent| agent.fields().tool_list().is_some());
    match tools.addition(tool).map(|step| step.cause) {
        Some(ToolCause::Memory) => Route::Memory,
        None if !has_list && tools.has(tool) => Route::Inherited,
        _ => Route::Listed,
    }
}

/// A project's agent starts no server until its folder is trusted.
fn inline_servers(session: &Session, agent: &Definition) -> impl Iterator<Item = String> {
    let may_start = session.trusted || agent.home.scope != Scope::Project;
    let servers = agent.fields().mcp_servers.iter().flat_map(|list| &list.value);
    let started = servers.filter(move |server| may_start && server.value.inline);
    started.map(|server| format!("{MCP_PREFIX}{}", sanitized(&server.value.name, '_')))
}
