//! The rules: what users read, what the fixes do, and both against the recordings.

mod config;
mod docs;
mod fixtures;
mod mending;
#[path = "../support/promises.rs"]
mod promises;
mod recorded;
mod releases;
mod render;
mod safety;
#[path = "../support/mod.rs"]
mod support;
