//! The verdict, the kind of session that it holds for, and what to try when an agent still does not show up.

use whichagent_core::{Agent, CLAUDE_CODE_VERSION};
use yew::prelude::*;

use super::masked::prose;
use super::origin::{link, whereabouts};
use crate::controls::Icon;
use crate::playground::Playground;
use crate::problems::{icon, tone};
use crate::state::{Action, Document};

pub(super) fn view(playground: &Playground, agent: Agent) -> Html {
    let verdict = agent.verdict();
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
                <details>
                    <summary>{ "Still not showing up?" }</summary>
                    <ul>{ for checks(playground).iter().map(|check| html! { <li>{ prose(check) }</li> }) }</ul>
                </details>
            </div>
        </div>
    }
}

fn checks(playground: &Playground) -> [String; 5] {
    let cwd = &playground.analysis.workspace().cwd;
    [
        "Restart Claude Code: an agents folder that was made after the session began is not watched.".into(),
        format!("Check the working folder. This answer is for a session that starts in `{cwd}`."),
        format!("Check `claude --version`. This answer is for {CLAUDE_CODE_VERSION}."),
        "A scope that is not here may shadow or deny it. `whichagent list` reads them all from your disk.".into(),
        "`claude --debug` logs why a file was skipped.".into(),
    ]
}
