//! `Tool` or `Tool(specifier)`, as permission rules and tool lists write it.

use crate::engine::catalogue::tools::{MCP_PREFIX, current_name};
use crate::engine::text::trim;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    /// Under today's name.
    pub(crate) tool: String,
    /// What stands in the parentheses. `Tool()` and `Tool(*)` have none, as they mean the whole tool.
    pub(crate) specifier: Option<String>,
}

impl Rule {
    pub(crate) fn parse(written: &str) -> Self {
        let (tool, specifier) = parts(written);
        Self { tool: tool.into(), specifier: specifier.map(String::from) }
    }

    /// Whether, as a deny rule, it takes the whole of `tool` away.
    pub(crate) fn removes(&self, tool: &str) -> bool {
        self.specifier.is_none() && self.names(tool)
    }

    /// Whether it is about `tool`: by its name, by a pattern such as `mcp__*`, or by the tool's MCP server.
    pub(crate) fn names(&self, tool: &str) -> bool {
        matches_glob(&self.tool, tool) || covers_server(&self.tool, tool)
    }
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

/// Whether `name` fits `pattern`, in which `*` stands for any text.
pub(crate) fn matches_glob(pattern: &str, name: &str) -> bool {
    matches_pieces(pattern.split('*'), name)
}

/// Whether `text` is these pieces in order, with any text between one and the next.
pub(crate) fn matches_pieces<'a>(mut pieces: impl DoubleEndedIterator<Item = &'a str>, text: &str) -> bool {
    let first = pieces.next().unwrap_or_default();
    let Some(last) = pieces.next_back() else { return text == first };
    let Some(mut rest) = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last)) else { return false };
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    true
}
