//! The session's own tools, from which every agent's are taken.

use super::flow::{ToolCause, ToolName, Tools};
use crate::engine::catalogue::models::Model;
use crate::engine::catalogue::tools::{
    BARE, BASH, CRON, MCP_PREFIX, MONITOR, Presence, SEARCH, SKILL, TODO_WRITE, TOOLS, Tool, WORKFLOW, current_name,
};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::session::Session;

pub(super) fn of_session(session: &Session, model: &str) -> Tools {
    let mut tools = Tools::from_pool(present(session, model));
    leave_out(&mut tools, session);
    for (rule, origin) in &session.deny {
        tools.remove(ToolCause::Denied, Some(origin.clone()), |tool| rule.removes(tool));
    }
    if let Some(rule) = session.removal_of(BASH) {
        tools.remove(ToolCause::GoesWithBash, Some(rule.clone()), |tool| tool == MONITOR);
    }
    if tools.has(BASH) && !session.asks_for_search() {
        tools.remove(ToolCause::BashSearches, None, |tool| SEARCH.contains(&tool));
    }
    tools
}

fn present(session: &Session, model: &str) -> Vec<ToolName> {
    let is_for_tasks =
        |name| name == TODO_WRITE || Tool::named(name).is_some_and(|it| it.presence == Presence::OlderModels);
    let has_task_list = Model::of(model).has_task_list
        || session.environment.turned_on(variables::TASK_TOOLS).is_some()
        || session.tools_asked_for().any(is_for_tasks);
    let is_present = |presence| match presence {
        Presence::Always | Presence::WithoutBash => true,
        Presence::Terminal => session.terminal,
        Presence::OlderModels => has_task_list,
        Presence::Elsewhere => false,
    };
    let built_in = TOOLS.iter().filter(|tool| is_present(tool.presence)).map(|tool| ToolName::from(tool.term.name));
    built_in.chain(session.servers.iter().flat_map(|server| &server.tools).cloned().map(Into::into)).collect()
}

/// Applies the flags, variables and settings that take tools out of the session without denying them.
fn leave_out(tools: &mut Tools, session: &Session) {
    let Session { command, environment, settings, .. } = session;
    if let Some(switch) = session.bare() {
        tools.remove(ToolCause::NotInSession, Some(switch), |tool| !BARE.contains(&tool));
    }
    let named: Vec<&str> = command.names(flags::TOOLS).map(|(name, _)| current_name(name)).collect();
    if let Some(flag) = command.origin(flags::TOOLS).filter(|_| named != ["default"]) {
        tools.remove(ToolCause::NotInSession, Some(flag), |tool| {
            !tool.starts_with(MCP_PREFIX) && !named.contains(&tool)
        });
    }
    let workflows = settings.values(keys::DISABLE_WORKFLOWS).next().filter(|it| it.node.as_bool() == Some(true));
    let switches: [(_, &[&str]); 3] = [
        (command.origin(flags::DISABLE_SKILLS), &[SKILL]),
        (environment.turned_on(variables::DISABLE_CRON), &CRON),
        (environment.turned_on(variables::DISABLE_WORKFLOWS).or(workflows.map(|it| it.origin())), &[WORKFLOW]),
    ];
    for (switch, gone) in switches.into_iter().filter(|(switch, _)| switch.is_some()) {
        tools.remove(ToolCause::NotInSession, switch, |tool| gone.contains(&tool));
    }
}
