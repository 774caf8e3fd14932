//! The core's reading of a document, in the shapes of `src/web/editor/host.ts`.

use std::ops::Range;

use js_sys::Array;
use wasm_bindgen::JsValue;
use whichagent_core::assist::{self, TokenKind};
use whichagent_core::{Analysis, Diagnostic, Severity, Source};
use whichagent_words::{Message, Piece, Words};

use super::text::EditorText;
use crate::controls::secrets_in;
use crate::playground::Options;

/// The most problems that are underlined in one document. The gravest come first.
const MOST_UNDERLINES: usize = 500;

/// One document of an analysis, with the way to the editor's positions.
pub(super) struct Reading<'a> {
    pub(super) analysis: &'a Analysis,
    pub(super) file: &'a Source,
    pub(super) text: &'a EditorText,
}

impl Reading<'_> {
    pub(super) fn marks(&self, options: &Options) -> JsValue {
        let highlighting = assist::highlight(self.analysis, self.file);
        let token = |(span, kind): &(Range<usize>, TokenKind)| array([self.span(span), class(*kind).into()]);
        let hint = |hint: assist::InlineHint| {
            array([self.text.position(hint.offset).into(), hint.label.to_string().into(), pieces(&hint.reason.words())])
        };
        let shows_problems = !options.conceals("problems");
        let problems = self.analysis.diagnostics_in(self.file).take(if shows_problems { MOST_UNDERLINES } else { 0 });
        let hints = (shows_problems && !options.conceals("effective")).then(|| assist::hints(self.analysis, self.file));
        let secrets = secrets_in(self.text.source());
        // A hint may repeat the value that it stands after.
        let is_beside_secret = |offset: usize| {
            let line_start = self.text.source().get(..offset).and_then(|before| before.rfind('\n')).unwrap_or(0);
            secrets.iter().any(|(bytes, _)| bytes.start <= offset && line_start < bytes.end)
        };
        let notes = if shows_problems { self.analysis.notes_in(self.file) } else { Vec::new() };
        let note = |note: &Diagnostic| {
            let (source, end) = (self.text.source(), note.place.span.end);
            let line_end =
                source.get(end..).and_then(|rest| rest.find(['\r', '\n'])).map_or(source.len(), |length| end + length);
            array([
                self.text.position(line_end).into(),
                t!(editor_note).into(),
                pieces(&note.message.words().sentence()),
            ])
        };
        array([
            highlighting.frontmatter.map_or(JsValue::NULL, |span| self.span(&span)),
            array(highlighting.tokens.iter().map(token)),
            array(problems.map(|problem| self.problem(problem))),
            array(
                hints
                    .into_iter()
                    .flatten()
                    .filter(|hint| !is_beside_secret(hint.offset))
                    .map(hint)
                    .chain(notes.iter().map(note)),
            ),
            array(secrets.iter().map(|(bytes, kind)| {
                array([self.span(bytes), t!(editor_show_secret).into(), t!(editor_show_secret_about, kind).into()])
            })),
        ])
    }

    pub(super) fn complete(&self, position: usize) -> Option<JsValue> {
        let found = assist::complete(self.analysis, self.file, self.text.byte(position))?;
        let item =
            |item: assist::Completion| array([item.label.into(), item.insert.into(), pieces(&item.about.words())]);
        Some(array([self.span(&found.span), array(found.items.into_iter().map(item))]))
    }

    pub(super) fn hover(&self, position: usize) -> Option<JsValue> {
        let found = assist::hover(self.analysis, self.file, self.text.byte(position))?;
        Some(array([self.span(&found.span), pieces(&found.text.words())]))
    }

    fn problem(&self, problem: &Diagnostic) -> JsValue {
        let message = problem.message.words().sentence();
        let text = match &problem.help {
            Some(help) => say!(editor_problem_with_help, message, help = help.words().sentence()),
            None => message,
        };
        array([self.span(&problem.place.span), severity(problem.severity).into(), pieces(&text)])
    }

    fn span(&self, bytes: &Range<usize>) -> JsValue {
        array([bytes.start, bytes.end].map(|byte| self.text.position(byte).into()))
    }
}

fn array(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    items.into_iter().collect::<Array>().into()
}

/// A `Prose` of `src/web/editor/host.ts`.
fn pieces(message: &Message) -> JsValue {
    array(message.pieces().into_iter().filter_map(|piece| match piece {
        Piece::Plain(text) => Some(array([text.into(), false.into()])),
        Piece::Code(text) => Some(array([text.into(), true.into()])),
        Piece::Slot(_) => None,
    }))
}

fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "hint",
    }
}

fn class(kind: TokenKind) -> &'static str {
    match kind {
        TokenKind::Fence => "fence",
        TokenKind::Key => "key",
        TokenKind::Literal => "literal",
        TokenKind::Comment => "comment",
        _ => "text",
    }
}
