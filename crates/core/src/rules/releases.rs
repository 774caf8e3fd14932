//! Since or until when a rule holds.

use super::Rule;
use crate::analysis::analyze;
use crate::engine::release::{Behaviour, Releases};

/// What a rule's page says of the releases before a behaviour came.
const DIFFERENCES: &[(&str, Behaviour, &str)] = &[
    ("invalid-yaml", Behaviour::RepairsCrlf, "the repair did nothing for lines that end in CRLF"),
    ("no-usable-tool", Behaviour::RefusesWithoutTools, "such an agent was launched, with no tools"),
    (
        "repair-side-effect",
        Behaviour::RepairSkipsClosedValues,
        "the repair also quoted a `[…]` list or a quoted value that had a comment after it",
    ),
    ("repaired-yaml", Behaviour::RepairsCrlf, "a file that needed the repair was skipped if its lines ended in CRLF"),
    ("unavailable-tool", Behaviour::BackgroundByDefault, "agents ran in the foreground unless a call asked otherwise"),
    ("wrong-encoding", Behaviour::ReadsPastBom, "a file that starts with a UTF-8 byte-order mark was skipped too"),
];

impl Rule {
    /// Sentences such as "Since 2.1.208.", for a rule that depends on the release. Most rules have none.
    ///
    /// It checks the rule's example on every release, so ask it for one page and not for a list.
    pub fn release_notes(&self) -> Vec<String> {
        let differences = DIFFERENCES.iter().filter(|(id, ..)| *id == self.id);
        let differences = differences
            .filter_map(|(_, behaviour, before)| Some(format!("Before {}, {before}.", behaviour.releases().since?)));
        self.releases_of_example()
            .and_then(Releases::note)
            .map(|it| it.to_string())
            .into_iter()
            .chain(differences)
            .collect()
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
