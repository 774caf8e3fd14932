//! Changes that mend a problem, and how they are made.

use std::collections::BTreeMap;

use crate::analysis::analyze;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::{Change, Fix};
use crate::engine::catalogue::flags;
use crate::engine::session::command_line::CommandLine;
use crate::engine::text::{AGENTS_FLAG, ARGS, Place, Span};
use crate::engine::workspace::Workspace;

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
/// use whichagent_core::{Fixes, Workspace, fix_all};
///
/// let path = "project/.claude/agents/reviewer.md";
/// let mut workspace = Workspace::default();
/// workspace.files.insert(path.into(), "---\nname: reviewer\ndescription: Reviews\nallowed-tools: Read\n---\n".into());
///
/// let fixed = fix_all(&workspace, Fixes::Safe, |_| true);
/// assert!(fixed.workspace.files[path].text().contains("\ntools: Read\n"));
/// ```
pub fn fix_all(workspace: &Workspace, fixes: Fixes, wanted: impl Fn(&Diagnostic) -> bool) -> Fixed {
    let mut fixed = Fixed { workspace: workspace.clone(), mended: Vec::new(), moved: Vec::new() };
    let mut analysis = analyze(workspace);
    for _ in 0..ROUNDS {
        let is_allowed = |fix: &Fix| fix.safe || fixes == Fixes::All;
        let offered: Vec<&Diagnostic> =
            analysis.diagnostics().filter(|it| it.fix.as_ref().is_some_and(is_allowed) && wanted(it)).collect();
        for in_file in offered.chunk_by(|a, b| a.place.file == b.place.file) {
            fixed.mend(in_file);
        }
        if fixed.workspace == *analysis.workspace() {
            break;
        }
        analysis = analysis.update(&fixed.workspace);
    }
    fixed
}

impl Fixed {
    /// Makes as many fixes of one file as stay clear of each other. The rest wait for the next round.
    fn mend(&mut self, diagnostics: &[&Diagnostic]) {
        let mut changes: Vec<&Change> = Vec::new();
        for &diagnostic in diagnostics {
            let Some(fix) = &diagnostic.fix else { continue };
            let is_taken = fix.moves_to().is_some_and(|to| self.workspace.files.contains_key(to));
            if is_taken || fix.changes.iter().any(|new| changes.iter().any(|old| clash(old, new))) {
                continue;
            }
            if let Some(to) = fix.moves_to() {
                match self.moved.iter_mut().find(|(_, last)| *last == *diagnostic.place.file) {
                    Some((_, last)) => *last = to.into(),
                    None => self.moved.push((diagnostic.place.file.to_string(), to.into())),
                }
            }
            changes.extend(&fix.changes);
            self.mended.push(diagnostic.clone());
        }
        apply(&mut self.workspace, &changes);
    }
}

fn clash(a: &Change, b: &Change) -> bool {
    let (Change::Edit { place: a, .. }, Change::Edit { place: b, .. }) = (a, b) else { return true };
    a.span.start <= b.span.end && b.span.start <= a.span.end
}

fn apply(workspace: &mut Workspace, changes: &[&Change]) {
    let mut edits: BTreeMap<(usize, usize), (&Place, &str)> = BTreeMap::new();
    for change in changes {
        match change {
            Change::Edit { place, text } => drop(edits.insert((place.span.start, place.span.end), (place, text))),
            Change::Reencode { file, contents } => drop(workspace.files.insert(file.to_string(), contents.clone())),
            Change::Move { from, to } if !workspace.files.contains_key(to) => workspace.move_file(from, to),
            Change::Move { .. } => {}
        }
    }
    let Some(file) = edits.values().next().map(|(place, _)| &*place.file) else { return };
    let edits: Vec<(Span, &str)> = edits.values().map(|(place, text)| (place.span.clone(), *text)).collect();
    match (workspace.files.get_mut(file), file) {
        (Some(contents), _) => *contents = contents.as_str().map_or(contents.clone(), |it| edited(it, &edits).into()),
        (None, ARGS) => edit_arguments(&mut workspace.args, 0, &edits),
        (None, AGENTS_FLAG) => {
            let json = CommandLine::read(&workspace.args).values(flags::AGENTS).next_back().map(|it| it.span.start);
            json.into_iter().for_each(|start| edit_arguments(&mut workspace.args, start, &edits));
        }
        (None, _) => {}
    }
}

/// `text` with `edits`, which are in order. One that does not fit it is left out.
pub(crate) fn edited(text: &str, edits: &[(Span, &str)]) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (span, new) in edits {
        if let Some(kept) = text.get(copied..span.start).filter(|_| text.get(span.clone()).is_some()) {
            result.extend([kept, new]);
            copied = span.end;
        }
    }
    result + &text[copied..]
}

/// The spans count from `origin` in the text that has one argument a line.
fn edit_arguments(args: &mut [String], origin: usize, edits: &[(Span, &str)]) {
    let mut start = 0;
    for arg in args {
        let local = |at: usize| (origin + at).checked_sub(start);
        let own: Vec<_> = edits.iter().filter_map(|(at, new)| Some((local(at.start)?..local(at.end)?, *new))).collect();
        start += arg.len() + 1;
        *arg = edited(arg, &own);
    }
}
