//! The playground for an iframe: compact, and storing nothing. `src/web/embed.ts` reports its height.

use std::rc::Rc;

use web_sys::Element;
use whichagent_core::analyze;
use whichagent_core::link::{Link, OVERVIEW, PANELS};
use whichagent_words::{code, commas};

use crate::bridge::{has_flag, query_value};
use crate::controls::Icon;
use crate::examples::EXAMPLES;
use crate::header::brand;
use crate::inspector::Panel;
use crate::playground::{Options, Panes, Provider, use_playground};
use crate::releases::{ReleaseStrip, release_name};
use crate::route::Route;
use crate::session_form::says_something_of_its_session;
use crate::sharing::{Caption, Failure, Opening, ProvenanceStrip, link_to};
use crate::site;
use crate::state::{Change, Pane, State};
use crate::ui::*;

/// The part of `show` that asks for the file and its problems. Any other is the id of a panel.
const FILE: &str = "file";

#[derive(PartialEq, Properties)]
pub(crate) struct EmbedProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn Embed(EmbedProps { route }: &EmbedProps) -> Html {
    let opened = use_memo(route.clone(), |route| {
        let link = Link::parse(&route.fragment).map_err(Failure::from);
        link.map(|link| link.map_or_else(|| EXAMPLES[0].state().into(), Opening::from)).and_then(as_asked)
    });
    let (opening, options) = match &*opened {
        Ok(opened) => opened.clone(),
        Err(failure) => {
            return html! { <div class="embed">{ bar(Html::default()) }{ failure.view(Html::default()) }</div> };
        }
    };
    html! {
        <div class="embed">
            <Provider key={route.visit} initial={&opening.state} {options}>
                { bar(html! { <Actions opening={opening.clone()} /> }) }
                <Caption />
                <ReleaseStrip />
                <ProvenanceStrip opening={opening.clone()} />
                <main class="screen"><Panes /></main>
            </Provider>
        </div>
    }
}

/// It shows the parts that `show` lists or, without that, the parts that this example has a use for.
fn as_asked(opening: Opening) -> Result<(Opening, Options), Failure> {
    let mut opening = opening.on_its_point();
    let workspace = opening.state.workspace.clone();
    let mut options = Options {
        compact: true,
        is_example: true,
        read_only: has_flag("readonly"),
        hides_session: !says_something_of_its_session(&workspace),
        ..Options::default()
    };
    let Some(show) = query_value("show") else {
        let (analysis, asked) = (analyze(&workspace), opening.state.panel.as_deref());
        let useful = Panel::ALL.into_iter().filter(|panel| asked == Some(panel.id()) || panel.has_news(&analysis));
        options.panels = Some(useful.map(Panel::id).chain([OVERVIEW]).map(AttrValue::from).collect());
        return Ok((opening, options));
    };
    let (files, panels): (Vec<&str>, Vec<&str>) = show.split(',').partition(|part| *part == FILE);
    let known = || PANELS.into_iter().chain([OVERVIEW]);
    if let Some(panel) = panels.iter().find(|panel| known().all(|id| id != **panel)) {
        let cause = say!(embed_unknown_panel, panel, file = FILE, panels = commas(known().map(code)));
        return Err(Failure { title: phrase!(embed_failure), cause, advice: phrase!(embed_failure_advice) });
    }
    options.only = match (&files[..], &panels[..]) {
        (_, []) => Some(Pane::Editor),
        ([], _) if !panels.contains(&OVERVIEW) => Some(Pane::Result),
        _ => None,
    };
    let first = opening.state.panel.as_deref().filter(|panel| panels.contains(panel)).or(panels.first().copied());
    opening.state = Rc::new(State::clone(&opening.state).on_panel(first.map(String::from)));
    options.panels = Some(panels.iter().map(|it| it.to_string().into()).collect());
    Ok((opening, options))
}

fn bar(actions: Html) -> Html {
    html! { <header class="header">{ brand() }<div class="header-actions">{ actions }</div></header> }
}

#[derive(PartialEq, Properties)]
struct ActionsProps {
    opening: Opening,
}

#[component]
fn Actions(props: &ActionsProps) -> Html {
    let playground = use_playground();
    let start = props.opening.state.clone();
    let is_edited = playground.state.workspace != start.workspace;
    let reset = playground.callback(move |_| Change::to((*start).clone(), say!(embed_was_reset)).into());
    let release = release_name(playground.analysis.release());
    // The link is built just before it is followed or copied, and never on a keystroke.
    let point = Callback::from(move |event: Event| {
        let href = site::base() + &link_to(&playground.state, &playground.analysis);
        let link = event.target_unchecked_into::<Element>().closest("a").ok().flatten();
        link.map(|link| link.set_attribute("href", &href));
    });
    html! {
        <>
            { release }
            if is_edited { <button type="button" class="button is-small is-quiet" onclick={reset}>{ t!(embed_reset) }</button> }
            <a class="button is-small" href={site::base()} target="_blank" rel="noopener"
                onclick={point.reform(Event::from)} onpointerdown={point.reform(Event::from)} onfocus={point.reform(Event::from)}>
                { t!(embed_open) }{ Icon::Arrow }
            </a>
        </>
    }
}
