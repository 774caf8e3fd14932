//! The rules: what users read, what the fixes do, and both against the recordings.

mod docs;
mod fixtures;
mod mending;
#[path = "../support/promises.rs"]
mod promises;
mod recorded;
mod render;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

/// The project's own recordings, with those that only the core can replay.
fn all_own_cases() -> Vec<support::Case> {
    let mut cases = support::own_cases();
    cases.extend(support::cases_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance/cases/core")));
    cases
}
