//! A safe fix gives the agent no tool that a line of the file meant to withhold, whether or not Claude Code reads that
//! line. So the lines are read here as a person would: under any spelling, at any indentation, also in the prompt.

use std::collections::BTreeSet;

use crate::analysis::Agent;
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX, MEMORY, TOOLS, Tool, current_name, may_be_tool};
use crate::engine::definition::Definition;
use crate::engine::definition::fields::{Fields, Names};
use crate::engine::frontmatter::meant_end;
use crate::engine::launch::tools::disallows;
use crate::engine::release::Release;
use crate::engine::session::rule::{self, covers_server};
use crate::engine::text::matches_glob;
use crate::engine::text::{loosely, span_of};
use crate::order::{Gather, Set};
use crate::rules::kit::encoding::readable_text;
use crate::rules::kit::slips::{field_meant, tool_meant};

/// Past this many different limits or MCP names in a file, nothing is proved.
const MOST: usize = 200;

pub(super) fn is_respected(agent: Agent, after: &Definition) -> bool {
    let before = agent.definition;
    let had = |tool: &str| runs_as_written(before) && may_use(&before.written, tool);
    let has = |tool: &str| runs_as_written(after) && may_use(&after.written, tool);

    // An agent that runs gains no tool, as `access` checks, so its prompt need not be read.
    let reach = if runs_as_written(before) { Reach::Frontmatter } else { Reach::WholeFile };
    let meant = Limits::in_text(&readable_text(before), before, reach);
    let still_written = Limits::in_text(after.text(), after, reach);
    let Some(tools) = meant.tools_to_try() else { return false };

    let is_withheld = |tool: &str| meant.withholds(tool) || (writes(tool) && is_called_read_only(agent, &meant, tool));
    let gains_withheld = tools.iter().any(|tool| has(tool) && !had(tool) && is_withheld(tool));
    // Or else a later fix would no longer see the limit.
    let erases_limit = tools.iter().any(|tool| meant.withholds(tool) && !still_written.withholds(tool));
    let loses_wanted = tools.iter().any(|tool| had(tool) && !has(tool) && meant.asks_for(tool));
    let loses_all = tools.iter().any(|tool| had(tool) && !meant.withholds(tool)) && !tools.iter().any(|tool| has(tool));
    !gains_withheld && !erases_limit && !loses_wanted && !loses_all
}

fn runs_as_written(definition: &Definition) -> bool {
    definition.faults.is_empty() && definition.salvage().is_none()
}

fn is_tool_in_any_case(name: &str) -> bool {
    may_be_tool(name) || TOOLS.iter().any(|tool| tool.term.name.eq_ignore_ascii_case(name))
}

fn writes(tool: &str) -> bool {
    Tool::named(tool).is_some_and(|tool| tool.capability == Some(Capability::Write))
}

/// "Read-only" withholds the tools that write, but for those that a list asks for.
fn is_called_read_only(agent: Agent, meant: &Limits, tool: &str) -> bool {
    !meant.asks_for(tool) && agent.says_read_only()
}

/// Whether the fields let the agent have a tool in some session. A file outlives the session that it is fixed in.
fn may_use(fields: &Fields, tool: &str) -> bool {
    let any = |list: &Names, covers: fn(&str, &str) -> bool| {
        list.value.iter().any(|entry| covers(rule::parts(&entry.value).0, tool))
    };
    let is_listed = fields.tool_list().is_none_or(|list| any(list, |it, tool| it == tool || covers_server(it, tool)));
    let comes_with_memory = fields.memory.is_some() && MEMORY.contains(&tool);
    let is_disallowed = |list| any(list, |entry, tool| disallows(Release::latest(), entry, tool));
    (is_listed || comes_with_memory) && !fields.disallowed_list().is_some_and(is_disallowed)
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Frontmatter,
    WholeFile,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// `tools: …`
    Only,
    /// `disallowedTools: …`
    Never,
    /// `readonly: true`
    ReadOnly,
}

/// What one line says, with the lines of its list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Limit {
    kind: Kind,
    /// Names and patterns, as they are written.
    written: Vec<String>,
    /// The tools that misspelt names seem to mean.
    corrected: Vec<String>,
}

impl Limit {
    fn names(&self, tool: &str) -> bool {
        self.written.iter().any(|entry| matches_glob(current_name(entry), tool) || covers_server(entry, tool))
    }

    fn withholds(&self, tool: &str) -> bool {
        let is_meant = || self.names(tool) || self.corrected.iter().any(|it| it == tool || covers_server(it, tool));
        match self.kind {
            Kind::Only => !is_meant(),
            Kind::Never => is_meant(),
            Kind::ReadOnly => writes(tool),
        }
    }
}

struct Limits(Set<Limit>);

impl Limits {
    fn in_text(text: &str, definition: &Definition, reach: Reach) -> Self {
        let last_field_end = definition.entries.iter().map(|entry| entry.span().end).max().unwrap_or(0);
        let frontmatter_end = text.ceil_char_boundary(meant_end(text.as_bytes()).max(last_field_end));
        let text = if reach == Reach::Frontmatter { &text[..frontmatter_end] } else { text };
        let lines: Vec<&str> = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).collect();

        let mut limits = Set::new();
        for (index, line) in lines.iter().enumerate() {
            let Some(label) = Label::find(line) else { continue };
            let written = entries(label.value, &lines[index + 1..]);
            // Elsewhere "tools:" is often about other things, such as "Build tools: webpack".
            let is_field = label.starts_line && span_of(text, line).start < frontmatter_end;
            let counts = match label.kind {
                Kind::ReadOnly => written.first().is_some_and(|value| value.eq_ignore_ascii_case("true")),
                Kind::Never => true,
                Kind::Only if label.starts_line => is_field || written.iter().any(|entry| is_tool_in_any_case(entry)),
                Kind::Only => written.iter().any(|entry| may_be_tool(entry)),
            };
            if counts {
                let misspelt = written.iter().filter(|entry| !may_be_tool(entry) && !entry.contains('*'));
                let corrected = misspelt.take(MOST).filter_map(|entry| tool_meant(entry)).collect();
                limits.insert(Limit { kind: label.kind, written, corrected });
            }
        }
        Self(limits)
    }

    fn withholds(&self, tool: &str) -> bool {
        self.0.iter().any(|limit| limit.withholds(tool))
    }

    /// Whether a list of allowed tools has it, by name or by pattern, and no line withholds it.
    fn asks_for(&self, tool: &str) -> bool {
        self.0.iter().any(|limit| limit.kind == Kind::Only && limit.names(tool)) && !self.withholds(tool)
    }

    /// Every built-in tool, and an MCP tool for each entry that may stand for one. `None` if they are too many.
    fn tools_to_try(&self) -> Option<BTreeSet<String>> {
        let entries = self.0.iter().flat_map(|limit| limit.written.iter().chain(&limit.corrected)).map(String::as_str);
        let of_servers = entries.chain(["mcp__*"]).filter_map(|entry| entry.strip_prefix(MCP_PREFIX));
        let mut tools: BTreeSet<String> = of_servers.map(example_tool).gather();
        if tools.len().max(self.0.len()) > MOST {
            return None;
        }
        tools.extend(TOOLS.iter().map(|tool| tool.term.name.into()));
        Some(tools)
    }
}

/// A tool that `server`, `server__*` or `server__tool` stands for.
fn example_tool(entry: &str) -> String {
    let tool = if entry.contains("__") { "" } else { "__any" };
    [MCP_PREFIX, &entry.replace('*', "any"), tool].concat()
}

/// A word before a colon that announces a limit.
struct Label<'a> {
    kind: Kind,
    starts_line: bool,
    /// The rest of the line.
    value: &'a str,
}

impl<'a> Label<'a> {
    fn find(line: &'a str) -> Option<Self> {
        let is_mark = |c: char| !c.is_alphanumeric();
        let mut clause_start = 0;
        for (at, sign) in line.match_indices([':', '：', '=']) {
            let clause = line[clause_start..at].trim_matches(is_mark);
            let mut words = clause.rsplit(' ').map(|word| word.trim_matches(is_mark));
            let (last, second_last) = (words.next().unwrap_or_default(), words.next());
            let is_short = clause_start == 0 && words.next().is_none();
            let of_two_words = second_last.and_then(|word| Kind::of(&[word, last].concat()));
            if let Some(kind) = of_two_words.or_else(|| Kind::of(last)) {
                let starts_line = is_short && (second_last.is_none() || of_two_words.is_some());
                return Some(Self { kind, starts_line, value: &line[at + sign.len()..] });
            }
            clause_start = at + sign.len();
        }
        None
    }
}

impl Kind {
    fn of(label: &str) -> Option<Self> {
        match (&*loosely(label), field_meant(label)) {
            ("allow" | "allowed", _) | (_, Some("tools")) => Some(Self::Only),
            ("deny" | "denied", _) | (_, Some("disallowedTools")) => Some(Self::Never),
            ("readonly", _) => Some(Self::ReadOnly),
            _ => None,
        }
    }
}

/// The names in a list of any form, which starts with `value` and may go on in `lines_below`.
fn entries(value: &str, lines_below: &[&str]) -> Vec<String> {
    let value = bare(value.strip_prefix("** ").unwrap_or(value));
    let is_open = !value.contains(|c: char| c.is_alphanumeric() || c == '*' || c == ']') || value.ends_with(',');
    let is_item =
        |line: &&&str| (is_open && line.starts_with('-') && !line.starts_with("--")) || line.starts_with([' ', '\t']);
    let has_no_key = |line: &String| !line.ends_with(':') && !line.contains(": ");
    let below = lines_below.iter().take_while(is_item).map(|line| bare(line)).take_while(has_no_key);

    let mut entries = Vec::new();
    for line in [value].into_iter().chain(below) {
        let names = line.split(|c: char| !c.is_alphanumeric() && !"_-*".contains(c));
        entries.extend(names.filter(|name| !matches!(*name, "" | "-")).map(String::from));
    }
    entries
}

/// A line without its comment, and without specifiers such as `(git diff *)`.
fn bare(line: &str) -> String {
    let mut parts = line.split(" #").next().unwrap_or(line).split('(');
    let first = parts.next().unwrap_or_default();
    let after_specifiers = parts.filter_map(|part| Some(part.rsplit_once(')')?.1));
    [first].into_iter().chain(after_specifiers).collect::<Vec<_>>().join(" ").trim().into()
}
