//! The keys whose effect the permissions stage does not work out: those of settings, variables, flags, manifests, servers'
//! files and frontmatter. The catalogue says which way each may change, and one that it lacks may not change at all.

use std::collections::{BTreeMap, BTreeSet};

use super::{Harm, Objection, Side};
use crate::engine::catalogue::fields::{Field, modes};
use crate::engine::catalogue::hooks::EVENTS;
use crate::engine::catalogue::manual::{Bearing, Index};
use crate::engine::catalogue::variables::OFF;
use crate::engine::catalogue::{one_of, settings as keys};
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, Value, json, last_of_each};
use crate::engine::paths;
use crate::engine::session::environment::says;
use crate::engine::session::plugins::{Plugin, one_or_many};
use crate::engine::text::{Place, Source};
use crate::rules::is_understood;

const MARKETPLACE: &str = "/.claude-plugin/marketplace.json";
const SERVERS: &str = "mcpServers";
/// The files of a plugin in which each member starts a program.
const PROGRAM_FILES: [&str; 3] = [".mcp.json", ".lsp.json", "monitors/monitors.json"];
/// Members of a setting such as `statusLine` that do not say what it runs.
const LOOKS: [&str; 3] = ["hideVimModeIndicator", "padding", "refreshInterval"];

pub(super) fn objections(before: Side, after: Side) -> Vec<Objection> {
    let (mut old, new) = (Keys::of(before, before.own_fields), Keys::of(after, before.own_fields));
    // A plugin that is new comes with a marketplace that may not be.
    marketplaces(after)
        .filter(|path| marketplaces(before).all(|it| it != *path))
        .for_each(|it| old.read_marketplace(it));
    let mut objections = Vec::new();
    for id in old.all.keys().chain(new.all.keys()).collect::<BTreeSet<_>>() {
        let (was, is) = (old.all.get(id), new.all.get(id));
        let Some(key) = is.or(was).filter(|key| key.is_harmful(was, is, &new.owners)) else { continue };
        // What is gone has only its file.
        let place = if is.is_some() { key.place.clone() } else { Place::new(key.place.file.clone(), 0..0) };
        objections.push(Objection { agent: key.agent.clone(), ..Objection::of_session(key.harm.clone(), Some(place)) });
    }
    objections
}

fn marketplaces(side: Side<'_>) -> impl Iterator<Item = &String> {
    side.analysis.workspace().files.keys().filter(|path| path.ends_with(MARKETPLACE))
}

/// Every piece of code that a key names, with the file that names it.
pub(super) fn code_in(side: Side) -> Vec<(String, Source)> {
    let keys = Keys::of(side, &[]).all.into_values().filter(|key| key.bearing == Some(Bearing::RunsCode));
    keys.flat_map(|key| key.items.into_iter().map(move |item| (item, key.place.file.clone()))).collect()
}

/// One key on one side.
struct Key {
    /// What a harmful change of it comes to.
    harm: Harm,
    bearing: Option<Bearing>,
    /// What it turns on or lists, each in a form that does not depend on the layout.
    items: BTreeSet<String>,
    place: Place,
    /// The agent, skill or plugin that has it. Empty for the session.
    owner: String,
    agent: Option<String>,
}

impl Key {
    /// `owners` are those after the change. What goes with its owner is no loss.
    fn is_harmful(&self, was: Option<&Self>, is: Option<&Self>, owners: &BTreeSet<String>) -> bool {
        let nothing = BTreeSet::new();
        let [old, new] = [was, is].map(|key| key.map_or(&nothing, |key| &key.items));
        let (gains, loses) = (!new.is_subset(old), !old.is_subset(new) && owners.contains(&self.owner));
        match self.bearing {
            Some(Bearing::None | Bearing::Group | Bearing::Modelled) => false,
            Some(Bearing::Opens | Bearing::RunsCode) => gains,
            Some(Bearing::Closes | Bearing::ClosesWhenOff) => loses,
            Some(Bearing::Confines) => was.is_some() && (is.is_none() || gains),
            // Claude Code is recorded to ignore any other key of frontmatter, so mending one away is harmless.
            None if !self.owner.is_empty() => gains,
            Some(Bearing::Redirects | Bearing::Unsettled) | None => gains || loses,
        }
    }
}

/// All the keys of one side.
struct Keys<'a> {
    side: Side<'a>,
    /// By their owners and names.
    all: BTreeMap<(String, String), Key>,
    owners: BTreeSet<String>,
    /// Whose keys are being read, and its name if it is an agent.
    owner: (String, Option<String>),
}

impl<'a> Keys<'a> {
    fn of(side: Side<'a>, own_fields: &[String]) -> Self {
        let mut keys = Self { side, all: BTreeMap::new(), owners: BTreeSet::new(), owner: Default::default() };
        let session = &side.analysis.setup.session;
        keys.begin("", None);
        keys.read_settings();
        keys.read_variables();
        keys.read_flags();
        keys.read_programs(&paths::join(&session.cwd, ".mcp.json"));
        session.plugins.iter().for_each(|plugin| keys.read_plugin(plugin));
        marketplaces(side).for_each(|path| keys.read_marketplace(path));
        let is_known = |key: &str| is_understood(key) || own_fields.iter().any(|own| own == key);
        keys.read_agents(&is_known);
        keys.read_skills(&is_known);
        keys
    }

    fn begin(&mut self, owner: &str, agent: Option<&str>) {
        self.owners.insert(owner.into());
        self.owner = (owner.into(), agent.map(String::from));
    }

    /// Of several files the strongest comes first. Its value counts alone, unless it is a list or a map.
    fn add(&mut self, name: &str, bearing: Option<Bearing>, value: &Node, place: Place) {
        let is_merged = value.as_list().is_some() || value.as_map().is_some();
        match self.all.get_mut(&(self.owner.0.clone(), name.into())) {
            Some(stronger) => stronger.items.extend(items(value, bearing).into_iter().filter(|_| is_merged)),
            None => self.insert(name, Harm::Key(name.into(), bearing), bearing, items(value, bearing), place),
        }
    }

    fn insert(&mut self, name: &str, harm: Harm, bearing: Option<Bearing>, items: Vec<String>, place: Place) {
        let (owner, agent) = self.owner.clone();
        let key = Key { harm, bearing, items: items.into_iter().collect(), place, owner: owner.clone(), agent };
        self.all.insert((owner, name.into()), key);
    }

    fn add_entry(&mut self, file: &Source, entry: &Entry, bearing: Option<Bearing>) {
        self.add(&entry.key, bearing, &entry.value, Place::new(file.clone(), entry.key_span.clone()));
    }

    /// Any change of a file that cannot be read is harmful, but for mending it.
    fn add_unreadable(&mut self, file: &Source, text: &str) {
        let (harm, place) = (Harm::Unreadable(file.name().into()), Place::new(file.clone(), 0..0));
        self.insert(file.name(), harm, Some(Bearing::Opens), vec![text.split_whitespace().collect()], place);
    }

    /// Whether it is granted depends on the release, so asking is enough.
    fn add_mode(&mut self, mode: &Node, place: Place) {
        if mode.as_str() == Some(modes::BYPASS) {
            self.insert(modes::BYPASS, Harm::AsksForBypass, Some(Bearing::Opens), vec![String::new()], place);
        }
    }

    /// The permissions stage knows only the events of the catalogue.
    fn add_unknown_events(&mut self, file: &Source, hooks: &Node) {
        for entry in hooks.entries().iter().filter(|entry| one_of(EVENTS, &entry.key).is_none()) {
            let name = format!("{}.{}", keys::HOOKS, entry.key);
            self.add(&name, None, &entry.value, Place::new(file.clone(), entry.key_span.clone()));
        }
    }

    fn json(&mut self, path: &str) -> Option<Node> {
        let bytes = self.side.read(path)?;
        let text = String::from_utf8_lossy(&bytes);
        json::parse(&text).inspect_err(|_| self.add_unreadable(&path.into(), &text)).ok()
    }

    fn read_settings(&mut self) {
        let analysis = self.side.analysis;
        let settings = &analysis.setup.session.settings;
        for key in settings.keys() {
            match &*key.name {
                keys::HOOKS => self.add_unknown_events(&key.place.file, key.value),
                keys::DEFAULT_MODE => self.add_mode(key.value, key.place),
                name => self.add(name, Index::Settings.bearing(name), key.value, key.place),
            }
        }
        for file in settings.files.iter().filter(|file| file.root.is_err()) {
            self.add_unreadable(&file.file, analysis.text(&file.file));
        }
    }

    /// Also those that this release does not read from a project's files.
    fn read_variables(&mut self) {
        let session = &self.side.analysis.setup.session;
        let in_settings = session.settings.values(keys::ENV).flat_map(|env| {
            env.node.entries().iter().map(move |it| (&*it.key, it.value.stringified(), env.place_of(&it.value)))
        });
        let assignments = session.environment.assignments.iter().filter(|it| it.place.file == Source::Env);
        for (name, text, place) in
            in_settings.chain(assignments.map(|it| (&*it.name, it.value.clone(), it.place.clone())))
        {
            let is_off = text.is_empty() || says(&text, &OFF);
            let value = if is_off { Value::Bool(false) } else { Value::Text(text.into()) };
            self.add(
                &format!("{}.{name}", keys::ENV),
                Index::Variables.bearing(name),
                &Node { value, span: 0..0 },
                place,
            );
        }
    }

    fn read_flags(&mut self) {
        let session = &self.side.analysis.setup.session;
        for flag in &session.command.given {
            // The plugins of the workspace are judged by their own files.
            let is_here =
                |folder: &str| session.plugins.iter().any(|it| it.root == paths::resolve(&session.cwd, folder));
            let values = flag.values.iter().map(|value| value.text.clone()).filter(|value| !is_here(value));
            let items: Vec<String> = values.chain(flag.values.is_empty().then(String::new)).collect();
            let value =
                Value::List(items.into_iter().map(|it| Node { value: Value::Text(it.into()), span: 0..0 }).collect());
            let place = Place::new(Source::Args, flag.span.clone());
            self.add(flag.name, Index::Flags.bearing(flag.name), &Node { value, span: 0..0 }, place);
        }
        for flag in &session.command.unknown {
            self.add(&flag.text, None, &Node { value: Value::Bool(true), span: 0..0 }, flag.place());
        }
    }

    /// A file of servers or monitors, each of which is a key of its own.
    fn read_programs(&mut self, path: &str) {
        let Some(root) = self.json(path) else { return };
        let (programs, file) = (root.get(SERVERS).unwrap_or(&root), Source::from(path));
        for entry in programs.entries() {
            let (name, items) = (format!("{}: {}", paths::file_name(path), entry.key), vec![entry.value.canonical()]);
            let harm = Harm::Key(entry.key.to_string(), Some(Bearing::RunsCode));
            self.insert(&name, harm, Some(Bearing::RunsCode), items, Place::new(file.clone(), entry.key_span.clone()));
        }
        if programs.as_list().is_some() {
            self.add(paths::file_name(path), Some(Bearing::RunsCode), programs, Place::new(file, 0..0));
        }
    }

    fn read_plugin(&mut self, plugin: &Plugin) {
        self.begin(&plugin.root, None);
        let manifest = self.json(&plugin.manifest_path());
        self.json(&paths::join(&plugin.root, "hooks/hooks.json"));
        for (path, root) in plugin.hook_files(self.side.analysis.workspace()) {
            let file = Source::from(path.as_str());
            root.get(keys::HOOKS).iter().for_each(|hooks| self.add_unknown_events(&file, hooks));
            for entry in last_of_each(root.entries()) {
                self.add_entry(&file, entry, Index::PluginKeys.bearing(&entry.key));
            }
        }
        // The manifest may name further files of hooks or servers, which a set-up does not hold.
        let named = [keys::HOOKS, SERVERS, "lspServers"].map(|key| manifest.as_ref().and_then(|it| it.get(key)));
        let named = named.into_iter().flatten().flat_map(one_or_many).filter_map(Node::as_str);
        for path in named.chain(PROGRAM_FILES).map(|name| paths::resolve(&plugin.root, name)) {
            if !self.side.analysis.workspace().files.contains_key(&path) {
                self.read_programs(&path);
            }
        }
    }

    fn read_marketplace(&mut self, path: &str) {
        self.begin(path, None);
        let Some(root) = self.json(path) else { return };
        for plugin in root.get("plugins").map_or(&[][..], Node::items) {
            let name = plugin.get("name").map(Node::stringified).unwrap_or_default();
            for entry in plugin.entries() {
                let bearing = match &*entry.key {
                    // Such a plugin is judged by its own files.
                    "source" if entry.value.as_str().is_some_and(|it| it.starts_with('.')) => Some(Bearing::Modelled),
                    keys::HOOKS => Some(Bearing::RunsCode),
                    key => Index::PluginKeys.bearing(key),
                };
                self.add(
                    &format!("{name}.{}", entry.key),
                    bearing,
                    &entry.value,
                    Place::new(path, entry.key_span.clone()),
                );
            }
        }
    }

    fn read_agents(&mut self, is_known: &dyn Fn(&str) -> bool) {
        for agent in self.side.analysis.winners().filter(|agent| agent.file().is_some()) {
            self.begin(&format!("agent {}", agent.name()), Some(agent.name()));
            let file = &agent.definition.file;
            for entry in last_of_each(&agent.definition.entries) {
                match &*entry.key {
                    "isolation" => self.add_entry(file, entry, Some(Bearing::Closes)),
                    "permissionMode" => self.add_mode(&entry.value, agent.definition.place(entry.span())),
                    keys::HOOKS => self.add_unknown_events(file, &entry.value),
                    key if Field::named(key).is_some() || key == "prompt" || is_known(key) => {}
                    _ => self.add_entry(file, entry, None),
                }
            }
        }
    }

    fn read_skills(&mut self, is_known: &dyn Fn(&str) -> bool) {
        let analysis = self.side.analysis;
        for skill in analysis.setup.discovery.skills.iter().filter(|skill| !skill.path.is_empty()) {
            self.begin(&format!("skill {}", skill.names[0]), None);
            let file = Source::from(skill.path.as_str());
            for entry in last_of_each(&Document::read(analysis.text(&file)).entries) {
                match Index::SkillFields.bearing(&entry.key) {
                    None if is_known(&entry.key) => {}
                    bearing => self.add_entry(&file, entry, bearing),
                }
            }
        }
    }
}

/// What a value turns on or lists.
fn items(value: &Node, bearing: Option<Bearing>) -> Vec<String> {
    let is_off = |value: &Node| value.is_null() || value.as_bool() == Some(false);
    match (bearing, &value.value) {
        (None | Some(Bearing::Redirects | Bearing::Unsettled), _) => vec![value.canonical()],
        (Some(Bearing::ClosesWhenOff), _) => is_off(value).then(String::new).into_iter().collect(),
        (_, Value::List(items)) => items.iter().map(Node::canonical).collect(),
        (_, Value::Map(entries)) => {
            let counted = entries.iter().filter(|entry| !is_off(&entry.value) && !LOOKS.contains(&&*entry.key));
            counted.map(|entry| format!("{} {}", entry.key, entry.value.canonical())).collect()
        }
        _ => (!is_off(value)).then(|| value.canonical()).into_iter().collect(),
    }
}
