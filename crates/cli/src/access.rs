//! How freely agents can write, run commands and so on, for `list` and `explain`.

use std::cmp::Reverse;

use anstyle::Style;
use whichagent_core::permissions::{Allowance, Level};
use whichagent_core::{Agent, Analysis, Capability};
use whichagent_words::{Message, Words};

use crate::footnotes::Footnotes;
use crate::output::{BOLD, DIM, PLAIN, RED, YELLOW};
use crate::table::Table;
use crate::view::View;

/// Whoever can use tools: the main conversation, which has no agent here, and then each agent that it is offered.
pub(crate) fn actors(analysis: &Analysis) -> impl Iterator<Item = Option<Agent<'_>>> {
    [None].into_iter().chain(analysis.winners().filter(|agent| agent.is_offered()).map(Some))
}

pub(crate) fn actor_name(analysis: &Analysis, actor: Option<Agent>) -> Message {
    match (actor, &analysis.conversation().agent) {
        (Some(agent), _) => agent.name().words(),
        (None, Some(main)) => say!(access_main_conversation_as, agent = main.value),
        (None, None) => say!(access_main_conversation),
    }
}

/// A row for the main conversation, and then one for each agent, the most powerful first.
pub(crate) fn table_of_all(view: &View, analysis: &Analysis, footnotes: &mut Footnotes) -> Table {
    let permissions = |actor: Option<_>| {
        let as_subagent = actor.map_or_else(|| analysis.permissions(), Agent::permissions);
        view.with_folders(|folders| as_subagent.on_disk(folders))
    };
    let mut rows: Vec<_> = actors(analysis).map(|actor| (actor, permissions(actor))).collect();
    rows[1..].sort_by_cached_key(|(_, permissions)| Reverse(permissions.power()));

    let mut table = Table::default();
    let headings = Capability::ALL.iter().map(|capability| capability.words().to_string().to_uppercase().words());
    table.row([say!(access_heading)].into_iter().chain(headings).map(|heading| (BOLD, heading)));
    for (actor, permissions) in rows {
        let cells = Capability::ALL.iter().map(|capability| {
            let Allowance { level, caveats, hooks, .. } = permissions.allowance(*capability);
            let hook = hooks.first().filter(|_| level < Level::Freely);
            let by_hook =
                hook.map(|hook| view.with_line(analysis, &say!(access_hook_decides, hook), Some(&hook.origin)));
            (style(level), footnotes.mark(&level, by_hook.into_iter().chain(view.caveats(analysis, &caveats))))
        });
        table.row([(PLAIN, actor_name(analysis, actor))].into_iter().chain(cells));
    }
    table
}

/// A row for each capability, and under it the rules and hooks that shape it.
pub(crate) fn table_of_one(view: &View, analysis: &Analysis, agent: Agent) -> Table {
    let permissions = view.permissions(analysis, Some(agent));
    let mut table = Table::indented();
    for &capability in Capability::ALL {
        let allowance = permissions.allowance(capability);
        let why = if allowance.through.is_some() { allowance.summary().words() } else { Message::default() };
        let mut notes = [why]
            .into_iter()
            .filter(|why| *why != Message::default())
            .chain(view.caveats(analysis, &allowance.caveats));
        let first = notes.next().unwrap_or_default();
        table.row([(PLAIN, capability.words()), (style(allowance.level), allowance.level.words()), (PLAIN, first)]);
        notes.for_each(|note| table.row([(PLAIN, Message::default()), (PLAIN, Message::default()), (PLAIN, note)]));
    }
    for hook in permissions.hooks() {
        let at = view.origin(analysis, &hook.origin);
        table.row([(DIM, say!(access_hook)), (DIM, say!(access_may_decide)), (DIM, say!(access_hook_from, hook, at))]);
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
