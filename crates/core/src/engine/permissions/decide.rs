//! Decides one use: first the tool, then the rules and built-in checks, then the mode, and last what is unknown.

use super::finding::{Finding, Firmness};
use super::policy::Ignored;
use super::releases::{READ_RULES_STOP_EDIT, READ_RULES_STOP_WRITE, STRICT_PLAN_MODE};
use super::route::every_tool;
use super::tool_use::{EDIT, Subject, WEB_SEARCH, WRITE};
use super::{Cause, Decision, Doubt, Effect, HooksOff, Mode, Note, Outcome, PermissionRule, Permissions, command, web};
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::catalogue::settings as keys;
use crate::engine::catalogue::tools::{AGENT, BASH, MONITOR, POWERSHELL, READ, SKILL, WEB_FETCH, may_be_tool};
use crate::engine::session::rule::{self, Rule};
use crate::engine::workspace::ToolUse;

/// Tools that the manual says need permission, and whose own checks were not recorded.
const UNMODELLED: [&str; 5] = ["Artifact", "EnterWorktree", "ExitPlanMode", "ShareOnboardingGuide", "Workflow"];

/// Whether an agent has a tool.
enum Possession {
    Has,
    /// It would have it if an MCP server provided it, which the workspace does not tell.
    Assumed,
    Lacks(Box<Cause>),
}

impl Permissions<'_> {
    /// What becomes of one use of a tool, at any point of the actor's work.
    pub fn decide(&self, tool_use: &ToolUse) -> Decision {
        let mut decision = self.decide_alone(tool_use);
        decision.detours = self.detours(tool_use, &decision);
        if matches!(decision.cause, Cause::Classifier(_)) && self.mode() == Mode::Auto {
            decision.outside_auto = Some(self.outside_auto().conclude(tool_use).0).filter(|it| *it != Outcome::Unknown);
        }
        if decision.outcome != Outcome::Runs {
            decision.caveats.extend(self.own_command_like(tool_use));
        }
        decision
    }

    /// The same, without the other routes to its effect.
    pub(crate) fn decide_alone(&self, tool_use: &ToolUse) -> Decision {
        let mut decision = self.decide_now(tool_use);
        self.apply_skills(tool_use, &mut decision);
        decision
    }

    /// What becomes of each use, if the actor makes these and no others. It then has the skills that they load.
    pub(crate) fn decide_in_turn(&mut self, uses: &[ToolUse]) -> Vec<Decision> {
        let decide = |tool_use| {
            let decision = self.decide_now(tool_use);
            if let Some(skill) = self.skill_loaded_by(tool_use).filter(|_| !decision.outcome.is_stopped()) {
                *self = self.with_skills([skill]);
            }
            decision
        };
        uses.iter().map(decide).collect()
    }

    /// What becomes of a use with the skills that are loaded now.
    fn decide_now(&self, tool_use: &ToolUse) -> Decision {
        let mut notes = Vec::new();
        let (outcome, finding) = match self.possession(tool_use) {
            Possession::Lacks(cause) if matches!(*cause, Cause::Doubt(_)) => (Outcome::Unknown, (*cause).into()),
            Possession::Lacks(cause) => (Outcome::NoTool, (*cause).into()),
            Possession::Has => self.conclude_with_sequel(tool_use),
            Possession::Assumed => {
                notes.push(Note::AssumedTool);
                self.conclude(tool_use)
            }
        };
        let mut decision = Decision {
            outcome,
            part: finding.part.filter(|part| Some(part.as_str()) != tool_use.subject()),
            cause: finding.cause,
            beaten: Vec::new(),
            hooks: Vec::new(),
            caveats: Vec::new(),
            otherwise: None,
            outside_auto: None,
            detours: Vec::new(),
            notes,
        };
        if outcome != Outcome::NoTool {
            decision.beaten = self.beaten_rules(tool_use, &decision);
            decision.notes.extend(self.notes(tool_use, outcome));
            self.apply_hooks(tool_use, &mut decision);
            self.apply_caveats(tool_use, &mut decision);
        }
        decision
    }

    /// A call must reach an agent, and the commands in a skill's text must be allowed too.
    fn conclude_with_sequel(&self, tool_use: &ToolUse) -> (Outcome, Finding) {
        let concluded = self.conclude(tool_use);
        let sequel = match tool_use.tool_name() {
            _ if concluded.0.is_stopped() => None,
            AGENT => self.refusal_of_call(tool_use),
            _ => self.obstacle_in_skill(tool_use),
        };
        sequel.unwrap_or(concluded)
    }

    fn possession(&self, tool_use: &ToolUse) -> Possession {
        let tool = tool_use.tool_name();
        if self.tools.has(tool) {
            return Possession::Has;
        }
        if let Some(step) = self.tools.removal(tool) {
            return Possession::Lacks(Cause::NoTool(Some(step.cause), step.origin.clone()).into());
        }
        if let Some(rule) = self.whole_tool_rule(Effect::Deny, tool) {
            return Possession::Lacks(Cause::NoTool(None, Some(rule.origin.clone())).into());
        }
        if let Some(field) = self.field_that_leaves_out(tool) {
            return Possession::Lacks(field.into());
        }
        let is_named = every_tool(&self.tools).any(|entry| entry == tool || rule::covers_server(entry, tool));
        let is_inline = self.own_servers().iter().any(|server| rule::covers_server(&server.prefix, tool));
        match (tool_use.is_mcp(), self.session.complete) {
            (true, complete) if is_named || is_inline || !complete => Possession::Assumed,
            // Such a tool comes with a platform, a plugin or an account.
            (false, false) if may_be_tool(tool) => Possession::Lacks(Cause::Doubt(Doubt::Tool).into()),
            _ => Possession::Lacks(Cause::NoTool(None, None).into()),
        }
    }

    /// The agent's own field that keeps a tool from it, even if the session should have that tool.
    fn field_that_leaves_out(&self, tool: &str) -> Option<Cause> {
        let definition = self.definition?;
        let fields = definition.fields();
        let names = |entry: &str| Rule::parse(entry, self.session.release).names(tool);
        let leaves_out = |field, span| Some(Cause::NoTool(None, Some(definition.origin(field, span))));
        if let Some(entry) = fields.disallowed_tools.iter().flat_map(|list| &list.value).find(|it| it.value == tool) {
            return leaves_out("disallowedTools", &entry.span);
        }
        let list = fields.tool_list()?;
        if fields.mcp_servers.is_some() || list.value.iter().any(|entry| names(&entry.value)) {
            return None;
        }
        leaves_out("tools", &list.span)
    }

    /// What the rules and the built-in checks say.
    pub(super) fn judge(&self, tool_use: &ToolUse) -> Finding {
        let tool = tool_use.tool_name();
        let limits = self.rules().filter(|rule| rule.effect != Effect::Allow);
        let limits = limits.filter(|rule| rule.covers_tool(tool) || rule.matches_parameter(tool, &tool_use.input));
        // Monitor runs commands, so it also asks when all of Bash does.
        let limits = limits.chain(self.whole_tool_rule(Effect::Ask, BASH).filter(|_| tool == MONITOR));
        let own = self.judge_subject(tool_use);
        let is_change = tool_use.is_mcp() || matches!(Subject::of(tool), Subject::Write(_));
        let by_plan = (self.mode() == Mode::Plan && is_change && own.cause != Cause::Memory)
            .then(|| Finding::from(Cause::PlanMode(self.mode_origin.clone())))
            .map(|finding| if tool_use.is_mcp() { self.only_in(STRICT_PLAN_MODE, finding) } else { finding });
        let findings = [own.clone()].into_iter().chain(limits.map(Finding::from)).chain(by_plan);
        Finding::firmest(findings).unwrap_or(own)
    }

    /// What the tool's own checks make of its command, path, address or name.
    fn judge_subject(&self, tool_use: &ToolUse) -> Finding {
        let tool = tool_use.tool_name();
        let path = |typed: &str| self.places().resolve(&self.cwd(), typed);
        match (Subject::of(tool), tool_use.subject()) {
            (Subject::Command, Some(command)) => self.judge_command(command),
            (Subject::Read(_), Some(typed)) => self.within_restriction(&path(typed), self.judge_read(&path(typed))),
            (Subject::Read(_), None) if tool != READ => Cause::InWorkingFolder.into(),
            (Subject::Write(_), Some(typed)) => match self.denial_of_reading(tool, &path(typed)) {
                Some(denial) => denial,
                None => self.within_restriction(&path(typed), self.judge_write(&path(typed))),
            },
            (Subject::PowerShellCommand, Some(_)) => self.by_specifier(tool_use, Doubt::PowerShell.into()),
            (Subject::Url, Some(_)) => self.by_specifier(tool_use, Doubt::Domain.into()),
            (Subject::Skill, Some(name)) => match self.judge_skill(name) {
                Cause::SkillOnlyForPeople => Cause::SkillOnlyForPeople.into(),
                otherwise => self.by_specifier(tool_use, otherwise.into()),
            },
            (Subject::Agent, _) => self.by_specifier(tool_use, Cause::Unrestricted.into()),
            (Subject::Nothing, _) if tool_use.is_mcp() || tool == WEB_SEARCH => Cause::NoRule.into(),
            (Subject::Nothing, _) if UNMODELLED.contains(&tool) => Doubt::Tool.into(),
            (Subject::Nothing, _) => Cause::Unrestricted.into(),
            (subject, None) => Doubt::NoInput(subject.parameter().unwrap_or_default()).into(),
        }
    }

    /// Restricted mode fences in the tools for files, and not commands.
    fn within_restriction(&self, path: &str, finding: Finding) -> Finding {
        let fence = self.fence(&self.session.command.restriction, path);
        fence.filter(|fence| fence.firmness() > finding.firmness()).unwrap_or(finding)
    }

    /// Edit and Write cannot change what Read may not see.
    fn denial_of_reading(&self, tool: &str, path: &str) -> Option<Finding> {
        let applies = match tool {
            EDIT => self.is_in(READ_RULES_STOP_EDIT),
            WRITE => self.is_in(READ_RULES_STOP_WRITE),
            _ => false,
        };
        if !applies {
            return None;
        }
        let of_whole_tool = self.whole_tool_rule(Effect::Deny, READ).filter(|rule| rule.denies_every_path());
        of_whole_tool.map(Finding::from).or_else(|| self.path_limit(READ, Effect::Deny, path))
    }

    /// The strongest rule whose specifier matches, or else `otherwise`.
    fn by_specifier(&self, tool_use: &ToolUse, otherwise: Finding) -> Finding {
        let matching = self.rules().filter(|rule| self.specifier_matches(rule, tool_use));
        // Claude Code never consults an ask rule that names an agent or a skill.
        let has_ask = !matches!(tool_use.tool_name(), AGENT | SKILL);
        let counted = matching.filter(|rule| has_ask || rule.effect != Effect::Ask);
        Finding::firmest(counted.map(Finding::from)).unwrap_or(otherwise)
    }

    /// Whether the specifier of `rule` matches the use, or one of its subcommands.
    fn specifier_matches(&self, rule: &PermissionRule, tool_use: &ToolUse) -> bool {
        let tool = tool_use.tool_name();
        let subject = tool_use.subject().unwrap_or(if tool == AGENT { GENERAL_PURPOSE } else { "" });
        let matches = |tool, test: fn(&str, &str) -> bool| rule.specifier_for(tool).is_some_and(|it| test(it, subject));
        let path = || self.places().resolve(&self.cwd(), subject);
        match Subject::of(tool) {
            Subject::Command => matches(BASH, command::matches_any_part),
            Subject::PowerShellCommand => matches(POWERSHELL, command::matches_powershell),
            Subject::Read(_) => self.matches_path(rule, READ, &path()),
            Subject::Write(_) => self.matches_path(rule, EDIT, &path()),
            Subject::Url => matches(WEB_FETCH, web::matches_domain),
            Subject::Agent => matches(AGENT, |name, agent| name == agent),
            Subject::Skill => matches(SKILL, command::matches_text),
            Subject::Nothing => false,
        }
    }

    pub(super) fn matches(&self, rule: &PermissionRule, tool_use: &ToolUse) -> bool {
        let tool = tool_use.tool_name();
        rule.covers_tool(tool)
            || rule.matches_parameter(tool, &tool_use.input)
            || self.specifier_matches(rule, tool_use)
    }

    pub(super) fn whole_tool_rule(&self, effect: Effect, tool: &str) -> Option<&PermissionRule> {
        self.rules_with(effect).find(|rule| rule.covers_tool(tool) && !self.sets_aside(rule))
    }

    /// `auto` mode drops the allow rules that would let any code past its classifier.
    pub(super) fn sets_aside(&self, rule: &PermissionRule) -> bool {
        if rule.effect != Effect::Allow || !self.has_classifier() {
            return false;
        }
        match (rule.parsed.tool.as_str(), rule.parsed.specifier.as_deref()) {
            (AGENT | MONITOR, _) | (BASH | POWERSHELL, None) => true,
            (BASH | POWERSHELL, Some(_)) => {
                rule.runs_any_code() || self.session.settings.turned_on(keys::CLASSIFY_ALL_SHELL).is_some()
            }
            _ => false,
        }
    }

    pub(super) fn conclude(&self, tool_use: &ToolUse) -> (Outcome, Finding) {
        let finding = self.judge(tool_use);
        let may_be_held_back = finding.may_be_held_back;
        match self.apply_mode(tool_use, finding) {
            (Outcome::Runs, _) if may_be_held_back => (Outcome::Unknown, Doubt::Release.into()),
            concluded => concluded,
        }
    }

    pub(super) fn apply_mode(&self, tool_use: &ToolUse, finding: Finding) -> (Outcome, Finding) {
        let tool = tool_use.tool_name();
        let firmness = finding.firmness();
        let origin = self.mode_origin.clone();
        // A deny or ask rule may match a part of a command that we could not read.
        let is_unread =
            matches!(finding.cause, Cause::Doubt(Doubt::Unreadable | Doubt::PowerShell | Doubt::NoInput(_)));
        let may_be_limited = is_unread && self.rules().any(|rule| rule.effect != Effect::Allow);
        match firmness {
            Firmness::Denied => return (Outcome::Denied, finding),
            // No mode has a say in what a fence does to a tool for files.
            _ if matches!(finding.cause, Cause::Fence(_)) && Subject::of(tool) != Subject::Command => {
                return (Outcome::Asks, finding);
            }
            Firmness::Allowed if tool == AGENT && self.mode() == Mode::Auto => {
                return (Outcome::Unknown, Cause::Classifier(origin).into());
            }
            Firmness::Allowed => return (Outcome::Runs, finding),
            Firmness::Doubtful if may_be_limited => return (Outcome::Unknown, finding),
            _ => {}
        }
        if firmness < Firmness::AlwaysAsks && self.bypasses() {
            return (Outcome::Runs, self.by_mode().into());
        }
        if firmness < Firmness::AsksDespiteRules
            && let Some(rule) = self.whole_tool_rule(Effect::Allow, tool)
        {
            return (Outcome::Runs, rule.into());
        }
        if let Some(doubt) = self.doubt_of_sandbox(tool, &finding) {
            return (Outcome::Unknown, doubt.into());
        }
        if self.has_classifier() && !matches!(finding.cause, Cause::Rule(_) | Cause::PlanMode(_) | Cause::Fence(_)) {
            return (Outcome::Unknown, Finding { cause: Cause::Classifier(origin), ..finding });
        }
        if firmness == Firmness::Doubtful {
            return (Outcome::Unknown, finding);
        }
        if self.mode() == Mode::DontAsk {
            return (Outcome::Denied, Finding { cause: Cause::DontAsk(finding.cause.into(), origin), ..finding });
        }
        let is_refused = matches!(finding.cause, Cause::PlanMode(_)) && !self.is_unattended;
        (if is_refused { Outcome::Denied } else { Outcome::Asks }, finding)
    }

    /// In the sandbox a command needs no approval, unless an ask rule names it or the actor plans.
    fn doubt_of_sandbox(&self, tool: &str, finding: &Finding) -> Option<Doubt> {
        let is_named = matches!(&finding.cause, Cause::Rule(rule) if rule.parsed.specifier.is_some());
        let applies = Subject::of(tool) == Subject::Command && !is_named && self.mode() != Mode::Plan;
        self.policy.sandbox.clone().filter(|_| applies).map(Doubt::Sandbox)
    }

    /// The rules that match and would have had another effect.
    fn beaten_rules(&self, tool_use: &ToolUse, decision: &Decision) -> Vec<PermissionRule> {
        let won = match (decision.rule(), decision.outcome) {
            (Some(rule), _) => rule.effect,
            (None, Outcome::Asks | Outcome::Denied) => Effect::Ask,
            (None, _) => return Vec::new(),
        };
        // A rule that allows another part of a command did not lose.
        let deciding = match (Subject::of(tool_use.tool_name()), &decision.part) {
            (Subject::Command, Some(part)) if matches!(decision.cause, Cause::Rule(_) | Cause::NoRule) => {
                &ToolUse::of(&tool_use.tool, part)
            }
            _ => tool_use,
        };
        self.rules().filter(|rule| rule.effect < won && self.matches(rule, deciding)).cloned().collect()
    }

    fn notes(&self, tool_use: &ToolUse, outcome: Outcome) -> Vec<Note> {
        let mut notes = Vec::new();
        if outcome == Outcome::Asks {
            notes.push(if self.session.terminal { Note::PromptInTerminal } else { Note::FailsUnderPrint });
        }
        for (rule, why) in self.policy.ignored.iter().filter(|(rule, _)| self.matches(rule, tool_use)) {
            notes.extend(match why {
                Ignored::Untrusted => Some(Note::UntrustedRule(rule.clone())),
                Ignored::ManagedOnly(_) => Some(Note::UnmanagedRule(rule.clone())),
                Ignored::BrokenFile => None,
            });
        }
        if outcome == Outcome::Unknown {
            let dropped = self.rules().filter(|rule| self.sets_aside(rule) && self.matches(rule, tool_use));
            notes.extend(dropped.cloned().map(Note::DroppedInAuto));
        }
        if matches!(outcome, Outcome::Asks | Outcome::Denied) && self.is_in(super::SHALLOW_CHECKS) {
            notes.push(Note::OlderRelease);
        }
        notes.extend(self.definition.and_then(|agent| HooksOff::of_agent(self.session, agent)).map(Note::HooksOff));
        notes
    }
}
