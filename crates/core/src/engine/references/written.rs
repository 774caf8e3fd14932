//! Collects the references of each file, as they are written. Whom they reach is worked out later.

use std::sync::Arc;

use super::calls::{self, Certainty};
use super::files::{self, NamedFile};
use super::{ReferenceKind, Referrer, ReferrerKind};
use crate::engine::definition::Definition;
use crate::engine::discovery::skills::Skill;
use crate::engine::discovery::{Discovery, Scope, scope_by_path};
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, find};
use crate::engine::paths;
use crate::engine::session::Session;
use crate::engine::session::hooks::Hooks;
use crate::engine::session::hooks::matcher::{AGENT_EVENTS, TOOL_EVENTS};
use crate::engine::session::plugins::Plugin;
use crate::engine::text::{Place, Span};
use crate::engine::workspace::Workspace;

#[derive(Debug)]
pub(crate) enum Written {
    Name(Name),
    File(NamedFile),
}

/// A name, or a whole matcher.
#[derive(Debug)]
pub(crate) struct Name {
    pub(crate) kind: ReferenceKind,
    pub(crate) text: String,
    /// Its place is the text itself, unless that is written with escapes.
    pub(crate) place: Place,
    pub(crate) certainty: Certainty,
    pub(crate) from: Arc<Referrer>,
}

impl Name {
    /// What the agent of this full name is called here: inside a plugin, prose may leave the plugin's name out.
    pub(crate) fn short_for<'a>(&self, agent: &'a str) -> &'a str {
        let in_plugin = self.from.plugin.as_deref().and_then(|plugin| agent.strip_prefix(plugin)?.strip_prefix(':'));
        in_plugin.unwrap_or(agent)
    }

    /// Whether this is exactly the name of that agent, in full or in short. The agent need not exist.
    pub(crate) fn spells(&self, agent: &str) -> bool {
        self.text == agent || self.text == self.short_for(agent)
    }
}

/// The references in an agent's prompt and hooks.
pub(crate) fn in_agent(definition: &Definition, session: &Session) -> Vec<Written> {
    let from = Referrer {
        kind: ReferrerKind::Agent,
        name: definition.name.clone(),
        file: definition.file.clone(),
        plugin: definition.home.plugin.as_ref().map(|plugin| plugin.name.clone()),
    };
    let mut file = File::new(session, from, definition.text());
    let in_flag = find(&definition.entries, "prompt").filter(|_| definition.home.scope == Scope::Flag);
    let after_fields = definition.entries.last().map_or(0, |last| last.span().end);
    file.read_calls(in_flag.map_or(after_fields..file.text.len(), Entry::value_span));
    if let Some(hooks) = &definition.fields().hooks {
        file.read_hooks(&hooks.value);
    }
    file.found
}

/// The references in commands, skills, instruction files, settings, plugins' hooks and marketplaces.
pub(crate) fn in_setup(workspace: &Workspace, session: &Session, discovery: &Discovery) -> Vec<Written> {
    let mut found = Vec::new();
    for skill in &discovery.skills {
        found.extend(in_skill(workspace, session, skill).into_iter().flatten());
    }
    for instructions in &discovery.instructions {
        if let Some(mut file) = File::at(workspace, session, ReferrerKind::Instructions, &instructions.path) {
            file.read_calls(0..file.text.len());
            found.append(&mut file.found);
        }
    }
    for settings in &session.settings.files {
        let hooks = settings.root.as_ref().ok().and_then(|root| root.get("hooks"));
        if let (Some(hooks), Some(mut file)) =
            (hooks, settings.file.path().and_then(|path| File::at(workspace, session, ReferrerKind::Hooks, path)))
        {
            file.read_hooks(&Hooks::read(hooks));
            found.append(&mut file.found);
        }
    }
    for plugin in session.plugins.iter().filter(|plugin| plugin.off.is_none()) {
        found.extend(in_plugin_hooks(workspace, session, plugin));
    }
    found.extend(files::in_marketplaces(workspace).map(Written::File));
    found
}

fn in_skill(workspace: &Workspace, session: &Session, skill: &Skill) -> Option<Vec<Written>> {
    let text = workspace.files.get(&skill.path)?.text();
    let kind = if paths::file_name(&skill.path) == "SKILL.md" { ReferrerKind::Skill } else { ReferrerKind::Command };
    let plugin = plugin_of(session, &skill.path).map(|plugin| plugin.name.clone());
    let from = Referrer { kind, name: skill.names.first()?.clone(), file: skill.path.as_str().into(), plugin };
    let mut file = File::new(session, from, text);
    let document = Document::read(text);
    let field = |key| find(&document.entries, key).map(|entry| &entry.value);
    if field("context").and_then(Node::as_str) == Some("fork") {
        file.read_value(ReferenceKind::SkillAgent, field("agent"));
    }
    if let Some(hooks) = field("hooks") {
        file.read_hooks(&Hooks::read(hooks));
    }
    file.read_calls(document.body);
    Some(file.found)
}

/// Those of `hooks/hooks.json`, of the manifest itself, and of the files that the manifest names.
fn in_plugin_hooks(workspace: &Workspace, session: &Session, plugin: &Plugin) -> Vec<Written> {
    let mut found = Vec::new();
    for (path, root) in plugin.hook_files(workspace) {
        let Some(mut file) = File::at(workspace, session, ReferrerKind::Hooks, &path) else { continue };
        if let Some(hooks) = root.get("hooks") {
            file.read_hooks(&Hooks::read(hooks));
            found.append(&mut file.found);
        }
    }
    found
}

/// The innermost plugin that is on and holds the file.
pub(crate) fn plugin_of<'a>(session: &'a Session, path: &str) -> Option<&'a Plugin> {
    let holds = |plugin: &&Plugin| {
        let inside = paths::below(path, &plugin.root);
        plugin.off.is_none() && inside.is_some_and(|inside| !inside.starts_with(".claude/"))
    };
    session.plugins.iter().filter(holds).max_by_key(|plugin| plugin.root.len())
}

/// One file that is being read.
struct File<'a> {
    session: &'a Session,
    from: Arc<Referrer>,
    text: &'a str,
    found: Vec<Written>,
}

impl<'a> File<'a> {
    fn new(session: &'a Session, from: Referrer, text: &'a str) -> Self {
        Self { session, from: from.into(), text, found: Vec::new() }
    }

    /// A file that goes by its path.
    fn at(workspace: &'a Workspace, session: &'a Session, kind: ReferrerKind, path: &str) -> Option<Self> {
        let plugin = plugin_of(session, path).filter(|_| kind == ReferrerKind::Hooks).map(|it| it.name.clone());
        let from = Referrer { kind, name: path.into(), file: path.into(), plugin };
        Some(Self::new(session, from, workspace.files.get(path)?.text()))
    }

    fn add(&mut self, kind: ReferenceKind, text: &str, span: Span, certainty: Certainty) {
        let (place, from) = (Place::new(self.from.file.clone(), span), self.from.clone());
        self.found.push(Written::Name(Name { kind, text: text.into(), place, certainty, from }));
    }

    fn read_calls(&mut self, within: Span) {
        for call in calls::find(self.text, within) {
            self.add(call.kind, &self.text[call.span.clone()], call.span, call.certainty);
        }
    }

    /// A string of YAML or JSON that is a name or a matcher.
    fn read_value(&mut self, kind: ReferenceKind, value: Option<&Node>) {
        let Some((text, span)) = value.and_then(|value| Some((value.as_str()?, &value.span))) else { return };
        let inside_quotes = self.text.get(span.clone()).and_then(|written| written.find(text));
        let span = inside_quotes.map_or(span.clone(), |at| span.start + at..span.start + at + text.len());
        if !text.is_empty() {
            self.add(kind, text, span, Certainty::Name);
        }
    }

    fn read_hooks(&mut self, hooks: &Hooks) {
        let path = self.from.file.path();
        let folders = files::Folders {
            plugin: self
                .from
                .plugin
                .as_ref()
                .and(path)
                .and_then(|path| plugin_of(self.session, path))
                .map(|it| it.root.as_str()),
            cwd: &self.session.cwd,
            is_users: path.is_some_and(|path| scope_by_path(path, self.session) == Scope::User),
        };
        for event in &hooks.events {
            let named = |events: &[&'static str]| events.iter().copied().find(|name| **name == *event.key);
            let of_agents = named(&AGENT_EVENTS).map(ReferenceKind::AgentMatcher);
            let kind = of_agents.or(named(&TOOL_EVENTS).map(ReferenceKind::ToolMatcher));
            for group in event.value.items() {
                if let Some(kind) = kind {
                    self.read_value(kind, group.get("matcher"));
                }
                let handlers = group.get("hooks").map_or(&[][..], Node::items);
                let scripts =
                    handlers.iter().filter_map(|it| files::script_of(it, &event.key, &self.from.file, &folders));
                self.found.extend(scripts.map(Written::File));
            }
        }
    }
}
