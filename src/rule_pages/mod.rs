//! The pages that explain the rules, and the way to them.

mod example;
mod explanations;
mod often_said;
mod pages;

pub(crate) use self::often_said::OFTEN_SAID;
pub(crate) use self::pages::RulePage;
use crate::playground::Playground;
use crate::state::Action;
use crate::ui::*;

fn show(playground: &Playground, id: &'static str) -> Callback<MouseEvent> {
    playground.callback(move |_| Action::ShowRule(Some(id.into())))
}
