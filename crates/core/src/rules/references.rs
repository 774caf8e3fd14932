//! The rules about what names an agent, a tool or a file. Each is one file of `references/`, and one line of `RULES`.

mod broken_call;
mod broken_skill_agent;
mod dead_matcher;
mod missing_hook_script;
mod missing_plugin_source;
mod relative_hook_script;
mod unset_hook_variable;

use super::Rule;
use super::kit::{Analysis, Report, code};
use crate::analysis::Standing;
use crate::diagnostic::Diagnostic;
use crate::engine::references::{Miss, Outcome, Reference, ReferenceKind};

pub(super) const RULES: &[&Rule] = &[
    &broken_call::RULE,
    &broken_skill_agent::RULE,
    &dead_matcher::RULE,
    &missing_hook_script::RULE,
    &missing_plugin_source::RULE,
    &relative_hook_script::RULE,
    &unset_hook_variable::RULE,
];

/// The references of the `wanted` kinds that reach nobody.
fn misses(analysis: &Analysis, wanted: fn(ReferenceKind) -> bool) -> impl Iterator<Item = (&Reference, &Miss)> {
    analysis.references().iter().filter(move |it| wanted(it.kind)).filter_map(|reference| match &reference.outcome {
        Outcome::Misses(miss) => Some((reference, miss)),
        _ => None,
    })
}

/// Says what happens, and offers what was meant.
fn report_miss<'r>(
    analysis: &Analysis,
    report: &'r mut Report,
    reference: &Reference,
    miss: &Miss,
) -> &'r mut Diagnostic {
    let Reference { place, name, .. } = reference;
    let diagnostic = report.add(place.clone(), miss);
    diagnostic.see(miss.place().cloned(), say!(references_cause));
    if let Some(meant) = miss.meant() {
        diagnostic.help(say!(references_write, name = code(meant)));
        // A name with escapes in it stands for other text than is written.
        if analysis.text(&place.file).get(place.span.clone()) == Some(name)
            && !is_refused_too(analysis, reference.kind, meant)
        {
            diagnostic.edit(say!(references_fix_change, name = code(meant)), false, place.span.clone(), meant);
        }
    }
    diagnostic
}

/// Whether a reference to the agent that was `meant` would fail as well, so that the right name mends nothing.
fn is_refused_too(analysis: &Analysis, kind: ReferenceKind, meant: &str) -> bool {
    let never_launches = || analysis.winner(meant).is_some_and(|agent| agent.standing() == Standing::NeverLaunches);
    match kind {
        ReferenceKind::Call | ReferenceKind::Mention | ReferenceKind::Prose => {
            analysis.setup.session.denial_of(meant).is_some() || never_launches()
        }
        ReferenceKind::SkillAgent => never_launches(),
        _ => false,
    }
}
