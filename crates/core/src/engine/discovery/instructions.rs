//! Finds the instruction files of a session.

use std::collections::BTreeSet;

use super::excludes::Excludes;
use super::{Scope, markdown};
use crate::engine::catalogue::tools::READ;
use crate::engine::catalogue::{IMPORT_DEPTH, variables};
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, find as find_entry};
use crate::engine::paths::{self, MANAGED};
use crate::engine::release::Behaviour;
use crate::engine::session::Session;
use crate::engine::session::rule::Rule;
use crate::engine::text::matches_glob;
use crate::engine::text::trim;
use crate::engine::trace::{Omission, Origin};
use crate::engine::workspace::Workspace;
use crate::order::Order;

const MAIN: &str = "CLAUDE.md";
const LOCAL: &str = "CLAUDE.local.md";
const STAND_IN: &str = "AGENTS.md";
pub(crate) const NAMES: [&str; 3] = [MAIN, LOCAL, STAND_IN];

#[derive(Debug)]
pub(crate) struct Instructions {
    pub(crate) path: String,
    pub(crate) scope: Scope,
    /// Why no agent of this session gets it.
    pub(crate) left_out: Option<Omission>,
    /// The rule that keeps it from being read.
    pub(crate) denied_by: Option<Origin>,
    /// So many imports in a row have led to it that its own are not followed.
    pub(crate) is_deepest: bool,
}

/// An instruction file that Claude Code looks for by itself.
struct Candidate {
    path: String,
    scope: Scope,
}

pub(crate) fn find(workspace: &Workspace, session: &Session) -> Vec<Instructions> {
    let (stand_ins, own): (Vec<_>, Vec<_>) =
        candidates(workspace, session).into_iter().enumerate().partition(|(_, file)| file.is_named(&[STAND_IN]));
    let excludes = Excludes::of(workspace, session);
    let mut reader =
        Reader { workspace, session, excludes: &excludes, seen: BTreeSet::new(), project_texts: BTreeSet::new() };
    let mut found: Vec<_> = own.iter().map(|(place, file)| (*place, reader.read(file, None))).collect();
    let is_main = |file: &Candidate| {
        file.scope == Scope::Project && file.is_named(&[MAIN, LOCAL]) && excludes.covering(&file.path).is_none()
    };
    let has_own = own.iter().any(|(_, file)| is_main(file) && !parts(workspace.files[&file.path].text()).1.is_empty());
    let reason = match session.release.has(Behaviour::ReadsAgentsMd) {
        true => has_own.then_some(Omission::ProjectHasOwnInstructions),
        false => Some(Omission::NotInRelease(session.release)),
    };
    found.extend(stand_ins.iter().map(|(place, file)| (*place, reader.read(file, reason.as_ref()))));
    found.order_by_key(|(place, _)| *place);
    found.into_iter().flat_map(|(_, files)| files).collect()
}

/// In the order in which they reach a context.
fn candidates(workspace: &Workspace, session: &Session) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut add = |scope, folder: &str, first: &[&str], rules: &str, last: &[&str]| {
        let rules = workspace.files_under(&paths::join(folder, rules)).filter(|file| file.path.ends_with(".md"));
        let join = |name: &&str| paths::join(folder, name);
        let all = first.iter().map(join).chain(rules.map(|file| file.path.into())).chain(last.iter().map(join));
        found.extend(all.filter(|path| workspace.files.contains_key(path)).map(|path| Candidate { path, scope }));
    };
    let (first, rules) = ([MAIN, ".claude/CLAUDE.md"], ".claude/rules");
    add(Scope::Managed, MANAGED, &[MAIN], rules, &[]);
    add(Scope::User, &session.user_folder, &[MAIN], "rules", &[]);
    for folder in session.working_folders().collect::<Vec<_>>().into_iter().rev() {
        add(Scope::Project, folder, &first, rules, &[LOCAL, STAND_IN, ".claude/AGENTS.md"]);
    }
    if session.environment.turned_on(variables::ADDED_INSTRUCTIONS).is_some() {
        for folder in session.added_folders().collect::<Vec<_>>().into_iter().rev() {
            add(Scope::Added, &folder, &first, rules, &[LOCAL]);
        }
    }
    found
}

impl Candidate {
    fn is_named(&self, names: &[&str]) -> bool {
        names.contains(&paths::file_name(&self.path))
    }
}

struct Reader<'a> {
    workspace: &'a Workspace,
    session: &'a Session,
    excludes: &'a Excludes<'a>,
    seen: BTreeSet<String>,
    /// What the project's files say. An `AGENTS.md` that only repeats one is left out.
    project_texts: BTreeSet<String>,
}

impl Reader<'_> {
    /// The file and then those that it imports, but none that was read before.
    fn read(&mut self, file: &Candidate, left_out: Option<&Omission>) -> Vec<Instructions> {
        let mut found = Vec::new();
        let mut pending = vec![(file.path.clone(), 0)];
        while let Some((path, depth)) = pending.pop() {
            let Some(contents) = self.workspace.files.get(&path).filter(|_| self.seen.insert(path.clone())) else {
                continue;
            };
            let (entries, text) = parts(contents.text());
            let left_out = (left_out.cloned().or_else(|| self.by_session(file, &path)))
                .or_else(|| self.by_contents(file, &entries, &text));
            if left_out.is_none() && depth < IMPORT_DEPTH {
                let imports = markdown::imports_on(&text, self.session.release)
                    .map(|import| paths::resolve(paths::parent(&path), import));
                let allowed = imports.filter(|to| may_import(file.scope, to, self.session));
                pending.extend(allowed.map(|import| (import, depth + 1)).collect::<Vec<_>>().into_iter().rev());
            }
            if left_out.is_none() && file.scope == Scope::Project && !file.is_named(&[STAND_IN]) {
                self.project_texts.insert(text);
            }
            let denied_by = self.denial(file, &path).cloned();
            found.push(Instructions {
                path,
                scope: file.scope,
                left_out,
                denied_by,
                is_deepest: depth == IMPORT_DEPTH,
            });
        }
        found
    }

    fn by_session(&self, file: &Candidate, path: &str) -> Option<Omission> {
        let Session { command, environment, .. } = self.session;
        let excluded = match file.scope {
            Scope::User => command.excludes("user"),
            Scope::Project => command.excludes(if file.is_named(&[LOCAL]) { "local" } else { "project" }),
            _ => None,
        };
        let all_off = self.session.safe_mode().or_else(|| environment.turned_on(variables::DISABLE_INSTRUCTIONS));
        if let Some(switch) = all_off.or(excluded) {
            return Some(Omission::TurnedOff(switch));
        }
        if file.scope != Scope::Managed
            && let Some(pattern) = self.excludes.covering(path)
        {
            return Some(Omission::TurnedOff(pattern.clone()));
        }
        self.denial(file, path).cloned().map(Omission::ReadDenied)
    }

    fn denial(&self, file: &Candidate, path: &str) -> Option<&Origin> {
        if !self.session.release.has(Behaviour::ReadDenialHidesInstructions) {
            return None;
        }
        let hides = |(rule, origin): &&(Rule, Origin)| match &rule.specifier {
            _ if matches!(file.scope, Scope::Managed | Scope::User) => false,
            Some(pattern) => {
                rule.tool == READ && paths::below(path, &self.session.cwd).is_some_and(|path| covers(pattern, path))
            }
            None => rule.removes(READ) && matches!(origin, Origin::Setting(..)),
        };
        self.session.deny.iter().find(hides).map(|(_, origin)| origin)
    }

    fn by_contents(&self, file: &Candidate, entries: &[Entry], text: &str) -> Option<Omission> {
        if !file.is_named(&NAMES) && waits_for_paths(entries) {
            Some(Omission::RuleWaitsForPaths)
        } else if file.is_named(&[STAND_IN]) && self.project_texts.contains(text) {
            Some(Omission::RepeatsAnotherFile)
        } else {
            text.is_empty().then_some(Omission::EmptyFile)
        }
    }
}

/// Whether an instruction file of `scope` may import `path`. Only the user's may reach outside the working folder.
pub(crate) fn may_import(scope: Scope, path: &str, session: &Session) -> bool {
    scope == Scope::User || paths::is_within(path, &session.cwd)
}

/// A file's frontmatter, and the text that would reach a context.
pub(crate) fn parts(file: &str) -> (Vec<Entry>, String) {
    let document = Document::read(file);
    let body = &file[document.fences.map_or(0, |fences| fences.close.end)..];
    (document.entries, trim(&markdown::without_comments(body)).into())
}

/// Whether a `Read(pattern)` rule covers `path`, which counts from the working folder.
fn covers(pattern: &str, path: &str) -> bool {
    let pattern = pattern.trim_start_matches("./").trim_start_matches("**/");
    matches_glob(pattern, path) || matches_glob(pattern, paths::file_name(path))
}

/// Whether the frontmatter of a rule or a skill keeps it for some files only.
pub(crate) fn waits_for_paths(entries: &[Entry]) -> bool {
    let Some(Entry { value, .. }) = find_entry(entries, "paths") else { return false };
    let patterns = value.as_list().unwrap_or(std::slice::from_ref(value));
    patterns.iter().filter_map(Node::as_str).any(|pattern| !matches!(trim(pattern), "" | "**"))
}
