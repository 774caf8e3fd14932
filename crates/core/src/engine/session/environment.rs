//! The variables in effect: the shell's, under those that settings files set.

use std::collections::BTreeMap;

use super::settings::Settings;
use crate::engine::catalogue::settings as keys;
use crate::engine::catalogue::variables::{NOT_FOR_PROJECTS, OFF, ON, VARIABLES};
use crate::engine::release::Release;
use crate::engine::shell;
use crate::engine::text::{Place, Source, trim};
use crate::engine::trace::{Beaten, Loss, Origin};

#[derive(Debug, Default)]
pub(crate) struct Environment {
    /// The shell's variables, one `NAME=value` a line. Places in `env` count in it.
    pub(crate) text: String,
    /// Every assignment that Claude Code reads, weakest first.
    pub(crate) assignments: Vec<Assignment>,
    /// Assignments to variables that only other releases read.
    pub(crate) not_in_release: Vec<Assignment>,
}

#[derive(Debug)]
pub(crate) struct Assignment {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) place: Place,
}

impl Environment {
    pub(super) fn read(shell: &BTreeMap<String, String>, settings: &Settings, release: Release) -> Self {
        let mut environment = Self::default();
        environment.read_shell(shell);
        environment.read_settings(settings);
        let is_of_other_release = |assignment: &mut Assignment| {
            VARIABLES.iter().any(|known| known.name == assignment.name && !known.releases.contains(release))
        };
        environment.not_in_release = environment.assignments.extract_if(.., is_of_other_release).collect();
        environment
    }

    /// A value that the shell has yet to fill in counts as not set.
    fn read_shell(&mut self, variables: &BTreeMap<String, String>) {
        for (name, value) in variables {
            let start = self.text.len();
            self.text.extend([name, "=", value]);
            let place = Place::new(Source::Env, start..self.text.len());
            self.text.push('\n');
            if shell::unexpanded(value).is_none() {
                self.assignments.push(Assignment { name: name.clone(), value: value.clone(), place });
            }
        }
    }

    fn read_settings(&mut self, settings: &Settings) {
        for env in settings.values(keys::ENV).rev() {
            for entry in env.node.entries() {
                if env.file.layer.is_projects() && NOT_FOR_PROJECTS.contains(&entry.key.as_ref()) {
                    continue;
                }
                let (name, value) = (entry.key.to_string(), entry.value.stringified());
                self.assignments.push(Assignment { name, value, place: env.place_of(&entry.value) });
            }
        }
    }

    /// Every assignment to a variable, strongest first.
    fn assignments_to(&self, name: &str) -> impl Iterator<Item = &Assignment> {
        self.assignments.iter().rev().filter(move |assignment| assignment.name == name)
    }

    /// The value that counts. An empty one counts as none.
    pub(crate) fn get(&self, name: &'static str) -> Option<(&str, Origin)> {
        let Assignment { value, place, .. } = self.assignments_to(name).next()?;
        (!value.is_empty()).then(|| (value.as_str(), Origin::Variable(name, place.clone())))
    }

    /// The other values that a variable was given, which a settings file's `env` replaces.
    pub(crate) fn overridden(&self, name: &'static str) -> Vec<Beaten> {
        let mut assignments = self.assignments_to(name);
        let Some(winner) = assignments.next() else { return Vec::new() };
        let beaten = |lost: &Assignment| {
            let origin = Origin::Variable(name, lost.place.clone());
            Beaten::new(&lost.value, origin, Loss::SetAgain(winner.place.file.clone()))
        };
        assignments.filter(|lost| !lost.value.is_empty() && lost.value != winner.value).map(beaten).collect()
    }

    /// Whether a variable says on or off, if it says either.
    pub(crate) fn switch(&self, name: &'static str) -> Option<(bool, Origin)> {
        let (value, origin) = self.get(name)?;
        let is_on = says(value, &ON);
        (is_on || says(value, &OFF)).then_some((is_on, origin))
    }

    pub(crate) fn turned_on(&self, name: &'static str) -> Option<Origin> {
        let (value, origin) = self.get(name)?;
        says(value, &ON).then_some(origin)
    }
}

/// Whether `value` is one of `words`, in any case.
pub(crate) fn says(value: &str, words: &[&str]) -> bool {
    words.iter().any(|word| trim(value).eq_ignore_ascii_case(word))
}
