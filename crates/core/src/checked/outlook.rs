//! Whether an agent runs as it is written, with the worst consequence first.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Phrase, Words, path};

use crate::analysis::{Agent, Standing};
use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::definition::Form;
use crate::engine::references::Reference;
use crate::engine::text::Place;

/// Whether an agent runs as it is written. The worst is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Runs {
    /// It runs, and all that it says takes effect.
    AsWritten,
    /// It runs, but something that it says is ignored, overridden or means something else. Or the only
    /// calls that are meant for it miss it.
    Otherwise,
    /// It is skipped, shadowed, denied or refused, or Claude Code does not start.
    Never,
}

impl Words for Runs {
    fn words(&self) -> Message {
        match self {
            Self::AsWritten => say!(outlook_runs_as_written),
            Self::Otherwise => say!(outlook_runs_otherwise),
            Self::Never => say!(outlook_runs_never),
        }
    }
}

display!(Runs);

/// What someone should know of an agent at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether it runs as written. Only [`Runs::AsWritten`] deserves a green mark.
    pub runs: Runs,
    /// The worst consequence, in a few words.
    pub headline: Phrase,
    /// Its cause in whole sentences.
    pub detail: Message,
    /// How bad it is. `None` when it runs as written.
    pub severity: Option<Severity>,
    /// Where the cause is written.
    pub cause: Option<Place>,
    /// The id of the rule whose diagnostic it tells of. `None` when it tells of the verdict.
    pub rule: Option<&'static str>,
    /// How many other warnings its definition has.
    pub other_warnings: usize,
}

impl<'a> Agent<'a> {
    /// Its [verdict](Self::verdict) and its diagnostics, taken together.
    pub fn outlook(self) -> Outlook {
        let verdict = self.verdict();
        let by_verdict = |runs, headline| Outlook {
            runs,
            headline,
            detail: verdict.sentence.clone(),
            severity: verdict.severity,
            cause: verdict.cause.clone(),
            rule: None,
            other_warnings: 0,
        };
        if !self.analysis.starts() {
            return by_verdict(Runs::Never, phrase!(outlook_headline_no_start));
        }
        let standing = self.standing();
        if !matches!(standing, Standing::Wins | Standing::RunsSession | Standing::Tied) {
            return by_verdict(Runs::Never, phrase!(outlook_headline_never));
        }
        let mut problems = self.own_diagnostics().filter(|problem| problem.severity != Severity::Hint);
        match problems.next() {
            _ if standing == Standing::Tied => by_verdict(Runs::Otherwise, phrase!(outlook_headline_tied)),
            Some(worst) => self.by_problem(worst, problems.count()),
            None => match self.only_callers_problem() {
                Some(problem) => self.by_caller(problem),
                None => by_verdict(Runs::AsWritten, phrase!(outlook_headline_as_written)),
            },
        }
    }

    /// The problem behind its [outlook](Self::outlook), whose fix is the one to offer first.
    pub fn chief_problem(self) -> Option<&'a Diagnostic> {
        let Outlook { runs, cause, rule, .. } = self.outlook();
        let at_cause = cause.as_ref().and_then(|cause| {
            let mut there = self.analysis.diagnostics_in(&cause.file).filter(|problem| problem.place == *cause);
            there.find(|problem| rule.map_or(problem.severity == Severity::Error, |rule| problem.rule == rule))
        });
        let is_broken = runs == Runs::Never && self.analysis.starts() && self.standing() != Standing::Shadowed;
        at_cause.or_else(|| self.own_diagnostics().find(|it| is_broken && it.severity == Severity::Error))
    }

    /// The problem of a call that is meant for it and misses it, if no other call reaches it.
    fn only_callers_problem(self) -> Option<&'a Diagnostic> {
        let references = self.analysis.references();
        let mut missed = references.meant_for(self.name()).filter(|it| it.asks_for_a_call());
        let problem = missed.find_map(|Reference { place, .. }| {
            self.analysis.diagnostics_in(&place.file).find(|it| it.place == *place && it.severity != Severity::Hint)
        })?;
        (!references.to(self.name()).any(Reference::asks_for_a_call)).then_some(problem)
    }

    fn by_caller(self, problem: &Diagnostic) -> Outlook {
        let file = path(problem.place.file.name());
        Outlook {
            runs: Runs::Otherwise,
            headline: phrase!(outlook_headline_missed),
            detail: say!(outlook_problem_elsewhere, file, problem = problem.message).sentence(),
            severity: Some(Severity::Warning),
            cause: Some(problem.place.clone()),
            rule: Some(problem.rule),
            other_warnings: 0,
        }
    }

    /// The diagnostics of its own definition, the gravest first. In `--agents`, several share one text.
    pub(crate) fn own_diagnostics(self) -> impl Iterator<Item = &'a Diagnostic> {
        let member = if let Form::Flag(member) = &self.definition.form { Some(member.span()) } else { None };
        let is_own = move |problem: &&Diagnostic| {
            member.as_ref().is_none_or(|member| member.contains(&problem.place.span.start))
        };
        self.analysis.diagnostics_in(&self.definition.file).filter(is_own)
    }

    fn by_problem(self, worst: &Diagnostic, other_warnings: usize) -> Outlook {
        let (runs, headline) = if worst.severity == Severity::Error {
            (Runs::Never, phrase!(outlook_headline_never))
        } else if !worst.widens_access {
            (Runs::Otherwise, phrase!(outlook_headline_otherwise))
        } else if self.has_every_tool() {
            (Runs::Otherwise, phrase!(outlook_headline_every_tool))
        } else {
            (Runs::Otherwise, phrase!(outlook_headline_more_access))
        };
        let line = self.analysis.position(&worst.place).line;
        Outlook {
            runs,
            headline,
            detail: say!(outlook_problem, line, problem = worst.message).sentence(),
            severity: Some(worst.severity),
            cause: Some(worst.place.clone()),
            rule: Some(worst.rule),
            other_warnings,
        }
    }

    fn has_every_tool(self) -> bool {
        let fields = self.definition.fields();
        fields.tool_list().is_none() && fields.disallowed_list().is_none()
    }
}
