use super::ineffective_wildcard::is_idle;
use super::kit::{Check, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code, edits, listed};
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::launch::tools::{disallowed_by, selected_by};
use crate::engine::session::rule::covers_server;
use crate::engine::text::sanitized;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "unknown-mcp-tool",
    severity: Warning,
    summary: phrase!(unknown_mcp_tool_summary),
    explanation: phrase!(unknown_mcp_tool_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields("tools: Read, mcp__tracker__get_ticket"), connect_without_that_tool),
    checks: &[Check::Agent(check)],
};

fn connect_without_that_tool(workspace: &mut Workspace) {
    workspace.mcp.insert("tracker".into(), Some(vec!["get_tickets".into(), "close_ticket".into()]));
}

fn check(it: &Subject, report: &mut Report) {
    for list in [&it.allowed, &it.disallowed] {
        let mut absent = Vec::new();
        for item in list.iter().filter(|item| matches_nothing(it, item)).take(MOST) {
            match meant(it, item.tool) {
                Some(meant) => {
                    let diagnostic =
                        report.at(it, item.span, say!(unknown_mcp_tool_no_match, entry = code(item.written)));
                    diagnostic
                        .widens(item.disallows())
                        .help(say!(finding_did_you_mean, meant = whichagent_words::code(&meant)));
                    edits::replace_item(diagnostic, it, item, &meant, false);
                }
                None if !item.disallows() => absent.push(item),
                None => {}
            }
        }
        if !absent.is_empty() {
            let message = say!(unknown_mcp_tool_not_offered, tools = listed(&Item::names(&absent)));
            let server = absent[0].tool.split("__").nth(1).unwrap_or_default();
            let help = kept_out(it, server).unwrap_or_else(|| say!(unknown_mcp_tool_connect));
            report.group(it, &Item::spans(&absent), message).help(help);
        }
    }
    let named = it.fields().mcp_servers.iter().flat_map(|list| &list.value).filter(|used| used.value.inline.is_none());
    for used in
        named.filter(|used| it.session.complete && it.session.servers.iter().all(|it| it.name != used.value.name))
    {
        let name = &used.value.name;
        report.at(
            it,
            &used.span,
            kept_out(it, name).unwrap_or_else(|| say!(unknown_mcp_tool_no_server, name = code(name))),
        );
    }
}

fn kept_out(it: &Subject, server: &str) -> Option<whichagent_words::Message> {
    it.session.list_against(server).map(|list| say!(unknown_mcp_tool_kept_out, list, name = code(server)))
}

fn meant(it: &Subject, entry: &str) -> Option<String> {
    if let Some(full_name) = it.session.with_plugin_prefix(entry).or_else(|| it.session.with_nearest_server(entry)) {
        return Some(full_name);
    }
    // A server with `__` in its name is found only with `__*` after it.
    it.session.nearest_mcp_entry(entry).map(|near| [near, if near == entry { "__*" } else { "" }].concat())
}

fn matches_nothing(it: &Subject, item: &Item) -> bool {
    let entry = item.tool;
    if !entry.starts_with(MCP_PREFIX) || is_idle(entry, item.list) {
        return false;
    }
    let is_of = |prefix: &str| entry == prefix || covers_server(prefix, entry);
    let mut inline =
        it.fields().mcp_servers.iter().flat_map(|list| &list.value).filter(|used| used.value.inline.is_some());
    let is_known = match it.session.server_of(entry) {
        Some(server) => server.has_known_tools,
        None => {
            it.session.complete && !inline.any(|used| is_of(&[MCP_PREFIX, &sanitized(&used.value.name, '_')].concat()))
        }
    };
    let meant_by = if item.disallows() { disallowed_by } else { selected_by };
    is_known && meant_by(it.session, entry).is_empty()
}
