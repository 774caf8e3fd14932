//! What `list` prints.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::permissions::{Level, Permissions};
use whichagent_core::{Agent, Analysis, Capability, Runs, Scope, Standing};

use super::{Caveat, VERSION, Version};
use crate::view::View;

/// What `whichagent list --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct List<'a> {
    version: Version,
    /// The release of Claude Code that this is for.
    claude_code: &'a str,
    /// False when Claude Code exits at once with an error.
    starts: bool,
    /// That of the main conversation.
    access: Access,
    caveats: Caveats,
    /// Every definition: by name, and for one name strongest first.
    agents: Vec<ListedAgent<'a>>,
    /// What the files cannot tell.
    assumptions: Vec<String>,
}

/// A definition. The keys that say how it runs are null if it cannot run.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ListedAgent<'a> {
    #[serde(flatten)]
    definition: Definition<'a>,
    runs: Runs,
    access: Option<Access>,
    caveats: Option<Caveats>,
    model: Option<String>,
    effort: Option<&'static str>,
    max_turns: Option<i64>,
    description_tokens: Option<usize>,
    prompt_tokens: Option<usize>,
}

/// One definition of an agent, whether or not it loads or wins.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Definition<'a> {
    name: &'a str,
    /// It is null for a built-in, and for a file that may be private.
    description: Option<&'a str>,
    scope: Scope,
    /// It is null for a built-in.
    file: Option<String>,
    status: Standing,
    /// The status in a sentence, which may be reworded.
    verdict: String,
    /// Whether the main conversation is told of it, and may call it.
    offered: bool,
}

/// How freely it can do each thing.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Access(BTreeMap<Capability, Level>);

/// What could change each level, for those that have any.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Caveats(BTreeMap<Capability, Vec<Caveat>>);

impl<'a> List<'a> {
    pub(crate) fn of(view: &View, analysis: &'a Analysis) -> Self {
        let permissions = view.permissions(analysis, None);
        Self {
            version: VERSION,
            claude_code: analysis.release().version(),
            starts: analysis.starts(),
            access: Access::of(&permissions),
            caveats: Caveats::of(view, analysis, &permissions),
            agents: analysis.agents().map(|agent| ListedAgent::of(view, analysis, agent)).collect(),
            assumptions: view.assumptions(analysis, &[]),
        }
    }
}

impl<'a> ListedAgent<'a> {
    fn of(view: &View, analysis: &Analysis, agent: Agent<'a>) -> Self {
        let can_run = agent.is_offered() || agent.runs_session();
        let summary = can_run.then(|| agent.summary());
        let permissions = can_run.then(|| view.permissions(analysis, Some(agent)));
        Self {
            definition: Definition::of(view, agent),
            runs: agent.outlook().runs,
            access: permissions.as_ref().map(Access::of),
            caveats: permissions.map(|it| Caveats::of(view, analysis, &it)),
            effort: summary.as_ref().and_then(|it| it.effort),
            max_turns: summary.as_ref().and_then(|it| it.max_turns),
            description_tokens: summary.as_ref().map(|it| it.description_tokens),
            prompt_tokens: summary.as_ref().map(|it| it.prompt_tokens),
            model: summary.map(|it| it.model),
        }
    }
}

impl<'a> Definition<'a> {
    pub(crate) fn of(view: &View, agent: Agent<'a>) -> Self {
        let is_described = agent.file().is_some() && view.withheld(agent).is_none();
        Self {
            name: view.name(agent),
            description: is_described.then(|| agent.description()),
            scope: agent.scope(),
            file: agent.file().map(|file| view.file(file)),
            status: agent.standing(),
            verdict: view.text(&view.verdict(agent)),
            offered: agent.is_offered(),
        }
    }
}

impl Access {
    pub(crate) fn of(permissions: &Permissions) -> Self {
        Self(Capability::ALL.iter().map(|&it| (it, permissions.allowance(it).level)).collect())
    }
}

impl Caveats {
    pub(crate) fn of(view: &View, analysis: &Analysis, permissions: &Permissions) -> Self {
        let of_one = |&it| (it, Caveat::all(view, analysis, &permissions.allowance(it).caveats));
        Self(Capability::ALL.iter().map(of_one).filter(|(_, caveats)| !caveats.is_empty()).collect())
    }
}
