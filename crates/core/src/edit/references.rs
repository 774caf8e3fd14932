//! Points the references to an agent at its new name.

use crate::engine::references::{Outcome, Reference, ReferenceKind, Written};
use crate::engine::text::{Place, loosely};
use crate::order::Order;
use crate::{Analysis, Change, Fix, Workspace};

/// A workspace whose references follow an agent to its new name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Redirected {
    /// The changed workspace.
    pub workspace: Workspace,
    /// How many references were rewritten.
    pub references: usize,
    /// In how many files.
    pub files: usize,
}

/// After an agent was renamed, or moved into or out of a plugin, writes `new` wherever `old` now reaches nobody.
/// `None` if there is no such place, or no agent is named `new`.
pub fn redirect_references(analysis: &Analysis, old: &str, new: &str) -> Option<Redirected> {
    analysis.winner(new)?;
    let mut edits: Vec<(&Place, String)> = in_calls(analysis, old, new).chain(in_prose(analysis, old, new)).collect();
    edits.order_by(|(a, _), (b, _)| (&a.file, a.span.start).cmp(&(&b.file, b.span.start)));
    edits.dedup_by(|(a, _), (b, _)| a == b);
    let mut redirected = Redirected { workspace: analysis.workspace().clone(), references: edits.len(), files: 0 };
    for in_file in edits.chunk_by(|(a, _), (b, _)| a.file == b.file) {
        let change = |(place, text): &(&Place, String)| Change::Edit { place: (*place).clone(), text: text.clone() };
        let changes = in_file.iter().map(change).collect();
        let fix = Fix { title: Default::default(), safe: false, changes, replaces: Vec::new() };
        redirected.workspace = fix.apply(&redirected.workspace);
        redirected.files += 1;
    }
    (!edits.is_empty()).then_some(redirected)
}

/// What to write in the references that have lost their agent.
fn in_calls<'a>(analysis: &'a Analysis, old: &str, new: &str) -> impl Iterator<Item = (&'a Place, String)> {
    let is_stale = move |reference: &&Reference| {
        let is_as_written =
            analysis.text(&reference.place.file).get(reference.place.span.clone()) == Some(&reference.name);
        let is_lost = !matches!(reference.outcome, Outcome::Reaches(_)) && reference.kind.names_agents();
        is_lost && is_as_written && loosely(without_anchors(&reference.name)) == loosely(old)
    };
    let stale = analysis.references().iter().filter(is_stale);
    stale.map(move |it| (&it.place, it.name.replacen(without_anchors(&it.name), new, 1)))
}

/// The same for prose, where most names are no references once their agent is gone.
fn in_prose<'a>(analysis: &'a Analysis, old: &str, new: &str) -> impl Iterator<Item = (&'a Place, String)> {
    let is_gone = analysis.winner(old).is_none();
    analysis.written().filter_map(move |written| match written {
        Written::Name(name) if is_gone && name.kind == ReferenceKind::Prose && name.spells(old) => {
            Some((&name.place, if name.text == old { new } else { name.short_for(new) }.into()))
        }
        _ => None,
    })
}

/// The name in a matcher such as `^reviewer$`.
fn without_anchors(written: &str) -> &str {
    written.trim_matches(['^', '$'])
}
