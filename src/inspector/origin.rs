//! Where a value came from, as a link to that line, and what it beat.

use whichagent_core::{Agent, Beaten, Origin, Place, Traced, Workspace};
use whichagent_words::Words;

use super::masked::{self, prose};
use crate::controls::Icon;
use crate::playground::Playground;
use crate::rule_pages::OFTEN_SAID;
use crate::state::{Action, Document, Pane};
use crate::ui::*;

/// A button that reads like a link.
pub(super) fn link(label: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="link" {onclick}>{ label }</button> }
}

/// Shows `place` in the editor.
pub(super) fn place_link(playground: &Playground, place: &Place, label: Html) -> Html {
    let place = place.clone();
    link(label, playground.callback(move |_| Action::Reveal(Document::of(&place.file), place.span.clone())))
}

/// Makes `agent` the one that the inspector shows.
pub(super) fn agent_link(playground: &Playground, agent: Agent, label: Html) -> Html {
    let (playground, name, document) = (playground.clone(), agent.name().to_owned(), agent.file().map(Document::of));
    let show = move |_| {
        if let Some(document) = document.clone() {
            playground.dispatch(Action::Open(document));
        }
        playground.dispatch(Action::SelectAgent(Some(name.clone())));
        playground.dispatch(Action::ShowPane(Pane::Result));
    };
    link(label, show.into())
}

pub(super) fn often_said_link(playground: &Playground) -> Html {
    link(t!(origin_often_said).into(), playground.callback(|_| Action::ShowRule(Some(OFTEN_SAID.into()))))
}

/// "line 5" in the open file, and the file's name with it for another.
pub(super) fn whereabouts(playground: &Playground, place: &Place) -> Html {
    let document = Document::of(&place.file);
    let line = playground.analysis.position(place).line;
    let label = match &document {
        Document::Session => t!(origin_session).into(),
        _ if playground.state.open.as_ref() == Some(&document) => t!(origin_line, line),
        _ => format!("{}:{line}", telling_end(place.file.name(), playground.analysis.workspace())),
    };
    place_link(playground, place, label.into())
}

/// The shortest end of `path` that no other file's path has.
fn telling_end<'a>(path: &'a str, workspace: &Workspace) -> &'a str {
    let is_shared = |end: &str| workspace.files.keys().any(|other| other != path && other.ends_with(end));
    path.rmatch_indices('/').map(|(slash, _)| &path[slash..]).find(|end| !is_shared(end)).map_or(path, |end| &end[1..])
}

/// A sentence on a tinted ground, with a link to the line that it is about.
pub(super) fn callout(
    playground: &Playground,
    tone: &'static str,
    icon: Icon,
    text: &dyn Words,
    place: Option<&Place>,
) -> Html {
    html! {
        <div class={classes!("callout", tone)}>
            { icon }<p>{ prose(text) }{ " " }{ for place.map(|place| whereabouts(playground, place)) }</p>
        </div>
    }
}

/// The origin in words, and a link to it.
pub(super) fn view(playground: &Playground, origin: &Origin) -> Html {
    html! {
        <span class="origin">
            { " " }{ prose(&say!(origin_from, origin)) }{ " " }
            { for origin.place().map(|place| whereabouts(playground, place)) }
        </span>
    }
}

/// One value: its label, what is in effect and why, and each loser struck through.
pub(super) fn row(playground: &Playground, label: &dyn Words, traced: &Traced<impl ToString>, more: Html) -> Html {
    let label = label.words().to_string();
    let source = if traced.is_untouched() {
        html! { <span class="origin">{ " " }{ t!(origin_by_default) }</span> }
    } else {
        view(playground, &traced.origin)
    };
    let loser = |Beaten { value, origin, reason, .. }: &Beaten| {
        html! {
            <p class="beaten">
                <span class="visually-hidden">{ t!(origin_not) }{ " " }</span><s>{ masked::value(&value.to_string()) }</s>
                { view(playground, origin) }
                <span class="origin">{ "· " }{ prose(reason) }</span>
            </p>
        }
    };
    html! {
        <div class={classes!("value-row", traced.is_untouched().then_some("is-plain"))} data-field={label.clone()}>
            <dt>{ label }</dt>
            <dd>
                <div><span class="value">{ masked::value(&traced.value.to_string()) }</span>{ source }{ " " }{ more }</div>
                { for traced.beaten.iter().map(loser) }
            </dd>
        </div>
    }
}
