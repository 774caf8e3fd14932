//! Since or until when a rule holds.

use whichagent_words::{Message, Phrase, Words};

use super::Rule;
use crate::analysis::analyze;
use crate::engine::release::{Behaviour, Releases};

/// What a rule's page says of the releases before a behaviour came.
const DIFFERENCES: &[(&str, Behaviour, Phrase)] = &[
    ("invalid-yaml", Behaviour::RepairsCrlf, phrase!(releases_crlf_not_repaired)),
    ("malformed-hooks", Behaviour::SkipsFileForLostGuard, phrase!(releases_all_hooks_lost)),
    ("no-usable-tool", Behaviour::RefusesWithoutTools, phrase!(releases_launched_without_tools)),
    ("repair-side-effect", Behaviour::RepairSkipsClosedValues, phrase!(releases_closed_values_quoted)),
    ("repaired-yaml", Behaviour::RepairsCrlf, phrase!(releases_crlf_skipped)),
    ("unavailable-tool", Behaviour::BackgroundByDefault, phrase!(releases_foreground)),
    ("wrong-encoding", Behaviour::ReadsPastBom, phrase!(releases_bom_skipped)),
];

impl Rule {
    /// Sentences such as "Since 2.1.208.", for a rule that depends on the release. Most rules have none.
    ///
    /// It checks the rule's example on every release, so ask it for one page and not for a list.
    pub fn release_notes(&self) -> Vec<Message> {
        let differences = DIFFERENCES.iter().filter(|(id, ..)| *id == self.id);
        let differences = differences.filter_map(|(_, behaviour, difference)| {
            Some(say!(releases_before, release = behaviour.releases().since?, difference))
        });
        let note = self.releases_of_example().and_then(Releases::note);
        note.iter().map(Words::words).chain(differences).collect()
    }

    /// `None` if the example is about one release.
    fn releases_of_example(&self) -> Option<Releases> {
        let example = self.sample.workspace(true);
        if example.claude_code.is_some() {
            return None;
        }
        let analysis = analyze(&example);
        Releases::in_which(|release| self.first_finding(&analysis.on(release)).is_some())
    }
}
