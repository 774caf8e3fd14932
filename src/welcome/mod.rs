//! The strip above a newcomer's first example: what the page is for, and the ways in.

mod bring;
mod first_agent;

pub(crate) use self::bring::{BringDialog, Invitation};
pub(crate) use self::first_agent::FirstAgentDialog;
use crate::controls::{Icon, icon_button};
use crate::importing::Pick;
use crate::playground::use_playground;
use crate::state::{Deed, Direction};
use crate::storage::{read_note, write_note};
use crate::ui::*;

/// The note that says that the strip has done its job in this browser.
const WELCOMED: &str = "welcomed";

#[derive(PartialEq, Properties)]
pub(crate) struct WelcomeProps {
    pub(crate) onpick: Callback<Pick>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Bring,
    FirstAgent,
}

/// It stays while the person plays with the example's text, and goes once they bring, make or fix something.
#[component]
pub(crate) fn Welcome(props: &WelcomeProps) -> Html {
    let playground = use_playground();
    let is_done = use_state(|| read_note(WELCOMED).is_some());
    let way = use_state(|| None::<Way>);
    let finish = {
        let is_done = is_done.setter();
        Callback::from(move |()| {
            write_note(WELCOMED, "yes");
            is_done.set(true);
        })
    };
    let is_used = matches!(playground.state.history.next(Direction::Undo), Some(Deed::Change(_)));
    let on_use = finish.clone();
    use_effect_with(is_used, move |is_used| is_used.then(|| on_use.emit(())).unwrap_or_default());
    let setter = way.setter();
    let take = Callback::from(move |way| setter.set(way));
    html! {
        <>
            if !*is_done {
                <section class="welcome" aria-label={t!(welcome_label)}>
                    <p>
                        <strong>{ t!(welcome_lead) }</strong>{ " " }
                        <span>{ t!(welcome_lead_rest) }</span>
                    </p>
                    <div class="row">
                        <button type="button" class="button is-primary" onclick={take.reform(|_| Some(Way::Bring))}>{ t!(welcome_bring) }</button>
                        <button type="button" class="button" onclick={take.reform(|_| Some(Way::FirstAgent))}>{ t!(welcome_first_agent) }</button>
                    </div>
                    { icon_button(Icon::Close, t!(welcome_hide), finish.reform(|_| ())) }
                </section>
            }
            if *way == Some(Way::Bring) { <BringDialog onpick={&props.onpick} onclose={take.reform(|()| None)} /> }
            if *way == Some(Way::FirstAgent) { <FirstAgentDialog onclose={take.reform(|()| None)} /> }
        </>
    }
}
