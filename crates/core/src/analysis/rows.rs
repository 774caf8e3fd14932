//! An effective configuration as rows, which are the same for the page and the command line.

use whichagent_words::{Message, Words};

use super::Agent;
use crate::engine::catalogue::built_ins::EXPLORE;
use crate::engine::catalogue::fields::{FIELDS, Field, Shape};
use crate::engine::catalogue::settings::WORKTREE_BASE;
use crate::engine::definition::fields::Written;
use crate::engine::launch::model::is_inherit;
use crate::engine::launch::{ContextItem, Conversation, Launch, Placement, isolation};
use crate::engine::node::find;
use crate::engine::trace::{Beaten, Loss, Origin, Traced};
use crate::engine::workspace::Call;

const NONE: &str = "none";
const NONE_SENT: &str = "none sent";
const NO_LIMIT: &str = "no limit";
const BACKGROUND: &str = "background";
const FOREGROUND: &str = "foreground";
const YES: &str = "yes";
const NO: &str = "no";

/// One value of an effective configuration.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The field that sets it, or else the setting.
    pub field: &'static str,
    /// The value as logic and JSON read it, with its origin and what it beat. People read [`Self::value_words`].
    pub value: Traced<String>,
}

impl Row {
    /// The value for a person to read.
    pub fn value_words(&self) -> Message {
        Self::words_for(self.field, &self.value.value)
    }

    /// A few values are words of our own. Any other is Claude Code's or the user's, and is said as it is.
    pub(crate) fn words_for(field: &str, value: &str) -> Message {
        match (field, value) {
            (_, NONE) => say!(rows_none),
            ("effort", NONE_SENT) => say!(rows_no_effort),
            ("maxTurns", NO_LIMIT) => say!(rows_no_limit),
            ("background", BACKGROUND | FOREGROUND) => Placement::of(value == BACKGROUND).words(),
            ("starts" | "gitStatus", YES) => say!(rows_yes),
            ("starts" | "gitStatus", NO) => say!(rows_no),
            (WORKTREE_BASE, isolation::FRESH) => say!(rows_default_branch),
            (WORKTREE_BASE, isolation::HEAD) => say!(rows_current_commit),
            (WORKTREE_BASE, isolation::BY_HOOK) => say!(rows_chosen_by_hook),
            _ => value.words(),
        }
    }

    /// The value of a row that answers a question.
    pub(crate) fn yes_or_no(answer: bool) -> String {
        if answer { YES } else { NO }.into()
    }

    /// The value of a row that lists names.
    pub(crate) fn listing<'a>(names: impl Iterator<Item = &'a str>) -> String {
        let names: Vec<&str> = names.collect();
        if names.is_empty() { NONE.into() } else { names.join(", ") }
    }

    /// The value of a field that has no effect.
    pub(crate) fn unset() -> Traced<String> {
        Traced::new(NONE.into(), Origin::DEFAULT)
    }

    /// Whether it goes against what articles or the manual say of the agent with this name.
    pub fn is_surprising(&self, agent: &str) -> bool {
        match (self.field, self.value.origin.as_asked()) {
            ("background", Origin::Default(_)) => true,
            ("model", Origin::BuiltIn) => agent == EXPLORE,
            ("permissionMode", Origin::Session(_)) => !self.value.beaten.is_empty(),
            _ => false,
        }
    }
}

impl Conversation {
    /// How the main conversation runs. Its tools are not among the rows.
    pub fn rows(&self) -> Vec<Row> {
        vec![
            Row { field: "model", value: self.model.clone() },
            effort_row(&self.effort),
            Row { field: "permissionMode", value: self.permission_mode.clone().map(String::from) },
        ]
    }
}

impl Launch {
    /// How it runs. Tools and instruction files are not among the rows.
    pub fn rows(&self) -> Vec<Row> {
        let row = |field, value| Row { field, value };
        let either =
            |traced: &Traced<bool>, yes: &str, no: &str| traced.clone().map(|it| if it { yes } else { no }.into());
        let mut rows = vec![
            row("model", self.model.clone()),
            effort_row(&self.effort),
            row("permissionMode", self.permission_mode.clone().map(String::from)),
            row("background", either(&self.background, BACKGROUND, FOREGROUND)),
            row("isolation", either(&self.worktree, "worktree", NONE)),
        ];
        rows.extend(self.worktree_base.clone().map(|base| row(WORKTREE_BASE, base.map(String::from))));
        rows.extend([
            row("maxTurns", self.max_turns.clone().map(|most| most.map_or(NO_LIMIT.into(), |most| most.to_string()))),
            row("memory", self.context.memory.clone().map(|folder| folder.unwrap_or(NONE.into()))),
            row("experimental", self.cache_ttl.clone().map(|ttl| format!("cacheTtl: {ttl}"))),
        ]);
        rows
    }
}

impl Agent<'_> {
    /// The rows of `launch`, which must be this agent's, and one for each other field that it writes.
    /// A value that Claude Code drops is among the beaten.
    pub fn rows(self, launch: &Launch) -> Vec<Row> {
        let mut rows = launch.rows();
        rows.extend(self.skills_row(&launch.context.skills));
        rows.extend(self.declared_rows(launch));
        let release = self.analysis.release();
        let dropped = self.definition.written.rejected.iter().map(|(field, entry)| (*field, entry, Loss::Dropped));
        let not_in_release = FIELDS.iter().filter(|field| !release.has_field(field.term.name)).filter_map(|field| {
            Some((field, find(&self.definition.entries, field.term.name)?, Loss::NotInRelease(release)))
        });
        for (field, entry, loss) in dropped.chain(not_in_release) {
            let written = &self.definition.text()[entry.value.span.clone()];
            let value = if written.is_empty() { say!(rows_blank) } else { written.words() };
            let origin = self.definition.origin(field.term.name, &entry.value_span());
            let beaten = Beaten::new(value, origin, loss);
            match rows.iter_mut().find(|row| row.field == field.term.name) {
                Some(row) => row.value.beaten.push(beaten),
                None => rows.push(nothing_but(field.term.name, beaten)),
            }
        }
        rows
    }

    /// With agent teams on: its launch as a teammate, and those of its rows that a subagent has otherwise.
    pub fn as_teammate(self) -> Option<(Launch, Vec<Row>)> {
        let caller = self.analysis.main_caller();
        let teammate = caller
            .can_start_teammate()
            .then(|| caller.teammate(self.name(), Some(self.definition), &Call::default()))?;
        let as_subagent = self.rows(&self.launch(&Call::default()));
        let mut rows = self.rows(&teammate);
        rows.retain(|row| !as_subagent.iter().any(|it| it.field == row.field && it.value.value == row.value.value));
        Some((teammate, rows))
    }

    fn skills_row(self, skills: &[ContextItem]) -> Option<Row> {
        let list = self.definition.fields().skills.as_ref()?;
        let left_out = skills.iter().filter_map(|skill| {
            let origin = Origin::Field("skills", skill.place.clone());
            Some(Beaten::new(&skill.name, origin, Loss::LeftOut(skill.omission.clone()?)))
        });
        let origin = self.definition.origin("skills", &list.span);
        Some(Row {
            field: "skills",
            value: Traced { value: Row::listing(ContextItem::loaded(skills)), origin, beaten: left_out.collect() },
        })
    }

    /// Fields that nothing overrides, though a scope may ignore them.
    fn declared_rows(self, launch: &Launch) -> impl Iterator<Item = Row> {
        fn shown<T>(field: &Option<Written<T>>, show: impl Fn(&T) -> String) -> Option<Written<String>> {
            field.as_ref().map(|field| Written { value: show(&field.value), span: field.span.clone() })
        }
        let written = &self.definition.written;
        let declared = [
            ("hooks", shown(&written.hooks, |hooks| Row::listing(hooks.events.iter().map(|event| &*event.key)))),
            (
                "mcpServers",
                shown(&written.mcp_servers, |list| Row::listing(list.iter().map(|used| used.value.name.as_str()))),
            ),
            ("omitClaudeMd", shown(&written.omit_claude_md, ToString::to_string)),
            ("color", shown(&written.color, ToString::to_string)),
            ("autoCompactWindow", shown(&written.auto_compact_window, ToString::to_string)),
            ("initialPrompt", shown(&written.initial_prompt, ToString::to_string)),
        ];
        declared.into_iter().filter_map(move |(field, written)| {
            let Written { value, span } = written?;
            let origin = self.definition.origin(field, &span);
            let in_teammate =
                (launch.is_teammate() && matches!(field, "hooks" | "mcpServers")).then_some(Loss::IgnoredInTeammate);
            Some(match self.why_without_effect(Field::named(field)?).or(in_teammate) {
                Some(loss) => nothing_but(field, Beaten::new(value, origin, loss)),
                None => Row { field, value: Traced::new(value, origin) },
            })
        })
    }

    /// Where the session's model comes from, if `launch` has that model because this agent says `model: inherit`.
    pub fn origin_of_inherited_model(self, launch: &Launch) -> Option<Origin> {
        let says_inherit = self.definition.fields().model.as_ref().is_some_and(|field| is_inherit(&field.value));
        let session = &self.analysis.conversation().model;
        let is_by_field = matches!(launch.model.origin.as_asked(), Origin::Field(..));
        (says_inherit && is_by_field && launch.model.value == session.value).then(|| session.origin.clone())
    }

    /// The events of its own hooks. There are none where its scope or the session turns those off.
    pub fn hook_events(self) -> Vec<String> {
        let is_off = Field::named("hooks").is_some_and(|field| self.why_without_effect(field).is_some());
        let hooks = self.definition.written.hooks.iter().filter(|_| !is_off);
        hooks.flat_map(|hooks| &hooks.value.events).map(|event| event.key.to_string()).collect()
    }

    fn why_without_effect(self, field: &Field) -> Option<Loss> {
        let by_scope = self.definition.ignores(field);
        if by_scope.is_some() || field.shape != Shape::Hooks {
            return by_scope;
        }
        Some(match self.hooks_off()?.origin() {
            Some(switch) => Loss::HooksTurnedOff(switch.clone()),
            None => Loss::HooksNeedTrust,
        })
    }
}

fn effort_row(effort: &Traced<Option<&'static str>>) -> Row {
    Row { field: "effort", value: effort.clone().map(|level| level.unwrap_or(NONE_SENT).into()) }
}

fn nothing_but(field: &'static str, beaten: Beaten) -> Row {
    Row { field, value: Traced { beaten: vec![beaten], ..Row::unset() } }
}
