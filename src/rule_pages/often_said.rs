//! "Often said, and what really happens".

use whichagent_core::OftenSaid;
use whichagent_words::slot;

use super::explanations::paragraphs;
use crate::controls::{prose, prose_around};
use crate::ui::*;

/// What stands for this page where a rule's id would.
pub(crate) const OFTEN_SAID: &str = "often-said";

pub(super) fn page(way_back: Html, stand_in: Html) -> Html {
    let answered = |it: &OftenSaid| {
        let claim = prose_around(&say!(rule_pages_claim, claim = slot(0)), &[prose(&it.claim)]);
        paragraphs(it.explanation).map(|answer| html! { <><h3>{ claim }</h3>{ answer }</> })
    };
    html! {
        <div class="stack rule-page often-said">
            <div class="row">{ way_back }</div>
            { paragraphs(OftenSaid::INTRODUCTION).unwrap_or(stand_in) }
            { for OftenSaid::ALL.iter().filter_map(answered) }
        </div>
    }
}
