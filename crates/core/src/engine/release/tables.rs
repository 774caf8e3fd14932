//! The models, tools, built-in agents, fields and skills of each release. They stand in
//! `releases.json`, which the recorder writes, so a release that only moves these needs no new code.

use std::cmp::Reverse;
use std::sync::LazyLock;

use serde_json::Value;

use super::history::{History, members};
use super::{Behaviour, Release};
use crate::order::Order;

/// What the id of every Claude model starts with.
pub(crate) const ID_PREFIX: &str = "claude-";
/// The entry of `models` that says how an id that Claude Code does not know is treated.
const UNKNOWN_MODEL: &str = "unknown";
/// The digits of the date that some ids end in.
const DATE_DIGITS: usize = 8;

static DATA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("releases.json")).expect("releases.json is JSON"));
static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::read(&DATA));

struct Tables {
    /// Oldest first, each with its date.
    releases: Vec<(Release, Option<&'static str>)>,
    aliases: Vec<History<&'static str>>,
    models: Vec<History<Model>>,
    tools: Vec<History<Availability>>,
    built_ins: Vec<History<BuiltInAgent>>,
    /// Only those that came or went.
    fields: Vec<History<()>>,
    skills: Vec<History<()>>,
}

/// A table whose names come and go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Table {
    Aliases,
    Tools,
    BuiltIns,
    Fields,
}

/// What Claude Code does with one model.
#[derive(Debug, PartialEq)]
pub(crate) struct Model {
    pub(crate) id: &'static str,
    /// Its id without `claude-` and a date.
    pub(crate) version: &'static str,
    /// `None` if the model takes no effort level.
    pub(crate) default_effort: Option<&'static str>,
    /// Levels that it runs as `high`.
    pub(crate) lowers: Vec<&'static str>,
    /// Whether it stays at its default effort, unless `--effort` or the variable frees it.
    pub(crate) holds_effort: bool,
    /// Whether `effortLevel` in the user's own settings counts for it.
    pub(crate) takes_user_effort: bool,
    /// Whether a session on it has the task list's tools.
    pub(crate) has_task_list: bool,
    pub(crate) has_auto_mode: bool,
    /// Whether its family's alias steps down to it when `availableModels` leaves out the newer ones.
    pub(crate) stands_in: bool,
    /// The alias that runs in its place, if it is retired.
    pub(crate) sent_as: Option<&'static str>,
}

/// Who gets a built-in tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Availability {
    pub(crate) presence: Presence,
    pub(crate) reach: Reach,
}

/// Which sessions have a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Always,
    /// Not under `-p`.
    Terminal,
    /// When the session's model has the task list, or the session asks for it.
    TaskList,
    /// When Bash is not there to do the searching.
    WithoutBash,
}

/// Which subagents may have a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    Any,
    Foreground,
    /// Only one whose own `permissionMode` is `plan`.
    Planner,
    Nobody,
}

/// The definition of an agent that comes with Claude Code.
#[derive(Debug, PartialEq)]
pub(crate) struct BuiltInAgent {
    pub(crate) name: &'static str,
    /// `None` is all of them.
    pub(crate) tools: Option<Vec<&'static str>>,
    pub(crate) disallowed_tools: Vec<&'static str>,
    pub(crate) model: Option<&'static str>,
    pub(crate) permission_mode: Option<&'static str>,
    pub(crate) terminal_only: bool,
}

pub(super) fn releases() -> &'static [(Release, Option<&'static str>)] {
    &TABLES.releases
}

impl Release {
    /// The model id that an alias stands for. `default` is the model that a session starts on.
    pub(crate) fn alias(self, name: &str) -> Option<&'static str> {
        named(&TABLES.aliases, name)?.on(self).copied()
    }

    /// The model that an id names, also inside a provider's longer id.
    pub(crate) fn model(self, id: &str) -> Option<&'static Model> {
        let mut id = id.to_ascii_lowercase();
        if id.contains('.') && self.has(Behaviour::ReadsDotsInModelIds) {
            id = id.replace('.', "-");
        }
        let (_, version) = id.split_once(ID_PREFIX)?;
        self.models().find(|model| version.strip_prefix(model.version).is_some_and(|rest| !continues_version(rest)))
    }

    /// How it treats a model, whether or not it knows the id.
    pub(crate) fn model_or_unknown(self, id: &str) -> &'static Model {
        let unknown = || named(&TABLES.models, UNKNOWN_MODEL)?.on(self);
        self.model(id).or_else(unknown).expect("every release has an entry for unknown models")
    }

    /// The models that it knows, the newest of each family first.
    pub(crate) fn models(self) -> impl Iterator<Item = &'static Model> {
        TABLES.models.iter().filter_map(move |history| history.on(self)).filter(|model| model.id != UNKNOWN_MODEL)
    }

    /// The alias that runs in place of exactly this id, if the id is retired.
    pub(crate) fn successor_of(self, id: &str) -> Option<&'static str> {
        self.models().find(|model| model.id.eq_ignore_ascii_case(id))?.sent_as
    }

    /// Who gets a built-in tool, if a recorded session of this release had it.
    pub(crate) fn tool(self, name: &str) -> Option<Availability> {
        named(&TABLES.tools, name)?.on(self).copied()
    }

    pub(crate) fn tools(self) -> impl Iterator<Item = (&'static str, Availability)> {
        TABLES.tools.iter().filter_map(move |history| Some((history.name, *history.on(self)?)))
    }

    pub(crate) fn built_ins(self) -> impl Iterator<Item = &'static BuiltInAgent> {
        TABLES.built_ins.iter().filter_map(move |history| history.on(self))
    }

    /// Whether it reads this one of the catalogue's fields.
    pub(crate) fn has_field(self, name: &str) -> bool {
        named(&TABLES.fields, name).is_none_or(|history| history.on(self).is_some())
    }

    /// The skills that come with it, and that an agent can preload.
    pub(crate) fn bundled_skills(self) -> impl Iterator<Item = &'static str> {
        TABLES.skills.iter().filter(move |history| history.on(self).is_some()).map(|history| history.name)
    }
}

impl Table {
    /// The names that any release has in it.
    pub(crate) fn names(self) -> Vec<&'static str> {
        fn of<T>(table: &[History<T>]) -> Vec<&'static str> {
            table.iter().map(|history| history.name).collect()
        }
        match self {
            Self::Aliases => of(&TABLES.aliases),
            Self::Tools => of(&TABLES.tools),
            Self::BuiltIns => of(&TABLES.built_ins),
            Self::Fields => of(&TABLES.fields),
        }
    }

    pub(crate) fn has(self, name: &str, release: Release) -> bool {
        match self {
            Self::Aliases => release.alias(name).is_some(),
            Self::Tools => release.tool(name).is_some(),
            Self::BuiltIns => release.built_ins().any(|agent| agent.name == name),
            Self::Fields => release.has_field(name),
        }
    }
}

fn named<T>(table: &'static [History<T>], name: &str) -> Option<&'static History<T>> {
    table.iter().find(|history| history.name == name)
}

/// Whether `rest` goes on with more of a version number, and not with a date or a suffix.
fn continues_version(rest: &str) -> bool {
    let digits = rest.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    (1..DATE_DIGITS).contains(&digits)
}

impl Tables {
    fn read(data: &'static Value) -> Self {
        let dated = |(version, date): (&'static str, &'static Value)| (Release::at(version), date.as_str());
        let mut releases: Vec<_> = members(&data["releases"]).map(dated).collect();
        releases.order();
        let mut models = History::read_all(&data["models"], Model::read);
        models.order_by_key(|history| Reverse(version_numbers(history.name)));
        Self {
            releases,
            models,
            aliases: History::read_all(&data["aliases"], |_, id| id.as_str().expect("an alias stands for an id")),
            tools: History::read_all(&data["tools"], Availability::read),
            built_ins: History::read_all(&data["builtIns"], BuiltInAgent::read),
            fields: History::read_all(&data["fields"], |_, _| ()),
            skills: History::read_all(&data["skills"], |_, _| ()),
        }
    }
}

/// `opus-4-5` for `claude-opus-4-5-20251101`.
fn version_of(id: &str) -> &str {
    let version = id.strip_prefix(ID_PREFIX).unwrap_or(id);
    match version.rsplit_once('-') {
        Some((undated, date)) if date.len() == DATE_DIGITS => undated,
        _ => version,
    }
}

/// `[4, 5]` for `claude-opus-4-5-20251101`.
fn version_numbers(id: &str) -> Vec<u32> {
    version_of(id).split('-').filter_map(|part| part.parse().ok()).collect()
}

fn texts(list: &'static Value) -> Option<Vec<&'static str>> {
    Some(list.as_array()?.iter().filter_map(Value::as_str).collect())
}

impl Model {
    fn read(id: &'static str, keys: &'static Value) -> Self {
        Self {
            id,
            version: version_of(id),
            default_effort: keys["effort"].as_str(),
            lowers: texts(&keys["lowers"]).unwrap_or_default(),
            holds_effort: keys["holdsEffort"] == true,
            takes_user_effort: keys["userEffort"] == true,
            has_task_list: keys["taskList"] == true,
            has_auto_mode: keys["auto"] == true,
            stands_in: keys["standsIn"] == true,
            sent_as: keys["sentAs"].as_str(),
        }
    }
}

impl Availability {
    fn read(tool: &'static str, keys: &'static Value) -> Self {
        let presence = match keys["presence"].as_str() {
            Some("always") => Presence::Always,
            Some("terminal") => Presence::Terminal,
            Some("taskList") => Presence::TaskList,
            Some("withoutBash") => Presence::WithoutBash,
            _ => panic!("releases.json gives {tool} an unknown presence"),
        };
        let reach = match keys["reach"].as_str() {
            Some("any") => Reach::Any,
            Some("foreground") => Reach::Foreground,
            Some("planner") => Reach::Planner,
            Some("nobody") => Reach::Nobody,
            _ => panic!("releases.json gives {tool} an unknown reach"),
        };
        Self { presence, reach }
    }
}

impl BuiltInAgent {
    fn read(name: &'static str, keys: &'static Value) -> Self {
        Self {
            name,
            tools: texts(&keys["tools"]),
            disallowed_tools: texts(&keys["disallowedTools"]).unwrap_or_default(),
            model: keys["model"].as_str(),
            permission_mode: keys["permissionMode"].as_str(),
            terminal_only: keys["terminalOnly"] == true,
        }
    }
}
