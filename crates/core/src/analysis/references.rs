//! The references of a workspace, read once for each file.

use super::{Agent, Analysis};
use crate::engine::references::resolve::Resolver;
use crate::engine::references::{References, Written, written};

impl Analysis {
    /// Every place that names an agent or, in a hook's matcher, a tool, with whom it reaches.
    pub fn references(&self) -> &References {
        self.references.get_or_init(|| {
            Resolver::new(&self.setup.session, &self.roster, self.main_caller()).resolve(self.written())
        })
    }

    /// All that may be a reference, also the words that are one only while an agent has that name.
    pub(crate) fn written(&self) -> impl Iterator<Item = &Written> {
        let setup = &*self.setup;
        let in_setup = setup
            .written_references
            .get_or_init(|| written::in_setup(self.workspace(), &setup.session, &setup.discovery));
        let own = self.winners().filter(|winner| winner.file().is_some());
        in_setup.iter().chain(own.flat_map(Agent::written))
    }
}

impl<'a> Agent<'a> {
    /// All in its definition that may be a reference.
    pub(crate) fn written(self) -> &'a [Written] {
        let (memo, session) = (self.analysis.memo(self.definition), &self.analysis.setup.session);
        memo.written_references.get_or_init(|| {
            let calls = memo.of_text.calls.get_or_init(|| written::calls_in_prompt(self.definition));
            written::in_agent(self.definition, calls, session)
        })
    }
}
