//! What Claude Code knows by name, in words: fields, tools, models, built-in agents, flags, variables,
//! settings, hook events and limits. Validation, completion, hover and the reference pages all read it,
//! so they cannot disagree. What each release does with these names stands in `release`.

pub(crate) mod built_ins;
pub(crate) mod fields;
pub(crate) mod flags;
pub(crate) mod hooks;
pub(crate) mod manual;
pub(crate) mod models;
pub(crate) mod settings;
pub(crate) mod skills;
pub(crate) mod tools;
pub(crate) mod variables;

use whichagent_words::Phrase;

use super::release::{Release, Releases, Table};

/// The longest name of an agent in a file, in UTF-16 units.
pub(crate) const NAME_LENGTH: usize = 256;
/// How many subagents may run at once, unless a variable says otherwise. Only documented.
pub(crate) const CONCURRENT_SUBAGENTS: usize = 20;
/// How many of an agent's skills are preloaded.
pub(crate) const PRELOADED_SKILLS: usize = 32;
/// How many `@path` imports in a row an instruction file may lead through.
pub(crate) const IMPORT_DEPTH: usize = 4;
/// Past this many tokens of custom descriptions, Claude Code warns at start.
pub(crate) const DESCRIPTION_TOKENS: usize = 15_000;
/// Claude Code's estimate of the characters in a token, in any script.
pub(crate) const CHARACTERS_A_TOKEN: usize = 4;

/// What is said of a term whose name says it all: nothing.
pub(crate) const SELF_EVIDENT: Phrase = phrase!(catalogue_self_evident);

/// How we know a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// A recording of the real program shows that it exists, and what it does to an agent's launch.
    Recorded,
    /// The official manual says so, and no recording shows it.
    Documented,
}

/// One thing that Claude Code knows by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// The name, as it is written.
    pub name: &'static str,
    /// What it is or does, in a sentence or two.
    pub about: Phrase,
    /// How we know.
    pub evidence: Evidence,
    /// The releases that know it.
    pub releases: Releases,
}

impl Term {
    /// The same term, known from this version on.
    pub(crate) const fn since(self, version: &'static str) -> Self {
        Self { releases: Releases::since(version), ..self }
    }
}

pub(crate) const fn recorded(name: &'static str, about: Phrase) -> Term {
    Term { name, about, evidence: Evidence::Recorded, releases: Releases::ALL }
}

pub(crate) const fn documented(name: &'static str, about: Phrase) -> Term {
    Term { name, about, evidence: Evidence::Documented, releases: Releases::ALL }
}

/// A part of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The fields of an agent's frontmatter.
    Fields,
    /// The built-in tools.
    Tools,
    /// The aliases that `model` accepts.
    ModelAliases,
    /// The aliases that a call's own `model` accepts.
    CallModels,
    /// The levels that `effort` accepts.
    EffortLevels,
    /// The permission modes.
    PermissionModes,
    /// The built-in agents.
    BuiltInAgents,
    /// The command-line flags that we model.
    Flags,
    /// The environment variables that we model.
    Variables,
    /// The keys of a settings file that we model.
    Settings,
    /// The events that a hook can run on.
    HookEvents,
}

impl Topic {
    /// Its terms in the latest release, in the order of a reference page.
    pub fn terms(self) -> Vec<Term> {
        self.terms_on(Release::latest())
    }

    /// Its terms in one release.
    pub fn terms_on(self, release: Release) -> Vec<Term> {
        let mut terms = self.all_terms();
        terms.retain(|term| term.releases.contains(release));
        terms
    }

    /// Its terms in any release, also those that are gone.
    pub fn all_terms(self) -> Vec<Term> {
        let mut terms = self.described_terms();
        let Some(table) = self.table() else { return terms };
        if matches!(self, Self::Tools | Self::BuiltInAgents) {
            for name in table.names() {
                if one_of(&terms, name).is_none() {
                    terms.push(recorded(name, phrase!(catalogue_not_recorded)));
                }
            }
        }
        for term in &mut terms {
            term.releases = Releases::in_which(|release| table.has(term.name, release)).unwrap_or(term.releases);
        }
        terms
    }

    /// The recorded table that says which releases have each of its terms.
    fn table(self) -> Option<Table> {
        match self {
            Self::Fields => Some(Table::Fields),
            Self::Tools => Some(Table::Tools),
            Self::ModelAliases | Self::CallModels => Some(Table::Aliases),
            Self::BuiltInAgents => Some(Table::BuiltIns),
            _ => None,
        }
    }

    fn described_terms(self) -> Vec<Term> {
        match self {
            Self::Fields => fields::FIELDS.iter().map(|field| field.term).collect(),
            Self::Tools => tools::TOOLS.iter().map(|tool| tool.term).collect(),
            Self::ModelAliases => models::ALIASES.iter().map(|alias| alias.term).chain([models::INHERIT]).collect(),
            Self::CallModels => {
                models::ALIASES.iter().filter(|it| it.term.name == it.family.name).map(|it| it.term).collect()
            }
            Self::EffortLevels => models::EFFORT_LEVELS.to_vec(),
            Self::PermissionModes => fields::PERMISSION_MODES.to_vec(),
            Self::BuiltInAgents => built_ins::BUILT_INS.iter().map(|agent| agent.term).collect(),
            Self::Flags => flags::MODELLED.iter().map(|flag| flag.term).collect(),
            Self::Variables => variables::VARIABLES.to_vec(),
            Self::Settings => settings::SETTINGS.iter().map(|setting| setting.term).collect(),
            Self::HookEvents => hooks::EVENTS.to_vec(),
        }
    }
}

/// The name in `terms` that is exactly `name`.
pub(crate) fn one_of(terms: &[Term], name: &str) -> Option<&'static str> {
    terms.iter().map(|term| term.name).find(|known| *known == name)
}

/// The same among the terms that `release` knows.
pub(crate) fn one_of_on(release: Release, terms: &[Term], name: &str) -> Option<&'static str> {
    terms.iter().find(|term| term.name == name && term.releases.contains(release)).map(|term| term.name)
}
