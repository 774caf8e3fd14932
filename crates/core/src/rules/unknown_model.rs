use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use super::not_in_release;
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::models::{ALIASES, FAMILIES, INHERIT, Model};
use crate::engine::catalogue::{flags, settings, variables};
use crate::engine::launch::model;
use crate::engine::release::{Release, Table};
use crate::engine::session::Session;
use crate::engine::text::{Place, nearest};

pub(super) const RULE: Rule = Rule {
    id: "unknown-model",
    severity: Warning,
    summary: phrase!(unknown_model_summary),
    explanation: phrase!(unknown_model_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< model: sonet\n> model: sonnet"),
    checks: &[Check::Agent(check), Check::Workspace(check_session)],
};

/// How a name that is not in our table looks.
#[derive(PartialEq)]
pub(super) enum Unlisted {
    /// Like the id of a newer model, or of one at a provider or a gateway.
    Plausible,
    Wrong,
}

pub(super) fn unlisted(session: &Session, name: &str) -> Option<Unlisted> {
    let id = model::id(session, name);
    let is_id = id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-./:@_".contains(c));
    let has_dotted_version = id.starts_with("claude-") && id.contains('.');
    let is_alias = model::is_inherit(name) || !name.to_lowercase().starts_with(&id.to_lowercase());
    if is_alias || (is_id && !has_dotted_version && Model::known(&id).is_some()) {
        return None;
    }
    // A gateway has names of its own, so only a slip for an alias is wrong there.
    if session.has_gateway() && nearest(name, aliases(session.release)).is_none() {
        return Some(Unlisted::Plausible);
    }
    let names_family = id.contains("claude-") && FAMILIES.iter().any(|family| id.contains(family.name));
    let is_versioned = is_id && !has_dotted_version && names_family && id.contains(|c: char| c.is_ascii_digit());
    Some(if is_versioned || id.starts_with("arn:") { Unlisted::Plausible } else { Unlisted::Wrong })
}

fn check(it: &Subject, report: &mut Report) {
    let (Some(model), Some(entry)) = (&it.written.model, it.entry("model")) else { return };
    let is_other_releases_alias = not_in_release::lacks(it.session.release, Table::Aliases, &model.value);
    if unlisted(it.session, &model.value) == Some(Unlisted::Wrong)
        && !it.is_garbled("model")
        && !is_other_releases_alias
    {
        let diagnostic = report_name(it.session, it.place(model.span.clone()), &model.value, Runner::Subagent, report);
        // Another vendor's model has no counterpart, so the agent gets its caller's.
        let meant = meant(it.session.release, &model.value).unwrap_or(INHERIT.name);
        edits::set_value(diagnostic, it, entry, meant, false);
    }
}

fn check_session(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    let own = (session.command.last(flags::MODEL).into_iter().chain(session.environment.get(variables::MODEL)))
        .chain(session.settings.texts(settings::MODEL))
        .filter(|(name, _)| !name.is_empty() && !name.eq_ignore_ascii_case("default"));
    let of_subagents = session.environment.get(variables::SUBAGENT_MODEL).map(|request| (request, Runner::Subagent));
    for ((name, origin), runner) in own.map(|request| (request, Runner::Conversation)).chain(of_subagents) {
        if let Some(place) = origin.place()
            && unlisted(session, name) == Some(Unlisted::Wrong)
        {
            report_name(session, place.clone(), name, runner, report);
        }
    }
}

/// Whose model a name is for. The main conversation has nobody to inherit from.
#[derive(Clone, Copy, PartialEq)]
enum Runner {
    Conversation,
    Subagent,
}

fn report_name<'r>(
    session: &Session,
    place: Place,
    name: &str,
    runner: Runner,
    report: &'r mut Report,
) -> &'r mut Diagnostic {
    let message = say!(unknown_model_sent_as_is, name = code(name));
    let may_inherit = runner == Runner::Subagent;
    let help = match meant(session.release, name).filter(|meant| may_inherit || *meant != INHERIT.name) {
        Some(meant) => say!(finding_did_you_mean, meant = code(meant)),
        None if may_inherit => say!(unknown_model_write_alias),
        None => say!(unknown_model_write_alias_for_session),
    };
    report.add(place, message).unless_new(session).help(help)
}

fn aliases(release: Release) -> impl Iterator<Item = &'static str> {
    ALIASES.iter().map(|alias| alias.term.name).filter(move |name| release.alias(name).is_some()).chain([INHERIT.name])
}

/// An id from our table that is still on offer, or else an alias.
fn meant(release: Release, name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let as_id = name.replace([' ', '.', '_'], "-");
    let as_id = if as_id.starts_with("claude-") { as_id } else { ["claude-", &as_id].concat() };
    let is_on_offer = |model: &&Model| model.stands_in && model.sent_as.is_none();
    if let Some(model) = Model::known(&as_id).filter(is_on_offer) {
        return Some(model.id);
    }
    let in_words = name.split(|c: char| !c.is_alphabetic()).find_map(|word| nearest(word, aliases(release)));
    in_words.or(["default", "auto", "parent"].contains(&&*name).then_some(INHERIT.name))
}
