//! What a lesson can ask of the core's analysis, and how the answer is said.

use whichagent_core::{Agent, Analysis, ContextItem, Launch, Rule, Scope, Severity, Standing, Topic};
use whichagent_words::Message;

/// A launch, and the definition behind it. A fork has none.
pub(crate) struct Run<'a> {
    pub(crate) analysis: &'a Analysis,
    pub(crate) launch: &'a Launch,
    pub(crate) agent: Option<Agent<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Switch,
    Number,
    Word(Vocabulary),
    Set(Vocabulary),
}

/// The words that a lesson may compare with. Refusing others keeps a typo from making a goal that always passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Vocabulary {
    Any,
    /// The paths of a workspace's files.
    Paths,
    /// An id, or the name of a family.
    Models,
    Scopes,
    /// The ids of whichagent's rules.
    Rules,
    Of(Topic),
}

impl Vocabulary {
    /// `None` when any word will do.
    pub(crate) fn known(self) -> Option<Vec<&'static str>> {
        match self {
            Self::Any | Self::Paths | Self::Models => None,
            Self::Scopes => Some(Scope::ALL.iter().map(|scope| scope.id()).collect()),
            Self::Rules => Some(Rule::all().map(|rule| rule.id).collect()),
            Self::Of(topic) => Some(topic.all_terms().iter().map(|term| term.name).collect()),
        }
    }
}

/// What is said of the subject, given whether a switch is on or a value is there, and the value.
pub(crate) type Says = fn(bool, Message) -> Message;

pub(crate) struct Fact<Read> {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    pub(crate) says: Says,
    /// The values: at most one, unless it is a set.
    pub(crate) read: Read,
}

pub(crate) type OfAgent = Fact<fn(&Run) -> Vec<String>>;
pub(crate) type OfSession = Fact<fn(&Analysis) -> Vec<String>>;

const fn agent(name: &'static str, shape: Shape, says: Says, read: fn(&Run) -> Vec<String>) -> OfAgent {
    Fact { name, shape, says, read }
}

const fn session(name: &'static str, shape: Shape, says: Says, read: fn(&Analysis) -> Vec<String>) -> OfSession {
    Fact { name, shape, says, read }
}

use Shape::{Number, Set, Switch, Word};

/// The one fact that a refused call has.
pub(crate) const LAUNCHES: &str = "launches";
/// The one fact that holds when Claude Code exits at once.
pub(crate) const STARTS: &str = "starts";

const MODES: Shape = Word(Vocabulary::Of(Topic::PermissionModes));
const EFFORTS: Shape = Word(Vocabulary::Of(Topic::EffortLevels));
const TOOLS: Shape = Set(Vocabulary::Of(Topic::Tools));

#[rustfmt::skip]
pub(crate) static OF_AGENT: &[OfAgent] = &[
    agent(LAUNCHES, Switch, |_, _| say!(fact_launches), |_| one(true)),
    agent("scope", Word(Vocabulary::Scopes), |is_so, name| say!(fact_scope, is_so, name), |run| all(run.agent.map(|it| it.scope().id()))),
    agent("tied", Switch, |is_so, _| say!(fact_tied, is_so), |run| one(run.agent.is_some_and(|it| it.standing() == Standing::Tied))),
    agent("model", Word(Vocabulary::Models), |_, name| say!(fact_model, name), |run| one(&run.launch.model.value)),
    agent("effort", EFFORTS, |is_so, name| say!(fact_effort, is_so, name), |run| all(run.launch.effort.value)),
    agent("permissionMode", MODES, |_, name| say!(fact_permission_mode, name), |run| one(run.launch.permission_mode.value)),
    agent("background", Switch, |is_so, _| say!(fact_background, is_so), |run| one(run.launch.background.value)),
    agent("worktree", Switch, |is_so, _| say!(fact_worktree, is_so), |run| one(run.launch.worktree.value)),
    agent("maxTurns", Number, |is_so, count| say!(fact_max_turns, is_so, count), |run| all(run.launch.max_turns.value)),
    agent("tools", TOOLS, |is_so, names| say!(fact_tools, is_so, names), |run| all(run.launch.tools.granted.iter())),
    agent("hooks", Set(Vocabulary::Of(Topic::HookEvents)), |is_so, names| say!(fact_hooks, is_so, names), hooks),
    agent("history", Switch, |is_so, _| say!(fact_history, is_so), |run| one(run.launch.context.history)),
    agent("instructions", Set(Vocabulary::Paths), |is_so, names| say!(fact_instructions, is_so, names), |run| all(ContextItem::loaded(&run.launch.context.instructions))),
    agent("gitStatus", Switch, |is_so, _| say!(fact_git_status, is_so), |run| one(run.launch.context.git_status.value)),
    agent("skills", Set(Vocabulary::Any), |is_so, names| say!(fact_skills, is_so, names), |run| all(ContextItem::loaded(&run.launch.context.skills))),
    agent("memory", Switch, |is_so, _| say!(fact_memory, is_so), |run| one(run.launch.context.memory.value.is_some())),
    agent("descriptionTokens", Number, |is_so, count| say!(fact_description_tokens, is_so, count), |run| all(run.agent.map(Agent::description_tokens))),
    agent("promptLength", Number, |is_so, count| say!(fact_prompt_length, is_so, count), |run| all(run.launch.prompt.as_ref().map(|it| it.chars().count()))),
    agent("promptWords", Set(Vocabulary::Any), |is_so, names| say!(fact_prompt_words, is_so, names), prompt_words),
    agent("problems", Set(Vocabulary::Rules), |is_so, names| say!(fact_problems, is_so, names), own_problems),
    agent("namedIn", Set(Vocabulary::Paths), |is_so, names| say!(fact_named_in, is_so, names), |run| all(run.analysis.references().to(&run.launch.agent).map(|it| &it.place.file))),
];

#[rustfmt::skip]
pub(crate) static OF_SESSION: &[OfSession] = &[
    session(STARTS, Switch, |is_so, _| say!(fact_starts, is_so), |analysis| one(analysis.starts())),
    session("terminal", Switch, |is_so, _| say!(fact_terminal, is_so), |analysis| one(analysis.conversation().terminal)),
    session("model", Word(Vocabulary::Models), |_, name| say!(fact_model, name), |analysis| one(&analysis.conversation().model.value)),
    session("effort", EFFORTS, |is_so, name| say!(fact_effort, is_so, name), |analysis| all(analysis.conversation().effort.value)),
    session("permissionMode", MODES, |_, name| say!(fact_permission_mode, name), |analysis| one(analysis.conversation().permission_mode.value)),
    session("tools", TOOLS, |is_so, names| say!(fact_tools, is_so, names), |analysis| all(analysis.conversation().tools.granted.iter())),
    session("agents", Set(Vocabulary::Any), |is_so, names| say!(fact_agents, is_so, names), |analysis| all(offered(analysis).map(Agent::name))),
    session("customAgents", Set(Vocabulary::Any), |is_so, names| say!(fact_agents, is_so, names), |analysis| all(offered(analysis).filter(|it| it.file().is_some()).map(Agent::name))),
    session("descriptionTokens", Number, |_, count| say!(fact_tokens_spent, count), |analysis| one(analysis.budget().used)),
    session("errors", Number, |_, count| say!(fact_errors, count), |analysis| problems(analysis, Severity::Error)),
    session("warnings", Number, |_, count| say!(fact_warnings, count), |analysis| problems(analysis, Severity::Warning)),
    session("problems", Set(Vocabulary::Rules), |is_so, names| say!(fact_problems, is_so, names), |analysis| all(analysis.diagnostics().map(|it| it.rule))),
];

fn one(value: impl ToString) -> Vec<String> {
    vec![value.to_string()]
}

fn all(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn hooks(run: &Run) -> Vec<String> {
    run.agent.map(Agent::hook_events).unwrap_or_default()
}

fn prompt_words(run: &Run) -> Vec<String> {
    let prompt = run.launch.prompt.as_deref().unwrap_or_default().to_lowercase();
    all(prompt.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()))
}

fn own_problems(run: &Run) -> Vec<String> {
    let in_its_file = run.agent.and_then(Agent::file).into_iter().flat_map(|file| run.analysis.diagnostics_in(file));
    all(in_its_file.map(|diagnostic| diagnostic.rule))
}

pub(crate) fn offered(analysis: &Analysis) -> impl Iterator<Item = Agent<'_>> {
    analysis.winners().filter(|agent| agent.is_offered())
}

fn problems(analysis: &Analysis, severity: Severity) -> Vec<String> {
    one(analysis.diagnostics().filter(|diagnostic| diagnostic.severity == severity).count())
}
