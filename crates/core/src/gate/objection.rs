//! One reason for which the gate fails.

use std::collections::HashSet;

use whichagent_words::Message;

use super::edit::Edit;
use crate::analysis::Agent;
use crate::engine::catalogue::manual::Bearing;
use crate::engine::catalogue::tools::Capability;
use crate::engine::permissions::widening::Widening;
use crate::engine::permissions::{Allowance, Effect, PermissionRule};
use crate::engine::text::Place;

/// One thing that a change widens, stops or leaves in doubt. Its `Display` is in whole sentences, with code between
/// backticks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objection {
    /// The agent that it is about. `None` for the session, and for what every agent inherits from it.
    pub agent: Option<String>,
    /// Where to look, in the files after the change.
    pub place: Option<Place>,
    pub(super) harm: Harm,
    /// What was done to the agent's definition that may be behind it.
    pub(super) edits: Vec<Edit>,
    /// It shows under `-p`, and not in the terminal that the workspace has.
    pub(super) is_only_in_print_mode: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "most harms are widenings, and a change has few")]
pub(super) enum Harm {
    /// With what the actor could not do at all before, and can now.
    Widens(Widening, Vec<Capability>),
    /// A level rises, for no cause that has a name here.
    Rises(Box<Allowance>),
    /// An agent that can do these things is new, or did not work before.
    NewAgent(Vec<Capability>),
    /// The agent is gone, and this still names it.
    StillNamed(Message),
    /// With the verdict that says why, if anything is left to have one.
    StopsWorking(Option<Message>),
    /// A key changes in the way that its bearing makes harmful. One that we do not know has none.
    Key(String, Option<Bearing>),
    /// A file asks for `bypassPermissions`, which some releases grant.
    AsksForBypass,
    /// The file at this path is run, and differs.
    Script(String),
    /// The file at this path differs, and cannot be read.
    Unreadable(String),
}

impl Objection {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match &self.harm {
            Harm::Widens(widening, _) => match widening {
                Widening::Tools(_) => "gains-tools",
                Widening::Mode { .. } => "looser-mode",
                Widening::AllowRule(..) | Widening::InvocableSkill(..) => "new-allow-rule",
                Widening::LostRule(rule) | Widening::Exception(rule) | Widening::UncoveredFolder(_, rule) => {
                    match rule.effect {
                        Effect::Deny => "lost-deny-rule",
                        Effect::Ask => "lost-ask-rule",
                        Effect::Allow => "new-allow-rule",
                    }
                }
                Widening::Folder(..) | Widening::Sandbox(_) | Widening::LostFence(_) => "looser-setting",
                Widening::LostGuard(_) => "lost-guard",
                Widening::Hook(_) | Widening::Module(_) | Widening::Server(_) | Widening::Command(..) => "new-code",
            },
            Harm::Rises(_) => "wider-access",
            Harm::NewAgent(_) => "new-agent",
            Harm::StillNamed(_) => "still-named",
            Harm::StopsWorking(_) => "stops-working",
            Harm::Key(_, None | Some(Bearing::Unsettled)) => "unknown-key",
            Harm::Key(_, Some(Bearing::RunsCode)) | Harm::Script(_) => "new-code",
            Harm::Key(_, Some(Bearing::Redirects)) => "requests-elsewhere",
            Harm::Key(..) => "looser-setting",
            Harm::AsksForBypass => "looser-mode",
            Harm::Unreadable(_) => "unreadable",
        }
    }

    /// The allow rule that is gained, or the deny or ask rule that is lost, if it says no more than that. A skill's rule
    /// comes with the skill's name.
    pub fn rule(&self) -> Option<(&PermissionRule, Option<&str>)> {
        match &self.harm {
            _ if self.is_only_in_print_mode || self.agent.is_some() => None,
            Harm::Widens(Widening::AllowRule(rule, skill), _) => Some((rule, skill.as_deref())),
            Harm::Widens(Widening::LostRule(rule), _) => Some((rule, None)),
            _ => None,
        }
    }

    /// Adds what `more` finds in another look at the same change, and `known` does not have yet.
    pub fn add_new(known: &mut Vec<Self>, more: impl IntoIterator<Item = Self>) {
        let said: HashSet<(Option<String>, String)> =
            known.iter().flat_map(|it| it.points().into_iter().map(|point| (it.agent.clone(), point))).collect();
        let is_new = |it: &Self| it.points().into_iter().any(|point| !said.contains(&(it.agent.clone(), point)));
        known.extend(more.into_iter().filter(is_new));
    }

    /// What it objects to, in a form that is the same in each look at one change.
    pub(super) fn points(&self) -> Vec<String> {
        let details = match &self.harm {
            Harm::Widens(Widening::Tools(tools), _) => tools.clone(),
            Harm::Widens(Widening::Mode { .. }, _) | Harm::NewAgent(_) | Harm::StopsWorking(_) | Harm::Rises(_) => {
                vec![String::new()]
            }
            Harm::Widens(Widening::AllowRule(rule, None) | Widening::LostRule(rule), _) => vec![rule.text.clone()],
            Harm::Widens(widening, _) => vec![format!("{widening:?}")],
            harm => vec![format!("{harm:?}")],
        };
        details.into_iter().map(|detail| format!("{} {detail}", self.kind())).collect()
    }

    pub(super) fn of_session(harm: Harm, place: Option<Place>) -> Self {
        Self { agent: None, place, harm, edits: Vec::new(), is_only_in_print_mode: false }
    }

    pub(super) fn about(agent: &str, harm: Harm, place: Option<Place>) -> Self {
        Self { agent: Some(agent.into()), ..Self::of_session(harm, place) }
    }

    /// For an agent that works on both sides.
    pub(super) fn of_agent(harm: Harm, before: Agent, after: Agent) -> Self {
        let edits = Edit::between(before, after, harm.fields());
        let place = edits.iter().find_map(|edit| edit.place(after)).or_else(|| after.place());
        Self { edits, ..Self::about(after.name(), harm, place) }
    }

    pub(super) fn only_in_print_mode(self) -> Self {
        Self { is_only_in_print_mode: true, ..self }
    }
}

impl Harm {
    /// The fields of an agent that can bring it about.
    fn fields(&self) -> &'static [&'static str] {
        match self {
            Self::Widens(Widening::Tools(_), _) => &["tools", "disallowedTools", "memory", "mcpServers"],
            Self::Widens(Widening::Mode { .. }, _) => &["permissionMode"],
            Self::Widens(Widening::LostGuard(_) | Widening::Hook(_), _) => &["hooks"],
            Self::Widens(Widening::Server(_), _) => &["mcpServers"],
            Self::Widens(Widening::Command(..), _) => &["skills"],
            _ => &[],
        }
    }
}
