//! Which tools one entry of `tools` or `disallowedTools` stands for. Its specifier is already off.

use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::{Session, ToolSet, rule};
use crate::order::Map;

/// After a server's name, it stands for all of that server's tools.
const ALL_OF_SERVER: &str = "__*";
/// In `disallowedTools`, it stands for the tools of every server.
const ALL_SERVERS: &str = "mcp__*";

/// The session's tools that an entry of `tools` stands for.
pub(crate) fn selected_by(session: &Session, entry: &str) -> ToolSet {
    session.tools.all.starting_with(common_start(entry), &|tool| selects(session, entry, tool))
}

/// The session's tools that an entry of `disallowedTools` removes.
pub(crate) fn disallowed_by(session: &Session, entry: &str) -> ToolSet {
    session.tools.all.starting_with(common_start(entry), &|tool| disallows(session.release, entry, tool))
}

/// What the name of every tool starts with that an entry can stand for.
fn common_start(entry: &str) -> &str {
    entry.strip_suffix(ALL_OF_SERVER).unwrap_or(entry)
}

/// Whether an entry of `tools` stands for `tool`.
pub(crate) fn selects(session: &Session, entry: &str, tool: &str) -> bool {
    if entry == tool {
        return true;
    }
    if !session.release.has(Behaviour::KnowsEachToolsServer) {
        return rule::names_server_of(session.release, entry, tool);
    }
    let Some(prefix) = whole_server(entry) else { return false };
    session.servers.iter().any(|server| server.prefix == prefix && server.tools.iter().any(|own| own == tool))
}

/// `mcp__a` for the entries `mcp__a` and `mcp__a__*`. The entry `mcp__a__b` is the tool `b` of the
/// server `a`, and never the server `a__b`.
fn whole_server(entry: &str) -> Option<&str> {
    let after_prefix = entry.strip_prefix(MCP_PREFIX)?;
    entry.strip_suffix(ALL_OF_SERVER).or((!after_prefix.contains("__")).then_some(entry))
}

/// Whether an entry of `disallowedTools` removes `tool`.
pub(crate) fn disallows(release: Release, entry: &str, tool: &str) -> bool {
    entry == tool
        || (entry == ALL_SERVERS && tool.starts_with(MCP_PREFIX))
        || rule::names_server_of(release, entry, tool)
}

/// Whether an entry of `tools` may name an MCP tool that we were not told of.
pub(super) fn may_name_unknown_tool(session: &Session, entry: &str) -> bool {
    let is_pattern = entry == ALL_SERVERS || common_start(entry).contains('*');
    if !entry.starts_with(MCP_PREFIX) || is_pattern || session.removal_of(entry).is_some() {
        return false;
    }
    match session.server_of(entry) {
        Some(server) => !server.has_known_tools,
        None => !session.complete,
    }
}

/// Entries of `disallowedTools`, indexed so that a long list costs little for each tool.
pub(super) struct Disallowed<'a> {
    /// Each entry under its own name, and `mcp__a__*` under `mcp__a` too.
    by_name: Map<&'a str, &'a str>,
    release: Release,
}

impl<'a> Disallowed<'a> {
    pub(super) fn of(release: Release, entries: impl Iterator<Item = &'a str>) -> Self {
        let mut by_name = Map::new();
        for entry in entries {
            by_name.get_or_insert_with(common_start(entry), || entry);
            by_name.insert(entry, entry);
        }
        Self { by_name, release }
    }

    /// The session's tools that it removes.
    pub(super) fn tools_of(&self, session: &Session) -> ToolSet {
        let mut tools = session.tools.all.none();
        self.by_name.values().for_each(|entry| tools.add(&disallowed_by(session, entry)));
        tools
    }

    /// Whether it removes all that an entry of `tools` stands for.
    pub(super) fn covers_entry(&self, entry: &str) -> bool {
        self.covers(entry) || whole_server(entry).is_some_and(|server| self.by_name.contains_key(server))
    }

    pub(super) fn covers(&self, tool: &str) -> bool {
        if self.by_name.is_empty() {
            return false;
        }
        let possible_servers = tool.match_indices('_').map(|(end, _)| &tool[..end]);
        let names = [tool, ALL_SERVERS].into_iter().chain(possible_servers);
        names.filter_map(|name| self.by_name.get(name)).any(|entry| disallows(self.release, entry, tool))
    }
}
