//! What an agent really gets when it is called.

mod allowed;
pub(crate) mod call;
mod context;
mod conversation;
mod effort;
mod flow;
mod mode;
pub(crate) mod model;
mod pool;
pub(crate) mod tools;

pub use call::Refusal;
pub use context::{Context, ContextItem};
pub use conversation::Conversation;
pub use flow::{ToolCause, ToolName, ToolStep, Tools};

use crate::engine::catalogue::models::Model;
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Effort;
use crate::engine::discovery::Discovery;
use crate::engine::session::Session;
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::Call;

/// A subagent as it runs.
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
    /// What we could not know, and took to be so. Each is a sentence.
    pub assumptions: Vec<String>,
    /// The outcome of the call that it makes in turn.
    pub then: Option<Box<Result<Launch, Refusal>>>,
    /// 1 for an agent that the main conversation calls.
    depth: usize,
    /// The effort that was asked for it or for a caller, which its own subagents inherit.
    own_effort: Option<Effort>,
}

/// All that a launch depends on, but for the definition and the call.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) session: &'a Session,
    pub(crate) discovery: &'a Discovery,
    pub(crate) conversation: &'a Conversation,
    /// The subagent that makes the call, if the main conversation does not.
    pub(crate) parent: Option<&'a Launch>,
}

impl<'a> Scene<'a> {
    /// What `definition` gets, or would get if nothing refused the call.
    pub(crate) fn launch(self, definition: &Definition, call: &Call) -> Launch {
        let max_turns = match &definition.fields().max_turns {
            Some(turns) => Traced::new(Some(turns.value), definition.origin("maxTurns", &turns.span)),
            None => Traced::new(None, Origin::DEFAULT),
        };
        let model = model::of_subagent(self, definition, call);
        let (effort, own_effort) = effort::of_subagent(self, Some(definition), call, &model.value);
        let background = mode::background(self, Some(definition), call);
        let worktree = mode::worktree(self, Some(definition), call);
        let mut launch = Launch {
            agent: definition.name.clone(),
            prompt: definition.filled_prompt(&self.session.cwd).map(String::from),
            permission_mode: mode::of_subagent(self, definition, &model.value),
            max_turns,
            cache_ttl: mode::cache_ttl(self.session, Some(definition)),
            tools: tools::of_subagent(self, definition, background.value),
            context: Context::of_subagent(self, definition, worktree.value),
            assumptions: Vec::new(),
            then: None,
            depth: self.depth(),
            model,
            effort,
            own_effort,
            background,
            worktree,
        };
        launch.assumptions = self.assumptions(&launch);
        launch
    }

    /// A copy of the calling conversation.
    pub(crate) fn fork(self, call: &Call) -> Launch {
        let model = self.inherited(|conversation| &conversation.model, |parent| &parent.model);
        let (effort, own_effort) = effort::of_subagent(self, None, &Call::default(), &model.value);
        let mut launch = Launch {
            agent: crate::engine::catalogue::built_ins::FORK.into(),
            prompt: None,
            permission_mode: self.caller_mode(),
            background: mode::background(self, None, call),
            worktree: mode::worktree(self, None, call),
            max_turns: Traced::new(None, Origin::DEFAULT),
            cache_ttl: mode::cache_ttl(self.session, None),
            tools: Tools::from_pool(self.caller_tools().granted.clone()),
            context: Context::of_fork(self),
            assumptions: Vec::new(),
            then: None,
            depth: self.depth(),
            model,
            effort,
            own_effort,
        };
        launch.assumptions = self.assumptions(&launch);
        launch
    }

    /// The level of an agent that is launched here.
    fn depth(self) -> usize {
        self.parent.map_or(1, |parent| parent.depth + 1)
    }

    fn caller_tools(self) -> &'a Tools {
        self.parent.map_or(&self.conversation.tools, |parent| &parent.tools)
    }

    fn caller_mode(self) -> Traced<&'static str> {
        self.inherited(|conversation| &conversation.permission_mode, |parent| &parent.permission_mode)
    }

    /// One of the caller's values, with the caller as its origin.
    fn inherited<T: Clone>(
        self,
        of_session: fn(&Conversation) -> &Traced<T>,
        of_parent: fn(&Launch) -> &Traced<T>,
    ) -> Traced<T> {
        match self.parent {
            Some(parent) => Traced::new(of_parent(parent).value.clone(), Origin::Parent(parent.agent.clone())),
            None => {
                let Traced { value, origin, .. } = of_session(self.conversation);
                Traced::new(value.clone(), Origin::Session(origin.clone().into()))
            }
        }
    }

    fn assumptions(self, launch: &Launch) -> Vec<String> {
        let mut assumptions: Vec<String> = self.conversation.assumption().into_iter().map(String::from).collect();
        if Model::known(&launch.model.value).is_none() {
            let model = &launch.model.value;
            assumptions
                .push(format!("`{model}` is not in our table of models. Whether the API accepts it is not checked."));
        }
        if !launch.tools.unchecked.is_empty() {
            let tools = launch.tools.unchecked.join("`, `");
            assumptions.push(format!("Not checked, as the server's tools were not given: `{tools}`."));
        }
        assumptions
    }
}
