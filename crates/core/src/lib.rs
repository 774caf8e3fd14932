//! Predicts what Claude Code does with subagent files, and says why.
//!
//! The crate is pure: it has no disk, clock, environment or DOM.

#![warn(missing_docs)]

pub mod archive;
pub mod intake;
pub mod limits;
pub mod link;
pub mod secrets;
mod workspace;

pub use workspace::{Call, Contents, Workspace, WorkspaceError};

/// The release of Claude Code that this crate models.
pub const CLAUDE_CODE_VERSION: &str = "2.1.358";
