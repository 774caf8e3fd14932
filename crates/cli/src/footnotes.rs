//! Caveats under a table, each said once, with its number beside every answer that it could change.

use std::collections::HashMap;
use std::io::{Result, Write};

use whichagent_core::Analysis;
use whichagent_core::permissions::Caveat;
use whichagent_words::{Message, Words};

use crate::view::View;

pub(crate) struct Footnotes<'a> {
    view: &'a View<'a>,
    /// Each text with its number.
    numbers: HashMap<String, usize>,
}

impl<'a> Footnotes<'a> {
    pub(crate) fn new(view: &'a View<'a>) -> Self {
        Self { view, numbers: HashMap::new() }
    }

    /// `answer`, with a mark for each of its notes.
    pub(crate) fn mark(&mut self, answer: &impl Words, notes: impl IntoIterator<Item = Message>) -> Message {
        let mut marks = String::new();
        for note in notes {
            let next = self.numbers.len() + 1;
            marks += &format!("[{}]", self.numbers.entry(self.view.text(&note)).or_insert(next));
        }
        if marks.is_empty() { answer.words() } else { say!(footnotes_marked, answer, marks) }
    }

    pub(crate) fn print(self, out: &mut impl Write) -> Result<()> {
        let mut notes: Vec<(String, usize)> = self.numbers.into_iter().collect();
        notes.sort_by_key(|(_, number)| *number);
        if !notes.is_empty() {
            writeln!(out)?;
        }
        notes.iter().try_for_each(|(text, number)| writeln!(out, "[{number}] {text}"))
    }
}

impl View<'_> {
    /// Each caveat in words, with its file and line.
    pub(crate) fn caveats(&self, analysis: &Analysis, caveats: &[Caveat]) -> Vec<Message> {
        caveats.iter().map(|caveat| self.at_place(analysis, caveat, caveat.place())).collect()
    }
}
