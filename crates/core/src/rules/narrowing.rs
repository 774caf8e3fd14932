//! A `tools` line that grants no more than an agent was seen to need.

use super::kit::{Subject, edits};
use crate::analysis::Agent;
use crate::diagnostic::{Change, Fix};
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::frontmatter::write;
use crate::engine::launch::Tools;
use crate::engine::launch::tools::selects;
use crate::engine::text::Span;

/// A narrower `tools` field for one agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Narrowing {
    /// The new field, such as `tools: Read, Grep`.
    pub line: String,
    /// The tools that the agent loses by it, and the entries that go though they grant nothing today.
    pub removed: Vec<String>,
    /// Writes it. It is never safe, since a later task may need what no earlier one did.
    pub fix: Fix,
}

impl Agent<'_> {
    /// The field that leaves it only those of its tools that are `needed`. `None` if that takes nothing away or
    /// leaves nothing, or if the agent has no file of its own. A tool that it asked for and `lacked` stays where it is
    /// listed or granted, and is never added.
    pub fn narrowed_to(self, needed: &[&str], lacked: &[&str]) -> Option<Narrowing> {
        let (file, it) = (self.file()?.path()?, Subject::of(self));
        let before = self.tools(false);
        let lacked = lacked.iter().filter(|tool| it.has_tool_list() || before.has(tool));
        let needed: &[&str] = &needed.iter().chain(lacked).copied().collect::<Vec<_>>();
        let kept = entries_for(&it, &before, needed);
        if kept.is_empty() {
            return None;
        }
        let value = write::plain_or_quoted(&kept.join(", "));
        let line = ["tools: ", &value].concat();
        let (span, text) = edit(&it, &line, &value)?;
        let changes = vec![Change::Edit { place: self.definition.place(span), text }];
        let fix = Fix { title: say!(narrowing_title), safe: false, changes, replaces: Vec::new() };

        let narrowed = self.analysis.update(&fix.apply(self.analysis.workspace()));
        let after = narrowed.agents_in(file).find(|agent| agent.loads())?.tools(false);
        let mut removed = only_in(&before, &after);
        let gains_unneeded = only_in(&after, &before).iter().any(|tool| !needed.contains(&tool.as_str()));
        if removed.is_empty() || after.refused || gains_unneeded {
            return None;
        }
        for item in it.allowed.iter().filter(|item| it.has_tool_list() && !kept.contains(&item.written)) {
            if !removed.iter().any(|tool| tool == item.tool || selects(it.session, item.tool, tool)) {
                removed.push(item.written.into());
            }
        }
        Some(Narrowing { line, removed, fix })
    }
}

/// An entry that is there stays as it is written, so that `Agent(a, b)` keeps its limit.
fn entries_for<'a>(it: &Subject<'a>, tools: &Tools, needed: &[&'a str]) -> Vec<&'a str> {
    if !it.has_tool_list() {
        return needed.iter().copied().filter(|tool| tools.has(tool) || tools.removal(tool).is_none()).collect();
    }
    // The tools of a server are seldom known, so an entry for a whole server is judged by its name.
    let is_of_server = |entry: &str, tool: &str| {
        let own_name = tool.strip_prefix(entry.trim_end_matches("__*"));
        entry.starts_with(MCP_PREFIX) && own_name.is_some_and(|name| name.starts_with("__"))
    };
    let is_needed = |entry| needed.iter().any(|tool| selects(it.session, entry, tool) || is_of_server(entry, tool));
    it.allowed.iter().filter(|item| is_needed(item.tool)).map(|item| item.written).collect()
}

fn edit(it: &Subject, line: &str, value: &str) -> Option<(Span, String)> {
    let Some(entry) = it.entry("tools") else { return edits::add_field(it, line).pop() };
    edits::margin(it, entry)?;
    let old = edits::after_colon(it.text(), entry)?;
    // A comment after the old value stays.
    let has_comment = it.text().get(entry.span().end..old.end)?.trim_start().starts_with('#');
    let end = if has_comment { entry.span().end.max(old.start) } else { old.end };
    Some((old.start..end, [" ", value].concat()))
}

fn only_in(one: &Tools, other: &Tools) -> Vec<String> {
    let granted = one.granted.iter().filter(|tool| !other.has(tool)).map(ToString::to_string);
    let is_listed = |tool: &&String| other.unchecked.contains(tool);
    granted.chain(one.unchecked.iter().filter(|tool| !is_listed(tool)).cloned()).collect()
}
