//! Judges the files and folders that a command names: its operands, its redirections and its `cd`.

use super::invocation::Invocation;
use super::operands::{self, Action};
use super::syntax::Insight;
use crate::engine::catalogue::tools::READ;
use crate::engine::permissions::finding::{Finding, Firmness};
use crate::engine::permissions::places::is_absolute;
use crate::engine::permissions::releases::DEEP_COMMAND_CHECKS;
use crate::engine::permissions::tool_use::EDIT;
use crate::engine::permissions::{Cause, Check, Doubt, Effect, Permissions};
use crate::engine::release::Releases;
use crate::engine::shell::{Command, CompoundKind, Part, RedirectKind, Script, Word};

pub(super) const NOWHERE: &str = "/dev/null";
/// The programs whose paths every release checks.
#[rustfmt::skip]
const ALWAYS_CHECKED: [&str; 24] = [
    "awk", "base64", "cat", "cd", "cp", "cut", "diff", "file", "find", "grep", "head", "jq", "ls", "mkdir", "mv", "rg", "rm",
    "rmdir", "sed", "sort", "stat", "tail", "touch", "wc",
];

/// What the `cd` commands of a script do to the others.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum FolderChange {
    None,
    /// To a path that starts with `/`, `./` or `~`.
    Certain,
    /// To any other, which Claude Code does not resolve: the shell may look for a bare name in `CDPATH`.
    ByName,
}

/// One path that a command names.
struct Target {
    action: Action,
    /// Without its quotes.
    typed: String,
    /// Absolute. For a glob, the folder in front of the first wildcard.
    path: String,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    Glob,
    /// It starts with `~` or `$HOME`.
    Home,
}

impl Permissions<'_> {
    /// What Claude Code finds in the paths of a script, as far as it looks.
    pub(super) fn judge_targets(&self, script: &Script, invocations: &[Invocation], insight: Insight) -> Vec<Finding> {
        let mut findings = self.judge_every_target(script, invocations);
        // It stops at the first path that asks, so it may never reach a protected one.
        let asks_otherwise = findings.iter().any(|finding| finding.firmness() == Firmness::Asks);
        let has_indirection = script.commands().iter().any(|command| is_function_or_loop(command));
        findings.retain(|finding| match finding.cause {
            Cause::Check(Check::CriticalPath) => !has_indirection,
            Cause::Check(Check::ProtectedPath) => insight == Insight::Full && !asks_otherwise,
            _ => insight >= Insight::DenyRules,
        });
        let is_nested = invocations.iter().any(|invocation| invocation.is_nested);
        let releases = if is_nested { DEEP_COMMAND_CHECKS } else { Releases::ALL };
        findings.into_iter().map(|finding| self.only_in(releases, finding)).collect()
    }

    fn judge_every_target(&self, script: &Script, invocations: &[Invocation]) -> Vec<Finding> {
        let changes: Vec<&Invocation> = invocations.iter().filter(|it| self.leaves_folder(it)).collect();
        let change = match changes.first().and_then(|cd| cd.arguments().pop()) {
            None => FolderChange::None,
            Some(folder) if folder.starts_with("./") || folder.starts_with('~') || is_absolute(&folder) => {
                FolderChange::Certain
            }
            Some(_) => FolderChange::ByName,
        };
        let mut findings = Vec::new();
        let changes_twice = invocations.iter().filter(|it| it.program() == "cd").count() > 1;
        if changes_twice || (change != FolderChange::None && invocations.iter().any(|it| it.program() == "git")) {
            findings.push(Check::ChangesFolder.into());
        }

        let mut folder = self.cwd();
        for command in script.commands() {
            findings.extend(self.judge_redirections(command, &folder, change));
            let Some(invocation) = command.as_simple().and_then(Invocation::of) else { continue };
            findings.extend(self.judge_operands(&invocation, &folder, change));
            if self.leaves_folder(&invocation) {
                folder = self.places().resolve(&folder, invocation.arguments().last().map_or("~", String::as_str));
            }
        }
        findings
    }

    /// Whether it is a `cd` to anywhere but the working folder.
    fn leaves_folder(&self, invocation: &Invocation) -> bool {
        let cwd = self.cwd();
        invocation.program() == "cd"
            && invocation.arguments().last().is_none_or(|folder| self.places().resolve(&cwd, folder) != cwd)
    }

    fn judge_operands(&self, invocation: &Invocation, folder: &str, change: FolderChange) -> Vec<Finding> {
        let (program, arguments) = (invocation.program(), invocation.arguments());
        let is_literal = invocation.words.iter().flat_map(|word| &word.parts).all(is_fixed);
        let mut findings: Vec<Finding> = Vec::new();
        if matches!(program.as_str(), "cp" | "mv") && arguments.iter().any(|argument| argument.starts_with('-')) {
            findings.push(Finding::from(Check::CopyWithFlags).about(&invocation.text()));
        }
        if program == "cd" && arguments.is_empty() {
            findings.push(Check::OutsideWorkingFolders.into());
        }
        for operand in operands::of(invocation) {
            let Some(target) = self.target(operand.action, operand.word, folder) else {
                findings.extend((operand.action != Action::Read).then(|| Check::Expansion.into()));
                continue;
            };
            if program == "tee" && target.path == NOWHERE {
                continue;
            }
            let is_removal = is_literal && matches!(program.as_str(), "rm" | "rmdir");
            let removes_all_in_it = target.form != Form::Glob || target.typed.rsplit('/').next() == Some("*");
            let found = if is_removal && removes_all_in_it && self.is_critical(&target.path) {
                vec![self.denial_of(&target).unwrap_or(Check::CriticalPath.into())]
            } else {
                self.judge_target(&target, if program == "cd" { FolderChange::None } else { change })
            };
            // Inside the working folders, what allows the command stands for an `Edit` rule.
            let found = found.into_iter().filter(|finding| finding.cause != Cause::NoRule);
            let found = found.map(|finding| self.only_in(releases_that_check(&program, &finding), finding));
            findings.extend(found.map(|finding| finding.about(&target.typed)));
        }
        findings
    }

    fn judge_redirections(&self, command: &Command, folder: &str, change: FolderChange) -> Vec<Finding> {
        let mut findings = Vec::new();
        for redirect in command.redirects().iter().filter(|redirect| redirect.target.unquoted() != NOWHERE) {
            let action = match redirect.kind {
                RedirectKind::Read => Action::Read,
                RedirectKind::Write | RedirectKind::Append | RedirectKind::ReadWrite => Action::Write,
                RedirectKind::Duplicate | RedirectKind::Heredoc | RedirectKind::HereString => continue,
            };
            let Some(target) = self.target(action, Some(&redirect.target), folder) else { continue };
            let after_change = (change == FolderChange::ByName).then(|| Check::ChangesFolder.into());
            let found = self.judge_target(&target, change).into_iter().chain(after_change);
            let releases = if action == Action::Read { DEEP_COMMAND_CHECKS } else { Releases::ALL };
            let found = found.map(|finding| self.only_in(releases, finding));
            findings.extend(found.map(|finding| finding.about(&target.typed)));
        }
        findings
    }

    /// `None` if the shell works the path out, which is the syntax check's concern.
    fn target(&self, action: Action, word: Option<&Word>, folder: &str) -> Option<Target> {
        let Some(word) = word else {
            return Some(Target { action, typed: ".".into(), path: folder.into(), form: Form::Plain });
        };
        let parts = &word.parts[word.parts.iter().take_while(|part| part.unquoted().is_empty()).count()..];
        let (start, rest) = match parts.split_first()? {
            (Part::Tilde { user }, rest) if user.is_empty() => ("~", rest),
            (Part::Variable { name, .. }, rest) if name == "HOME" => ("~", rest),
            _ => ("", parts),
        };
        if !rest.iter().all(|part| matches!(part, Part::Text { .. })) {
            return None;
        }
        let typed: String = [start.into()].into_iter().chain(rest.iter().map(Part::unquoted)).collect();
        let (fixed, form) = match typed.find(['*', '?', '[']) {
            Some(wildcard) if word.has_glob() => {
                (typed[..wildcard].rfind('/').map_or("", |at| &typed[..=at]), Form::Glob)
            }
            _ => (typed.as_str(), if start.is_empty() { Form::Plain } else { Form::Home }),
        };
        Some(Target { action, path: self.places().resolve(folder, fixed), typed, form })
    }

    /// Only deny rules apply to the paths of a command. Ask rules do not.
    fn denial_of(&self, target: &Target) -> Option<Finding> {
        let rule = |tool| self.path_limit(tool, Effect::Deny, &target.path);
        match target.action {
            Action::Read => rule(READ),
            // `rm docs/*` asks, and is not compared with the rules.
            _ if target.form == Form::Glob => None,
            Action::Write => rule(EDIT),
            Action::Change => rule(EDIT).or(rule(READ)),
        }
    }

    /// All that Claude Code finds in one path.
    fn judge_target(&self, target: &Target, change: FolderChange) -> Vec<Finding> {
        if let Some(denial) = self.denial_of(target) {
            return vec![denial];
        }
        let is_relative = !is_absolute(&target.typed) && !target.typed.starts_with('~');
        let mut findings: Vec<Finding> = Vec::new();
        if target.form != Form::Plain && target.action != Action::Read {
            findings.push(Check::Expansion.into());
        }
        if has_parent_after_folder(&target.typed) {
            findings.push(Check::ParentAfterFolder.into());
        }
        if target.action == Action::Read {
            if change == FolderChange::ByName && is_relative && self.denies_some_reading() {
                findings.push(self.only_in(DEEP_COMMAND_CHECKS, Check::RelativeReadAfterCd.into()));
            }
            // Where `cd` leads is not certain, so the path must also be in reach from where the command starts.
            let from_start =
                (change == FolderChange::ByName).then(|| self.places().resolve(&self.cwd(), &target.typed));
            for path in from_start.iter().chain([&target.path]) {
                if let Some(fence) = self.fence(&self.policy.read_fence, path) {
                    findings.push(fence);
                } else if !self.is_in_working_folder(path) && self.path_rule(READ, Effect::Allow, path).is_none() {
                    findings.push(self.outside(READ, path));
                }
            }
        } else {
            match change {
                FolderChange::None => {}
                FolderChange::Certain => findings.push(Doubt::UnrecordedForm.into()),
                FolderChange::ByName => findings.push(Check::ChangesFolder.into()),
            }
            if target.form == Form::Plain {
                findings.push(self.judge_write_without_limits(&target.path));
            }
        }
        findings
    }
}

/// The releases that make this finding about a path of `program`.
fn releases_that_check(program: &str, finding: &Finding) -> Releases {
    let is_by_read_rule = matches!(&finding.cause, Cause::Rule(rule) if rule.parsed.tool == READ);
    let is_recent = !ALWAYS_CHECKED.contains(&program) || (is_by_read_rule && matches!(program, "cp" | "mv" | "sed"));
    if is_recent { DEEP_COMMAND_CHECKS } else { Releases::ALL }
}

/// As in `src/../README.md`. A leading `../` is not after a folder.
fn has_parent_after_folder(typed: &str) -> bool {
    typed.split('/').skip_while(|name| matches!(*name, "" | "." | "..")).any(|name| name == "..")
}

fn is_fixed(part: &Part) -> bool {
    matches!(part, Part::Text { .. } | Part::Tilde { .. })
        || matches!(part, Part::Variable { name, .. } if name == "HOME")
}

fn is_function_or_loop(command: &Command) -> bool {
    let Command::Compound(compound) = command else { return false };
    matches!(compound.kind, CompoundKind::For { .. } | CompoundKind::Function { .. })
}
