//! Finds the skills that an agent can preload.

mod powers;

pub(crate) use powers::{Powers, commands_in};

use super::Discovery;
use crate::engine::catalogue::variables::{self, ON};
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::frontmatter::Document;
use crate::engine::name_index::NameIndex;
use crate::engine::node::{Entry, find as find_entry};
use crate::engine::paths::{self, MANAGED};
use crate::engine::session::Session;
use crate::engine::session::environment::says;
use crate::engine::session::plugins::Plugin;
use crate::engine::trace::Omission;
use crate::engine::workspace::{Found, Workspace};

const SKILL_FILE: &str = "/SKILL.md";

#[derive(Debug)]
pub(crate) struct Skill {
    /// Empty for a skill that comes with Claude Code.
    pub(crate) path: String,
    /// Each name that finds it, its main one first.
    pub(crate) names: Vec<String>,
    /// False with `disable-model-invocation`, and where a setting turns it off.
    pub(crate) invocable: bool,
    /// Why else the model is not told of it.
    hidden: Option<Omission>,
    pub(crate) powers: Powers,
    pub(crate) plugin_root: Option<String>,
}

impl Skill {
    /// Why it is never preloaded.
    pub(crate) fn withheld(&self) -> Option<&Omission> {
        match &self.hidden {
            Some(Omission::TurnedOff(_)) => self.hidden.as_ref(),
            _ if !self.invocable => Some(&Omission::ModelInvocationDisabled),
            hidden => hidden.as_ref(),
        }
    }
}

/// Strongest first.
pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Skill> {
    if session.safe_mode().is_some() || session.command.has(flags::DISABLE_SKILLS) {
        return Vec::new();
    }
    let is_open = session.plugins_only_for("skills").is_none();
    let reads = |source| is_open && session.command.excludes(source).is_none();
    let reads_managed = session.environment.turned_on(variables::DISABLE_MANAGED_SKILLS).is_none();
    let mut folders = Vec::from_iter(reads_managed.then(|| paths::join(MANAGED, ".claude")));
    folders.extend(reads("user").then(|| session.user_folder.clone()));
    if reads("project") {
        let project = session.project_folders().map(String::from).chain(session.added_folders());
        folders.extend(project.map(|folder| paths::join(&folder, ".claude")));
    }
    let mut skills = Vec::new();
    for folder in folders {
        skills.extend(in_skills(workspace, &paths::join(&folder, "skills"), None));
        skills.extend(in_commands(workspace, &folder, None).filter(|_| is_open));
    }
    for plugin in session.plugins.iter().filter(|plugin| plugin.off.is_none()) {
        for folder in [&paths::join(&plugin.root, "skills")].into_iter().chain(&plugin.skill_folders) {
            skills.extend(in_skills(workspace, folder, Some(plugin)));
        }
        skills.extend(in_commands(workspace, &plugin.root, Some(plugin)));
    }
    let bundled_off = session.disabled(variables::DISABLE_BUNDLED_SKILLS, keys::BUNDLED_SKILLS_OFF);
    skills.extend(session.release.bundled_skills().map(|name| Skill {
        path: String::new(),
        names: vec![name.into()],
        invocable: true,
        hidden: bundled_off.clone().map(Omission::TurnedOff),
        powers: Powers::default(),
        plugin_root: None,
    }));
    for skill in skills.iter_mut().filter(|skill| skill.plugin_root.is_none()) {
        skill.hidden = overridden(session, &skill.names[0]).or(skill.hidden.take());
        skill.invocable &= !matches!(skill.hidden, Some(Omission::TurnedOff(_)));
    }
    skills
}

/// The entry of `skillOverrides` that keeps a skill from the model. The strongest file that names it counts.
fn overridden(session: &Session, name: &str) -> Option<Omission> {
    let (setting, state) =
        session.settings.values(keys::SKILL_OVERRIDES).find_map(|it| Some((it, it.node.get(name)?)))?;
    matches!(state.as_str()?, "off" | "user-invocable-only").then(|| Omission::TurnedOff(setting.origin_of(state)))
}

fn in_skills(workspace: &Workspace, folder: &str, plugin: Option<&Plugin>) -> impl Iterator<Item = Skill> {
    workspace.files_under(folder).filter_map(move |file| {
        let name = file.relative.strip_suffix(SKILL_FILE).filter(|name| !name.contains('/'))?;
        Some(read(&file, name, plugin, true))
    })
}

fn in_commands(workspace: &Workspace, folder: &str, plugin: Option<&Plugin>) -> impl Iterator<Item = Skill> {
    workspace.files_under(&paths::join(folder, "commands")).filter_map(move |file| {
        let name = file.relative.strip_suffix(SKILL_FILE).or(file.relative.strip_suffix(".md"))?;
        Some(read(&file, &name.replace('/', ":"), plugin, false))
    })
}

fn read(file: &Found, name: &str, plugin: Option<&Plugin>, is_skill: bool) -> Skill {
    let Document { entries, body, .. } = Document::read(file.contents.text());
    let powers = Powers::read(file.contents.text(), &entries, body);
    let full = |name: &str| plugin.map_or(name.into(), |plugin| format!("{}:{name}", plugin.name));
    let main = full(name);
    let mut names = vec![main.clone()];
    names.extend(main.match_indices(':').map(|(colon, _)| main[colon + 1..].into()));
    if let Some(written) = text_of(&entries, "name").filter(|_| is_skill || plugin.is_some()) {
        names.extend(is_skill.then(|| full(&written)).into_iter().chain([written]));
    }
    let invocable = text_of(&entries, "disable-model-invocation").is_none_or(|disabled| !says(&disabled, &ON));
    Skill {
        path: file.path.into(),
        names,
        invocable,
        hidden: hidden(&entries, plugin.is_some()),
        powers,
        plugin_root: plugin.map(|it| it.root.clone()),
    }
}

fn text_of(entries: &[Entry], key: &str) -> Option<String> {
    let node = &find_entry(entries, key)?.value;
    (!node.is_null()).then(|| node.stringified()).filter(|text| !text.is_empty())
}

fn hidden(entries: &[Entry], in_plugin: bool) -> Option<Omission> {
    if in_plugin {
        let described = text_of(entries, "description").or_else(|| text_of(entries, "when_to_use"));
        described.is_none().then_some(Omission::PluginSkillWithoutDescription)
    } else {
        super::instructions::waits_for_paths(entries).then_some(Omission::SkillWaitsForPaths)
    }
}

pub(super) fn by_name(skills: &[Skill]) -> NameIndex {
    let mut names = Vec::new();
    for (position, skill) in skills.iter().enumerate() {
        names.extend(skill.names.iter().map(|name| (name.as_str(), position)));
    }
    NameIndex::of(&mut names.into_iter())
}

impl Discovery {
    /// The skill that `name` finds. One that is withheld gives way to any other.
    pub(crate) fn skill_named(&self, name: &str) -> Option<&Skill> {
        let alike = self.skills_by_name.alike(name).into_iter().map(|position| &self.skills[position]);
        let found = alike.filter(|skill| skill.names.iter().any(|own| own == name));
        found.min_by_key(|skill| (skill.withheld().is_some(), skill.names[0] != name))
    }

    /// The name of a skill that `typed` may be a slip for.
    pub(crate) fn nearest_skill(&self, typed: &str) -> Option<&str> {
        self.skills_by_name.nearest(typed, &|position| self.skills[position].names.iter().map(String::as_str).collect())
    }
}
