//! The verdict, the kind of session that it holds for, and what to try when an agent still does not show up.

use whichagent_core::{Agent, Outlook, Place, Severity, Unsure, Verdict};
use whichagent_words::{Message, Words, path, slot};

use super::masked::{prose, prose_around};
use super::origin::{link, place_link, whereabouts};
use crate::controls::Icon;
use crate::playground::Playground;
use crate::problems::{icon, tone};
use crate::state::{Action, Document};
use crate::ui::*;

/// The worst consequence comes first, and green means that the agent runs as it is written.
pub(super) fn of_agent(playground: &Playground, agent: Agent) -> Html {
    let verdict = agent.verdict();
    if playground.options.conceals("problems") {
        return plain(playground, &verdict);
    }
    let Outlook { headline, detail, severity, cause, rule, other_warnings, .. } = agent.outlook();
    let more =
        (other_warnings > 0).then(|| html! { <>{ " " }{ t!(verdict_more_warnings, count = other_warnings) }</> });
    let body = html! {
        <>
            <p class="verdict-headline">{ prose(&headline) }</p>
            <p class="verdict-sentence">
                if rule.is_none() {
                    { sentence(playground, &detail, cause.as_ref()) }{ for more }
                } else {
                    // A problem's sentence names its line already.
                    { prose(&detail) }{ for more }{ " " }
                    { for cause.map(|place| place_link(playground, &place, t!(verdict_show_line).into())) }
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

fn sentence(playground: &Playground, text: &dyn Words, cause: Option<&Place>) -> Html {
    html! { <>{ prose(text) }{ " " }{ for cause.map(|place| whereabouts(playground, place)) }</> }
}

fn frame(playground: &Playground, severity: Option<Severity>, body: Html) -> Html {
    let (tone, icon) = severity.map_or(("is-ok", Icon::Check), |severity| (tone(severity), icon(severity)));
    let conversation = playground.analysis.conversation();
    let session = t!(verdict_session, is_terminal = conversation.terminal, mode = conversation.permission_mode.value);
    let session = link(session.into(), playground.callback(|_| Action::Open(Document::Session)));
    html! {
        <div class={classes!("verdict", tone)}>
            { icon }
            <div>
                { body }
                <p class="verdict-session">
                    { prose_around(say!(verdict_in_session, session = slot(0)), vec![session]) }
                </p>
                { unsure(playground) }
                <details>
                    <summary>{ t!(verdict_not_shown) }</summary>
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
    let summary = t!(verdict_may_differ, count = all.len(), release = playground.analysis.release().version());
    html! {
        <details class="unsure">
            <summary><span class="badge is-warning">{ t!(verdict_unsure) }</span>{ " " }{ summary }</summary>
            <ul>{ for all.iter().take(MOST_SHOWN).map(item) }</ul>
        </details>
    }
}

fn checks(playground: &Playground) -> [Message; 5] {
    let (cwd, release) = (&playground.analysis.workspace().cwd, playground.analysis.release());
    [
        say!(verdict_check_restart),
        say!(verdict_check_folder, folder = path(cwd)),
        say!(verdict_check_version, release = release.version()),
        say!(verdict_check_scopes),
        say!(verdict_check_debug),
    ]
}
