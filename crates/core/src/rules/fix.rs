//! Changes that mend a problem, and how they are made.

mod apply;

use apply::apply;
pub(crate) use apply::edited;

use super::safety;
use crate::analysis::Analysis;
use crate::diagnostic::{Change, Diagnostic, Fix};
use crate::engine::workspace::Workspace;
use crate::order::Map;

/// One fix can bring a fault to light that has a fix of its own, but never this many times over.
const ROUNDS: usize = 64;

impl Fix {
    /// The workspace with this fix made. It is meant for the workspace that the diagnostic came from.
    #[must_use]
    pub fn apply(&self, workspace: &Workspace) -> Workspace {
        let mut fixed = workspace.clone();
        apply(&mut fixed, &self.changes.iter().collect::<Vec<_>>());
        fixed
    }
}

/// Which fixes [`fix_all`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixes {
    /// Those that are [safe](Fix::safe).
    Safe,
    /// Also guesses, and those that may widen access.
    All,
}

/// What [`fix_all`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fixed {
    /// The workspace afterwards.
    pub workspace: Workspace,
    /// Each diagnostic whose fix was made, in order. Its places are those of the text at that time.
    pub mended: Vec<Diagnostic>,
    /// The first and the last path of each file that moved.
    pub moved: Vec<(String, String)>,
}

/// Makes the fixes of the diagnostics that are `wanted`, again and again until none is left.
///
/// ```
/// use whichagent_core::{Fixes, Workspace, analyze, fix_all};
///
/// let path = "project/.claude/agents/reviewer.md";
/// let mut workspace = Workspace::default();
/// workspace.files.insert(path.into(), "---\nname: reviewer\ndescription: Reviews\nallowed-tools: Read\n---\n".into());
///
/// let fixed = fix_all(&analyze(&workspace), Fixes::Safe, |_| true);
/// assert!(fixed.workspace.files[path].text().contains("\ntools: Read\n"));
/// ```
pub fn fix_all(analysis: &Analysis, fixes: Fixes, wanted: impl Fn(&Diagnostic) -> bool) -> Fixed {
    let mut fixed = Fixed { workspace: analysis.workspace().clone(), mended: Vec::new(), moved: Vec::new() };
    let mut analysis = analysis.update(&fixed.workspace);
    for _ in 0..ROUNDS {
        let is_allowed = |fix: &Fix| fix.safe || fixes == Fixes::All;
        let offered: Vec<&Diagnostic> =
            analysis.diagnostics().filter(|it| it.fix.as_ref().is_some_and(is_allowed) && wanted(it)).collect();
        for in_file in offered.chunk_by(|a, b| a.place.file == b.place.file) {
            let mut chosen = clear_of_each_other(in_file, &fixed.workspace);
            if fixes == Fixes::Safe && !are_safe_together(&analysis, &chosen) {
                chosen.truncate(1);
            }
            fixed.mend(&chosen);
        }
        if fixed.workspace == *analysis.workspace() {
            break;
        }
        analysis = analysis.update(&fixed.workspace);
    }
    fixed
}

/// As many fixes of one file as can be made at once. The rest wait for the next round.
fn clear_of_each_other<'a>(offered: &[&'a Diagnostic], workspace: &Workspace) -> Vec<(&'a Diagnostic, &'a Fix)> {
    // The start of each span that a chosen fix touches, by its end.
    let mut touched: Map<usize, usize> = Map::new();
    let mut chosen = Vec::new();
    for &diagnostic in offered {
        let Some(fix) = &diagnostic.fix else { continue };
        let spans = fix.changes.iter().map(|change| match change {
            Change::Edit { place, .. } => (place.span.start, place.span.end),
            Change::Move { .. } | Change::Reencode { .. } => (0, usize::MAX),
        });
        let clashes =
            |(start, end)| touched.iter_from(&start).next().is_some_and(|(_, other_start)| *other_start <= end);
        let is_path_taken = fix.moves_to().is_some_and(|to| workspace.files.contains_key(to));
        if !is_path_taken && !spans.clone().any(clashes) {
            for (start, end) in spans {
                let first = touched.get_or_insert_with(end, || start);
                *first = start.min(*first);
            }
            chosen.push((diagnostic, fix));
        }
    }
    chosen
}

/// Two fixes that each leave a file skipped can make it load together, so they are proved together too.
fn are_safe_together(analysis: &Analysis, chosen: &[(&Diagnostic, &Fix)]) -> bool {
    let [(first, _), _, ..] = chosen else { return true };
    let fixes: Vec<&Fix> = chosen.iter().map(|(_, fix)| *fix).collect();
    analysis.agents_in(&first.place.file).all(|agent| safety::proves(agent, &fixes))
}

impl Fixed {
    fn mend(&mut self, chosen: &[(&Diagnostic, &Fix)]) {
        for (diagnostic, fix) in chosen {
            if let (Some(from), Some(to)) = (diagnostic.place.file.path(), fix.moves_to()) {
                self.note_move(from, to);
            }
            self.mended.push((*diagnostic).clone());
        }
        apply(&mut self.workspace, &chosen.iter().flat_map(|(_, fix)| &fix.changes).collect::<Vec<_>>());
    }

    fn note_move(&mut self, from: &str, to: &str) {
        match self.moved.iter_mut().find(|(_, last)| last == from) {
            Some((_, last)) => *last = to.into(),
            None => self.moved.push((from.into(), to.into())),
        }
    }
}
