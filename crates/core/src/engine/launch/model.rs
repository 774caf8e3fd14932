//! Which model runs.

use super::Caller;
use super::available_models::AvailableModels;
use crate::engine::catalogue::built_ins::EXPLORE;
use crate::engine::catalogue::fields::modes;
use crate::engine::catalogue::models::{
    ABOVE_OPUS, BEST, DEFAULT, Family, HAIKU, INHERIT, LONG_CONTEXT, MARKERS, OPUS, OPUS_PLAN, SONNET,
};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::release::Behaviour;
use crate::engine::session::environment::says;
use crate::engine::session::{Session, StartFault, StartProblem};
use crate::engine::text::trim;
use crate::engine::trace::{Adjustment, Beaten, Contest, Fallback, Loss, Origin, Traced};
use crate::engine::workspace::Call;

/// A model's name as it is written, and where.
type Request<'a> = (&'a str, Origin);

/// The model of the main conversation.
pub(super) struct SessionModel {
    pub(super) usual: Traced<String>,
    /// What it has in plan mode, if it was asked for by an alias that means another model there.
    pub(super) for_planning: Option<Traced<String>>,
    /// Set if it needs the default model, and the settings leave none.
    pub(super) start_fault: Option<StartFault>,
}

impl SessionModel {
    /// From `--model`, the main agent's field, `ANTHROPIC_MODEL`, the `model` setting, or else the default.
    pub(super) fn of(session: &Session, agent: Option<&Definition>) -> Self {
        let field = agent.and_then(field).filter(|(name, _)| !is_inherit(name));
        let for_this_session = session.command.last(flags::MODEL).into_iter().chain(field);
        Self::from_requests(session, for_this_session.chain(configured_requests(session)))
    }

    /// The model that the session would have without `--model` and the main agent's field.
    pub(super) fn configured(session: &Session) -> String {
        Self::from_requests(session, configured_requests(session)).usual.value
    }

    /// The strongest request comes first.
    fn from_requests<'a>(session: &Session, requests: impl Iterator<Item = Request<'a>>) -> Self {
        let (mut contest, mut winning_name) = (Contest::new(), None);
        for (name, origin) in requests.filter(|(name, _)| !name.is_empty()) {
            let model = for_session(session, name, origin);
            let Some(model) = available(session, name, &model, Behaviour::SessionAliasStepsDown) else {
                // Claude Code then takes the default, and does not try a weaker request.
                rule_out_unavailable(&mut contest, session, model);
                break;
            };
            winning_name.get_or_insert(name);
            contest.offer(model.value, model.origin);
        }
        contest.remember(session.environment.overridden(variables::MODEL));
        let default = default_model(session, Fallback::StartingModel.into());
        let obstacle =
            AvailableModels::of(session).obstacle_to_default(&default.value).filter(|_| winning_name.is_none());
        let start_fault = obstacle.and_then(|it| Some(StartFault::new(it.place()?.clone(), StartProblem::NoModelLeft)));
        let usual = contest.or(default);
        Self { for_planning: winning_name.and_then(|name| for_planning(session, name, &usual)), usual, start_fault }
    }

    pub(super) fn in_mode(&self, mode: &str) -> Traced<String> {
        self.for_planning.as_ref().filter(|_| mode == modes::PLAN).unwrap_or(&self.usual).clone()
    }
}

fn configured_requests(session: &Session) -> impl Iterator<Item = Request<'_>> {
    session.environment.get(variables::MODEL).into_iter().chain(session.settings.texts(keys::MODEL))
}

/// Unlike a subagent, the main conversation knows the name `default`.
fn for_session(session: &Session, name: &str, origin: Origin) -> Traced<String> {
    if name.eq_ignore_ascii_case(DEFAULT) && !matches!(origin, Origin::Field(..)) {
        return default_model(session, origin);
    }
    resolve(session, name, origin)
}

/// From `ANTHROPIC_DEFAULT_MODEL`, or else the release's own, or what the settings leave in place of that.
fn default_model(session: &Session, origin: Origin) -> Traced<String> {
    let models = AvailableModels::of(session);
    if let Some((name, variable)) = session.environment.get(variables::DEFAULT_MODEL)
        && !says(name, &[DEFAULT, HAIKU.name, INHERIT.name, OPUS_PLAN])
        && !models.is_enforced()
        && let model = resolve(session, name, variable)
        && models.allows(&model.value)
    {
        return model;
    }
    let usual = by_alias(session, DEFAULT, origin.clone());
    let Some(setting) = models.obstacle_to_default(&usual.value) else { return usual };
    let own_family = Family::of_model(session.before_override(&usual.value)).unwrap_or(&OPUS);
    let families = if models.is_enforced() { &[][..] } else { &[own_family.name, SONNET.name, HAIKU.name] };
    let mut stand_ins =
        families.iter().copied().chain(models.entries().iter().map(String::as_str)).filter_map(|name| {
            let model = resolve(session, name, origin.clone());
            session.release.model(session.before_override(&model.value))?;
            available(session, name, &model, Behaviour::SessionAliasStepsDown)
        });
    stand_ins
        .next()
        .map_or(usual, |it| Traced::new(it.value, origin.clone().adjusted(Adjustment::DefaultMoved(setting))))
}

fn rule_out_unavailable(contest: &mut Contest<String>, session: &Session, model: Traced<String>) {
    if let Some((loss, _)) = AvailableModels::of(session).obstacle_to(&model.value) {
        contest.rule_out(model.value, model.origin, loss);
    }
}

/// In plan mode, `opusplan` runs as `opus` and `haiku` as `sonnet`, if `availableModels` has those.
fn for_planning(session: &Session, name: &str, usual: &Traced<String>) -> Option<Traced<String>> {
    let aliases = [(OPUS_PLAN, OPUS.name), (HAIKU.name, SONNET.name)];
    let (asked, sent) = aliases.into_iter().find(|(asked, _)| *asked == name)?;
    let stronger = by_alias(session, sent, usual.origin.as_asked().clone().adjusted(Adjustment::PlanMode(asked, sent)));
    Some(match available(session, sent, &stronger, Behaviour::SessionAliasStepsDown) {
        Some(granted) => Traced { beaten: usual.beaten.clone(), ..granted },
        None => usual.clone(),
    })
}

/// From the call, the field, `CLAUDE_CODE_SUBAGENT_MODEL`, or else the caller.
pub(super) fn of_subagent(caller: Caller, definition: &Definition, call: &Call) -> Traced<String> {
    let mut choice = SubagentModel::new(caller, definition);
    let variable_comes_first = caller.session.release.has(Behaviour::SubagentModelVariableComesFirst);
    if variable_comes_first {
        choice.offer_variable();
    }
    choice.offer_own(call.model.as_deref().map(|name| (name, Origin::Call)));
    choice.offer_own(field(definition));
    if !variable_comes_first {
        choice.offer_variable();
    }
    choice.finish()
}

/// The model that a subagent runs on, once its mode is known.
pub(super) fn in_mode(caller: Caller, chosen: Traced<String>, mode: &str) -> Traced<String> {
    let is_changed = mode == modes::PLAN && caller.session.release.has(Behaviour::PlanModeChangesSubagentsModel);
    match &caller.conversation.model_for_planning {
        Some(Traced { value, origin, .. }) if is_changed && *value != chosen.value => {
            let sessions = Traced::new(value.clone(), Origin::Session(origin.clone().into()));
            chosen.overruled(sessions, Loss::PlanModeTakesSessionsModel)
        }
        _ => chosen,
    }
}

pub(super) fn of_fork(caller: Caller, call: &Call) -> Traced<String> {
    let mut model = caller.model();
    if caller.session.release.has(Behaviour::SubagentModelVariableComesFirst)
        && let Some((name, origin)) = variable(caller.session)
    {
        let asked = resolve(caller.session, name, origin);
        model = available(caller.session, name, &asked, Behaviour::SubagentAliasStepsDown).unwrap_or(model);
    }
    if let Some(name) = &call.model {
        model.beaten.insert(0, Beaten::new(id(caller.session, name), Origin::Call, Loss::ForkCopiesCaller));
    }
    model
}

/// The choice of a subagent's model, as its candidates are offered.
struct SubagentModel<'a> {
    session: &'a Session,
    contest: Contest<String>,
    callers_model: Traced<String>,
    callers_family: Option<&'static Family>,
    /// The built-in Explore goes no higher than Opus.
    is_held_to_opus: bool,
    /// Why no further request of the call or the definition can win.
    own_requests_lose: Option<Loss>,
}

impl<'a> SubagentModel<'a> {
    fn new(caller: Caller<'a>, definition: &Definition) -> Self {
        let callers_model = caller.model();
        let is_explore = definition.built_in().is_some() && definition.name == EXPLORE;
        let callers_id = caller.session.before_override(&callers_model.value).to_ascii_lowercase();
        let is_above_opus = counts_as_above_opus(caller.session, &callers_id);
        let force = caller.session.environment.turned_on(variables::SUBAGENT_MODEL_FORCE);
        Self {
            session: caller.session,
            contest: Contest::new(),
            callers_family: Family::of_model(&callers_id),
            callers_model,
            is_held_to_opus: is_explore && is_above_opus && field(definition).is_some_and(|(name, _)| is_inherit(name)),
            own_requests_lose: force.map(Loss::SetAside),
        }
    }

    /// Offers the request of the call or of the definition.
    fn offer_own(&mut self, request: Option<Request>) {
        let Some((name, origin)) = request else { return };
        let (name, model) = match is_inherit(name) && self.is_held_to_opus {
            true => (OPUS.name, self.opus_limit(origin)),
            false => (name, self.resolve(name, origin)),
        };
        let granted =
            if self.passes_unlisted(name, &model) { Some(model.clone()) } else { self.available(name, &model) };
        match granted {
            Some(model) => self.contest.offer_unless(model.value, model.origin, self.own_requests_lose.clone()),
            None => self.rule_out_unlisted(model),
        }
    }

    fn offer_variable(&mut self) {
        if let Some((name, origin)) = variable(self.session) {
            let model = resolve(self.session, name, origin);
            match self.available(name, &model) {
                Some(model) => self.contest.offer(model.value, model.origin),
                None => self.rule_out_unlisted(model),
            }
        }
        self.contest.remember(self.session.environment.overridden(variables::SUBAGENT_MODEL));
    }

    /// Whether a request is granted whatever `availableModels` lists.
    fn passes_unlisted(&self, name: &str, model: &Traced<String>) -> bool {
        let means_callers = model.value == self.callers_model.value;
        is_inherit(name) || (means_callers && !self.session.release.has(Behaviour::ListHoldsForCallersAlias))
    }

    fn available(&self, name: &str, model: &Traced<String>) -> Option<Traced<String>> {
        available(self.session, name, model, Behaviour::SubagentAliasStepsDown)
    }

    /// A model that `availableModels` does not list still hides the call's and the definition's that come after it.
    fn rule_out_unlisted(&mut self, model: Traced<String>) {
        self.own_requests_lose.get_or_insert(Loss::Outranked(model.origin.clone()));
        rule_out_unavailable(&mut self.contest, self.session, model);
    }

    fn finish(self) -> Traced<String> {
        if self.is_held_to_opus
            && let Some(opus) = self.available(OPUS.name, &self.opus_limit(Origin::BuiltIn))
        {
            return self.contest.or(opus);
        }
        self.contest.or(self.callers_model)
    }

    /// `inherit` and the alias of the caller's own family both mean the caller's very model.
    fn resolve(&self, name: &str, origin: Origin) -> Traced<String> {
        let callers = &self.callers_model.value;
        if is_inherit(name) {
            return Traced::new(callers.clone(), origin);
        }
        let usual = resolve(self.session, name, origin.clone());
        match Family::named(name) {
            Some(family) if self.callers_family == Some(family) && usual.value != *callers => {
                Traced::new(callers.clone(), origin.adjusted(Adjustment::CallersVersion(family.name)))
            }
            _ => usual,
        }
    }

    fn opus_limit(&self, origin: Origin) -> Traced<String> {
        by_alias(self.session, OPUS.name, origin.adjusted(Adjustment::ExploreLimit))
    }
}

fn counts_as_above_opus(session: &Session, id: &str) -> bool {
    let is_of = |family: &str| id.contains(family);
    if session.release.has(Behaviour::ExploreInheritsUnknownModels) {
        return ABOVE_OPUS.into_iter().any(is_of);
    }
    ![HAIKU.name, SONNET.name, OPUS.name].into_iter().any(is_of)
}

/// What `CLAUDE_CODE_SUBAGENT_MODEL` asks for. There, `inherit` asks for nothing.
fn variable(session: &Session) -> Option<Request<'_>> {
    session.environment.get(variables::SUBAGENT_MODEL).filter(|(name, _)| !is_inherit(name))
}

fn field(definition: &Definition) -> Option<Request<'_>> {
    let model = definition.fields().model.as_ref()?;
    Some((&model.value, definition.origin("model", &model.span)))
}

/// What the settings leave of `model`, which was asked for as `name`: the model itself if it
/// is listed, or else, for a family's alias, the newest of the family that is, on a release that `steps_down`.
fn available(session: &Session, name: &str, model: &Traced<String>, steps_down: Behaviour) -> Option<Traced<String>> {
    let models = AvailableModels::of(session);
    let Some((_, setting)) = models.obstacle_to(&model.value) else { return Some(model.clone()) };
    if !session.release.has(steps_down) {
        return None;
    }
    let newest = models.newest_of(Family::named(plain_name(name))?)?;
    Some(as_sent(session, newest, model.origin.as_asked().clone().adjusted(Adjustment::Narrowed(setting))))
}

pub(crate) fn is_inherit(name: &str) -> bool {
    trim(name).eq_ignore_ascii_case(INHERIT.name)
}

/// The id that is sent for an alias or an id.
pub(crate) fn id(session: &Session, name: &str) -> String {
    resolve(session, name, Origin::DEFAULT).value
}

/// The alias that runs in place of `name`, if that is a retired id. Other providers still serve those.
pub(crate) fn successor(session: &Session, name: &str) -> Option<&'static str> {
    let remaps = session.provider().is_none() && session.environment.turned_on(variables::DISABLE_REMAP).is_none();
    session.release.successor_of(name).filter(|_| remaps)
}

/// The id that is sent for `name`, with each step on the way added to `origin`.
fn resolve(session: &Session, name: &str, origin: Origin) -> Traced<String> {
    let name = plain_name(name);
    let lower_case = name.to_ascii_lowercase();
    if lower_case == BEST {
        return best(session, origin);
    }
    if lower_case != DEFAULT && session.release.alias(&lower_case).is_some() {
        return by_alias(session, &lower_case, origin);
    }
    match successor(session, name) {
        Some(alias) => by_alias(session, alias, origin.adjusted(Adjustment::Retired(alias))),
        None => as_sent(session, name, origin),
    }
}

/// The release's best model, or Opus where `availableModels` leaves that one out.
fn best(session: &Session, origin: Origin) -> Traced<String> {
    let best = by_alias(session, BEST, origin.clone());
    if AvailableModels::of(session).allows(&best.value) { best } else { by_alias(session, OPUS.name, origin) }
}

/// The release's model for an alias, unless the variable of that model's family names another.
fn by_alias(session: &Session, alias: &str, origin: Origin) -> Traced<String> {
    let usual = session.release.alias(alias).unwrap_or(alias);
    if let Some(family) = Family::of_model(usual)
        && let Some((moved, variable)) = session.environment.get(family.variable)
    {
        return as_sent(session, moved, origin.adjusted(Adjustment::AliasMoved(family.name, variable)));
    }
    as_sent(session, usual, origin)
}

/// An id without markers and in lower case if it is known, or what `modelOverrides` has in its place.
fn as_sent(session: &Session, id: &str, origin: Origin) -> Traced<String> {
    let id = MARKERS.iter().fold(String::from(id), |id, marker| id.replace(marker, ""));
    let is_lowered = session.release.model(&id).is_some() && session.release.has(Behaviour::SendsKnownIdsInLowerCase);
    let id = if is_lowered { id.to_ascii_lowercase() } else { id };
    match session.override_of(&id) {
        Some((sent, setting)) => Traced::new(sent.into(), origin.adjusted(Adjustment::Overridden(setting))),
        None => Traced::new(id, origin),
    }
}

/// A name without the white space and the `[1m]` around it.
fn plain_name(name: &str) -> &str {
    let name = trim(name);
    match name.split_at_checked(name.len().saturating_sub(LONG_CONTEXT.len())) {
        Some((plain, suffix)) if suffix.eq_ignore_ascii_case(LONG_CONTEXT) => trim(plain),
        _ => name,
    }
}
