//! Whether a shell command may run. Each of its subcommands, paths and redirections is judged, and the firmest
//! finding counts.

mod flags;
mod invocation;
mod operands;
mod pattern;
mod read_only;
mod sed;
mod syntax;
mod targets;

use invocation::Invocation;
pub(crate) use pattern::{CommandPattern, matches_powershell, matches_text};
use read_only::ReadOnly;
use syntax::Insight;

use super::finding::{Finding, Firmness};
use super::places::is_absolute;
use super::releases::{DEEP_COMMAND_CHECKS, READ_ONLY_INSIDE_TIMEOUT, STRICT_PLAN_MODE, WIDE_MATCHING};
use super::{Cause, Doubt, Effect, Mode, PermissionRule, Permissions};
use crate::engine::catalogue::tools::READ;
use crate::engine::shell::{self, Redirect, RedirectKind};

/// What `acceptEdits` lets run, on paths in the working folders. The manual also lists `mv`, which asks.
const EDITING_PROGRAMS: [&str; 5] = ["cp", "mkdir", "rm", "rmdir", "sed"];

/// Whether a deny or ask rule with this specifier matches the command or one of its subcommands.
pub(crate) fn matches_any_part(specifier: &str, command: &str) -> bool {
    let pattern = CommandPattern::parse(specifier);
    let Ok(script) = shell::parse(command) else { return pattern.matches(command.trim()) };
    let mut spellings = Invocation::all_in(&script).into_iter().flat_map(|invocation| invocation.spellings());
    pattern.is_exactly(command.trim()) || spellings.any(|(spelling, _)| pattern.matches(&spelling))
}

/// Whether all that the pattern allows is read-only anyway, as far as its start tells.
pub(crate) fn only_reads(pattern: &CommandPattern) -> bool {
    let Ok(script) = shell::parse(pattern.start()) else { return false };
    let has_redirection = script.commands().iter().any(|command| !command.redirects().is_empty());
    match Invocation::all_in(&script)[..] {
        [only] => !has_redirection && read_only::is_so_with_any_operands(&only),
        _ => false,
    }
}

/// Whether a command that runs without any check, as a hook's does, is sure to change nothing.
pub(crate) fn is_read_only(command: &str) -> bool {
    let Ok(script) = shell::parse(command) else { return false };
    let writes = |redirect: &Redirect| {
        matches!(redirect.kind, RedirectKind::Write | RedirectKind::Append | RedirectKind::ReadWrite)
            && redirect.target.unquoted() != targets::NOWHERE
    };
    let only_reads = |it: &Invocation| it.program() == "exit" || read_only::judge(it) == ReadOnly::Yes;
    !script.commands().iter().any(|command| command.redirects().iter().any(writes))
        && Invocation::all_in(&script).iter().all(only_reads)
}

/// Whether the shell works out part of the command, or we cannot read it.
pub(super) fn is_opaque(command: &str) -> bool {
    let Ok(script) = shell::parse(command) else { return true };
    script.commands().iter().flat_map(|command| command.words()).any(|word| word.literal().is_none())
}

impl Permissions<'_> {
    pub(super) fn judge_command(&self, command: &str) -> Finding {
        let command = command.trim();
        let Ok(script) = shell::parse(command) else {
            return self.limit(|pattern| pattern.matches(command)).map_or(Doubt::Unreadable.into(), Finding::from);
        };
        let mut invocations = Invocation::all_in(&script);
        invocations.retain(|invocation| !self.is_cd_to_here(invocation) && !invocation.only_passes_text());

        let mut findings = Vec::new();
        if invocations.len() > 1 {
            // A rule can name a whole chain, but its wildcards do not reach across one.
            findings.extend(self.limit(|pattern| pattern.is_exactly(command)).map(Finding::from));
        }
        for invocation in &invocations {
            findings.extend(self.limits_on(invocation));
        }
        let obstacles = syntax::obstacles(&script, command);
        let of_targets = self.judge_targets(&script, &invocations, Insight::given(&obstacles));
        if let Some(rule) = self.command_rule(Effect::Allow, |pattern| pattern.is_exactly(command)) {
            findings.push(rule.into());
        } else {
            findings.extend(obstacles);
            findings.extend(invocations.iter().map(|it| self.judge_program(it).about(&it.text())));
        }
        findings.extend(of_targets);
        Finding::firmest(findings).unwrap_or(Cause::ReadOnlyCommand.into())
    }

    /// Claude Code drops a `cd` to the working folder's full path before it looks at any rule.
    fn is_cd_to_here(&self, invocation: &Invocation) -> bool {
        let cwd = self.cwd();
        let is_here = |folder: &str| is_absolute(folder) && self.places().resolve(&cwd, folder) == cwd;
        invocation.program() == "cd" && matches!(&invocation.arguments()[..], [folder] if is_here(folder))
    }

    fn limit(&self, matches: impl Fn(&CommandPattern) -> bool) -> Option<&PermissionRule> {
        self.command_rule(Effect::Deny, &matches).or_else(|| self.command_rule(Effect::Ask, &matches))
    }

    /// The deny and ask rules that match a spelling of one subcommand.
    fn limits_on(&self, invocation: &Invocation) -> impl Iterator<Item = Finding> {
        invocation.spellings().into_iter().filter_map(move |(spelling, releases)| {
            let rule = self.limit(|pattern| pattern.matches(&spelling))?;
            Some(self.only_in(releases, rule.into()).about(&invocation.text()))
        })
    }

    fn command_rule(&self, effect: Effect, matches: impl Fn(&CommandPattern) -> bool) -> Option<&PermissionRule> {
        self.rules_with(effect).find(|rule| rule.command.as_ref().is_some_and(&matches) && !self.sets_aside(rule))
    }

    /// Whether one subcommand may run, leaving its paths aside.
    fn judge_program(&self, invocation: &Invocation) -> Finding {
        let spellings = invocation.spellings_to_allow();
        let needs_exact_rule = invocation.runs_other_commands();
        let allows = |pattern: &CommandPattern| {
            spellings.iter().any(|it| if needs_exact_rule { pattern.is_exactly(it) } else { pattern.matches(it) })
        };
        if let Some(rule) = self.command_rule(Effect::Allow, allows) {
            return rule.into();
        }
        let by_nature: Finding = match read_only::judge(invocation) {
            // The paths that `xargs` is fed cannot be checked against the rules.
            ReadOnly::Yes if invocation.program() == "xargs" && self.denies_some_reading() => Cause::NoRule.into(),
            ReadOnly::Yes if invocation.has_timeout() && !self.is_in(READ_ONLY_INSIDE_TIMEOUT) => Cause::NoRule.into(),
            ReadOnly::Yes => Cause::ReadOnlyCommand.into(),
            ReadOnly::Unrecorded => Doubt::UnrecordedForm.into(),
            ReadOnly::No => Cause::NoRule.into(),
        };
        match self.mode() {
            _ if by_nature.firmness() == Firmness::Allowed => by_nature,
            Mode::AcceptEdits if is_edit(invocation) => self.by_mode().into(),
            Mode::AcceptEdits if invocation.program() == "mv" => self.only_in(WIDE_MATCHING, by_nature),
            Mode::AcceptEdits if invocation.program() == "touch" => self.only_in(DEEP_COMMAND_CHECKS, by_nature),
            Mode::Plan if is_edit(invocation) => self.only_in(STRICT_PLAN_MODE, by_nature),
            _ => by_nature,
        }
    }

    fn denies_some_reading(&self) -> bool {
        self.policy.with_effect(Effect::Deny).any(|rule| rule.specifier_for(READ).is_some() || rule.denies_every_path())
    }
}

/// Whether `acceptEdits` takes the subcommand for an edit.
fn is_edit(invocation: &Invocation) -> bool {
    let (program, arguments) = (invocation.program(), invocation.arguments());
    match program.as_str() {
        _ if !invocation.has_safe_environment() => false,
        "touch" => invocation.is_unwrapped() && arguments.iter().all(|argument| !argument.starts_with('-')),
        "sed" => sed::is_plain_substitution(&arguments),
        _ => EDITING_PROGRAMS.contains(&program.as_str()),
    }
}
