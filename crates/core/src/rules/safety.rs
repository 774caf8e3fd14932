//! Proves that a fix is safe. A rule only says that its fix is no guess: here the fix is made on a copy of the file,
//! and the copy is judged, in the same way for every rule.

mod access;
mod loading;
mod withheld;
mod words;

use std::sync::Arc;

use super::fix::edited;
use super::kit::document;
use super::kit::encoding::readable_text;
use crate::analysis::Agent;
use crate::diagnostic::{Change, Diagnostic, Fix, Severity};
use crate::engine::definition::{Definition, Form};
use crate::engine::text::Place;
use crate::engine::workspace::Contents;
use crate::order::Order;

/// Trying a fix reads the frontmatter again. Past this many bytes for one file, fixes are left untried, and so unsafe.
const BYTES_TO_TRY: usize = 64 << 10;

/// Whether these fixes of one agent's file, made together, are safe.
pub(super) fn proves(agent: Agent, fixes: &[&Fix]) -> bool {
    let before = agent.definition;
    let Some(after) = after_fixes(before, fixes) else { return false };
    let replaced = fixes.iter().flat_map(|fix| &fix.replaces).map(String::as_str);
    words::are_kept(&readable_text(before), after.text(), replaced)
        && !document::would_become_agent(before, &after)
        && access::is_no_wider(agent, &after)
        && loading::gains_only_what_is_written(before, &after)
        && withheld::is_respected(agent, &after)
}

/// Drops the fixes of one agent that cannot be made, and takes `safe` back from each that fails the proof.
pub(super) fn review(agent: Agent, found: &mut [Diagnostic]) {
    let definition = agent.definition;
    let frontmatter = definition.entries.last().map_or(definition.text().len(), |last| last.span().end);
    let mut tries_left = 1 + BYTES_TO_TRY / frontmatter.max(1);
    for diagnostic in found {
        let can_wait = diagnostic.severity != Severity::Error;
        diagnostic
            .fix
            .take_if(|fix| !has_effect(definition, fix) || (can_wait && is_inside_broken_field(definition, fix)));
        if let Some(fix) = &mut diagnostic.fix
            && fix.safe
        {
            fix.safe = tries_left > 0 && proves(agent, &[fix]);
            tries_left = tries_left.saturating_sub(1);
        }
    }
}

/// The proof is about one agent's file, so a fix of the workspace, such as one of a settings file, has none.
pub(super) fn without_proof(diagnostic: &mut Diagnostic) {
    if let Some(fix) = &mut diagnostic.fix {
        fix.safe = false;
    }
}

/// A file that comes to load may take the place of a stricter one of its name.
pub(super) fn among_rivals(agent: Agent, diagnostic: &Arc<Diagnostic>) -> Arc<Diagnostic> {
    let mut diagnostic = diagnostic.clone();
    let is_safe = diagnostic.fix.as_ref().is_some_and(|fix| fix.safe);
    if is_safe && !agent.loads() && agent.analysis.roster.ladder(agent.name()).len() > 1 {
        without_proof(Arc::make_mut(&mut diagnostic));
    }
    diagnostic
}

fn has_effect(definition: &Definition, fix: &Fix) -> bool {
    fix.changes.iter().any(|change| match change {
        // Spans count in the decoded text, so they cannot be edited in other bytes. And a salvaged value can differ
        // from its text, which may be right already.
        Change::Edit { place, text } => definition.contents.as_str().is_some_and(|it| it[place.span.clone()] != *text),
        Change::Move { .. } | Change::Reencode { .. } => true,
    })
}

/// Where the parts of a value that is not valid YAML lie is only a guess, so a change to one waits until it is mended.
fn is_inside_broken_field(definition: &Definition, fix: &Fix) -> bool {
    let Some(salvage) = definition.salvage() else { return false };
    fix.changes.iter().all(|change| {
        let Change::Edit { place: Place { span, .. }, .. } = change else { return false };
        salvage.broken.iter().any(|field| field.key.end < span.start && span.end <= field.span.end)
    })
}

/// The definition that the file holds after the fixes. `None` for what is not a change inside an agent's file.
fn after_fixes(definition: &Definition, fixes: &[&Fix]) -> Option<Definition> {
    if !matches!(definition.form, Form::File { .. }) {
        return None;
    }
    let mut edits = Vec::new();
    let mut reencoded = None;
    for change in fixes.iter().flat_map(|fix| &fix.changes) {
        match change {
            Change::Edit { place, text } if place.file == definition.file => {
                edits.push((place.span.clone(), text.as_str()));
            }
            Change::Reencode { contents, .. } => reencoded = Some(contents.clone()),
            Change::Edit { .. } | Change::Move { .. } => return None,
        }
    }
    edits.order_by_key(|(span, _)| (span.start, span.end));
    let contents = reencoded.unwrap_or_else(|| Contents::from(edited(definition.text(), &edits)));
    Definition::of_file(&definition.path().into(), &contents, &definition.home)
}
