//! Whoever makes a call, and what a subagent inherits from them.

use super::{Conversation, Launch, Tools};
use crate::engine::discovery::Discovery;
use crate::engine::session::Session;
use crate::engine::trace::{Beaten, Origin, Traced};

/// The main conversation or a subagent, with the session around it. It is all that a launch depends
/// on, but for the definition and the call.
#[derive(Clone, Copy)]
pub(crate) struct Caller<'a> {
    pub(crate) session: &'a Session,
    pub(crate) discovery: &'a Discovery,
    pub(crate) conversation: &'a Conversation,
    /// The subagent that makes the call, if the main conversation does not.
    pub(crate) parent: Option<&'a Launch>,
}

impl<'a> Caller<'a> {
    /// The level of an agent that it launches: 1 from the main conversation.
    pub(super) fn callee_depth(self) -> usize {
        self.parent.map_or(1, |parent| parent.depth + 1)
    }

    pub(super) fn tools(self) -> &'a Tools {
        self.parent.map_or(&self.conversation.tools, |parent| &parent.tools)
    }

    /// Its mode, with itself as the origin.
    pub(super) fn permission_mode(self) -> Traced<&'static str> {
        let own = &self.conversation.permission_mode;
        match self.parent {
            Some(parent) => Traced::new(parent.permission_mode.value, parent.as_origin()),
            None => Traced::new(own.value, by_session(&own.origin)),
        }
    }

    /// Its model, with itself as the origin. The session's comes with the models that it beat.
    pub(super) fn model(self) -> Traced<String> {
        if let Some(parent) = self.parent {
            return Traced::new(parent.model.value.clone(), parent.as_origin());
        }
        let Traced { value, origin, beaten } = &self.conversation.model;
        let beaten = beaten.iter().map(|lost| Beaten { origin: by_session(&lost.origin), ..lost.clone() });
        Traced { value: value.clone(), origin: by_session(origin), beaten: beaten.collect() }
    }
}

impl Launch {
    /// The origin of a value that its own subagents inherit.
    pub(super) fn as_origin(&self) -> Origin {
        Origin::Parent(self.agent.clone())
    }
}

fn by_session(origin: &Origin) -> Origin {
    Origin::Session(origin.clone().into())
}
