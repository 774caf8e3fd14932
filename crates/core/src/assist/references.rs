//! Completion and hover on the names of agents in commands, skills, prompts and hooks.

use whichagent_words::{Message, code, commas};

use super::{Completion, Completions, Hover};
use crate::analysis::{Agent, Analysis};
use crate::engine::references::{Outcome, Reference, ReferenceKind, calls};
use crate::engine::text::{Source, Span, line_at};

/// The most names that one hover lists.
const NAMES: usize = 8;

/// The agents that can be named at `offset`.
pub(super) fn complete(analysis: &Analysis, file: &Source, offset: usize) -> Option<Completions> {
    let text = analysis.text(file);
    let is_agents_matcher = |it: &&Reference| matches!(it.kind, ReferenceKind::AgentMatcher(_));
    let in_matcher =
        || analysis.references().at(file, offset).filter(is_agents_matcher).map(|it| it.place.span.clone());
    let span =
        calls::name_being_typed(text, offset).or_else(|| skill_agent(analysis, file, offset)).or_else(in_matcher)?;
    let item =
        |agent: Agent| Completion { label: agent.name().into(), insert: agent.name().into(), about: about(agent) };
    Some(Completions { span, items: analysis.winners().map(item).collect() })
}

/// The value of a skill's `agent` field, which may still be empty.
fn skill_agent(analysis: &Analysis, file: &Source, offset: usize) -> Option<Span> {
    let text = analysis.text(file);
    let line = line_at(text, offset);
    let typed = text.get(line.start..offset)?.strip_prefix("agent: ")?.trim_start_matches([' ', '"', '\'']);
    let is_skill = analysis.setup.discovery.skills.iter().any(|skill| file.path() == Some(&skill.path));
    let rest = text.get(offset..line.end)?.split([' ', '"', '\'', '\r']).next()?;
    is_skill.then(|| offset - typed.len()..offset + rest.len())
}

/// Whom the reference at `offset` reaches.
pub(super) fn hover(analysis: &Analysis, file: &Source, offset: usize) -> Option<Hover> {
    let reference = analysis.references().at(file, offset)?;
    let text = match (&reference.outcome, reference.agents()) {
        (_, [name]) => say!(assist_reaches, name, about = analysis.winner(name).map(about).unwrap_or_default()),
        (Outcome::Reaches(names), _) => {
            let named = commas(names.iter().take(NAMES).map(|name| code(name)));
            say!(assist_fits, named, more = names.len().saturating_sub(NAMES))
        }
        (Outcome::Misses(miss), _) => say!(assist_reaches_nobody, miss),
        (Outcome::NotChecked, _) => say!(assist_not_checked),
    };
    Some(Hover { span: reference.place.span.clone(), text })
}

fn about(agent: Agent) -> Message {
    say!(assist_about_agent, scope = agent.scope(), description = agent.description())
}
