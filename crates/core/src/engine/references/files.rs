//! The files that hooks and marketplaces name, which must be on the disk.

use crate::engine::catalogue::hooks::GUARDS;
use crate::engine::node::{Node, json};
use crate::engine::paths::{self, HOME, PROJECT};
use crate::engine::shell;
use crate::engine::text::{Place, Source};
use crate::engine::workspace::Workspace;

pub(crate) const MARKETPLACE: &str = ".claude-plugin/marketplace.json";

/// Programs whose first argument is a script, each with what a guard that it runs comes to without one.
const INTERPRETERS: [(&[&str], WithoutScript); 10] = [
    (&["bash"], WithoutScript::LetsThrough),
    (&["zsh"], WithoutScript::LetsThrough),
    (&["node"], WithoutScript::LetsThrough),
    (&["ruby"], WithoutScript::LetsThrough),
    (&["python"], WithoutScript::Blocks),
    (&["python3"], WithoutScript::Blocks),
    (&["sh"], WithoutScript::Either),
    (&["uv", "run"], WithoutScript::Either),
    (&["bun", "run"], WithoutScript::Either),
    (&["bun"], WithoutScript::Either),
];

/// What becomes of a use of a tool when its guard's script is missing. Only the exit status 2 blocks it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WithoutScript {
    LetsThrough,
    Blocks,
    /// The status depends on the machine: Debian's `sh` gives 2, and that of macOS does not.
    Either,
}

#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    /// Its path in the workspace.
    pub(crate) path: String,
    /// Where it is named.
    pub(crate) place: Place,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// The script of a hook that can stop a use of a tool.
    Guard(WithoutScript),
    /// The script of any other hook.
    Hook,
    /// The folder of the marketplace's plugin of this name.
    Plugin(String),
}

/// The folders that a hook's command can start a path from.
pub(super) struct Folders<'a> {
    pub(super) cwd: &'a str,
    /// The root of the plugin that the hook is part of.
    pub(super) plugin: Option<&'a str>,
    /// The hook is the user's own, and so runs in every project.
    pub(super) is_users: bool,
}

impl Folders<'_> {
    /// The variable for the folder that a relative path is meant to start from.
    pub(super) fn anchor_for(&self, path: &str) -> &'static str {
        match self.plugin {
            Some(_) => "CLAUDE_PLUGIN_ROOT",
            None if self.is_users && path.trim_start_matches("./").starts_with(".claude/") => "HOME",
            None => "CLAUDE_PROJECT_DIR",
        }
    }

    /// The path that a word stands for, if it is the same wherever the hook runs.
    fn locate(&self, word: &str) -> Option<String> {
        let (first, rest) = word.split_once('/')?;
        let is_projects = self.plugin.is_none() && !self.is_users && paths::is_within(self.cwd, PROJECT);
        let (folder, rest) = match first.trim_start_matches('$').trim_matches(['{', '}']) {
            "CLAUDE_PLUGIN_ROOT" => (self.plugin?, rest),
            "CLAUDE_PROJECT_DIR" if is_projects => (self.cwd, rest),
            "HOME" | "~" if self.is_users => (HOME, rest),
            "" | "~" => return None,
            _ if is_projects => (self.cwd, word),
            _ => return None,
        };
        let is_fixed = !rest.contains(['$', '`', '*', '?', '{', '%', ':', '\\']);
        is_fixed.then(|| paths::resolve(folder, rest)).filter(|path| paths::is_within(path, folder))
    }
}

/// The script that a hook starts with, if it does so whatever happens.
pub(super) fn script_of(handler: &Node, event: &str, file: &Source, folders: &Folders) -> Option<NamedFile> {
    let command = handler.get("command").filter(|_| handler.get("type").and_then(Node::as_str) == Some("command"))?;
    let words: Vec<String> = match handler.get("args") {
        Some(args) => [command].into_iter().chain(args.items()).filter_map(Node::as_str).map(String::from).collect(),
        None => first_command(command.as_str()?)?,
    };
    let starts_with = |program: &[&str]| words.iter().take(program.len()).eq(program);
    let (program, without_script) =
        INTERPRETERS.into_iter().find(|(program, _)| starts_with(program)).unwrap_or((&[], WithoutScript::LetsThrough));
    let path = folders.locate(words.get(program.len()).filter(|word| !word.starts_with('-'))?)?;
    let purpose = if GUARDS.contains(&event) { Purpose::Guard(without_script) } else { Purpose::Hook };
    Some(NamedFile { path, place: Place::new(file.clone(), command.span.clone()), purpose })
}

/// The words of a script that is one command. A longer one may well handle a missing file.
fn first_command(script: &str) -> Option<Vec<String>> {
    let script = shell::parse(script).ok()?;
    let [pipeline] = &script.pipelines[..] else { return None };
    let words = &pipeline.commands.first()?.as_simple()?.words;
    Some(words.iter().map(shell::Word::unquoted).collect())
}

/// What the first marketplace of the person's own calls itself.
pub(crate) fn marketplace_name(workspace: &Workspace) -> Option<String> {
    let is_own = |path: &str| path.ends_with(MARKETPLACE) && !paths::is_within(path, HOME);
    let (_, contents) = workspace.files.iter().find(|(path, _)| is_own(path))?;
    let root = json::parse(contents.text()).ok()?;
    root.get("name")?.as_str().map(str::trim).filter(|name| !name.is_empty()).map(String::from)
}

/// The folder of each plugin that a marketplace of the person's own lists by a relative path.
pub(super) fn in_marketplaces(workspace: &Workspace) -> impl Iterator<Item = NamedFile> {
    let marketplaces = workspace.files.iter().filter(|(path, _)| !paths::is_within(path, HOME));
    marketplaces.flat_map(|(path, contents)| {
        let folder = path.strip_suffix(MARKETPLACE).map(|folder| folder.trim_end_matches('/'));
        let root = folder.and_then(|_| json::parse(contents.text()).ok());
        let entries = root.as_ref().and_then(|root| root.get("plugins")).map_or(&[][..], Node::items);
        let plugin = |entry: &Node| {
            let source = entry.get("source")?;
            let relative = source.as_str().filter(|source| source.starts_with("./"))?;
            Some(NamedFile {
                path: paths::resolve(folder?, relative),
                place: Place::new(path.as_str(), source.span.clone()),
                purpose: Purpose::Plugin(entry.get("name")?.as_str()?.into()),
            })
        };
        entries.iter().filter_map(plugin).collect::<Vec<_>>()
    })
}
