//! Which effort level is sent.

use whichagent_words::{Message, Words};

use super::{Caller, model};
use crate::engine::catalogue::models::{EFFORT_LEVELS, FAMILIES, ID_PREFIX, THINK_FOR_TOP_EFFORT, ULTRACODE};
use crate::engine::catalogue::{flags, one_of, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Effort;
use crate::engine::release::{Behaviour, Model};
use crate::engine::session::Session;
use crate::engine::session::environment::says;
use crate::engine::session::settings::{Found, Layer, SettingsFile};
use crate::engine::text::trim;
use crate::engine::trace::{Beaten, Contest, Fallback, Loss, Origin, Traced};
use crate::engine::workspace::Call;

const HIGH: &str = "high";

/// The level that is sent, if any is.
type Sent = Traced<Option<&'static str>>;

/// What someone asks of the effort.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Asked {
    Level(&'static str),
    /// A number is accepted, and then no level is sent.
    Number,
    /// `auto` in the variable, or the default of a model that takes no level.
    NoLevel,
}

/// Whether an agent runs on the very model of the main conversation.
#[derive(Clone, Copy, PartialEq)]
enum Runs {
    OnSessionsModel,
    OnAnotherModel,
}

/// From the variable, `--effort`, the `effortLevel` setting, or else the model.
pub(super) fn of_session(session: &Session, agent: Option<&Definition>, model: &str) -> Sent {
    let mut contest = starting_with_variable(session);
    if let Some((effort, origin)) = agent.and_then(field) {
        contest.rule_out(effort, origin, Loss::IgnoredInMainConversation);
    }
    offer_flag(&mut contest, session, Runs::OnSessionsModel);
    finish(contest, session, model)
}

/// The same, with the call, the field, the calling agent and the variable for subagents after the first variable.
pub(super) fn of_subagent(caller: Caller, definition: Option<&Definition>, call: &Call, model: &str) -> Sent {
    let (release, mut contest) = (caller.session.release, starting_with_variable(caller.session));
    if let Some(effort) = call.effort.as_deref().and_then(level)
        && !release.has(Behaviour::CallTakesEffort)
    {
        contest.rule_out(effort, Origin::Call, Loss::NotInRelease(release));
    }
    for (effort, origin) in own_requests(caller, definition, call) {
        contest.offer(effort, origin);
    }
    if let Some((text, variable)) = caller.session.environment.get(variables::SUBAGENT_EFFORT)
        && let Some(level) = one_of(EFFORT_LEVELS, &trim(text).to_ascii_lowercase())
    {
        contest.offer_unless(Asked::Level(level), variable, definition.is_none().then_some(Loss::ForkCopiesCaller));
    }
    let runs = if model == caller.conversation.model.value { Runs::OnSessionsModel } else { Runs::OnAnotherModel };
    offer_flag(&mut contest, caller.session, runs);
    finish(contest, caller.session, model)
}

pub(super) fn of_fork(caller: Caller, call: &Call, model: &str) -> Sent {
    let mut sent = of_subagent(caller, None, &Call::default(), model);
    if let Some(level) = &call.effort {
        sent.beaten.insert(0, Beaten::new(level, Origin::Call, Loss::ForkCopiesCaller));
    }
    sent
}

/// The effort that was asked for this agent, which its own subagents inherit.
pub(super) fn handed_down(caller: Caller, definition: Option<&Definition>, call: &Call) -> Option<Asked> {
    own_requests(caller, definition, call).next().map(|(effort, _)| effort)
}

/// What is asked for this agent alone, strongest first.
fn own_requests(caller: Caller, definition: Option<&Definition>, call: &Call) -> impl Iterator<Item = (Asked, Origin)> {
    let by_call = match call.effort.as_deref().and_then(level) {
        Some(effort) if caller.session.release.has(Behaviour::CallTakesEffort) => Some((effort, Origin::Call)),
        _ => None,
    };
    let by_field = definition.and_then(field);
    let by_parent = caller.parent.and_then(|parent| Some((parent.asked_effort?, parent.as_origin())));
    [by_call, by_field, by_parent].into_iter().flatten()
}

fn field(definition: &Definition) -> Option<(Asked, Origin)> {
    let effort = definition.fields().effort.as_ref()?;
    Some((effort.value.into(), definition.origin("effort", &effort.span)))
}

/// A level's name, where a number does not count.
fn level(text: &str) -> Option<Asked> {
    match Effort::read(text, EFFORT_LEVELS)? {
        Effort::Level(level) => Some(Asked::Level(level)),
        Effort::Number => None,
    }
}

fn starting_with_variable(session: &Session) -> Contest<Asked> {
    let mut contest = Contest::new();
    if let Some((text, origin)) = session.environment.get(variables::EFFORT) {
        if let Some(effort) = Effort::read(text, EFFORT_LEVELS) {
            contest.offer(effort.into(), origin);
        } else if says(text, &variables::NO_EFFORT) {
            contest.offer(Asked::NoLevel, origin);
        }
    }
    contest.remember(session.environment.overridden(variables::EFFORT));
    contest
}

fn offer_flag(contest: &mut Contest<Asked>, session: &Session, runs: Runs) {
    let Some((text, origin)) = session.command.last(flags::EFFORT) else { return };
    let Some(effort) = level(if says(text, &[ULTRACODE]) { "xhigh" } else { text }) else { return };
    let is_out_of_reach = runs == Runs::OnAnotherModel && session.release.has(Behaviour::EffortFlagIsForSessionsModel);
    let obstacle = is_out_of_reach.then_some(Loss::EffortIsForSessionsModel);
    contest.offer_unless(effort, origin, obstacle);
}

/// Offers the settings and the model's default, then fits the winner to the caps and to the model.
fn finish(mut contest: Contest<Asked>, session: &Session, sent_id: &str) -> Sent {
    let (model_id, model) = (session.before_override(sent_id), session.model(sent_id));
    for (level, setting, origin) in levels_in_settings(session, keys::EFFORT, model_id) {
        let obstacle = if level == "max" {
            Some(Loss::EffortSettingIsMax)
        } else if setting.key == keys::EFFORT
            && setting.file.layer == Layer::User
            && !takes_user_effort(session, model_id)
        {
            Some(Loss::EffortInUserSettings)
        } else {
            None
        };
        contest.offer_unless(Asked::Level(level), origin, obstacle);
    }
    let default = model.default_effort.map_or(Asked::NoLevel, Asked::Level);
    let mut asked = contest.or(Traced::new(default, Fallback::ModelsEffort));
    if model.holds_effort && asked.value != default && !is_hold_lifted(session, &asked) {
        asked = asked.overruled(Traced::new(default, Fallback::ModelsEffort), Loss::ModelHoldsItsEffort);
    }
    if let Some((cap, setting)) = cap(session, model_id)
        && let Some(default) = model.default_effort
    {
        // Under a cap a level is always sent.
        let level = match asked.value {
            Asked::Level(level) => level,
            Asked::Number => HIGH,
            Asked::NoLevel => default,
        };
        let capped = Asked::Level(if rank(level) > rank(cap) { cap } else { level });
        if capped != asked.value {
            asked = asked.overruled(Traced::new(capped, setting), Loss::EffortAboveCap);
        }
    }
    if let Some(switch) = session.thinking_off().filter(|_| THINK_FOR_TOP_EFFORT.contains(&model.version))
        && matches!(asked.value, Asked::Level(level) if rank(level) > rank(HIGH))
    {
        asked = asked.overruled(Traced::new(Asked::Level(HIGH), switch), Loss::EffortNeedsThinking);
    }
    fit(asked, model)
}

/// The levels that `key` has for a model, strongest first. In each file, the model's entry in `modelSettings` comes
/// before the key at the top.
fn levels_in_settings<'a>(session: &'a Session, key: &'static str, id: &str) -> Vec<(&'static str, Found<'a>, Origin)> {
    let version = |id: &str| session.release.model(id).map_or(id.to_owned(), |model| model.version.into());
    let is_for_model = |name: &str| version(session.before_override(&model::id(session, name))) == version(id);
    let mut levels = Vec::new();
    for file in session.settings.files.iter().filter(|_| session.settings.is_read(key)) {
        let in_file = |key| session.settings.values(key).find(|found| std::ptr::eq(found.file, file));
        let own = in_file(keys::MODEL_SETTINGS).and_then(|models| {
            Some((models, models.node.entries().iter().find(|entry| is_for_model(&entry.key))?.value.get(key)?))
        });
        for (setting, value) in own.into_iter().chain(in_file(key).map(|top| (top, top.node))) {
            let level = value.as_str().and_then(|text| one_of(EFFORT_LEVELS, text));
            levels.extend(level.map(|level| (level, setting, setting.origin_of(value))));
        }
    }
    levels
}

/// The lowest cap of all files. Each file has one for a model, and `max` is none.
fn cap(session: &Session, id: &str) -> Option<(&'static str, Origin)> {
    let mut caps = levels_in_settings(session, keys::MAX_EFFORT, id);
    caps.dedup_by_key(|(_, setting, _)| std::ptr::from_ref::<SettingsFile>(setting.file));
    let (level, _, origin) = caps.into_iter().min_by_key(|(level, ..)| rank(level))?;
    (level != "max").then_some((level, origin))
}

fn rank(level: &str) -> Option<usize> {
    EFFORT_LEVELS.iter().position(|known| known.name == level)
}

/// A level in the variable passes a model's hold on its effort, and `--effort` lifts it for the whole session.
fn is_hold_lifted(session: &Session, winner: &Traced<Asked>) -> bool {
    let is_level_by_variable = matches!((winner.value, &winner.origin), (Asked::Level(_), Origin::Variable(..)));
    is_level_by_variable || session.command.last(flags::EFFORT).is_some()
}

/// An unknown id of a known family, such as `claude-opus-9`, is taken for a later model. Any other is not.
fn takes_user_effort(session: &Session, id: &str) -> bool {
    let version = id.strip_prefix(ID_PREFIX).unwrap_or_default();
    let is_of_family = FAMILIES.iter().any(|family| version.starts_with(family.name));
    if session.release.model(id).is_none() && !is_of_family {
        return true;
    }
    session.release.model_or_unknown(id).takes_user_effort
}

fn fit(asked: Traced<Asked>, model: &Model) -> Sent {
    let Asked::Level(level) = asked.value else { return asked.map(|_| None) };
    if model.default_effort.is_none() {
        return asked.overruled(Traced::new(None, Fallback::ModelsEffortLimit), Loss::ModelTakesNoEffort);
    }
    if model.lowers.contains(&level) {
        return asked.overruled(Traced::new(Some(HIGH), Fallback::ModelsEffortLimit), Loss::ModelLacksEffortLevel);
    }
    asked.map(|_| Some(level))
}

impl From<Effort> for Asked {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Level(level) => Self::Level(level),
            Effort::Number => Self::Number,
        }
    }
}

impl Words for Asked {
    fn words(&self) -> Message {
        match self {
            Self::Level(level) => level.words(),
            Self::Number => say!(effort_asked_number),
            Self::NoLevel => say!(effort_asked_no_level),
        }
    }
}
