//! The permission modes.

use super::Permissions;
use crate::engine::catalogue::settings as keys;
use crate::engine::launch::Conversation;
use crate::engine::session::Session;
use crate::engine::session::settings::Layer;

/// Makes `bypassPermissions` available without starting in it.
const ALLOW_BYPASS: &str = "--allow-dangerously-skip-permissions";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Default,
    AcceptEdits,
    Plan,
    DontAsk,
    Auto,
    Bypass,
}

impl Mode {
    pub(crate) const ALL: [Self; 6] =
        [Self::Default, Self::AcceptEdits, Self::Plan, Self::DontAsk, Self::Auto, Self::Bypass];

    pub(crate) fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|mode| mode.name() == name).unwrap_or(Self::Default)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::AcceptEdits => "acceptEdits",
            Self::Plan => "plan",
            Self::DontAsk => "dontAsk",
            Self::Auto => "auto",
            Self::Bypass => "bypassPermissions",
        }
    }

    /// Whether more can run in it, by a person's answer or without one. That holds both ways for `plan`, which asks,
    /// and `dontAsk`, in which allow rules let files be changed.
    pub(crate) fn is_looser_than(self, other: Self) -> bool {
        let looseness = |mode| match mode {
            Self::Plan | Self::DontAsk => 0,
            Self::Default => 1,
            Self::AcceptEdits => 2,
            Self::Auto => 3,
            Self::Bypass => 4,
        };
        self != other && looseness(self) >= looseness(other)
    }

    /// Whether files in the working folders are changed without asking.
    pub(super) fn accepts_edits(self) -> bool {
        matches!(self, Self::AcceptEdits | Self::Auto)
    }
}

/// A session in plan mode hands commands to the classifier of `auto` mode, unless a setting forbids it.
pub(super) fn plans_with_classifier(session: &Session, conversation: &Conversation) -> bool {
    let mut settings = session.settings.values(keys::AUTO_DURING_PLAN);
    let is_off = settings.any(|found| found.file.layer != Layer::Project && found.node.as_bool() == Some(false));
    Mode::named(conversation.permission_mode.value) == Mode::Plan
        && !is_off
        && session.settings.auto_mode_disabled().is_none()
}

impl Permissions<'_> {
    /// Whether prompts are skipped. In a terminal that could bypass them, plan mode does so too.
    pub(super) fn bypasses(&self) -> bool {
        let could_bypass = self.session.terminal && self.session.command.has(ALLOW_BYPASS);
        self.mode() == Mode::Bypass || (self.mode() == Mode::Plan && could_bypass)
    }

    /// The same actor in a session in `default` mode, where an agent's own field counts.
    pub(super) fn outside_auto(&self) -> Self {
        let field = self.launch.as_ref().and(self.definition).and_then(|it| it.fields().permission_mode.as_ref());
        let own = field.map(|field| Mode::named(field.value)).filter(|mode| !matches!(mode, Mode::Auto | Mode::Bypass));
        self.in_mode(own.unwrap_or(Mode::Default))
    }

    /// Whether a classifier answers in place of a person.
    pub(super) fn has_classifier(&self) -> bool {
        self.mode() == Mode::Auto || (self.mode() == Mode::Plan && self.plans_with_classifier)
    }
}
