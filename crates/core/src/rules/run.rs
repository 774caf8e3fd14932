//! Runs the rules. All that they find passes through here, to be proved, redacted and sorted.

use std::cell::LazyCell;
use std::sync::{Arc, OnceLock};

use super::kit::{MOST, Report, Subject};
use super::{Check, Rule, safety, silence};
use crate::analysis::{Agent, Analysis, FileFindings, Sifted};
use crate::config;
use crate::diagnostic::Diagnostic;
use crate::engine::text::Source;
use crate::order::Order;
use crate::secrets::Redactor;

/// Every file that can have a finding, in order. Only the rules about the whole workspace have run.
pub(super) fn by_file(analysis: &Analysis) -> &[FileFindings] {
    analysis.findings.get_or_init(|| {
        let mut found = findings(usize::MAX, |check, report| {
            if let Check::Workspace(check) = check {
                check(analysis, report);
            }
        });
        found.order_by(|a, b| a.place.file.cmp(&b.place.file));
        let mut files = analysis.files_with_agents();
        files.push(config::PATH.into());
        files.extend(found.iter().map(|diagnostic| diagnostic.place.file.clone()));
        files.order();
        files.dedup();
        let mut found = found.into_iter().peekable();
        let with_findings = |file: Source| {
            let of_workspace = std::iter::from_fn(|| found.next_if(|it| it.place.file == file)).collect();
            FileFindings { file, of_workspace, sifted: OnceLock::new() }
        };
        files.into_iter().map(with_findings).collect()
    })
}

/// The diagnostics of one of those files, the gravest first. The other files' own rules need not run for them.
pub(super) fn sifted<'a>(analysis: &Analysis, findings: &'a FileFindings) -> &'a Sifted {
    findings.sifted.get_or_init(|| {
        let (mut sifted, unused) = silence::sift(analysis, &findings.file, everything(analysis, findings));
        sifted.shown.extend(finished(analysis, unused));
        sifted.shown.order_by_key(|it| (it.severity, !it.widens_access, it.place.span.start));
        sifted
    })
}

/// The diagnostics of one definition that depend on no other, silenced ones too. They are worked out once.
pub(super) fn alone(agent: Agent<'_>) -> &[Arc<Diagnostic>] {
    agent.analysis.memo(agent.definition).diagnostics.get_or_init(|| {
        let subject = Subject::of(agent);
        let is_agent = subject.is_meant_as_agent();
        let mut found = findings(MOST, |check, report| match check {
            Check::File(check) => check(&subject, report),
            Check::Agent(check) if is_agent => check(&subject, report),
            Check::Agent(_) | Check::Winner(_) | Check::Workspace(_) | Check::Note(_) => {}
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

fn everything(analysis: &Analysis, FileFindings { file, of_workspace, .. }: &FileFindings) -> Vec<Arc<Diagnostic>> {
    let (mut all, mut among_others) = (Vec::new(), of_workspace.clone());
    for agent in analysis.agents_in(file) {
        all.extend(alone(agent).iter().map(|diagnostic| safety::among_rivals(agent, diagnostic)));
        if analysis.winner(agent.name()) == Some(agent) && agent.loads() {
            among_others.extend(findings(MOST, |check, report| {
                if let Check::Winner(check) = check {
                    check(agent, report);
                }
            }));
        }
    }
    among_others.order_by_key(|diagnostic| diagnostic.rule);
    all.extend(finished(analysis, among_others));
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
        if !report.found.is_empty() {
            report.found.truncate(most);
            found.append(&mut report.found);
        }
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
    found.into_iter().map(move |mut diagnostic| {
        safety::without_proof(&mut diagnostic);
        Arc::new(diagnostic.redacted(analysis.redactor()))
    })
}
