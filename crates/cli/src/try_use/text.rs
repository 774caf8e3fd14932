//! The answers of `try`, for people. Each leads with what the files settle.

use std::cmp::Reverse;
use std::io::{Result, Write};

use anstyle::Style;
use whichagent_core::permissions::{Cause, Decision, Open, Outcome};
use whichagent_core::{Agent, Analysis, Origin, ToolUse};
use whichagent_words::{Message, Words, choice, code, sentences};

use super::Answer;
use crate::actors::{Group, abridged, grouped};
use crate::cli::Detail;
use crate::output::{BOLD, DIM, GREEN, PLAIN, RED, YELLOW, paint};
use crate::table::Table;
use crate::view::View;

/// The most agents that a group names, without `--all`.
const NAMED_AGENTS: usize = 12;

pub(super) struct Text<'a> {
    view: &'a View<'a>,
    analysis: &'a Analysis,
    tool_use: &'a ToolUse,
    detail: Detail,
}

/// What is said of a decision. Actors for which it is the same are one group.
#[derive(PartialEq)]
struct Said {
    /// What the files settle.
    settled: Outcome,
    open: Open,
    because: Message,
    /// The file and line that decide, unless each agent has its own.
    line: Option<String>,
    /// Other routes, in whole sentences.
    detours: Vec<Message>,
}

impl Said {
    fn is_refused(&self) -> bool {
        self.open == Open::Nothing && matches!(self.settled, Outcome::NoTool | Outcome::Denied)
    }

    /// Whether the use is refused, or left to the classifier that also decides it for the main conversation.
    fn is_no_freer_than(&self, of_main: Option<&Cause>) -> bool {
        match self.open {
            Open::Nothing => self.is_refused(),
            Open::InAutoMode { .. } | Open::Classifier { .. } => matches!(of_main, Some(Cause::Classifier(_))),
            Open::Hooks | Open::Caveats => false,
        }
    }
}

impl<'a> Text<'a> {
    pub(super) fn new(view: &'a View<'a>, analysis: &'a Analysis, tool_use: &'a ToolUse, detail: Detail) -> Self {
        Self { view, analysis, tool_use, detail }
    }

    /// The commonest answer first, then the exceptions, and each note once.
    pub(super) fn print_grouped(&self, answers: &[Answer], out: &mut impl Write) -> Result<()> {
        let mut groups = grouped(answers.iter().map(|answer| (answer.actor, self.said(&answer.decision))));
        groups.sort_by_key(|group| Reverse(group.actors.len()));
        let of_main = answers.iter().find(|answer| answer.actor.is_none()).map(|answer| &answer.decision.cause);
        let is_folded = |it: &Group<Said>| it.is_all_built_in() && it.answer.is_no_freer_than(of_main);
        let (shown, folded): (Vec<_>, Vec<_>) = groups.iter().partition(|it| self.detail.all || !is_folded(it));

        writeln!(out, "{}", paint(BOLD, self.view.text(self.tool_use)))?;
        let own_agents_differ = groups.iter().filter(|group| group.own_agents().next().is_some()).count() > 1;
        for (position, group) in shown.iter().enumerate() {
            writeln!(out)?;
            self.print_lead(group, out)?;
            let needs_names = own_agents_differ || self.detail.all || group.is_all_built_in();
            let names = self.names(group, position == 0).filter(|_| needs_names);
            for sentence in group.answer.detours.iter().cloned().chain(self.caveats(group, answers)).chain(names) {
                writeln!(out, "  {}", self.view.text(&sentence))?;
            }
        }
        writeln!(out)?;
        let mut notes = Vec::new();
        for note in answers.iter().flat_map(|answer| self.notes(&answer.decision)) {
            if !notes.contains(&note) {
                writeln!(out, "{}", self.view.text(&note))?;
                notes.push(note);
            }
        }
        let count: usize = folded.iter().map(|group| group.actors.len()).sum();
        let is_refused = folded.iter().all(|group| group.answer.is_refused());
        let of_folded = (count > 0).then(|| say!(try_built_in_folded, count, is_refused));
        writeln!(out, "{}", paint(DIM, sentences(of_folded.into_iter().chain([say!(try_advice)]))))
    }

    pub(super) fn print_in_full(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let Self { view, analysis, .. } = *self;
        let Decision { beaten, hooks, caveats, detours, .. } = &answer.decision;
        writeln!(out, "{}\n", paint(BOLD, view.text(self.tool_use)))?;
        let said = Said { line: self.line(&answer.decision), ..self.said(&answer.decision) };
        self.print_lead(&Group { answer: said, actors: vec![answer.actor] }, out)?;

        let mut table = Table::indented();
        for detour in detours {
            table.row([(style(detour.outcome), say!(try_but)), (PLAIN, detour.words())]);
        }
        for caveat in view.caveats(analysis, caveats) {
            table.row([(YELLOW, say!(try_caveat)), (PLAIN, caveat)]);
        }
        for rule in beaten {
            table.row([(DIM, say!(try_beaten)), (DIM, view.with_line(analysis, rule, Some(&rule.origin)))]);
        }
        for hook in hooks {
            table.row([(PLAIN, say!(try_hook)), (PLAIN, view.with_line(analysis, hook, Some(&hook.origin)))]);
        }
        for note in self.notes(&answer.decision) {
            table.row([(PLAIN, say!(try_note)), (PLAIN, note)]);
        }
        if let Some(agent) = answer.actor.filter(|agent| !agent.is_offered() && !agent.runs_session()) {
            table.row([(RED, say!(try_note)), (PLAIN, say!(try_only_if_it_ran, verdict = view.verdict(agent)))]);
        }
        view.print(&table, out)
    }

    /// The answer with who gets it, and under it the reason.
    fn print_lead(&self, group: &Group<Said>, out: &mut impl Write) -> Result<()> {
        let Said { settled, open, because, line, .. } = &group.answer;
        let who = group.who(self.analysis);
        let answer = match open {
            Open::Classifier { .. } => say!(try_left_to_classifier, who),
            Open::InAutoMode { .. } => say!(try_answer_outside_auto, outcome = choice(settled.id()), who),
            _ => say!(try_answer, outcome = choice(settled.id()), who),
        };
        let answer = match line {
            Some(line) => say!(try_by_line, answer, line),
            None => answer.sentence(),
        };
        let in_auto_mode = matches!(open, Open::InAutoMode { .. }).then(|| say!(try_in_auto_mode));
        let unless = match open {
            Open::Hooks | Open::InAutoMode { has_hooks: true } | Open::Classifier { has_hooks: true } => {
                Some(say!(try_hook_may_decide))
            }
            Open::Caveats => Some(say!(try_caveat_may_decide)),
            _ => None,
        };
        let lead = self.view.text(&sentences([Some(answer), in_auto_mode, unless].into_iter().flatten()));
        let style = if *open == Open::Nothing || *settled == Outcome::Runs { style(*settled) } else { YELLOW };
        writeln!(out, "{}\n  {}", paint(style, lead), self.view.text(because))
    }

    /// Each caveat of a group once, with whom it is about unless that is all of them.
    fn caveats(&self, group: &Group<Said>, answers: &[Answer]) -> Vec<Message> {
        let of_each = answers.iter().filter(|answer| group.actors.contains(&answer.actor)).flat_map(|answer| {
            let caveats = self.view.caveats(self.analysis, &answer.decision.caveats);
            caveats.into_iter().map(|caveat| (answer.actor, caveat))
        });
        let worded = |mut some: Group<Message>| {
            some.actors.dedup();
            match some.actors == group.actors {
                true => some.answer,
                false => say!(try_caveat_for_some, who = some.who(self.analysis), caveat = some.answer),
            }
        };
        grouped(of_each).into_iter().map(worded).collect()
    }

    /// Who is in a group, where its lead gives only a count. The first group is everyone else, so it may go unnamed.
    fn names(&self, group: &Group<Said>, is_first: bool) -> Option<Message> {
        let agents: Vec<Agent> = match self.detail.all || group.is_all_built_in() {
            true => group.actors.iter().flatten().copied().collect(),
            false => group.own_agents().collect(),
        };
        let most = if self.detail.all { usize::MAX } else { NAMED_AGENTS };
        let is_named = agents.len() > 1 && !(is_first && agents.len() > most);
        let names = agents.iter().map(|agent| code(agent.name())).collect();
        is_named.then(|| say!(try_agents, names = abridged(names, most)))
    }

    fn said(&self, decision: &Decision) -> Said {
        let (settled, open) = decision.settled();
        let because = match open {
            Open::InAutoMode { .. } => say!(try_depends_on_mode),
            _ => decision.cause.words().sentence(),
        };
        let part = decision.part.as_ref().map(|part| say!(try_part, part = code(part)));
        let is_of_field = matches!(decision.origin(), Some(Origin::Field(..)));
        Said {
            settled,
            open,
            because: sentences([because].into_iter().chain(part)),
            line: self.line(decision).filter(|_| !is_of_field),
            detours: decision.detours.iter().map(Words::words).collect(),
        }
    }

    /// The line that turns `auto` mode on says nothing about this use.
    fn line(&self, decision: &Decision) -> Option<String> {
        let origin = decision.origin().filter(|_| !matches!(decision.cause, Cause::Classifier(_)))?;
        self.view.line(self.analysis, origin.place()?)
    }

    fn notes(&self, decision: &Decision) -> Vec<Message> {
        decision.notes.iter().map(|note| self.view.with_line(self.analysis, note, note.origin())).collect()
    }
}

/// What runs unasked is what a person must not overlook.
fn style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Runs => RED.bold(),
        _ if outcome.is_stopped() => GREEN,
        _ => YELLOW,
    }
}
