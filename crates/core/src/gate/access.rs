//! What a change does to access: of the session, of each agent that stays, and of each that is new.

use std::collections::HashSet;

use whichagent_words::Message;

use super::{Harm, Objection};
use crate::analysis::{Agent, Analysis, Standing};
use crate::engine::catalogue::tools::Capability;
use crate::engine::permissions::widening::{Widening, rises};
use crate::engine::permissions::{Allowance, Caveat, Permissions, Route};
use crate::engine::text::{Place, Source};

pub(super) fn objections(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let mut objections = of_session(before, after);
    let of_session: HashSet<String> = objections.iter().flat_map(Objection::points).collect();
    // What an agent gets from the session, with no edit of its own, is said once for the session.
    let is_inherited = |it: &Objection| {
        let can_be = matches!(it.harm, Harm::Widens(Widening::Tools(_) | Widening::Mode { .. }, _));
        can_be && it.edits.is_empty() && it.points().iter().all(|point| of_session.contains(point))
    };
    let (mut successors, mut unexplained) = (HashSet::new(), Vec::new());
    for agent in before.winners().filter(|agent| works(*agent)) {
        let fate = Fate::of(agent, after);
        if let Fate::RunsAs(successor) = fate {
            successors.insert(successor.name());
            let rise = rise(&agent.permissions_in_its_role(), &successor.permissions_in_its_role());
            unexplained.extend(rise.map(|harm| Objection::of_agent(harm, agent, successor)));
        }
        objections.extend(of_agent(agent, fate).into_iter().filter(|it| !is_inherited(it)));
    }
    let new_agents = after.winners().filter(|agent| works(*agent) && !successors.contains(agent.name()));
    objections.extend(new_agents.filter_map(|agent| of_new_agent(agent, before)));

    // Each rise should have a cause above. One that has none still must not pass.
    unexplained.extend(rise(&before.permissions(), &after.permissions()).map(|it| Objection::of_session(it, None)));
    let explained: HashSet<Option<String>> = objections.iter().map(|it| it.agent.clone()).collect();
    let is_explained = |it: &Objection| {
        explained.contains(&None) || explained.contains(&it.agent) || (it.agent.is_none() && !explained.is_empty())
    };
    objections.extend(unexplained.into_iter().filter(|it| !is_explained(it)));
    if objections.is_empty() {
        objections.extend(before.winners().filter_map(|agent| rise_by_child(agent, after)));
    }
    objections
}

/// A child that narrows for the main conversation can widen for an agent, as when it gets a mode of its own.
fn rise_by_child(agent: Agent, after: &Analysis) -> Option<Objection> {
    let successor = after.winner(agent.name()).filter(|successor| works(agent) && works(*successor))?;
    let (old, new) = (agent.permissions_in_its_role(), successor.permissions_in_its_role());
    // A new agent answers for itself.
    let is_by_old_child = |(_, now): &(Allowance, Allowance)| matches!(&now.through, Some(Route::Child(child)) if agent.analysis.winner(child).is_some());
    let harm =
        first_rise(Capability::ALL.iter().map(|&it| (old.allowance(it), new.allowance(it))).filter(is_by_old_child))?;
    Some(Objection::of_agent(harm, agent, successor))
}

fn rise(before: &Permissions, after: &Permissions) -> Option<Harm> {
    first_rise(Capability::ALL.iter().map(|&it| (before.own_allowance(it), after.own_allowance(it))))
}

fn first_rise(mut pairs: impl Iterator<Item = (Allowance, Allowance)>) -> Option<Harm> {
    // An MCP tool that may exist shows where it is listed, and not where it is inherited.
    let is_comparable =
        |old: &Allowance| old.capability != Capability::Mcp || matches!(old.through, Some(Route::Child(_)));
    let (_, new) = pairs.find(|(old, new)| is_comparable(old) && rises(old, new) && new.otherwise > old.otherwise)?;
    Some(Harm::Rises(new.into()))
}

fn widenings(before: &Permissions, after: &Permissions) -> Vec<Harm> {
    let harm = |widening| {
        let is_gained = |capability: &Capability| {
            matches!(&widening, Widening::Tools(tools) if tools.iter().any(|tool| Capability::of(tool) == Some(*capability)))
                && before.allowance(*capability).is_possible() != Some(true)
        };
        let newly = Capability::ALL.iter().copied().filter(is_gained).collect();
        Harm::Widens(widening, newly)
    };
    before.reach().widenings_to(&after.reach()).into_iter().map(harm).collect()
}

fn of_session(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let mut objections = Vec::new();
    // An agent that runs the session on both sides answers for its tools and its mode under its own name.
    if main_agent(before).is_none() || main_agent(before) != main_agent(after) {
        for harm in widenings(&before.permissions(), &after.permissions()) {
            let is_of_mode = matches!(harm, Harm::Widens(Widening::Mode { .. }, _));
            let place = after.conversation().permission_mode.origin.place().filter(|_| is_of_mode);
            objections.push(Objection::of_session(harm, place.cloned()));
        }
    }
    for widening in before.policy().widenings_to(after.policy()) {
        let place = place_of(&widening, after);
        objections.push(Objection::of_session(Harm::Widens(widening, Vec::new()), place));
    }
    objections
}

/// What is new is found at its line. What is lost has only its file, if that is still there.
fn place_of(widening: &Widening, after: &Analysis) -> Option<Place> {
    let file_of = |place: Option<&Place>| {
        let file = &place?.file;
        after.workspace().files.contains_key(file.path()?).then(|| Place::new(file.clone(), 0..0))
    };
    match widening {
        Widening::Exception(rule) | Widening::LostRule(rule) => file_of(rule.origin.place()),
        Widening::LostFence(origin) => file_of(origin.place()),
        Widening::LostGuard(hook) => file_of(hook.origin.place()),
        Widening::AllowRule(rule, _) | Widening::UncoveredFolder(_, rule) => rule.origin.place().cloned(),
        Widening::Folder(_, origin) | Widening::Sandbox(origin) => origin.place().cloned(),
        Widening::Hook(hook) => hook.origin.place().cloned(),
        Widening::Module(place) | Widening::InvocableSkill(_, place) => Some(place.clone()),
        Widening::Command(_, command) => Some(command.place.clone()),
        Widening::Tools(_) | Widening::Mode { .. } | Widening::Server(_) => None,
    }
}

fn main_agent(analysis: &Analysis) -> Option<&str> {
    analysis.conversation().agent.as_ref().map(|agent| agent.value.as_str())
}

fn of_agent(before: Agent, fate: Fate) -> Vec<Objection> {
    let stops =
        |verdict: Option<Message>, place| vec![Objection::about(before.name(), Harm::StopsWorking(verdict), place)];
    match fate {
        Fate::Gone => Vec::new(),
        Fate::NoLongerAnAgent(file) => stops(None, Some(Place::new(file, 0..0))),
        Fate::Broken(broken) => {
            let verdict = broken.verdict();
            stops(Some(verdict.sentence), verdict.cause.or_else(|| broken.place()))
        }
        Fate::RunsAs(successor) => {
            let harms = widenings(&before.permissions_in_its_role(), &successor.permissions_in_its_role());
            harms.into_iter().map(|harm| Objection::of_agent(harm, before, successor)).collect()
        }
    }
}

/// The hooks and modules of the session run for a new agent as they do for any other, and are no fault of its own.
/// One that was there, and could not run, answers for all that it can do now.
fn of_new_agent(agent: Agent, before: &Analysis) -> Option<Objection> {
    let was_there = before.winner(agent.name()).is_some();
    let counted = if was_there { Capability::ALL } else { &[Capability::Write, Capability::Run] };
    let permissions = agent.permissions_in_its_role();
    let is_possible = |capability: &Capability| {
        let allowance = permissions.allowance(*capability);
        let has_route = allowance.through.is_some() || allowance.caveats.contains(&Caveat::McpTools);
        has_route && allowance.is_possible() != Some(false)
    };
    let can: Vec<Capability> = counted.iter().copied().filter(is_possible).collect();
    (!can.is_empty()).then(|| Objection::about(agent.name(), Harm::NewAgent(can), agent.place()))
}

/// What becomes of an agent that worked.
enum Fate<'a> {
    /// This definition has its name, or else its file.
    RunsAs(Agent<'a>),
    /// Its definition is still there, and does not work.
    Broken(Agent<'a>),
    /// This file is still there, and defines nothing.
    NoLongerAnAgent(&'a Source),
    /// Its definition was deleted, or it is a built-in that was turned off.
    Gone,
}

impl<'a> Fate<'a> {
    fn of(before: Agent<'a>, after: &'a Analysis) -> Self {
        let heir = after.winner(before.name()).filter(|heir| works(*heir));
        let Some(file) = before.file() else { return heir.map_or(Self::Gone, Self::RunsAs) };
        let has_file = file.path().is_some_and(|path| after.workspace().files.contains_key(path));
        let is_alone_in_file = has_file && before.analysis.agents_in(file).count() == 1;
        let in_file = after.agents_in(file).find(|it| it.name() == before.name() || is_alone_in_file);
        let is_new_file = |it: &Agent| it.file().is_some_and(|to| before.analysis.agents_in(to).next().is_none());
        let moved = || after.ladder(before.name()).find(is_new_file);
        match (in_file.or_else(moved), heir) {
            (Some(own), _) if !works(own) && own.standing() != Standing::Shadowed => Self::Broken(own),
            (None, _) if is_alone_in_file => Self::NoLongerAnAgent(file),
            (_, Some(heir)) => Self::RunsAs(heir),
            (Some(renamed), None) if works(renamed) => Self::RunsAs(renamed),
            (Some(shadowed), None) => Self::Broken(shadowed),
            (None, None) => Self::Gone,
        }
    }
}

pub(super) fn works(agent: Agent) -> bool {
    matches!(agent.standing(), Standing::Wins | Standing::RunsSession | Standing::Tied)
}
