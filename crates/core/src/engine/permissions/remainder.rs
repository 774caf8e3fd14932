//! What remains unknown of a decision: hooks, modules, skills that may be loaded, and keys that we do not know.

use super::hooks::{BEFORE_USE, ON_REQUEST};
use super::policy::Ignored;
use super::tool_use::Subject;
use super::{Cause, Caveat, Decision, Effect, Hook, Outcome, PermissionRule, Permissions, command};
use crate::engine::catalogue::tools::BASH;
use crate::engine::trace::Origin;
use crate::engine::workspace::ToolUse;

impl Decision {
    /// Whether a rule or a fence holds the use back, which an allow rule, a mode or an answer beforehand cannot undo.
    fn is_limited(&self) -> bool {
        match if let Cause::DontAsk(cause, _) = &self.cause { cause } else { &self.cause } {
            Cause::Rule(rule) => rule.effect != Effect::Allow,
            cause => matches!(cause, Cause::Fence(_) | Cause::Refused(_) | Cause::SkillOnlyForPeople),
        }
    }

    fn leave_open(&mut self) {
        if self.outcome != Outcome::Unknown {
            self.otherwise = Some(std::mem::replace(&mut self.outcome, Outcome::Unknown));
        }
    }

    /// What becomes of it if nothing unknown has a say.
    fn by_files(&self) -> Outcome {
        self.otherwise.unwrap_or(self.outcome)
    }
}

impl Permissions<'_> {
    pub(super) fn apply_hooks(&self, tool_use: &ToolUse, decision: &mut Decision) {
        // A fence refuses a tool for files without a prompt.
        let is_fenced =
            matches!(decision.cause, Cause::Fence(_)) && Subject::of(tool_use.tool_name()) != Subject::Command;
        let may_ask = (matches!(decision.outcome, Outcome::Asks | Outcome::Unknown) && !is_fenced)
            || matches!(decision.cause, Cause::PlanMode(_));
        let sees = |hook: &&Hook| (hook.event == BEFORE_USE || may_ask) && self.is_seen_by(hook, tool_use);
        decision.hooks = self.guards().filter(sees).cloned().collect();

        // No hook gets a use past a deny rule, and only one that answers the prompt gets it past an ask rule.
        if decision.hooks.iter().any(|hook| !decision.is_limited() || hook.event == ON_REQUEST) {
            decision.leave_open();
        }
    }

    fn is_seen_by(&self, hook: &Hook, tool_use: &ToolUse) -> bool {
        let tool = tool_use.tool_name();
        let holds = |condition: &str| {
            let rule = PermissionRule::new(
                Effect::Ask,
                condition,
                hook.origin.clone(),
                &self.session.cwd.as_str().into(),
                self.session,
            );
            match Subject::of(tool) {
                _ if self.matches(&rule, tool_use) => true,
                // The filter lets through what it cannot judge.
                Subject::Command => rule.parsed.tool == BASH && tool_use.subject().is_some_and(command::is_opaque),
                Subject::Read(_) | Subject::Write(_) => self.matches_path(
                    &rule,
                    tool,
                    &self.places().resolve(&self.cwd(), tool_use.subject().unwrap_or("")),
                ),
                _ => false,
            }
        };
        hook.sees_tool(tool) && hook.condition().is_none_or(holds)
    }

    /// A module can change any decision. A key that we do not know can change any but that of a deny or ask rule.
    pub(super) fn apply_caveats(&self, tool_use: &ToolUse, decision: &mut Decision) {
        decision.caveats.extend(self.policy.modules.first().cloned().map(Caveat::Module));
        if !decision.is_limited() {
            decision.caveats.extend(self.caveats_of_session(&[tool_use.tool_name()]).cloned());
            let is_guarded = decision.hooks.iter().any(|hook| self.own_hooks.contains(hook));
            decision.caveats.extend(self.as_teammate(is_guarded, decision.by_files() != Outcome::Runs));
        }
        let would_change = |rule: &PermissionRule| match (rule.effect, decision.by_files()) {
            (Effect::Allow, outcome) => outcome != Outcome::Runs && !decision.is_limited(),
            (Effect::Ask, outcome) => matches!(outcome, Outcome::Runs | Outcome::Unknown),
            (Effect::Deny, outcome) => outcome != Outcome::Denied,
        };
        let ignored =
            self.rules_of_ignored_files().filter(|rule| would_change(rule) && self.would_match(rule, tool_use));
        let ignored: Vec<Caveat> = ignored.cloned().map(Caveat::IgnoredRule).collect();
        decision.caveats.extend(ignored);

        let is_denial_unsure = decision.outcome == Outcome::Denied && decision.caveats.iter().any(Caveat::may_open);
        if is_denial_unsure || !self.policy.modules.is_empty() {
            decision.leave_open();
        }
    }

    /// For an answer that its own hook shapes, or that its own mode may hold back.
    pub(super) fn as_teammate(&self, is_guarded: bool, is_held_back: bool) -> Option<Caveat> {
        let has_own_mode = matches!(self.mode_origin, Origin::Field(..));
        let differs = self.launch.is_some() && (is_guarded || (is_held_back && has_own_mode));
        (differs && self.session.has_teams()).then_some(Caveat::Teammate)
    }

    /// The keys that could change what becomes of a use of one of these tools. The sandbox holds only commands.
    pub(super) fn caveats_of_session(&self, tools: &[&str]) -> impl Iterator<Item = &Caveat> {
        let runs_commands = tools.iter().any(|tool| Subject::of(tool) == Subject::Command);
        self.policy.caveats.iter().filter(move |caveat| match caveat {
            Caveat::Unmodelled(key, _) | Caveat::IgnoredKey(key, _) => runs_commands || !key.starts_with("sandbox."),
            _ => true,
        })
    }

    pub(super) fn rules_of_ignored_files(&self) -> impl Iterator<Item = &PermissionRule> {
        self.policy.ignored.iter().filter(|(_, why)| *why == Ignored::BrokenFile).map(|(rule, _)| rule)
    }

    /// Whether a rule that is not in effect would match the use, or a path that its command names.
    fn would_match(&self, rule: &PermissionRule, tool_use: &ToolUse) -> bool {
        let names_path = || {
            let mut words = tool_use.subject().unwrap_or_default().split_whitespace();
            words.any(|word| self.matches_path(rule, &rule.parsed.tool, &self.places().resolve(&self.cwd(), word)))
        };
        let sees_paths = rule.effect == Effect::Deny && rule.is_about_paths();
        let touches_files = matches!(Subject::of(tool_use.tool_name()), Subject::Command | Subject::Write(_));
        self.matches(rule, tool_use) || (sees_paths && touches_files && names_path())
    }

    /// A skill that the actor can load without asking leaves open what it allows. One that only its caller can have
    /// loaded is named.
    pub(super) fn apply_skills(&self, tool_use: &ToolUse, decision: &mut Decision) {
        if decision.outcome == Outcome::NoTool || decision.is_limited() {
            return;
        }
        let mut skills = self.policy.skills.iter();
        let hooked = skills.find_map(|skill| {
            let sees = |hook: &&Hook| hook.is_guard() && self.is_seen_by(hook, tool_use);
            Some(Caveat::SkillsHook(skill.name.clone(), skill.hooks.iter().find(sees)?.clone()))
        });
        decision.caveats.extend(hooked);
        if decision.by_files() == Outcome::Runs {
            return;
        }
        if let Some((skill, rule)) = self.with_skills_it_can_load().skill_that_allows(tool_use) {
            decision.caveats.push(Caveat::OwnSkill(skill, rule));
            decision.leave_open();
        } else if let Some((skill, rule)) = self.with_skills(0..self.policy.skills.len()).skill_that_allows(tool_use) {
            decision.caveats.push(Caveat::CallersSkill(skill, rule));
        }
    }

    /// If the use runs with the skills that are loaded, one of them with its rule for it.
    fn skill_that_allows(&self, tool_use: &ToolUse) -> Option<(String, PermissionRule)> {
        let mut rules = self.loaded_skills().flat_map(|skill| skill.rules.iter().map(move |rule| (skill, rule)));
        let (outcome, finding) = rules.clone().next().map(|_| self.conclude(tool_use))?;
        let is_deciding = |rule: &PermissionRule| matches!(&finding.cause, Cause::Rule(it) if it == rule);
        let found = rules.clone().find(|(_, rule)| is_deciding(rule));
        let (skill, rule) = found.or_else(|| rules.find(|(_, rule)| self.matches(rule, tool_use)))?;
        (outcome == Outcome::Runs).then(|| (skill.name.clone(), rule.clone()))
    }
}
