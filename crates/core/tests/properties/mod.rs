//! Seeded random tests.

mod access;
mod finds;
mod generate;
mod policies;
mod readers;
mod safety;
mod workspaces;

use crate::support::random::{self, Rng};

#[track_caller]
fn for_all<T: std::fmt::Debug>(make: impl Fn(&mut Rng) -> T, holds: impl Fn(&T) -> Result<(), String>) {
    random::for_all(200, make, holds);
}
