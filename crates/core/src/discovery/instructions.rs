//! Finds the instruction files of a session.

use super::Scope;
use crate::catalogue::flags;
use crate::catalogue::tools::READ;
use crate::frontmatter::Document;
use crate::node::find as find_entry;
use crate::paths::{self, MANAGED};
use crate::session::Session;
use crate::workspace::Workspace;

const MAIN: &str = "CLAUDE.md";
const LOCAL: &str = "CLAUDE.local.md";
const STAND_IN: &str = "AGENTS.md";
pub(super) const NAMES: [&str; 3] = [MAIN, LOCAL, STAND_IN];

#[derive(Debug)]
pub(crate) struct Instructions {
    pub(crate) path: String,
    pub(crate) scope: Scope,
    /// Why no agent of this session gets it.
    pub(crate) left_out: Option<String>,
}

pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Instructions> {
    let rules = |folder: &str| {
        let files = workspace.files_under(&paths::join(folder, "rules"));
        files.filter(|file| file.path.ends_with(".md")).map(|file| file.path.to_owned())
    };
    let mut found: Vec<(String, Scope)> = Vec::new();
    let mut add = |scope, paths: &mut dyn Iterator<Item = String>| {
        for path in paths.filter(|path| workspace.files.contains_key(path)) {
            if found.iter().all(|(earlier, _)| *earlier != path) {
                found.push((path, scope));
            }
        }
    };
    add(Scope::Managed, &mut [paths::join(MANAGED, MAIN)].into_iter().chain(rules("managed/.claude")));
    add(Scope::User, &mut [paths::join(&session.user_folder, MAIN)].into_iter().chain(rules(&session.user_folder)));
    for folder in paths::ancestors(&session.cwd).collect::<Vec<_>>().into_iter().rev() {
        let hidden = paths::join(folder, ".claude");
        let first = [paths::join(folder, MAIN), paths::join(&hidden, MAIN), paths::join(folder, STAND_IN)];
        add(Scope::Project, &mut first.into_iter().chain(rules(&hidden)).chain([paths::join(folder, LOCAL)]));
    }
    let has_own =
        found.iter().any(|(path, scope)| *scope == Scope::Project && [MAIN, LOCAL].contains(&paths::file_name(path)));
    let judge = |(path, scope): (String, Scope)| {
        let left_out = if has_own && paths::file_name(&path) == STAND_IN {
            Some("the project has instruction files of its own".into())
        } else {
            by_session(&path, scope, session).or_else(|| by_contents(&path, workspace.files[&path].text()))
        };
        Instructions { path, scope, left_out }
    };
    found.into_iter().map(judge).collect()
}

fn by_session(path: &str, scope: Scope, session: &Session) -> Option<String> {
    let command = &session.command;
    let excluded = match scope {
        Scope::User => command.excludes("user"),
        Scope::Project => command.excludes(if paths::file_name(path) == LOCAL { "local" } else { "project" }),
        _ => None,
    };
    if let Some(flag) = command.origin(flags::SAFE_MODE).or(excluded) {
        return Some(format!("{flag} leaves it out"));
    }
    session.removal_of(READ).filter(|_| scope == Scope::Project).map(|rule| format!("{rule} denies Read"))
}

fn by_contents(path: &str, text: &str) -> Option<String> {
    let document = Document::read(text);
    let is_rule = !NAMES.contains(&paths::file_name(path));
    if is_rule && find_entry(&document.entries, "paths").is_some_and(|paths| !paths.value.is_null()) {
        return Some("it waits until a file in its `paths` is read".into());
    }
    document.body.is_empty().then(|| "it is empty".into())
}
