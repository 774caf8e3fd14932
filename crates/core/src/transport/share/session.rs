//! What a shared copy keeps of the arguments, the variables and the calls.

use std::collections::BTreeMap;

use serde_json::Value;

use super::items::{Sieve, Site};
use super::json::is_modelled_variable;
use super::{files, stub};
use crate::engine::catalogue::flags;
use crate::engine::paths::ROOT;
use crate::engine::session::command_line::CommandLine;
use crate::engine::shell;
use crate::secrets::private::{self, Private, holds_nothing, of_secrets, union};
use crate::secrets::{self, MASK, arguments};
use crate::transport::classify::Kind;
use crate::{Call, Source, Workspace};

pub(super) fn share(copy: &mut Workspace, sieve: &mut Sieve) {
    share_arguments(&mut copy.args, sieve);
    for (name, value) in &mut copy.env {
        let (site, written) = (Site::Session(&Source::Env), shell::unexpanded(value).unwrap_or(value));
        if is_modelled_variable(name) {
            *value = read(site, name, value, sieve);
        } else if !holds_nothing(written.as_bytes())
            && sieve.keeps_out(site, &Private::Variable(name.clone()), value.as_bytes())
        {
            *value = MASK.into();
        }
    }
    share_unknown(&mut copy.unknown, sieve);
    copy.calls.iter_mut().for_each(|call| share_call(call, sieve));
}

fn share_arguments(args: &mut [String], sieve: &mut Sieve) {
    let command = CommandLine::read(args);
    // For each argument, the known flag that it is or that it gives a value to.
    let mut owners = vec![None; args.len()];
    for given in command.given.iter().chain(&command.unexpanded) {
        owners[given.indices.clone()].fill(Some(given));
    }
    let end_of_flags = args.iter().position(|argument| argument == "--").unwrap_or(args.len());
    for (index, (argument, owner)) in args.iter_mut().zip(owners).enumerate() {
        let is_flag = match owner {
            Some(given) => given.indices.start == index,
            None => index <= end_of_flags && argument.starts_with('-'),
        };
        let Some(start) = (if is_flag { inline_value(argument) } else { Some(0) }) else { continue };
        let flag = owner.map_or("", |given| given.name);
        let shared = share_value(Site::Argument(index), flag, &argument[start..], sieve);
        argument.replace_range(start.., &shared);
    }
}

/// Where more than a flag's name starts, as in `--flag=value` or in a prompt that starts with a hyphen.
fn inline_value(flag: &str) -> Option<usize> {
    let end = flag.find(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it))?;
    Some(end + usize::from(flag[end..].starts_with('=')))
}

/// `flag` is empty for the prompt, and for what follows a flag that we do not know.
fn share_value(site: Site, flag: &str, value: &str, sieve: &mut Sieve) -> String {
    let is_json = value.replace(ROOT, "").contains(['{', '[']);
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    let is_read = flag == flags::MCP_CONFIG || flags::MODELLED.iter().any(|known| known.term.name == flag);
    let (written, stub) = match shell::unexpanded(value) {
        Some(word) => (word, shell::mark_unexpanded(stub::TEXT)),
        None if flag == flags::AGENTS => return text(files::agent(site, value.as_bytes(), sieve)),
        None if flag == flags::SETTINGS && is_json => {
            return text(files::reduced(site, Kind::Settings, value.as_bytes(), sieve));
        }
        None if flag == flags::MCP_CONFIG && is_json => {
            return text(files::reduced(site, Kind::Servers, value.as_bytes(), sieve));
        }
        None if is_read => return read(site, flag, value, sieve),
        None => (value, stub::TEXT.into()),
    };
    let is_text = written != stub::TEXT && !holds_nothing(written.as_bytes());
    if is_text && sieve.keeps_out(site, &Private::Text, b"") { stub } else { read(site, flag, value, sieve) }
}

/// The value of a flag or a variable that is shared, without its secrets.
fn read(site: Site, name: &str, value: &str, sieve: &mut Sieve) -> String {
    let by_place = private::unmodelled(private::by_place(value.as_bytes()));
    let found = union(by_place, of_secrets(secrets::in_value(name, value)));
    String::from_utf8_lossy(&sieve.masked(site, value.as_bytes(), found)).into_owned()
}

fn share_call(call: &mut Call, sieve: &mut Sieve) {
    share_unknown(&mut call.unknown, sieve);
    call.uses.iter_mut().for_each(|tool_use| share_input("", &mut tool_use.input, sieve));
    if let Some(next) = &mut call.then {
        share_call(next, sieve);
    }
}

/// A command is masked as it is in a permission rule, so that the rule still matches it.
fn share_input(key: &str, input: &mut Value, sieve: &mut Sieve) {
    match input {
        Value::String(text) => {
            let bytes = text.as_bytes();
            let is_command = matches!(key, "command" | "url");
            let in_command = arguments::in_judged_command(bytes, 0..if is_command { bytes.len() } else { 0 });
            let found = union(in_command, of_secrets(secrets::in_value(key, text)));
            *text =
                String::from_utf8_lossy(&sieve.masked(Site::Session(&Source::Workspace), bytes, found)).into_owned();
        }
        Value::Array(items) => items.iter_mut().for_each(|item| share_input(key, item, sieve)),
        Value::Object(keys) => keys.iter_mut().for_each(|(key, value)| share_input(key, value, sieve)),
        _ => {}
    }
}

/// Keys of the JSON form that mean nothing to us keep their names, which draw a warning.
fn share_unknown(keys: &mut BTreeMap<String, Value>, sieve: &mut Sieve) {
    for value in keys.values_mut().filter(|value| **value != stub::TEXT) {
        if sieve.keeps_out(Site::Session(&Source::Workspace), &Private::Text, b"") {
            *value = stub::TEXT.into();
        }
    }
}
