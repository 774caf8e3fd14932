//! The verdict on the open document in one line, which screen readers announce when it changes.

use whichagent_core::Outlook;
use whichagent_core::secrets::Redactor;
use whichagent_words::Words;

use super::use_playground;
use crate::controls::prose;
use crate::problems::look;
use crate::ui::*;

#[component]
pub(crate) fn VerdictLine() -> Html {
    let playground = use_playground();
    let agent = playground.state.open_agent(&playground.analysis).filter(|_| !playground.options.conceals("verdict"));
    let line = agent.map(|agent| agent.outlook()).map(|Outlook { runs, headline, detail, .. }| {
        let (mark, tone) = look(runs);
        let mut detail = detail.words();
        Redactor::of(&playground.state.workspace).fit_to_show(&mut detail);
        html! { <div class={classes!("callout", tone)}>{ mark }<p><strong>{ t!(playground_verdict, headline) }{ " " }</strong>{ prose(&detail) }</p></div> }
    });
    html! { <div class="verdict-line" aria-live="polite" aria-atomic="true">{ for line }</div> }
}
