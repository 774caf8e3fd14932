//! `Tool` or `Tool(specifier)`, as permission rules and tool lists write it.

use serde_json::{Value, json};

use crate::engine::catalogue::tools::{AGENT, MCP_PREFIX, current_name};
use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{matches_glob, trim};
use crate::engine::trace::Origin;
use crate::engine::workspace::Call;

/// The parameters that `Tool(parameter:value)` cannot name, since their tools have a syntax of their own for them.
pub(crate) const CONTENT_PARAMETERS: [&str; 5] = ["command", "file_path", "notebook_path", "path", "url"];

#[derive(Clone, Debug, Eq)]
pub(crate) struct Rule {
    /// Under today's name.
    pub(crate) tool: String,
    /// What stands in the parentheses. `Tool()` and `Tool(*)` have none, as they mean the whole tool.
    pub(crate) specifier: Option<String>,
    /// The release that reads it.
    release: Release,
}

/// A rule stays the same rule when another release reads it, as in a comparison of two.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.tool == other.tool && self.specifier == other.specifier
    }
}

impl Rule {
    pub(crate) fn parse(written: &str, release: Release) -> Self {
        let (tool, specifier) = parts(written);
        Self { tool: tool.into(), specifier: specifier.map(String::from), release }
    }

    /// Whether, as a deny rule, it takes the whole of `tool` away.
    pub(crate) fn removes(&self, tool: &str) -> bool {
        self.specifier.is_none() && self.names(tool)
    }

    /// Whether it is about `tool`: by its name, by a pattern such as `mcp__*`, or by the tool's MCP server.
    pub(crate) fn names(&self, tool: &str) -> bool {
        matches_glob(&self.tool, tool) || names_server_of(self.release, &self.tool, tool)
    }

    /// Whether it is a `Tool(parameter:value)` rule, and `input` has that value. `*` stands for any text.
    pub(crate) fn matches_parameter(&self, tool: &str, input: &Value) -> bool {
        let Some((parameter, wanted)) = self.specifier.as_deref().and_then(|it| it.split_once(':')) else {
            return false;
        };
        let (parameter, wanted) = (parameter.trim(), wanted.trim());
        if self.tool != tool || (CONTENT_PARAMETERS.contains(&parameter) && !tool.starts_with(MCP_PREFIX)) {
            return false;
        }
        match &input[parameter] {
            Value::String(given) => matches_glob(wanted, given),
            given @ (Value::Bool(_) | Value::Number(_)) => matches_glob(wanted, &given.to_string()),
            _ => false,
        }
    }
}

/// The `Agent(parameter:value)` rule among `deny` that refuses this call.
pub(crate) fn denial_of_call<'a>(deny: &'a [(Rule, Origin)], call: &Call) -> Option<&'a Origin> {
    let input = json!({
        "subagent_type": call.agent,
        "model": call.model,
        "effort": call.effort,
        "run_in_background": call.background,
        "isolation": call.isolation,
    });
    deny.iter().find(|(rule, _)| rule.matches_parameter(AGENT, &input)).map(|(_, origin)| origin)
}

/// The tool, under today's name, and the specifier.
pub(crate) fn parts(written: &str) -> (&str, Option<&str>) {
    match split_at_parenthesis(written) {
        Some((tool, "" | "*")) => (current_name(tool), None),
        Some((tool, specifier)) => (current_name(tool), Some(specifier)),
        None => (current_name(written), None),
    }
}

/// `Tool(text)` as `Tool` and `text`. A parenthesis after a backslash does not close it.
fn split_at_parenthesis(written: &str) -> Option<(&str, &str)> {
    let unclosed = written.strip_suffix(')')?;
    let (tool, specifier) = unclosed.split_once('(')?;
    (!tool.is_empty() && !specifier.ends_with('\\')).then_some((tool, specifier))
}

/// Splits a list of rules at commas and spaces outside parentheses. Parentheses do not nest.
pub(crate) fn split(list: &str) -> impl Iterator<Item = &str> {
    let mut in_parentheses = false;
    let separates = move |c| {
        match c {
            '(' => in_parentheses = true,
            ')' => in_parentheses = false,
            _ => {}
        }
        !in_parentheses && matches!(c, ',' | ' ')
    };
    list.split(separates).map(trim).filter(|item| !item.is_empty())
}

/// Whether `entry` is `mcp__server` or `mcp__server__*`, and `tool` starts with `mcp__server__`.
pub(crate) fn covers_server(entry: &str, tool: &str) -> bool {
    let server = entry.strip_suffix("__*").unwrap_or(entry);
    server.starts_with(MCP_PREFIX) && tool.strip_prefix(server).is_some_and(|rest| rest.starts_with("__"))
}

/// The same as `release` reads an entry of a list or a rule.
pub(crate) fn names_server_of(release: Release, entry: &str, tool: &str) -> bool {
    let server = entry.strip_suffix("__*").unwrap_or(entry).strip_prefix(MCP_PREFIX).unwrap_or_default();
    covers_server(entry, tool) && (!server.contains("__") || release.has(Behaviour::KnowsEachToolsServer))
}
