//! Collects the references of each file, as they are written. Whom they reach is worked out later.

use std::sync::Arc;

use super::calls::{self, Call, Certainty};
use super::files::{self, NamedFile};
use super::hooks::{HookSlip, Slip, relative_script, variables};
use super::{ReferenceKind, Referrer, ReferrerKind};
use crate::engine::catalogue::hooks::{EVENTS, GUARDS};
use crate::engine::catalogue::one_of;
use crate::engine::definition::Definition;
use crate::engine::discovery::skills::Skill;
use crate::engine::discovery::{Discovery, Scope, scope_by_path};
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, find, json};
use crate::engine::paths;
use crate::engine::release::Behaviour;
use crate::engine::session::Session;
use crate::engine::session::hooks::matcher::{AGENT_EVENTS, TOOL_EVENTS};
use crate::engine::session::hooks::{self, HookFault, HookProblem, Hooks};
use crate::engine::session::plugins::Plugin;
use crate::engine::session::settings::SettingsFile;
use crate::engine::text::{Place, Span};
use crate::engine::workspace::Workspace;

#[derive(Debug)]
pub(crate) enum Written {
    Name(Name),
    File(NamedFile),
    HookSlip(HookSlip),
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

pub(crate) fn calls_in_prompt(definition: &Definition) -> Vec<Call> {
    let in_flag = find(&definition.entries, "prompt").filter(|_| definition.home.scope == Scope::Flag);
    let after_fields = definition.entries.last().map_or(0, |last| last.span().end);
    calls::find(definition.text(), in_flag.map_or(after_fields..definition.text().len(), Entry::value_span))
}

/// The references in an agent's hooks, and those among its [`calls_in_prompt`].
pub(crate) fn in_agent(definition: &Definition, calls: &[Call], session: &Session) -> Vec<Written> {
    let from = Referrer {
        kind: ReferrerKind::Agent,
        name: definition.name.clone(),
        file: definition.file.clone(),
        plugin: definition.home.plugin.as_ref().map(|plugin| plugin.name.clone()),
    };
    let mut file = File::new(session, from, definition.text());
    file.add_calls(calls);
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
        found.extend(in_settings(workspace, session, settings).into_iter().flatten());
    }
    for plugin in session.plugins.iter().filter(|plugin| plugin.off.is_none()) {
        found.extend(in_plugin_hooks(workspace, session, plugin));
    }
    found.extend(files::in_marketplaces(workspace).map(Written::File));
    found
}

fn in_settings(workspace: &Workspace, session: &Session, settings: &SettingsFile) -> Option<Vec<Written>> {
    let root = settings.root.as_ref().ok()?;
    let mut file = match settings.file.path() {
        Some(path) => File::at(workspace, session, ReferrerKind::Hooks, path)?,
        None => {
            let (name, file) = (settings.file.name().into(), settings.file.clone());
            File::new(session, Referrer { kind: ReferrerKind::Hooks, name, file, plugin: None }, &session.command.text)
        }
    };
    file.read_unchecked_hooks(root.get("hooks").map(Hooks::read).as_slice(), root.entries());
    Some(file.found)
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
    let hooks = field("hooks").map(Hooks::read);
    let fatal = hooks.iter().flat_map(|hooks| &hooks.faults).find(|fault| fault.is_fatal()).cloned();
    let fatal = fatal.or_else(|| hooks::misplaced(&document.entries));
    match fatal.filter(|_| session.release.has(Behaviour::SkipsFileForLostGuard)) {
        Some(HookFault { span, problem, .. }) => file.add_slip(span, true, Slip::LosesAll(problem)),
        None => file.read_unchecked_hooks(hooks.as_slice(), &document.entries),
    }
    file.read_calls(document.body);
    Some(file.found)
}

/// Those of `hooks/hooks.json`, of the manifest itself, and of the files that the manifest names.
fn in_plugin_hooks(workspace: &Workspace, session: &Session, plugin: &Plugin) -> Vec<Written> {
    let mut found = Vec::new();
    for path in plugin.hook_paths(workspace) {
        let Some(mut file) = File::at(workspace, session, ReferrerKind::Hooks, &path) else { continue };
        match json::parse(file.text) {
            Ok(root) => {
                file.read_unchecked_hooks(
                    &hooks::of_plugin_file(&root, path == plugin.manifest_path()),
                    root.entries(),
                );
            }
            Err(error) if error.past_limit => {}
            Err(error) => {
                let span = error.offset..file.text.ceil_char_boundary(error.offset + 1);
                file.add_slip(span, GUARDS.iter().any(|event| file.text.contains(event)), Slip::NotJson(error.message));
            }
        }
        found.append(&mut file.found);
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

    fn add_slip(&mut self, span: Span, is_guard: bool, slip: Slip) {
        self.found.push(Written::HookSlip(HookSlip {
            place: Place::new(self.from.file.clone(), span),
            is_guard,
            slip,
        }));
    }

    fn read_calls(&mut self, within: Span) {
        self.add_calls(&calls::find(self.text, within));
    }

    fn add_calls(&mut self, calls: &[Call]) {
        for call in calls {
            let name = &self.text[call.span.clone()];
            let certainty = if self.has_made_up_plugin(name) { Certainty::MaybeProse } else { call.certainty };
            self.add(call.kind, name, call.span.clone(), certainty);
        }
    }

    /// As in `my-plugin:reviewer`, unless a plugin of that name is here.
    fn has_made_up_plugin(&self, name: &str) -> bool {
        let is_here = |plugin: &str| self.session.plugins.iter().any(|it| it.name == plugin);
        name.split_once(':').is_some_and(|(plugin, _)| calls::is_ones_own(plugin) && !is_here(plugin))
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

    /// Hooks whose shape no earlier stage has judged. `beside` is the file's other keys.
    fn read_unchecked_hooks(&mut self, all: &[Hooks], beside: &[Entry]) {
        for stray in beside.iter().filter(|entry| one_of(EVENTS, &entry.key).is_some() && holds_hooks(&entry.value)) {
            let slip = Slip::Malformed(HookProblem::MisplacedEvent(stray.key.clone()));
            self.add_slip(stray.key_span.clone(), GUARDS.contains(&&*stray.key), slip);
        }
        for hooks in all {
            for fault in &hooks.faults {
                let loses_all = fault.is_in_an_item() && !self.session.release.has(Behaviour::SkipsFileForLostGuard);
                let slip = if loses_all { Slip::LosesAll } else { Slip::Malformed };
                self.add_slip(fault.span.clone(), fault.is_fatal(), slip(fault.problem.clone()));
            }
            // JSON has no comments, so people write keys such as `_note`, or turn an event off as `_Stop`.
            let is_meant = |entry: &&Entry| entry.key.starts_with(char::is_alphabetic) && holds_hooks(&entry.value);
            for unknown in hooks.unknown.iter().filter(is_meant) {
                let events = hooks.events.iter().map(|event| event.key.clone()).collect();
                self.add_slip(unknown.key_span.clone(), false, Slip::UnknownEvent(unknown.key.clone(), events));
            }
            self.read_hooks(hooks);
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
                for handler in handlers {
                    self.read_command(handler, &event.key, &folders);
                }
            }
        }
    }

    fn read_command(&mut self, handler: &Node, event: &str, folders: &files::Folders) {
        let is_command = handler.get("type").and_then(Node::as_str) == Some("command");
        let Some(command) = handler.get("command").filter(|_| is_command) else { return };
        let is_guard = GUARDS.contains(&event);
        if let Some(name) = variables::in_command(handler, self.session) {
            self.add_slip(command.span.clone(), is_guard, Slip::UnsetVariable(name));
        }
        // These run before anything can change the folder, which is then the project's. A plugin lies elsewhere.
        let runs_in_its_folder = matches!(event, "SessionStart" | "Setup") && folders.plugin.is_none();
        if !runs_in_its_folder && let Some(script) = relative_script(handler, &|path| folders.anchor_for(path)) {
            self.add_slip(command.span.clone(), is_guard, Slip::RelativeScript(script));
        }
    }
}

fn holds_hooks(value: &Node) -> bool {
    let is_hook = |item: &Node| !item.entries().is_empty();
    is_hook(value) || value.items().iter().any(is_hook)
}
