//! Runs the rules. All that they find passes through here, to be proved, redacted and sorted.

use std::cell::LazyCell;
use std::sync::Arc;

use super::kit::{MOST, Report, Subject};
use super::silence::{self, Sifted};
use super::{Check, Rule, safety};
use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Diagnostic;
use crate::engine::text::Source;
use crate::order::Order;
use crate::secrets::Redactor;

/// Every diagnostic that no ignore silences: by file, and within a file the gravest first.
pub(crate) fn check(analysis: &Analysis) -> Vec<Arc<Diagnostic>> {
    let Sifted { mut shown, unused } = Sifted::of(analysis, everything(analysis));
    shown.extend(finished(analysis, unused.found));
    sorted(shown)
}

/// The diagnostics of one definition that depend on no other, silenced ones too. They are worked out once.
pub(crate) fn alone(agent: Agent<'_>) -> &[Arc<Diagnostic>] {
    agent.analysis.memo(agent.definition).diagnostics.get_or_init(|| {
        let subject = Subject::of(agent);
        let is_agent = subject.is_meant_as_agent();
        let mut found = findings(MOST, |check, report| match check {
            Check::File(check) => check(&subject, report),
            Check::Agent(check) if is_agent => check(&subject, report),
            Check::Agent(_) | Check::Workspace(_) | Check::Note(_) => {}
        });
        safety::review(agent, &mut found);
        redacted(agent, found).map(Arc::new).collect()
    })
}

impl Analysis {
    /// What is worth knowing about the values in one file, and asks for no change. Show each beside its value.
    pub fn notes_in(&self, file: impl Into<Source>) -> Vec<Diagnostic> {
        let mut shown: Vec<Diagnostic> = self.agents_in(file.into()).flat_map(notes).collect();
        shown.retain(|note| !silence::covers(self, note));
        shown
    }
}

/// The notes on one definition, silenced ones too.
pub(super) fn notes(agent: Agent<'_>) -> Vec<Diagnostic> {
    let subject = Subject::of(agent);
    let is_agent = subject.is_meant_as_agent();
    let found = findings(MOST, |check, report| match check {
        Check::Note(check) if is_agent => check(&subject, report),
        _ => {}
    });
    redacted(agent, found).collect()
}

fn everything(analysis: &Analysis) -> Vec<Arc<Diagnostic>> {
    let mut all = Vec::new();
    for agent in analysis.agents().filter(|agent| agent.file().is_some()) {
        all.extend(alone(agent).iter().map(|diagnostic| safety::among_rivals(agent, diagnostic)));
    }
    let of_workspace = findings(usize::MAX, |check, report| {
        if let Check::Workspace(check) = check {
            check(analysis, report);
        }
    });
    all.extend(finished(analysis, of_workspace));
    all
}

/// What `run` finds with each check of each rule, up to `most` a rule.
fn findings(most: usize, run: impl Fn(&Check, &mut Report)) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for rule in Rule::all() {
        let mut report = Report::new(rule);
        for check in rule.checks {
            run(check, &mut report);
        }
        found.extend(report.found.into_iter().take(most));
    }
    found
}

/// An agent's findings are kept while other files change, so only its own file tells what is a secret.
fn redacted(agent: Agent<'_>, found: Vec<Diagnostic>) -> impl Iterator<Item = Diagnostic> {
    let redactor = LazyCell::new(move || Redactor::of_file(&agent.definition.contents));
    found.into_iter().map(move |diagnostic| diagnostic.redacted(&redactor))
}

/// Findings about the whole workspace, fit to show.
fn finished(analysis: &Analysis, found: Vec<Diagnostic>) -> impl Iterator<Item = Arc<Diagnostic>> {
    let redactor = LazyCell::new(move || Redactor::of(analysis.workspace()));
    found.into_iter().map(move |mut diagnostic| {
        safety::without_proof(&mut diagnostic);
        Arc::new(diagnostic.redacted(&redactor))
    })
}

fn sorted(mut diagnostics: Vec<Arc<Diagnostic>>) -> Vec<Arc<Diagnostic>> {
    fn order(it: &Diagnostic) -> impl Ord {
        (&it.place.file, it.severity, !it.widens_access, it.place.span.start)
    }
    diagnostics.order_by(|a, b| order(a).cmp(&order(b)));
    diagnostics
}
