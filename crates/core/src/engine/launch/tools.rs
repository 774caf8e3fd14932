//! Runs the session's tools through an agent's filters.

use std::collections::BTreeMap;

use super::Scene;
use super::flow::{ToolCause, ToolName, Tools};
use crate::engine::catalogue::tools::{AGENT, BASH, EXIT_PLAN_MODE, MCP_PREFIX, MEMORY, MONITOR, Reach, SEARCH, Tool};
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Names;
use crate::engine::session::{Session, rule};

pub(crate) fn of_subagent(scene: Scene, definition: &Definition, background: bool) -> Tools {
    let mut tools = Tools::from_pool(scene.conversation.pool.granted.clone());
    let reach = |tool: &str| Tool::named(tool).map_or(Reach::Any, |tool| tool.reach);
    let planner = definition.fields().permission_mode.as_ref().filter(|mode| mode.value == "plan");
    tools.remove(ToolCause::MainOnly, None, |tool| match reach(tool) {
        Reach::Nobody => true,
        Reach::Planner => planner.is_none(),
        Reach::Any | Reach::Foreground => false,
    });
    let limit = &scene.conversation.depth_limit;
    if scene.depth() >= limit.value {
        tools.remove(ToolCause::DepthLimit, Some(limit.origin.clone()), |tool| tool == AGENT);
    }
    if background {
        tools.remove(ToolCause::Background, None, |tool| reach(tool) == Reach::Foreground);
    }
    if let Some(mode) = planner {
        tools.add(ToolCause::PlanMode, definition.origin("permissionMode", &mode.span), [EXIT_PLAN_MODE.into()]);
    }
    let filters = Filters::new(scene.session, definition);
    let has_dead_entry = filters.select(&mut tools);
    filters.add_servers(&mut tools);
    filters.finish(&mut tools);
    tools.refused = has_dead_entry && tools.granted.is_empty() && tools.unchecked.is_empty();
    tools
}

/// Applies the lists of the agent that the main conversation runs as.
pub(super) fn limit_to_main_agent(tools: &mut Tools, session: &Session, definition: &Definition) {
    let filters = Filters::new(session, definition);
    filters.select(tools);
    filters.finish(tools);
}

/// Whether an entry of `tools`, without its specifier, stands for `tool`.
pub(crate) fn selects(session: &Session, entry: &str, tool: &str) -> bool {
    if entry == tool || !entry.starts_with(MCP_PREFIX) {
        return entry == tool;
    }
    let whole = entry.strip_suffix("__*");
    // Bare, `mcp__a__b` is the tool `b` of the server `a`, never the server `a__b`.
    let server = whole.or(Some(entry).filter(|_| !entry[MCP_PREFIX.len()..].contains("__")));
    session.servers.iter().any(|it| Some(it.prefix.as_str()) == server && it.tools.iter().any(|own| own == tool))
}

/// Whether an entry of `disallowedTools`, without its specifier, removes `tool`.
pub(crate) fn disallows(entry: &str, tool: &str) -> bool {
    entry == tool || (entry == "mcp__*" && tool.starts_with(MCP_PREFIX)) || rule::covers_server(entry, tool)
}

/// The tool that each entry names, without its specifier.
fn named(list: Option<&Names>) -> impl Iterator<Item = &str> {
    list.into_iter().flat_map(|list| &list.value).map(|entry| rule::parts(&entry.value).0)
}

/// Entries of `disallowedTools`, each under its own name and under that of its server.
struct Removals<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Removals<'a> {
    fn of(entries: impl Iterator<Item = &'a str>) -> Self {
        let mut by_name = BTreeMap::new();
        for entry in entries {
            by_name.entry(entry.strip_suffix("__*").unwrap_or(entry)).or_insert(entry);
            by_name.insert(entry, entry);
        }
        Self(by_name)
    }

    fn cover(&self, tool: &str) -> bool {
        let servers = tool.match_indices('_').map(|(at, _)| &tool[..at]);
        let mut entries = [tool, "mcp__*"].into_iter().chain(servers).filter_map(|name| self.0.get(name));
        entries.any(|entry| disallows(entry, tool))
    }
}

/// What a definition's own fields do to its tools.
struct Filters<'a> {
    session: &'a Session,
    definition: &'a Definition,
    disallowed: Removals<'a>,
    /// Those without a specifier. The loss of such a tool is taken to be meant.
    excused: Removals<'a>,
}

impl<'a> Filters<'a> {
    fn new(session: &'a Session, definition: &'a Definition) -> Self {
        let list = definition.fields().disallowed_list();
        let entries = list.into_iter().flat_map(|list| &list.value).map(|entry| rule::parts(&entry.value));
        let whole = entries.filter(|(_, specifier)| specifier.is_none()).map(|(tool, _)| tool);
        Self { session, definition, disallowed: Removals::of(named(list)), excused: Removals::of(whole) }
    }

    /// Applies `tools` and `memory`. Returns whether an entry yields no tool, and is not excused for it.
    /// `Task` and `Agent(…)` never are.
    fn select(&self, tools: &mut Tools) -> bool {
        let fields = self.definition.fields();
        let Some(list) = fields.tool_list() else { return false };
        let available = tools.granted.clone();
        let mut entries: Vec<&str> = named(Some(list)).collect();
        entries.sort_unstable();
        entries.dedup();
        let is_listed = |tool: &str| entries.iter().any(|entry| selects(self.session, entry, tool));
        tools.remove(ToolCause::NotListed, Some(self.definition.origin("tools", &list.span)), |tool| !is_listed(tool));

        if let Some(memory) = fields.memory.as_ref().filter(|_| self.session.memory_off().is_none()) {
            let needed = available.iter().filter(|tool| MEMORY.contains(&&***tool)).cloned();
            tools.add(ToolCause::Memory, self.definition.origin("memory", &memory.span), needed);
            entries.extend(MEMORY);
        }
        let is_missing = |entry: &str| !available.iter().any(|tool| selects(self.session, entry, tool));
        let unchecked = entries.iter().filter(|entry| is_missing(entry) && self.may_exist(entry));
        tools.unchecked.extend(unchecked.map(|entry| (*entry).into()));
        let is_dead = |entry: &&str| (is_missing(entry) || self.disallowed.cover(entry)) && !self.excused.cover(entry);
        let is_odd_agent = |entry: &str| entry != AGENT && rule::parts(entry).0 == AGENT;
        entries.iter().any(is_dead)
            || (self.disallowed.cover(AGENT) && list.value.iter().any(|it| is_odd_agent(&it.value)))
    }

    /// Whether an entry may name an MCP tool that we were not told of.
    fn may_exist(&self, entry: &str) -> bool {
        let server =
            self.session.servers.iter().find(|it| entry == it.prefix || rule::covers_server(&it.prefix, entry));
        let is_pattern = entry.strip_suffix("__*").unwrap_or(entry).contains('*') || entry == "mcp__*";
        let is_open = server.map_or(!self.session.complete, |it| it.tools.iter().any(|tool| tool.ends_with('*')));
        entry.starts_with(MCP_PREFIX) && !is_pattern && is_open && self.session.removal_of(entry).is_none()
    }

    fn add_servers(&self, tools: &mut Tools) {
        for used in self.definition.fields().mcp_servers.iter().flat_map(|list| &list.value) {
            match self.session.servers.iter().find(|server| server.name == used.value.name && !used.value.inline) {
                Some(server) => {
                    let origin = self.definition.origin("mcpServers", &used.span);
                    tools.add(ToolCause::Server, origin, server.tools.iter().cloned().map(ToolName::from));
                }
                None if !self.session.complete => tools.unchecked.push(format!("{MCP_PREFIX}{}", used.value.name)),
                None => {}
            }
        }
    }

    /// Applies `disallowedTools`, then brings back Grep and Glob if they are listed and Bash is gone,
    /// even past a deny rule.
    fn finish(&self, tools: &mut Tools) {
        let fields = self.definition.fields();
        if let Some(list) = fields.disallowed_list() {
            let origin = self.definition.origin("disallowedTools", &list.span);
            tools.remove(ToolCause::Disallowed, Some(origin.clone()), |tool| self.disallowed.cover(tool));
            tools.remove(ToolCause::GoesWithBash, Some(origin), |tool| tool == MONITOR && self.disallowed.cover(BASH));
            tools.unchecked.retain(|tool| !self.disallowed.cover(tool));
        }
        if let Some(list) = fields.tool_list().filter(|_| !tools.has(BASH) && !self.session.asks_for_search()) {
            let is_wanted = |tool: &&str| named(Some(list)).any(|entry| entry == *tool) && !self.disallowed.cover(tool);
            let search = SEARCH.into_iter().filter(is_wanted);
            tools.add(
                ToolCause::SearchWithoutBash,
                self.definition.origin("tools", &list.span),
                search.map(ToolName::from),
            );
        }
    }
}
