//! Problems for people to read.

use std::collections::BTreeMap;
use std::io::{Result, Write};
use std::{panic, thread};

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use whichagent_core::{Release, Severity};

use super::Summary;
use super::problem::{Location, OfferedFix, Problem};
use crate::mask;
use crate::output::{BOLD, count, paint, plain, severity_style, uses_color};

/// An excerpt goes on for this many bytes after the start of what it underlines, which fills any terminal.
const AFTER: usize = 200;
/// What starts further along its line than this gets no excerpt.
const BEFORE: usize = 4_000;
/// One rule's hints get this many excerpts, so that advice does not bury the faults.
const HINTS: usize = 3;
/// Fewer excerpts than this are not worth a thread.
const BATCH: usize = 64;

pub(super) fn print(problems: &[Problem], summary: &Summary, out: &mut impl Write) -> Result<()> {
    let mut hints: BTreeMap<&str, usize> = BTreeMap::new();
    let is_shown = |problem: &&Problem| {
        let seen = hints.entry(problem.rule).or_default();
        *seen += usize::from(problem.severity == Severity::Hint);
        problem.severity != Severity::Hint || *seen <= HINTS
    };
    print_excerpts(&problems.iter().filter(is_shown).collect::<Vec<_>>(), out)?;
    hints.retain(|_, seen| *seen > HINTS);
    if !hints.is_empty() {
        let more: Vec<String> = hints.iter().map(|(rule, seen)| format!("{} {rule}", seen - HINTS)).collect();
        writeln!(out, "More hints, which --format concise lists: {}.", more.join(", "))?;
    }
    print_summary(problems, summary, out)
}

pub(super) fn print_concise(problems: &[Problem], summary: &Summary, out: &mut impl Write) -> Result<()> {
    for Problem { rule, severity, message, location, .. } in problems {
        let label = paint(severity_style(Some(*severity)), format_args!("{severity}[{rule}]"));
        writeln!(out, "{location}: {label}: {message}")?;
    }
    print_summary(problems, summary, out)
}

/// Drawing an excerpt costs more than finding its problem, so the processors share the work.
fn print_excerpts(problems: &[&Problem], out: &mut impl Write) -> Result<()> {
    let renderer = if uses_color() { Renderer::styled() } else { Renderer::plain() }.term_width(120);
    let render = |batch: &[&Problem]| batch.iter().map(|it| renderer.render(&[group(it)]) + "\n\n").collect::<String>();
    let processors = thread::available_parallelism().map_or(1, usize::from);
    let mut batches = problems.chunks(problems.len().div_ceil(processors).max(BATCH));
    thread::scope(|scope| {
        let first = batches.next().unwrap_or_default();
        let others: Vec<_> = batches.map(|batch| scope.spawn(|| render(batch))).collect();
        out.write_all(render(first).as_bytes())?;
        let mut rendered = others.into_iter().map(|other| other.join().unwrap_or_else(|it| panic::resume_unwind(it)));
        rendered.try_for_each(|text| out.write_all(text.as_bytes()))
    })
}

fn group<'a>(problem: &'a Problem) -> Group<'a> {
    let level = match problem.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Hint => Level::INFO.with_name("hint"),
    };
    let note = |(location, label): &(Location, _)| Level::NOTE.message(format!("{location}: {label}"));
    let fix =
        |fix: &'a OfferedFix| Level::HELP.with_name(if fix.safe { "fix" } else { "unsafe fix" }).message(&fix.title);
    Group::with_title(level.primary_title(&problem.message).id(problem.rule))
        .element(excerpt(&problem.location))
        .elements(problem.related.iter().map(note))
        .elements(problem.widens_access.then(|| Level::NOTE.message("this widens what the agent can do")))
        .elements(problem.help.as_deref().map(|help| Level::HELP.message(help)))
        .elements(problem.fix.iter().map(fix))
}

/// The first line of what is at fault. The renderer gets no more, since it measures all that it gets.
fn excerpt<'a>(location: &'a Location) -> Element<'a> {
    let Location { file, start, text, span, .. } = location;
    let after_bom = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
    let at = span.start.max(after_bom).min(text.len());
    let first = text[..at].rfind('\n').map_or(after_bom, |line_break| line_break + 1);
    let ahead = &text[at..text.floor_char_boundary(at + AFTER)];
    let end = at + ahead.find(['\r', '\n']).unwrap_or(ahead.len());
    if text.is_empty() || at - first > BEFORE || text[first..end].contains('\0') {
        return Origin::path(plain(file)).line(start.line).char_column(start.column).into();
    }
    // A secret's name may stand before the excerpt, and its end a little after.
    let mut line = mask::excerpt(&text[..text.floor_char_boundary(end + 8 * AFTER)], first..end);
    if end == at + ahead.len() && end < text.len() {
        line.push('…');
    }
    let underlined = AnnotationKind::Primary.span(at - first..span.end.clamp(at, end) - first);
    Snippet::source(line).path(plain(file)).line_start(start.line).annotation(underlined).into()
}

fn print_summary(problems: &[Problem], summary: &Summary, out: &mut impl Write) -> Result<()> {
    let counts = [(summary.errors, "error"), (summary.warnings, "warning"), (summary.hints, "hint")];
    let found: Vec<String> =
        counts.into_iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun)).collect();
    let found = if found.is_empty() { "no problems".into() } else { found.join(", ") };
    let older = if summary.release == Release::latest() {
        String::new()
    } else {
        format!(" for Claude Code {}", summary.release)
    };
    writeln!(out, "Checked {}{older}: {}.", count(summary.files, "file"), paint(BOLD, found))?;
    let fixable =
        |safe| problems.iter().filter(|problem| problem.fix.as_ref().is_some_and(|fix| fix.safe == safe)).count();
    match (fixable(true), fixable(false)) {
        (0, 0) => Ok(()),
        (safe, 0) => writeln!(out, "--fix mends {safe}; --diff shows how."),
        (0, other) => writeln!(out, "--fix --unsafe-fixes mends {other}; --diff --unsafe-fixes shows how."),
        (safe, other) => writeln!(out, "--fix mends {safe}, and {other} more with --unsafe-fixes; --diff shows how."),
    }
}
