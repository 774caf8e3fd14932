//! What the person should know about how the disk was read.

use std::path::{Path, PathBuf};

use whichagent_words::Message;

use super::report::{LeftOut, Reason};

/// Something that was seen and not taken into account, or that had to be assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(super) Subject);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// A flag, and its value as it was typed.
    NoSuchFolder(&'static str, String),
    /// A file that was named, and is no part of an agent set-up.
    PassedOver(PathBuf),
    /// Managed settings that came from a server or from device management.
    OtherManagedSettings(PathBuf),
    ManagedRegistry,
    /// A folder with agent files, which this session does not read.
    AgentsElsewhere(PathBuf),
    /// A folder inside one that was given, whose files look like agents and were not taken for any.
    AgentsLeftOut(PathBuf),
    /// A plugin or a marketplace, which this session does not load.
    PluginHere(PathBuf),
    /// One of the files in a zip whose names are not UTF-8.
    NamesInCodePage(PathBuf),
    TrustAssumed,
    TrustedOnlyAbove,
}

impl Note {
    /// The file or folder that went unchecked, if that is what this note is about.
    pub fn unchecked(&self) -> Option<&Path> {
        match &self.0 {
            Subject::PassedOver(path)
            | Subject::OtherManagedSettings(path)
            | Subject::AgentsElsewhere(path)
            | Subject::AgentsLeftOut(path)
            | Subject::PluginHere(path) => Some(path),
            _ => None,
        }
    }

    /// Whether it says what was assumed, where the files cannot tell.
    pub fn is_assumption(&self) -> bool {
        self.assumption_in_brief().is_some()
    }

    /// What was assumed, as a short clause.
    pub fn assumption_in_brief(&self) -> Option<Message> {
        match self.0 {
            Subject::TrustAssumed => Some(say!(setup_note_brief_trust_assumed)),
            Subject::TrustedOnlyAbove => Some(say!(setup_note_brief_trusted_only_above)),
            Subject::ManagedRegistry => Some(say!(setup_note_brief_managed_registry)),
            _ => None,
        }
    }

    /// The note in whole sentences, with `name` for each path.
    pub fn sentence(&self, name: impl Fn(&Path) -> String) -> Message {
        match &self.0 {
            Subject::NoSuchFolder(flag, typed) => say!(setup_note_no_such_folder, flag, typed),
            Subject::PassedOver(file) => {
                say!(setup_note_passed_over, file = name(file))
            }
            Subject::OtherManagedSettings(file) => say!(setup_note_other_managed_settings, file = name(file)),
            Subject::ManagedRegistry => say!(setup_note_managed_registry),
            Subject::AgentsElsewhere(folder) => say!(setup_note_agents_elsewhere, folder = name(folder)),
            Subject::AgentsLeftOut(folder) => say!(setup_note_agents_left_out, folder = name(folder)),
            Subject::PluginHere(folder) => say!(setup_note_plugin_here, folder = name(folder)),
            Subject::NamesInCodePage(file) => say!(setup_note_names_in_code_page, file = name(file)),
            Subject::TrustAssumed => {
                say!(setup_note_trust_assumed)
            }
            Subject::TrustedOnlyAbove => say!(setup_note_trusted_only_above),
        }
    }
}

/// A note for each place from which something like an agent was not taken. An `agents` folder is one place.
pub(super) fn left_out_agents(left_out: &[LeftOut]) -> Vec<Note> {
    let mut notes = Vec::new();
    for LeftOut { path, .. } in left_out.iter().filter(|left| left.reason == Reason::Elsewhere) {
        let folder = path.ancestors().find(|folder| folder.ends_with("agents")).or(path.parent());
        let note = folder.map(|folder| Note(Subject::AgentsLeftOut(folder.into())));
        notes.extend(note.filter(|note| !notes.contains(note)));
    }
    notes
}
