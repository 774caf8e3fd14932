//! A set of tools that remembers each step that changed it.

use whichagent_words::{Message, Words};

use crate::engine::session::ToolSet;
use crate::engine::trace::Origin;

/// A pool of tools, the filters that it flows through, and what comes out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tools {
    /// What there is at the start.
    pub pool: ToolSet,
    /// Each step that changed something, in order.
    pub steps: Vec<ToolStep>,
    /// What there is at the end.
    pub granted: ToolSet,
    /// MCP tools and servers that are asked for, and may exist although the workspace does not have them.
    pub unchecked: Vec<String>,
    /// Whether Claude Code refuses to launch with this outcome.
    pub refused: bool,
}

/// One change to a set of tools.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ToolStep {
    /// The rule at work.
    pub cause: ToolCause,
    /// What set it to work, unless it always applies.
    pub origin: Option<Origin>,
    /// What it took away.
    pub removed: ToolSet,
    /// What it added.
    pub added: ToolSet,
}

/// Why tools come or go. Its `Display` is a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolCause {
    /// A flag such as `--tools`, a variable or a setting leaves them out of the session.
    NotInSession,
    /// A deny rule takes them out of the session.
    Denied,
    /// Bash searches in place of Grep and Glob.
    BashSearches,
    /// Monitor runs commands, so it goes with Bash.
    GoesWithBash,
    /// They are for the main conversation only.
    MainOnly,
    /// The agent is as deep as agents may nest.
    DepthLimit,
    /// The agent's own `permissionMode` is `plan`.
    PlanMode,
    /// A background agent cannot have them.
    Background,
    /// `tools` does not name them.
    NotListed,
    /// `memory` needs them.
    Memory,
    /// `mcpServers` names their server.
    Server,
    /// `disallowedTools` names them.
    Disallowed,
    /// `tools` names Grep or Glob, and no Bash is there to search.
    SearchWithoutBash,
    /// No teammate has them.
    NotForTeammates,
    /// Every teammate has them.
    Teamwork,
}

impl Words for ToolCause {
    fn words(&self) -> Message {
        match self {
            Self::NotInSession => say!(tool_cause_not_in_session),
            Self::Denied => say!(tool_cause_denied),
            Self::BashSearches => say!(tool_cause_bash_searches),
            Self::GoesWithBash => say!(tool_cause_goes_with_bash),
            Self::MainOnly => say!(tool_cause_main_only),
            Self::DepthLimit => say!(tool_cause_depth_limit),
            Self::PlanMode => say!(tool_cause_plan_mode),
            Self::Background => say!(tool_cause_background),
            Self::NotListed => say!(tool_cause_not_listed),
            Self::Memory => say!(tool_cause_memory),
            Self::Server => say!(tool_cause_server),
            Self::Disallowed => say!(tool_cause_disallowed),
            Self::NotForTeammates => say!(tool_cause_not_for_teammates),
            Self::Teamwork => say!(tool_cause_teamwork),
            Self::SearchWithoutBash => say!(tool_cause_search_without_bash),
        }
    }
}

impl Tools {
    pub(super) fn from_pool(pool: &ToolSet) -> Self {
        Self { granted: pool.clone(), pool: pool.clone(), steps: Vec::new(), unchecked: Vec::new(), refused: false }
    }

    /// Whether `tool` is granted.
    pub fn has(&self, tool: &str) -> bool {
        self.granted.has(tool)
    }

    /// The last step that took `tool` away.
    pub(crate) fn removal(&self, tool: &str) -> Option<&ToolStep> {
        self.steps.iter().rfind(|step| step.removed.has(tool))
    }

    /// The last step that added `tool`.
    pub fn addition(&self, tool: &str) -> Option<&ToolStep> {
        self.steps.iter().rfind(|step| step.added.has(tool))
    }

    /// Takes these away, and records the step if it had one of them.
    pub(super) fn remove(&mut self, cause: ToolCause, origin: Option<Origin>, tools: &ToolSet) {
        let removed = self.granted.also_in(tools);
        if !removed.is_empty() {
            self.granted = self.granted.without(&removed);
            self.steps.push(ToolStep { cause, origin, added: removed.none(), removed });
        }
    }

    pub(super) fn remove_named(&mut self, cause: ToolCause, origin: Option<Origin>, tools: &[&str]) {
        self.remove(cause, origin, &self.granted.named(tools));
    }

    /// It asks about each tool, so it is for the session's steps and not for those of every launch.
    pub(super) fn remove_each(&mut self, cause: ToolCause, origin: Option<Origin>, goes: &dyn Fn(&str) -> bool) {
        self.remove(cause, origin, &self.granted.that(goes));
    }

    /// Records a step only if it adds a tool that is not there yet.
    pub(super) fn add(&mut self, cause: ToolCause, origin: Origin, tools: &ToolSet) {
        let added = tools.without(&self.granted);
        if !added.is_empty() {
            self.granted.add(&added);
            self.steps.push(ToolStep { cause, origin: Some(origin), removed: added.none(), added });
        }
    }
}
