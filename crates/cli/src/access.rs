//! How freely agents can write, run commands and so on, for `list` and `explain`.

use std::cmp::Reverse;
use std::io::{Result, Write};

use anstyle::Style;
use whichagent_core::permissions::{Allowance, Caveat, Level, Permissions};
use whichagent_core::{Agent, Analysis, Capability};
use whichagent_words::{Message, Words, and, code};

use crate::actors::{Group, abridged, actors, grouped};
use crate::cli::Detail;
use crate::footnotes::Footnotes;
use crate::output::{BOLD, DIM, PLAIN, RED, YELLOW};
use crate::table::Table;
use crate::view::View;

/// The most rules that a footnote names, without `--all`.
const NAMED_RULES: usize = 8;

/// A row for all that have the same access: the main conversation's, and then the most powerful first.
pub(crate) struct AccessRows<'a> {
    view: &'a View<'a>,
    analysis: &'a Analysis,
    rows: Vec<Group<'a, Vec<Cell>>>,
    unknown_keys: UnknownKeys,
}

#[derive(PartialEq)]
struct Cell {
    level: Level,
    /// The level if nothing unknown has a say.
    otherwise: Level,
    notes: Vec<Message>,
}

/// The keys that could change any answer, and so are named once and not beside each.
#[derive(Default)]
struct UnknownKeys(Vec<Message>);

impl<'a> AccessRows<'a> {
    pub(crate) fn of(view: &'a View<'a>, analysis: &'a Analysis, detail: Detail) -> Self {
        let permissions = |actor: Option<_>| {
            let as_subagent = actor.map_or_else(|| analysis.permissions(), Agent::permissions);
            view.with_folders(|folders| as_subagent.on_disk(folders))
        };
        let mut all: Vec<_> = actors(analysis).map(|actor| (actor, permissions(actor))).collect();
        all[1..].sort_by_cached_key(|(_, permissions)| Reverse(permissions.power()));

        let mut unknown_keys = UnknownKeys::default();
        let mut cells = |permissions: &Permissions| -> Vec<Cell> {
            let allowances = Capability::ALL.iter().map(|capability| permissions.allowance(*capability));
            allowances.map(|allowance| Cell::of(view, analysis, allowance, detail, &mut unknown_keys)).collect()
        };
        let mut rows = grouped(all.iter().map(|(actor, permissions)| (*actor, cells(permissions))));
        // Built-in agents get a row to themselves only if they can do more than the main conversation.
        let of_main: Vec<Level> = rows[0].answer.iter().map(|cell| cell.level).collect();
        let exceeds_main = |cells: &[Cell]| {
            let mut levels = Capability::ALL.iter().zip(cells).zip(&of_main);
            levels.any(|((capability, cell), main)| *capability != Capability::Delegate && cell.level > *main)
        };
        rows.retain(|row| detail.all || !row.is_all_built_in() || exceeds_main(&row.answer));
        Self { view, analysis, rows, unknown_keys }
    }

    /// The letter of its row, if it has one.
    pub(crate) fn letter_of(&self, agent: Agent) -> Message {
        let actor = (!agent.runs_session()).then_some(agent);
        let row = self.rows.iter().position(|row| row.actors.contains(&actor));
        row.map(label).unwrap_or_default()
    }

    pub(crate) fn print(&self, out: &mut impl Write) -> Result<()> {
        let (mut table, mut footnotes) = (Table::default(), Footnotes::new(self.view));
        let capabilities = Capability::ALL.iter().map(|it| it.words().to_string().to_uppercase().words());
        let headings = [Message::default()].into_iter().chain(capabilities).chain([say!(access_heading)]);
        table.row(headings.map(|heading| (BOLD, heading)));
        for (index, row) in self.rows.iter().enumerate() {
            let cells = row.answer.iter().map(|cell| (style(cell.level), cell.marked(&mut footnotes)));
            table.row([(BOLD, label(index))].into_iter().chain(cells).chain([(PLAIN, row.who(self.analysis))]));
        }
        self.view.print(&table, out)?;
        footnotes.print(out)?;
        self.unknown_keys.sentence().iter().try_for_each(|sentence| writeln!(out, "\n{}", self.view.text(sentence)))
    }
}

fn label(row: usize) -> Message {
    format!("({})", letter(row)).words()
}

/// A to Z, and then AA, as in a spreadsheet.
fn letter(row: usize) -> String {
    let last = ('A'..='Z').nth(row % 26).unwrap_or_default();
    if row < 26 { last.into() } else { format!("{}{last}", letter(row / 26 - 1)) }
}

impl Cell {
    fn of(view: &View, analysis: &Analysis, allowance: Allowance, detail: Detail, keys: &mut UnknownKeys) -> Self {
        let Allowance { level, otherwise, hooks, caveats, .. } = &allowance;
        let most = if detail.all { usize::MAX } else { NAMED_RULES };
        let which = (*level == Level::OnlyThese).then(|| only_these(&allowance, most));
        let hook = hooks.first().filter(|_| *level < Level::Freely);
        let by_hook = hook.map(|hook| view.with_line(analysis, &say!(access_hook_decides, hook), Some(&hook.origin)));
        let notes = which.into_iter().chain(by_hook).chain(keys.sift(view, analysis, caveats)).collect();
        Self { level: *level, otherwise: *otherwise, notes }
    }

    /// It starts with what the files settle.
    fn marked(&self, footnotes: &mut Footnotes) -> Message {
        let is_left_open = self.level == Level::Unknown && self.otherwise < self.level && !self.notes.is_empty();
        let level = if is_left_open { say!(access_unless, level = self.otherwise) } else { self.level.words() };
        footnotes.mark(&level, self.notes.iter().cloned())
    }
}

/// What "only these" stands for.
fn only_these(allowance: &Allowance, most: usize) -> Message {
    if allowance.only.is_empty() {
        return allowance.summary();
    }
    say!(access_only_these, rules = abridged(allowance.only.iter().map(|rule| code(&rule.text)).collect(), most))
}

impl UnknownKeys {
    /// Keeps the unknown keys among `caveats`, and returns the others in words.
    fn sift(&mut self, view: &View, analysis: &Analysis, caveats: &[Caveat]) -> Vec<Message> {
        let mut others = Vec::new();
        for caveat in caveats {
            let Caveat::Unmodelled(name, place) = caveat else {
                others.push(view.at_place(analysis, caveat, caveat.place()));
                continue;
            };
            let key = view.at_place(analysis, &code(name), Some(place));
            if !self.0.contains(&key) {
                self.0.push(key);
            }
        }
        others
    }

    fn sentence(&self) -> Option<Message> {
        (!self.0.is_empty()).then(|| say!(access_unknown_keys, keys = and(&self.0), count = self.0.len()))
    }
}

/// A row for each capability, and under it the rules and hooks that shape it.
pub(crate) fn table_of_one(view: &View, analysis: &Analysis, agent: Agent) -> Table {
    /// An allowance's own summary names this many rules.
    const IN_SUMMARY: usize = 3;
    let permissions = view.permissions(analysis, Some(agent));
    let (mut table, mut unknown_keys) = (Table::indented(), UnknownKeys::default());
    for &capability in Capability::ALL {
        let allowance = permissions.allowance(capability);
        let why = allowance.through.is_some().then(|| allowance.summary());
        let has_more_rules = allowance.level == Level::OnlyThese && allowance.only.len() > IN_SUMMARY;
        let which = has_more_rules.then(|| only_these(&allowance, usize::MAX));
        let mut notes = why.into_iter().chain(which).chain(unknown_keys.sift(view, analysis, &allowance.caveats));
        let first = notes.next().unwrap_or_default();
        table.row([(PLAIN, capability.words()), (style(allowance.level), allowance.level.words()), (PLAIN, first)]);
        notes.for_each(|note| table.row([(PLAIN, Message::default()), (PLAIN, Message::default()), (PLAIN, note)]));
    }
    for hook in permissions.hooks() {
        let at = view.origin(analysis, &hook.origin);
        table.row([(DIM, say!(access_hook)), (DIM, say!(access_may_decide)), (DIM, say!(access_hook_from, hook, at))]);
    }
    if let Some(sentence) = unknown_keys.sentence() {
        table.row([(YELLOW, say!(access_caveat)), (PLAIN, Message::default()), (PLAIN, sentence)]);
    }
    table
}

/// The more an agent can do unasked, the louder it looks.
fn style(level: Level) -> Style {
    match level {
        Level::Freely => RED.bold(),
        Level::Classifier | Level::OnlyThese | Level::Unknown => YELLOW,
        Level::Never => DIM,
        _ => PLAIN,
    }
}
