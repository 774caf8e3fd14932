//! Yew's prelude, with an `html!` and hooks that mean the same and compile to less.
//!
//! Yew's are generic or expand in place, so the wasm would hold a copy for each component, state, effect and element.
//! These erase the types, and share one copy.

mod erased;
mod hooks;
mod host;
mod markup;

pub(crate) use whichagent_markup::html;
pub(crate) use yew::prelude::*;

pub(crate) use self::hooks::{UseStateHandle, UseStateSetter, use_effect_with, use_state, use_state_eq};
pub(crate) use self::host::hosted;
pub(crate) use self::markup::Markup;
