//! Predicted against seen: asks the core about each run on the release that ran, and looks for the cause of a
//! difference by asking again with one more thing that the transcript shows.

use std::iter;
use std::rc::Rc;

use whichagent_core::order::Map;
use whichagent_core::{Agent, Analysis, Call, Launch, Refusal, ReleaseChoice, ReleaseFit, Scope, Source, edit};
use whichagent_words::Message;

use crate::history::{Caller, Request, Run, SeenCall};
use crate::report::Selection;

/// Runs in which something was not as the files predict.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// What was seen.
    pub seen: Fact,
    /// The model or the effort level that is predicted for a plain call.
    pub predicted: Option<String>,
    /// Why, as far as that shows.
    pub cause: Cause,
    /// In how many runs.
    pub runs: u64,
}

/// Something that a transcript shows of a run.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The agent ran at all.
    Ran,
    /// This model gave its first reply.
    Model(String),
    /// This effort level was sent.
    Effort(String),
    /// It ran this tool.
    HadTool(String),
    /// It asked for this tool, and did not have it.
    LackedTool(String),
}

/// Why a run was not as predicted.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The call asked for it.
    Call,
    /// It follows from who called it, or from the model or the effort that the caller had at the time.
    Caller,
    /// The run was in another project.
    OtherProject,
    /// Another definition of the name gives what was seen. It is in this file, or else built in.
    OtherDefinition(Option<Source>),
    /// This file was changed after the run.
    Changed(Source),
    /// The definition in this file has the name, and does not load, for the reason in this sentence.
    DoesNotLoad(Source, Message),
    /// No file defines the name now.
    NoDefinition,
    /// We did not expect this, but this version is not one that we model.
    OtherRelease(String),
    /// We did not expect this, but cannot tell whether a file has changed since.
    Undated,
    /// We did not expect this.
    Unexpected,
}

/// The same files, in each session that a run had. Each analysis is made once.
pub(crate) struct Predictor<'a> {
    selection: &'a Selection<'a>,
    today: &'a Analysis,
    /// By release, kind of session, model and effort.
    analyses: Map<String, Rc<Analysis>>,
    /// By those and the call.
    launches: Map<String, Option<Rc<Launch>>>,
}

/// What is supposed of a run, besides the files.
#[derive(Clone, Copy)]
struct Supposition<'a> {
    release: Option<&'a str>,
    is_terminal: Option<bool>,
    session_model: Option<&'a str>,
    session_effort: Option<&'a str>,
}

impl Supposition<'_> {
    fn key(self) -> String {
        key(&[self.release, word(self.is_terminal), self.session_model, self.session_effort])
    }
}

fn key(parts: &[Option<&str>]) -> String {
    parts.iter().flat_map(|part| [part.unwrap_or_default(), "\n"]).collect()
}

fn word(flag: Option<bool>) -> Option<&'static str> {
    flag.map(|flag| if flag { "yes" } else { "no" })
}

impl<'a> Predictor<'a> {
    pub(crate) fn new(today: &'a Analysis, selection: &'a Selection) -> Self {
        Self { selection, today, analyses: Map::new(), launches: Map::new() }
    }

    /// How one run differs from the prediction. `None` if there is nothing to compare.
    pub(crate) fn differences(&mut self, run: &Run, is_here: bool) -> Option<Vec<Difference>> {
        let request = run.first_request.as_ref().filter(|_| run.caller != Caller::Session)?;
        let (release, is_terminal) = (run.release.as_deref(), run.is_terminal);
        let plain = Supposition { release, is_terminal, session_model: None, session_effort: None };
        let predicted = self.launch(plain, &plain_call(run));
        // These files say nothing of an agent that only another project has.
        if predicted.is_none() && !is_here {
            return None;
        }
        let mut differences = Vec::new();
        for seen in facts(run, request, predicted.is_some()) {
            if !seen.fits(predicted.as_deref()) {
                let cause = self.cause(run, &seen, plain, is_here);
                let predicted = predicted.as_ref().and_then(|launch| seen.counterpart(launch));
                differences.push(Difference { seen, predicted, cause, runs: 1 });
            }
        }
        Some(differences)
    }

    /// Why today's files would have refused a call, on the release that it was made on.
    pub(crate) fn refusal(&mut self, seen: &SeenCall) -> Option<Refusal> {
        let (release, is_terminal) = (seen.release.as_deref(), seen.is_terminal);
        let analysis = self.analysis(Supposition { release, is_terminal, session_model: None, session_effort: None });
        let Caller::Agent(caller) = &seen.caller else { return analysis.call(&seen.call).err() };
        analysis.call(&around(seen.call.clone(), Call::to(caller))).ok()?.then?.err()
    }

    fn cause(&mut self, run: &Run, seen: &Fact, plain: Supposition, is_here: bool) -> Cause {
        let call = call_as_made(run);
        let mut explains = |supposed, call| seen.fits(self.launch(supposed, call).as_deref());
        if explains(plain, &call) {
            return Cause::Call;
        }
        let main = run.calls.last().map(|call| &call.callers_request);
        let with_model = Supposition { session_model: main.and_then(|it| it.model.as_deref()), ..plain };
        let with_effort = Supposition { session_effort: main.and_then(|it| it.effort.as_deref()), ..with_model };
        let nested = run.calls.iter().skip(1).fold(call.clone(), |inner, outer| around(inner, outer.call.clone()));
        if explains(with_model, &nested) || explains(with_effort, &nested) {
            return Cause::Caller;
        }
        if !is_here {
            return Cause::OtherProject;
        }
        let analysis = self.analysis(with_model);
        let Some(winner) = analysis.winner(&run.agent) else {
            if run.is_built_in == Some(true) {
                return Cause::Unexpected;
            }
            let why = |agent: Agent| Some(Cause::DoesNotLoad(agent.file()?.clone(), agent.verdict().sentence));
            return analysis.ladder(&run.agent).find_map(why).unwrap_or(Cause::NoDefinition);
        };
        match other_definition(&analysis, winner, run, seen, &call) {
            Some(other) => Cause::OtherDefinition(other.file().cloned()),
            None => self.cause_in_time(&analysis, winner, run, seen),
        }
    }

    /// Whether what the prediction rests on was different when the run began.
    fn cause_in_time(&self, analysis: &Analysis, winner: Agent, run: &Run, seen: &Fact) -> Cause {
        let launch = winner.launch(&plain_call(run));
        let decided_at = match seen {
            Fact::Model(_) => launch.model.origin.place().cloned(),
            Fact::Effort(_) => launch.effort.origin.place().cloned(),
            Fact::HadTool(tool) => {
                let mut steps = launch.tools.steps.iter().rev().chain(&analysis.conversation().pool.steps);
                let removal = steps.find(|step| step.removed.has(tool));
                removal.and_then(|step| step.origin.as_ref()?.place().cloned())
            }
            Fact::Ran | Fact::LackedTool(_) => winner.verdict().cause,
        };
        let Some(changed_at) = self.selection.changed_at else { return Cause::Undated };
        let mut files = winner.file().into_iter().chain(decided_at.as_ref().map(|place| &place.file));
        if let Some(file) = files.find(|file| changed_at(file).is_some_and(|changed| changed > run.started)) {
            return Cause::Changed(file.clone());
        }
        match &run.release {
            Some(version) if ReleaseChoice::of(Some(version)).fit != ReleaseFit::Exact => {
                Cause::OtherRelease(version.clone())
            }
            _ => Cause::Unexpected,
        }
    }

    /// What the innermost call starts. `None` if a call would be refused.
    fn launch(&mut self, supposed: Supposition, call: &Call) -> Option<Rc<Launch>> {
        let mut asked = supposed.key();
        for call in iter::successors(Some(call), |call| call.then.as_deref()) {
            let [agent, model, effort] = [&call.agent, &call.model, &call.effort].map(Option::as_deref);
            asked += &key(&[agent, model, effort, word(call.background), call.name.as_deref()]);
        }
        if let Some(known) = self.launches.get(&asked) {
            return known.clone();
        }
        let launch = self.analysis(supposed).call(call).ok().and_then(innermost).map(Rc::new);
        self.launches.insert(asked, launch.clone());
        launch
    }

    fn analysis(&mut self, supposed: Supposition) -> Rc<Analysis> {
        let today = self.today;
        let analyse = || {
            let mut workspace = today.workspace().clone();
            workspace.claude_code = supposed.release.map(String::from).or(workspace.claude_code);
            workspace.interactive = supposed.is_terminal.unwrap_or(workspace.interactive);
            for (flag, value) in [("--model", supposed.session_model), ("--effort", supposed.session_effort)] {
                if value.is_some() {
                    edit::set_flag(&mut workspace, flag, value);
                }
            }
            Rc::new(today.update(&workspace))
        };
        self.analyses.get_or_insert_with(supposed.key(), analyse).clone()
    }
}

fn innermost(mut launch: Launch) -> Option<Launch> {
    while let Some(inner) = launch.then.take() {
        launch = inner.ok()?;
    }
    Some(launch)
}

/// The call `outer`, whose agent makes the call `inner`.
fn around(inner: Call, mut outer: Call) -> Call {
    outer.then = Some(inner.into());
    outer
}

/// A call that only names the agent, and puts it where it ran.
fn plain_call(run: &Run) -> Call {
    let mut call = Call::to(&run.agent);
    call.background = run.calls.first().and_then(|seen| seen.call.background);
    call.name = run.is_teammate.then(|| "teammate".into());
    call
}

fn call_as_made(run: &Run) -> Call {
    let mut call = plain_call(run);
    if let Some(seen) = run.calls.first() {
        (call.model, call.effort) = (seen.call.model.clone(), seen.call.effort.clone());
    }
    call
}

/// Of an agent that should not have run at all, nothing more is compared.
fn facts(run: &Run, request: &Request, is_predicted: bool) -> Vec<Fact> {
    if !is_predicted {
        return vec![Fact::Ran];
    }
    let mut facts: Vec<Fact> = request.model.clone().map(Fact::Model).into_iter().collect();
    facts.extend(request.effort.clone().map(Fact::Effort));
    for (tool, attempts) in run.usage.tools.iter() {
        if attempts.all > attempts.refused {
            facts.push(Fact::HadTool(tool.clone()));
        } else if attempts.without_tool > 0 {
            facts.push(Fact::LackedTool(tool.clone()));
        }
    }
    facts
}

/// A definition that loses today, and that the transcript names or that would give what was seen.
fn other_definition<'a>(
    analysis: &'a Analysis,
    winner: Agent<'a>,
    run: &Run,
    seen: &Fact,
    call: &Call,
) -> Option<Agent<'a>> {
    let may_have_run = |agent: &Agent| run.is_built_in.is_none_or(|it| it == (agent.scope() == Scope::BuiltIn));
    let explains = |agent: &Agent| *seen != Fact::Ran && seen.fits(Some(&agent.launch(call)));
    let mut others = analysis.ladder(&run.agent).filter(|agent| *agent != winner && agent.loads());
    others.find(|other| may_have_run(other) && (!may_have_run(&winner) || explains(other)))
}

impl Fact {
    fn fits(&self, launch: Option<&Launch>) -> bool {
        let Some(Launch { model, effort, tools, .. }) = launch else { return false };
        match self {
            Self::Ran => true,
            Self::Model(seen) => is_same_model(&model.value, seen),
            Self::Effort(seen) => effort.value == Some(seen),
            // The prediction says nothing about a tool that it does not know, such as most of those of MCP servers.
            Self::HadTool(tool) => tools.has(tool) || !tools.pool.has(tool),
            Self::LackedTool(tool) => !tools.has(tool),
        }
    }

    fn counterpart(&self, launch: &Launch) -> Option<String> {
        match self {
            Self::Model(_) => Some(launch.model.value.clone()),
            Self::Effort(_) => launch.effort.value.map(String::from),
            Self::Ran | Self::HadTool(_) | Self::LackedTool(_) => None,
        }
    }
}

/// The API answers with a model's full id, which may have a date that the request lacked.
fn is_same_model(sent: &str, answered: &str) -> bool {
    fn undated(id: &str) -> &str {
        let id = id.trim_end_matches("[1m]");
        let is_date = |date: &str| date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit());
        id.rsplit_once('-').filter(|(_, last)| is_date(last)).map_or(id, |(name, _)| name)
    }
    undated(sent) == undated(answered)
}
