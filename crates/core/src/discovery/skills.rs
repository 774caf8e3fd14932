//! Finds the skills that an agent can preload.

use crate::catalogue::flags;
use crate::frontmatter::Document;
use crate::node::find as find_entry;
use crate::paths::{self, MANAGED};
use crate::session::Session;
use crate::workspace::{Found, Workspace};

#[derive(Debug)]
pub(crate) struct Skill {
    pub(crate) path: String,
    /// Each name that finds it, its main one first.
    pub(crate) names: Vec<String>,
    /// False with `disable-model-invocation`.
    pub(crate) invocable: bool,
}

/// Strongest first.
pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Skill> {
    let command = &session.command;
    if command.has(flags::SAFE_MODE) {
        return Vec::new();
    }
    let reads = |source| command.excludes(source).is_none() && session.plugins_only().is_none();
    let mut folders = vec![(paths::join(MANAGED, ".claude"), None)];
    folders.extend(reads("user").then(|| (session.user_folder.clone(), None)));
    if reads("project") {
        let project = session.project_folders().map(String::from).chain(session.added_folders());
        folders.extend(project.map(|folder| (paths::join(&folder, ".claude"), None)));
    }
    let plugins = session.plugins.iter().filter(|plugin| plugin.off.is_none());
    folders.extend(plugins.map(|plugin| (plugin.root.clone(), Some(plugin.name.as_str()))));

    let mut skills = Vec::new();
    for (folder, plugin) in folders {
        for file in workspace.files_under(&paths::join(&folder, "skills")) {
            let name = file.relative.strip_suffix("/SKILL.md").filter(|name| !name.contains('/'));
            skills.extend(name.map(|name| read(&file, name.into(), plugin)));
        }
        for file in workspace.files_under(&paths::join(&folder, "commands")) {
            skills.extend(file.relative.strip_suffix(".md").map(|name| read(&file, name.replace('/', ":"), plugin)));
        }
    }
    skills
}

fn read(file: &Found, name: String, plugin: Option<&str>) -> Skill {
    let entries = Document::read(file.contents.text()).entries;
    let field = |key| find_entry(&entries, key).map(|entry| entry.value.stringified());
    let short: Vec<String> = [name].into_iter().chain(field("name")).collect();
    let full = plugin.into_iter().flat_map(|plugin| short.iter().map(move |name| format!("{plugin}:{name}")));
    Skill {
        path: file.path.into(),
        names: full.chain(short.iter().cloned()).collect(),
        invocable: field("disable-model-invocation").is_none_or(|disabled| disabled != "true"),
    }
}

/// The skill that `name` finds.
pub(crate) fn named<'a>(skills: &'a [Skill], name: &str) -> Option<&'a Skill> {
    let by_main_name = skills.iter().find(|skill| skill.names[0] == name);
    by_main_name.or_else(|| skills.iter().find(|skill| skill.names.iter().any(|other| other == name)))
}
