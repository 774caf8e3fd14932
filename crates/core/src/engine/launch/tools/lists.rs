//! What a definition's `tools`, `memory`, `mcpServers` and `disallowedTools` do to its tools.

use super::entry::{Disallowed, may_name_unknown_tool, selected_by};
use crate::engine::catalogue::tools::{AGENT, BASH, MCP_PREFIX, MEMORY, MONITOR, SEARCH};
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Names;
use crate::engine::launch::{ToolCause, Tools};
use crate::engine::session::{Session, ToolSet, rule};
use crate::engine::trace::Origin;
use crate::order::Order;

pub(super) struct Lists<'a> {
    session: &'a Session,
    definition: &'a Definition,
    /// The tools that `tools` names, sorted and without specifiers. Empty without a list.
    listed: Vec<&'a str>,
    disallowed: Disallowed<'a>,
}

impl<'a> Lists<'a> {
    pub(super) fn of(session: &'a Session, definition: &'a Definition) -> Self {
        let fields = definition.fields();
        let mut listed: Vec<&str> = entries(fields.tool_list()).map(|(tool, _)| tool).collect();
        listed.order();
        listed.dedup();
        let disallowed = Disallowed::of(session.release, entries(fields.disallowed_list()).map(|(tool, _)| tool));
        Self { session, definition, listed, disallowed }
    }

    /// Whether an entry of `tools` gives the agent none of the `available` tools, as a mistyped name does.
    /// If no tool is left and there is such an entry, Claude Code refuses the launch.
    pub(super) fn has_unusable_entry(&self, available: &ToolSet) -> bool {
        let fields = self.definition.fields();
        let Some(list) = fields.tool_list() else { return false };
        // An author who disallows a whole tool means to lose it, so its entry is not counted.
        let whole_tools = entries(fields.disallowed_list()).filter(|(_, specifier)| specifier.is_none());
        let meant_to_go = Disallowed::of(self.session.release, whole_tools.map(|(tool, _)| tool));
        let is_taken_back = |entry: &str| match rule::parts(entry).0 {
            // Any spelling takes back the plain name, and none takes back `Task` or `Agent(a, b)`.
            AGENT => entry == AGENT && self.disallowed.covers(AGENT),
            tool => meant_to_go.covers_entry(tool),
        };
        let memory_tools = if self.memory().is_some() { &MEMORY[..] } else { &[] };
        let asked_for = list.value.iter().map(|entry| entry.value.as_str()).chain(memory_tools.iter().copied());
        let usable = available.without(&self.disallowed.tools_of(self.session));
        asked_for
            .filter(|entry| !is_taken_back(entry))
            .any(|entry| selected_by(self.session, rule::parts(entry).0).also_in(&usable).is_empty())
    }

    /// Applies `tools`, and then puts back the tools that `memory` needs.
    pub(super) fn keep_listed(&self, tools: &mut Tools) {
        let Some(list) = self.tools_field() else { return };
        let (available, mut listed) = (tools.granted.clone(), tools.granted.none());
        for entry in &self.listed {
            let selected = selected_by(self.session, entry).also_in(&available);
            if selected.is_empty() && may_name_unknown_tool(self.session, entry) {
                tools.unchecked.push((*entry).into());
            }
            listed.add(&selected);
        }
        tools.remove(ToolCause::NotListed, Some(list), &available.without(&listed));
        if let Some(memory) = self.memory() {
            tools.add(ToolCause::Memory, memory, &available.named(&MEMORY));
        }
    }

    /// Applies `mcpServers`, whose tools the agent gets whatever `tools` says.
    pub(super) fn add_servers(&self, tools: &mut Tools) {
        let Some(list) = &self.definition.fields().mcp_servers else { return };
        for item in &list.value {
            let of_session = self.session.servers.iter().find(|server| server.name == item.value.name);
            match of_session {
                Some(server) if item.value.inline.is_none() => {
                    let origin = self.definition.origin("mcpServers", &item.span);
                    tools.add(ToolCause::Server, origin, &self.session.tools.all.named(&server.tools));
                }
                _ if !self.session.complete => tools.unchecked.push(format!("{MCP_PREFIX}{}", item.value.name)),
                _ => {}
            }
        }
    }

    /// Applies `disallowedTools`.
    pub(super) fn remove_disallowed(&self, tools: &mut Tools) {
        let Some(list) = self.definition.fields().disallowed_list() else { return };
        let origin = self.definition.origin("disallowedTools", &list.span);
        tools.remove(ToolCause::Disallowed, Some(origin.clone()), &self.disallowed.tools_of(self.session));
        if self.disallowed.covers(BASH) {
            tools.remove_named(ToolCause::GoesWithBash, Some(origin), &[MONITOR]);
        }
        tools.unchecked.retain(|tool| !self.disallowed.covers(tool));
    }

    /// Gives Grep and Glob to an agent that lists them and has no Bash to search with, even past a deny rule.
    pub(super) fn restore_search(&self, tools: &mut Tools) {
        let Some(list) = self.tools_field() else { return };
        if tools.has(BASH) || self.session.asks_for_search() {
            return;
        }
        let wanted = SEARCH.into_iter().filter(|tool| self.listed.contains(tool) && !self.disallowed.covers(tool));
        tools.add(ToolCause::SearchWithoutBash, list, &self.session.tools.all.named(&Vec::from_iter(wanted)));
    }

    /// The `tools` field, if it limits the tools.
    fn tools_field(&self) -> Option<Origin> {
        let list = self.definition.fields().tool_list()?;
        Some(self.definition.origin("tools", &list.span))
    }

    /// The `memory` field, if it has an effect.
    fn memory(&self) -> Option<Origin> {
        let field = self.definition.fields().memory.as_ref()?;
        self.session.memory_off().is_none().then(|| self.definition.origin("memory", &field.span))
    }
}

/// The tool and the specifier of each entry of a list.
fn entries(list: Option<&Names>) -> impl Iterator<Item = (&str, Option<&str>)> {
    list.into_iter().flat_map(|list| &list.value).map(|entry| rule::parts(&entry.value))
}
