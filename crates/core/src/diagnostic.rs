//! A problem and its fix, as data.

pub use crate::rules::diagnostic::{Diagnostic, Severity};
pub use crate::rules::fix::{Change, Fix};
