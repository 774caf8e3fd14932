//! Which of the workspace's MCP servers the session connects to.

use super::settings::{Found, Layer};
use super::{Session, rule};
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::name_index::NameIndex;
use crate::engine::node::{Node, json};
use crate::engine::paths;
use crate::engine::text::{nearest, sanitized};
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;

/// Where this file exists, the servers that it names are the only ones.
const MANAGED_SERVERS: &str = "managed/managed-mcp.json";

/// The key of an entry in a list of servers that goes by the name.
pub(crate) const BY_NAME: &str = "serverName";

/// An entry with more `__` than this is searched no further for the end of a server's name.
const MOST_JOINTS: usize = 16;

/// A connected MCP server.
#[derive(Debug)]
pub(crate) struct Server {
    pub(crate) name: String,
    /// `mcp__name`.
    pub(crate) prefix: String,
    /// Its tools' full names. If they are unknown, `mcp__name__*` stands for them.
    pub(crate) tools: Vec<String>,
    pub(crate) has_known_tools: bool,
}

impl Server {
    fn new(name: &str, tools: Option<&[String]>) -> Self {
        let prefix = format!("{MCP_PREFIX}{}", sanitized(name, '_'));
        let full_names = match tools {
            Some(tools) => tools.iter().map(|tool| format!("{prefix}__{}", sanitized(tool, '_'))).collect(),
            None => vec![format!("{prefix}__*")],
        };
        Self { name: name.into(), prefix, tools: full_names, has_known_tools: tools.is_some() }
    }

    /// What a list of tools can call its tools, and all of them.
    fn entries(&self) -> Vec<&str> {
        self.tools.iter().chain([&self.prefix]).map(String::as_str).collect()
    }
}

pub(super) fn connected(workspace: &Workspace, session: &Session) -> Vec<Server> {
    if session.safe_mode().is_some() || session.bare().is_some() || ignores_saved_servers(workspace, session) {
        return Vec::new();
    }
    let mut servers: Vec<Server> =
        workspace.mcp.iter().map(|(name, tools)| Server::new(name, tools.as_deref())).collect();
    if let Some(file) = workspace.files.get(MANAGED_SERVERS) {
        let root = json::parse(file.text()).ok();
        let managed = root.as_ref().and_then(|root| root.get("mcpServers")).map_or(&[][..], Node::entries);
        servers.retain(|server| managed.iter().any(|entry| *entry.key == server.name));
    }
    servers.retain(|server| session.list_against(&server.name).is_none());
    servers
}

/// The servers that loaded plugins declare, and that the workspace does not list as connected.
pub(super) fn declared_by_plugins(session: &Session) -> Vec<Server> {
    if session.safe_mode().is_some() || session.bare().is_some() || session.command.has(flags::STRICT_MCP) {
        return Vec::new();
    }
    let mut servers = Vec::new();
    for plugin in session.plugins.iter().filter(|plugin| plugin.off.is_none()) {
        servers.extend(plugin.servers.iter().map(|own| Server::new(&format!("plugin:{}:{own}", plugin.name), None)));
    }
    servers.retain(|declared| session.list_against(&declared.name).is_none());
    servers.retain(|declared| session.servers.iter().all(|connected| connected.prefix != declared.prefix));
    servers
}

/// Of the connected servers, and then the declared ones.
pub(super) fn by_name(session: &Session) -> NameIndex {
    let mut entries = Vec::new();
    for (position, server) in session.servers.iter().chain(&session.declared_servers).enumerate() {
        entries.extend(server.entries().into_iter().map(|entry| (entry, position)));
    }
    NameIndex::of(&mut entries.into_iter())
}

impl Session {
    /// The list that surely keeps this server from connecting. A workspace has only its name, so an entry that goes by
    /// a command or an address may let it in.
    pub(crate) fn list_against(&self, server: &str) -> Option<Origin> {
        let names_it = |entry: &Node| entry.get(BY_NAME).and_then(Node::as_str) == Some(server);
        let denial = self.settings.values(keys::DENIED_SERVERS).find(|list| list.node.items().iter().any(names_it));
        let lists = self.lists_of_allowed_servers();
        let may_be_allowed =
            lists.iter().flat_map(|list| list.node.items()).any(|entry| names_it(entry) || is_by_launch(entry));
        denial.or(lists.first().copied().filter(|_| !may_be_allowed)).map(|list| list.origin())
    }

    fn lists_of_allowed_servers(&self) -> Vec<Found<'_>> {
        let managed_only = self.settings.turned_on_by_administrator(keys::MANAGED_SERVERS_ONLY).is_some();
        let lists = self.settings.values(keys::ALLOWED_SERVERS).filter(|list| list.node.as_list().is_some());
        lists.filter(|list| !managed_only || list.file.layer == Layer::Managed).collect()
    }

    /// The lists that go by how a server is started, so that we cannot tell which servers they keep out.
    pub(super) fn unjudged_lists_of_servers(&self) -> impl Iterator<Item = Found<'_>> {
        let lists = self.lists_of_allowed_servers().into_iter().chain(self.settings.values(keys::DENIED_SERVERS));
        lists.filter(|list| list.node.items().iter().any(is_by_launch))
    }

    /// The connected or declared server whose tools an entry such as `mcp__db__query` is about.
    pub(crate) fn server_of(&self, entry: &str) -> Option<&Server> {
        let server_at = |position: usize| match position.checked_sub(self.servers.len()) {
            Some(position) => &self.declared_servers[position],
            None => &self.servers[position],
        };
        let is_about = |server: &Server| entry == server.prefix || rule::covers_server(&server.prefix, entry);
        let ends = entry.match_indices("__").map(|(end, _)| end).take(MOST_JOINTS).chain([entry.len()]);
        let candidates = ends.flat_map(|end| self.servers_by_name.alike(&entry[..end]));
        candidates.filter(|position| is_about(server_at(*position))).min().map(server_at)
    }

    /// The tool or the prefix of a connected server that `entry` may be a slip for.
    pub(crate) fn nearest_mcp_entry(&self, entry: &str) -> Option<&str> {
        let entries_at = |position| self.servers.get(position).map(Server::entries).unwrap_or_default();
        self.servers_by_name.nearest(entry, &entries_at)
    }

    /// `entry` with the name of a server that its own may be a slip for, where we do not know that server's tools.
    pub(crate) fn with_nearest_server(&self, entry: &str) -> Option<String> {
        let (typed, tool) = entry.strip_prefix(MCP_PREFIX)?.split_once("__")?;
        let prefix_at =
            |position| self.servers.get(position).filter(|it: &&Server| !it.has_known_tools).map(|it| &*it.prefix);
        let prefix =
            self.servers_by_name.nearest(&[MCP_PREFIX, typed].concat(), &|it| Vec::from_iter(prefix_at(it)))?;
        // What all prefixes share must not count as likeness.
        nearest(typed, prefix.strip_prefix(MCP_PREFIX)).filter(|meant| *meant != typed)?;
        Some(format!("{prefix}__{tool}"))
    }

    /// `mcp__plugin_kit_notes__find` for `mcp__notes__find`, if the plugin `kit` has a server `notes`.
    pub(crate) fn with_plugin_prefix(&self, entry: &str) -> Option<String> {
        self.servers.iter().chain(&self.declared_servers).find_map(|server| {
            let (_, own_name) = server.name.strip_prefix("plugin:")?.split_once(':')?;
            let tool = entry.strip_prefix(MCP_PREFIX)?.strip_prefix(&sanitized(own_name, '_'))?;
            (tool.is_empty() || tool.starts_with("__")).then(|| format!("{}{tool}", server.prefix))
        })
    }
}

fn is_by_launch(entry: &Node) -> bool {
    entry.get("serverCommand").or(entry.get("serverUrl")).is_some()
}

/// A workspace does not say where each server is configured. We take them to be the user's own when
/// the set-up is whole and has neither `--mcp-config` nor a `.mcp.json`.
fn ignores_saved_servers(workspace: &Workspace, session: &Session) -> bool {
    if session.command.has(flags::MCP_CONFIG) {
        return false;
    }
    if session.command.has(flags::STRICT_MCP) {
        return true;
    }
    let ignores_users = session.command.excludes("user").is_some() || session.plugins_only_for("mcp").is_some();
    ignores_users && session.complete && !workspace.files.keys().any(|path| paths::file_name(path) == ".mcp.json")
}
