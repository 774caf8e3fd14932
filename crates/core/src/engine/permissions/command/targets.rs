//! Judges the files and folders that a command names: its operands, its redirections and its `cd`.

use super::invocation::Invocation;
use super::operands::{self, Action};
use crate::engine::catalogue::tools::READ;
use crate::engine::paths::ROOT;
use crate::engine::permissions::finding::{Finding, Firmness};
use crate::engine::permissions::tool_use::EDIT;
use crate::engine::permissions::{Cause, Check, Doubt, Effect, Permissions};
use crate::engine::shell::{Command, Part, RedirectKind, Script, Word};

const NOWHERE: &str = "/dev/null";

/// What the `cd` commands of a script do to the others.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum FolderChange {
    None,
    /// To a path that starts with `/` or `.`.
    Certain,
    /// To a bare name, which the shell may also look for in `CDPATH`.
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
    pub(super) fn judge_targets(&self, script: &Script) -> Vec<Finding> {
        let invocations = super::invocations(script);
        let changes: Vec<&Invocation> = invocations.iter().filter(|it| self.leaves_folder(it)).collect();
        let change = match changes.first().and_then(|cd| cd.arguments().pop()) {
            None => FolderChange::None,
            Some(folder) if folder.starts_with(['/', '.', '~']) || folder.starts_with(ROOT) => FolderChange::Certain,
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
                folder = self.places.resolve(&folder, invocation.arguments().last().map_or("~", String::as_str));
            }
        }
        findings
    }

    /// Whether it is a `cd` to anywhere but the working folder.
    fn leaves_folder(&self, invocation: &Invocation) -> bool {
        let cwd = self.cwd();
        invocation.program() == "cd"
            && invocation.arguments().last().is_none_or(|folder| self.places.resolve(&cwd, folder) != cwd)
    }

    fn judge_operands(&self, invocation: &Invocation, folder: &str, change: FolderChange) -> Vec<Finding> {
        let (program, arguments) = (invocation.program(), invocation.arguments());
        let mut findings: Vec<Finding> = Vec::new();
        if matches!(program.as_str(), "cp" | "mv") && arguments.iter().any(|argument| argument.starts_with('-')) {
            findings.push(Finding::from(Check::CopyWithFlags).about(&invocation.text()));
        }
        if program == "cd" && arguments.is_empty() {
            findings.push(Check::OutsideWorkingFolders.into());
        }
        for operand in operands::of(invocation) {
            let Some(target) = self.target(operand.action, operand.word, folder) else { continue };
            let is_removal = matches!(program.as_str(), "rm" | "rmdir");
            let removes_all_in_it = target.form != Form::Glob || target.typed.rsplit('/').next() == Some("*");
            let finding = if is_removal && removes_all_in_it && self.is_critical(&target.path) {
                self.denial_of(&target).or(Some(Check::CriticalPath.into()))
            } else {
                // An allow rule for the command, or `acceptEdits`, stands for an `Edit` rule inside the working folders.
                let change = if program == "cd" { FolderChange::None } else { change };
                self.judge_target(&target, change).filter(|finding| finding.cause != Cause::NoRule)
            };
            findings.extend(finding.map(|finding| finding.about(&target.typed)));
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
            let finding = Finding::firmest(self.judge_target(&target, change).into_iter().chain(after_change));
            findings.extend(finding.map(|finding| finding.about(&target.typed)));
        }
        findings
    }

    /// `None` if the shell works the path out, which is the syntax check's concern.
    fn target(&self, action: Action, word: Option<&Word>, folder: &str) -> Option<Target> {
        let Some(word) = word else {
            return Some(Target { action, typed: ".".into(), path: folder.into(), form: Form::Plain });
        };
        let (start, rest) = match word.parts.split_first()? {
            (Part::Tilde { user }, rest) if user.is_empty() => ("~", rest),
            (Part::Variable { name, .. }, rest) if name == "HOME" => ("~", rest),
            _ => ("", &word.parts[..]),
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
        Some(Target { action, path: self.places.resolve(folder, fixed), typed, form })
    }

    /// Only deny rules apply to the paths of a command. Ask rules do not.
    fn denial_of(&self, target: &Target) -> Option<Finding> {
        let rule = |tool| self.path_rule(tool, Effect::Deny, &target.path);
        let denial = match target.action {
            Action::Read => rule(READ),
            Action::Write => rule(EDIT),
            Action::Change => rule(EDIT).or(rule(READ)),
        };
        denial.map(Finding::from)
    }

    /// What stands in the way of one path, if anything.
    fn judge_target(&self, target: &Target, change: FolderChange) -> Option<Finding> {
        if let Some(denial) = self.denial_of(target) {
            return Some(denial);
        }
        let is_relative = !target.typed.starts_with(['/', '~']) && !target.typed.starts_with(ROOT);
        let mut findings: Vec<Finding> = Vec::new();
        if target.form == Form::Home || (target.form == Form::Glob && target.action != Action::Read) {
            findings.push(Check::Expansion.into());
        }
        if has_parent_after_folder(&target.typed) {
            findings.push(Check::ParentAfterFolder.into());
        }
        if target.action == Action::Read {
            if change == FolderChange::ByName && is_relative && self.denies_some_reading() {
                findings.push(Check::RelativeReadAfterCd.into());
            }
            if !self.is_in_working_folder(&target.path) && self.path_rule(READ, Effect::Allow, &target.path).is_none() {
                findings.push(self.outside(READ, &target.path));
            }
        } else {
            match change {
                FolderChange::None => {}
                FolderChange::Certain => findings.push(Doubt::UnrecordedForm.into()),
                FolderChange::ByName => findings.push(Check::ChangesFolder.into()),
            }
            findings.push(self.judge_write_without_limits(&target.path));
        }
        // A bare "no rule" must not hide a check, since a rule for the command lifts it.
        let (no_rule, others): (Vec<_>, Vec<_>) = findings.into_iter().partition(|it| it.cause == Cause::NoRule);
        let check = Finding::firmest(others);
        if check.as_ref().is_some_and(|it| it.firmness() > Firmness::Allowed) {
            check
        } else {
            no_rule.into_iter().next().or(check)
        }
    }
}

/// As in `src/../README.md`. A leading `../` is not after a folder.
fn has_parent_after_folder(typed: &str) -> bool {
    typed.split('/').skip_while(|name| matches!(*name, "" | "." | "..")).any(|name| name == "..")
}
