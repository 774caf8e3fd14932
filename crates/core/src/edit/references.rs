//! Points the references to an agent at its new name.

use crate::engine::references::{Outcome, Reference};
use crate::engine::text::loosely;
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
    let is_stale = |reference: &&Reference| {
        let is_as_written =
            analysis.text(&reference.place.file).get(reference.place.span.clone()) == Some(&reference.name);
        let is_lost = !matches!(reference.outcome, Outcome::Reaches(_)) && reference.kind.names_agents();
        is_lost && is_as_written && loosely(without_anchors(&reference.name)) == loosely(old)
    };
    let stale: Vec<&Reference> = analysis.references().iter().filter(is_stale).collect();
    let edit = |reference: &&Reference| Change::Edit {
        place: reference.place.clone(),
        text: reference.name.replacen(without_anchors(&reference.name), new, 1),
    };
    let mut redirected = Redirected { workspace: analysis.workspace().clone(), references: stale.len(), files: 0 };
    for in_file in stale.chunk_by(|a, b| a.place.file == b.place.file) {
        let changes = in_file.iter().map(edit).collect();
        let fix = Fix { title: Default::default(), safe: false, changes, replaces: Vec::new() };
        redirected.workspace = fix.apply(&redirected.workspace);
        redirected.files += 1;
    }
    (!stale.is_empty()).then_some(redirected)
}

/// The name in a matcher such as `^reviewer$`.
fn without_anchors(written: &str) -> &str {
    written.trim_matches(['^', '$'])
}
