//! The five narrow columns of access, and their legend.

use whichagent_core::AgentSummary;
use whichagent_core::permissions::{Allowance, Level, Route};
use whichagent_words::{Message, Phrase};

use crate::inspector::access::level_badge;
use crate::inspector::masked::prose;
use crate::ui::*;

/// Each level but never, with its short name and what that means.
const LEVELS: [(Level, Phrase, Phrase); 6] = [
    (Level::Freely, phrase!(overview_level_freely), phrase!(overview_means_freely)),
    (Level::Classifier, phrase!(overview_level_classifier), phrase!(overview_means_classifier)),
    (Level::OnlyThese, phrase!(overview_level_only_these), phrase!(overview_means_only_these)),
    (Level::AfterAsking, phrase!(overview_level_after_asking), phrase!(overview_means_after_asking)),
    (Level::Unknown, phrase!(overview_level_unknown), phrase!(overview_means_unknown)),
    (Level::OnlyExempt, phrase!(overview_level_only_exempt), phrase!(overview_means_only_exempt)),
];

pub(super) fn cell(allowance: &Allowance) -> Html {
    let Some((level, name, _)) = LEVELS.into_iter().find(|(level, ..)| *level == allowance.level) else {
        return html! { <td class="is-access muted"><span aria-hidden="true">{ "–" }</span><span class="visually-hidden">{ t!(overview_never) }</span></td> };
    };
    html! {
        <td class="is-access">
            { level_badge(level, name.text().into()) }
            if let Some(caveat) = allowance.caveats.first() {
                <span class="toned is-warning" aria-hidden="true">{ "*" }</span><span class="visually-hidden">{ " " }{ prose(&caveat.label()) }</span>
            }
            if let Some(way) = allowance.through.as_ref().and_then(way_round) { <small>{ prose(&way) }</small> }
        </td>
    }
}

fn way_round(route: &Route) -> Option<Message> {
    Some(match route {
        Route::Bash => say!(overview_by_tool, tool = "Bash"),
        Route::PowerShell => say!(overview_by_tool, tool = "PowerShell"),
        Route::Monitor => say!(overview_by_tool, tool = "Monitor"),
        Route::Child(_) => say!(overview_by_child),
        Route::Hook => say!(overview_by_hook),
        Route::Memory => say!(overview_by_memory),
        Route::Preloaded(_) | Route::Skill(_) => say!(overview_by_skill),
        Route::Server => say!(overview_by_server),
        _ => return None,
    })
}

/// It explains only what the table has.
pub(super) fn legend(agents: &[&AgentSummary]) -> Html {
    let allowances = || agents.iter().flat_map(|agent| &agent.access);
    let used = LEVELS.into_iter().filter(|(level, ..)| allowances().any(|it| it.level == *level));
    let entry = |(level, name, meaning): (Level, Phrase, Phrase)| {
        html! { <div><dt>{ level_badge(level, name.text().into()) }</dt><dd>{ prose(&meaning) }</dd></div> }
    };
    html! {
        <dl class="legend">
            { for used.map(entry) }
            if allowances().any(|it| !it.caveats.is_empty()) { <div><dt class="toned is-warning">{ "*" }</dt><dd>{ t!(overview_means_caveat) }</dd></div> }
        </dl>
    }
}
