//! Makes changes in a workspace.

use crate::diagnostic::Change;
use crate::engine::catalogue::flags;
use crate::engine::session::command_line::CommandLine;
use crate::engine::text::{Place, Source, Span};
use crate::engine::workspace::Workspace;
use crate::order::Map;

/// The changes are all in one file, and do not overlap.
pub(super) fn apply(workspace: &mut Workspace, changes: &[&Change]) {
    let mut edits: Map<(usize, usize), (&Place, &str)> = Map::new();
    for change in changes {
        match change {
            Change::Edit { place, text } => drop(edits.insert((place.span.start, place.span.end), (place, text))),
            Change::Reencode { file, contents } => drop(workspace.files.insert(file.to_string(), contents.clone())),
            Change::Move { from, to } if !workspace.files.contains_key(to) => workspace.move_file(from, to),
            Change::Move { .. } => {}
        }
    }
    let Some(file) = edits.values().next().map(|(place, _)| &place.file) else { return };
    let edits: Vec<(Span, &str)> = edits.values().map(|(place, text)| (place.span.clone(), *text)).collect();
    match file {
        Source::File(path) => {
            if let Some(contents) = workspace.files.get_mut(&**path) {
                *contents = contents.as_str().map_or(contents.clone(), |it| edited(it, &edits).into());
            }
        }
        Source::Args => edit_arguments(&mut workspace.args, 0, &edits),
        Source::AgentsFlag => {
            let json = CommandLine::read(&workspace.args).values(flags::AGENTS).next_back().map(|it| it.span.start);
            json.into_iter().for_each(|start| edit_arguments(&mut workspace.args, start, &edits));
        }
        Source::Env | Source::Workspace => {}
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
