//! Skills and commands as routes: their `allowed-tools`, the commands in their text, and their hooks.

use std::sync::Arc;

use super::finding::Finding;
use super::policy::managed_only;
use super::{Cause, Doubt, Effect, Hook, Level, Outcome, PermissionRule, Permissions, Stance, command, hooks, quoted};
use crate::engine::catalogue::settings as keys;
use crate::engine::catalogue::tools::{BASH, Capability, SKILL};
use crate::engine::discovery::skills::Skill;
use crate::engine::launch::{ContextItem, Launch, Obstacle, Refusal};
use crate::engine::paths::{self, MANAGED, ROOT};
use crate::engine::session::Session;
use crate::engine::text::Place;
use crate::engine::trace::Origin;
use crate::engine::workspace::ToolUse;

/// A skill or a command that does more than add text.
#[derive(Debug)]
pub(crate) struct ActiveSkill {
    pub(crate) name: String,
    pub(crate) path: String,
    /// Whether an agent can load it, and not only a person.
    pub(super) is_invocable: bool,
    /// Its `allowed-tools`. They hold for whoever loads it, and for the agents that it then calls.
    pub(crate) rules: Vec<PermissionRule>,
    pub(crate) commands: Vec<SkillCommand>,
    /// They run only if the main conversation loads it.
    pub(crate) hooks: Vec<Hook>,
    /// The agent that it runs in.
    pub(super) agent: Option<String>,
}

/// A command in a skill's text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SkillCommand {
    pub(crate) text: String,
    /// The same as Claude Code checks it.
    filled: String,
    pub(crate) place: Place,
    /// Whoever loads the skill fills in a part of it.
    takes_arguments: bool,
}

impl SkillCommand {
    pub(crate) fn may_act(&self) -> bool {
        self.takes_arguments || !command::is_read_only(&self.text)
    }
}

impl ActiveSkill {
    pub(super) fn of(skill: &Skill, session: &Session) -> Option<Self> {
        let (powers, path) = (&skill.powers, skill.path.as_str());
        let is_managed = paths::is_within(path, MANAGED);
        let base = session.cwd.as_str().into();
        let filled = |text: &str| with_variables_filled_in(text, skill, session);
        let mut rules = Vec::new();
        for (text, span) in powers.allowed.iter().filter(|_| is_managed || managed_only(session).is_none()) {
            let origin = Origin::Field("allowed-tools", Place::new(path, span.clone()));
            let rule = PermissionRule::new(Effect::Allow, &filled(text), origin, &base, session);
            rules.push(PermissionRule { text: text.clone(), ..rule });
        }
        let runs_commands = is_managed || session.settings.turned_on(keys::DISABLE_SKILL_COMMANDS).is_none();
        let commands = powers.commands.iter().filter(|_| runs_commands).map(|(text, span)| SkillCommand {
            text: text.clone(),
            filled: filled(text),
            place: Place::new(path, span.clone()),
            takes_arguments: powers.takes_arguments(text),
        });
        let active = Self {
            name: skill.names.first()?.clone(),
            path: path.into(),
            is_invocable: skill.invocable,
            rules,
            commands: commands.collect(),
            hooks: powers.hooks.as_ref().map(|events| hooks::of_skill(session, path, events)).unwrap_or_default(),
            agent: powers.agent.clone(),
        };
        let is_plain = active.rules.is_empty() && active.commands.is_empty() && active.hooks.is_empty();
        (!is_plain || active.agent.is_some()).then_some(active)
    }
}

/// Claude Code fills in its own variables before it checks a command against the rules.
fn with_variables_filled_in(text: &str, skill: &Skill, session: &Session) -> String {
    let folders = [
        ("${CLAUDE_SKILL_DIR}", Some(paths::parent(&skill.path))),
        ("${CLAUDE_PLUGIN_ROOT}", skill.plugin_root.as_deref()),
        ("${CLAUDE_PROJECT_DIR}", Some(&session.cwd)),
    ];
    let fill = |text: String, (name, folder): (&str, Option<&str>)| match folder {
        Some(folder) => text.replace(name, &[ROOT, folder].concat()),
        None => text,
    };
    folders
        .into_iter()
        .fold(text.into(), fill)
        .replace("${CLAUDE_SESSION_ID}", "id")
        .replace("${CLAUDE_EFFORT}", "high")
}

/// What one skill comes to for the actors of one stance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// How freely the Skill tool loads it.
    pub(super) loading: Level,
    /// How freely its commands then run, and how freely those that can do more than read.
    running: Level,
    acting: Level,
}

impl Prospect {
    /// What its commands give of a capability, once it is loaded.
    pub(super) fn by_commands(self, capability: Capability) -> Level {
        match capability {
            Capability::Run | Capability::Read => self.running,
            Capability::Write | Capability::Network => self.acting,
            Capability::Mcp | Capability::Delegate => Level::Never,
        }
    }
}

impl<'a> Permissions<'a> {
    pub(super) fn loaded_skills(&self) -> impl Iterator<Item = &'a ActiveSkill> + Clone {
        self.stance.loaded.iter().map(|&position| &self.policy.skills[position])
    }

    pub(super) fn rules_of_skills(&self) -> impl Iterator<Item = &PermissionRule> {
        self.loaded_skills().flat_map(|skill| &skill.rules)
    }

    /// The same actor, after it has loaded the skills at these places of the policy's list.
    pub(super) fn with_skills(&self, more: impl IntoIterator<Item = usize>) -> Self {
        let has_rules = |&position: &usize| !self.policy.skills[position].rules.is_empty();
        let more = more.into_iter().filter(|position| has_rules(position) && !self.stance.loaded.contains(position));
        let loaded = self.stance.loaded.iter().copied().chain(more).collect();
        Self { stance: Stance { loaded, ..self.stance.clone() }, ..self.clone() }
    }

    /// The same after all that it can load without asking.
    pub(super) fn with_skills_it_can_load(&self) -> Self {
        self.with_skills(self.skills_it_can_load(Level::Classifier))
    }

    /// The places in the policy's list of the skills that it can load at least so freely.
    pub(super) fn skills_it_can_load(&self, level: Level) -> Vec<usize> {
        if !self.tools.has(SKILL) {
            return Vec::new();
        }
        let prospects = self.prospects();
        (0..prospects.len()).filter(|&position| prospects[position].loading >= level).collect()
    }

    /// The places of those that its launch preloads. Only their commands count, and their rules only for those.
    pub(super) fn preloaded_skills(&self) -> Vec<usize> {
        let names = self
            .launch
            .iter()
            .filter(|_| self.definition.is_some())
            .flat_map(|it| ContextItem::loaded(&it.context.skills));
        names.filter_map(|name| self.active_skill(name)).collect()
    }

    /// One for each skill of the policy.
    pub(super) fn prospects(&self) -> Arc<Vec<Prospect>> {
        let all = || (0..self.policy.skills.len()).map(|position| self.prospect_of(position)).collect();
        self.policy.prospects.get(&self.stance, all)
    }

    fn prospect_of(&self, position: usize) -> Prospect {
        let (skill, loaded) = (&self.policy.skills[position], self.with_skills([position]));
        let loading = self.level_of(&ToolUse::of(SKILL, &skill.name));
        let mut prospect = Prospect { loading, running: Level::Never, acting: Level::Never };
        for command in &skill.commands {
            let (running, acting) = loaded.levels_of_command(command);
            (prospect.running, prospect.acting) = (prospect.running.max(running), prospect.acting.max(acting));
        }
        prospect
    }

    /// A skill's command never asks: it runs if the rules and the mode allow it, whether or not the actor has Bash.
    fn levels_of_command(&self, command: &SkillCommand) -> (Level, Level) {
        if command.takes_arguments {
            let unasked = |level| if level == Level::AfterAsking { Level::OnlyExempt } else { level };
            let level = |capability| unasked(self.grant_of_shell(BASH, capability).level);
            return (level(Capability::Run), level(Capability::Write));
        }
        match self.conclude(&ToolUse::of(BASH, &command.filled)).0 {
            outcome if outcome.is_stopped() => (Level::Never, Level::Never),
            _ if command.may_act() => (Level::OnlyThese, Level::OnlyThese),
            _ => (Level::OnlyExempt, Level::Never),
        }
    }

    /// Whether loading the skill of this name needs an allow rule.
    pub(super) fn judge_skill(&self, name: &str) -> Cause {
        match self.skill_named(name) {
            Some(skill) if !skill.invocable => Cause::SkillOnlyForPeople,
            Some(skill) if skill.powers.needs_permission => Cause::SkillNeedsRule,
            Some(_) => Cause::Unrestricted,
            None => Cause::Doubt(Doubt::Skill),
        }
    }

    /// The outcome of the first command that keeps a use of the Skill tool from loading its skill.
    pub(super) fn obstacle_in_skill(&self, tool_use: &ToolUse) -> Option<(Outcome, Finding)> {
        let position = self.skill_loaded_by(tool_use)?;
        let (loaded, arguments) = (self.with_skills([position]), tool_use.input["args"].as_str().unwrap_or_default());
        self.policy.skills[position].commands.iter().find_map(|command| {
            let text = command.filled.replace("$ARGUMENTS", arguments);
            let (outcome, finding) = loaded.conclude(&ToolUse::of(BASH, &text));
            (outcome != Outcome::Runs).then(|| (outcome, finding.about(&text)))
        })
    }

    /// The command of a preloaded skill that keeps it from launching. Its caller's mode decides.
    pub(crate) fn obstacle_in_preloaded_skill(&self) -> Option<Obstacle> {
        self.preloaded_skills().into_iter().find_map(|position| {
            let as_caller = self.in_mode(self.callers_mode).with_skills([position]);
            let is_stopped = |command: &&SkillCommand| {
                !command.takes_arguments && as_caller.conclude(&ToolUse::of(BASH, &command.filled)).0.is_stopped()
            };
            let command = self.policy.skills[position].commands.iter().find(is_stopped)?;
            let obstacle = Obstacle::SkillCommand { command: quoted(&command.text), place: command.place.clone() };
            self.policy.modules.is_empty().then_some(obstacle)
        })
    }

    /// The same outcome of a chain of calls, but for an agent whose preloaded skill refuses it.
    pub(crate) fn after_preloading(&self, mut launch: Launch) -> Result<Launch, Refusal> {
        let callee = self.of_called(&launch);
        if let Some(obstacle) = callee.obstacle_in_preloaded_skill() {
            return Err(Refusal(obstacle));
        }
        launch.then = launch.then.map(|next| next.and_then(|next| callee.after_preloading(next)).into());
        Ok(launch)
    }

    pub(super) fn skill_loaded_by(&self, tool_use: &ToolUse) -> Option<usize> {
        self.active_skill(tool_use.subject().filter(|_| tool_use.tool_name() == SKILL)?)
    }

    fn active_skill(&self, name: &str) -> Option<usize> {
        let skill = self.skill_named(name)?;
        self.policy.skills.iter().position(|active| active.path == skill.path)
    }

    /// Of the skills that come with Claude Code we know only the names.
    fn skill_named(&self, name: &str) -> Option<&'a Skill> {
        self.surroundings
            .main
            .discovery
            .skill_named(name.trim_start_matches('/'))
            .filter(|skill| !skill.path.is_empty())
    }
}
