//! The core's comparison in words, for `compare` and `diff`.

use std::io::{self, Write};

use whichagent_core::compare::{AgentChange, ChangeKind, Changes, Direction, Holder, ToolChange};
use whichagent_core::{Analysis, Traced};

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

/// What changes for the main conversation or for one agent. Its texts are fit to show, with code between backticks.
pub(crate) struct Section {
    pub(crate) title: String,
    pub(crate) lines: Vec<Line>,
}

#[derive(PartialEq)]
pub(crate) struct Line {
    pub(crate) text: String,
    /// Set if the line is about access.
    pub(crate) direction: Option<Direction>,
}

impl Section {
    pub(crate) fn of_session(changes: &Changes, before: Side, after: Side) -> Self {
        Self { title: "The main conversation changes".into(), lines: lines(changes, before, after) }
    }

    /// Agents that change in just the same way share a section.
    pub(crate) fn of_agents<'c>(
        changes: impl IntoIterator<Item = &'c AgentChange>,
        before: Side,
        after: Side,
    ) -> Vec<Self> {
        let mut groups: Vec<(Vec<String>, ChangeKind, Vec<Line>)> = Vec::new();
        for change in changes {
            let name = after.name(change.after.as_ref()).or_else(|| before.name(change.before.as_ref()));
            let name = after.view.text(&format!("`{}`", name.unwrap_or(&change.name)));
            let lines = Self::lines_of_agent(change, before, after);
            match groups.iter_mut().find(|(_, kind, others)| *kind == change.kind && *others == lines) {
                Some((names, ..)) => names.push(name),
                None => groups.push((vec![name], change.kind, lines)),
            }
        }
        let section = |(mut names, kind, lines): (Vec<String>, ChangeKind, Vec<Line>)| {
            if names.len() > NAMED_AGENTS {
                let others = names.split_off(NAMED_AGENTS - 1);
                names.push(format!("and {} more", others.len()));
            }
            let each = if names.len() > 1 { "Each of " } else { "" };
            Self { title: format!("{each}{} {kind}", names.join(", ")), lines }
        };
        groups.into_iter().map(section).collect()
    }

    fn lines_of_agent(change: &AgentChange, before: Side, after: Side) -> Vec<Line> {
        let mut all = Vec::new();
        if change.kind != ChangeKind::Changes {
            for (when, side, holder) in [("Before", before, &change.before), ("After", after, &change.after)] {
                all.extend(holder.as_ref().map(|holder| Line::neutral(format!("{when}: {}", side.holder(holder)))));
            }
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
    fn neutral(text: String) -> Self {
        Self { text, direction: None }
    }
}

impl<'a> Side<'a> {
    fn name(self, holder: Option<&Holder>) -> Option<&'a str> {
        let agent = self.analysis.agents_in(holder?.file.as_ref()?).next()?;
        self.view.withheld(agent).map(|_| self.view.name(agent))
    }

    fn holder(self, holder: &Holder) -> String {
        let Some(file) = &holder.file else { return self.view.text(&holder.verdict) };
        let withheld = self.analysis.agents_in(file).find(|agent| self.view.withheld(*agent).is_some());
        let verdict = withheld.map_or_else(|| holder.verdict.clone(), |agent| self.view.verdict(agent));
        self.view.text(&format!("`{}`. {verdict}", self.view.file(file)))
    }

    fn value(self, traced: &Traced<String>) -> String {
        self.view.text(&format!("`{}`, from {}", traced.value, self.view.origin(self.analysis, &traced.origin)))
    }
}

fn lines(changes: &Changes, before: Side, after: Side) -> Vec<Line> {
    let mut lines = Vec::new();
    for change in &changes.access {
        let text =
            format!("Its access to {} goes from \"{}\" to \"{}\".", change.capability, change.before, change.after);
        lines.push(Line { text: after.view.text(&text), direction: Some(change.direction) });
    }
    let mut tools: Vec<&ToolChange> = changes.tools.iter().collect();
    tools.sort_by_key(|change| (change.direction == Direction::Narrows, &change.cause));
    for alike in tools.chunk_by(|one, other| (one.direction, &one.cause) == (other.direction, &other.cause)) {
        let names = alike.iter().map(|change| change.tool.as_str()).collect::<Vec<_>>().join(", ");
        let ToolChange { direction, cause, .. } = alike[0];
        let text = match direction {
            Direction::Widens => format!("It gains {names} (before: {cause})."),
            Direction::Narrows => format!("It loses {names} ({cause})."),
        };
        lines.push(Line { text: after.view.text(&text), direction: Some(*direction) });
    }
    for change in &changes.values {
        let (was, is) = (before.value(&change.before), after.value(&change.after));
        lines.push(Line::neutral(format!("`{}` was {was}. It is now {is}.", change.field)));
    }
    lines
}
