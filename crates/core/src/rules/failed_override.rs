use super::kit::{Analysis, Check, Hint, Message, Recorded, Report, Rule, Sample, Warning, code};
use crate::analysis::{Agent, whereabouts};
use crate::diagnostic::Diagnostic;
use crate::engine::definition::Definition;
use crate::engine::discovery::{Scope, Unread};
use crate::engine::node::find;
use crate::engine::paths;
use crate::engine::text::loosely;
use crate::order::Map;

pub(super) const RULE: Rule = Rule {
    id: "failed-override",
    severity: Warning,
    summary: phrase!(failed_override_summary),
    explanation: phrase!(failed_override_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        "=== project/.claude/agents/explore.md
---
< name: explore
> name: Explore
description: Searches the code. Use it to find where something is done.
tools: Read, Grep, Glob
model: haiku
---
Search, and report the paths.",
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    check_unloaded(analysis, report);
    let mut weakest: Map<String, &Definition> = Map::new();
    let winners: Vec<(String, &Definition)> =
        analysis.roster.winners().map(|it| (loosely(it.own_name()), it)).collect();
    // Most agents are in the strongest folder that there is, and those cannot be outranked.
    let Some((_, strongest)) = winners.iter().min_by_key(|(_, it)| it.home.precedence()) else { return };
    for (loose, winner) in winners.iter().filter(|(_, it)| it.home.precedence() > strongest.home.precedence()) {
        let known = weakest.get_or_insert_with(loose.clone(), || winner);
        *known = if outranks(known, winner) { winner } else { known };
    }
    for (loose, own) in winners.iter().filter(|(_, own)| own.built_in().is_none()) {
        match weakest.get(loose) {
            Some(other) if outranks(own, other) => report_near_name(analysis, own, other, report),
            _ => check_file_name(analysis, own, report),
        }
    }
}

/// Whether `own` would win, had the two one name.
fn outranks(own: &Definition, other: &Definition) -> bool {
    own.home.precedence() < other.home.precedence() && own.home.scope != other.home.scope
}

fn add<'r>(
    analysis: &Analysis,
    own: &Definition,
    other: &Definition,
    message: Message,
    report: &'r mut Report,
) -> &'r mut Diagnostic {
    report
        .add(own.place(own.name_span()), message)
        .see(Agent { analysis, definition: other }.place(), say!(failed_override_other_label))
}

fn check_unloaded(analysis: &Analysis, report: &mut Report) {
    for ladder in analysis.roster.ladders().filter(|ladder| ladder.len() > 1) {
        let Some(winner) = analysis.roster.winner(&ladder[0].name).filter(|winner| winner.loads()) else { continue };
        for own in ladder.iter().filter(|own| outranks(own, winner)) {
            if matches!(own.home.unread, None | Some(Unread::Extension | Unread::MisnamedFolder(_))) {
                let message = say!(failed_override_not_loaded, winner = whereabouts(winner, own));
                add(analysis, own, winner, message, report);
            }
        }
    }
}

fn report_near_name(analysis: &Analysis, own: &Definition, other: &Definition, report: &mut Report) {
    let message = say!(failed_override_names_differ, name = code(&own.name), other = code(&other.name));
    let diagnostic = add(analysis, own, other, message, report);
    if [own, other].iter().any(|it| it.home.scope == Scope::Plugin) {
        diagnostic.severity(Hint).help(say!(failed_override_plugin_help));
        return;
    }
    diagnostic.help(say!(failed_override_name_help, name = code(&other.name)));
    if let Some(name) = find(&own.entries, "name")
        && other.built_in().is_some()
        && own.home.scope != Scope::Flag
    {
        let is_plain = own.contents.as_str().is_some_and(|text| text[name.value.span.clone()] == own.name);
        let edits = is_plain.then(|| (name.value.span.clone(), other.name.clone()));
        diagnostic.edits(say!(edits_change_to, name = other.name), false, edits.into_iter().collect());
    }
}

fn check_file_name(analysis: &Analysis, own: &Definition, report: &mut Report) {
    let stem = paths::stem(own.path());
    let other = (stem != own.name && own.home.plugin.is_none()).then(|| analysis.roster.winner(stem)).flatten();
    if let Some(other) = other.filter(|other| outranks(own, other)) {
        let message = say!(failed_override_file_name, name = code(stem));
        add(analysis, own, other, message, report).severity(Hint);
    }
}
