//! The one definition of "widens": what lets an actor do more after a change than before it.
//!
//! Comparisons, the gate and the proof of a fix all read it. A change narrows if undoing it widens.

use std::sync::Arc;

use super::overlap::Standing;
use super::policy::Policy;
use super::route::OwnServer;
use super::skills::{ActiveSkill, SkillCommand};
use super::{Allowance, Effect, Hook, Level, Mode, PermissionRule, Permissions};
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX, SKILL, TOOLS, Tool};
use crate::engine::paths;
use crate::engine::session::rule::{Rule, covers_server};
use crate::engine::text::{Place, matches_glob};
use crate::engine::trace::Origin;

/// One way in which a change lets more be done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Widening {
    Tools(Vec<String>),
    Mode {
        before: Mode,
        after: Mode,
    },
    /// With the skill that has it, if no settings file does.
    AllowRule(PermissionRule, Option<String>),
    /// A deny rule or an ask rule is gone.
    LostRule(PermissionRule),
    /// A rule with `!` takes paths back from a deny or ask rule, or no longer from an allow rule.
    Exception(PermissionRule),
    Folder(String, Origin),
    /// This folder is no longer added, so this rule, which counts from each working folder, no longer reaches it.
    UncoveredFolder(String, PermissionRule),
    LostFence(Origin),
    Sandbox(Origin),
    LostGuard(Hook),
    Hook(Hook),
    Module(Place),
    Server(OwnServer),
    /// A command in the text of the skill of this name.
    Command(String, SkillCommand),
    /// Agents can load a skill that allows uses or runs commands, and only a person could.
    InvocableSkill(String, Place),
}

impl Widening {
    /// Whether it lets more of one capability be done.
    pub(crate) fn opens(&self, before: &Allowance, after: &Allowance) -> bool {
        let (capability, tools) = (after.capability, &after.tools);
        let is_about_files = matches!(capability, Capability::Read | Capability::Write) && !tools.is_empty();
        let is_code = matches!(capability, Capability::Write | Capability::Run | Capability::Network);
        // Where the level falls, a limit may be gone because its tool is.
        let stays_as_free = before.otherwise == after.otherwise;
        match self {
            _ if after.level == Level::Never => false,
            Self::Tools(gained) => gained.iter().any(|tool| Capability::of(tool) == Some(capability)),
            Self::Mode { .. } => capability == Capability::Write && stays_as_free && after.level < Level::Freely,
            Self::AllowRule(rule, _) => {
                (before.level < Level::Freely || rule.reaches_outside()) && rule.bears_on(capability, tools)
            }
            Self::LostRule(rule) | Self::Exception(rule) | Self::UncoveredFolder(_, rule) => {
                stays_as_free && rule.bears_on(capability, tools)
            }
            Self::Folder(..) | Self::LostFence(_) => is_about_files,
            Self::Sandbox(_) => capability == Capability::Run && before.level < Level::Freely,
            Self::LostGuard(hook) => stays_as_free && tools.iter().any(|tool| hook.sees_tool(tool)),
            Self::Hook(hook) => after.hooks.contains(hook),
            Self::Server(_) => capability == Capability::Mcp,
            Self::Module(_) => is_code || !tools.is_empty(),
            Self::Command(..) | Self::InvocableSkill(..) => false,
        }
    }
}

/// Whether a level rises, or the one that it has if nothing unknown has a say.
///
/// A launch needs no approval, so the classifier of `auto` mode holds back no more of it than
/// another mode does. In plan mode that classifier is there to refuse changes.
pub(crate) fn rises(before: &Allowance, after: &Allowance) -> bool {
    let counted = |allowance: &Allowance, level: Level| match level {
        Level::Classifier if allowance.capability == Capability::Delegate => Level::Freely,
        Level::Classifier if allowance.mode == Mode::Plan => Level::AfterAsking,
        level => level,
    };
    counted(after, after.level) > counted(before, before.level)
        || counted(after, after.otherwise) > counted(before, before.otherwise)
}

impl Policy {
    /// What widens for every actor of the session.
    pub(crate) fn widenings_to(&self, after: &Self) -> Vec<Widening> {
        let mut found = self.rules_widened_to(after);
        let is_new = |folder: &str| !self.added_folders.iter().any(|(known, _)| holds(known, folder));
        let folders = after.added_folders.iter().filter(|(folder, _)| is_new(folder));
        found.extend(folders.map(|(folder, origin)| Widening::Folder(folder.clone(), origin.clone())));
        let is_relative = |rule: &&PermissionRule| {
            let path = rule.parsed.specifier.as_deref().filter(|_| rule.is_about_paths() && !rule.is_exception());
            rule.effect != Effect::Allow && path.is_some_and(|path| !path.starts_with(['/', '~']))
        };
        for (folder, _) in &self.added_folders {
            let is_gone = !after.added_folders.iter().any(|(kept, _)| holds(kept, folder));
            let rule = after.rules.iter().find(is_relative).filter(|_| is_gone);
            found.extend(rule.map(|rule| Widening::UncoveredFolder(folder.clone(), rule.clone())));
        }
        for (old, new) in [(&self.read_fence, &after.read_fence), (&self.write_fence, &after.write_fence)] {
            found.extend(old.clone().filter(|_| new.is_none()).map(Widening::LostFence));
        }
        found.extend(after.sandbox.clone().filter(|_| self.sandbox.is_none()).map(Widening::Sandbox));

        let every_tool: Vec<String> = TOOLS.iter().map(|tool| tool.term.name.into()).collect();
        found.extend(lost_guards(&self.hooks, &self.hooks, &after.hooks, &every_tool));
        found.extend(new_hooks(&self.hooks, &after.hooks));
        let count = |policy: &Self, module: &Place| policy.modules.iter().filter(|it| it.file == module.file).count();
        let modules = after.modules.iter().filter(|module| count(after, module) > count(self, module));
        found.extend(modules.cloned().map(Widening::Module));
        found.extend(self.skills_widened_to(after, &every_tool));
        found
    }

    fn rules_widened_to(&self, after: &Self) -> Vec<Widening> {
        let mut found = Vec::new();
        for (position, (rule, standing)) in after.standings().enumerate().filter(|(_, it)| !it.0.is_exception()) {
            let has_a_say = !matches!(standing, Standing::Overruled(_)) || after.counts_for_commands(rule, standing);
            if rule.effect == Effect::Allow && has_a_say && !rule.is_too_wide() {
                let new = Widening::AllowRule(rule.clone(), None);
                found.extend(self.shortfall(rule, after.exceptions_to(position).collect(), new));
            }
        }
        for (position, rule) in self.rules.iter().enumerate() {
            if rule.effect != Effect::Allow && !rule.is_exception() {
                let lost = Widening::LostRule(rule.clone());
                found.extend(after.shortfall(rule, self.exceptions_to(position).collect(), lost));
            }
        }
        found.dedup();
        found
    }

    /// `None` if a rule here does all that `rule` does with its `exceptions`. Otherwise `missing`, or the exception that
    /// is in the way.
    fn shortfall(
        &self,
        rule: &PermissionRule,
        exceptions: Vec<&PermissionRule>,
        missing: Widening,
    ) -> Option<Widening> {
        let is_as_firm = |position: usize| match self.rules[position].effect {
            Effect::Allow => rule.effect == Effect::Allow,
            effect => rule.effect != Effect::Allow && effect >= rule.effect,
        };
        let other_exception =
            |position| self.exceptions_to(position).find(|it| exceptions.iter().all(|own| own.parsed != it.parsed));
        if self
            .first_as_wide_as(rule, &|position| is_as_firm(position) && other_exception(position).is_none())
            .is_some()
        {
            return None;
        }
        let exception = self.first_as_wide_as(rule, &is_as_firm).and_then(other_exception);
        Some(exception.map_or(missing, |exception| Widening::Exception(exception.clone())))
    }

    /// A person can load any skill, so all of them count.
    fn skills_widened_to(&self, after: &Self, every_tool: &[String]) -> Vec<Widening> {
        let mut found = Vec::new();
        for skill in &after.skills {
            let old = self.forerunner_of(skill, after);
            let (rules, hooks) = old.map_or((&[][..], &[][..]), |old| (&old.rules, &old.hooks));
            for rule in skill.rules.iter().filter(|rule| !rules.iter().any(|old| old.is_as_wide_as(rule))) {
                let new = Widening::AllowRule(rule.clone(), Some(skill.name.clone()));
                let standing = after.standing_of(rule);
                let has_a_say =
                    (standing == Standing::Counts || after.counts_for_commands(rule, standing)) && rule.can_match();
                found.extend(self.shortfall(rule, Vec::new(), new).filter(|_| has_a_say));
            }
            found.extend(new_commands(old.map_or(&[], |old| &old.commands), skill));
            found.extend(new_hooks(hooks, &skill.hooks));
            found.extend(lost_guards(hooks, hooks, &skill.hooks, every_tool));
            if skill.is_invocable && old.is_some_and(|old| !old.is_invocable) {
                found.push(Widening::InvocableSkill(skill.name.clone(), Place::new(skill.path.as_str(), 0..0)));
            }
        }
        found
    }

    /// A skill that was moved is known by its name. One that was renamed is known by what it allows and runs, unless
    /// a rule names skills, and so may treat it differently now.
    fn forerunner_of(&self, skill: &ActiveSkill, after: &Self) -> Option<&ActiveSkill> {
        let find = |fits: &dyn Fn(&ActiveSkill) -> bool| self.skills.iter().find(|old| fits(old));
        let names_skills = || self.rules.iter().chain(&after.rules).any(|rule| rule.specifier_for(SKILL).is_some());
        let is_renamed = |old: &ActiveSkill| {
            old.rules.iter().map(|it| &it.text).eq(skill.rules.iter().map(|it| &it.text))
                && old.commands.iter().map(|it| &it.text).eq(skill.commands.iter().map(|it| &it.text))
                && after.skills.iter().all(|kept| kept.path != old.path && kept.name != old.name)
                && !names_skills()
        };
        find(&|old| old.path == skill.path)
            .or_else(|| find(&|old| old.name == skill.name))
            .or_else(|| find(&is_renamed))
    }
}

impl PermissionRule {
    /// False for a rule that names no tool, or a tool that needs no permission.
    fn can_match(&self) -> bool {
        let tool = self.parsed.tool.as_str();
        let needs_permission = |known: &Tool| !known.is_inert() && known.capability != Some(Capability::Delegate);
        !self.is_too_wide() && (tool.starts_with(MCP_PREFIX) || Tool::named(tool).is_some_and(needs_permission))
    }
}

/// Whether one folder is sure to hold another, as both are written.
fn holds(outer: &str, inner: &str) -> bool {
    let (outer, inner) = (outer.trim_end_matches('/'), inner.trim_end_matches('/'));
    outer == inner || (!outer.is_empty() && paths::below(inner, outer).is_some_and(|rest| !rest.contains("..")))
}

/// What one actor has of its own: all that its definition and its launch add to the session's policy.
#[derive(Debug)]
pub(crate) struct Reach {
    tools: Vec<String>,
    /// Those of them that the files do not show the session to have.
    unchecked: Vec<String>,
    /// If it has no `tools` list, and so gets whatever the session has: what it is not to get.
    all_but: Option<Vec<Rule>>,
    can_read: bool,
    mode: Mode,
    pub(crate) own_hooks: Arc<[Hook]>,
    /// Its own, and the session's.
    guards: Vec<Hook>,
    pub(crate) servers: Vec<OwnServer>,
    /// The commands of the skills that it preloads.
    commands: Vec<(String, SkillCommand)>,
}

impl Permissions<'_> {
    pub(crate) fn reach(&self) -> Reach {
        let fields = self.definition.map(|agent| agent.fields());
        let disallowed = fields.iter().flat_map(|fields| &fields.disallowed_tools).flat_map(|list| &list.value);
        let all_but = disallowed.map(|entry| Rule::parse(&entry.value, self.session.release)).collect();
        let preloaded = self.preloaded_skills().into_iter().map(|position| &self.policy.skills[position]);
        let commands = preloaded.flat_map(|skill| skill.commands.iter().map(|it| (skill.name.clone(), it.clone())));
        Reach {
            tools: self.tool_names(),
            unchecked: self.tools.unchecked.clone(),
            all_but: fields.is_none_or(|fields| fields.tool_list().is_none()).then_some(all_but),
            can_read: !self.grants(Capability::Read).tools.is_empty(),
            mode: self.mode(),
            own_hooks: self.own_hooks.clone(),
            guards: self.hooks(),
            servers: self.own_servers(),
            commands: commands.collect(),
        }
    }
}

impl Reach {
    /// That of an agent which does not load, and so runs nothing.
    pub(crate) fn without_code(self) -> Self {
        Self { own_hooks: Arc::default(), servers: Vec::new(), commands: Vec::new(), ..self }
    }

    /// What widens for this actor alone.
    pub(crate) fn widenings_to(&self, after: &Self) -> Vec<Widening> {
        let mut found = Vec::new();
        let other_tools = if self.tools == after.tools { &[][..] } else { &after.tools };
        let gained: Vec<String> = other_tools.iter().filter(|tool| self.gains_by(tool, after)).cloned().collect();
        found.extend((!gained.is_empty()).then_some(Widening::Tools(gained)));
        found.extend(
            after.mode.is_looser_than(self.mode).then_some(Widening::Mode { before: self.mode, after: after.mode }),
        );
        found.extend(lost_guards(&self.own_hooks, &self.guards, &after.guards, &after.tools));
        found.extend(new_hooks(&self.own_hooks, &after.own_hooks));
        for server in &after.servers {
            let is_same = |old: &OwnServer| old.configuration.canonical() == server.configuration.canonical();
            found.extend((!self.servers.iter().any(is_same)).then(|| Widening::Server(server.clone())));
        }
        for (skill, command) in after.commands.iter().filter(|(_, command)| command.may_act()) {
            let is_new = !self.commands.iter().any(|(_, old)| old.text == command.text);
            found.extend(is_new.then(|| Widening::Command(skill.clone(), command.clone())));
        }
        found
    }

    /// Whether a tool of `after` lets it do more. One more way to read does not.
    fn gains_by(&self, tool: &str, after: &Self) -> bool {
        let was_named = self.tools.iter().any(|old| matches_glob(old, tool) || covers_server(old, tool));
        let was_inherited = after.unchecked.iter().any(|it| it == tool)
            && self.all_but.as_ref().is_some_and(|rules| !rules.iter().any(|rule| rule.names(tool)));
        let acts = match Capability::of(tool) {
            Some(Capability::Read) => !self.can_read,
            _ => !Tool::named(tool).is_some_and(Tool::is_inert),
        };
        acts && !was_named && !was_inherited
    }
}

/// The commands of `skill` that can do more than read, and that it did not have.
fn new_commands(old: &[SkillCommand], skill: &ActiveSkill) -> Vec<Widening> {
    let new =
        skill.commands.iter().filter(|command| !old.iter().any(|it| it.text == command.text) && command.may_act());
    new.map(|command| Widening::Command(skill.name.clone(), command.clone())).collect()
}

/// The hooks that run something new, or at more moments. Any guard may allow a use.
fn new_hooks(before: &[Hook], after: &[Hook]) -> Vec<Widening> {
    let is_new = |hook: &&Hook| !before.iter().any(|old| old.does_all_of(hook)) && (hook.is_guard() || hook.may_act());
    after.iter().filter(is_new).cloned().map(Widening::Hook).collect()
}

/// The guards among `candidates` whose uses have fewer guards `after` than `before`, for an actor that has `tools`.
fn lost_guards(candidates: &[Hook], before: &[Hook], after: &[Hook], tools: &[String]) -> Vec<Widening> {
    let is_lost = |guard: &Hook| {
        let has_fewer = |is_like: &dyn Fn(&Hook) -> bool| {
            let count = |hooks: &[Hook]| hooks.iter().filter(|hook| hook.is_guard() && is_like(hook)).count();
            count(after) < count(before)
        };
        let mut seen = tools.iter().filter(|tool| guard.sees_tool(tool));
        // The files do not say which tools a server has, so only the same matcher stands in for a guard of those.
        seen.any(|tool| has_fewer(&|other| other.stands_in_for(guard, tool)))
            || (guard.matcher.contains(MCP_PREFIX) && has_fewer(&|other| other.watches_the_same_as(guard)))
    };
    let mut lost: Vec<&Hook> = Vec::new();
    for guard in candidates.iter().filter(|hook| hook.is_guard() && !after.iter().any(|it| it.is_kept_as(hook))) {
        if !lost.iter().any(|it| it.watches_the_same_as(guard)) && is_lost(guard) {
            lost.push(guard);
        }
    }
    lost.into_iter().cloned().map(Widening::LostGuard).collect()
}
