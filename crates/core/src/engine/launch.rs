//! What an agent really gets when it is called. Each value has a module, which names its candidates
//! from the strongest to the weakest.

mod assumption;
mod available_models;
mod background;
mod cache;
mod call;
mod caller;
mod context;
mod conversation;
mod effort;
mod flow;
pub(crate) mod isolation;
mod mode;
pub(crate) mod model;
mod pool;
mod refusal;
mod teammate;
pub(crate) mod tools;

pub use assumption::Aspect;
pub(crate) use background::Placement;
pub(crate) use caller::Caller;
pub use context::{Context, ContextItem};
pub use conversation::Conversation;
pub use flow::{ToolCause, ToolStep, Tools};
pub(crate) use refusal::Obstacle;
pub use refusal::Refusal;
use teammate::Role;

use crate::engine::catalogue::built_ins::FORK;
use crate::engine::definition::Definition;
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::Call;

/// A subagent or a teammate as it runs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// The name of the definition that runs, or `fork`.
    pub agent: String,
    /// Its own prompt. `None` for a built-in or a fork.
    pub prompt: Option<String>,
    /// The model id that is sent.
    pub model: Traced<String>,
    /// The effort level that is sent, if any.
    pub effort: Traced<Option<&'static str>>,
    /// How its permission prompts are answered.
    pub permission_mode: Traced<&'static str>,
    /// Whether it runs in the background.
    pub background: Traced<bool>,
    /// Whether it runs in a git worktree.
    pub worktree: Traced<bool>,
    /// The most requests that it makes, if that is limited.
    pub max_turns: Traced<Option<i64>>,
    /// How long its prompt stays cached.
    pub cache_ttl: Traced<&'static str>,
    /// Its tools, and how it came by them.
    pub tools: Tools,
    /// What it is told.
    pub context: Context,
    /// The outcome of the call that it makes in turn.
    pub then: Option<Box<Result<Launch, Refusal>>>,
    /// Where its worktree starts, if it gets one of its own.
    pub(crate) worktree_base: Option<Traced<&'static str>>,
    assumptions: Vec<assumption::Assumption>,
    role: Role,
    /// 1 for a subagent that the main conversation calls. A teammate is as deep as its caller.
    pub(crate) depth: usize,
    /// The effort that was asked for it or for a caller, which its own subagents inherit.
    asked_effort: Option<effort::Asked>,
}

impl Launch {
    /// Whether it runs as a member of an agent team, and not as a subagent.
    pub fn is_teammate(&self) -> bool {
        self.role == Role::Teammate
    }

    fn is_fork(&self) -> bool {
        self.context.history
    }
}

impl Caller<'_> {
    /// What `definition` gets, or would get if nothing refused the call.
    pub(crate) fn launch(self, definition: &Definition, call: &Call) -> Launch {
        let chosen_model = model::of_subagent(self, definition, call);
        let permission_mode = mode::of_subagent(self, definition, &chosen_model.value);
        let model = model::in_mode(self, chosen_model, permission_mode.value);
        let placement = background::placement(self, Some(definition), call);
        let worktree = isolation::worktree(self, Some(definition), call);
        let tools = tools::of_subagent(self, definition, placement.value);
        let launch = Launch {
            agent: definition.name.clone(),
            prompt: definition.filled_prompt(&self.session.cwd).map(String::from),
            effort: effort::of_subagent(self, Some(definition), call, &model.value),
            asked_effort: effort::handed_down(self, Some(definition), call),
            background: placement.map(Placement::is_background),
            worktree_base: isolation::own_base(self.session, &worktree),
            max_turns: max_turns(definition),
            cache_ttl: cache::ttl(self.session, Some(definition)),
            context: Context::of_subagent(self, definition, worktree.value),
            assumptions: Vec::new(),
            role: self.role_of_callee(),
            depth: self.callee_depth(),
            then: None,
            model,
            permission_mode,
            worktree,
            tools,
        };
        assumption::added_to(launch, self)
    }

    /// A copy of the calling conversation.
    fn fork(self, call: &Call) -> Launch {
        let model = model::of_fork(self, call);
        let worktree = isolation::worktree(self, None, call);
        let tools = Tools::from_pool(&self.tools().granted);
        let launch = Launch {
            agent: FORK.into(),
            prompt: None,
            effort: effort::of_fork(self, call, &model.value),
            asked_effort: effort::handed_down(self, None, &Call::default()),
            permission_mode: self.permission_mode(),
            background: background::placement(self, None, call).map(Placement::is_background),
            worktree_base: isolation::own_base(self.session, &worktree),
            worktree,
            max_turns: Traced::new(None, Origin::DEFAULT),
            cache_ttl: cache::ttl(self.session, None),
            context: Context::of_fork(self),
            assumptions: Vec::new(),
            role: self.role_of_callee(),
            depth: self.callee_depth(),
            then: None,
            model,
            tools,
        };
        assumption::added_to(launch, self)
    }
}

fn max_turns(definition: &Definition) -> Traced<Option<i64>> {
    match &definition.fields().max_turns {
        Some(turns) => Traced::new(Some(turns.value), definition.origin("maxTurns", &turns.span)),
        None => Traced::new(None, Origin::DEFAULT),
    }
}
