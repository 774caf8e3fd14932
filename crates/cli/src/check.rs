//! `check`: the problems of a set-up, and their fixes.

mod diff;
pub(crate) mod hook;
mod machine;
mod problem;
mod sarif;
mod text;
pub(crate) mod write;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use whichagent_core::setup::{FileFix, Setup, SetupError};
use whichagent_core::{Analysis, Diagnostic, Fixes, Release, Severity, Source, analyze, config};
use whichagent_words::Message;

use crate::cli::{Check, Format};
use crate::here::Here;
use crate::output::Output;
use crate::view::View;
use crate::{Outcome, cores, output};
use problem::Problem;

/// What a run found, in figures.
struct Summary {
    files: usize,
    errors: usize,
    warnings: usize,
    /// The warnings that widen access, which fail as errors do.
    widening: usize,
    hints: usize,
    fixed: usize,
    release: Release,
}

impl Summary {
    /// Why warnings alone fail, if they do.
    fn why_it_fails(&self) -> Option<Message> {
        (self.widening > 0).then(|| say!(check_fails_for_widening, count = self.widening))
    }
}

pub(crate) fn run(options: &Check, out: &mut Output) -> Result<Outcome> {
    ensure!(options.fix || options.diff || !options.unsafe_fixes, say!(check_unsafe_fixes_alone));
    for id in options.ignore.iter().filter(|id| crate::rule::own(id).is_none()) {
        crate::rule::find(id)?;
    }
    let here = &Here::even_if_faulty(&options.session, &options.paths, options.format.audience())?;
    let mut setups = read(here, options)?;
    if let Some(team) = &here.team {
        setups.iter_mut().for_each(|setup| setup.honour(team));
    }
    if options.diff {
        let gaps = setups.iter().map(|setup| View::new(here, setup).report_gaps()).max();
        return Ok(diff::print(here, &setups, options, out)?.max(gaps.unwrap_or(Outcome::Clean)));
    }
    let fixes = |setup: &Setup| options.fixes_of(setup);
    let (fixed, outcome) = if options.fix { write::apply(here, &mut setups, &fixes)? } else { (0, Outcome::Clean) };
    let analyses: Vec<Analysis> = setups.iter_mut().map(|setup| analysed(here, setup)).collect();
    let (mut problems, mut files) = (Vec::new(), HashSet::new());
    let views: Vec<View> = setups.iter().map(|setup| View::new(here, setup)).collect();
    for (view @ View { setup, .. }, analysis) in views.iter().zip(&analyses) {
        let all = setup.workspace.files.keys().map(Source::from);
        files.extend(all.filter(|file| setup.reports(file) && !is_teams(here, file)).map(|file| view.file(file)));
        problems.extend(problems_of(view, analysis, options));
    }
    if let Some((view, analysis)) = views.iter().zip(&analyses).next().filter(|_| here.team.is_some()) {
        problems.extend(of_teams_file(here, &analyses, options).map(|it| Problem::new(view, analysis, it)));
    }
    // One file can be read twice, such as an agent of the project that a plugin's manifest lists too.
    let mut seen = HashSet::new();
    problems.retain(|problem| options.wants(problem.rule, problem.severity) && seen.insert(problem.identity()));
    let count = |severity| problems.iter().filter(|problem| problem.severity == severity).count();
    let (errors, warnings, hints) = (count(Severity::Error), count(Severity::Warning), count(Severity::Hint));
    let release = analyses.first().map_or(Release::latest(), Analysis::release);
    let widening = problems.iter().filter(|it| it.severity == Severity::Warning && it.widens_access).count();
    let summary = Summary { files: files.len(), errors, warnings, widening, hints, fixed, release };

    match options.format {
        Format::Text => text::print(&problems, &summary, out)?,
        Format::Concise => text::print_concise(&problems, &summary, out)?,
        Format::Json => machine::print_json(&problems, &summary, out)?,
        Format::Github => machine::print_github(&problems, &summary, out)?,
        Format::Sarif => sarif::print(&problems, out)?,
    }
    // The process is about to end, which frees all at once.
    drop(problems);
    std::mem::forget((analyses, setups));
    Ok(outcome.max(Outcome::failed_if(errors + widening > 0 || options.strict && warnings > 0)))
}

/// Under `--allow-empty`, a folder that holds nothing to check is left out.
fn read(here: &Here, options: &Check) -> Result<Vec<Setup>> {
    let mut paths = options.paths.clone();
    loop {
        let read = here.read_apart(&options.session, &paths);
        match read.as_ref().err().and_then(|error| error.downcast_ref()) {
            Some(SetupError::NothingToCheck(empty)) if options.allow_empty => paths.retain(|path| path != empty),
            _ => return read,
        }
        if paths.is_empty() {
            return Ok(Vec::new());
        }
    }
}

fn analysed(here: &Here, setup: &mut Setup) -> Analysis {
    let mut analysis = analyze(&setup.workspace);
    check_ahead(&analysis);
    if setup.look_for_named_files(&*here.disk, &analysis) {
        analysis = analysis.update(&setup.workspace);
        check_ahead(&analysis);
    }
    analysis
}

fn is_teams(here: &Here, file: &Source) -> bool {
    here.team.is_some() && file.path() == Some(config::PATH)
}

/// Each set-up has a copy of the team's file. An ignore is unused only if it is so in all of them, and they are all
/// that it covers.
fn of_teams_file<'a>(here: &Here, analyses: &'a [Analysis], options: &Check) -> impl Iterator<Item = &'a Diagnostic> {
    let covers_all = |path: &PathBuf| here.team.iter().all(|team| team.folder().starts_with(here.start.resolve(path)));
    let is_whole = options.paths.is_empty() || options.paths.iter().any(covers_all);
    let is_in_all =
        |it: &&Diagnostic| analyses.iter().all(|other| other.diagnostics_in(config::PATH).any(|own| own == *it));
    let of_first = analyses.iter().take(1).flat_map(|analysis| analysis.diagnostics_in(config::PATH));
    of_first.filter(move |it| is_whole || it.rule != "unused-ignore").filter(is_in_all)
}

fn problems_of<'a>(view: &View, analysis: &'a Analysis, options: &Check) -> Vec<Problem<'a>> {
    let setup = view.setup;
    let mut problems: Vec<Problem> = setup.unread().iter().map(|unread| Problem::unread(view, unread)).collect();
    for note in setup.notes().iter().filter(|note| !note.is_assumption()) {
        match Problem::unchecked(view, note) {
            Some(hint) => problems.push(hint),
            None => output::note(view.note(note)),
        }
    }
    // Whoever names an installed plugin's path wants to hear all about it.
    let is_reported = |diagnostic: &&Diagnostic| {
        setup.reports(&diagnostic.place.file)
            && !is_teams(view.here, &diagnostic.place.file)
            && (!options.paths.is_empty() || !setup.is_for_plugin_author(analysis, diagnostic))
    };
    problems.extend(analysis.diagnostics().filter(is_reported).map(|it| Problem::new(view, analysis, it)));
    problems
}

/// Shares the rules' work among the processors.
pub(crate) fn check_ahead(analysis: &Analysis) {
    /// Fewer agents than this are not worth a thread.
    const BATCH: usize = 32;
    let agents: Vec<_> = analysis.agents().collect();
    cores::in_batches(&agents, BATCH, |batch| batch.iter().for_each(|agent| agent.check_ahead()));
}

impl Check {
    fn fixes_of(&self, setup: &Setup) -> Vec<FileFix> {
        self.fixes_among(if self.unsafe_fixes { Fixes::All } else { Fixes::Safe }, setup)
    }

    fn fixes_among(&self, fixes: Fixes, setup: &Setup) -> Vec<FileFix> {
        setup.fixes(fixes, |diagnostic| self.wants(diagnostic.rule, diagnostic.severity))
    }

    fn wants(&self, rule: &str, severity: Severity) -> bool {
        !self.ignore.iter().any(|ignored| ignored == rule) && (severity != Severity::Hint || !self.quiet)
    }
}
