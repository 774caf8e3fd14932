//! Reads and sets one flag of a command line, however it is spelt there.

use crate::engine::catalogue::flags::{self, Arity};
use crate::engine::session::command_line::CommandLine;
use crate::engine::workspace::Workspace;

/// The value that counts for a flag, given by its main name. It is empty for a flag that takes none.
pub fn flag_value(workspace: &Workspace, flag: &str) -> Option<String> {
    let mut given = CommandLine::read(&workspace.args).given.into_iter().rfind(|given| given.name == flag)?;
    Some(given.values.pop().map(|value| value.text).unwrap_or_default())
}

/// Puts `value` in the place of the use of `flag` that counts. `None` removes every use.
pub fn set_flag(workspace: &mut Workspace, flag: &str, value: Option<&str>) {
    let command = CommandLine::read(&workspace.args);
    let mut uses = command.given.into_iter().rev().filter(|given| given.name == flag).map(|given| given.indices);
    match (value, uses.next()) {
        (Some(value), Some(last)) => drop(workspace.args.splice(last, spelt(flag, value))),
        (Some(value), None) => add_flag(workspace, flag, value),
        (None, last) => last.into_iter().chain(uses).for_each(|indices| drop(workspace.args.drain(indices))),
    }
}

/// Adds one more use of a flag, before any `--`.
pub(super) fn add_flag(workspace: &mut Workspace, flag: &str, value: &str) {
    let end = workspace.args.iter().position(|argument| argument == "--").unwrap_or(workspace.args.len());
    workspace.args.splice(end..end, spelt(flag, value));
}

fn spelt(flag: &str, value: &str) -> Vec<String> {
    let takes_value = flags::named(flag).is_none_or(|(_, arity)| arity != Arity::None);
    [flag].into_iter().chain(takes_value.then_some(value)).map(String::from).collect()
}
