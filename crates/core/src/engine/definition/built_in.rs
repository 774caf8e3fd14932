//! The built-in agents as definitions.

use super::fields::{Fields, Names, Written};
use super::{Definition, Form};
use crate::engine::catalogue::built_ins::{BUILT_INS, BuiltIn, RESEARCHERS};
use crate::engine::catalogue::tools::{BASH, SEARCH};
use crate::engine::catalogue::variables;
use crate::engine::discovery::{Home, Scope, Unread};
use crate::engine::session::Session;

pub(crate) fn built_ins(session: &Session) -> impl Iterator<Item = Definition> {
    BUILT_INS.iter().map(|built_in| Definition {
        name: built_in.term.name.into(),
        description: None,
        home: Home { unread: absence(built_in, session), ..Home::new(Scope::BuiltIn, "") },
        file: "".into(),
        contents: "".into(),
        form: Form::BuiltIn(built_in),
        entries: Vec::new(),
        written: Fields {
            tools: built_in.tools.map(|tools| with_one_way_to_search(names(tools), session)),
            disallowed_tools: Some(names(built_in.disallowed_tools)),
            model: built_in.model.map(|model| unwritten(model.into())),
            permission_mode: built_in.permission_mode.map(unwritten),
            ..Fields::default()
        },
        narrowed: None,
        faults: Vec::new(),
    })
}

fn absence(built_in: &BuiltIn, session: &Session) -> Option<Unread> {
    let is_researcher = RESEARCHERS.contains(&built_in.term.name);
    let turned_off = (session.environment.turned_on(variables::DISABLE_BUILT_INS).filter(|_| !session.terminal))
        .or_else(|| session.environment.turned_on(variables::DISABLE_RESEARCHERS).filter(|_| is_researcher))
        .or_else(|| session.safe_mode().filter(|_| !built_in.in_safe_mode));
    turned_off.map(Unread::TurnedOff).or((built_in.terminal_only && !session.terminal).then_some(Unread::TerminalOnly))
}

/// A built-in lists Bash or else Grep and Glob, whichever the session searches with.
fn with_one_way_to_search(mut tools: Names, session: &Session) -> Names {
    let unused: &[&str] = if session.asks_for_search() { &[BASH] } else { &SEARCH };
    tools.value.retain(|tool| !unused.contains(&tool.value.as_str()));
    tools
}

fn unwritten<T>(value: T) -> Written<T> {
    Written { value, span: 0..0 }
}

fn names(list: &[&str]) -> Names {
    unwritten(list.iter().map(|name| unwritten((*name).into())).collect())
}
