//! The rules: what users read, what the fixes do, and both against the recordings.

mod config;
mod docs;
mod fixtures;
mod mending;
mod recorded;
mod releases;
mod render;
mod safety;
