//! `try`: what becomes of one use of a tool.

use std::io::Write;

use anstyle::Style;
use anyhow::{Context, Result, ensure};
use whichagent_core::permissions::{self, Decision};
use whichagent_core::{Agent, Analysis, Origin, ToolUse, analyze};

use crate::access::{actor_name, actors};
use crate::cli::{Listing, Try};
use crate::here::Here;
use crate::json::{Line, VERSION, try_use as json};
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
        None => ToolUse::typed(typed).context("name a command, a path or a tool to try")?,
    };
    let here = Here::new(session, &paths.paths, options.format.audience())?;
    for path in paths.paths.iter().filter(|path| !here.start.resolve(path).exists()) {
        ensure!(
            path.to_string_lossy().contains('#'),
            "there is no `{}`; put the whole command in quotes",
            path.display()
        );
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
            writeln!(out, "{}", paint(BOLD, view.text(&tool_use.to_string())))?;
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
            tool_use: view.text(&tool_use.to_string()),
            answers: answers.iter().map(|answer| answer.json(view, analysis)).collect(),
            assumptions: view.assumptions(analysis, &[]),
        })?,
    }
    Ok(view.report_gaps())
}

/// A row for each, and each note once.
fn print_all(view: &View, analysis: &Analysis, answers: &[Answer], out: &mut impl Write) -> Result<()> {
    let mut table = Table::indented();
    let mut notes = Vec::new();
    for answer in answers {
        let outcome = answer.decision.outcome;
        let why = answer.why(view, analysis);
        table.row([(PLAIN, actor_name(analysis, answer.actor)), (style(outcome), outcome.to_string()), (PLAIN, why)]);
        for note in answer.notes(view, analysis) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    view.print(&table, out)?;
    writeln!(out)?;
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    Ok(writeln!(out, "--agent NAME also shows the rules that lost, and the hooks that would see it.")?)
}

impl<'a> Answer<'a> {
    /// The agent that runs the session can be called as a subagent too, and is asked about as one here.
    fn of_actor(view: &View, analysis: &'a Analysis, actor: Option<Agent<'a>>, tool_use: &ToolUse) -> Self {
        let permissions = actor.map_or_else(|| analysis.permissions(), Agent::permissions);
        Self { actor, decision: view.with_folders(|folders| permissions.on_disk(folders)).decide(tool_use) }
    }

    fn print_in_full(&self, view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
        let Decision { outcome, beaten, hooks, .. } = &self.decision;
        let mut table = Table::indented();
        table.row([(style(*outcome), outcome.to_string()), (PLAIN, self.why(view, analysis))]);
        for rule in beaten {
            table.row([(DIM, "beaten".into()), (DIM, with_line(view, analysis, rule, Some(&rule.origin)))]);
        }
        for hook in hooks {
            table.row([(PLAIN, "hook".into()), (PLAIN, with_line(view, analysis, hook, Some(&hook.origin)))]);
        }
        for note in self.notes(view, analysis) {
            table.row([(PLAIN, "note".into()), (PLAIN, note)]);
        }
        if let Some(agent) = self.actor.filter(|agent| !agent.is_offered() && !agent.runs_session()) {
            table.row([
                (RED, "note".into()),
                (PLAIN, format!("This holds only if the agent ran. {}", view.verdict(agent))),
            ]);
        }
        Ok(view.print(&table, out)?)
    }

    fn why(&self, view: &View, analysis: &Analysis) -> String {
        with_line(view, analysis, self.decision.summary(), self.decision.origin())
    }

    fn notes(&self, view: &View, analysis: &Analysis) -> Vec<String> {
        self.decision.notes.iter().map(|note| with_line(view, analysis, note, note.origin())).collect()
    }

    fn json(&self, view: &View, analysis: &Analysis) -> json::Answer<'a> {
        let decision = &self.decision;
        let located = |text: String, origin: Option<&Origin>| json::Message {
            message: view.text(&text),
            at: Line::of(view, analysis, origin.and_then(Origin::place)),
        };
        json::Answer {
            agent: self.actor.map(Agent::name),
            outcome: decision.outcome,
            cause: decision.cause.id(),
            why: located(decision.summary(), decision.origin()),
            if_hooks_are_silent: decision.if_hooks_are_silent,
            beaten: decision.beaten.iter().map(|rule| located(rule.to_string(), Some(&rule.origin))).collect(),
            hooks: decision.hooks.iter().map(|hook| located(hook.to_string(), Some(&hook.origin))).collect(),
            notes: decision.notes.iter().map(|note| located(note.to_string(), note.origin())).collect(),
        }
    }
}

fn with_line(view: &View, analysis: &Analysis, text: impl ToString, origin: Option<&Origin>) -> String {
    let text = text.to_string();
    match origin.and_then(Origin::place).and_then(|place| view.line(analysis, place)) {
        Some(line) => view.text(&format!("{text} ({line})")),
        None => view.text(&text),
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
