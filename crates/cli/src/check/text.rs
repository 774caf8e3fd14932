//! Problems for people to read.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use whichagent_core::{Release, Severity};
use whichagent_words::{Phrase, commas};

use super::Summary;
use super::problem::{Location, OfferedFix, Problem};
use crate::output::{BOLD, paint, plain, severity_style, uses_color};
use crate::{cores, mask};

/// An excerpt goes on for this many bytes after the start of what it underlines, which fills any terminal.
const AFTER: usize = 200;
/// What starts further along its line than this gets no excerpt.
const BEFORE: usize = 4_000;
/// One rule's hints get this many excerpts, so that advice does not bury the faults.
const HINTS: usize = 3;
/// Fewer excerpts than this are not worth a thread.
const BATCH: usize = 32;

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
        let more = hints.iter().map(|(rule, seen)| say!(check_text_hints_of_rule, count = seen - HINTS, rule));
        writeln!(out, "{}", say!(check_text_more_hints, hints = commas(more)))?;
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
    cores::in_batches(problems, BATCH, render).iter().try_for_each(|text| out.write_all(text.as_bytes()))
}

fn group<'a>(problem: &'a Problem) -> Group<'a> {
    let level = match problem.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Hint => Level::INFO,
    };
    let level = level.with_name(problem.severity.to_string());
    let note = || Level::NOTE.with_name(phrase!(check_text_note).text());
    let related = |(location, label): &(Location, _)| note().message(format!("{location}: {label}"));
    let help = |name: Phrase, text: &'a str| Level::HELP.with_name(name.text()).message(text);
    let fix = |fix: &'a OfferedFix| {
        help(if fix.safe { phrase!(check_text_fix) } else { phrase!(check_text_unsafe_fix) }, &fix.title)
    };
    Group::with_title(level.primary_title(&problem.message).id(problem.rule))
        .element(excerpt(&problem.location))
        .elements(problem.related.iter().map(related))
        .elements(problem.widens_access.then(|| note().message(say!(check_text_widens).to_string())))
        .elements(problem.help.as_deref().map(|text| help(phrase!(check_text_help), text)))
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
    let Summary { files, errors, warnings, hints, release, .. } = *summary;
    let counts = [
        (errors > 0).then(|| say!(check_text_errors, count = errors)),
        (warnings > 0).then(|| say!(check_text_warnings, count = warnings)),
        (hints > 0).then(|| say!(check_text_hints, count = hints)),
    ];
    let found =
        if errors + warnings + hints == 0 { say!(check_text_no_problems) } else { commas(counts.iter().flatten()) };
    let found = paint(BOLD, found);
    let checked = match release == Release::latest() {
        true => say!(check_text_checked, files, found),
        false => say!(check_text_checked_for_release, files, release, found),
    };
    match summary.why_it_fails() {
        Some(why) => writeln!(out, "{checked} {why}")?,
        None => writeln!(out, "{checked}")?,
    }
    let fixable =
        |safe| problems.iter().filter(|problem| problem.fix.as_ref().is_some_and(|fix| fix.safe == safe)).count();
    match (fixable(true), fixable(false)) {
        (0, 0) => Ok(()),
        (safe, 0) => writeln!(out, "{}", say!(check_text_safe_fixes, safe)),
        (0, other) => writeln!(out, "{}", say!(check_text_unsafe_fixes, other)),
        (safe, other) => writeln!(out, "{}", say!(check_text_both_fixes, safe, other)),
    }
}
