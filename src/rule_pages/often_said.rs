//! "Often said, and what really happens": the page of the docs, which has only headings and paragraphs.

use yew::prelude::*;

use crate::controls::prose;

/// What stands for this page where a rule's id would.
pub(crate) const OFTEN_SAID: &str = "often-said";

pub(super) const TITLE: &str = "Often said, and what really happens";

const PAGE: &str = include_str!("../../docs/often-said.md");

pub(super) fn page(way_back: Html) -> Html {
    let block = |block: &str| match block.strip_prefix("## ") {
        Some(claim) => html! { <h3>{ "“" }{ prose(claim) }{ "”" }</h3> },
        None => html! { <p>{ prose(block) }</p> },
    };
    html! {
        <div class="stack rule-page often-said">
            <div class="row">{ way_back }</div>
            { for PAGE.split("\n\n").skip(1).map(block) }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::{PAGE, TITLE};

    #[test]
    fn the_doc_has_no_markdown_that_the_page_cannot_show() {
        assert!(PAGE.starts_with(&format!("# {TITLE}\n\n")));
        for markup in ["](", "**", "```", "\n- ", "\n|", "\n### "] {
            assert!(!PAGE.contains(markup), "docs/often-said.md has {markup:?}");
        }
    }
}
