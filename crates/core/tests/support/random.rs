//! Property tests, on proptest. `WHICHAGENT_CASES` sets how many cases each tries, and `WHICHAGENT_SEED` the seed.
//!
//! A test draws its input from a list of random choices. proptest makes that list, and after a failure shrinks it to
//! fewer and smaller choices, which draw a simpler input.
#![allow(dead_code, reason = "each crate of tests uses a part of it")]

use std::ops::{Bound, RangeBounds};

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

/// Few inputs take a quarter of this. Past the end of its list, every choice is the first.
const MOST_CHOICES: usize = 1_000;

#[derive(Clone, Debug)]
pub(crate) struct Rng(std::vec::IntoIter<u32>);

impl Rng {
    /// A number in `range`, or below `end` if that is open.
    fn number(&mut self, range: impl RangeBounds<usize>, end: usize) -> usize {
        let start = if let Bound::Included(start) = range.start_bound() { *start } else { 0 };
        let end = match range.end_bound() {
            Bound::Included(last) => last + 1,
            Bound::Excluded(end) => *end,
            Bound::Unbounded => end,
        };
        start + ((u64::from(self.0.next().unwrap_or(0)) * (end - start) as u64) >> u32::BITS) as usize
    }

    pub(crate) fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        self.number(range, u32::MAX as usize)
    }

    pub(crate) fn u8(&mut self, range: impl RangeBounds<usize>) -> u8 {
        self.number(range, 256) as u8
    }

    pub(crate) fn bool(&mut self) -> bool {
        self.usize(..2) == 1
    }

    pub(crate) fn choice<T>(&mut self, items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> Option<T> {
        let mut items = items.into_iter();
        items.nth(self.usize(..items.len()))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 0..items.len() {
            items.swap(index, self.usize(index..items.len()));
        }
    }
}

/// Tries `holds` on what `make` draws, and shows the simplest input that it fails on.
#[track_caller]
pub(crate) fn for_all<T: std::fmt::Debug>(
    cases: u32,
    make: impl Fn(&mut Rng) -> T,
    holds: impl Fn(&T) -> Result<(), String>,
) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u32>().expect("a whole number"));
    let config = Config {
        cases: setting("WHICHAGENT_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(setting("WHICHAGENT_SEED").unwrap_or(0).into()),
        failure_persistence: None,
        max_shrink_iters: 3_000,
        ..Config::default()
    };
    let choices = proptest::collection::vec(any::<u32>(), 0..MOST_CHOICES).prop_map(|it| Rng(it.into_iter()));
    let outcome = TestRunner::new(config).run(&choices, |mut rng| holds(&make(&mut rng)).map_err(TestCaseError::fail));
    match outcome {
        Ok(()) => {}
        Err(TestError::Fail(why, mut rng)) => panic!("{why}\n  from {:?}", make(&mut rng)),
        Err(error) => panic!("{error}"),
    }
}

/// The same for a test that draws its input and asserts as it goes. Its own message must show that input.
#[track_caller]
pub(crate) fn for_any(cases: u32, test: impl Fn(&mut Rng)) {
    for_all(
        cases,
        |rng| rng.clone(),
        |rng| {
            test(&mut rng.clone());
            Ok(())
        },
    );
}
