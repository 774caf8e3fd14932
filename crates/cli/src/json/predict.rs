//! What `predict` prints, beside the core's predictions.

use schemars::JsonSchema;
use serde::Serialize;

/// Stands in the place of a prediction, for input that cannot be read.
#[derive(Serialize, JsonSchema)]
pub(crate) struct BadInput<'a> {
    pub(crate) error: &'a str,
    /// The line of the input. It is null if the whole file cannot be read.
    pub(crate) line: Option<usize>,
}
