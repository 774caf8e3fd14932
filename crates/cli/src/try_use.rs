//! `try`: what becomes of one use of a tool.

use std::io::Write;

use anstyle::Style;
use anyhow::{Context, Result, ensure};
use whichagent_core::permissions::{self, Decision, Detour};
use whichagent_core::{Agent, Analysis, Origin, ToolUse, analyze};
use whichagent_words::{Message, Words};

use crate::access::{actor_name, actors};
use crate::cli::{Listing, Try};
use crate::footnotes::Footnotes;
use crate::here::Here;
use crate::json::{Caveat, Line, VERSION, try_use as json};
use crate::list::print_session;
use crate::output::{BOLD, DIM, GREEN, Output, PLAIN, RED, YELLOW, paint};
use crate::table::Table;
use crate::view::View;
use crate::{Outcome, explain, mask};

/// What is decided for one agent, or without one for the main conversation.
struct Answer<'a> {
    actor: Option<Agent<'a>>,
    decision: Decision,
}

pub(crate) fn run(options: &Try, out: &mut Output) -> Result<Outcome> {
    let Try { typed, paths, session, .. } = options;
    mask::learn(|redactor| redactor.learn_command(typed));
    let tool_use = match &options.tool {
        Some(tool) => ToolUse::of(tool, typed),
        None => ToolUse::typed(typed).context(say!(try_nothing_named))?,
    };
    let here = Here::new(session, &paths.paths, options.format.audience())?;
    for path in paths.paths.iter().filter(|path| !here.start.resolve(path).exists()) {
        ensure!(path.to_string_lossy().contains('#'), say!(try_unquoted, path = path.display().to_string()));
    }
    let setup = here.read(session, &paths.paths)?;
    let view = &View::new(&here, &setup);
    let analysis = &analyze(&setup.workspace);
    let answers = match &options.agent {
        Some(name) => {
            let agent = explain::find(view, analysis, name)?;
            vec![Answer { actor: Some(agent), decision: view.permissions(analysis, Some(agent)).decide(&tool_use) }]
        }
        None => actors(analysis).map(|actor| Answer::of_actor(view, analysis, actor, &tool_use)).collect(),
    };
    match options.format {
        Listing::Text => {
            print_session(view, analysis, out)?;
            writeln!(out, "{}", paint(BOLD, view.text(&tool_use)))?;
            match (&options.agent, &answers[..]) {
                (Some(_), [answer]) => answer.print_in_full(view, analysis, out)?,
                _ => print_all(view, analysis, &answers, out)?,
            }
            view.print_assumptions(analysis, &[], out)?;
        }
        Listing::Json => out.json(&json::Try {
            version: VERSION,
            claude_code: analysis.release().version(),
            starts: analysis.starts(),
            tool_use: view.text(&tool_use),
            answers: answers.iter().map(|answer| answer.json(view, analysis)).collect(),
            assumptions: view.assumptions(analysis, &[]),
        })?,
    }
    Ok(view.report_gaps())
}

/// A row for each, and each note once.
fn print_all(view: &View, analysis: &Analysis, answers: &[Answer], out: &mut impl Write) -> Result<()> {
    let mut table = Table::indented();
    let (mut notes, mut footnotes) = (Vec::new(), Footnotes::new(view));
    for answer in answers {
        let outcome = answer.decision.outcome;
        let Decision { caveats, detours, .. } = &answer.decision;
        let beside = detours.iter().map(Words::words).chain(view.caveats(analysis, caveats));
        let why = footnotes.mark(&answer.why(view, analysis), beside);
        table.row([(PLAIN, actor_name(analysis, answer.actor)), (style(outcome), outcome.words()), (PLAIN, why)]);
        for note in answer.notes(view, analysis).iter().map(|note| view.text(note)) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    view.print(&table, out)?;
    footnotes.print(out)?;
    writeln!(out)?;
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    Ok(writeln!(out, "{}", say!(try_agent_advice))?)
}

impl<'a> Answer<'a> {
    /// The agent that runs the session can be called as a subagent too, and is asked about as one here.
    fn of_actor(view: &View, analysis: &'a Analysis, actor: Option<Agent<'a>>, tool_use: &ToolUse) -> Self {
        let permissions = actor.map_or_else(|| analysis.permissions(), Agent::permissions);
        Self { actor, decision: view.with_folders(|folders| permissions.on_disk(folders)).decide(tool_use) }
    }

    fn print_in_full(&self, view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
        let Decision { outcome, beaten, hooks, caveats, detours, .. } = &self.decision;
        let mut table = Table::indented();
        table.row([(style(*outcome), outcome.words()), (PLAIN, self.why(view, analysis))]);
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
        for note in self.notes(view, analysis) {
            table.row([(PLAIN, say!(try_note)), (PLAIN, note)]);
        }
        if let Some(agent) = self.actor.filter(|agent| !agent.is_offered() && !agent.runs_session()) {
            table.row([(RED, say!(try_note)), (PLAIN, say!(try_only_if_it_ran, verdict = view.verdict(agent)))]);
        }
        Ok(view.print(&table, out)?)
    }

    fn why(&self, view: &View, analysis: &Analysis) -> Message {
        view.with_line(analysis, &self.decision.summary(), self.decision.origin())
    }

    fn notes(&self, view: &View, analysis: &Analysis) -> Vec<Message> {
        self.decision.notes.iter().map(|note| view.with_line(analysis, note, note.origin())).collect()
    }

    fn json(&self, view: &View, analysis: &Analysis) -> json::Answer<'a> {
        let decision = &self.decision;
        let located = |text: Message, origin: Option<&Origin>| json::Message {
            message: view.text(&text),
            at: Line::of(view, analysis, origin.and_then(Origin::place)),
        };
        let other_route = |Detour { child, tool_use, outcome, .. }: &Detour| json::OtherRoute {
            child: child.clone(),
            tool_use: view.text(tool_use),
            outcome: *outcome,
        };
        json::Answer {
            agent: self.actor.map(Agent::name),
            outcome: decision.outcome,
            cause: decision.cause.id(),
            why: located(decision.summary().words(), decision.origin()),
            if_hooks_are_silent: decision.if_hooks_are_silent(),
            caveats: Caveat::all(view, analysis, &decision.caveats),
            otherwise: decision.otherwise,
            other_routes: decision.detours.iter().map(other_route).collect(),
            beaten: decision.beaten.iter().map(|rule| located(rule.words(), Some(&rule.origin))).collect(),
            hooks: decision.hooks.iter().map(|hook| located(hook.words(), Some(&hook.origin))).collect(),
            notes: decision.notes.iter().map(|note| located(note.words(), note.origin())).collect(),
        }
    }
}

/// What runs unasked is what a person must not overlook.
fn style(outcome: permissions::Outcome) -> Style {
    match outcome {
        permissions::Outcome::Runs => RED.bold(),
        _ if outcome.is_stopped() => GREEN,
        _ => YELLOW,
    }
}
