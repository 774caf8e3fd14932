//! One printed page, made from the core's catalogue.

use whichagent_core::{CLAUDE_CODE_VERSION, Scope, Term, Topic};
use yew::prelude::*;

use super::sheet::{Sheet, button, paragraph};
use super::visit::Visit;
use crate::controls::prose;

pub(super) fn view(visit: &Visit) -> Html {
    let print = Callback::from(|()| drop(gloo::utils::window().print()));
    let remember = visit.course.cheat_sheet.as_deref().map(|text| part("Remember", visit.text(Some(text))));
    let parts = [
        part("Fields", explained(Topic::Fields)),
        part("Which definition wins", scopes()),
        part("Tools", named(Topic::Tools)),
        remember.unwrap_or_default(),
        part("Models", explained(Topic::ModelAliases)),
        part("Effort levels", named(Topic::EffortLevels)),
        part("Permission modes", explained(Topic::PermissionModes)),
        part("Built-in agents", explained(Topic::BuiltInAgents)),
    ];
    html! {
        <Sheet title={format!("Subagents in Claude Code {CLAUDE_CODE_VERSION}")} class="cheat-sheet" contents={visit.contents_href()}>
            { button("button is-primary", "Print", print) }
            <div class="cheat-sheet-parts">{ for parts }</div>
        </Sheet>
    }
}

fn part(heading: &'static str, body: Html) -> Html {
    html! { <section><h3>{ heading }</h3>{ body }</section> }
}

fn explained(topic: Topic) -> Html {
    let row = |term: &Term| html! { <div><dt>{ term.name }</dt><dd>{ prose(term.about) }</dd></div> };
    html! { <dl>{ for topic.terms().iter().map(row) }</dl> }
}

fn named(topic: Topic) -> Html {
    paragraph("cheat-sheet-names", &topic.terms().iter().map(|term| term.name).collect::<Vec<_>>().join(", "))
}

fn scopes() -> Html {
    // An added folder's rank depends on the session.
    let ranked = Scope::ALL.iter().filter(|scope| !matches!(scope, Scope::Plugin | Scope::Added));
    let order: Vec<String> = ranked.map(Scope::to_string).collect();
    let rest = "The winner is taken whole. A plugin's agents are named `plugin:name`, and compete with none.";
    paragraph("", &format!("{}. {rest}", order.join(" › ")))
}
