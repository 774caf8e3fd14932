//! Follows a call: finds the agent that it names, or what stands in its way.

use super::{Caller, Launch, Obstacle, Refusal, ToolCause, teammate};
use crate::engine::catalogue::built_ins::{FORK, GENERAL_PURPOSE};
use crate::engine::catalogue::fields::ISOLATIONS;
use crate::engine::catalogue::models::{EFFORT_LEVELS, FAMILIES};
use crate::engine::catalogue::one_of;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::definition::Definition;
use crate::engine::release::{Behaviour, Release};
use crate::engine::roster::Roster;
use crate::engine::session::{Forks, rule};
use crate::engine::text::loosely;
use crate::engine::workspace::Call;

/// What a call's name finds.
enum Callee<'r> {
    Agent(&'r Definition),
    Fork,
}

impl<'r> Callee<'r> {
    fn definition(&self) -> Option<&'r Definition> {
        match self {
            Self::Agent(definition) => Some(definition),
            Self::Fork => None,
        }
    }
}

impl Caller<'_> {
    /// The outcome of a call, and of those that it leads to.
    pub(crate) fn call(self, roster: &Roster, call: &Call) -> Result<Launch, Obstacle> {
        let mut launch = self.call_once(roster, call)?;
        if let Some(next) = &call.then {
            let outcome = Caller { parent: Some(&launch), ..self }.call(roster, next);
            launch.then = Some(outcome.map_err(Refusal).into());
        }
        Ok(launch)
    }

    /// Why the caller is not offered a definition that holds its name.
    pub(crate) fn obstacle(self, winner: &Definition) -> Option<Obstacle> {
        self.check_agent_tool().and_then(|()| self.check_offered(winner)).err()
    }

    fn call_once(self, roster: &Roster, call: &Call) -> Result<Launch, Obstacle> {
        self.check_agent_tool()?;
        check_parameters(call, self.session.release)?;
        if let Some(rule) = rule::denial_of_call(&self.session.deny, call) {
            return Err(Obstacle::Denied(rule.clone()));
        }
        if call.name.is_some() && self.is_in_team() {
            return Err(Obstacle::NestedTeammate);
        }
        if self.starts_teammate(call) {
            return self.start_teammate(roster, call);
        }
        self.check_depth()?;
        let callee = self.find_callee(roster, call.agent.as_deref())?;
        self.check_foreground_child(callee.definition(), call)?;
        let launch = match callee {
            Callee::Agent(definition) => match definition.stand_in() {
                Some(stand_in) => Launch { prompt: None, ..self.launch(&stand_in, call) },
                None => self.launch(definition, call),
            },
            Callee::Fork => self.fork(call),
        };
        if launch.worktree.value && !self.session.in_repository {
            return Err(Obstacle::NoRepository(launch.worktree.origin));
        }
        if launch.tools.refused
            && let Callee::Agent(definition) = callee
        {
            let list = definition.fields().tools.as_ref();
            return Err(Obstacle::NoTools(list.map(|list| definition.place(list.span.clone()))));
        }
        Ok(launch)
    }

    /// A type that finds no definition starts a teammate all the same, unless the session lists what may be called.
    fn start_teammate(self, roster: &Roster, call: &Call) -> Result<Launch, Obstacle> {
        let Some(name) = call.agent.as_deref() else { return Ok(self.teammate(GENERAL_PURPOSE, None, call)) };
        match self.find_callee(roster, Some(name)).map(|callee| callee.definition()) {
            Ok(Some(definition)) => Ok(self.teammate(&definition.name, Some(definition), call)),
            Err(obstacle @ (Obstacle::Denied(_) | Obstacle::Ambiguous(_))) => Err(obstacle),
            Err(obstacle) if self.conversation.callable.is_some() => Err(obstacle),
            Ok(None) | Err(_) => Ok(self.teammate(name, None, call)),
        }
    }

    fn check_agent_tool(self) -> Result<(), Obstacle> {
        if self.tools().has(AGENT) {
            return Ok(());
        }
        Err(match self.tools().removal(AGENT).or_else(|| self.conversation.pool.removal(AGENT)) {
            Some(step) if step.cause == ToolCause::DepthLimit => self.depth_limit(),
            Some(step) => Obstacle::AgentToolRemoved(step.cause, step.origin.clone()),
            None => Obstacle::AgentToolRemoved(ToolCause::NotInSession, None),
        })
    }

    /// A fork keeps the Agent tool at the depth limit, but cannot use it.
    fn check_depth(self) -> Result<(), Obstacle> {
        let is_too_deep = self.parent.is_some() && self.callee_depth() > self.conversation.depth_limit.value;
        if is_too_deep { Err(self.depth_limit()) } else { Ok(()) }
    }

    fn depth_limit(self) -> Obstacle {
        Obstacle::DepthLimit(self.conversation.depth_limit.clone())
    }

    /// Tries the exact name, then names that differ only in case, spaces, `-` and `_`, then `fork`.
    fn find_callee<'r>(self, roster: &'r Roster, name: Option<&str>) -> Result<Callee<'r>, Obstacle> {
        if name.is_none() && roster.winner(GENERAL_PURPOSE).is_none() {
            return Err(self.why_unknown(roster, GENERAL_PURPOSE));
        }
        let name = name.unwrap_or(GENERAL_PURPOSE);
        // A rule for forks counts only where there are forks, which `check_fork` sees to.
        if name != FORK || roster.winner(FORK).is_some() {
            self.check_not_denied(name)?;
        }
        if let Some(exact) = roster.exact_winner(name)
            && self.conversation.may_call(name)
        {
            self.check_allowed(exact)?;
            return Ok(Callee::Agent(exact));
        }
        match self.near_matches(roster, name)[..] {
            [] if loosely(name) == FORK => self.check_fork(name).map(|()| Callee::Fork),
            [only] if only.loads() => self.check_allowed(only).map(|()| Callee::Agent(only)),
            [] | [_] => Err(self.why_unknown(roster, name)),
            ref several => Err(Obstacle::Ambiguous(several.iter().map(|winner| winner.name.clone()).collect())),
        }
    }

    /// Under `tools: Agent(a, b)`, only an exact name finds an agent.
    fn near_matches<'r>(self, roster: &'r Roster, name: &str) -> Vec<&'r Definition> {
        let loose_name = loosely(name);
        if loose_name.is_empty() || self.conversation.callable.is_some() {
            return Vec::new();
        }
        roster.holders_like(name).into_iter().filter(|holder| loosely(&holder.name) == loose_name).collect()
    }

    /// The true cause of what Claude Code only reports as an unknown agent.
    fn why_unknown(self, roster: &Roster, name: &str) -> Obstacle {
        if let Some(obstacle) = roster.ladder(name).first().and_then(|definition| why_not_loaded(definition))
            && roster.exact_winner(name).is_none()
        {
            return obstacle;
        }
        if roster.exact_winner(name).is_some()
            && let Err(obstacle) = self.check_listed(name)
        {
            return obstacle;
        }
        match roster.plugin_agent_with_short_name(name) {
            Some(agent) => Obstacle::ShortName { name: name.into(), full_name: agent.name.clone() },
            None => Obstacle::NoSuchAgent(name.into()),
        }
    }

    fn check_fork(self, name: &str) -> Result<(), Obstacle> {
        if let Forks::Off(variable) = self.session.forks() {
            return Err(Obstacle::ForksOff { name: name.into(), variable });
        }
        self.check_listed(FORK)?;
        self.check_not_denied(FORK)?;
        if self.parent.is_some_and(Launch::is_fork) { Err(Obstacle::NestedFork) } else { Ok(()) }
    }

    fn check_offered(self, winner: &Definition) -> Result<(), Obstacle> {
        self.check_allowed(winner)?;
        why_not_loaded(winner).map_or(Ok(()), Err)?;
        self.check_listed(&winner.name)
    }

    /// Claude Code also hides a built-in when the session has none of its tools.
    fn check_allowed(self, winner: &Definition) -> Result<(), Obstacle> {
        self.check_not_denied(&winner.name)?;
        if winner.built_in().is_some()
            && self.session.release.has(Behaviour::HidesBuiltInWithoutTools)
            && let Some(tools) = &winner.fields().tools
            && !tools.value.iter().any(|tool| self.conversation.pool.has(&tool.value))
        {
            return Err(Obstacle::BuiltInWithoutTools);
        }
        Ok(())
    }

    fn check_not_denied(self, name: &str) -> Result<(), Obstacle> {
        match self.session.denial_of(name) {
            Some(rule) => Err(Obstacle::Denied(rule.clone())),
            None => Ok(()),
        }
    }

    fn check_listed(self, name: &str) -> Result<(), Obstacle> {
        match &self.conversation.callable {
            Some(list) if !self.conversation.may_call(name) => {
                Err(Obstacle::NotListed { name: name.into(), list: list.origin.clone() })
            }
            _ => Ok(()),
        }
    }
}

fn why_not_loaded(definition: &Definition) -> Option<Obstacle> {
    let name = &definition.name;
    if let Some(why) = &definition.home.unread {
        let place = definition.built_in().is_none().then(|| definition.place(definition.name_span()));
        return Some(Obstacle::Unread { name: name.clone(), why: why.clone().into(), place });
    }
    let fault = definition.faults.first()?;
    let place = definition.place(fault.span().unwrap_or_else(|| definition.name_span()));
    Some(Obstacle::Skipped { name: name.clone(), why: fault.clone().into(), place })
}

/// A call takes only a family's alias as its model, and its other values exactly as they are listed.
fn check_parameters(call: &Call, release: Release) -> Result<(), Obstacle> {
    if call.model.as_deref().is_some_and(|model| FAMILIES.iter().all(|family| family.name != model)) {
        return Err(Obstacle::BadParameter("model"));
    }
    if release.has(Behaviour::CallTakesEffort)
        && call.effort.as_deref().is_some_and(|effort| one_of(EFFORT_LEVELS, effort).is_none())
    {
        return Err(Obstacle::BadParameter("effort"));
    }
    if call.name.as_deref().is_some_and(|name| !teammate::is_valid_name(name)) {
        return Err(Obstacle::BadParameter("name"));
    }
    if call.isolation.as_deref().is_some_and(|isolation| one_of(ISOLATIONS, isolation).is_none()) {
        return Err(Obstacle::BadParameter("isolation"));
    }
    Ok(())
}
