//! Finds the settings files that count, and reads them strongest first.

mod validation;

pub(crate) use validation::{Invalid, SettingsFault, first_fault, mismatch};
use validation::{parse, validate};

use super::command_line::CommandLine;
use super::{StartFault, hooks};
use crate::engine::catalogue::manual::{Bearing, Index};
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::node::{Node, last_of_each};
use crate::engine::paths::{self, MANAGED, PROJECT};
use crate::engine::release::Behaviour;
use crate::engine::text::{Place, Source, trim};
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;

const SHARED_FILE: &str = ".claude/settings.json";
const LOCAL_FILE: &str = ".claude/settings.local.json";
/// Stands for the repository's main checkout, when `project` is one of its git worktrees.
const MAIN_CHECKOUT: &str = "main-checkout";

/// Whose file it is, strongest first.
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

    /// What `--setting-sources` calls it, if that flag can leave it out.
    fn source(self) -> Option<&'static str> {
        match self {
            Self::Managed | Self::Flag => None,
            Self::Local => Some("local"),
            Self::Project => Some("project"),
            Self::User => Some("user"),
        }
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
    /// The keys that only other releases read.
    not_in_release: Vec<&'static str>,
    pub(super) start_faults: Vec<StartFault>,
}

#[derive(Debug)]
pub(crate) struct SettingsFile {
    /// Its path, or `args` for JSON given to `--settings`.
    pub(crate) file: Source,
    pub(crate) layer: Layer,
    /// An error makes Claude Code ignore the whole file.
    pub(crate) root: Result<Node, SettingsFault>,
}

/// One file's value for a key.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    pub(crate) key: &'static str,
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

    /// Where it is written, if it is this boolean.
    pub(crate) fn origin_if(&self, value: bool) -> Option<Origin> {
        (self.node.as_bool() == Some(value)).then(|| self.origin())
    }
}

impl Settings {
    pub(super) fn read(workspace: &Workspace, command: &CommandLine, user_folder: &str, in_repository: bool) -> Self {
        let release = workspace.release_choice().release;
        let of_other_releases = keys::SETTINGS.iter().filter(|it| !it.term.releases.contains(release));
        let mut settings =
            Self { not_in_release: of_other_releases.map(|it| it.term.name).collect(), ..Self::default() };
        for path in managed_files(workspace) {
            settings.open_managed(workspace, &path);
        }
        settings.read_flag(workspace, command);

        let looks_at_root = release.has(Behaviour::ReadsLocalSettingsAtRoot);
        let users_file = paths::join(user_folder, "settings.json");
        let mut files = files_of_project(&workspace.cwd, in_repository && looks_at_root);
        files.push((users_file.clone(), Layer::User));
        for (path, layer) in files {
            match layer.source().and_then(|source| command.excludes(source)) {
                Some(flag) => settings.excluded.push((path, flag)),
                // In the home folder, the project's file is the user's.
                None if path == users_file => settings.open(workspace, &path, Layer::User),
                None => settings.open(workspace, &path, layer),
            }
        }
        if command.excludes("project").is_none() {
            settings.of_added = of_added_folders(workspace, command);
        }
        settings
    }

    fn open(&mut self, workspace: &Workspace, path: &str, layer: Layer) {
        let Some(contents) = workspace.files.get(path) else { return };
        if self.files.iter().all(|open| open.file.path() != Some(path)) {
            let root = parse(contents.text(), contents.text())
                .and_then(|root| validate(root, workspace.release_choice().release));
            self.files.push(SettingsFile { file: path.into(), layer, root });
        }
    }

    /// A managed file survives a wrong value, but Claude Code does not start with one that it cannot parse, or
    /// whose guard is malformed.
    fn open_managed(&mut self, workspace: &Workspace, path: &str) {
        let Some(contents) = workspace.files.get(path) else { return };
        let root = parse(contents.text(), contents.text());
        if let Err(fault) = &root {
            let reason = say!(settings_managed_unreadable, reason = fault.reason);
            self.start_faults.push(StartFault { place: Place::new(path, fault.span.clone()), reason });
        }
        let refuses_lost_guard = workspace.release_choice().release.has(Behaviour::SkipsFileForLostGuard);
        if let Some(guard) = root.as_ref().ok().and_then(hooks::lost_guard_of_settings).filter(|_| refuses_lost_guard) {
            self.start_faults
                .push(StartFault { place: Place::new(path, guard.span), reason: say!(settings_managed_guard) });
        }
        self.files.push(SettingsFile { file: path.into(), layer: Layer::Managed, root });
    }

    /// `--settings` holds JSON, or the path of a file.
    fn read_flag(&mut self, workspace: &Workspace, command: &CommandLine) {
        let Some(value) = command.values(flags::SETTINGS).next_back() else { return };
        let given = trim(&value.text);
        if given.starts_with('{') {
            let root = parse(&command.text, &command.text[value.span.clone()])
                .and_then(|root| validate(root, workspace.release_choice().release));
            if let Err(SettingsFault { reason: Invalid::Syntax(error), .. }) = &root {
                let reason = say!(settings_flag_not_json, error = error.message);
                self.start_faults.push(StartFault { place: value.place(), reason });
            }
            self.files.push(SettingsFile { file: Source::Args, layer: Layer::Flag, root });
            return;
        }
        let path = paths::resolve(&workspace.cwd, given);
        if workspace.complete && !workspace.files.contains_key(&path) {
            let reason = say!(settings_flag_no_file, given);
            self.start_faults.push(StartFault { place: value.place(), reason });
        }
        self.open(workspace, &path, Layer::Flag);
    }

    /// False for a key that only other releases read.
    pub(crate) fn is_read(&self, key: &'static str) -> bool {
        !self.not_in_release.contains(&key)
    }

    /// Each file's value for `key`, strongest first.
    pub(crate) fn values(&self, key: &'static str) -> impl DoubleEndedIterator<Item = Found<'_>> {
        let files = if self.is_read(key) { &self.files[..] } else { &[] };
        files.iter().filter_map(move |file| Some(Found { key, file, node: file.root.as_ref().ok()?.at(key)? }))
    }

    /// Every key of the files that count, strongest file first, with a dot between a group and its keys.
    pub(crate) fn keys(&self) -> Vec<Key<'_>> {
        let mut keys = Vec::new();
        for file in &self.files {
            file.root.iter().for_each(|root| collect_keys(file, "", root, &mut keys));
        }
        keys
    }

    /// Where any file has `true` for a key that no other file can turn off again.
    pub(crate) fn turned_on_anywhere(&self, key: &'static str) -> Option<Origin> {
        self.values(key).find_map(|found| found.origin_if(true))
    }

    /// The value of a key that counts in managed settings only.
    pub(crate) fn managed(&self, key: &'static str) -> Option<Found<'_>> {
        self.values(key).find(|found| found.file.layer == Layer::Managed)
    }

    /// Where such a key is `true`.
    pub(crate) fn turned_on_by_administrator(&self, key: &'static str) -> Option<Origin> {
        self.managed(key)?.origin_if(true)
    }

    pub(crate) fn texts(&self, key: &'static str) -> impl Iterator<Item = (&str, Origin)> {
        self.values(key).filter_map(|found| Some((found.node.as_str()?, found.origin())))
    }

    /// Where `key` is `true`, if that is the value that counts.
    pub(crate) fn turned_on(&self, key: &'static str) -> Option<Origin> {
        self.values(key).next()?.origin_if(true)
    }

    /// Where `key` is `false`, if that is the value that counts.
    pub(crate) fn turned_off(&self, key: &'static str) -> Option<Origin> {
        self.values(key).next()?.origin_if(false)
    }

    /// Where any file forbids `auto` mode, inside `permissions` or at its top.
    pub(crate) fn auto_mode_disabled(&self) -> Option<Origin> {
        let mut values = self.texts(keys::DISABLE_AUTO).chain(self.texts(keys::DISABLE_AUTO_AT_TOP));
        values.find(|(value, _)| *value == keys::DISABLE).map(|(_, origin)| origin)
    }
}

/// One key of one file.
pub(crate) struct Key<'a> {
    pub(crate) name: String,
    pub(crate) value: &'a Node,
    pub(crate) place: Place,
}

fn collect_keys<'a>(file: &SettingsFile, prefix: &str, group: &'a Node, keys: &mut Vec<Key<'a>>) {
    for entry in last_of_each(group.entries()) {
        let name = [prefix, &entry.key].concat();
        if Index::Settings.bearing(&name) == Some(Bearing::Group) {
            collect_keys(file, &(name + "."), &entry.value, keys);
        } else {
            keys.push(Key { name, value: &entry.value, place: Place::new(file.file.clone(), entry.key_span.clone()) });
        }
    }
}

/// The drop-ins from last to first, and then the main file. A hidden file is no drop-in.
fn managed_files(workspace: &Workspace) -> Vec<String> {
    let is_drop_in = |path: &&str| path.ends_with(".json") && !paths::file_name(path).starts_with('.');
    let in_folder = workspace.files_under("managed/managed-settings.d").map(|file| file.path);
    let mut files: Vec<String> = in_folder.filter(is_drop_in).map(String::from).collect();
    files.reverse();
    files.push(paths::join(MANAGED, "managed-settings.json"));
    files
}

/// Strongest first. Only the local file is looked for above the working folder.
fn files_of_project(cwd: &str, in_repository: bool) -> Vec<(String, Layer)> {
    let above: &[&str] = if in_repository { &[MAIN_CHECKOUT, PROJECT] } else { &[] };
    let local = above.iter().chain([&cwd]).map(|folder| (paths::join(folder, LOCAL_FILE), Layer::Local));
    local.chain([(paths::join(cwd, SHARED_FILE), Layer::Project)]).collect()
}

fn of_added_folders(workspace: &Workspace, command: &CommandLine) -> Vec<Node> {
    let folders = command.values(flags::ADD_DIR).rev().map(|folder| paths::resolve(&workspace.cwd, &folder.text));
    let files = folders.flat_map(|folder| [LOCAL_FILE, SHARED_FILE].map(|file| paths::join(&folder, file)));
    let texts = files.filter_map(|path| Some(workspace.files.get(&path)?.text()));
    texts
        .filter_map(|text| parse(text, text).and_then(|root| validate(root, workspace.release_choice().release)).ok())
        .collect()
}
