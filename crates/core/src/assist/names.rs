//! Where an agent's name is written: in references, in `Agent(name)` rules, in `agent` keys and in sentences.

use std::ops::Range;

use super::Format;
use super::cursor::Cursor;
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::flags;
use crate::engine::catalogue::tools::{AGENT, current_name};
use crate::engine::definition::Definition;
use crate::engine::discovery::{FileKind, Scope, kind_by_path};
use crate::engine::frontmatter::Document;
use crate::engine::node::find;
use crate::engine::references::Reference;
use crate::engine::references::written::plugin_of;
use crate::engine::text::{Place, Source, Span, line_at, span_of};
use crate::order::Order;

/// What stands before the name in a rule such as `Agent(subagent_type:reviewer)`.
const PARAMETER: &str = "subagent_type:";

/// A name or a pattern, and whom it stands for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Named<'a> {
    /// The name without its plugin's, or else the whole pattern.
    pub span: Range<usize>,
    /// The definition whose own `name` this is, or else the winners that it reaches.
    pub agents: Vec<Agent<'a>>,
}

/// One place that names an agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Naming {
    /// The name without its plugin's, or else the whole pattern.
    pub place: Place,
    pub(crate) role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    /// A call, or a sentence about it.
    Text,
    /// A rule, a setting or a matcher, which decides what happens to it.
    Control,
    /// This matcher fits the name, and does not spell it out.
    Pattern(String),
}

/// The agent's name that is written at `offset`.
pub fn named_at(analysis: &Analysis, file: impl Into<Source>, offset: usize) -> Option<Named<'_>> {
    let file = &file.into();
    let is_here = |span: &Span| (span.start..=span.end).contains(&offset);
    let defined = analysis.agents_in(file).find_map(|agent| Some((written_name(agent).filter(is_here)?, agent)));
    if let Some((span, agent)) = defined {
        return Some(Named { span, agents: vec![agent] });
    }
    let text = analysis.text(file);
    let line = line_at(text, text.floor_char_boundary(offset));
    let reference = analysis.references().at(file, offset);
    let spelt_by = |agent: Agent| {
        let referring = reference.filter(|it| it.agents().iter().any(|name| name == agent.name()));
        let mut found = referring.map_or_else(Vec::new, |it| in_reference(agent, it));
        found.extend(in_text(agent, file, line.clone()));
        found.into_iter().find(|it| is_here(&it.place.span) && !matches!(it.role, Role::Pattern(_)))
    };
    let spelt = analysis.winners().find_map(|agent| Some((spelt_by(agent)?.place.span, agent)));
    spelt.map(|(span, agent)| Named { span, agents: vec![agent] }).or_else(|| {
        let agents: Vec<Agent> = reference?.agents().iter().filter_map(|name| analysis.winner(name)).collect();
        Some(Named { span: reference?.place.span.clone(), agents }).filter(|named| !named.agents.is_empty())
    })
}

/// Every place that names the winner of `name`, by file. The `name` fields of its definitions are not among them.
pub fn namings(analysis: &Analysis, name: &str) -> Vec<Naming> {
    let Some(agent) = analysis.winner(name) else { return Vec::new() };
    let mut found: Vec<Naming> = analysis.references().to(name).flat_map(|it| in_reference(agent, it)).collect();
    for (path, contents) in &analysis.workspace().files {
        found.extend(in_text(agent, &path.into(), 0..contents.text().len()));
    }
    found.order_by(|a, b| (&a.place.file, a.place.span.start).cmp(&(&b.place.file, b.place.span.start)));
    found.dedup_by(|a, b| a.place == b.place);
    found
}

/// Where a definition spells out its name, inside any quotes. A plugin's agent may go by its file's name instead.
pub(crate) fn written_name(agent: Agent) -> Option<Span> {
    let definition = agent.definition;
    let has_name = agent.scope() == Scope::Flag || find(&definition.entries, "name").is_some();
    whole_words(definition.text(), definition.name_span(), definition.own_name()).find(|_| has_name)
}

fn in_reference(agent: Agent, reference: &Reference) -> Vec<Naming> {
    let Place { file, span } = &reference.place;
    let text = agent.analysis.text(file);
    let naming = |span, role| Naming { place: Place::new(file.clone(), span), role };
    if reference.kind.event().is_none() {
        // A call finds its agent however the name is spelt, so all that follows the plugin's name stands for it.
        let written = &text[span.clone()];
        let own = written.rsplit_once(':').filter(|_| agent.plugin().is_some()).map_or(written, |(_, own)| own);
        return vec![naming(span_of(text, own), Role::Text)];
    }
    let spelt = whole_words(text, span.clone(), agent.definition.own_name());
    let spelt = spelt.filter(|word| with_plugin(text, word) == agent.name());
    let found: Vec<Naming> = spelt.map(|word| naming(word, Role::Control)).collect();
    if found.is_empty() { vec![naming(span.clone(), Role::Pattern(reference.name.clone()))] } else { found }
}

/// The names in a part of one file, whether or not they are references.
fn in_text(agent: Agent, file: &Source, within: Span) -> Vec<Naming> {
    let Agent { analysis, definition } = agent;
    let text = analysis.text(file);
    let naming = |word: Span| {
        if !std::ptr::eq(meant(analysis, file, with_plugin(text, &word))?, definition) {
            return None;
        }
        let is_control = is_in_rule(text, &word) || is_setting(analysis, file, &word);
        let role = if is_control { Role::Control } else { is_in_sentence(agent, file, &word).then_some(Role::Text)? };
        Some(Naming { place: Place::new(file.clone(), word), role })
    };
    whole_words(text, within, definition.own_name()).filter_map(naming).collect()
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_')
}

/// Each `name` in a part of `text` that is not the start or the middle of a longer one.
fn whole_words<'a>(text: &'a str, within: Span, name: &'a str) -> impl Iterator<Item = Span> + 'a {
    let found = text[within].match_indices(name).map(|(_, word)| span_of(text, word));
    found.filter(|word| {
        let after = &text[word.end..];
        let goes_on = after.strip_prefix(':').unwrap_or(after).starts_with(is_name_character);
        !text[..word.start].ends_with(is_name_character) && !goes_on
    })
}

/// The word with the `plugin:` before it, if there is one.
fn with_plugin<'a>(text: &'a str, word: &Span) -> &'a str {
    let start = text[..word.start].trim_end_matches(|c| is_name_character(c) || c == ':').len();
    let written = text[start..word.end].trim_start_matches(':');
    written.strip_prefix(PARAMETER).unwrap_or(written)
}

/// Inside a plugin, a name without a prefix is first of all one of its own agents.
fn meant<'a>(analysis: &'a Analysis, file: &Source, written: &str) -> Option<&'a Definition> {
    let plugin = file.path().and_then(|path| plugin_of(&analysis.setup.session, path));
    let own = plugin.and_then(|plugin| analysis.roster.exact_winner(&format!("{}:{written}", plugin.name)));
    own.or_else(|| analysis.roster.exact_winner(written))
}

/// Whether the word is one item of `Agent(…)`.
fn is_in_rule(text: &str, word: &Span) -> bool {
    let line = line_at(text, word.start);
    let Some((tool, before)) = text[line.start..word.start].rsplit_once('(') else { return false };
    let tool = &tool[tool.trim_end_matches(is_name_character).len()..];
    let is_list = before.chars().all(|c| is_name_character(c) || ", :.".contains(c));
    let own_prefix = before.rsplit(',').next().unwrap_or_default().trim();
    let is_whole_item = (own_prefix.is_empty() || own_prefix.ends_with(':')) && !own_prefix.contains(' ');
    current_name(tool) == AGENT && is_list && is_whole_item && text[word.end..].trim_start().starts_with([',', ')'])
}

/// Whether the word is the value of an `agent` key, or of `--agent` among a team's flags.
fn is_setting(analysis: &Analysis, file: &Source, word: &Span) -> bool {
    let text = analysis.text(file);
    let Some(format) = Format::of(analysis, file) else { return false };
    let Some(cursor) = Cursor::at(text, word.start, format).filter(|cursor| !cursor.may_be_key) else { return false };
    match (format, cursor.keys.as_slice()) {
        (Format::Settings | Format::Skill, ["agent"]) | (Format::Config, ["expect", .., "agent"]) => true,
        (Format::Config, ["args"]) => {
            let before = &text[..word.end - with_plugin(text, word).len()];
            before.trim_end_matches(|c: char| c.is_whitespace() || "\"',=".contains(c)).ends_with(flags::AGENT)
        }
        _ => false,
    }
}

/// Whether the word is in a prompt, a description or instructions, and can hardly mean anything but the agent.
fn is_in_sentence(agent: Agent, file: &Source, word: &Span) -> bool {
    let analysis = agent.analysis;
    let text = analysis.text(file);
    let (before, after) = (&text[..word.start], &text[word.end..]);
    let has_extension = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let is_path = before.ends_with(['/', '\\', '.']) || after.starts_with('/') || has_extension;
    let next = after.trim_start_matches(['`', '*', '"', '\'']).trim_start();
    let next = next.split(|c| !is_name_character(c)).next().unwrap_or_default();
    let is_before_noun = ["agent", "subagent", "sub-agent"].iter().any(|noun| next.eq_ignore_ascii_case(noun));
    let written = with_plugin(text, word);
    let names_skill = || analysis.setup.discovery.skills.iter().flat_map(|skill| &skill.names).any(|it| it == written);
    let is_marked =
        ["`", "**"].iter().any(|mark| before.ends_with(mark) && after.trim_start_matches(':').starts_with(mark));
    let is_name = is_before_noun || (is_marked || written.contains(['-', ':'])) && !names_skill();
    is_name && !is_path && is_prose_about(agent, file, word.start)
}

/// Another definition of the same name speaks of itself.
fn is_prose_about(agent: Agent, file: &Source, offset: usize) -> bool {
    let is_prose = match agent.analysis.agents_in(file).next() {
        Some(other) => other == agent || other.name() != agent.name(),
        None => matches!(file.path().map(kind_by_path), Some(FileKind::Skill | FileKind::Instructions)),
    };
    let Document { entries, body, .. } = Document::read(agent.analysis.text(file));
    let description = find(&entries, "description").map(|entry| &entry.value.span);
    is_prose && (body.contains(&offset) || description.is_some_and(|span| span.contains(&offset)))
}
