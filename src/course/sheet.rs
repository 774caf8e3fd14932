//! The frame of a course's pages that are only read, and parts that all its pages share.

use whichagent_course::Route;
use whichagent_words::Message;

use super::opening;
use crate::controls::{Icon, focus_first, prose};
use crate::header::Header;
use crate::storage::StorageAlert;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct SheetProps {
    pub(super) title: AttrValue,
    /// The title's, if it is not the page's.
    #[prop_or_default]
    pub(super) language: Option<String>,
    /// The address of the list of lessons, if it is not the site's own.
    #[prop_or_default]
    pub(super) contents: Option<String>,
    #[prop_or_default]
    pub(super) class: &'static str,
    pub(super) children: Html,
}

/// It opens a lesson or a course that is dropped on it.
#[component]
pub(super) fn Sheet(props: &SheetProps) -> Html {
    let page = use_arrival(&props.title);
    let ondragover = |event: DragEvent| event.prevent_default();
    let ondrop = |event: DragEvent| {
        event.prevent_default();
        event.data_transfer().iter().for_each(opening::open_dropped);
    };
    let contents = props.contents.clone().unwrap_or_else(|| Route::default().to_fragment());
    html! {
        <>
            <Header nav={nav(contents)} />
            <StorageAlert />
            <main class="sheet-scroll" ref={page} tabindex="0" {ondragover} {ondrop}>
                <div class={classes!("sheet", props.class)}>
                    <h2 tabindex="-1" dir="auto" lang={props.language.clone()}>{ &props.title }</h2>
                    { props.children.clone() }
                </div>
            </main>
        </>
    }
}

/// Names the tab after a page, and puts the focus on the heading under the node that it returns.
#[hook]
pub(super) fn use_arrival(title: &str) -> NodeRef {
    let page = use_node_ref();
    let node = page.clone();
    use_effect_with(t!(course_tab_title, title), move |title| {
        let document = gloo::utils::document();
        let before = document.title();
        document.set_title(title);
        focus_first(&node, "h2");
        move || document.set_title(&before)
    });
    page
}

pub(super) fn nav(contents: String) -> Html {
    html! { <>{ link("button is-quiet", "#".into(), t!(course_nav_playground)) }{ link("button is-quiet", contents, t!(course_lessons)) }</> }
}

pub(super) fn link(class: &'static str, href: String, label: &str) -> Html {
    html! { <a {class} {href}>{ label }</a> }
}

pub(super) fn button(class: &'static str, label: &str, onclick: Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={onclick.reform(drop)}>{ label }</button> }
}

pub(super) fn callout(tone: &'static str, icon: Icon, content: Html) -> Html {
    html! { <div class={classes!("callout", tone)}>{ icon }<div class="stack">{ content }</div></div> }
}

pub(super) fn paragraph(class: &'static str, text: &Message) -> Html {
    html! { <p {class}>{ prose(text) }</p> }
}

pub(super) fn refusal(cause: Html) -> Html {
    html! { <div role="alert">{ callout("is-error", Icon::Error, html! { <p>{ cause }</p> }) }</div> }
}
