//! Which lines of two texts differ.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Token};

use crate::order::Map;

/// Lines that give way to others, counted from 0. Either side may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    /// Those that go.
    pub old: Range<usize>,
    /// Those that come.
    pub new: Range<usize>,
}

/// What turns the `old` lines into the `new` ones, from the top down. The lines between two replacements are the same.
pub fn replacements<'a>(old: &[&'a [u8]], new: &[&'a [u8]]) -> Vec<Replacement> {
    let mut known: Map<&[u8], u32> = Map::new();
    let mut token = |line: &&'a [u8]| {
        let next = known.len() as u32;
        Token(*known.get_or_insert_with(line, || next))
    };
    let [old, new]: [Vec<Token>; 2] = [old, new].map(|lines| lines.iter().map(&mut token).collect());
    let mut diff = Diff::default();
    diff.compute_with(Algorithm::Myers, &old, &new, known.len() as u32);
    let widened = |lines: Range<u32>| lines.start as usize..lines.end as usize;
    diff.hunks().map(|hunk| Replacement { old: widened(hunk.before), new: widened(hunk.after) }).collect()
}
