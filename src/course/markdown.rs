//! A course's Markdown. `src/web/markdown.ts` renders it, and lets no HTML, script or remote image through.

use yew::prelude::*;

use crate::bridge;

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
    html! { <@{if *inline { "bdi" } else { "div" }} class={(!inline).then_some("markdown")} lang={language.clone()}>{ rendered }</@> }
}
