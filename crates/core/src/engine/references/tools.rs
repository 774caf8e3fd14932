//! Which tools one part of a hook's matcher fits, or why it can fit none.

use super::Cause;
use super::resolve::Found;
use crate::engine::catalogue::tools::{MCP_PREFIX, RENAMED, TOOLS, current_name};
use crate::engine::session::Session;
use crate::engine::session::hooks::matcher::Matcher;
use crate::engine::text::{nearest, sanitized};

/// `part` is one name of a list, or one alternative of a pattern, and `matcher` is that part alone.
pub(super) fn find(session: &Session, part: &str, matcher: &Matcher) -> Found {
    let of_servers = session.servers.iter().flat_map(|server| &server.tools).map(String::as_str);
    let known = TOOLS.iter().map(|tool| tool.term.name).chain(of_servers);
    let fitting: Vec<String> =
        known.filter(|tool| matcher.matches_tool(tool) == Some(true)).map(String::from).collect();
    if !fitting.is_empty() {
        return Found::These(fitting);
    }
    if let Some(found) = without_its_plugin(session, part) {
        return found;
    }
    match matcher {
        Matcher::Names(_) => by_name(part),
        Matcher::Pattern(_) if needs_more_than_a_name(part) => Found::Nobody(Cause::MoreThanAName, tool_in(part)),
        _ => Found::Unknown,
    }
}

/// A name that fits no tool. One that looks like a tool's may be one that is gone, or one that we don't know.
fn by_name(name: &str) -> Found {
    if let Some(rest) = name.strip_prefix(MCP_PREFIX) {
        let is_whole = rest.split_once("__").is_some_and(|(_, tool)| !tool.is_empty());
        let every_tool = format!("{}__.*", name.trim_end_matches('_'));
        let meant = if rest.is_empty() { format!("{MCP_PREFIX}.*") } else { every_tool };
        return if is_whole { Found::Unknown } else { Found::Nobody(Cause::ServerWithoutTool, Some(meant)) };
    }
    let names = || TOOLS.iter().map(|tool| tool.term.name).chain(RENAMED.iter().map(|(old, _)| *old));
    let meant = nearest(name, names()).map(|tool| current_name(tool).to_owned());
    let looks_like_a_tool = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
    if looks_like_a_tool && meant.is_none() {
        Found::Unknown
    } else {
        Found::Nobody(Cause::NoToolNamed(name.into()), meant)
    }
}

/// `mcp__notes__…`, where `notes` is a plugin's server and there is no other of that name.
fn without_its_plugin(session: &Session, part: &str) -> Option<Found> {
    let (before, after) = part.split_once(MCP_PREFIX)?;
    let (written, rest) = after.split_once("__").unwrap_or((after, ".*"));
    if session.servers.iter().any(|server| sanitized(&server.name, '_') == written) {
        return None;
    }
    let server = session.servers.iter().find(|server| {
        let own_name = server.name.strip_prefix("plugin:").and_then(|name| name.split_once(':'));
        own_name.is_some_and(|(_, name)| sanitized(name, '_') == written)
    })?;
    let prefix = format!("{}__", server.prefix);
    Some(Found::Nobody(Cause::ServerLacksPlugin(prefix.clone()), Some([before, &prefix, rest].concat())))
}

/// Whether a pattern is a permission rule or an expression, which need text that no tool's name has.
fn needs_more_than_a_name(pattern: &str) -> bool {
    let (start, group) = pattern.split_once('(').unwrap_or((pattern, ""));
    let is_rule = !group.is_empty() && tool_named(start.trim_matches(['^', '\\'])).is_some();
    is_rule || !start.contains('[') && (start.contains([' ', '"', '\'', '=', ':', '/']) || start.contains("\\."))
}

/// The one tool that a pattern mentions, as `tool == "Bash"` does.
fn tool_in(pattern: &str) -> Option<String> {
    let mut tools = pattern.split(|c: char| !c.is_alphanumeric()).filter_map(tool_named);
    let first = tools.next()?;
    tools.all(|other| other == first).then(|| first.into())
}

fn tool_named(name: &str) -> Option<&'static str> {
    TOOLS.iter().map(|tool| tool.term.name).find(|tool| *tool == current_name(name))
}
