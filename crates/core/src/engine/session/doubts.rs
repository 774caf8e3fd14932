//! The keys of a session that can change an answer in a way that we do not model.

use super::Session;
use crate::engine::catalogue::manual::{Answer, Index, Standing};
use crate::engine::catalogue::variables::VARIABLES;
use crate::engine::catalogue::{one_of, settings as keys};
use crate::engine::node::{Node, json};
use crate::engine::text::{Place, Source};
use crate::engine::workspace::Workspace;
use crate::order::Order;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Doubt {
    /// A setting, a variable, a flag, a hook event or a key of a plugin.
    pub(crate) name: String,
    /// What it can change. `None` for a name that we do not know, which can change anything.
    pub(crate) answer: Option<Answer>,
    pub(crate) place: Place,
}

impl Index {
    /// `Some` if a name leaves a doubt, with the answer that it is about if we know the name.
    pub(crate) fn doubt_about(self, name: &str) -> Option<Option<Answer>> {
        match self.entry(name).map(|entry| entry.standing) {
            // The engine has an assumption of its own for each provider.
            Some(Standing::Doubt(_)) if one_of(VARIABLES, name).is_some() => None,
            Some(Standing::Doubt(answer)) => Some(Some(answer)),
            Some(Standing::Modelled | Standing::Unrelated(_)) => None,
            None => match self {
                Self::Settings | Self::Flags => Some(None),
                Self::Variables => (name.starts_with("CLAUDE_CODE_") || name.starts_with("ANTHROPIC_")).then_some(None),
                // Claude Code passes over what it does not know there.
                Self::HookEvents | Self::PluginKeys | Self::SkillFields => None,
            },
        }
    }
}

pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Doubt> {
    let mut doubts: Vec<Doubt> = Vec::new();
    let mut add = |index: Index, name: &str, place: Place| {
        doubts.extend(index.doubt_about(name).map(|answer| Doubt { name: name.into(), answer, place }));
    };
    for key in session.settings.keys() {
        for event in key.value.entries().iter().filter(|_| key.name == keys::HOOKS) {
            add(Index::HookEvents, &event.key, Place::new(key.place.file.clone(), event.key_span.clone()));
        }
        add(Index::Settings, &key.name, key.place);
    }
    for variable in &session.environment.assignments {
        add(Index::Variables, &variable.name, variable.place.clone());
    }
    for flag in &session.command.given {
        add(Index::Flags, flag.name, Place::new(Source::Args, flag.span.clone()));
    }
    for flag in &session.command.unknown {
        add(Index::Flags, &flag.text, flag.place());
    }
    for path in session.plugins.iter().filter(|plugin| plugin.off.is_none()).map(|plugin| plugin.manifest_path()) {
        let manifest = workspace.files.get(&path).and_then(|file| json::parse(file.text()).ok());
        for key in manifest.iter().flat_map(Node::entries) {
            add(Index::PluginKeys, &key.key, Place::new(path.as_str(), key.key_span.clone()));
        }
    }
    for list in session.unjudged_lists_of_servers() {
        doubts.push(Doubt { name: list.key.into(), answer: Some(Answer::Tools), place: list.place_of(list.node) });
    }
    // The order of a JSON file's keys means nothing, and a shared copy does not keep it.
    for of_one_file in
        doubts.chunk_by_mut(|one, next| one.place.file.path().is_some() && one.place.file == next.place.file)
    {
        of_one_file.order_by(|one, other| one.name.cmp(&other.name));
    }
    doubts
}
