//! What `--format json` prints, as types: one file for each command. Their comments are the descriptions in `docs/schemas`.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod diff;
pub(crate) mod explain;
pub(crate) mod list;
pub(crate) mod predict;
pub(crate) mod runs;
pub(crate) mod test;
pub(crate) mod try_use;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::{Analysis, Place, permissions};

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

/// Something that could change an answer, though the files do not tell whether it does.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Caveat {
    /// Such as `unmodelled`, `ignored-file`, `skill` or `module`.
    kind: &'static str,
    message: String,
    #[serde(flatten)]
    at: Line,
}

impl Caveat {
    pub(crate) fn all(view: &View, analysis: &Analysis, caveats: &[permissions::Caveat]) -> Vec<Self> {
        let one = |it: &permissions::Caveat| Self {
            kind: it.id(),
            message: view.text(it),
            at: Line::of(view, analysis, it.place()),
        };
        caveats.iter().map(one).collect()
    }
}
