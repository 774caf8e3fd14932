//! The JSON that other programs read, as types. They stand apart from the engine's own, because a key keeps its meaning.
//!
//! Their comments are the descriptions in `docs/schemas`.

mod comparison;
mod prediction;

pub use comparison::Comparison;
pub use prediction::{Launch, Prediction};

pub use crate::engine::workspace::json::StoredWorkspace;
