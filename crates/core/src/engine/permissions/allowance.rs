//! How freely an actor can use a capability: the widest of all its routes, and what could change that.

use std::sync::Arc;

use whichagent_words::{Message, Words, or, sentences};

use super::cause::quoted;
use super::grant::Means;
use super::hooks::BEFORE_USE;
use super::route::{SHELLS, every_tool};
use super::{Caveat, Hook, Level, Mode, PermissionRule, Permissions, Route};
use crate::engine::catalogue::tools::Capability;

/// The most rules that a summary names.
const NAMED_RULES: usize = 3;
/// What any code may do.
const BY_ANY_CODE: [Capability; 3] = [Capability::Write, Capability::Run, Capability::Network];

/// How freely one actor can use one capability.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Allowance {
    /// What it is about.
    pub capability: Capability,
    /// The widest level that any route gives. It is never [`Level::Never`] while a hook or a caveat could change that.
    pub level: Level,
    /// The level if neither has a say.
    pub otherwise: Level,
    /// The allow rules that let some of it run without asking.
    pub only: Arc<[PermissionRule]>,
    /// The deny and ask rules that hold some of it back.
    pub except: Arc<[PermissionRule]>,
    /// The route that gives this level. `None` if there is no route.
    pub through: Option<Route>,
    /// The hooks that can allow or block its uses.
    pub hooks: Vec<Hook>,
    /// What else could change it.
    pub caveats: Vec<Caveat>,
    pub(super) mode: Mode,
    /// The tools and servers that serve for it.
    pub(crate) tools: Arc<[String]>,
}

impl Allowance {
    /// Whether the actor can do it at all, with approval or without. `None` if the files do not tell.
    pub fn is_possible(&self) -> Option<bool> {
        (self.otherwise > Level::Never || self.level == Level::Never).then_some(self.level > Level::Never)
    }

    /// The level and its limits, in a few whole sentences. The caveats are not among them.
    pub fn summary(&self) -> Message {
        let mut summary = vec![self.level_in_words()];
        let has_tool_for = |capability| self.tools.iter().any(|tool| Capability::of(tool) == Some(capability));
        match (self.capability, self.otherwise) {
            (Capability::Run, Level::OnlyExempt | Level::AfterAsking | Level::OnlyThese) if !self.tools.is_empty() => {
                summary.push(say!(allowance_reading_commands));
                summary.extend((self.mode == Mode::AcceptEdits).then(|| say!(allowance_file_commands)));
            }
            (Capability::Write, Level::OnlyExempt) => summary.push(say!(allowance_memory_folders)),
            (Capability::Write, Level::AfterAsking) if self.through == Some(Route::Memory) => {
                summary.push(say!(allowance_memory_folders));
            }
            (Capability::Network, Level::OnlyExempt) if has_tool_for(Capability::Network) => {
                summary.push(say!(allowance_documentation_sites));
            }
            _ => {}
        }
        if !self.except.is_empty() {
            summary.push(say!(allowance_held_back, rules = named(&self.except)));
        }
        if !self.hooks.is_empty() {
            summary.push(say!(allowance_hooks));
        }
        sentences(summary)
    }

    fn level_in_words(&self) -> Message {
        let capability = self.capability;
        let action = match &self.through {
            None if self.level == Level::Never => return say!(allowance_no_way, capability),
            None => return say!(allowance_no_tool, capability),
            Some(Route::Hook) => return say!(allowance_own_hook, capability),
            Some(Route::Server) if capability != Capability::Mcp => return say!(allowance_own_server, capability),
            Some(Route::Preloaded(skill)) => return say!(allowance_preloaded, capability, skill = quoted(skill)),
            Some(Route::Skill(skill)) if self.only.is_empty() => {
                return say!(allowance_skills_command, capability, skill = quoted(skill));
            }
            Some(Route::Skill(skill)) => say!(allowance_through_skill, capability, skill = quoted(skill)),
            Some(Route::Child(child)) => say!(allowance_through_child, capability, child = quoted(child)),
            Some(route) if route.is_indirect() => say!(allowance_by_route, capability, route),
            Some(_) => capability.words(),
        };
        match self.otherwise {
            Level::Never | Level::Unknown => say!(allowance_never, capability),
            Level::OnlyExempt => say!(allowance_only_exempt, action),
            Level::AfterAsking => say!(allowance_after_asking, action),
            Level::OnlyThese if self.only.is_empty() => say!(allowance_only_some, action),
            Level::OnlyThese => say!(allowance_only_these, action, rules = named(&self.only)),
            Level::Classifier => say!(allowance_classifier, action),
            Level::Freely => say!(allowance_freely, action),
        }
    }

    /// Takes a route of fixed code, to which no rule applies, if that gives more.
    fn widen(&mut self, level: Level, route: Route) {
        if level > self.otherwise {
            (self.otherwise, self.through, self.only) = (level, Some(route), Arc::default());
        }
    }

    /// Takes what a child can do, if that is more.
    pub(super) fn widen_by(&mut self, theirs: &Self, route: Route) {
        let is_first_route = self.through.is_none() && theirs.through.is_some();
        if (theirs.level, theirs.otherwise) > (self.level, self.otherwise)
            || (is_first_route && theirs.level == self.level)
        {
            let otherwise = theirs.otherwise.max(self.otherwise);
            *self = Self { through: theirs.through.as_ref().map(|_| route), otherwise, ..theirs.clone() };
        }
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
        let mut allowance = self.own_allowance(capability);
        self.add_children(&mut allowance);
        allowance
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
        let grants = self.grants(capability);
        let mut allowance = Allowance {
            capability,
            level: Level::Never,
            otherwise: grants.widest.as_ref().map_or(Level::Never, |(level, _)| *level),
            through: grants.widest.as_ref().map(|(_, means)| self.route_by(means, capability)),
            only: grants.only.clone(),
            except: grants.except.clone(),
            hooks: self.guards().filter(|hook| grants.tools.iter().any(|tool| hook.sees_tool(tool))).cloned().collect(),
            caveats: Vec::new(),
            mode: self.mode(),
            tools: grants.tools.clone(),
        };
        self.add_fixed_code(&mut allowance);
        allowance.caveats = self.caveats_of(&allowance);
        let may_open = allowance.hooks.iter().any(|hook| hook.event == BEFORE_USE)
            || allowance.caveats.iter().any(Caveat::may_open);
        allowance.level = if may_open { allowance.otherwise.max(Level::Unknown) } else { allowance.otherwise };
        allowance
    }

    fn route_by(&self, means: &Means, capability: Capability) -> Route {
        match means {
            Means::Skill(skill) => Route::Skill(skill.clone()),
            Means::Tool(tool) => {
                let shell = SHELLS.iter().find(|(shell, _)| shell == tool && capability != Capability::Run);
                shell.map_or_else(|| self.route_of(tool), |(_, route)| route.clone())
            }
        }
    }

    /// What runs because the agent does: the commands of its preloaded skills, its own hooks and its own servers.
    fn add_fixed_code(&self, allowance: &mut Allowance) {
        let capability = allowance.capability;
        for position in self.preloaded_skills() {
            let level = self.in_mode(self.callers_mode).prospects()[position].by_commands(capability);
            allowance.widen(level, Route::Preloaded(self.policy.skills[position].name.clone()));
        }
        if !BY_ANY_CODE.contains(&capability) {
            return;
        }
        if self.own_hooks.iter().any(Hook::may_act) {
            allowance.widen(Level::OnlyThese, Route::Hook);
        } else if capability == Capability::Run && self.own_hooks.iter().any(|hook| hook.command().is_some()) {
            allowance.widen(Level::OnlyExempt, Route::Hook);
        }
        if self.own_servers().iter().any(|server| server.configuration.get("command").is_some()) {
            allowance.widen(Level::OnlyThese, Route::Server);
        }
    }

    fn caveats_of(&self, allowance: &Allowance) -> Vec<Caveat> {
        let Allowance { capability, otherwise: level, tools, .. } = allowance;
        let is_by_any_code = BY_ANY_CODE.contains(capability);
        let mut caveats = Vec::new();
        if is_by_any_code || !tools.is_empty() {
            caveats.extend(self.policy.modules.first().cloned().map(Caveat::Module));
        }
        if !tools.is_empty() {
            caveats.extend(self.caveats_of_session(&tools.iter().map(String::as_str).collect::<Vec<_>>()).cloned());
            let ignored = self.rules_of_ignored_files().find(|rule| rule.bears_on(*capability, tools));
            caveats.extend(ignored.cloned().map(Caveat::IgnoredRule));
            let is_guarded = allowance.hooks.iter().any(|hook| self.own_hooks.contains(hook));
            caveats.extend(self.as_teammate(is_guarded, *level < Level::Freely));
        }
        if *level < Level::Unknown {
            let mut rules = self.policy.skills.iter().flat_map(|skill| skill.rules.iter().map(move |it| (skill, it)));
            let allowing = rules.find(|(_, rule)| rule.bears_on(*capability, tools));
            caveats.extend(allowing.map(|(skill, rule)| Caveat::CallersSkill(skill.name.clone(), rule.clone())));
        }
        if *level < Level::Unknown && is_by_any_code {
            caveats.extend(self.hook_that_it_sets_off().cloned().map(Caveat::SessionHook));
            let of_mcp = self.grants(Capability::Mcp);
            caveats.extend(of_mcp.widest.iter().find(|(level, _)| *level > Level::Never).map(|_| Caveat::McpTools));
        }
        caveats
    }

    fn hook_that_it_sets_off(&self) -> Option<&Hook> {
        let is_set_off =
            |hook: &Hook| self.launch.as_ref().is_none_or(|it| hook.is_set_off_by(&it.agent, every_tool(&self.tools)));
        self.session_hooks().find(|hook| is_set_off(hook) && hook.may_act())
    }
}
