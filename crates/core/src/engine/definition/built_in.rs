//! The built-in agents as definitions.

use super::fields::{Fields, Names, Written};
use super::{Definition, Form};
use crate::engine::catalogue::built_ins::{BuiltIn, CATCH_ALL, RESEARCHERS};
use crate::engine::catalogue::tools::{BASH, SEARCH};
use crate::engine::catalogue::{settings as keys, variables};
use crate::engine::discovery::{Location, Scope, Unread};
use crate::engine::release::BuiltInAgent;
use crate::engine::session::Session;
use crate::engine::trace::Origin;

/// Those of the session's release, also the ones that this session lacks.
pub(crate) fn built_ins(session: &Session) -> impl Iterator<Item = Definition> {
    session.release.built_ins().map(|agent| Definition {
        name: agent.name.into(),
        description: None,
        home: Location { unread: absence(agent, session), ..Location::new(session, Scope::BuiltIn, "") },
        file: "".into(),
        contents: "".into(),
        form: Form::BuiltIn(agent),
        entries: Vec::new(),
        written: fields(agent, session),
        honoured: None,
        faults: Vec::new(),
    })
}

fn fields(agent: &BuiltInAgent, session: &Session) -> Fields {
    Fields {
        tools: agent.tools.as_ref().map(|tools| with_one_way_to_search(names(tools), session)),
        disallowed_tools: Some(names(&agent.disallowed_tools)),
        model: agent.model.map(|model| Written::nowhere(model.into())),
        permission_mode: agent.permission_mode.map(Written::nowhere),
        ..Fields::default()
    }
}

/// Why this session lacks a built-in.
fn absence(agent: &BuiltInAgent, session: &Session) -> Option<Unread> {
    if let Some(switch) = turned_off(agent.name, session) {
        return Some(Unread::TurnedOff(switch));
    }
    (agent.terminal_only && !session.terminal).then_some(Unread::TerminalOnly)
}

fn turned_off(name: &str, session: &Session) -> Option<Origin> {
    if !session.terminal
        && let Some(variable) = session.environment.turned_on(variables::DISABLE_BUILT_INS)
    {
        return Some(variable);
    }
    if RESEARCHERS.contains(&name) {
        return session.environment.turned_on(variables::DISABLE_RESEARCHERS);
    }
    if name == CATCH_ALL {
        return session.disabled(variables::DISABLE_AGENT_VIEW, keys::AGENT_VIEW_OFF);
    }
    if BuiltIn::named(name)?.in_safe_mode { None } else { session.safe_mode() }
}

/// A built-in lists Bash or else Grep and Glob, whichever the session searches with.
fn with_one_way_to_search(mut tools: Names, session: &Session) -> Names {
    let unused: &[&str] = if session.asks_for_search() { &[BASH] } else { &SEARCH };
    tools.value.retain(|tool| !unused.contains(&tool.value.as_str()));
    tools
}

fn names(list: &[&str]) -> Names {
    Written::nowhere(list.iter().map(|name| Written::nowhere((*name).into())).collect())
}
