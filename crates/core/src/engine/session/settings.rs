//! Finds the settings files that count, and reads them strongest first.

use std::sync::Arc;

use super::StartFault;
use super::command_line::CommandLine;
use crate::engine::catalogue::settings::{BYSTANDERS, Kind, SETTINGS};
use crate::engine::catalogue::{flags, one_of};
use crate::engine::definition::hooks;
use crate::engine::node::{Node, json};
use crate::engine::paths::{self, MANAGED, PROJECT};
use crate::engine::text::{ARGS, Place, Span, trim};
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;

/// Strongest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Managed,
    Flag,
    Local,
    Project,
    User,
}

impl Layer {
    /// Whether the file comes with the project, which limits what it may set.
    pub(crate) fn is_projects(self) -> bool {
        matches!(self, Self::Local | Self::Project)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Settings {
    /// Every file that Claude Code opens, strongest first.
    pub(crate) files: Vec<SettingsFile>,
    /// Files that `--setting-sources` leaves out.
    pub(crate) excluded: Vec<(String, Origin)>,
    /// What the settings of added folders hold, strongest first. Only `enabledPlugins` counts there.
    pub(super) of_added: Vec<Node>,
    pub(super) start_fault: Option<StartFault>,
}

#[derive(Debug)]
pub(crate) struct SettingsFile {
    /// Its path, or `args` for JSON given to `--settings`.
    pub(crate) file: Arc<str>,
    pub(crate) layer: Layer,
    /// An error makes Claude Code ignore the whole file.
    pub(crate) root: Result<Node, SettingsFault>,
}

#[derive(Debug)]
pub(crate) struct SettingsFault {
    pub(crate) span: Span,
    /// Completes "because …".
    pub(crate) reason: String,
}

/// One file's value for a key.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    key: &'static str,
    pub(crate) file: &'a SettingsFile,
    pub(crate) node: &'a Node,
}

impl Found<'_> {
    pub(crate) fn origin(&self) -> Origin {
        self.origin_of(self.node)
    }

    pub(crate) fn origin_of(&self, part: &Node) -> Origin {
        Origin::Setting(self.key, self.place_of(part))
    }

    pub(crate) fn place_of(&self, part: &Node) -> Place {
        Place::new(self.file.file.clone(), part.span.clone())
    }
}

impl Settings {
    pub(super) fn read(workspace: &Workspace, command: &CommandLine, user_folder: &str, in_repository: bool) -> Self {
        let mut settings = Self::default();
        let drop_ins = workspace.files_under("managed/managed-settings.d").filter(|file| file.path.ends_with(".json"));
        for path in drop_ins.map(|file| file.path).collect::<Vec<_>>().into_iter().rev() {
            settings.open(workspace, path, Layer::Managed);
        }
        settings.open(workspace, &paths::join(MANAGED, "managed-settings.json"), Layer::Managed);
        settings.read_flag(workspace, command);
        let local = |folder: &str| (paths::join(folder, ".claude/settings.local.json"), Layer::Local, "local");
        let others = in_repository.then(|| local(PROJECT)).into_iter().chain([
            local(&workspace.cwd),
            (paths::join(&workspace.cwd, ".claude/settings.json"), Layer::Project, "project"),
            (paths::join(user_folder, "settings.json"), Layer::User, "user"),
        ]);
        let users = paths::join(user_folder, "settings.json");
        for (path, layer, source) in others {
            // In the home folder, the project's file is the user's.
            let layer = if path == users { Layer::User } else { layer };
            match command.excludes(source) {
                Some(flag) => settings.excluded.push((path, flag)),
                None => settings.open(workspace, &path, layer),
            }
        }
        if command.excludes("project").is_none() {
            settings.of_added = of_added_folders(workspace, command);
        }
        settings
    }

    fn open(&mut self, workspace: &Workspace, path: &str, layer: Layer) {
        let is_open = self.files.iter().any(|open| &*open.file == path);
        if let Some(contents) = workspace.files.get(path).filter(|_| !is_open) {
            let root = parse(contents.text(), contents.text());
            if let (Layer::Managed, Err(fault)) = (layer, &root) {
                let reason = format!("the managed settings cannot be read: {}", fault.reason);
                self.start_fault = Some(StartFault { place: Place::new(path, fault.span.clone()), reason });
            }
            let root = if layer == Layer::Managed { root } else { root.and_then(checked) };
            self.files.push(SettingsFile { file: path.into(), layer, root });
        }
    }

    fn read_flag(&mut self, workspace: &Workspace, command: &CommandLine) {
        let Some(value) = command.values(flags::SETTINGS).next_back() else { return };
        let given = trim(&value.text);
        let path = paths::resolve(&workspace.cwd, given);
        let mut fail = |reason| self.start_fault = Some(StartFault { place: value.place(), reason });
        if given.starts_with('{') {
            let part = &command.text[value.span.clone()];
            if let Err(error) = json::parse_part(&command.text, part) {
                fail(format!("`--settings` is not valid JSON: {}", error.message));
            }
            let root = parse(&command.text, part).and_then(checked);
            self.files.push(SettingsFile { file: ARGS.into(), layer: Layer::Flag, root });
        } else if workspace.complete && !workspace.files.contains_key(&path) {
            fail(format!("the `--settings` file `{given}` does not exist"));
        } else {
            self.open(workspace, &path, Layer::Flag);
        }
    }

    /// Each file's value for `key`, strongest first.
    pub(crate) fn values(&self, key: &'static str) -> impl DoubleEndedIterator<Item = Found<'_>> {
        self.files.iter().filter_map(move |file| Some(Found { key, file, node: file.root.as_ref().ok()?.at(key)? }))
    }

    /// The value of a key that counts in managed settings only.
    pub(crate) fn managed(&self, key: &'static str) -> Option<Found<'_>> {
        self.values(key).find(|found| found.file.layer == Layer::Managed)
    }

    pub(crate) fn texts(&self, key: &'static str) -> impl Iterator<Item = (&str, Origin)> {
        self.values(key).filter_map(|found| Some((found.node.as_str()?, found.origin())))
    }

    /// Where `key` is `false`, if that is the value that counts.
    pub(crate) fn turned_off(&self, key: &'static str) -> Option<Origin> {
        self.values(key).next().filter(|found| found.node.as_bool() == Some(false)).map(|found| found.origin())
    }
}

fn of_added_folders(workspace: &Workspace, command: &CommandLine) -> Vec<Node> {
    let folders = command.values(flags::ADD_DIR).rev().map(|folder| paths::resolve(&workspace.cwd, &folder.text));
    let in_folder =
        |folder: String| ["settings.local.json", "settings.json"].map(|name| format!("{folder}/.claude/{name}"));
    let texts = folders.flat_map(in_folder).filter_map(|path| Some(workspace.files.get(&path)?.text()));
    texts.filter_map(|text| parse(text, text).and_then(checked).ok()).collect()
}

/// Reads `part`, a slice of `text`. A blank file has no settings.
fn parse(text: &str, part: &str) -> Result<Node, SettingsFault> {
    if trim(part).is_empty() {
        return Ok(Node { value: crate::engine::node::Value::Map(Arc::default()), span: 0..0 });
    }
    let root = json::parse_part(text, trim(part)).map_err(|error| SettingsFault {
        span: error.offset..text.ceil_char_boundary(error.offset + 1),
        reason: format!("it is not strict JSON: {}", error.message),
    })?;
    if root.as_map().is_none() {
        return Err(SettingsFault { span: root.span, reason: "it is not a JSON object".into() });
    }
    Ok(root)
}

/// One value of the wrong type, or one guarding hook that cannot be read, loses the whole file.
fn checked(root: Node) -> Result<Node, SettingsFault> {
    for (key, kind) in SETTINGS.iter().map(|it| (it.term.name, it.kind)).chain(BYSTANDERS.iter().copied()) {
        if let Some(node) = root.at(key)
            && let Some(wanted) = mismatch(kind, node)
        {
            return Err(SettingsFault { span: node.span.clone(), reason: format!("`{key}` is not {wanted}") });
        }
    }
    match hooks::lost_guard_of_settings(&root) {
        Some(fault) => Err(SettingsFault { span: fault.span, reason: fault.problem }),
        None => Ok(root),
    }
}

/// What `node` should have been, if it is not of its `kind`.
pub(crate) fn mismatch(kind: Kind, node: &Node) -> Option<&'static str> {
    match kind {
        Kind::Any => None,
        Kind::Text => node.as_str().is_none().then_some("a string"),
        Kind::Choice(terms) => node.as_str().and_then(|text| one_of(terms, text)).is_none().then_some("a known value"),
        Kind::Switch => node.as_bool().is_none().then_some("`true` or `false`"),
        Kind::Number => node.as_number().is_none().then_some("a number"),
        Kind::Texts => {
            let fits = node.as_list().is_some_and(|items| items.iter().all(|item| item.as_str().is_some()));
            (!fits).then_some("an array of strings")
        }
        Kind::List => node.as_list().is_none().then_some("an array"),
        Kind::Map => node.as_map().is_none().then_some("an object"),
    }
}
