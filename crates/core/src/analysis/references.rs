//! The references of a workspace, read once for each file.

use super::Analysis;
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
        let in_agents = self.roster.winners().filter(|winner| winner.built_in().is_none()).flat_map(|winner| {
            self.memo(winner).written_references.get_or_init(|| written::in_agent(winner, &setup.session))
        });
        in_setup.iter().chain(in_agents)
    }
}
