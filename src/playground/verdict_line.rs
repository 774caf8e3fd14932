//! The verdict on the open document in one line, which screen readers announce when it changes.

use yew::prelude::*;

use super::use_playground;
use crate::controls::{Icon, prose};
use crate::problems::{icon, tone};

#[component]
pub(crate) fn VerdictLine() -> Html {
    let playground = use_playground();
    let agent = playground.state.open_agent(&playground.analysis).filter(|_| !playground.options.conceals("verdict"));
    let line = agent.map(|agent| agent.verdict()).map(|verdict| {
        let (mark, tone) = verdict.severity.map_or((Icon::Check, "is-ok"), |severity| (icon(severity), tone(severity)));
        html! { <div class={classes!("callout", tone)}>{ mark }<p>{ prose(&verdict.sentence) }</p></div> }
    });
    html! { <div class="verdict-line" aria-live="polite" aria-atomic="true">{ for line }</div> }
}
