//! Predicts what Claude Code does with subagent files, and says why.
//!
//! The crate is pure: it has no disk, clock, environment or DOM.

#![warn(missing_docs)]

pub mod archive;
pub mod assist;
pub mod edit;
pub mod intake;
pub mod limits;
pub mod link;
pub mod secrets;

mod analysis;
mod catalogue;
mod definition;
mod diagnostic;
mod discovery;
mod fix;
mod frontmatter;
mod launch;
mod node;
mod paths;
mod roster;
mod rules;
mod session;
mod text;
mod trace;
mod workspace;

pub use analysis::{Access, Agent, Analysis, Budget, FileInfo, Route, Row, Standing, Verdict, analyze};
pub use catalogue::tools::Capability;
pub use catalogue::{CLAUDE_CODE_VERSION, Evidence, Term, Topic};
pub use diagnostic::{Diagnostic, Severity};
pub use discovery::{FileKind, Scope};
pub use fix::{Change, Fix, Fixed, Fixes, fix_all};
pub use launch::{Context, ContextItem, Conversation, Launch, Refusal, ToolCause, ToolName, ToolStep, Tools};
pub use rules::{Example, Rule};
pub use text::{AGENTS_FLAG, ARGS, ENV, Place, Position, WORKSPACE};
pub use trace::{Beaten, Origin, Traced};
pub use workspace::{Call, Contents, Workspace, WorkspaceError};
