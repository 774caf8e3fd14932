//! The capabilities, and the routes by which an actor can come by one.

use whichagent_words::{Message, Words};

use super::Permissions;
use super::tool_use::Subject;
use crate::engine::catalogue::tools::{BASH, Capability, MCP_PREFIX, MONITOR, POWERSHELL, Tool};
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::launch::{ToolCause, Tools};
use crate::engine::node::Node;
use crate::engine::session::rule::Rule;
use crate::engine::text::{Place, sanitized};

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
    /// It preloads this skill, whose text runs a command.
    Preloaded(String),
    /// It can load this skill, which runs a command, allows a use or runs in another agent.
    Skill(String),
}

impl Route {
    /// Whether the agent has no tool that is made for the capability, and gets there by other means.
    pub fn is_indirect(&self) -> bool {
        !matches!(self, Self::Listed | Self::Inherited | Self::Memory)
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
            Self::Preloaded(_) => say!(route_preloaded),
            Self::Skill(_) => say!(route_skill),
        }
    }
}

display!(Route);

/// An MCP server that an agent's own `mcpServers` starts or reaches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnServer {
    /// `mcp__name`.
    pub(crate) prefix: String,
    pub(crate) configuration: Node,
    pub(crate) place: Place,
}

impl Permissions<'_> {
    /// Each tool that it has or may have, and each server that it starts.
    pub(super) fn tool_names(&self) -> Vec<String> {
        self.tools.granted.iter().map(String::from).chain(self.beyond_session()).collect()
    }

    /// Those of them that the session is not known to have. All are of MCP servers.
    pub(super) fn beyond_session(&self) -> Vec<String> {
        let mut names = self.tools.unchecked.clone();
        for OwnServer { prefix, .. } in self.own_servers() {
            let server = Rule::parse(&prefix, self.session.release);
            if !self.tools.granted.iter().chain(names.iter().map(String::as_str)).any(|name| server.names(name)) {
                names.push(prefix);
            }
        }
        names
    }

    /// A project's agent starts no server until its folder is trusted.
    pub(super) fn own_servers(&self) -> Vec<OwnServer> {
        let may_start = |agent: &&Definition| self.session.trusted || agent.home.scope != Scope::Project;
        let is_teammate = self.launch.as_ref().is_some_and(|launch| launch.is_teammate());
        let Some(agent) = self.definition.filter(may_start).filter(|_| !is_teammate) else { return Vec::new() };
        let mut servers = Vec::new();
        for server in agent.fields().mcp_servers.iter().flat_map(|list| &list.value) {
            let prefix = format!("{MCP_PREFIX}{}", sanitized(&server.value.name, '_'));
            let place = agent.place(server.span.clone());
            servers.extend(server.value.inline.clone().map(|configuration| OwnServer { prefix, configuration, place }));
        }
        servers
    }

    /// How it comes to have a tool, or a server's tools.
    pub(super) fn route_of(&self, tool: &str) -> Route {
        let has_list = self.definition.is_some_and(|agent| agent.fields().tool_list().is_some());
        match self.tools.addition(tool).map(|step| step.cause) {
            Some(ToolCause::Memory) => Route::Memory,
            _ if self.own_servers().iter().any(|server| server.prefix == tool) => Route::Server,
            None if !has_list && self.tools.has(tool) => Route::Inherited,
            _ => Route::Listed,
        }
    }
}

/// Those that it has, and those that it asks for and may have.
pub(super) fn every_tool(tools: &Tools) -> impl Iterator<Item = &str> {
    tools.granted.iter().chain(tools.unchecked.iter().map(String::as_str))
}
