//! Whether a path may be read or written.

use super::finding::Finding;
use super::path_pattern::{Anchor, PathPattern, matches_name};
use super::places::{is_in_workspace, relative};
use super::releases::WIDE_MATCHING;
use super::tool_use::EDIT;
use super::{Cause, Check, Doubt, Effect, PermissionRule, Permissions};
use crate::engine::catalogue::tools::READ;
use crate::engine::paths::{self, HOME};
use crate::engine::release::Behaviour;
use crate::engine::trace::Origin;

#[rustfmt::skip]
const PROTECTED_FOLDERS: [&str; 9] =
    [".cargo", ".claude", ".devcontainer", ".git", ".husky", ".idea", ".mvn", ".vscode", ".yarn"];

/// In lower case.
#[rustfmt::skip]
const PROTECTED_FILES: [&str; 37] = [
    ".bash_aliases", ".bash_login", ".bash_logout", ".bash_profile", ".bashrc", ".bazeliskrc", ".bazelrc",
    ".bazelversion", ".bunfig.toml", ".claude.json", ".devcontainer.json", ".envrc", ".gitconfig", ".gitmodules",
    ".lefthook.yaml", ".lefthook.yml", ".mcp.json", ".npmrc", ".pnp.cjs", ".pnp.loader.mjs", ".pnpmfile.cjs",
    ".pre-commit-config.yaml", ".profile", ".ripgreprc", ".yarnrc", ".yarnrc.yml", ".zlogin", ".zlogout", ".zprofile",
    ".zshenv", ".zshrc", "bunfig.toml", "gradle-wrapper.properties", "lefthook.yaml", "lefthook.yml",
    "maven-wrapper.properties", "pyrightconfig.json",
];

/// Folders in `.claude` that hold agents' memory.
const MEMORY_FOLDERS: [&str; 2] = ["/.claude/agent-memory/", "/.claude/agent-memory-local/"];

/// Every path here is absolute.
impl Permissions<'_> {
    pub(super) fn cwd(&self) -> String {
        self.places().of(&self.session.cwd)
    }

    /// What Read, Grep and Glob may do with `path`.
    pub(super) fn judge_read(&self, path: &str) -> Finding {
        if let Some(limit) = self.limit_on(READ, &self.policy.read_fence, path) {
            return limit;
        }
        if self.is_in_working_folder(path) {
            return Cause::InWorkingFolder.into();
        }
        if is_memory(path) {
            return Cause::Memory.into();
        }
        // Whoever may edit a file may read it, unless an edit would ask.
        let may_edit = match self.path_rule(EDIT, Effect::Ask, path) {
            Some(_) => None,
            None => self.path_rule(EDIT, Effect::Allow, path),
        };
        match self.path_rule(READ, Effect::Allow, path).or(may_edit) {
            Some(rule) => rule.into(),
            None => self.outside(READ, path),
        }
    }

    /// What Edit, Write and NotebookEdit may do with `path`.
    pub(super) fn judge_write(&self, path: &str) -> Finding {
        self.limit_on(EDIT, &self.policy.write_fence, path).unwrap_or_else(|| self.judge_write_without_limits(path))
    }

    /// A deny rule, then a fence, then an ask rule. A fence that is only in doubt comes last.
    fn limit_on(&self, tool: &'static str, fence: &Option<Origin>, path: &str) -> Option<Finding> {
        let fence = self.fence(fence, path).filter(|_| !is_memory(path));
        let sure_fence = fence.clone().filter(|fence| matches!(fence.cause, Cause::Fence(_)));
        self.path_limit(tool, Effect::Deny, path).or(sure_fence).or(self.path_limit(tool, Effect::Ask, path)).or(fence)
    }

    /// The finding for a path that lies behind this fence around the working folders.
    pub(super) fn fence(&self, setting: &Option<Origin>, path: &str) -> Option<Finding> {
        let setting = setting.as_ref().filter(|_| !self.is_in_working_folder(path))?;
        Some(match self.places().may_be_in_workspace(path) {
            true => Finding { may_be_held_back: true, ..Doubt::AbsolutePath.into() },
            false => self.only_in(Behaviour::HasFences.releases(), Cause::Fence(setting.clone()).into()),
        })
    }

    /// The same, but for deny and ask rules.
    pub(super) fn judge_write_without_limits(&self, path: &str) -> Finding {
        if is_memory(path) && path.ends_with(".md") {
            return Cause::Memory.into();
        }
        if is_protected(path) {
            return Check::ProtectedPath.into();
        }
        let is_inside = self.is_in_working_folder(path);
        if is_inside && self.mode().accepts_edits() {
            return self.by_mode().into();
        }
        match self.path_rule(EDIT, Effect::Allow, path) {
            Some(rule) => rule.into(),
            None if is_inside => self.possible_allow(EDIT, path).unwrap_or(Cause::NoRule.into()),
            None => self.outside(EDIT, path),
        }
    }

    /// The finding for a path that no working folder holds and no rule allows, as far as we can see.
    pub(super) fn outside(&self, tool: &str, path: &str) -> Finding {
        if self.places().may_be_in_workspace(path) {
            return Doubt::AbsolutePath.into();
        }
        self.possible_allow(tool, path).unwrap_or(Check::OutsideWorkingFolders.into())
    }

    /// Files that were dropped in do not say where they came from, so `Edit(~/code/**)` may cover the project.
    /// A complete workspace is taken to be laid out as it says.
    fn possible_allow(&self, tool: &str, path: &str) -> Option<Finding> {
        if self.places().are_real() || self.session.complete || !is_in_workspace(path) {
            return None;
        }
        let may_cover = |rule: &&PermissionRule| {
            let Some(specifier) = rule.specifier_for(tool) else { return false };
            let pattern = PathPattern::parse(specifier, rule.effect);
            let (Some(first), Some(last)) = (pattern.parts.first(), pattern.parts.last()) else { return false };
            let may_hold_it = match pattern.anchor {
                Anchor::FileSystem => self.places().may_be_in_workspace(&format!("/{first}")),
                Anchor::Home => !first.starts_with('.') && relative(path, &self.places().of(HOME)).is_none(),
                _ => false,
            };
            let names_files = last.contains('.') && !specifier.ends_with("/**");
            may_hold_it && (!names_files || matches_name(last, paths::file_name(path)))
        };
        self.rules_with(Effect::Allow).find(may_cover).map(|rule| Doubt::MayBeAllowed(rule.clone()).into())
    }

    pub(super) fn is_in_working_folder(&self, path: &str) -> bool {
        self.working_folders().any(|folder| relative(path, &folder).is_some())
    }

    /// The one that Claude Code starts in, and those that are added.
    fn working_folders(&self) -> impl Iterator<Item = String> {
        let cwd = self.cwd();
        let added = self.policy.added_folders.iter();
        [cwd.clone()].into_iter().chain(added.map(move |(folder, _)| self.places().resolve(&cwd, folder)))
    }

    /// Whether `path` is the root, a folder directly in it, the home folder, or the working folder or one above it.
    pub(super) fn is_critical(&self, path: &str) -> bool {
        paths::parent(path).is_empty() || path == self.places().of(HOME) || relative(&self.cwd(), path).is_some()
    }

    /// The finding of the deny or ask rule that matches `path`.
    pub(super) fn path_limit(&self, tool: &str, effect: Effect, path: &str) -> Option<Finding> {
        let rule = self.path_rule(tool, effect, path)?;
        let is_by_added_folder = !rule.reaches_outside() && relative(path, &self.cwd()).is_none();
        Some(if is_by_added_folder { self.only_in(WIDE_MATCHING, rule.into()) } else { rule.into() })
    }

    /// The `Read(…)` or `Edit(…)` rule with this effect that matches `path`.
    pub(super) fn path_rule(&self, tool: &str, effect: Effect, path: &str) -> Option<&PermissionRule> {
        let mut matching: Vec<&PermissionRule> = Vec::new();
        for rule in self.rules_with(effect) {
            let Some(pattern) = rule.specifier_for(tool).map(|it| PathPattern::parse(it, effect)) else { continue };
            if !self.pattern_matches(rule, &pattern, path) {
                continue;
            }
            if pattern.is_exception {
                matching.retain(|earlier| !self.is_excepted(earlier, rule, path));
            } else {
                matching.push(rule);
            }
        }
        matching.first().copied()
    }

    /// As in a `.gitignore`, `!path` only takes back rules of its own file, and never reopens a folder.
    fn is_excepted(&self, earlier: &PermissionRule, exception: &PermissionRule, path: &str) -> bool {
        let pattern = PathPattern::parse(earlier.parsed.specifier.as_deref().unwrap_or_default(), earlier.effect);
        earlier.file() == exception.file()
            && pattern.anchor == Anchor::WorkingFolder
            && !self.pattern_matches(earlier, &pattern, paths::parent(path))
    }

    /// Whether `rule` is one for `tool` whose pattern matches `path`.
    pub(super) fn matches_path(&self, rule: &PermissionRule, tool: &str, path: &str) -> bool {
        let pattern = rule.specifier_for(tool).map(|specifier| PathPattern::parse(specifier, rule.effect));
        pattern.is_some_and(|pattern| !pattern.is_exception && self.pattern_matches(rule, &pattern, path))
    }

    fn pattern_matches(&self, rule: &PermissionRule, pattern: &PathPattern, path: &str) -> bool {
        let matches_under = |folder: String| relative(path, &folder).is_some_and(|rest| pattern.matches(rest));
        match pattern.anchor {
            Anchor::FileSystem => matches_under("/".into()),
            Anchor::Workspace => matches_under(self.places().of("")),
            Anchor::Home => matches_under(self.places().of(HOME)),
            Anchor::Settings => matches_under(self.places().of(&rule.base)),
            Anchor::WorkingFolder if rule.effect == Effect::Allow => matches_under(self.cwd()),
            Anchor::WorkingFolder => self.working_folders().any(matches_under),
        }
    }

    pub(super) fn by_mode(&self) -> Cause {
        Cause::Mode(self.mode().name(), self.mode_origin.clone())
    }
}

/// Whether it lies in the memory of an agent, or in the auto memory of a project.
fn is_memory(path: &str) -> bool {
    let in_projects = path.split_once("/.claude/projects/").and_then(|(_, rest)| rest.split('/').nth(1));
    MEMORY_FOLDERS.iter().any(|folder| path.contains(folder)) || in_projects == Some("memory")
}

pub(super) fn is_protected(path: &str) -> bool {
    // Claude Code keeps its git worktrees in `.claude`, and they are ordinary checkouts.
    let path = path.to_lowercase().replace("/.claude/worktrees/", "/");
    path.split('/').any(|name| PROTECTED_FOLDERS.contains(&name))
        || path.contains("/.config/git/")
        || PROTECTED_FILES.contains(&paths::file_name(&path))
}
