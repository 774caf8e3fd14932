//! The whichagent playground. It displays what `whichagent-core` predicts, and holds no rule of its own.

// Until every screen is in, some shared controls and actions have no user.
#![allow(dead_code, unused_imports)]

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
mod playground;
mod problems;
mod route;
mod rule_pages;
mod session_form;
mod sharing;
mod site;
mod state;
mod storage;

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| bridge::show_crash(&panic.to_string())));
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
