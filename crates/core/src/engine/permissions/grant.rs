//! What the rules and the mode make of an actor's tools for one capability.
//!
//! A level is read off decisions: that on a use which no rule names, and that on one which needs no approval. So a level
//! and a decision cannot disagree.

use std::sync::Arc;

use super::overlap::{ANY_TEXT, Standing};
use super::route::{SHELLS, THROUGH_COMMANDS};
use super::tool_use::{EDIT, Subject};
use super::{Cause, Doubt, Effect, Level, Mode, Outcome, PermissionRule, Permissions, Stance};
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX, READ, SKILL};
use crate::engine::session::{ToolSet, rule};
use crate::engine::workspace::ToolUse;
use crate::order::Set;

/// A file that any agent may write.
const NOTE: &str = ".claude/agent-memory/a/a.md";

/// All that the grants of one capability depend on. Many agents have the same.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GrantKey {
    capability: Capability,
    of_session: ToolSet,
    beyond_session: Vec<String>,
    has_skill_tool: bool,
    stance: Stance,
}

/// The session's tools that serve for one capability.
#[derive(Debug)]
pub(super) struct Serving {
    made_for_it: ToolSet,
    /// With the shells, if a command can do it.
    all: ToolSet,
}

/// What an actor's tools give of one capability, with the skills that it can load.
#[derive(Debug)]
pub(super) struct Grants {
    /// The tools and servers that serve for it.
    pub(super) tools: Arc<[String]>,
    pub(super) widest: Option<(Level, Means)>,
    pub(super) only: Arc<[PermissionRule]>,
    pub(super) except: Arc<[PermissionRule]>,
}

#[derive(Clone, Debug)]
pub(super) enum Means {
    Tool(String),
    /// The skill of this name.
    Skill(String),
}

/// What one tool gives.
pub(super) struct Grant<'a> {
    pub(super) level: Level,
    only: Vec<&'a PermissionRule>,
}

impl Permissions<'_> {
    pub(super) fn grants(&self, capability: Capability) -> Arc<Grants> {
        let serving = self.policy.serving.get(&capability, || self.serving(capability));
        let key = GrantKey {
            capability,
            of_session: self.tools.granted.also_in(&serving.all),
            beyond_session: if capability == Capability::Mcp { self.beyond_session() } else { Vec::new() },
            has_skill_tool: self.tools.has(SKILL),
            stance: self.stance.clone(),
        };
        self.policy.grants.get(&key, || {
            let made_for_it = key.of_session.also_in(&serving.made_for_it);
            let shells = key.of_session.without(&made_for_it);
            let mut tools: Vec<String> = made_for_it.iter().map(String::from).collect();
            tools.extend_from_slice(&key.beyond_session);
            tools.extend(SHELLS.iter().filter(|(shell, _)| shells.has(shell)).map(|(shell, _)| (*shell).into()));
            self.work_out_grants(capability, tools)
        })
    }

    fn serving(&self, capability: Capability) -> Serving {
        let known = &self.session.tools.all;
        let made_for_it = known.that(&|tool| Capability::of(tool) == Some(capability));
        let mut all = made_for_it.clone();
        if THROUGH_COMMANDS.contains(&capability) {
            all.add(&known.named(&SHELLS.map(|(shell, _)| shell)));
        }
        Serving { made_for_it, all }
    }

    fn work_out_grants(&self, capability: Capability, tools: Vec<String>) -> Grants {
        let (mut widest, mut only) = self.widest_tool(capability, &tools);
        let mut widen = |level: Level, skill: &str| {
            if level > widest.as_ref().map_or(Level::Never, |(level, _)| *level) {
                widest = Some((level, Means::Skill(skill.into())));
            }
        };
        for loading in [Level::Freely, Level::Classifier, Level::AfterAsking] {
            let (skills, prospects) = (self.skills_it_can_load(loading), self.prospects());
            for &position in &skills {
                widen(prospects[position].by_commands(capability).min(loading), &self.policy.skills[position].name);
            }
            let loaded = self.with_skills(skills);
            let bears_on_it = |rule: &PermissionRule| rule.bears_on(capability, &tools);
            let Some(skill) = loaded.loaded_skills().find(|skill| skill.rules.iter().any(bears_on_it)) else {
                continue;
            };
            let (by_tool, rules) = loaded.widest_tool(capability, &tools);
            widen(by_tool.map_or(Level::Never, |(level, _)| level.min(loading)), &skill.name);
            if loading >= Level::Classifier {
                only = rules;
            }
        }
        let limits = self.rules().filter(|rule| rule.effect != Effect::Allow && rule.bears_on(capability, &tools));
        Grants { widest, only: only.into(), except: limits.cloned().collect(), tools: tools.into() }
    }

    /// The first of the tools that give the most, and the allow rules of them all.
    fn widest_tool(&self, capability: Capability, tools: &[String]) -> (Option<(Level, Means)>, Vec<PermissionRule>) {
        let grant = |tool: &String| match Capability::of(tool) {
            Some(Capability::Run) => self.grant_of_shell(tool, capability),
            _ => self.grant_of_tool(tool),
        };
        let mut grants: Vec<Grant> = tools.iter().map(grant).collect();
        if capability == Capability::Mcp && grants.iter().any(|grant| grant.level < Level::Classifier) {
            grants.iter_mut().for_each(|grant| grant.level = grant.level.min(Level::OnlyThese));
        }
        let widest = grants.iter().zip(tools).rev().max_by_key(|(grant, _)| grant.level);
        let (allows, mut seen) = (grants.iter().flat_map(|grant| &grant.only), Set::new());
        let only = allows.filter(|rule| seen.insert(&rule.text)).map(|rule| (*rule).clone()).collect();
        (widest.map(|(grant, tool)| (grant.level, Means::Tool(tool.clone()))), only)
    }

    /// How freely this one use can be made, if no hook has a say. What is in doubt is taken to need approval.
    pub(super) fn level_of(&self, tool_use: &ToolUse) -> Level {
        let mut finding = self.judge(tool_use);
        if matches!(finding.cause, Cause::Doubt(_)) {
            finding.cause = Cause::NoRule;
        }
        let (outcome, finding) = self.apply_mode(tool_use, finding);
        match (outcome, finding.cause) {
            (Outcome::Runs, _) | (_, Cause::Doubt(Doubt::Sandbox(_))) => Level::Freely,
            (Outcome::Unknown, _) => Level::Classifier,
            (_, Cause::Fence(_)) => Level::Never,
            // A person can approve the plan.
            (Outcome::Asks, _) | (_, Cause::PlanMode(_)) => Level::AfterAsking,
            (Outcome::Denied | Outcome::NoTool, _) => Level::Never,
        }
    }

    /// What one tool, or one MCP server, is allowed.
    fn grant_of_tool(&self, tool: &str) -> Grant<'_> {
        let subject = Subject::of(tool);
        let is_server = tool.strip_prefix(MCP_PREFIX).is_some_and(|server| !server.contains("__"));
        let name = if is_server { &format!("{tool}__*") } else { tool };
        let level_on = |what: &str| self.level_of(&ToolUse::of(name, what));
        let is_change = matches!(subject, Subject::Write(_)) || tool.starts_with(MCP_PREFIX);
        let is_held = self.whole_tool_rule(Effect::Ask, name).is_some() || (self.mode() == Mode::Plan && is_change);
        let only = if is_held { Vec::new() } else { self.allow_rules(name, &[Standing::Counts, Standing::OnlyReads]) };

        let mut level = level_on(ANY_TEXT);
        if level <= Level::AfterAsking && matches!(subject, Subject::Read(_) | Subject::Write(_)) {
            // A deny or ask rule for the whole working folder leaves the rest of the disk, and its own exceptions.
            let has_exception = self.rules().any(|rule| rule.is_exception() && rule.effect != Effect::Allow);
            let elsewhere =
                level_on(&format!("/tmp/{ANY_TEXT}")).max(level_on(&format!("../{ANY_TEXT}"))).min(Level::OnlyThese);
            level = level.max(if has_exception { elsewhere.max(self.level_without_rules(subject)) } else { elsewhere });
        }
        let is_exempt = match subject {
            Subject::Command => level_on("ls") == Level::Freely,
            Subject::Write(_) => level_on(NOTE) == Level::Freely,
            // Claude Code has a list of sites, and PowerShell has commands that only read.
            Subject::Url | Subject::PowerShellCommand => !is_held,
            _ => false,
        };
        let least = if !only.is_empty() { Level::OnlyThese } else { Level::exempt_if(is_exempt) };
        Grant { level: level.max(least), only }
    }

    /// The most that the mode lets be done with some files of the working folder.
    fn level_without_rules(&self, subject: Subject) -> Level {
        let is_unasked = matches!(subject, Subject::Read(_)) || self.mode().accepts_edits() || self.bypasses();
        if is_unasked { Level::OnlyThese } else { Level::Never }
    }

    /// What commands are allowed to do for a capability. Any command that runs may write or reach the network.
    pub(super) fn grant_of_shell(&self, shell: &str, capability: Capability) -> Grant<'_> {
        let general = self.grant_of_tool(shell);
        let level_on = |command: &str| self.level_of(&ToolUse::of(shell, command));
        if capability == Capability::Run || self.whole_tool_rule(Effect::Ask, shell).is_some() {
            return general;
        }
        if capability == Capability::Read {
            return Grant { level: Level::Freely, only: self.allow_rules(READ, &[Standing::Counts]) };
        }
        let mut only = self.allow_rules(shell, &[Standing::Counts]);
        let mut level = if only.iter().any(|rule| rule.runs_any_code()) { Level::Freely } else { level_on(ANY_TEXT) };
        let mut exempt = "git ls-remote".into();
        if capability == Capability::Write {
            // An `Edit` rule also allows `echo text > file`.
            only.extend(self.allow_rules(EDIT, &[Standing::Counts]));
            let edits = self.rules().filter(|rule| rule.effect == Effect::Allow && rule.parsed.tool == EDIT);
            only.extend(edits.filter(|rule| self.policy.counts_for_commands(rule, self.policy.standing_of(rule))));
            level = level.max(level_on(&format!("echo > {ANY_TEXT}")));
            exempt = format!("echo > {NOTE}");
        }
        let least =
            if !only.is_empty() { Level::OnlyThese } else { Level::exempt_if(level_on(&exempt) == Level::Freely) };
        Grant { level: level.max(least), only }
    }

    /// The allow rules for uses of `tool` that have one of these standings.
    pub(super) fn allow_rules(&self, tool: &str, standings: &[Standing]) -> Vec<&PermissionRule> {
        let of_skills = self.rules_of_skills().filter(|rule| rule.is_about(tool));
        let rules = self.policy.standings().chain(of_skills.map(|rule| (rule, self.policy.standing_of(rule))));
        let counts =
            |rule: &PermissionRule| rule.effect == Effect::Allow && !rule.is_exception() && !self.sets_aside(rule);
        let rules =
            rules.filter(|(rule, standing)| standings.contains(standing) && rule.is_about(tool) && counts(rule));
        rules.map(|(rule, _)| rule).collect()
    }
}

impl Level {
    fn exempt_if(is_exempt: bool) -> Self {
        if is_exempt { Self::OnlyExempt } else { Self::Never }
    }
}

impl PermissionRule {
    /// Whether it can match a use of `tool`, which may stand for a whole server.
    fn is_about(&self, tool: &str) -> bool {
        match self.parsed.specifier {
            Some(_) if self.effect == Effect::Allow => Subject::of(tool).rules_name() == Some(&self.parsed.tool),
            Some(_) => self.parsed.tool == tool || Subject::of(tool).rules_name() == Some(&self.parsed.tool),
            None => self.covers_tool(tool) || rule::covers_server(tool, &self.parsed.tool),
        }
    }

    /// Whether it has a say in how freely these tools serve for a capability. The rules for paths also hold for the
    /// paths of commands.
    pub(crate) fn bears_on(&self, capability: Capability, tools: &[String]) -> bool {
        tools.iter().any(|tool| match (capability, Capability::of(tool)) {
            (Capability::Read, Some(Capability::Run)) => self.is_about(READ),
            (Capability::Write, Some(Capability::Run)) => self.is_about(tool) || self.specifier_for(EDIT).is_some(),
            _ => self.is_about(tool),
        })
    }
}
