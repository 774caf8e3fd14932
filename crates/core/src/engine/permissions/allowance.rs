//! How freely an agent can use a capability: the sum of its tools, its mode and the rules.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words, or, sentences};

use super::access::{SHELLS, THROUGH_COMMANDS, every_tool, route_of};
use super::cause::quoted;
use super::overlap::Standing;
use super::path_pattern::{Anchor, PathPattern};
use super::tool_use::{EDIT, Subject};
use super::{Effect, Hook, Mode, PermissionRule, Permissions, Route, hooks};
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX, READ};
use crate::engine::session::rule;

/// The most rules that a summary names.
const NAMED_RULES: usize = 3;

/// How freely a capability can be used. The greater level is the wider.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// It has no way to, or each use is refused.
    #[default]
    Never,
    /// Each use needs approval.
    AfterAsking,
    /// What some allow rules name runs without asking.
    OnlyThese,
    /// The classifier of `auto` mode decides, and nobody is asked.
    Classifier,
    /// It runs without asking, but for what a deny or ask rule names.
    Freely,
}

impl Level {
    /// Its name in JSON and in lessons.
    pub fn id(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::AfterAsking => "after-asking",
            Self::OnlyThese => "only-these",
            Self::Classifier => "classifier",
            Self::Freely => "freely",
        }
    }
}

impl Words for Level {
    fn words(&self) -> Message {
        match self {
            Self::Never => say!(allowance_level_never),
            Self::AfterAsking => say!(allowance_level_after_asking),
            Self::OnlyThese => say!(allowance_level_only_these),
            Self::Classifier => say!(allowance_level_classifier),
            Self::Freely => say!(allowance_level_freely),
        }
    }
}

display!(Level);

/// How freely one agent can use one capability.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// What it is about.
    pub capability: Capability,
    /// The widest level that any route gives.
    pub level: Level,
    /// The allow rules that let some of it run without asking.
    pub only: Vec<PermissionRule>,
    /// The deny and ask rules that hold some of it back.
    pub except: Vec<PermissionRule>,
    /// The route that gives this level. `None` if there is no route.
    pub through: Option<Route>,
    /// The hooks that can allow or block its uses. The level is what holds if they stay silent.
    pub hooks: Vec<Hook>,
    /// The mode that these uses are made in.
    pub mode: &'static str,
}

/// The most that an agent's children can do with one capability.
#[derive(Clone, Debug)]
pub(crate) struct Delegate {
    pub(crate) capability: Capability,
    /// A child that can do that much.
    pub(crate) agent: String,
    pub(crate) allowance: Allowance,
}

/// What one route gives.
struct Grant<'a> {
    level: Level,
    route: Route,
    only: Vec<&'a PermissionRule>,
}

impl Allowance {
    /// The level and its limits, in a few whole sentences.
    pub fn summary(&self) -> Message {
        let capability = self.capability;
        let action = match &self.through {
            None => return say!(allowance_no_way, capability),
            Some(Route::Hook) if self.only.is_empty() => return say!(allowance_own_hook),
            Some(Route::Child(child)) => say!(allowance_through_child, capability, child = quoted(child)),
            Some(route) if route.is_indirect() => say!(allowance_by_route, capability, route),
            Some(_) => capability.words(),
        };
        let mut summary = vec![match self.level {
            Level::Never => say!(allowance_never, capability),
            Level::AfterAsking => say!(allowance_after_asking, action),
            Level::OnlyThese if self.only.is_empty() => say!(allowance_only_in_memory, action),
            Level::OnlyThese => say!(allowance_only_these, action, rules = named(&self.only)),
            Level::Classifier => say!(allowance_classifier, action),
            Level::Freely => say!(allowance_freely, action),
        }];
        if capability == Capability::Run && self.level < Level::Classifier {
            summary.push(say!(allowance_reading_commands));
            if self.mode == Mode::AcceptEdits.name() {
                summary.push(say!(allowance_file_commands));
            }
        }
        if !self.except.is_empty() && self.level > Level::Never {
            summary.push(say!(allowance_held_back, rules = named(&self.except)));
        }
        if !self.hooks.is_empty() {
            summary.push(say!(allowance_hooks));
        }
        sentences(summary)
    }
}

/// "`a`, `b` or `c`", or the first few and a count.
fn named(rules: &[PermissionRule]) -> Message {
    let mut names: Vec<Message> = rules.iter().take(NAMED_RULES).map(|rule| quoted(&rule.text)).collect();
    names.extend((rules.len() > NAMED_RULES).then(|| say!(allowance_more_rules, count = rules.len() - NAMED_RULES)));
    or(names)
}

impl Permissions<'_> {
    /// How freely it can use a capability, by its widest route.
    pub fn allowance(&self, capability: Capability) -> Allowance {
        let own = self.own_allowance(capability);
        let delegate = self.delegates.iter().find(|delegate| delegate.capability == capability);
        match delegate.filter(|delegate| delegate.allowance.level > own.level || own.through.is_none()) {
            Some(delegate) => {
                Allowance { through: Some(Route::Child(delegate.agent.clone())), ..delegate.allowance.clone() }
            }
            None => own,
        }
    }

    /// A rank for sorting: the more that it can do without asking, the greater.
    pub fn power(&self) -> u32 {
        let weight = |capability| match capability {
            Capability::Run => 4,
            Capability::Write => 3,
            Capability::Network | Capability::Mcp => 2,
            Capability::Delegate => 1,
            Capability::Read => 0,
        };
        let rank = |&capability| {
            let allowance = self.allowance(capability);
            // A tool that is made for it counts for a little more than a way round.
            let is_direct = allowance.through.is_some_and(|route| !route.is_indirect());
            weight(capability) * (2 * allowance.level as u32 + u32::from(is_direct))
        };
        Capability::ALL.iter().map(rank).sum()
    }

    /// The same as [`Self::allowance`], without its children.
    pub(crate) fn own_allowance(&self, capability: Capability) -> Allowance {
        let mut tools: Vec<String> = every_tool(&self.tools).map(String::from).chain(self.inline_servers()).collect();
        tools.retain(|tool| Capability::of(tool) == Some(capability));
        let mut grants: Vec<Grant> = tools.iter().map(|tool| self.grant_of_tool(tool)).collect();
        if capability == Capability::Mcp && grants.iter().any(|grant| grant.level < Level::Classifier) {
            for grant in &mut grants {
                grant.level = grant.level.min(Level::OnlyThese);
            }
        }
        if THROUGH_COMMANDS.contains(&capability) {
            for (shell, route) in SHELLS.iter().filter(|(shell, _)| self.tools.has(shell)) {
                grants.push(self.grant_of_shell(shell, route.clone(), capability));
                tools.push(if capability == Capability::Read { READ } else { shell }.into());
            }
        }
        let has_hook = self.definition.is_some_and(|agent| hooks::runs_a_command(self.session, agent));
        if capability == Capability::Run && has_hook && grants.is_empty() {
            grants.push(Grant { level: Level::OnlyThese, route: Route::Hook, only: Vec::new() });
        }

        let widest = grants.iter().reduce(|first, next| if next.level > first.level { next } else { first });
        let (allows, mut seen) = (grants.iter().flat_map(|grant| &grant.only), BTreeSet::new());
        let is_limit = |rule: &&PermissionRule| tools.iter().any(|tool| limits(rule, tool));
        Allowance {
            capability,
            level: widest.map_or(Level::Never, |grant| grant.level),
            through: widest.map(|grant| grant.route.clone()),
            only: allows.filter(|rule| seen.insert(&rule.text)).map(|rule| (*rule).clone()).collect(),
            except: self.policy.rules.iter().filter(is_limit).cloned().collect(),
            hooks: self.guards().filter(|hook| tools.iter().any(|tool| hook.sees_tool(tool))).cloned().collect(),
            mode: self.mode.name(),
        }
    }

    /// What one tool, or one MCP server, is allowed.
    fn grant_of_tool(&self, tool: &str) -> Grant<'_> {
        let subject = Subject::of(tool);
        let route = match self.inline_servers().any(|server| server == tool) {
            true => Route::Server,
            false => route_of(self.definition, &self.tools, tool),
        };
        let grant = |level, only| Grant { level, route: route.clone(), only };
        let is_edit = matches!(subject, Subject::Write(_));
        let is_change = is_edit || tool.starts_with(MCP_PREFIX);
        if self.whole_tool_rule(Effect::Ask, tool).is_some() {
            return grant(self.level_of_asking(), Vec::new());
        }
        if self.bypasses() {
            return grant(Level::Freely, Vec::new());
        }
        if self.mode == Mode::Plan && is_change {
            return grant(Level::AfterAsking, Vec::new());
        }
        if let Some(rule) = self.whole_tool_rule(Effect::Allow, tool) {
            return grant(Level::Freely, vec![rule]);
        }
        let only = self.allow_rules(tool, &[Standing::Counts, Standing::OnlyReads]);
        let level = match subject {
            Subject::Write(_) if self.mode.accepts_edits() || only.iter().any(|it| allows_any_edit(it)) => {
                Level::Freely
            }
            Subject::Command if self.sandbox().is_some() && self.mode != Mode::Plan => Level::Freely,
            Subject::Url if only.iter().any(|rule| rule.specifier_for(tool) == Some("domain:*")) => Level::Freely,
            Subject::Read(_) => Level::Freely,
            Subject::Agent if self.mode != Mode::Auto => Level::Freely,
            _ if self.has_classifier() => Level::Classifier,
            _ if !only.is_empty() || (is_edit && route == Route::Memory) => Level::OnlyThese,
            _ => self.level_of_asking(),
        };
        grant(level, only)
    }

    /// What commands are allowed to do for writing or for the network. Any command that runs may do either.
    fn grant_of_shell(&self, shell: &str, route: Route, capability: Capability) -> Grant<'_> {
        let Grant { mut level, mut only, .. } = self.grant_of_tool(shell);
        if self.whole_tool_rule(Effect::Ask, shell).is_some() {
            return Grant { level, route, only };
        }
        if capability == Capability::Read {
            return Grant { level: Level::Freely, route, only: self.allow_rules(READ, &[Standing::Counts]) };
        }
        if only.iter().all(|rule| rule.parsed.specifier.is_some()) {
            only = self.allow_rules(shell, &[Standing::Counts]);
        }
        if level == Level::OnlyThese && only.is_empty() {
            level = self.level_of_asking();
        }
        if only.iter().any(|rule| rule.runs_any_code()) {
            level = Level::Freely;
        }
        if capability == Capability::Write {
            // An `Edit` rule also allows `echo text > file`.
            let redirections = self.allow_rules(EDIT, &[Standing::Counts]);
            if self.mode.accepts_edits() || redirections.iter().any(|rule| allows_any_edit(rule)) {
                level = Level::Freely;
            } else if !redirections.is_empty() {
                level = level.max(Level::OnlyThese);
            }
            only.extend(redirections);
        }
        Grant { level, route, only }
    }

    fn level_of_asking(&self) -> Level {
        if self.mode == Mode::DontAsk { Level::Never } else { Level::AfterAsking }
    }

    /// The allow rules for some uses of `tool` that have one of these standings.
    fn allow_rules(&self, tool: &str, standings: &[Standing]) -> Vec<&PermissionRule> {
        let is_about = |rule: &&PermissionRule| match rule.parsed.specifier {
            Some(_) => Subject::of(tool).rules_name() == Some(&rule.parsed.tool),
            // `tool` may stand for a whole server.
            None => rule::covers_server(tool, &rule.parsed.tool),
        };
        let rules = self.policy.standings().filter(|(_, standing)| standings.contains(standing)).map(|(rule, _)| rule);
        rules.filter(|rule| rule.effect == Effect::Allow && is_about(rule) && !self.sets_aside(rule)).collect()
    }
}

/// Whether it is a deny or ask rule that holds back uses of `tool`.
fn limits(rule: &PermissionRule, tool: &str) -> bool {
    let is_about = match rule.parsed.specifier {
        Some(_) => Subject::of(tool).rules_name().unwrap_or(tool) == rule.parsed.tool,
        None => rule.covers_tool(tool) || rule::covers_server(tool, &rule.parsed.tool),
    };
    rule.effect != Effect::Allow && is_about
}

impl PermissionRule {
    /// Whether it is a rule for paths that do not count from the project.
    pub(crate) fn reaches_outside(&self) -> bool {
        let pattern =
            self.specifier_for(READ).or(self.specifier_for(EDIT)).map(|it| PathPattern::parse(it, self.effect));
        pattern.is_some_and(|it| !matches!(it.anchor, Anchor::WorkingFolder | Anchor::Settings))
    }
}

/// Such as `Edit(**)`, which allows the whole working folder.
fn allows_any_edit(rule: &PermissionRule) -> bool {
    let pattern = rule.specifier_for(EDIT).map(|specifier| PathPattern::parse(specifier, rule.effect));
    pattern.is_some_and(|it| it.anchor != Anchor::Home && it.parts.iter().all(|part| matches!(*part, "*" | "**")))
}
