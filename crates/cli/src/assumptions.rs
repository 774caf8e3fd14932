//! What the files cannot tell, and an answer takes to be so.

use std::io::{Result, Write};

use whichagent_core::Analysis;
use whichagent_core::setup::Note;
use whichagent_words::{Message, Words, separated};

use crate::cli::Detail;
use crate::output::{BOLD, paint};
use crate::view::View;

impl View<'_> {
    /// What holds for any answer about the session.
    fn assumed_of_session(&self, analysis: &Analysis) -> Vec<Message> {
        let of_disk = self.setup.notes().iter().filter(|note| note.is_assumption()).map(|note| self.note(note));
        analysis.conversation().assumptions().into_iter().chain(of_disk).collect()
    }

    /// The same, and where this release is not known well enough.
    pub(crate) fn assumed(&self, analysis: &Analysis) -> Vec<Message> {
        let of_release = analysis.unsure().into_iter().map(|unsure| unsure.sentence.words());
        self.assumed_of_session(analysis).into_iter().chain(of_release).collect()
    }

    /// The same after `more`, such as those of one launch: each once, and fit to show.
    pub(crate) fn assumptions(&self, analysis: &Analysis, more: &[Message]) -> Vec<String> {
        let mut all = Vec::new();
        for assumption in more.iter().chain(&self.assumed(analysis)) {
            let assumption = self.text(assumption);
            if !all.contains(&assumption) {
                all.push(assumption);
            }
        }
        all
    }

    /// The same with one line for all those of the session. What is particular to this answer stays in full.
    pub(crate) fn assumptions_in_brief(&self, analysis: &Analysis, more: &[Message]) -> Vec<String> {
        let of_session: Vec<String> = self.assumed_of_session(analysis).iter().map(|it| self.text(it)).collect();
        let mut lines = self.assumptions(analysis, more);
        lines.retain(|line| !of_session.contains(line));
        let mut clauses = analysis.conversation().assumptions_in_brief();
        clauses.extend(self.setup.notes().iter().filter_map(Note::assumption_in_brief));
        if !clauses.is_empty() {
            let clauses = separated(phrase!(assumptions_between), clauses);
            lines.push(self.text(&say!(assumptions_in_brief, clauses)));
        }
        lines
    }

    pub(crate) fn print_assumptions(&self, analysis: &Analysis, more: &[Message], out: &mut impl Write) -> Result<()> {
        print(&self.assumptions_in_brief(analysis, more), out)
    }

    pub(crate) fn print_assumptions_in(&self, detail: Detail, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
        if detail.all {
            print(&self.assumptions(analysis, &[]), out)
        } else {
            self.print_assumptions(analysis, &[], out)
        }
    }
}

/// Each is fit to show.
pub(crate) fn print(assumptions: &[String], out: &mut impl Write) -> Result<()> {
    if !assumptions.is_empty() {
        writeln!(out)?;
    }
    assumptions.iter().try_for_each(|assumption| writeln!(out, "{} {assumption}", paint(BOLD, say!(assumptions_label))))
}
