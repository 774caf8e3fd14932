//! Runs the rules for a large workspace bit by bit, so that no key and no click waits for them.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use whichagent_core::Analysis;

use super::use_playground;
use crate::bridge;
use crate::ui::*;

/// With no more files than this, all rules run at once.
const FEW_FILES: usize = 100;
/// The milliseconds for which a workspace must stay as it is before the other files' rules run.
const REST: u32 = 200;
/// The milliseconds of work after which the browser gets a turn.
const STRETCH: f64 = 10.0;

/// Runs every rule. After each pause it tells `goes_on` how many steps are done, of how many, and gives up on false.
pub(crate) async fn check_gradually(analysis: &Analysis, goes_on: &dyn Fn(usize, usize) -> bool) -> bool {
    let (agents, files) = (Vec::from_iter(analysis.agents()), Vec::from_iter(analysis.workspace().files.keys()));
    let (steps, mut resumed) = (agents.len() + files.len(), js_sys::Date::now());
    for step in 0..steps {
        match agents.get(step) {
            Some(agent) => agent.check_ahead(),
            None => drop(analysis.diagnostics_in(files[step - agents.len()])),
        }
        if js_sys::Date::now() - resumed > STRETCH {
            bridge::next_turn().await;
            if !goes_on(step, steps) {
                return false;
            }
            resumed = js_sys::Date::now();
        }
    }
    drop(analysis.diagnostics());
    true
}

/// The last analysis whose rules have all run. In a large workspace it follows a moment after the one on show, so it is
/// only for counts of other files' problems.
#[derive(Clone)]
pub(crate) struct Checked(pub(crate) Rc<Analysis>);

impl PartialEq for Checked {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub(crate) fn use_checked() -> Checked {
    use_context().expect("a Provider is above every view of a playground")
}

#[derive(PartialEq, Properties)]
pub(super) struct CheckingProps {
    pub(super) children: Html,
}

/// Offers [`Checked`] to the views below.
#[component]
pub(super) fn Checking(props: &CheckingProps) -> Html {
    let now = Checked(use_playground().analysis);
    let (last, render) = (use_mut_ref(|| now.clone()), use_force_update());
    if now.0.is_checked() || now.0.workspace().files.len() <= FEW_FILES {
        last.replace(now.clone());
    }
    let context = last.borrow().clone();
    use_effect_with((now != context).then_some(now), move |unchecked| {
        let is_wanted = Rc::new(Cell::new(true));
        let timer = unchecked.clone().map(|Checked(analysis)| {
            let is_wanted = is_wanted.clone();
            let check = async move {
                if check_gradually(&analysis, &|_, _| is_wanted.get()).await {
                    render.force_update();
                }
            };
            Timeout::new(REST, move || wasm_bindgen_futures::spawn_local(check))
        });
        move || {
            is_wanted.set(false);
            drop(timer);
        }
    });
    html! { <ContextProvider<Checked> {context}>{ props.children.clone() }</ContextProvider<Checked>> }
}
