//! `check`: the problems of a set-up, and their fixes.

mod fix;
mod machine;
mod problem;
mod text;

use std::io::Write;
use std::thread;

use anyhow::{Result, ensure};
use whichagent_core::{Analysis, Diagnostic, Severity, analyze};

use crate::Outcome;
use crate::cli::{Check, Format};
use crate::disk::{self, Here, Setup};
use problem::Problem;

/// What a run found, in figures.
#[derive(Default)]
struct Summary {
    files: usize,
    errors: usize,
    warnings: usize,
    hints: usize,
    fixed: usize,
}

pub(crate) fn run(here: &Here, options: &Check, out: &mut impl Write) -> Result<Outcome> {
    ensure!(options.fix || options.diff || !options.unsafe_fixes, "--unsafe-fixes needs --fix or --diff");
    for id in options.ignore.iter().filter(|id| crate::rule::own(id).is_none()) {
        crate::rule::find(id)?;
    }
    let mut setups = match &options.paths[..] {
        [] => vec![Setup::read(here, &options.session)?],
        paths => disk::read_paths(here, paths, &options.session.flags)?,
    };
    if options.diff {
        return fix::print_diff(&setups, options, out);
    }
    let mut summary = Summary::default();
    let mut outcome = Outcome::Clean;
    if options.fix {
        for setup in &mut setups {
            outcome = outcome.max(fix::apply(setup, options, &mut summary.fixed));
        }
    }
    let analyses: Vec<Analysis> = setups.iter().map(|setup| analyze(&setup.workspace)).collect();
    analyses.iter().for_each(check_ahead);
    let mut problems = Vec::new();
    for (setup, analysis) in setups.iter().zip(&analyses) {
        summary.files += setup.workspace.files.keys().filter(|file| setup.reports(file)).count();
        problems.extend(setup.unread.iter().map(|unread| Problem::unread(setup, unread)));
        let reported = analysis.diagnostics().filter(|diagnostic| setup.reports(&diagnostic.place.file));
        let reported = reported.filter(|it| !options.paths.is_empty() || !is_for_its_author(setup, analysis, it));
        problems.extend(reported.map(|diagnostic| Problem::new(setup, analysis, diagnostic)));
    }
    problems.retain(|problem| options.wants(problem.rule, problem.severity));
    let count = |severity| problems.iter().filter(|problem| problem.severity == severity).count();
    (summary.errors, summary.warnings, summary.hints) =
        (count(Severity::Error), count(Severity::Warning), count(Severity::Hint));

    match options.format {
        Format::Text => text::print(&problems, &summary, out)?,
        Format::Concise => text::print_concise(&problems, &summary, out)?,
        Format::Json => machine::print_json(&problems, &summary, out)?,
        Format::Github => machine::print_github(&problems, out)?,
    }
    // The process is about to end, which frees all at once.
    drop(problems);
    std::mem::forget((analyses, setups));
    Ok(outcome.max(Outcome::failed_if(summary.errors > 0 || options.strict && summary.warnings > 0)))
}

/// Of an installed plugin, its user needs to hear that it is off, or else what goes wrong in it, but no advice.
fn is_for_its_author(setup: &Setup, analysis: &Analysis, diagnostic: &Diagnostic) -> bool {
    let says_off = |diagnostic: &Diagnostic| diagnostic.rule == "not-in-session";
    let file = &*diagnostic.place.file;
    setup.sources.get(file).is_some_and(|source| source.installed)
        && !says_off(diagnostic)
        && (diagnostic.severity == Severity::Hint || analysis.diagnostics_in(file).any(says_off))
}

/// Shares the rules' work among the processors.
fn check_ahead(analysis: &Analysis) {
    /// Fewer agents than this are not worth a thread.
    const BATCH: usize = 64;
    let agents: Vec<_> = analysis.agents().collect();
    if agents.len() <= BATCH {
        return;
    }
    let processors = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for batch in agents.chunks(agents.len().div_ceil(processors).max(BATCH)) {
            scope.spawn(|| batch.iter().for_each(|agent| agent.check_ahead()));
        }
    });
}

impl Check {
    fn wants(&self, rule: &str, severity: Severity) -> bool {
        !self.ignore.iter().any(|ignored| ignored == rule) && (severity != Severity::Hint || !self.quiet)
    }
}
