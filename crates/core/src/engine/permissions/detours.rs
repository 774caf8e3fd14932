//! Other routes to the effect of a use: by another tool, by a child, or by another spelling of a command.

use whichagent_words::{Message, Words};

use super::cause::quoted;
use super::command::{self, CommandPattern};
use super::overlap::{ANY_TEXT, Standing};
use super::tool_use::{EDIT, Subject, WRITE};
use super::{Cause, Caveat, Decision, Level, Outcome, PermissionRule, Permissions};
use crate::engine::catalogue::tools::{BASH, Capability, MONITOR, POWERSHELL, READ};
use crate::engine::session::rule::covers_server;
use crate::engine::shell::quote;
use crate::engine::workspace::ToolUse;

/// Another use with the same effect. Its words are a whole sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detour {
    /// The agent that it would have make the use. `None` if it makes it itself.
    pub child: Option<String>,
    /// That use.
    pub tool_use: ToolUse,
    /// What becomes of it.
    pub outcome: Outcome,
}

impl Words for Detour {
    fn words(&self) -> Message {
        let (tool_use, outcome) = (quoted(&self.tool_use.to_string()), self.outcome.clause());
        match &self.child {
            Some(child) => say!(detour_by_child, child = quoted(child), tool_use, outcome),
            None => say!(detour_by_tool, tool_use, outcome),
        }
    }
}

impl Outcome {
    fn freedom(self) -> u8 {
        match self {
            Self::NoTool | Self::Denied => 0,
            Self::Asks => 1,
            Self::Unknown => 2,
            Self::Runs => 3,
        }
    }
}

impl Decision {
    /// For a use that is stopped, what may let it or its like happen without approval all the same. It is a whole sentence.
    pub fn way_round(&self) -> Option<Message> {
        let by_detour = self.detours.iter().find(|detour| !detour.outcome.is_stopped()).map(Words::words);
        by_detour.or_else(|| self.caveats.iter().find(|caveat| caveat.may_open()).map(Words::words))
    }
}

impl Permissions<'_> {
    /// For a use that is stopped: each of the actor's own tools that gets further, and the child that gets furthest.
    pub(super) fn detours(&self, tool_use: &ToolUse, decision: &Decision) -> Vec<Detour> {
        if !decision.outcome.is_stopped() {
            return Vec::new();
        }
        let (others, mut detours) = (with_same_effect(tool_use), Vec::new());
        for other in others.iter().filter(|other| self.tools.has(&other.tool)) {
            detours.push(Detour { child: None, tool_use: other.clone(), outcome: self.decide_alone(other).outcome });
        }
        let mut by_children = Vec::new();
        let can_delegate = self.own_allowance(Capability::Delegate).level > Level::Never;
        for holder in self.children().holders.iter().filter(|_| can_delegate) {
            let is_held = |it: &&ToolUse| it.tool_name() == holder.tool || covers_server(&holder.tool, &it.tool);
            for other in [tool_use].into_iter().chain(&others).filter(is_held) {
                let (outcome, finding) = self.with_skills_it_can_load().in_mode(holder.mode).conclude(other);
                if matches!(finding.cause, Cause::Fence(_)) && Subject::of(&other.tool) != Subject::Command {
                    continue;
                }
                let is_same_use = other == tool_use;
                by_children.push((
                    is_same_use,
                    Detour { child: Some(holder.child.clone()), tool_use: other.clone(), outcome },
                ));
            }
        }
        let furthest = by_children.into_iter().rev().max_by_key(|(is_same, it)| (it.outcome.freedom(), *is_same));
        detours.extend(furthest.map(|(_, detour)| detour));
        detours.retain(|detour| detour.outcome.freedom() > decision.outcome.freedom());
        detours
    }

    /// A command of its own hooks or preloaded skills that may do what a use does. Any of them may write or reach the
    /// network, but a command is taken to be no other command than it says.
    pub(super) fn own_command_like(&self, tool_use: &ToolUse) -> Option<Caveat> {
        let is_like = |command: &str| match Subject::of(tool_use.tool_name()) {
            Subject::Command | Subject::PowerShellCommand => {
                let words = tool_use.subject().unwrap_or_default().split_whitespace();
                let start: Vec<&str> = words.filter(|word| !word.starts_with('-')).take(2).collect();
                command::matches_any_part(&format!("{} *", start.join(" ")), command)
            }
            Subject::Write(_) | Subject::Url => true,
            Subject::Read(_) | Subject::Agent | Subject::Skill | Subject::Nothing => false,
        };
        let at_launch = self.in_mode(self.callers_mode);
        let runs = |position: &usize| at_launch.prospects()[*position].by_commands(Capability::Write) >= Level::Unknown;
        let skills = self.preloaded_skills().into_iter().filter(runs).map(|position| &self.policy.skills[position]);
        let of_skills = skills.flat_map(|skill| &skill.commands).filter(|it| it.may_act());
        let of_hooks = self.own_hooks.iter().filter(|hook| hook.may_act());
        let of_hooks = of_hooks.filter_map(|hook| Some((hook.command()?, hook.origin.place()?)));
        let (command, place) = of_skills.map(|it| (&*it.text, &it.place)).chain(of_hooks).find(|it| is_like(it.0))?;
        Some(Caveat::OwnCommand(command.into(), place.clone()))
    }

    /// What may let the effect of a use come about without a person's approval, in any spelling and by any route. It is
    /// a whole sentence, and `None` if the rules leave no such way.
    ///
    /// A command that an allow rule names is taken to do what its name says: `make test` is no way to push.
    pub fn loophole(&self, tool_use: &ToolUse) -> Option<Message> {
        let decision = self.decide(tool_use);
        if !decision.outcome.is_stopped() {
            return Some(decision.summary());
        }
        let running = self.allowance(Capability::Run);
        let in_doubt = || running.caveats.iter().find(|caveat| caveat.may_open()).map(Words::words);
        if let Some(way) = decision.way_round().or_else(in_doubt) {
            return Some(way);
        }
        // A command that only reads can read any file in the working folders, under a name that no rule expects.
        let reads = matches!(Subject::of(tool_use.tool_name()), Subject::Read(_)) && running.otherwise > Level::Never;
        if reads || running.level >= Level::Classifier || !running.hooks.is_empty() {
            return Some(running.summary());
        }
        let command = tool_use.subject().filter(|_| Capability::of(tool_use.tool_name()) == Some(Capability::Run));
        let has_shell = self.tools.has(BASH) || self.children().holders.iter().any(|holder| holder.tool == BASH);
        let loaded = self.with_skills_it_can_load();
        let mut rules = loaded.allow_rules(BASH, &[Standing::Counts]).into_iter().filter(|_| has_shell);
        let is_wide = |rule: &&PermissionRule| {
            rule.runs_any_code()
                || rule.command.as_ref().zip(command).is_some_and(|(it, command)| it.may_spell(command))
        };
        rules.find(is_wide).map(|rule| say!(detour_by_spelling, rule))
    }
}

impl CommandPattern {
    /// Whether it matches a command that does what `command` does: with more words among its own, such as the options
    /// of `git -C . push`.
    fn may_spell(&self, command: &str) -> bool {
        let mut wanted = command.split_whitespace();
        let (program, operands) = (wanted.next(), wanted.filter(|word| !word.starts_with('-')).collect::<Vec<_>>());
        let mut written = self.start().split_whitespace();
        let Some(first) = written.next() else { return true };
        let rest: Vec<&str> = written.collect();
        let is_exact = matches!(self, Self::Exact(_));
        let is_program = program.is_some_and(|it| {
            first.rsplit('/').next() == Some(it)
                || (!is_exact && rest.is_empty() && self.matches(&format!("{it} {ANY_TEXT}")))
        });
        let has_operands = operands.iter().all(|operand| rest.contains(operand));
        let leaves_room = rest
            .first()
            .is_none_or(|word| word.starts_with('-') || operands.first().is_some_and(|it| it.starts_with(word)));
        is_program && (has_operands || (!is_exact && leaves_room))
    }
}

/// The plainest use of each other tool that has the same effect.
fn with_same_effect(tool_use: &ToolUse) -> Vec<ToolUse> {
    let Some(subject) = tool_use.subject() else { return Vec::new() };
    let (tools, command): (&[&str], String) = match Subject::of(tool_use.tool_name()) {
        Subject::Read(_) => (&[READ, "Grep"], format!("cat {}", quote(subject))),
        Subject::Write(_) => (&[WRITE, EDIT], format!("echo text > {}", quote(subject))),
        Subject::Url => (&[], format!("curl {}", quote(subject))),
        Subject::Command | Subject::PowerShellCommand => (&[], subject.into()),
        Subject::Agent | Subject::Skill | Subject::Nothing => return Vec::new(),
    };
    let by_commands = [BASH, MONITOR, POWERSHELL].map(|shell| ToolUse::of(shell, &command));
    let all = tools.iter().map(|tool| ToolUse::of(tool, subject)).chain(by_commands);
    all.filter(|other| other.tool != tool_use.tool_name()).collect()
}
