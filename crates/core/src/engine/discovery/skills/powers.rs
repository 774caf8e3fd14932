//! What loading a skill or a command does, beside adding its text.

use memchr::memmem;

use crate::engine::node::{Entry, Node, find};
use crate::engine::session::plugins::one_or_many;
use crate::engine::session::rule;
use crate::engine::text::{Span, span_of};

#[derive(Debug, Default)]
pub(crate) struct Powers {
    /// The rules of `allowed-tools`, each with the span of its list or item.
    pub(crate) allowed: Vec<(String, Span)>,
    /// The commands in its text, which run when it is loaded.
    pub(crate) commands: Vec<(String, Span)>,
    pub(crate) hooks: Option<Node>,
    /// The agent that it runs in, with `context: fork`.
    pub(crate) agent: Option<String>,
    /// The Skill tool needs permission to load it.
    pub(crate) needs_permission: bool,
    /// The names that stand for its arguments after a `$`, beside `ARGUMENTS` and the digits.
    argument_names: Vec<String>,
}

impl Powers {
    pub(super) fn read(text: &str, entries: &[Entry], body: Span) -> Self {
        let field = |key| find(entries, key).map(|entry| &entry.value);
        let allowed = names(field("allowed-tools"));
        let hooks = field("hooks").filter(|hooks| !hooks.entries().is_empty());
        let is_forked = field("context").and_then(Node::as_str) == Some("fork");
        Self {
            needs_permission: !allowed.is_empty() || hooks.is_some() || !names(field("disallowed-tools")).is_empty(),
            commands: commands_in(&text[body]).map(|command| (command.into(), span_of(text, command))).collect(),
            hooks: hooks.cloned(),
            agent: field("agent").and_then(Node::as_str).filter(|_| is_forked).map(String::from),
            argument_names: names(field("arguments")).into_iter().map(|(name, _)| name).collect(),
            allowed,
        }
    }

    /// Whether the agent that loads the skill fills in part of this command, and so can make it any command.
    pub(crate) fn takes_arguments(&self, command: &str) -> bool {
        command.split('$').skip(1).any(|after| {
            after.starts_with(|first: char| first.is_ascii_digit())
                || after.starts_with("ARGUMENTS")
                || self.argument_names.iter().any(|name| after.starts_with(name))
        })
    }
}

/// The entries of a list, or of a text with commas or spaces between them.
fn names(field: Option<&Node>) -> Vec<(String, Span)> {
    let mut names = Vec::new();
    for item in field.map_or(&[][..], one_or_many) {
        names.extend(rule::split(item.as_str().unwrap_or_default()).map(|name| (name.into(), item.span.clone())));
    }
    names
}

/// The commands in a skill's text: a fence that opens with `!`, or `` !`command` `` after white space. Claude Code
/// runs them inside Markdown's code too.
pub(crate) fn commands_in(text: &str) -> impl Iterator<Item = &str> {
    let after = move |mark: &'static str| {
        memmem::find_iter(text.as_bytes(), mark).map(move |at| (at, &text[at + mark.len()..]))
    };
    let fenced = after("```!").filter_map(|(_, rest)| rest.split_once("```"));
    let inline = after("!`").filter(|(at, _)| text[..*at].chars().next_back().is_none_or(char::is_whitespace));
    let inline = inline.filter_map(|(_, rest)| rest.split_once('`'));
    fenced.chain(inline).map(|(command, _)| command.trim()).filter(|command| !command.is_empty())
}
