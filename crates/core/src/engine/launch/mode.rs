//! Which permission mode an agent runs in.

use super::Caller;
use crate::engine::catalogue::fields::modes::{AUTO, BYPASS, DEFAULT, PLAN};
use crate::engine::catalogue::fields::{BINDING_MODES, PERMISSION_MODES, canonical_mode};
use crate::engine::catalogue::{flags, one_of, settings as keys};
use crate::engine::definition::Definition;
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::{Session, StartFault, StartProblem};
use crate::engine::trace::{Contest, Fallback, Loss, Origin, Traced};

type Mode = &'static str;

/// A mode that the command line or a settings file asks for.
struct Request {
    mode: Mode,
    origin: Origin,
    /// A file that comes with the project may not choose every mode.
    is_from_project: bool,
}

/// From `--dangerously-skip-permissions`, `--permission-mode`, the `defaultMode` setting, or else the default.
/// It comes before the session's model, which plan mode can change.
pub(super) fn asked_of_session(session: &Session) -> Traced<Mode> {
    let requests = session_requests(session);
    let default = session_default(session, &requests);
    let mut contest = Contest::new();
    for Request { mode, origin, is_from_project } in requests {
        let obstacle = match mode {
            BYPASS if is_bypass_disabled(session) => Some(Loss::BypassDisabled),
            BYPASS if session.release.has(Behaviour::ProjectMayChooseBypass) => None,
            BYPASS | AUTO if is_from_project => Some(Loss::ModeNotForProjects),
            _ => None,
        };
        contest.offer_unless(mode, origin, obstacle);
    }
    contest.or(default)
}

/// Restricted mode does not start if anything asks for `bypassPermissions`, or makes it available.
pub(super) fn start_fault(session: &Session, asked: &Traced<Mode>) -> Option<StartFault> {
    session.command.restriction.as_ref()?;
    let request =
        (asked.value == BYPASS).then(|| asked.origin.clone()).or(session.command.origin(flags::ALLOW_BYPASS))?;
    Some(StartFault::new(request.place()?.clone(), StartProblem::BypassInRestrictedMode))
}

/// The session's mode, once its model is known.
pub(super) fn of_session(session: &Session, asked: Traced<Mode>, model: &str) -> Traced<Mode> {
    if asked.value == AUTO
        && let Some(loss) = obstacle_to_auto(session, model)
    {
        return asked.overruled(Traced::new(DEFAULT, Origin::DEFAULT), loss);
    }
    asked
}

/// From the field, or else the caller.
pub(super) fn of_subagent(caller: Caller, definition: &Definition, model: &str) -> Traced<Mode> {
    let callers_mode = caller.permission_mode();
    let mut contest = Contest::new();
    if let Some(field) = &definition.written.permission_mode {
        let obstacle = match field.value {
            _ if definition.fields().permission_mode.is_none() => Some(Loss::IgnoredInPlugin),
            BYPASS if !caller.session.release.has(Behaviour::FieldGrantsBypass) => Some(Loss::FieldNeverGrantsBypass),
            _ if binds_subagents(callers_mode.value, caller.session) => Some(Loss::CallersMode(callers_mode.value)),
            AUTO => obstacle_to_auto(caller.session, model),
            _ => None,
        };
        contest.offer_unless(field.value, definition.origin("permissionMode", &field.span), obstacle);
    }
    contest.or(callers_mode)
}

/// Whether the subagents of a caller in `mode` cannot leave it.
fn binds_subagents(mode: Mode, session: &Session) -> bool {
    match mode {
        PLAN => session.release.has(Behaviour::PlanModeBindsSubagents),
        _ => BINDING_MODES.contains(&mode),
    }
}

/// Strongest first.
fn session_requests(session: &Session) -> Vec<Request> {
    let mut requests = Vec::new();
    let mut add = |name: &str, origin: Origin, is_from_project: bool| {
        if let Some(mode) = one_of(PERMISSION_MODES, name) {
            requests.push(Request { mode: canonical_mode(mode), origin, is_from_project });
        }
    };
    if let Some(flag) = session.command.origin(flags::SKIP_PERMISSIONS) {
        add(BYPASS, flag, false);
    }
    if let Some((name, flag)) = session.command.last(flags::PERMISSION_MODE) {
        add(name, flag, false);
    }
    for setting in session.settings.values(keys::DEFAULT_MODE) {
        add(setting.node.as_str().unwrap_or_default(), setting.origin(), setting.file.layer.is_projects());
    }
    requests
}

/// Where the release starts in `auto`, it does not in a project that tried to turn permissions off.
fn session_default(session: &Session, requests: &[Request]) -> Traced<Mode> {
    let project_asks_for_bypass = requests.iter().any(|request| request.is_from_project && request.mode == BYPASS);
    if session.release.starting_mode(session.terminal) == AUTO && !project_asks_for_bypass {
        return Traced::new(AUTO, if session.terminal { Fallback::TerminalMode } else { Fallback::PrintMode });
    }
    Traced::new(DEFAULT, Origin::DEFAULT)
}

impl Release {
    /// The permission mode that a session starts in when nothing asks for one: in a terminal, or else under `-p`.
    pub fn starting_mode(self, terminal: bool) -> &'static str {
        let starts_in_auto = if terminal { Behaviour::TerminalStartsInAuto } else { Behaviour::PrintStartsInAuto };
        if self.has(starts_in_auto) { AUTO } else { DEFAULT }
    }
}

fn obstacle_to_auto(session: &Session, model: &str) -> Option<Loss> {
    if session.settings.auto_mode_disabled().is_some() {
        return Some(Loss::AutoDisabled);
    }
    let has_auto_mode = session.model(model).has_auto_mode;
    (!has_auto_mode).then_some(Loss::ModelLacksAuto)
}

fn is_bypass_disabled(session: &Session) -> bool {
    session.settings.texts(keys::DISABLE_BYPASS).any(|(value, _)| value == "disable")
}
