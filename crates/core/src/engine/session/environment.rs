//! The variables in effect: the shell's, under those that settings files set.

use std::collections::BTreeMap;

use super::settings::Settings;
use crate::engine::catalogue::settings as keys;
use crate::engine::catalogue::variables::{NOT_FOR_PROJECTS, OFF, ON};
use crate::engine::node::Entry;
use crate::engine::text::{ENV, Place, trim};
use crate::engine::trace::Origin;

#[derive(Debug)]
pub(crate) struct Environment {
    /// The shell's variables, one `NAME=value` a line. Places in `env` count in it.
    pub(crate) text: String,
    /// Every assignment, weakest first.
    pub(crate) assignments: Vec<Assignment>,
}

#[derive(Debug)]
pub(crate) struct Assignment {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) place: Place,
}

impl Environment {
    pub(super) fn read(shell: &BTreeMap<String, String>, settings: &Settings) -> Self {
        let (mut text, mut assignments) = (String::new(), Vec::new());
        for (name, value) in shell {
            let start = text.len();
            text.extend([name, "=", value, "\n"]);
            let place = Place::new(ENV, start..text.len() - 1);
            assignments.push(Assignment { name: name.clone(), value: value.clone(), place });
        }
        for found in settings.values(keys::ENV).rev() {
            let counts = |entry: &&Entry| !(found.file.layer.is_projects() && NOT_FOR_PROJECTS.contains(&&*entry.key));
            assignments.extend(found.node.entries().iter().filter(counts).map(|entry| Assignment {
                name: entry.key.to_string(),
                value: entry.value.stringified(),
                place: found.place_of(&entry.value),
            }));
        }
        Self { text, assignments }
    }

    /// Every value given to a variable, strongest first.
    pub(crate) fn all(&self, name: &'static str) -> impl Iterator<Item = (&str, Origin)> {
        let set = self.assignments.iter().rev().filter(move |assignment| assignment.name == name);
        set.map(move |assignment| (assignment.value.as_str(), Origin::Variable(name, assignment.place.clone())))
    }

    /// The value that counts. An empty one counts as none.
    pub(crate) fn get(&self, name: &'static str) -> Option<(&str, Origin)> {
        self.all(name).next().filter(|(value, _)| !value.is_empty())
    }

    /// Whether a variable says on or off, if it says either.
    pub(crate) fn switch(&self, name: &'static str) -> Option<(bool, Origin)> {
        let (value, origin) = self.get(name)?;
        let is_on = says(value, &ON);
        (is_on || says(value, &OFF)).then_some((is_on, origin))
    }

    pub(crate) fn turned_on(&self, name: &'static str) -> Option<Origin> {
        self.switch(name).and_then(|(on, origin)| on.then_some(origin))
    }
}

/// Whether `value` is one of `words`, in any case.
pub(crate) fn says(value: &str, words: &[&str]) -> bool {
    words.iter().any(|word| trim(value).eq_ignore_ascii_case(word))
}
