//! One definition, seen from its analysis.

use whichagent_words::Message;

use super::Analysis;
use crate::engine::catalogue::built_ins::BuiltIn;
use crate::engine::catalogue::variables;
use crate::engine::definition::{Definition, Form};
use crate::engine::discovery::Scope;
use crate::engine::launch::{Launch, Placement, Tools, tools};
use crate::engine::text::{Place, Source};
use crate::engine::trace::Origin;
use crate::engine::workspace::Call;

/// One definition of an agent, whether or not it loads or wins.
#[derive(Clone, Copy, Debug)]
pub struct Agent<'a> {
    pub(crate) analysis: &'a Analysis,
    pub(crate) definition: &'a Definition,
}

impl PartialEq for Agent<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.definition, other.definition)
    }
}

impl<'a> Agent<'a> {
    /// What it is called by. For one that does not load, the name that it seems to mean.
    pub fn name(self) -> &'a str {
        &self.definition.name
    }

    /// What the main conversation is told of it. For a built-in, our own summary.
    pub fn description(self) -> &'a str {
        let summary = || BuiltIn::named(self.name()).map(|built_in| built_in.term.about.text());
        self.definition.description.as_deref().or_else(summary).unwrap_or_default()
    }

    /// The scope that it is in, or is meant to be in.
    pub fn scope(self) -> Scope {
        self.definition.home.scope
    }

    /// The name of its plugin.
    pub fn plugin(self) -> Option<&'a str> {
        self.definition.home.plugin.as_ref().map(|plugin| plugin.name.as_str())
    }

    /// Its file, or `--agents`. `None` for a built-in.
    pub fn file(self) -> Option<&'a Source> {
        self.definition.built_in().is_none().then_some(&self.definition.file)
    }

    /// Where its name is written. `None` for a built-in.
    pub fn place(self) -> Option<Place> {
        self.file().map(|_| self.definition.place(self.definition.name_span()))
    }

    /// The text that defines it: a whole file, or its member of `--agents`. `None` for a built-in.
    pub fn source(self) -> Option<&'a str> {
        match &self.definition.form {
            Form::File { .. } => Some(self.definition.text()),
            Form::Flag(member) => Some(&self.definition.text()[member.span()]),
            Form::BuiltIn(_) => None,
        }
    }

    /// Whether Claude Code reads it and accepts it. It may still be shadowed.
    pub fn loads(self) -> bool {
        self.definition.loads()
    }

    /// Whether the main conversation is told of it, and may call it.
    pub fn is_offered(self) -> bool {
        self.analysis.winner(self.name()) == Some(self)
            && self.analysis.main_caller().obstacle(self.definition).is_none()
    }

    /// Whether the main conversation runs as it. What it gets there is in [`Analysis::conversation`].
    pub fn runs_session(self) -> bool {
        let is_named = self.analysis.conversation().agent.as_ref().is_some_and(|main| main.value == self.name());
        is_named && self.analysis.winner(self.name()) == Some(self)
    }

    /// What it gets in a call from the main conversation, or would get if it loaded, won and were
    /// not refused. The call's `agent` and `then` are not looked at.
    pub fn launch(self, call: &Call) -> Launch {
        self.analysis.main_caller().launch(self.definition, call)
    }

    /// What it would get in the foreground or the background, even if no call can put it there.
    pub fn tools(self, background: bool) -> Tools {
        tools::of_subagent(self.analysis.main_caller(), self.definition, Placement::of(background))
    }

    /// What it takes for it to run in the foreground, in a sentence.
    pub fn way_to_foreground(self) -> Message {
        let asked = self.launch(&Call { background: Some(false), ..Call::default() }).background;
        match (asked.value, asked.origin) {
            (false, Origin::Call) => say!(agent_foreground_on_request),
            (false, origin) => say!(agent_foreground_always, origin),
            (true, Origin::Default(_)) => {
                say!(agent_foreground_needs_variable, variable = variables::FORK)
            }
            (true, origin) => say!(agent_foreground_never, origin),
        }
    }

    /// The same agent in each plugin, or outside plugins: other definitions whose names differ only by a
    /// plugin's prefix. They do not compete with it.
    pub fn namesakes(self) -> impl Iterator<Item = Agent<'a>> {
        let own = self.definition.own_name();
        self.analysis.agents().filter(move |other| other.name() != self.name() && other.definition.own_name() == own)
    }

    /// Whether it is refused for want of tools, in the foreground and the background alike.
    pub(crate) fn never_launches(self) -> bool {
        *self.analysis.memo(self.definition).never_launches.get_or_init(|| {
            let foreground = Call { background: Some(false), ..Call::default() };
            self.definition.fields().tool_list().is_some()
                && self.tools(true).refused
                && self.launch(&foreground).tools.refused
        })
    }
}
