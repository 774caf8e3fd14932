//! What a call with a `name` starts when agent teams are on: a teammate, which gets only a part of its definition.

use whichagent_words::Words;

use super::{Caller, Context, Launch, Obstacle, assumption, cache, effort, model, tools};
use crate::engine::catalogue::built_ins::FORK;
use crate::engine::catalogue::fields::modes;
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Written;
use crate::engine::release::Behaviour;
use crate::engine::session::Forks;
use crate::engine::trace::{Beaten, Fallback, Loss, Traced};
use crate::engine::workspace::Call;

/// The names that a call cannot give, in any case.
const RESERVED: [&str; 4] = ["main", "system", "team-lead", "user"];
const LONGEST_NAME: usize = 64;

/// How an agent stands to a team.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Subagent,
    Teammate,
    /// A subagent that a teammate has called, itself or through others.
    BelowTeammate,
}

pub(super) fn is_valid_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.starts_with(|it: char| it.is_ascii_alphanumeric())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_' || it == '-')
        && !RESERVED.iter().any(|reserved| name.eq_ignore_ascii_case(reserved))
}

impl Caller<'_> {
    pub(super) fn is_in_team(self) -> bool {
        self.parent.is_some_and(|parent| parent.role != Role::Subagent)
    }

    /// The role of a subagent or a fork that it launches.
    pub(super) fn role_of_callee(self) -> Role {
        if self.is_in_team() { Role::BelowTeammate } else { Role::Subagent }
    }

    /// Whether a call with a `name` and nothing else would start a teammate.
    pub(crate) fn can_start_teammate(self) -> bool {
        self.session.has_teams() && !self.is_in_team() && !self.parent.is_some_and(|parent| parent.worktree.value)
    }

    pub(super) fn starts_teammate(self, call: &Call) -> bool {
        self.can_start_teammate()
            && call.name.is_some()
            && call.isolation.is_none()
            && call.agent.as_deref() != Some(FORK)
    }

    /// A teammate and the agents below it cannot leave a child running.
    pub(super) fn check_foreground_child(self, definition: Option<&Definition>, call: &Call) -> Result<(), Obstacle> {
        let by_field = definition.and_then(|it| it.fields().background.as_ref()).is_some_and(|field| field.value);
        let by_call = call.background == Some(true) && !matches!(self.session.forks(), Forks::ForkMode(_));
        if self.is_in_team() && (by_field || by_call) { Err(Obstacle::BackgroundChild) } else { Ok(()) }
    }

    /// A teammate of the type `name`. It runs even if no definition has that name.
    pub(crate) fn teammate(self, name: &str, definition: Option<&Definition>, call: &Call) -> Launch {
        let applies = |it: &&Definition| {
            it.built_in().is_none()
                && (it.home.plugin.is_none() || self.session.release.has(Behaviour::TeammateMayBePluginsAgent))
        };
        let applied = definition.filter(applies);
        let part = Definition::part_for_teammate(name, definition, applied.is_some(), self.session);
        let lead = Self { parent: None, ..self };
        let model = model::of_subagent(lead, &part, call);
        let mut permission_mode = self.permission_mode();
        if permission_mode.value == modes::DONT_ASK {
            permission_mode =
                permission_mode.overruled(Traced::new(modes::DEFAULT, Fallback::Teammate), Loss::TeammateAsks);
        }
        let tools = tools::of_teammate(self, &part, permission_mode.value);
        let mut launch = Launch {
            agent: name.into(),
            prompt: applied
                .and_then(|it| it.filled_prompt(&self.session.cwd))
                .filter(|it| !it.is_empty())
                .map(String::from),
            effort: effort::of_subagent(self, Some(&part), call, &model.value),
            asked_effort: effort::handed_down(self, Some(&part), call),
            background: Traced::new(true, Fallback::Teammate),
            worktree: Traced::new(false, Fallback::Teammate),
            max_turns: Traced::new(None, Fallback::Teammate),
            cache_ttl: cache::ttl(self.session, None),
            context: Context::of_teammate(self, &part, applied),
            assumptions: Vec::new(),
            worktree_base: None,
            role: Role::Teammate,
            depth: self.callee_depth() - 1,
            then: None,
            model,
            permission_mode,
            tools,
        };
        applied.inspect(|definition| note_ignored_fields(&mut launch, definition));
        assumption::added_to(launch, self)
    }
}

fn note_ignored_fields(launch: &mut Launch, definition: &Definition) {
    fn ignored<T: Words>(definition: &Definition, name: &'static str, field: Option<&Written<T>>) -> Option<Beaten> {
        field.map(|it| Beaten::new(&it.value, definition.origin(name, &it.span), Loss::IgnoredInTeammate))
    }
    let fields = definition.fields();
    launch.permission_mode.beaten.extend(ignored(definition, "permissionMode", fields.permission_mode.as_ref()));
    launch.worktree.beaten.extend(ignored(definition, "isolation", fields.isolation.as_ref()));
    launch.max_turns.beaten.extend(ignored(definition, "maxTurns", fields.max_turns.as_ref()));
    launch.cache_ttl.beaten.extend(ignored(definition, "experimental", fields.cache_ttl.as_ref()));
}
