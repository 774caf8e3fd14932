//! The diagnostics of each open file, and of each file in the editor's folders. Only what changed is sent.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, PublishDiagnosticsParams, Range, Uri,
};
use whichagent_core::setup::{LeftOut, Reason};
use whichagent_core::{Contents, Diagnostic, Rule, Severity, Source, config};

use super::file::File;
use super::project::Project;
use super::text::Text;
use super::world::World;
use crate::check;
use crate::rule::{TOO_LARGE, UNREADABLE};
use crate::view::View;

/// Whose findings are brought up to date. The rules of other files need not run for the open ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    OpenFiles,
    AllFiles,
}

/// What the editor shows, by real path.
#[derive(Default)]
pub(super) struct Published(HashMap<PathBuf, (Uri, Basis)>);

/// All that a file's diagnostics are made from. It is far quicker to compare than they are to word.
#[derive(PartialEq)]
enum Basis {
    Checked { found: Vec<Diagnostic>, texts: Vec<Contents>, open_as: Option<(Uri, i32)> },
    Unread(Reason),
}

impl Published {
    /// What to send for the editor to be up to date. Withdrawals come first, since two URIs may mean one file to it.
    pub(super) fn update(&mut self, world: &World, extent: Extent) -> Vec<PublishDiagnosticsParams> {
        let is_due = |real: &PathBuf| extent == Extent::AllFiles || world.documents.contains_key(real);
        let earlier = Self(self.0.extract_if(|real, _| is_due(real)).collect());
        let mut update = Update { earlier, now: std::mem::take(self), changes: Vec::new() };
        let parts = world.projects.iter().flat_map(|project| &project.parts);
        let held: HashSet<&PathBuf> = match extent {
            Extent::OpenFiles => world.documents.keys().collect(),
            Extent::AllFiles => {
                parts.inspect(|part| check::check_ahead(&part.analysis)).flat_map(|part| part.files.keys()).collect()
            }
        };
        for real in held {
            update.add_checked(world, real);
        }
        for project in &world.projects {
            for unread in project.parts.iter().flat_map(|part| part.setup.unread()) {
                update.add_unread(world, project, unread);
            }
        }
        *self = update.now;
        let withdrawn =
            update.earlier.0.into_values().map(|(uri, _)| PublishDiagnosticsParams::new(uri, Vec::new(), None));
        withdrawn.chain(update.changes).collect()
    }
}

struct Update {
    /// What is left here at the end is withdrawn.
    earlier: Published,
    now: Published,
    changes: Vec<PublishDiagnosticsParams>,
}

impl Update {
    fn add_checked(&mut self, world: &World, real: &Path) -> Option<()> {
        let (file, document) = (world.file(real)?, world.documents.get(real));
        let found = found_in(&file, document.is_some());
        if document.is_none() && (found.is_empty() || !world.is_in_a_folder(&file.path()?)) {
            return None;
        }
        let related = found.iter().flat_map(|it| &it.related).map(|(place, _)| &place.file);
        let text = |source: &Source| file.analysis.workspace().files.get(source.path()?).cloned();
        let texts = related.chain([&file.source]).filter_map(text).collect();
        let basis =
            Basis::Checked { found: found.clone(), texts, open_as: document.map(|it| (it.uri.clone(), it.version)) };
        self.add(real, basis, || {
            let text = file.text();
            let diagnostics = found.iter().map(|it| shown(&file, &text, it)).collect();
            Some(PublishDiagnosticsParams::new(file.uri()?, diagnostics, document.map(|it| it.version)))
        })
    }

    fn add_unread(&mut self, world: &World, project: &Project, LeftOut { path, reason, .. }: &LeftOut) -> Option<()> {
        let is_wanted = world.is_in_a_folder(path) || world.documents.contains_key(path);
        if !is_wanted || self.now.0.contains_key(path) {
            return None;
        }
        self.add(path, Basis::Unread(reason.clone()), || {
            let rule = if *reason == Reason::TooLarge { TOO_LARGE } else { UNREADABLE };
            let view = View { here: &project.here, setup: &project.parts.first()?.setup };
            let diagnostic = bare(rule, Severity::Error, Range::default(), view.text(&say!(problem_unread, reason)));
            Some(PublishDiagnosticsParams::new(world.uri_of(path)?, vec![diagnostic], None))
        })
    }

    fn add(
        &mut self,
        real: &Path,
        basis: Basis,
        word: impl FnOnce() -> Option<PublishDiagnosticsParams>,
    ) -> Option<()> {
        let uri = match self.earlier.0.get(real) {
            Some((uri, earlier)) if *earlier == basis => uri.clone(),
            _ => self.changes.push_mut(word()?).uri.clone(),
        };
        if self.earlier.0.get(real).is_some_and(|(earlier, _)| *earlier == uri) {
            self.earlier.0.remove(real);
        }
        self.now.0.insert(real.into(), (uri, basis));
        Some(())
    }
}

/// An open file also has its notes, and an installed plugin's the advice for its author.
pub(super) fn found_in(file: &File, is_open: bool) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = file.analysis.diagnostics_in(&file.source).cloned().collect();
    if file.source.path() == Some(config::PATH) {
        // Each part has a copy of the team's file, and an ignore is unused only if it is so in all.
        let parts = &file.project.parts;
        found.retain(|it| parts.iter().all(|part| part.analysis.diagnostics_in(config::PATH).any(|own| own == it)));
        let of_flags = [Source::Args, Source::AgentsFlag].into_iter().flat_map(|it| file.analysis.diagnostics_in(it));
        found.extend(of_flags.cloned());
    }
    match is_open {
        true => found.extend(file.analysis.notes_in(&file.source)),
        false => found.retain(|it| !file.view.setup.is_for_plugin_author(file.analysis, it)),
    }
    found
}

/// What is wrong with the team's flags stands at the top of its file.
pub(super) fn shown(file: &File, text: &Text, diagnostic: &Diagnostic) -> lsp_types::Diagnostic {
    let Diagnostic { rule, severity, message, help, place, related, .. } = diagnostic;
    let range = if place.file == file.source { text.range(&place.span) } else { Range::default() };
    if let Some(link) = file.view.setup.private_link(&file.source) {
        // The message may quote the file, so the rule's own summary stands for it.
        let summary = Rule::named(rule).map(|rule| file.view.text(&rule.summary)).unwrap_or_default();
        return bare(rule, *severity, range, [summary, file.view.text(&file.view.why_withheld(link))].join("\n"));
    }
    let lines: Vec<String> = [message].into_iter().chain(help).map(|line| file.view.text(line)).collect();
    let related = related.iter().filter_map(|(place, label)| {
        Some(DiagnosticRelatedInformation { location: file.locate(place)?, message: file.view.text(label) })
    });
    lsp_types::Diagnostic {
        related_information: Some(related.collect()),
        ..bare(rule, *severity, range, lines.join("\n"))
    }
}

fn bare(rule: &str, severity: Severity, range: Range, message: String) -> lsp_types::Diagnostic {
    let severity = match severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        Severity::Hint => DiagnosticSeverity::HINT,
    };
    let code = NumberOrString::String(rule.into());
    lsp_types::Diagnostic::new(range, Some(severity), Some(code), Some("whichagent".into()), message, None, None)
}
