//! "Often said, and what really happens": the page of the docs, which has only headings and paragraphs.

use whichagent_words::{code, slot};
use yew::prelude::*;

use crate::controls::{prose, prose_around};

/// What stands for this page where a rule's id would.
pub(crate) const OFTEN_SAID: &str = "often-said";

const PAGE: &str = include_str!("../../docs/often-said.md");

pub(super) fn page(way_back: Html) -> Html {
    let block = |block: &str| match block.strip_prefix("## ") {
        Some(claim) => {
            html! { <h3>{ prose_around(&say!(rule_pages_claim, claim = slot(0)), &[with_code(claim)]) }</h3> }
        }
        None => html! { <p>{ with_code(block) }</p> },
    };
    html! {
        <div class="stack rule-page often-said">
            <div class="row">{ way_back }</div>
            { for PAGE.split("\n\n").skip(1).map(block) }
        </div>
    }
}

/// Markdown whose only markup is code between backticks.
fn with_code(markdown: &str) -> Html {
    let part = |(index, part): (usize, &str)| if index % 2 == 1 { prose(&code(part)) } else { part.into() };
    markdown.split('`').enumerate().map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::PAGE;

    #[test]
    fn the_doc_has_no_markdown_that_the_page_cannot_show() {
        assert!(PAGE.starts_with(&format!("# {}\n\n", t!(rule_pages_often_said))));
        for markup in ["](", "**", "```", "\n- ", "\n|", "\n### "] {
            assert!(!PAGE.contains(markup), "docs/often-said.md has {markup:?}");
        }
    }
}
