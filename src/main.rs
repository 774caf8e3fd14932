//! The whichagent playground. It displays what `whichagent-core` predicts, and holds no rule of its own.

#[macro_use]
extern crate whichagent_words;

/// A message as plain text, for a label or an attribute. One that has code in it goes to `prose`.
macro_rules! t {
    ($id:ident) => { phrase!($id).text() };
    ($($message:tt)+) => { say!($($message)+).to_string() };
}

mod app;
mod bridge;
mod controls;
mod course;
mod drafts;
mod editor;
mod embed;
mod examples;
mod files;
mod header;
mod importing;
mod inspector;
mod language;
mod overview;
mod playground;
mod problems;
mod releases;
mod route;
mod rule_pages;
mod runs;
mod session_form;
mod sharing;
mod site;
mod state;
mod storage;
mod ui;
mod welcome;

use wasm_bindgen::prelude::*;
use whichagent_core::{Workspace, analyze};

whichagent_words::catalogue!();

/// What `whichagent predict` prints for a workspace. The browser tests compare the two builds by it.
#[wasm_bindgen]
pub fn predict(workspace: &str) -> Result<String, JsError> {
    Ok(analyze(&Workspace::from_json(workspace.as_bytes())?).to_json())
}

fn main() {
    language::adopt();
    yew::set_custom_panic_hook(Box::new(|panic| bridge::show_crash(&panic.to_string())));
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
