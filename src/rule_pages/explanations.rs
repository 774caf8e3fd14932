//! The long texts of these pages. They are not in the wasm, and are fetched when the first page opens.

use whichagent_core::EXPLANATIONS;
use whichagent_words::{Message, Passage, Piece, code};

use crate::controls::{Icon, prose};
use crate::site;
use crate::ui::*;

/// Fetches them, and after a failure tries again on the next `page`. Gives what stands in their place meanwhile.
#[hook]
pub(super) fn use_explanations(page: AttrValue) -> Html {
    let failure = use_state(|| None);
    let setter = failure.setter();
    use_effect_with(page, move |_| {
        if !EXPLANATIONS.is_here() {
            setter.set(None);
            wasm_bindgen_futures::spawn_local(async move { setter.set(fetch().await.err()) });
        }
    });
    match &*failure {
        None => html! { <p class="muted">{ t!(rule_pages_loading) }</p> },
        Some(cause) => {
            let text = say!(rule_pages_not_fetched, file = EXPLANATIONS.file(), cause);
            html! { <div class="callout is-warning" role="alert">{ Icon::Warning }<p>{ prose(&text) }</p></div> }
        }
    }
}

async fn fetch() -> Result<(), Message> {
    EXPLANATIONS.supply(site::read(EXPLANATIONS.file()).await?);
    if EXPLANATIONS.is_here() { Ok(()) } else { Err(say!(rule_pages_other_file)) }
}

/// A blank line starts a new paragraph. `None` until the explanations are here.
pub(super) fn paragraphs(passage: Passage) -> Option<Html> {
    let (mut done, mut current) = (Vec::new(), Vec::new());
    for piece in passage.message()?.pieces() {
        match piece {
            Piece::Plain(text) => {
                for (index, part) in text.split("\n\n").enumerate() {
                    if index > 0 {
                        done.push(std::mem::take(&mut current));
                    }
                    current.push(Html::from(part));
                }
            }
            Piece::Code(text) => current.push(prose(&code(&text))),
            Piece::Slot(_) => {}
        }
    }
    done.push(current);
    Some(done.into_iter().map(|parts| html! { <p>{ for parts }</p> }).collect())
}
