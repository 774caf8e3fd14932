//! The verdict, the kind of session that it holds for, and what to try when an agent still does not show up.

use whichagent_core::{Unsure, Verdict};
use yew::prelude::*;

use super::masked::prose;
use super::origin::{link, whereabouts};
use crate::controls::{Icon, count};
use crate::playground::Playground;
use crate::problems::{icon, tone};
use crate::state::{Action, Document};

pub(super) fn view(playground: &Playground, verdict: &Verdict) -> Html {
    let (tone, icon) = verdict.severity.map_or(("is-ok", Icon::Check), |severity| (tone(severity), icon(severity)));
    let conversation = playground.analysis.conversation();
    let kind = if conversation.terminal { "a terminal session" } else { "a claude -p session" };
    let session = format!("{kind}, in {} mode", conversation.permission_mode.value);
    html! {
        <div class={classes!("verdict", tone)}>
            { icon }
            <div>
                <p class="verdict-sentence">
                    { prose(&verdict.sentence) }{ " " }
                    { for verdict.cause.iter().map(|place| whereabouts(playground, place)) }
                </p>
                <p class="verdict-session">
                    { "In " }{ link(session.into(), playground.callback(|_| Action::Open(Document::Session))) }
                </p>
                { unsure(playground) }
                <details>
                    <summary>{ "Still not showing up?" }</summary>
                    <ul>{ for checks(playground).iter().map(|check| html! { <li>{ prose(check) }</li> }) }</ul>
                </details>
            </div>
        </div>
    }
}

/// What may differ on the older release that was picked, where whichagent does not model the difference.
fn unsure(playground: &Playground) -> Html {
    const MOST_SHOWN: usize = 20;
    let all = playground.analysis.unsure();
    if all.is_empty() {
        return Html::default();
    }
    let item = |Unsure { sentence, place, .. }: &Unsure| {
        html! { <li>{ prose(sentence) }{ " " }{ whereabouts(playground, place) }</li> }
    };
    let (answers, release) = (count(all.len(), "answer"), playground.analysis.release());
    html! {
        <details class="unsure">
            <summary><span class="badge is-warning">{ "Unsure" }</span>{ format!(" {answers} may differ on {release}") }</summary>
            <ul>{ for all.iter().take(MOST_SHOWN).map(item) }</ul>
        </details>
    }
}

fn checks(playground: &Playground) -> [String; 5] {
    let (cwd, release) = (&playground.analysis.workspace().cwd, playground.analysis.release());
    [
        "Restart Claude Code: an agents folder that was made after the session began is not watched.".into(),
        format!("Check the working folder. This answer is for a session that starts in `{cwd}`."),
        format!("Check `claude --version`. This answer is for {release}."),
        "A scope that is not here may shadow or deny it. `whichagent list` reads them all from your disk.".into(),
        "`claude --debug` logs why a file was skipped.".into(),
    ]
}
