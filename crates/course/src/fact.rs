//! What a lesson can ask of the core's analysis, and how the answer is said.

use whichagent_core::{Agent, Analysis, Capability, ContextItem, Launch, Rule, Scope, Severity, Standing, Topic};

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
    Word(Words),
    Set(Words),
}

/// The words that a lesson may compare with. Refusing others keeps a typo from making a goal that always passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Words {
    Any,
    /// An id, or the name of a family.
    Models,
    Scopes,
    /// The ids of whichagent's rules.
    Rules,
    Of(Topic),
}

impl Words {
    /// `None` when any word will do.
    pub(crate) fn known(self) -> Option<Vec<&'static str>> {
        match self {
            Self::Any | Self::Models => None,
            Self::Scopes => Some(Scope::ALL.iter().map(|scope| scope.id()).collect()),
            Self::Rules => Some(Rule::all().map(|rule| rule.id).collect()),
            Self::Of(topic) => Some(topic.all_terms().iter().map(|term| term.name).collect()),
        }
    }
}

pub(crate) struct Fact<Read> {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    /// What follows the subject when a switch is on or a value is there, and when not. `{}` is the value.
    pub(crate) says: [&'static str; 2],
    /// The values: at most one, unless it is a set.
    pub(crate) read: Read,
}

pub(crate) type OfAgent = Fact<fn(&Run) -> Vec<String>>;
pub(crate) type OfSession = Fact<fn(&Analysis) -> Vec<String>>;

const fn agent(name: &'static str, shape: Shape, says: [&'static str; 2], read: fn(&Run) -> Vec<String>) -> OfAgent {
    Fact { name, shape, says, read }
}

const fn session(
    name: &'static str,
    shape: Shape,
    says: [&'static str; 2],
    read: fn(&Analysis) -> Vec<String>,
) -> OfSession {
    Fact { name, shape, says, read }
}

use Shape::{Number, Set, Switch, Word};

/// The one fact that a refused call has.
pub(crate) const LAUNCHES: &str = "launches";
/// The one fact that holds when Claude Code exits at once.
pub(crate) const STARTS: &str = "starts";

const MODES: Shape = Word(Words::Of(Topic::PermissionModes));
const EFFORTS: Shape = Word(Words::Of(Topic::EffortLevels));
const TOOLS: Shape = Set(Words::Of(Topic::Tools));

#[rustfmt::skip]
pub(crate) static OF_AGENT: &[OfAgent] = &[
    agent(LAUNCHES, Switch, ["launches", ""], |_| one(true)),
    agent("scope", Word(Words::Scopes), ["comes from the {} scope", "has no scope"], |run| all(run.agent.map(|it| it.scope().id()))),
    agent("tied", Switch, ["is tied with another file", "is tied with no file"], |run| one(run.agent.is_some_and(|it| it.standing() == Standing::Tied))),
    agent("model", Word(Words::Models), ["runs on {}", ""], |run| one(&run.launch.model.value)),
    agent("effort", EFFORTS, ["has the effort {}", "has no effort level"], |run| all(run.launch.effort.value)),
    agent("permissionMode", MODES, ["is in {} mode", ""], |run| one(run.launch.permission_mode.value)),
    agent("background", Switch, ["runs in the background", "runs in the foreground"], |run| one(run.launch.background.value)),
    agent("worktree", Switch, ["runs in a worktree", "runs in no worktree"], |run| one(run.launch.worktree.value)),
    agent("maxTurns", Number, ["stops after {} turns", "has no limit on its turns"], |run| all(run.launch.max_turns.value)),
    agent("tools", TOOLS, ["has {}", "lacks {}"], |run| all(&run.launch.tools.granted)),
    agent("canWrite", Switch, ["can write", "cannot write"], |run| can(run, Capability::Write)),
    agent("canRun", Switch, ["can run commands", "cannot run commands"], |run| can(run, Capability::Run)),
    agent("canReachNetwork", Switch, ["can reach the network", "cannot reach the network"], |run| can(run, Capability::Network)),
    agent("canUseMcp", Switch, ["can use MCP", "cannot use MCP"], |run| can(run, Capability::Mcp)),
    agent("canDelegate", Switch, ["can delegate", "cannot delegate"], |run| can(run, Capability::Delegate)),
    agent("hooks", Set(Words::Of(Topic::HookEvents)), ["has a hook on {}", "has no hook on {}"], hooks),
    agent("history", Switch, ["has the conversation's history", "starts without the conversation's history"], |run| one(run.launch.context.history)),
    agent("instructions", Set(Words::Any), ["is given {}", "is not given {}"], |run| all(ContextItem::loaded(&run.launch.context.instructions))),
    agent("gitStatus", Switch, ["is given the git status", "is not given the git status"], |run| one(run.launch.context.git_status.value)),
    agent("skills", Set(Words::Any), ["starts with the skill {}", "starts without the skill {}"], |run| all(ContextItem::loaded(&run.launch.context.skills))),
    agent("memory", Switch, ["has a memory", "has no memory"], |run| one(run.launch.context.memory.value.is_some())),
    agent("descriptionTokens", Number, ["has a description of {} tokens", "has no description"], |run| all(run.agent.map(Agent::description_tokens))),
    agent("promptLength", Number, ["has a prompt of {} characters", "has no prompt of its own"], |run| all(run.launch.prompt.as_ref().map(|it| it.chars().count()))),
    agent("promptWords", Set(Words::Any), ["has {} in its prompt", "does not have {} in its prompt"], prompt_words),
    agent("problems", Set(Words::Rules), ["has the problem {}", "does not have the problem {}"], own_problems),
    agent("namedIn", Set(Words::Any), ["is named in {}", "is not named in {}"], |run| all(run.analysis.references().to(&run.launch.agent).map(|it| &it.place.file))),
];

#[rustfmt::skip]
pub(crate) static OF_SESSION: &[OfSession] = &[
    session(STARTS, Switch, ["starts", "does not start"], |analysis| one(analysis.starts())),
    session("terminal", Switch, ["is in a terminal", "runs under `-p`"], |analysis| one(analysis.conversation().terminal)),
    session("model", Word(Words::Models), ["runs on {}", ""], |analysis| one(&analysis.conversation().model.value)),
    session("effort", EFFORTS, ["has the effort {}", "has no effort level"], |analysis| all(analysis.conversation().effort.value)),
    session("permissionMode", MODES, ["is in {} mode", ""], |analysis| one(analysis.conversation().permission_mode.value)),
    session("tools", TOOLS, ["has {}", "lacks {}"], |analysis| all(&analysis.conversation().tools.granted)),
    session("agents", Set(Words::Any), ["is offered {}", "is not offered {}"], |analysis| all(offered(analysis).map(Agent::name))),
    session("customAgents", Set(Words::Any), ["is offered {}", "is not offered {}"], |analysis| all(offered(analysis).filter(|it| it.file().is_some()).map(Agent::name))),
    session("descriptionTokens", Number, ["spends {} tokens on descriptions", ""], |analysis| one(analysis.budget().used)),
    session("errors", Number, ["has errors: {}", ""], |analysis| problems(analysis, Severity::Error)),
    session("warnings", Number, ["has warnings: {}", ""], |analysis| problems(analysis, Severity::Warning)),
    session("problems", Set(Words::Rules), ["has the problem {}", "does not have the problem {}"], |analysis| all(analysis.diagnostics().map(|it| it.rule))),
];

fn one(value: impl ToString) -> Vec<String> {
    vec![value.to_string()]
}

fn all(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn can(run: &Run, capability: Capability) -> Vec<String> {
    all(run.agent.map(|agent| agent.access().can(capability)))
}

fn hooks(run: &Run) -> Vec<String> {
    let rows = run.agent.map(|agent| agent.rows(run.launch)).unwrap_or_default();
    let events = rows.iter().filter(|row| row.field == "hooks").flat_map(|row| row.value.value.split(", "));
    all(events.filter(|event| *event != "none"))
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
