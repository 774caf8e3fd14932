//! Seeded random tests. `WHICHAGENT_CASES` sets how many cases each tries, and `WHICHAGENT_SEED` the first seed.

mod finds;
mod generate;
#[path = "../support/promises.rs"]
mod promises;
mod readers;
mod safety;
mod workspaces;

use std::env;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

const CASES: u64 = 300;

/// Tries `holds` on what `make` draws from each seed.
fn for_all<T: Debug>(make: impl Fn(&mut Rng) -> T, holds: impl Fn(&T) -> Result<(), String>) {
    let setting = |name| env::var(name).ok().map(|value| value.parse::<u64>().expect("a whole number"));
    let first = setting("WHICHAGENT_SEED").unwrap_or(0);
    let failures = (first..first + setting("WHICHAGENT_CASES").unwrap_or(CASES)).filter_map(|seed| {
        let input = make(&mut Rng::with_seed(seed));
        let outcome = catch_unwind(AssertUnwindSafe(|| holds(&input))).unwrap_or_else(|_| Err("it panics".into()));
        outcome.err().map(|broken| format!("WHICHAGENT_SEED={seed}: {broken}\n  from {input:?}\n"))
    });
    let failures: String = failures.take(10).collect();
    assert!(failures.is_empty(), "{failures}");
}
