//! What the person should know about how the disk was read.

use std::path::{Path, PathBuf};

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
        matches!(self.0, Subject::TrustAssumed | Subject::TrustedOnlyAbove | Subject::ManagedRegistry)
    }

    /// The note in whole sentences, with `name` for each path.
    pub fn sentence(&self, name: impl Fn(&Path) -> String) -> String {
        match &self.0 {
            Subject::NoSuchFolder(flag, typed) => format!("`{flag} {typed}` names no folder, so it adds nothing."),
            Subject::PassedOver(file) => {
                format!("`{}` is not checked, because it is not an agent, a settings file or a manifest.", name(file))
            }
            Subject::OtherManagedSettings(file) => format!(
                "Your organization's settings in `{}` are not checked. Where they apply, Claude Code uses them in \
                 place of the managed settings file.",
                name(file)
            ),
            Subject::ManagedRegistry => "The Windows registry is not checked. We assume that it holds no managed \
                settings, which would take the place of the managed settings file."
                .into(),
            Subject::AgentsElsewhere(folder) => format!(
                "`{0}` holds agent files, but Claude Code does not read agents from there. \
                 `whichagent check {0}` checks them.",
                name(folder)
            ),
            Subject::AgentsLeftOut(folder) => format!(
                "Files in `{}` look like agents, but Claude Code loads none from there, so they are not checked. \
                 Give that folder alone to check them.",
                name(folder)
            ),
            Subject::PluginHere(folder) => format!(
                "`{0}` is a plugin or a marketplace that this session does not load. `whichagent check {0}` checks it.",
                name(folder)
            ),
            Subject::NamesInCodePage(file) => format!(
                "Some names in this zip are not UTF-8, and it does not say which code page they are in, so they are \
                 spelt as in `{}`. For the real names, unpack it where it was made and open the folder.",
                name(file)
            ),
            Subject::TrustAssumed => {
                "Claude Code has not yet asked whether you trust this folder. We assume that you will say yes.".into()
            }
            Subject::TrustedOnlyAbove => "You have trusted only a folder above this one, which does not count for \
                its agents' hooks and servers, or its allow rules. We assume that it stays so."
                .into(),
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
