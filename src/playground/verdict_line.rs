//! The verdict on the open document, for where the Result pane is out of sight. Screen readers announce its changes.

use super::use_playground;
use crate::inspector::{masked::Masked, verdict};
use crate::ui::*;

#[component]
pub(crate) fn VerdictLine() -> Html {
    let playground = use_playground();
    let agent = playground.state.open_agent(&playground.analysis).filter(|_| !playground.options.conceals("verdict"));
    html! {
        <div class="verdict-line" aria-live="polite" aria-atomic="true">
            <Masked>{ for agent.map(|agent| verdict::in_one_line(&playground, agent)) }</Masked>
        </div>
    }
}
