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
use pattern::CommandPattern;
pub(crate) use pattern::{covers, fixed_start, matches_powershell, matches_text, runs_any_code};
use read_only::ReadOnly;

use super::finding::{Finding, Firmness};
use super::{Cause, Doubt, Effect, Mode, PermissionRule, Permissions};
use crate::engine::catalogue::tools::{BASH, READ};
use crate::engine::shell::{self, Script};

/// What `acceptEdits` lets run, on paths in the working folders. The manual also lists `mv`, which asks.
const EDITING_PROGRAMS: [&str; 5] = ["cp", "mkdir", "rm", "rmdir", "sed"];

/// Whether a deny or ask rule with this specifier matches the command or one of its subcommands.
pub(crate) fn matches_any_part(specifier: &str, command: &str) -> bool {
    let pattern = CommandPattern::parse(specifier);
    let Ok(script) = shell::parse(command) else { return pattern.matches(command.trim()) };
    let mut spellings = invocations(&script).into_iter().flat_map(|invocation| invocation.spellings());
    pattern.is_exactly(command.trim()) || spellings.any(|spelling| pattern.matches(&spelling))
}

/// Whether all that the specifier allows is read-only anyway, as far as its fixed start tells.
pub(super) fn only_reads(specifier: &str) -> bool {
    let Ok(script) = shell::parse(&fixed_start(specifier).0) else { return false };
    let has_redirection = script.commands().iter().any(|command| !command.redirects().is_empty());
    match invocations(&script)[..] {
        [only] => !has_redirection && read_only::is_so_with_any_operands(&only),
        _ => false,
    }
}

/// Whether the shell works out part of the command, or we cannot read it.
pub(super) fn is_opaque(command: &str) -> bool {
    let Ok(script) = shell::parse(command) else { return true };
    script.commands().iter().flat_map(|command| command.words()).any(|word| word.literal().is_none())
}

fn invocations(script: &Script) -> Vec<Invocation<'_>> {
    script.simple_commands().into_iter().filter_map(Invocation::of).collect()
}

impl Permissions<'_> {
    pub(super) fn judge_command(&self, command: &str) -> Finding {
        let command = command.trim();
        let Ok(script) = shell::parse(command) else {
            return self.limit_on(&[command.into()]).map_or(Doubt::Unreadable.into(), Finding::from);
        };
        let invocations = invocations(&script);

        let mut findings = Vec::from_iter(self.limit_on_whole(command, &invocations).map(Finding::from));
        for invocation in &invocations {
            let limit = self.limit_on(&invocation.spellings());
            findings.extend(limit.map(|rule| Finding::from(rule).about(&invocation.text())));
        }
        let obstacle = syntax::obstacle(&script);
        let of_targets = self.judge_targets(&script);
        if let Some(rule) = self.command_rule(Effect::Allow, |pattern| pattern.is_exactly(command)) {
            findings.push(rule.into());
        } else {
            findings.extend(obstacle);
            findings.extend(invocations.iter().map(|it| self.judge_program(it).about(&it.text())));
        }
        findings.extend(of_targets);
        Finding::firmest(findings).unwrap_or(Cause::ReadOnlyCommand.into())
    }

    /// A rule can also match the whole line, with its redirections. A wildcard does not reach across subcommands.
    fn limit_on_whole(&self, command: &str, invocations: &[Invocation]) -> Option<&PermissionRule> {
        let matches = |pattern: &CommandPattern| match invocations {
            [_] => pattern.matches(command),
            _ => pattern.is_exactly(command),
        };
        self.command_rule(Effect::Deny, matches).or_else(|| self.command_rule(Effect::Ask, matches))
    }

    /// The deny or ask rule that matches one of these spellings of a subcommand.
    fn limit_on(&self, spellings: &[String]) -> Option<&PermissionRule> {
        let matches = |pattern: &CommandPattern| spellings.iter().any(|spelling| pattern.matches(spelling));
        self.command_rule(Effect::Deny, matches).or_else(|| self.command_rule(Effect::Ask, matches))
    }

    fn command_rule(&self, effect: Effect, matches: impl Fn(&CommandPattern) -> bool) -> Option<&PermissionRule> {
        self.policy.with_effect(effect).find(|rule| {
            rule.specifier_for(BASH).is_some_and(|it| matches(&CommandPattern::parse(it))) && !self.sets_aside(rule)
        })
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
            ReadOnly::Yes => Cause::ReadOnlyCommand.into(),
            ReadOnly::Unrecorded => Doubt::UnrecordedForm.into(),
            ReadOnly::No => Cause::NoRule.into(),
        };
        if by_nature.firmness() > Firmness::Allowed && self.mode == Mode::AcceptEdits {
            return self.judge_edit(invocation).unwrap_or(by_nature);
        }
        by_nature
    }

    /// What `acceptEdits` makes of a subcommand, if it takes it for an edit.
    fn judge_edit(&self, invocation: &Invocation) -> Option<Finding> {
        let (program, arguments) = (invocation.program(), invocation.arguments());
        let is_edit = match program.as_str() {
            _ if !invocation.has_safe_environment() => false,
            "touch" => invocation.is_unwrapped() && arguments.iter().all(|argument| !argument.starts_with('-')),
            "sed" => sed::is_plain_substitution(&arguments),
            _ => EDITING_PROGRAMS.contains(&program.as_str()),
        };
        is_edit.then(|| self.by_mode().into())
    }

    fn denies_some_reading(&self) -> bool {
        self.policy.with_effect(Effect::Deny).any(|rule| rule.specifier_for(READ).is_some() || rule.denies_every_path())
    }
}
