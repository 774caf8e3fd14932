//! The verdict, the kind of session that it holds for, and what to try when an agent still does not show up.

use whichagent_core::{Agent, Outlook, Place, Severity, Unsure, Verdict};
use yew::prelude::*;

use super::masked::prose;
use super::origin::{link, place_link, whereabouts};
use crate::controls::{Icon, count};
use crate::playground::Playground;
use crate::problems::{icon, tone};
use crate::state::{Action, Document};

/// The worst consequence comes first, and green means that the agent runs as it is written.
pub(super) fn of_agent(playground: &Playground, agent: Agent) -> Html {
    let verdict = agent.verdict();
    if playground.options.conceals("problems") {
        return plain(playground, &verdict);
    }
    let Outlook { headline, detail, severity, cause, rule, other_warnings, .. } = agent.outlook();
    let more = (other_warnings > 0).then(|| format!(" It has {}.", count(other_warnings, "more warning")));
    let body = html! {
        <>
            <p class="verdict-headline">{ headline }</p>
            <p class="verdict-sentence">
                if rule.is_none() {
                    { sentence(playground, &detail, cause.as_ref()) }{ for more }
                } else {
                    // A problem's sentence names its line already.
                    { prose(&detail) }{ for more }{ " " }
                    { for cause.map(|place| place_link(playground, &place, "Show the line".into())) }
                    <span class="verdict-scope">{ " " }{ prose(&verdict.sentence) }</span>
                }
            </p>
        </>
    };
    frame(playground, severity, body)
}

/// A verdict that takes no account of an agent's problems.
pub(super) fn plain(playground: &Playground, verdict: &Verdict) -> Html {
    let body = sentence(playground, &verdict.sentence, verdict.cause.as_ref());
    frame(playground, verdict.severity, html! { <p class="verdict-sentence">{ body }</p> })
}

fn sentence(playground: &Playground, text: &str, cause: Option<&Place>) -> Html {
    html! { <>{ prose(text) }{ " " }{ for cause.map(|place| whereabouts(playground, place)) }</> }
}

fn frame(playground: &Playground, severity: Option<Severity>, body: Html) -> Html {
    let (tone, icon) = severity.map_or(("is-ok", Icon::Check), |severity| (tone(severity), icon(severity)));
    let conversation = playground.analysis.conversation();
    let kind = if conversation.terminal { "a terminal session" } else { "a claude -p session" };
    let session = format!("{kind}, in {} mode", conversation.permission_mode.value);
    html! {
        <div class={classes!("verdict", tone)}>
            { icon }
            <div>
                { body }
                <p class="verdict-session">
                    { "In " }{ link(session.into(), playground.callback(|_| Action::Open(Document::Session))) }
                </p>
                { unsure(playground) }
                <details>
                    <summary>{ "Claude Code does not show this agent?" }</summary>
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
