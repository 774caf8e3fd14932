//! The playground for an iframe: compact, and storing nothing. `src/web/embed.ts` reports its height.

use std::rc::Rc;

use web_sys::Element;
use whichagent_core::link::Link;
use whichagent_words::{code, commas};

use crate::bridge::{has_flag, query_value};
use crate::controls::Icon;
use crate::examples::EXAMPLES;
use crate::header::brand;
use crate::inspector::panel_ids;
use crate::playground::{Options, Panes, Provider, use_playground};
use crate::releases::{ReleasePicker, ReleaseStrip};
use crate::route::Route;
use crate::sharing::{Failure, Opening, ProvenanceStrip, link_to};
use crate::site;
use crate::state::{Change, Pane};
use crate::ui::*;

/// The value of `show` that asks for the file and its problems alone. Any other is the id of a panel.
const FILE: &str = "file";

#[derive(PartialEq, Properties)]
pub(crate) struct EmbedProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn Embed(EmbedProps { route }: &EmbedProps) -> Html {
    let opened = use_memo(route.clone(), |route| {
        let link = Link::parse(&route.fragment).map_err(Failure::from);
        link.map(|link| link.map_or_else(|| EXAMPLES[0].state().into(), Opening::from)).and_then(on_asked_panel)
    });
    let opening = match &*opened {
        Ok(opening) => opening.clone(),
        Err(failure) => {
            return html! { <div class="embed">{ bar(Html::default()) }{ failure.view(Html::default()) }</div> };
        }
    };
    let only = query_value("show").map(|show| if show == FILE { Pane::Editor } else { Pane::Result });
    let options = Options { compact: true, only, read_only: has_flag("readonly"), ..Options::default() };
    html! {
        <div class="embed">
            <Provider key={route.visit} initial={&opening.state} {options}>
                { bar(html! { <Actions opening={opening.clone()} /> }) }
                <ReleaseStrip />
                <ProvenanceStrip opening={opening.clone()} />
                <main class="screen"><Panes /></main>
            </Provider>
        </div>
    }
}

fn on_asked_panel(mut opening: Opening) -> Result<Opening, Failure> {
    let Some(panel) = query_value("show").filter(|show| show != FILE) else { return Ok(opening) };
    if !panel_ids().any(|id| id == panel) {
        let cause = say!(embed_unknown_panel, panel, file = FILE, panels = commas(panel_ids().map(code)));
        return Err(Failure { title: phrase!(embed_failure), cause, advice: phrase!(embed_failure_advice) });
    }
    Rc::make_mut(&mut opening.state).panel = Some(panel);
    Ok(opening)
}

fn bar(actions: Html) -> Html {
    html! { <header class="header">{ brand() }<ReleasePicker /><div class="header-actions">{ actions }</div></header> }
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
    // The link is built just before it is followed or copied, and never on a keystroke.
    let point = Callback::from(move |event: Event| {
        let href = site::base() + &link_to(&playground.state, &playground.analysis);
        let link = event.target_unchecked_into::<Element>().closest("a").ok().flatten();
        link.map(|link| link.set_attribute("href", &href));
    });
    html! {
        <>
            if is_edited { <button type="button" class="button is-small is-quiet" onclick={reset}>{ t!(embed_reset) }</button> }
            <a class="button is-small" href={site::base()} target="_blank" rel="noopener"
                onclick={point.reform(Event::from)} onpointerdown={point.reform(Event::from)} onfocus={point.reform(Event::from)}>
                { t!(embed_open) }{ Icon::Arrow }
            </a>
        </>
    }
}
