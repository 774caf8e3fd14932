//! The pages that explain the rules, and the way to them.

mod example;
mod explanations;
mod often_said;
mod pages;

pub(crate) use self::often_said::OFTEN_SAID;
pub(crate) use self::pages::RulePage;
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

#[component]
pub(crate) fn RulesButton() -> Html {
    let playground = use_playground();
    html! { <button type="button" class="button is-quiet" onclick={show(&playground, "")}>{ t!(rule_pages_title) }</button> }
}

fn show(playground: &Playground, id: &'static str) -> Callback<MouseEvent> {
    playground.callback(move |_| Action::ShowRule(Some(id.into())))
}
