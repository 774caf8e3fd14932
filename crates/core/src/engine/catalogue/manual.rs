//! One entry for each key of Claude Code's manual: what we know of its effect on agents, and which way it widens. A
//! name that is not here is unknown: it shows beside the answers, and a gate objects to any change of it.

mod extensions;
mod flags;
mod settings;
mod standing;
mod variables;

pub(crate) use standing::Answer;
use standing::Reason;
pub(crate) use standing::Standing;

use whichagent_words::{Message, Words};

use crate::engine::text::matches_glob;

/// Which change of a key lets more be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    /// It changes nothing of what may be done.
    None,
    /// It holds other settings, each with a bearing of its own.
    Group,
    /// The permissions stage reads it, and so tells whether a change of it widens.
    Modelled,
    /// More may be done when it is on, or has more entries.
    Opens,
    /// Less may be done when it is on, or has more entries.
    Closes,
    /// It is on by default, and less may be done when it is off.
    ClosesWhenOff,
    /// It lists all that is allowed. Without it, everything is.
    Confines,
    /// It names code that Claude Code runs.
    RunsCode,
    /// It says where requests, credentials or data go.
    Redirects,
    /// It can change what becomes of a use, in a way that is not modelled.
    Unsettled,
}

/// The names of one row have spaces between them. A `*` stands for any text, and an exact name beats such a pattern.
type Table = &'static [(Standing, Bearing, &'static str)];

/// One of the manual's lists of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Index {
    /// The keys of a settings file.
    Settings,
    /// The environment variables.
    Variables,
    /// The command-line flags.
    Flags,
    /// The events that a hook can run on.
    HookEvents,
    /// The keys of a plugin's manifest, and of a marketplace.
    PluginKeys,
    /// The fields of a skill or a command.
    SkillFields,
}

/// What we know of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ManualEntry {
    pub(crate) standing: Standing,
    pub(crate) bearing: Bearing,
}

impl ManualEntry {
    /// `modelled`, `unrelated` or `doubt`.
    pub fn standing(self) -> &'static str {
        match self.standing {
            Standing::Modelled => "modelled",
            Standing::Unrelated(_) => "unrelated",
            Standing::Doubt(_) => "doubt",
        }
    }
}

/// A sentence on its standing.
impl Words for ManualEntry {
    fn words(&self) -> Message {
        self.standing.words()
    }
}

impl Index {
    /// Each of its names with its entry.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, ManualEntry)> {
        let of_row = |&(standing, bearing, names): &(_, _, &'static str)| {
            names.split(' ').map(move |name| (name, ManualEntry { standing, bearing }))
        };
        self.table().iter().flat_map(of_row)
    }

    /// The flags that stand under another name in [`Self::Flags`], such as `-p`.
    pub fn other_spellings_of_flags() -> impl Iterator<Item = &'static str> {
        super::flags::SPELLINGS.iter().map(|(spelling, _)| *spelling)
    }

    pub(crate) fn entry(self, name: &str) -> Option<ManualEntry> {
        let find = |fits: &dyn Fn(&str) -> bool| self.entries().find(|(known, _)| fits(known)).map(|it| it.1);
        // JSON has no comments, so people write keys such as `//` or `_note`.
        let is_comment = self == Self::Settings && !name.rsplit('.').next()?.starts_with(char::is_alphabetic);
        let comment = ManualEntry { standing: Standing::Unrelated(Reason::Label), bearing: Bearing::None };
        find(&|known| known == name)
            .or_else(|| find(&|known| matches_glob(known, name)))
            .or(is_comment.then_some(comment))
    }

    pub(crate) fn bearing(self, name: &str) -> Option<Bearing> {
        self.entry(name).map(|entry| entry.bearing)
    }

    fn table(self) -> Table {
        match self {
            Self::Settings => settings::SETTINGS,
            Self::Variables => variables::VARIABLES,
            Self::Flags => flags::FLAGS,
            Self::HookEvents => extensions::EVENTS,
            Self::PluginKeys => extensions::PLUGIN_KEYS,
            Self::SkillFields => extensions::SKILL_FIELDS,
        }
    }
}
