//! Diagnostics and their fixes as plain text, for snapshots.

use std::fmt::Write;

use similar::{ChangeTag, TextDiff};
use whichagent_core::{Analysis, Diagnostic, Place, Workspace};

/// What one rule finds, be that diagnostics or notes.
pub(crate) fn findings(analysis: &Analysis, rule: &str) -> Vec<Diagnostic> {
    let notes = analysis.workspace().files.keys().flat_map(|file| analysis.notes_in(file));
    analysis.diagnostics().cloned().chain(notes).filter(|finding| finding.rule == rule).collect()
}

pub(crate) fn diagnostic(analysis: &Analysis, diagnostic: &Diagnostic) -> String {
    let widens = if diagnostic.widens_access { " (widens access)" } else { "" };
    let mut out = format!("{}[{}]{widens}: {}\n", diagnostic.severity, diagnostic.rule, diagnostic.message);
    excerpt(&mut out, analysis, &diagnostic.place, "^", "");
    for (place, label) in &diagnostic.related {
        excerpt(&mut out, analysis, place, "-", &label.to_string());
    }
    if let Some(help) = &diagnostic.help {
        writeln!(out, "  help: {help}").unwrap();
    }
    if let Some(fix) = &diagnostic.fix {
        writeln!(out, "  {} fix: {}", if fix.safe { "safe" } else { "unsafe" }, fix.title).unwrap();
        match fix.moves_to() {
            Some(path) => writeln!(out, "  → {path}").unwrap(),
            None => out += &difference(analysis.workspace(), &fix.apply(analysis.workspace())),
        }
    }
    out
}

fn excerpt(out: &mut String, analysis: &Analysis, place: &Place, mark: &str, label: &str) {
    let (text, position) = (analysis.text(&place.file), analysis.position(place));
    writeln!(out, "  {}:{}:{}", place.file, position.line, position.column).unwrap();
    if let Some(line) = text.lines().nth(position.line - 1) {
        let width = text[place.span.clone()].lines().next().map_or(0, |first| first.chars().count()).clamp(1, 100);
        let marks = format!("{}{} {label}", " ".repeat(position.column - 1), mark.repeat(width));
        writeln!(out, "  | {}\n  | {}", shown(line), marks.trim_end()).unwrap();
    }
}

fn shown(line: &str) -> String {
    line.trim_end_matches('\n').replace('\r', "␍").replace('\0', "␀").chars().take(140).collect()
}

fn difference(before: &Workspace, after: &Workspace) -> String {
    let all = |it: &Workspace| it.files.values().map(|file| file.text()).collect::<String>() + &it.args.join("\n");
    let (before, after) = (all(before), all(after));
    let diff = TextDiff::from_lines(&before, &after);
    let changed = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    changed.map(|change| format!("  {} {}\n", change.tag(), shown(change.value()))).collect()
}
