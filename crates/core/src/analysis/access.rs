//! What an agent can do, and by which route.

use std::fmt;

use super::{Agent, Analysis};
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX, Tool};
use crate::engine::launch::{Scene, ToolCause, Tools};
use crate::engine::workspace::Call;

impl Capability {
    /// Every capability, in the order of a table's columns.
    pub const ALL: &[Self] = &[Self::Write, Self::Run, Self::Network, Self::Mcp, Self::Delegate];

    fn of(tool: &str) -> Option<Self> {
        if tool.starts_with(MCP_PREFIX) { Some(Self::Mcp) } else { Tool::named(tool)?.capability }
    }
}

impl fmt::Display for Capability {
    /// Completes "it can …".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Write => "write",
            Self::Run => "run commands",
            Self::Network => "reach the network",
            Self::Mcp => "use MCP",
            Self::Delegate => "delegate",
        })
    }
}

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
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Listed => "listed",
            Self::Inherited => "inherited",
            Self::Memory => "through `memory`",
            Self::Bash => "through Bash",
            Self::Child(_) => "through a child",
        })
    }
}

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

    /// What `tools` allow without a child. `has_list` says whether a `tools` list chose them.
    pub(crate) fn direct(tools: &Tools, has_list: bool) -> Self {
        let mut access = Self::default();
        for tool in tools.granted.iter().map(|tool| &**tool).chain(tools.unchecked.iter().map(String::as_str)) {
            let Some(capability) = Capability::of(tool) else { continue };
            let route = match tools.addition(tool).map(|step| step.cause) {
                Some(ToolCause::Memory) => Route::Memory,
                None if !has_list && tools.has(tool) => Route::Inherited,
                _ => Route::Listed,
            };
            access.add(capability, route);
        }
        access.routes.sort_by_key(|(_, route)| *route == Route::Memory);
        if access.can(Capability::Run) {
            access.add(Capability::Write, Route::Bash);
            access.add(Capability::Network, Route::Bash);
        }
        access
    }

    fn add(&mut self, capability: Capability, route: Route) {
        if !self.routes(capability).any(|known| *known == route) {
            self.routes.push((capability, route));
        }
    }
}

/// For each capability, one agent that a subagent can launch to get it.
pub(super) type Delegates = Vec<(Capability, String)>;

impl Agent<'_> {
    /// What it can do when the main conversation calls it.
    pub fn access(self) -> Access {
        let mut access = self.direct_access();
        if access.can(Capability::Delegate) {
            for (capability, child) in self.analysis.delegates.get_or_init(|| self.analysis.find_delegates(self)) {
                access.add(*capability, Route::Child(child.clone()));
            }
        }
        access
    }

    /// No tool that gives a capability depends on the foreground, so the background stands for both.
    pub(crate) fn direct_access(self) -> Access {
        let direct = || Access::direct(&self.tools(true), self.definition.fields().tool_list().is_some());
        self.analysis.memo(self.definition).direct_access.get_or_init(direct).clone()
    }
}

impl Analysis {
    /// A child's tools do not depend on its parent's, so any `parent` that can delegate gives the same answer.
    fn find_delegates(&self, parent: Agent) -> Delegates {
        let parent = parent.launch(&Call::default());
        let scene = Scene { parent: Some(&parent), ..self.scene() };
        let mut missing = vec![Capability::Write, Capability::Run, Capability::Network, Capability::Mcp];
        let mut delegates = Vec::new();
        let children = self.winner(GENERAL_PURPOSE).into_iter().chain(self.winners());
        for child in children.filter(|child| scene.obstacle(child.definition).is_none()) {
            let access = child.direct_access();
            let found = missing.extract_if(.., |capability| access.can(*capability));
            delegates.extend(found.map(|capability| (capability, child.name().to_owned())));
            if missing.is_empty() {
                break;
            }
        }
        delegates
    }
}
