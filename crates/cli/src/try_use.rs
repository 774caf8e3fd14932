//! `try`: what becomes of one use of a tool.

mod text;

use anyhow::{Context, Result, ensure};
use whichagent_core::permissions::{Decision, Detour};
use whichagent_core::{Agent, Analysis, Origin, ToolUse, analyze};
use whichagent_words::{Message, Words};

use crate::actors::{Actor, actors};
use crate::cli::{Listing, Try};
use crate::here::Here;
use crate::json::{Caveat, Line, VERSION, try_use as json};
use crate::list::print_session;
use crate::output::Output;
use crate::view::View;
use crate::{Outcome, explain, mask};

/// What is decided for one agent, or without one for the main conversation.
struct Answer<'a> {
    actor: Actor<'a>,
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
            let text = text::Text::new(view, analysis, &tool_use, options.detail);
            match (&options.agent, &answers[..]) {
                (Some(_), [answer]) => text.print_in_full(answer, out)?,
                _ => text.print_grouped(&answers, out)?,
            }
            view.print_assumptions_in(options.detail, analysis, out)?;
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

impl<'a> Answer<'a> {
    /// The agent that runs the session can be called as a subagent too, and is asked about as one here.
    fn of_actor(view: &View, analysis: &'a Analysis, actor: Actor<'a>, tool_use: &ToolUse) -> Self {
        let permissions = actor.map_or_else(|| analysis.permissions(), Agent::permissions);
        Self { actor, decision: view.with_folders(|folders| permissions.on_disk(folders)).decide(tool_use) }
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
