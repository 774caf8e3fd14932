//! A course's Markdown. `src/web/markdown.ts` renders it, and lets no HTML, script or remote image through.

use wasm_bindgen::JsCast;
use web_sys::Element;
use whichagent_course::{Route, Source};

use crate::ui::*;
use crate::{bridge, route};

/// Paragraphs, whose headings rank below the page's title.
pub(super) fn block(text: &str, language: Option<&str>) -> Html {
    view(text, language, false)
}

/// Words within a line.
pub(super) fn inline(text: &str, language: Option<&str>) -> Html {
    view(text, language, true)
}

fn view(text: &str, language: Option<&str>, inline: bool) -> Html {
    html! { <Markdown text={text.to_owned()} language={language.map(String::from)} {inline} /> }
}

#[derive(PartialEq, Properties)]
struct MarkdownProps {
    text: String,
    language: Option<String>,
    inline: bool,
}

/// A component, so that a keystroke in the editor renders none of it again.
#[component]
fn Markdown(MarkdownProps { text, language, inline }: &MarkdownProps) -> Html {
    let rendered = Html::from_html_unchecked(bridge::render_markdown(text, *inline).into());
    html! { <@{if *inline { "bdi" } else { "div" }} class={(!inline).then_some("markdown")} lang={language.clone()} onclick={follow_link}>{ rendered }</@> }
}

/// Keeps a link such as `#lesson=other` inside the course that is open, and lets one such as `#setup` find its heading.
fn follow_link(event: MouseEvent) {
    let link = event.target_dyn_into::<Element>().and_then(|target| target.closest("a[href^='#']").ok()?);
    let Some(fragment) = link.and_then(|link| link.get_attribute("href")) else { return };
    match (Route::parse(&fragment), Route::parse(&route::current().fragment)) {
        (Some(named), Some(current)) if named.source == Source::BuiltIn => {
            route::go(&current.to(named.page).to_fragment())
        }
        (None, _) if fragment.len() > 1 && !fragment.contains('=') => scroll_to_heading(&fragment[1..]),
        _ => return,
    }
    event.prevent_default();
}

fn scroll_to_heading(anchor: &str) {
    let anchor = js_sys::decode_uri_component(anchor).map_or_else(|_| anchor.into(), String::from);
    let Ok(headings) = gloo::utils::document().query_selector_all(".markdown :is(h3, h4, h5, h6)") else { return };
    let mut headings = (0..headings.length()).filter_map(|index| headings.item(index)?.dyn_into::<Element>().ok());
    if let Some(heading) =
        headings.find(|heading| letters(&heading.text_content().unwrap_or_default()) == letters(&anchor))
    {
        heading.scroll_into_view();
    }
}

/// What a heading and its anchor have in common, however the anchor was made.
fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
