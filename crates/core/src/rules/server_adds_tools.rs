use super::kit::{Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::launch::ToolCause;
use crate::engine::session::rule::covers_server;
use crate::engine::text::sanitized;

pub(super) const RULE: Rule = Rule {
    id: "server-adds-tools",
    severity: Warning,
    summary: phrase!(server_adds_tools_summary),
    explanation: phrase!(server_adds_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("tools: Read, mcp__tracker__get_ticket\n< mcpServers: [tracker]"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    for server in it.fields().mcp_servers.iter().flat_map(|list| &list.value).take(MOST) {
        let prefix = [MCP_PREFIX, &sanitized(&server.value.name, '_')].concat();
        let tools = it.tools();
        let added =
            tools.steps.iter().filter(|step| step.cause == ToolCause::Server).flat_map(|step| step.added.iter());
        let added: Vec<&str> = added.filter(|tool| covers_server(&prefix, tool) && tools.has(tool)).collect();
        let denial = added.iter().find_map(|tool| it.session.removal_of(tool));
        let picks = it.allowed.iter().any(|item| covers_server(&prefix, item.tool) && !item.tool.ends_with('*'));
        let name = code(&server.value.name);
        let message = match denial {
            Some(origin) => say!(server_adds_tools_despite_rule, server = name, origin),
            None if picks && (!added.is_empty() || tools.unchecked.contains(&prefix)) => {
                say!(server_adds_tools_despite_list, server = name)
            }
            None => continue,
        };
        report
            .at(it, &server.span, message)
            .widens(true)
            .help(say!(server_adds_tools_disallow))
            .see(denial.and_then(|origin| origin.place()).cloned(), say!(server_adds_tools_idle_rule));
    }
}
