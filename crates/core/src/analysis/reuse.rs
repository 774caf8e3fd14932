//! The one way in which an analysis takes work over from an earlier one: a value is kept while its inputs are equal.
//!
//! So each `…Inputs` type here must hold all that its value is made from.

use std::sync::Arc;

use super::Setup;
use crate::engine::definition::Definition;
use crate::engine::discovery::Location;
use crate::engine::launch::Conversation;
use crate::engine::session::plugins::Plugin;
use crate::engine::workspace::{Contents, Workspace};

/// A value, with the inputs that it was made from.
#[derive(Debug)]
pub(super) struct Kept<I, V> {
    inputs: I,
    pub(super) value: V,
}

impl<I: PartialEq, V: Clone> Kept<I, V> {
    /// The first of the `earlier` values whose inputs are still the same, or else a new one.
    pub(super) fn renew<'a>(
        earlier: impl IntoIterator<Item = &'a Self>,
        inputs_now: impl Fn(&V) -> I,
        make: impl FnOnce() -> V,
    ) -> Self
    where
        Self: 'a,
    {
        for old in earlier {
            let inputs = inputs_now(&old.value);
            if inputs == old.inputs {
                return Self { inputs, value: old.value.clone() };
            }
        }
        let value = make();
        Self { inputs: inputs_now(&value), value }
    }
}

/// Of a [`Setup`]: the whole workspace, but for what its agents' files hold.
#[derive(Debug, PartialEq)]
pub(super) struct SetupInputs {
    others: Workspace,
    agent_paths: Vec<Arc<str>>,
}

/// Of the [`Definition`] in one file.
#[derive(Debug, PartialEq)]
pub(super) struct DefinitionInputs {
    pub(super) contents: Contents,
    pub(super) home: Location,
}

/// Of a [`Memo`](super::Memo).
#[derive(Debug, PartialEq)]
pub(super) struct MemoInputs {
    pub(super) definition: Same<Definition>,
    /// Stands for the [`Surroundings`].
    pub(super) surroundings: Same<()>,
    /// For a misplaced file, whose fix depends on which paths are free.
    pub(super) setup: Option<Same<Setup>>,
}

/// All that one agent's own results can depend on, beside its file. It stays the same when other agents come or go.
#[derive(Debug, PartialEq)]
pub(super) struct Surroundings {
    others: Workspace,
    /// A file that stands alone is taken for an agent, whatever it holds.
    has_one_file: bool,
    /// A plugin's manifest can name an agent's file.
    plugins: Vec<Plugin>,
    conversation: Conversation,
    /// Its hooks hold for its subagents too.
    main_agent: Option<Contents>,
}

/// Equal only to the very same value, which is quick to tell.
#[derive(Debug)]
pub(super) struct Same<T>(pub(super) Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl SetupInputs {
    pub(super) fn of(workspace: &Workspace, setup: &Setup) -> Self {
        let (mut others, mut agent_paths) = (workspace.session_alone(), Vec::new());
        for (path, contents) in &workspace.files {
            match setup.only_agents.binary_search_by(|it| (**it).cmp(path)) {
                Ok(index) => agent_paths.push(setup.only_agents[index].clone()),
                Err(_) => drop(others.files.insert(path.clone(), contents.clone())),
            }
        }
        Self { others, agent_paths }
    }
}

impl Surroundings {
    pub(super) fn of(
        Kept { inputs, value: setup }: &Kept<SetupInputs, Arc<Setup>>,
        conversation: &Conversation,
        main_agent: Option<&Definition>,
    ) -> Self {
        Self {
            others: inputs.others.clone(),
            has_one_file: inputs.others.files.len() + inputs.agent_paths.len() <= 1,
            plugins: setup.session.plugins.clone(),
            conversation: conversation.clone(),
            main_agent: main_agent.map(|agent| agent.contents.clone()),
        }
    }
}
