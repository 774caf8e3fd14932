//! One printed page, made from the core's catalogue.

use whichagent_core::{CLAUDE_CODE_VERSION, Scope, Term, Topic};
use whichagent_words::{commas, separated};

use super::sheet::{Sheet, button, paragraph};
use super::visit::Visit;
use crate::controls::prose;
use crate::ui::*;

pub(super) fn view(visit: &Visit) -> Html {
    let print = Callback::from(|()| drop(gloo::utils::window().print()));
    let remember =
        visit.course.cheat_sheet.as_deref().map(|text| part(t!(course_cheat_sheet_remember), visit.text(Some(text))));
    let parts = [
        part(t!(course_cheat_sheet_fields), explained(Topic::Fields)),
        part(t!(course_cheat_sheet_scopes), scopes()),
        part(t!(course_cheat_sheet_tools), named(Topic::Tools)),
        remember.unwrap_or_default(),
        part(t!(course_cheat_sheet_models), explained(Topic::ModelAliases)),
        part(t!(course_cheat_sheet_efforts), named(Topic::EffortLevels)),
        part(t!(course_cheat_sheet_modes), explained(Topic::PermissionModes)),
        part(t!(course_cheat_sheet_built_ins), explained(Topic::BuiltInAgents)),
    ];
    html! {
        <Sheet title={t!(course_cheat_sheet_title, release = CLAUDE_CODE_VERSION)} class="cheat-sheet" contents={visit.contents_href()}>
            { button("button is-primary", t!(course_cheat_sheet_print), print) }
            <div class="cheat-sheet-parts">{ for parts }</div>
        </Sheet>
    }
}

fn part(heading: &'static str, body: Html) -> Html {
    html! { <section><h3>{ heading }</h3>{ body }</section> }
}

fn explained(topic: Topic) -> Html {
    let row = |term: &Term| html! { <div><dt>{ term.name }</dt><dd>{ prose(&term.about) }</dd></div> };
    html! { <dl>{ for topic.terms().iter().map(row) }</dl> }
}

fn named(topic: Topic) -> Html {
    paragraph("cheat-sheet-names", &commas(topic.terms().iter().map(|term| term.name)))
}

fn scopes() -> Html {
    // An added folder's rank depends on the session.
    let ranked = Scope::ALL.iter().filter(|scope| !matches!(scope, Scope::Plugin | Scope::Added));
    let scopes = separated(phrase!(course_cheat_sheet_beats), ranked);
    paragraph("", &say!(course_cheat_sheet_order, scopes))
}
