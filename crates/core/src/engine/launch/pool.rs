//! The session's own tools, from which every agent's are taken.

use super::flow::{ToolCause, Tools};
use super::model::SessionModel;
use crate::engine::catalogue::tools::{
    BARE, BASH, CRON, MCP_PREFIX, MONITOR, POWERSHELL, SEARCH, SKILL, TODO_WRITE, UNRESTRICTED, WEB_FETCH, WORKFLOW,
    WORKTREE, current_name,
};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::release::{Behaviour, ID_PREFIX, Presence};
use crate::engine::session::{Session, ToolSet};
use crate::engine::trace::Origin;
use crate::engine::workspace::Platform;

/// What subagents start from.
pub(super) fn of_session(session: &Session, model: &str) -> Tools {
    let mut tools = Tools::from_pool(&present(session, model));
    keep_only_chosen(&mut tools, session);
    remove_switched_off(&mut tools, session);
    remove_denied(&mut tools, session);
    if tools.has(BASH) && !session.asks_for_search() && session.platform != Platform::Windows {
        tools.remove_named(ToolCause::BashSearches, None, &SEARCH);
    }
    tools
}

/// What the main conversation starts from: the `pool`, except that some releases give it the task list of a model that
/// `--model` or its agent has replaced.
pub(super) fn of_conversation(session: &Session, model: &str, pool: &Tools) -> Tools {
    let keeps_task_list = !session.terminal && session.release.has(Behaviour::PrintKeepsConfiguredModelsTaskList);
    if keeps_task_list && !has_task_list(session, model) {
        return of_session(session, &SessionModel::configured(session));
    }
    pool.clone()
}

/// The release's tools for this kind of session, and those of its MCP servers.
fn present(session: &Session, model: &str) -> ToolSet {
    let has_task_list = has_task_list(session, model);
    let prefers_todo_write = matches!(session.environment.switch(variables::TASKS), Some((false, _)));
    let mut tools: Vec<&str> = Vec::new();
    for (name, availability) in session.release.tools() {
        let is_present = match availability.presence {
            Presence::Always | Presence::WithoutBash => true,
            Presence::Terminal => session.terminal,
            Presence::TaskList => has_task_list && !prefers_todo_write,
        };
        if is_present {
            tools.push(name);
        }
    }
    if has_task_list && prefers_todo_write {
        tools.push(TODO_WRITE);
    }
    if session.powershell().is_some() {
        tools.push(POWERSHELL);
    }
    tools.extend(session.servers.iter().flat_map(|server| &server.tools).map(String::as_str));
    session.tools.all.named(&tools)
}

/// Older models have the task list. On others a variable asks for it, or a flag that names one of its tools.
fn has_task_list(session: &Session, model: &str) -> bool {
    let (release, model) = (session.release, session.before_override(model));
    let is_task_tool =
        |name: &str| name == TODO_WRITE || release.tool(name).is_some_and(|tool| tool.presence == Presence::TaskList);
    let is_other_model = !model.to_ascii_lowercase().contains(ID_PREFIX);
    release.model_or_unknown(model).has_task_list
        || (is_other_model && release.has(Behaviour::OtherModelsHaveTaskList))
        || session.environment.turned_on(variables::TASK_TOOLS).is_some()
        || session.tools_asked_for().any(is_task_tool)
}

/// Applies `--bare`, restricted mode and `--tools`, which each say what stays.
fn keep_only_chosen(tools: &mut Tools, session: &Session) {
    if let Some(switch) = session.bare() {
        tools.remove_each(ToolCause::NotInSession, Some(switch), &|tool| !BARE.contains(&tool));
    }
    let chosen: Vec<&str> = session.command.names(flags::TOOLS).map(|(name, _)| current_name(name)).collect();
    if let Some(switch) = session.command.restriction.clone() {
        tools.remove_each(ToolCause::NotInSession, Some(switch), &|it| {
            UNRESTRICTED.contains(&it) && !chosen.contains(&it)
        });
    }
    let Some(flag) = session.command.origin(flags::TOOLS) else { return };
    if chosen != ["default"] {
        let stays = |tool: &str| tool.starts_with(MCP_PREFIX) || chosen.contains(&tool);
        tools.remove_each(ToolCause::NotInSession, Some(flag), &|tool| !stays(tool));
    }
}

/// Applies the flags, variables and settings that each turn one feature off.
fn remove_switched_off(tools: &mut Tools, session: &Session) {
    let workflows_off = session.disabled(variables::DISABLE_WORKFLOWS, keys::DISABLE_WORKFLOWS);
    let write_fence = session.settings.turned_on_anywhere(keys::WRITE_FENCE);
    let switches: [(Option<Origin>, &[&str]); 5] = [
        (session.command.origin(flags::DISABLE_SKILLS), &[SKILL]),
        (session.environment.turned_on(variables::DISABLE_CRON), &CRON),
        (workflows_off.or_else(|| session.settings.turned_off(keys::ENABLE_WORKFLOWS)), &[WORKFLOW]),
        (session.environment.turned_on(variables::DISABLE_WEB_FETCH), &[WEB_FETCH]),
        (write_fence.filter(|_| session.release.has(Behaviour::HasFences)), &WORKTREE),
    ];
    for (switch, its_tools) in switches {
        if switch.is_some() {
            tools.remove_named(ToolCause::NotInSession, switch, its_tools);
        }
    }
}

fn remove_denied(tools: &mut Tools, session: &Session) {
    for (rule, origin) in session.deny.iter().filter(|(rule, _)| rule.specifier.is_none()) {
        tools.remove_each(ToolCause::Denied, Some(origin.clone()), &|tool| rule.removes(tool));
    }
    if let Some(rule) = session.removal_of(BASH) {
        tools.remove_named(ToolCause::GoesWithBash, Some(rule.clone()), &[MONITOR]);
    }
}
