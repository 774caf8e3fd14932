//! The session's own tools, from which every agent's are taken.

use super::flow::{ToolCause, ToolName, Tools};
use crate::catalogue::flags;
use crate::catalogue::models::Model;
use crate::catalogue::tools::{BARE, BASH, MCP_PREFIX, MONITOR, Presence, SEARCH, TOOLS};
use crate::session::{Session, rule};

pub(super) fn of_session(session: &Session, model: &str) -> Tools {
    let command = &session.command;
    let is_present = |presence| match presence {
        Presence::Always | Presence::WithoutBash => true,
        Presence::Terminal => session.terminal,
        Presence::OlderModels => Model::of(model).is_older(),
        Presence::Elsewhere => false,
    };
    let built_in = TOOLS.iter().filter(|tool| is_present(tool.presence)).map(|tool| ToolName::from(tool.term.name));
    let servers = session.servers.iter().filter(|_| !command.has(flags::SAFE_MODE) && !command.has(flags::BARE));
    let mut tools =
        Tools::from_pool(built_in.chain(servers.flat_map(|it| &it.tools).cloned().map(Into::into)).collect());

    if let Some(flag) = command.origin(flags::BARE) {
        tools.remove(ToolCause::NotInSession, Some(flag), |tool| !BARE.contains(&tool));
    }
    let named = |flag| command.names(flag).map(|(name, _)| rule::parts(name).0);
    if let Some(flag) = command.origin(flags::TOOLS).filter(|_| named(flags::TOOLS).all(|name| name != "default")) {
        let is_left_out = |tool: &str| !tool.starts_with(MCP_PREFIX) && named(flags::TOOLS).all(|name| name != tool);
        tools.remove(ToolCause::NotInSession, Some(flag), is_left_out);
    }
    for (rule, origin) in &session.deny {
        tools.remove(ToolCause::Denied, Some(origin.clone()), |tool| rule.removes(tool));
    }
    if let Some(rule) = session.removal_of(BASH) {
        tools.remove(ToolCause::GoesWithBash, Some(rule.clone()), |tool| tool == MONITOR);
    }
    let asks_for_search = named(flags::TOOLS).chain(named(flags::ALLOWED_TOOLS)).any(|name| SEARCH.contains(&name));
    if tools.has(BASH) && !asks_for_search {
        tools.remove(ToolCause::BashSearches, None, |tool| SEARCH.contains(&tool));
    }
    tools
}
