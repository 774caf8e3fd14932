//! What a change must not do unnoticed: widen an agent's access, or stop an agent from working.
//!
//! ```
//! use whichagent_core::compare::gate;
//! use whichagent_core::{Workspace, analyze};
//!
//! let with = |fields: &str| {
//!     let file = format!("---\nname: locator\ndescription: Finds code\n{fields}---\nFind it.");
//!     let mut workspace = Workspace::default();
//!     workspace.files.insert("project/.claude/agents/locator.md".into(), file.into());
//!     analyze(&workspace)
//! };
//! let objections = gate(&with("tools: Read\n"), &with("tools: Read, Write\n"));
//! assert_eq!(objections[0].to_string(), "`locator` can now write: `tools` was changed. It gains Write.");
//! assert!(gate(&with("tools: Read, Write\n"), &with("tools: Read\n")).is_empty());
//! ```

mod edit;
mod reach;
mod wording;

use whichagent_words::Message;

use edit::Edit;
use reach::{Reach, lost_guards};

use crate::analysis::{Agent, Analysis, Standing};
use crate::engine::catalogue::tools::{Capability, TOOLS};
use crate::engine::permissions::{Effect, Hook, Mode, PermissionRule};
use crate::engine::text::{Place, Source};

/// One thing that a change widens or stops. Its `Display` is in whole sentences, with code between backticks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objection {
    /// The agent that it is about. `None` for the session, and for what every agent inherits from it.
    pub agent: Option<String>,
    /// Where to look, in the files after the change.
    pub place: Option<Place>,
    harm: Harm,
    /// What was done to the agent's definition that may be behind it.
    edits: Vec<Edit>,
    /// It shows under `-p`, and not in the terminal that the workspace has.
    is_only_in_print_mode: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Harm {
    /// `newly` is what these tools can do that none of its earlier tools could.
    GainsTools {
        tools: Vec<String>,
        newly: Vec<Capability>,
    },
    LooserMode {
        before: Mode,
        after: Mode,
    },
    NewAllowRule(PermissionRule),
    /// A deny rule or an ask rule.
    LostRule(PermissionRule),
    LostGuard(Hook),
    /// With the verdict that says why, if anything is left to have one.
    StopsWorking(Option<Message>),
}

/// All that `after` widens or stops. An agent that is new, or whose file is deleted, is no objection.
///
/// A terminal's mode hides the mode of an agent, so a set-up for a terminal is judged under `-p` too.
pub fn gate(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let mut objections = in_one_session(before, after);
    if before.workspace().interactive && after.workspace().interactive {
        let unattended = in_one_session(&in_print_mode(before), &in_print_mode(after));
        Objection::add_new(&mut objections, unattended.into_iter().map(Objection::only_in_print_mode));
    }
    objections
}

impl Objection {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match &self.harm {
            Harm::GainsTools { .. } => "gains-tools",
            Harm::LooserMode { .. } => "looser-mode",
            Harm::NewAllowRule(_) => "new-allow-rule",
            Harm::LostRule(rule) if rule.effect == Effect::Deny => "lost-deny-rule",
            Harm::LostRule(_) => "lost-ask-rule",
            Harm::LostGuard(_) => "lost-guard",
            Harm::StopsWorking(_) => "stops-working",
        }
    }

    /// Adds what `more` finds in another look at the same change, and `known` does not have yet.
    pub fn add_new(known: &mut Vec<Self>, more: impl IntoIterator<Item = Self>) {
        let new: Vec<Self> = more.into_iter().filter(|it| !known.iter().any(|other| it.repeats(other))).collect();
        known.extend(new);
    }

    fn repeats(&self, other: &Self) -> bool {
        let is_same_harm = match (&self.harm, &other.harm) {
            (Harm::GainsTools { tools, .. }, Harm::GainsTools { tools: known, .. }) => {
                tools.iter().all(|tool| known.contains(tool))
            }
            (Harm::NewAllowRule(one), Harm::NewAllowRule(two)) | (Harm::LostRule(one), Harm::LostRule(two)) => {
                (one.effect, &one.text) == (two.effect, &two.text)
            }
            (Harm::LostGuard(one), Harm::LostGuard(two)) => one.watches_the_same_as(two),
            _ => self.kind() == other.kind(),
        };
        is_same_harm && self.agent == other.agent
    }

    fn of_session(harm: Harm, place: Option<Place>) -> Self {
        Self { agent: None, place, harm, edits: Vec::new(), is_only_in_print_mode: false }
    }

    fn of_agent(harm: Harm, before: Agent, after: Agent) -> Self {
        let edits = Edit::between(before, after, harm.fields());
        let place = edits.iter().find_map(|edit| edit.place(after)).or_else(|| after.place());
        Self { agent: Some(after.name().into()), edits, ..Self::of_session(harm, place) }
    }

    fn only_in_print_mode(self) -> Self {
        Self { is_only_in_print_mode: true, ..self }
    }
}

impl Harm {
    /// The fields of an agent that can bring it about.
    fn fields(&self) -> &'static [&'static str] {
        match self {
            Self::GainsTools { .. } => &["tools", "disallowedTools", "memory", "mcpServers"],
            Self::LooserMode { .. } => &["permissionMode"],
            Self::LostGuard(_) => &["hooks"],
            Self::NewAllowRule(_) | Self::LostRule(_) | Self::StopsWorking(_) => &[],
        }
    }
}

fn in_print_mode(analysis: &Analysis) -> Analysis {
    let mut workspace = analysis.workspace().clone();
    workspace.interactive = false;
    analysis.update(&workspace)
}

fn in_one_session(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    if let Some(verdict) = after.start_verdict().filter(|_| before.starts()) {
        return vec![Objection::of_session(Harm::StopsWorking(Some(verdict.sentence)), verdict.cause)];
    }
    let mut objections = of_session(before, after);
    let of_agents = before.winners().filter(|agent| works(*agent)).flat_map(|agent| of_agent(agent, after));
    let own: Vec<Objection> = of_agents.filter(|it| !is_inherited(it, &objections)).collect();
    objections.extend(own);
    objections
}

/// What an agent gets from the session, with no edit of its own, is said once for the session.
fn is_inherited(objection: &Objection, of_session: &[Objection]) -> bool {
    let as_the_sessions = Objection { agent: None, ..objection.clone() };
    let can_be_inherited = matches!(objection.harm, Harm::GainsTools { .. } | Harm::LooserMode { .. });
    can_be_inherited && objection.edits.is_empty() && of_session.iter().any(|it| as_the_sessions.repeats(it))
}

fn of_session(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let mut objections = Vec::new();
    // An agent that runs the session on both sides answers for its tools and its mode under its own name.
    if main_agent(before).is_none() || main_agent(before) != main_agent(after) {
        let harms = Reach::of_conversation(before).widenings(&Reach::of_conversation(after));
        let mode_place = after.conversation().permission_mode.origin.place();
        objections.extend(harms.map(|harm| {
            let place = mode_place.filter(|_| matches!(harm, Harm::LooserMode { .. })).cloned();
            Objection::of_session(harm, place)
        }));
    }
    let (old, new) = (before.policy(), after.policy());
    let file_of = |place: Option<&Place>| {
        let file = &place?.file;
        after.workspace().files.contains_key(file.path()?).then(|| Place::new(file.clone(), 0..0))
    };
    for rule in new.allows_beyond(old) {
        objections.push(Objection::of_session(Harm::NewAllowRule(rule.clone()), rule.origin.place().cloned()));
    }
    for rule in old.limits_beyond(new) {
        objections.push(Objection::of_session(Harm::LostRule(rule.clone()), file_of(rule.origin.place())));
    }
    let every_tool: Vec<&str> = TOOLS.iter().map(|tool| tool.term.name).collect();
    for guard in lost_guards(&old.hooks, &old.hooks, &new.hooks, &every_tool) {
        objections.push(Objection::of_session(Harm::LostGuard(guard.clone()), file_of(guard.origin.place())));
    }
    objections
}

fn main_agent(analysis: &Analysis) -> Option<&str> {
    analysis.conversation().agent.as_ref().map(|agent| agent.value.as_str())
}

fn of_agent(before: Agent, after: &Analysis) -> Vec<Objection> {
    let stops = |verdict: Option<Message>, place: Option<Place>| {
        let objection = Objection::of_session(Harm::StopsWorking(verdict), place);
        vec![Objection { agent: Some(before.name().into()), ..objection }]
    };
    match Fate::of(before, after) {
        Fate::Gone => Vec::new(),
        Fate::NoLongerAnAgent(file) => stops(None, Some(Place::new(file, 0..0))),
        Fate::Broken(broken) => {
            let verdict = broken.verdict();
            stops(Some(verdict.sentence), verdict.cause.or_else(|| broken.place()))
        }
        Fate::RunsAs(successor) => {
            let (old, new) = (Reach::of_agent(before), Reach::of_agent(successor));
            let harms = old.widenings(&new).chain(old.lost_own_guards(&new));
            harms.map(|harm| Objection::of_agent(harm, before, successor)).collect()
        }
    }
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

fn works(agent: Agent) -> bool {
    matches!(agent.standing(), Standing::Wins | Standing::RunsSession | Standing::Tied)
}
