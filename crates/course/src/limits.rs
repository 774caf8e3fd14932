//! The largest course that is accepted. Its workspaces also have the core's limits.

/// Bytes in a course, with all the files that it names.
pub const COURSE_BYTES: usize = whichagent_core::limits::FILE_BYTES;
/// Values in one file.
pub(crate) const VALUES: usize = 100_000;
/// Lessons in a course, and items in any other list that the page shows whole.
pub(crate) const ITEMS: usize = 100;
/// Bytes in one text that is shown to the learner.
pub(crate) const TEXT_BYTES: usize = 50_000;
