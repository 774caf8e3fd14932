//! Whether an agent runs as it is written, with the worst consequence first.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{Agent, Standing};
use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::definition::Form;
use crate::engine::text::Place;

/// Whether an agent runs as it is written. The worst is the greatest. Its `Display` is a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Runs {
    /// It runs, and all that it says takes effect.
    AsWritten,
    /// It runs, but something that it says is ignored, overridden or means something else.
    Otherwise,
    /// It is skipped, shadowed, denied or refused, or Claude Code does not start.
    Never,
}

not_migrated!(Runs);
impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AsWritten => "runs as written",
            Self::Otherwise => "runs, but not as written",
            Self::Never => "never runs",
        })
    }
}

/// What someone should know of an agent at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether it runs as written. Only [`Runs::AsWritten`] deserves a green mark.
    pub runs: Runs,
    /// The worst consequence, in a few words.
    pub headline: &'static str,
    /// Its cause in whole sentences, with code between backticks.
    pub detail: String,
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
            return by_verdict(Runs::Never, "Claude Code does not start");
        }
        let standing = self.standing();
        if !matches!(standing, Standing::Wins | Standing::RunsSession | Standing::Tied) {
            return by_verdict(Runs::Never, "Never runs");
        }
        let mut problems = self.own_diagnostics().filter(|problem| problem.severity != Severity::Hint);
        match problems.next() {
            _ if standing == Standing::Tied => by_verdict(Runs::Otherwise, "May not be the one that runs"),
            Some(worst) => self.by_problem(worst, problems.count()),
            None => by_verdict(Runs::AsWritten, "Runs as written"),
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
            (Runs::Never, "Never runs")
        } else if !worst.widens_access {
            (Runs::Otherwise, "Runs, but not as written")
        } else if self.has_every_tool() {
            (Runs::Otherwise, "Runs, but with every tool")
        } else {
            (Runs::Otherwise, "Runs, but with more access than it seems to have")
        };
        let line = self.analysis.position(&worst.place).line;
        Outlook {
            runs,
            headline,
            detail: format!("Line {line}: {}.", worst.message.trim_end_matches('.')),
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
