//! `Tool` or `Tool(specifier)`, as permission rules and tool lists write it.

use crate::engine::catalogue::tools::{MCP_PREFIX, current_name};
use crate::engine::text::trim;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    /// Under today's name.
    pub(crate) tool: String,
    /// `None` also for `()` and `(*)`.
    pub(crate) specifier: Option<String>,
}

impl Rule {
    pub(crate) fn parse(written: &str) -> Self {
        let (tool, specifier) = parts(written);
        Self { tool: tool.into(), specifier: specifier.map(String::from) }
    }

    /// As a deny rule: whether it takes the whole of `tool` away. Here `*` is a wildcard.
    pub(crate) fn removes(&self, tool: &str) -> bool {
        self.specifier.is_none() && (matches_glob(&self.tool, tool) || covers_server(&self.tool, tool))
    }
}

/// The tool, under today's name, and the specifier.
pub(crate) fn parts(written: &str) -> (&str, Option<&str>) {
    match written.strip_suffix(')').filter(|open| !open.ends_with('\\')).and_then(|open| open.split_once('(')) {
        Some((tool, specifier)) if !tool.is_empty() => {
            (current_name(tool), Some(specifier).filter(|specifier| !matches!(*specifier, "" | "*")))
        }
        _ => (current_name(written), None),
    }
}

/// Splits at commas and spaces outside parentheses. Parentheses do not nest.
pub(crate) fn split(list: &str) -> impl Iterator<Item = &str> {
    let mut in_parentheses = false;
    let separates = move |c| {
        in_parentheses = c == '(' || (in_parentheses && c != ')');
        !in_parentheses && (c == ',' || c == ' ')
    };
    list.split(separates).map(trim).filter(|item| !item.is_empty())
}

/// Whether `entry` is `mcp__server` or `mcp__server__*`, and `tool` starts with `mcp__server__`.
pub(crate) fn covers_server(entry: &str, tool: &str) -> bool {
    let server = entry.strip_suffix("__*").unwrap_or(entry);
    server.starts_with(MCP_PREFIX) && tool.strip_prefix(server).is_some_and(|rest| rest.starts_with("__"))
}

/// Whether `name` fits `pattern`, in which `*` stands for any text.
pub(crate) fn matches_glob(pattern: &str, name: &str) -> bool {
    let Some((head, pattern)) = pattern.split_once('*') else { return pattern == name };
    let (middle, tail) = pattern.rsplit_once('*').unwrap_or(("", pattern));
    let inner = name.strip_prefix(head).and_then(|rest| rest.strip_suffix(tail));
    inner.is_some_and(|inner| middle.split('*').try_fold(inner, |rest, part| Some(rest.split_once(part)?.1)).is_some())
}
