//! Gives an agent another name, everywhere at once.

use whichagent_words::path;

use super::EditError;
use crate::Agent;
use crate::assist::{Role, namings, written_name};
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::frontmatter::write::plain_or_quoted;
use crate::engine::session::hooks::matcher::Matcher;
use crate::engine::text::{Place, Source, loosely};

/// Where the name of `agent` stands in its own definition, if it can be given another.
///
/// # Errors
/// It is built in, goes by its file's name, or is in a file of which `can_edit` says no.
pub fn name_to_change(agent: Agent, can_edit: &dyn Fn(&Source) -> bool) -> Result<Place, EditError> {
    let file = agent.file().ok_or_else(|| EditError(say!(rename_built_in)))?;
    if !can_edit(file) {
        return Err(EditError(say!(rename_not_editable, file = path(file.name()))));
    }
    let span = written_name(agent).ok_or_else(|| EditError(say!(rename_no_name_field)))?;
    Ok(Place::new(file.clone(), span))
}

/// The places to write `new` in, so that `agent` has that name and keeps its calls, rules and hooks. Its own name comes
/// first. Nothing names a definition that loses its name, so that has no other.
///
/// # Errors
/// As for [`name_to_change`]; or the name is unfit or taken, or a rule or a hook would no longer apply.
pub fn rename_agent(agent: Agent, new: &str, can_edit: &dyn Fn(&Source) -> bool) -> Result<Vec<Place>, EditError> {
    let mut places = vec![name_to_change(agent, can_edit)?];
    let (analysis, old) = (agent.analysis, agent.name());
    let new_in_full = [old.strip_suffix(agent.definition.own_name()).unwrap_or_default(), new].concat();
    if !is_fit_for_any_place(new) || new_in_full.len() > NAME_LENGTH {
        return Err(EditError(say!(rename_unfit, most = NAME_LENGTH)));
    }
    let is_rival = |other: &Agent| *other != agent && other.loads();
    if let Some(other) = analysis.agents().filter(is_rival).find(|it| loosely(it.name()) == loosely(&new_in_full)) {
        return Err(EditError(say!(rename_taken, other = other.name())));
    }
    if analysis.winner(old) != Some(agent) {
        return Ok(places);
    }
    if analysis.setup.session.denial_of(old).is_some() && analysis.ladder(old).any(|other| is_rival(&other)) {
        return Err(EditError(say!(rename_lifts_denial, old)));
    }
    for naming in namings(analysis, old) {
        let file = path(naming.place.file.name());
        match naming.role {
            Role::Pattern(matcher) if Matcher::pattern(&matcher).matches(&new_in_full) != Some(true) => {
                return Err(EditError(say!(rename_leaves_matcher, matcher, file)));
            }
            Role::Pattern(_) => {}
            _ if can_edit(&naming.place.file) => places.push(naming.place),
            Role::Control => return Err(EditError(say!(rename_leaves_rule, file))),
            Role::Text => {}
        }
    }
    Ok(places)
}

/// Whether it reads as itself in YAML, JSON, a rule and a matcher alike.
fn is_fit_for_any_place(name: &str) -> bool {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    is_plain && name.starts_with(|c: char| c.is_ascii_alphanumeric()) && plain_or_quoted(name) == name
}
