//! The page's address, and moving between addresses without a reload.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::bridge;
use crate::ui::*;

/// One arrival at an address: a load, a followed or pasted link, Back or Forward.
#[derive(Clone, PartialEq)]
pub(crate) struct Route {
    /// With its `#`, or empty.
    pub(crate) fragment: String,
    /// What the history entry holds that the address does not show, such as which draft is open.
    pub(crate) entry: Option<String>,
    /// Counts arrivals, so that a screen can start again even at the same address.
    pub(crate) visit: u32,
}

impl Route {
    fn now(visit: u32) -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        Self { fragment, entry: history().state().ok().and_then(|state| state.as_string()), visit }
    }

    /// The decoded value of `key` in `#key=value&…`. A key alone has an empty value.
    pub(crate) fn parameter(&self, key: &str) -> Option<String> {
        let mut pairs = self.fragment.get(1..)?.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let (_, value) = pairs.find(|(name, _)| *name == key)?;
        Some(js_sys::decode_uri_component(value).map_or_else(|_| value.into(), String::from))
    }
}

#[hook]
pub(crate) fn use_route() -> Route {
    let route = use_state(|| Route::now(0));
    let setter = route.setter();
    use_effect_with((), move |()| {
        let mut visit = 0;
        // A change of the fragment fires this too.
        let listener = EventListener::new(&window(), "popstate", move |_| {
            visit += 1;
            setter.set(Route::now(visit));
        });
        move || drop(listener)
    });
    Route::clone(&route)
}

/// Goes to `fragment`, as following `<a href="#…">` does.
pub(crate) fn go(fragment: &str) {
    push(fragment, None);
    arrive();
}

/// Adds a history entry, and leaves the screen as it is.
pub(crate) fn push(fragment: &str, entry: Option<&str>) {
    // A browser refuses when a page does this very often. The screen is right all the same.
    let _ = history().push_state_with_url(&JsValue::from(entry), "", Some(&address(fragment)));
}

/// Rewrites the current history entry, and leaves the screen as it is.
pub(crate) fn replace(fragment: &str, entry: Option<&str>) {
    let _ = history().replace_state_with_url(&JsValue::from(entry), "", Some(&address(fragment)));
}

/// Shows what the current history entry stands for.
pub(crate) fn arrive() {
    let _ = Event::new("popstate").and_then(|event| window().dispatch_event(&event));
}

/// The current history entry, to come back to with [`replace`].
pub(crate) fn current() -> Route {
    Route::now(0)
}

fn address(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{fragment}", href.split('#').next().unwrap_or_default())
}

/// For as long as the component is there, the browser's Back calls `onback` and does not leave the screen.
#[hook]
pub(crate) fn use_back(onback: Callback<()>) {
    use_effect_with((), move |()| {
        bridge::enter_overlay();
        let listener = EventListener::new(&window(), "overlayback", move |_| onback.emit(()));
        move || {
            drop(listener);
            bridge::leave_overlay();
        }
    });
}
