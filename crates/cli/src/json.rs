//! What `--format json` prints, as types: one file for each command. Their comments are the descriptions in `docs/schemas`.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod diff;
pub(crate) mod explain;
pub(crate) mod list;
pub(crate) mod predict;
pub(crate) mod test;
pub(crate) mod try_use;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::{Analysis, Place};

use crate::view::View;

/// A key keeps its meaning for as long as this number stays. Later releases may add keys.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Version(u8);

pub(crate) const VERSION: Version = Version(1);

/// Where something is written. Both are null if it is not written anywhere.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Line {
    pub(crate) file: Option<String>,
    pub(crate) line: Option<usize>,
}

impl Line {
    pub(crate) fn of(view: &View, analysis: &Analysis, place: Option<&Place>) -> Self {
        Self { file: place.map(|it| view.file(&it.file)), line: place.map(|it| analysis.position(it).line) }
    }
}
