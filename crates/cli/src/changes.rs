//! The core's comparison in words, for `compare` and `diff`.

use std::io::{self, Write};

use whichagent_core::compare::{AgentChange, ChangeKind, Changes, Direction, Holder, ToolChange};
use whichagent_core::{Analysis, Origin};
use whichagent_words::{Message, Words, code, commas};

use crate::output::{BOLD, GREEN, PLAIN, YELLOW, paint};
use crate::view::View;

/// The most agents that a title names. JSON has them all.
const NAMED_AGENTS: usize = 12;

/// One of the two things that are compared.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub(crate) view: &'a View<'a>,
    pub(crate) analysis: &'a Analysis,
}

/// What changes for the main conversation or for one agent. Its messages are [fit to show](View::shown).
pub(crate) struct Section {
    pub(crate) title: Message,
    pub(crate) lines: Vec<Line>,
}

#[derive(PartialEq)]
pub(crate) struct Line {
    pub(crate) text: Message,
    /// Set if the line is about access.
    pub(crate) direction: Option<Direction>,
}

impl Section {
    pub(crate) fn of_session(changes: &Changes, before: Side, after: Side) -> Self {
        Self { title: say!(changes_session_title), lines: lines(changes, before, after) }
    }

    /// Agents that change in just the same way share a section.
    pub(crate) fn of_agents<'c>(
        changes: impl IntoIterator<Item = &'c AgentChange>,
        before: Side,
        after: Side,
    ) -> Vec<Self> {
        let mut groups: Vec<(Vec<Message>, ChangeKind, Vec<Line>)> = Vec::new();
        for change in changes {
            let name = after.name(change.after.as_ref()).or_else(|| before.name(change.before.as_ref()));
            let name = after.view.shown(&code(name.unwrap_or(&change.name)));
            let lines = Self::lines_of_agent(change, before, after);
            match groups.iter_mut().find(|(_, kind, others)| *kind == change.kind && *others == lines) {
                Some((names, ..)) => names.push(name),
                None => groups.push((vec![name], change.kind, lines)),
            }
        }
        let section = |(mut names, kind, lines): (Vec<Message>, ChangeKind, Vec<Line>)| {
            let count = names.len();
            let names = if count > NAMED_AGENTS {
                let others = names.split_off(NAMED_AGENTS - 1).len();
                say!(changes_names_and_more, names = commas(names), others)
            } else {
                commas(names)
            };
            Self { title: say!(changes_agents_title, count, names, kind), lines }
        };
        groups.into_iter().map(section).collect()
    }

    fn lines_of_agent(change: &AgentChange, before: Side, after: Side) -> Vec<Line> {
        let mut all = Vec::new();
        if change.kind != ChangeKind::Changes {
            let was = change.before.as_ref().map(|holder| say!(changes_before, holder = before.holder(holder)));
            let is = change.after.as_ref().map(|holder| say!(changes_after, holder = after.holder(holder)));
            all.extend(was.into_iter().chain(is).map(Line::neutral));
        }
        // What an agent that is gone could once do is of no more interest.
        if change.kind != ChangeKind::Vanishes {
            all.extend(lines(&change.changes, before, after));
        }
        all
    }

    pub(crate) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{}", paint(BOLD, &self.title))?;
        for Line { text, direction } in &self.lines {
            let (mark, style) = match direction {
                Some(Direction::Widens) => ('+', YELLOW),
                Some(Direction::Narrows) => ('-', GREEN),
                None => (' ', PLAIN),
            };
            writeln!(out, "  {}", paint(style, format_args!("{mark} {text}")))?;
        }
        Ok(())
    }
}

impl Line {
    fn neutral(text: Message) -> Self {
        Self { text, direction: None }
    }
}

impl<'a> Side<'a> {
    fn name(self, holder: Option<&Holder>) -> Option<&'a str> {
        let agent = self.analysis.agents_in(holder?.file.as_ref()?).next()?;
        self.view.withheld(agent).map(|_| self.view.name(agent))
    }

    fn holder(self, holder: &Holder) -> Message {
        let Some(file) = &holder.file else { return self.view.shown(&holder.verdict) };
        let withheld = self.analysis.agents_in(file).find(|agent| self.view.withheld(*agent).is_some());
        let verdict = withheld.map_or_else(|| holder.verdict.words(), |agent| self.view.verdict(agent));
        self.view.shown(&say!(changes_holder, file = self.view.file(file), verdict))
    }

    fn value(self, value: Message, origin: &Origin) -> Message {
        self.view.shown(&say!(changes_value_from, value, origin = self.view.origin(self.analysis, origin)))
    }
}

fn lines(changes: &Changes, before: Side, after: Side) -> Vec<Line> {
    let mut lines = Vec::new();
    for change in &changes.access {
        let text = say!(changes_access, capability = change.capability, before = change.before, after = change.after);
        lines.push(Line { text: after.view.shown(&text), direction: Some(change.direction) });
    }
    let mut tools: Vec<&ToolChange> = changes.tools.iter().collect();
    tools.sort_by_cached_key(|change| (change.direction == Direction::Narrows, change.cause.to_string()));
    for alike in tools.chunk_by(|one, other| (one.direction, &one.cause) == (other.direction, &other.cause)) {
        let names = commas(alike.iter().map(|change| &change.tool));
        let ToolChange { direction, cause, .. } = alike[0];
        let text = match direction {
            Direction::Widens => say!(changes_gains, names, cause),
            Direction::Narrows => say!(changes_loses, names, cause),
        };
        lines.push(Line { text: after.view.shown(&text), direction: Some(*direction) });
    }
    for change in &changes.values {
        let was = before.value(change.before_words(), &change.before.origin);
        let is = after.value(change.after_words(), &change.after.origin);
        lines.push(Line::neutral(say!(changes_value, field = change.field, was, is)));
    }
    lines
}
