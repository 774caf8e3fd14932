//! `check`: the problems of a set-up, and their fixes.

mod fix;
mod machine;
mod problem;
mod text;

use std::io::Write;

use anyhow::{Result, ensure};
use whichagent_core::{Analysis, Severity, analyze};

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
    for id in options.ignore.iter().filter(|id| ![problem::UNREADABLE, problem::TOO_LARGE].contains(&id.as_str())) {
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
    let mut problems = Vec::new();
    for (setup, analysis) in setups.iter().zip(&analyses) {
        summary.files += setup.workspace.files.keys().filter(|file| setup.reports(file)).count();
        problems.extend(setup.unread.iter().map(|unread| Problem::unread(setup, unread)));
        let reported = analysis.diagnostics().filter(|diagnostic| setup.reports(&diagnostic.place.file));
        problems.extend(reported.map(|diagnostic| Problem::new(setup, analysis, diagnostic)));
    }
    problems.retain(|problem| options.wants(problem.rule, problem.severity));
    let count = |severity| problems.iter().filter(|problem| problem.severity == severity).count();
    (summary.errors, summary.warnings, summary.hints) =
        (count(Severity::Error), count(Severity::Warning), count(Severity::Hint));

    match options.format {
        Format::Text => text::print(&problems, &summary, true, out)?,
        Format::Concise => text::print(&problems, &summary, false, out)?,
        Format::Json => machine::print_json(&problems, &summary, out)?,
        Format::Github => machine::print_github(&problems, out)?,
    }
    Ok(outcome.max(Outcome::failed_if(summary.errors > 0 || options.strict && summary.warnings > 0)))
}

impl Check {
    fn wants(&self, rule: &str, severity: Severity) -> bool {
        !self.ignore.iter().any(|ignored| ignored == rule) && (severity != Severity::Hint || !self.quiet)
    }
}
