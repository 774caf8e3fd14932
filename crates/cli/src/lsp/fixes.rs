//! Fixes as code actions. An unsafe one says so, is never preferred, and is no part of "fix all".

use std::ops::Range;

use lsp_types::{CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams};
use whichagent_core::{Change, Diagnostic, Fix, Fixes, fix_all};

use super::edits::Edits;
use super::file::File;
use super::findings;
use super::world::World;

pub(super) const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.whichagent");

pub(super) fn actions(world: &World, params: CodeActionParams) -> Option<Vec<CodeActionOrCommand>> {
    let file = &world.file_at(&params.text_document.uri)?;
    let only = params.context.only.filter(|only| !only.is_empty());
    let is_asked_for = |kind: CodeActionKind| {
        let covers =
            |asked: &CodeActionKind| format!("{}.", kind.as_str()).starts_with(&format!("{}.", asked.as_str()));
        only.iter().flatten().any(covers)
    };
    let mut actions = Vec::new();
    if only.is_none() || is_asked_for(CodeActionKind::QUICKFIX) {
        let (text, lines) = (file.text(), params.range.start.line..=params.range.end.line);
        for diagnostic in findings::found_in(file, true) {
            let shown = findings::shown(file, &text, &diagnostic);
            if shown.range.start.line <= *lines.end() && *lines.start() <= shown.range.end.line {
                actions.extend(diagnostic.fix.and_then(|fix| quick_fix(file, &fix, shown)));
            }
        }
    }
    // It takes a whole analysis, and an editor asks for the other actions whenever the cursor moves.
    if is_asked_for(FIX_ALL) {
        actions.extend(all_safe_fixes(file));
    }
    Some(actions.into_iter().map(CodeActionOrCommand::from).collect())
}

fn quick_fix(file: &File, fix: &Fix, mends: lsp_types::Diagnostic) -> Option<CodeAction> {
    if !file.view.setup.can_write(fix) {
        return None;
    }
    let mut edits = Edits::default();
    for change in &fix.changes {
        match change {
            Change::Edit { place, text } => edits.replace(&file.sibling(&place.file), &place.span, text)?,
            Change::Move { from, to } => {
                edits.move_file(&file.sibling(&**from), &file.view.setup.destination(from, to)?)?
            }
            // The editor chooses the encoding and the line ends.
            _ => return None,
        }
    }
    let title = if fix.safe { fix.title.clone() } else { say!(fixes_unsafe, title = fix.title) };
    Some(CodeAction {
        title: file.view.text(&title),
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(vec![mends]),
        edit: Some(edits.for_client(file.world.client)),
        is_preferred: Some(fix.safe),
        ..CodeAction::default()
    })
}

/// An editor may do this on each save, so it moves no file.
fn all_safe_fixes(file: &File) -> Option<CodeAction> {
    let is_edit_here = |change: &Change| matches!(change, Change::Edit { place, .. } if place.file == file.source);
    let is_wanted =
        |it: &Diagnostic| it.fix.as_ref().is_some_and(|fix| fix.safe && fix.changes.iter().all(is_edit_here));
    file.analysis.diagnostics_in(&file.source).find(|it| is_wanted(it))?;
    let fixed = fix_all(file.analysis, Fixes::Safe, is_wanted).workspace;
    let (span, text) = difference(file.analysis.text(&file.source), fixed.files.get(file.source.path()?)?.text());
    let mut edits = Edits::default();
    edits.replace(file, &span, text)?;
    Some(CodeAction {
        title: say!(fixes_all).to_string(),
        kind: Some(FIX_ALL),
        edit: Some(edits.for_client(file.world.client)),
        ..CodeAction::default()
    })
}

/// The lines of `before` that differ, and what `after` has in their place.
fn difference<'a>(before: &str, after: &'a str) -> (Range<usize>, &'a str) {
    fn shared<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(line, _)| line.len()).sum()
    }
    let start = shared(before.split_inclusive('\n').zip(after.split_inclusive('\n')));
    let end = shared(before[start..].split_inclusive('\n').rev().zip(after[start..].split_inclusive('\n').rev()));
    (start..before.len() - end, &after[start..after.len() - end])
}
