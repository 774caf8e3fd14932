//! The playground as a page of its own, where every workspace that is edited is kept as a draft.

mod autosave;
mod bar;
mod dialog;
mod import;
mod list;
mod place;
mod secrets;
mod store;

use self::bar::DeskBar;
pub(crate) use self::import::open_as_draft;
use self::place::{Opened, Place, Source};
pub(crate) use self::store::create as save_as_draft;
use crate::bridge::has_flag;
use crate::header::Header;
use crate::playground::{Options, Panes, Provider};
use crate::releases::ReleaseStrip;
use crate::route::Route;
use crate::sharing::{Caption, Failure, ProvenanceStrip};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct DeskProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn Desk(props: &DeskProps) -> Html {
    let shown = use_state(|| None::<(u32, Result<Opened, Failure>)>);
    let (show, awaited) = (shown.setter(), use_mut_ref(|| None::<u32>));
    use_effect_with(props.route.clone(), move |route| {
        let (route, left) = (route.clone(), awaited.clone());
        awaited.replace(Some(route.visit));
        wasm_bindgen_futures::spawn_local(async move {
            let opened = Opened::at(&route).await;
            // The user may have moved on while the draft was read.
            if *awaited.borrow() == Some(route.visit) {
                opened.iter().for_each(Opened::pin);
                show.set(Some((route.visit, opened)));
            }
        });
        move || *left.borrow_mut() = None
    });
    match &*shown {
        None => Html::default(),
        Some((visit, Ok(opened))) => html! { <>{ for [workspace(*visit, opened)] }</> },
        Some((_, Err(failure))) => html! { <><Header />{ failure.view(way_out()) }</> },
    }
}

fn workspace(visit: u32, Opened { source, opening }: &Opened) -> Html {
    let options = Options {
        read_only: matches!(source, Source::Link(_)) && has_flag("readonly"),
        welcomes: matches!(source, Source::Example(_)),
        onworkspace: Some(Callback::from(|(workspace, file): (_, String)| import::open_export(&workspace, &file))),
        opens_courses: true,
        ..Options::default()
    };
    html! {
        <Provider key={visit} initial={&opening.state} {options}>
            <DeskBar source={source.clone()} takes_focus={visit > 0}>
                <Caption />
                <ReleaseStrip />
                <ProvenanceStrip opening={opening.clone()} />
            </DeskBar>
            <main class="screen"><Panes /></main>
        </Provider>
    }
}

fn way_out() -> Html {
    let onclick = |_| {
        wasm_bindgen_futures::spawn_local(async {
            let draft = store::latest().await.filter(|draft| store::read(draft).is_ok());
            draft.map(|draft| draft.id()).as_deref().map_or(Place::Example(""), Place::Draft).go();
        });
    };
    html! {
        <div class="row">
            <button type="button" class="button is-primary" {onclick}>{ t!(desk_way_out) }</button>
            <p class="muted">{ t!(desk_others_untouched) }</p>
        </div>
    }
}
