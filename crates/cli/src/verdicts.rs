//! What `test` prints, for a team's expectations, for the examples in docs and for lessons.

use std::io::{Result, Write};

use unicode_width::UnicodeWidthStr;
use whichagent_core::Release;
use whichagent_course::docs::Tested;

use crate::cli::Tests;
use crate::json::VERSION;
use crate::json::test::{Expectation, Test};
use crate::output::{self, BOLD, GREEN, Output, RED, paint};
use crate::{Outcome, assumptions, github};

/// How one expectation fares. Its `goal` and `found` are fit to show.
pub(crate) struct Verdict {
    pub(crate) file: String,
    pub(crate) line: usize,
    /// The author's words for what is expected, if there are any.
    pub(crate) goal: Option<String>,
    pub(crate) holds: bool,
    pub(crate) found: String,
}

impl Verdict {
    pub(crate) fn of(file: &str, Tested { line, goal, outcome, .. }: Tested) -> Self {
        let (goal, found) = (Some(goal).filter(|goal| !goal.is_empty()), outcome.found.to_string());
        Self { file: file.into(), line, goal, holds: outcome.holds, found }
    }
}

pub(crate) struct Verdicts {
    pub(crate) all: Vec<Verdict>,
    pub(crate) release: Release,
    pub(crate) assumptions: Vec<String>,
}

impl Verdicts {
    pub(crate) fn print(&self, format: Tests, out: &mut Output) -> Result<Outcome> {
        match format {
            Tests::Text => self.print_text(out)?,
            Tests::Json => self.print_json(out)?,
            Tests::Github => {
                for Verdict { file, line, goal, found, .. } in self.failures() {
                    let text = goal.as_ref().map_or_else(|| found.clone(), |goal| format!("{goal} {found}"));
                    github::annotate("error", "whichagent test", Some((file, *line)), text.trim(), out)?;
                }
                github::say_how_many_more(&[self.failures().count()], out)?;
            }
        }
        Ok(Outcome::failed_if(self.failures().next().is_some()))
    }

    fn failures(&self) -> impl Iterator<Item = &Verdict> {
        self.all.iter().filter(|verdict| !verdict.holds)
    }

    fn print_text(&self, out: &mut impl Write) -> Result<()> {
        let [held, failed] = output::of_one_width([say!(verdicts_holds), say!(verdicts_fails)]);
        let indent = " ".repeat(held.width() + 2);
        for Verdict { file, line, goal, holds, found } in &self.all {
            let mark = if *holds { paint(GREEN, &held) } else { paint(RED, &failed) };
            let said = goal.as_ref().map_or_else(|| found.clone(), |goal| format!("{goal}\n{indent}{found}"));
            writeln!(out, "{mark}  {}:{line}: {said}", output::plain(file))?;
        }
        let result = say!(verdicts_result, failed = self.failures().count());
        writeln!(out, "\n{}", say!(verdicts_tested, count = self.all.len(), result = paint(BOLD, result)))?;
        assumptions::print(&self.assumptions, out)
    }

    fn print_json(&self, out: &mut Output) -> Result<()> {
        let expectations = self.all.iter().map(|it| Expectation {
            file: &it.file,
            line: it.line,
            goal: it.goal.as_deref().unwrap_or_default(),
            holds: it.holds,
            found: &it.found,
        });
        out.json(&Test {
            version: VERSION,
            claude_code: self.release.version(),
            expectations: expectations.collect(),
            assumptions: &self.assumptions,
        })
    }
}
