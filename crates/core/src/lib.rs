//! Predicts what Claude Code does with subagent files, and says why.
//!
//! The crate is pure: it has no disk, clock, environment or DOM.

#![warn(missing_docs)]

#[macro_use]
extern crate whichagent_words;

pub mod assist;
pub mod call_map;
pub mod compare;
pub mod config;
pub mod edit;
pub mod gate;
pub mod json;
pub mod limits;
pub mod order;
pub mod secrets;
pub mod setup;

mod analysis;
mod checked;
mod diagnostic;
mod engine;
mod rules;
mod transport;

pub use analysis::{Agent, Analysis, Budget, FileInfo, Row, Standing, Unsure, Verdict, analyze};
pub use checked::{AgentSummary, Outlook, Overview, Runs};
pub use diagnostic::{Change, Diagnostic, Fix, Severity};
pub use engine::catalogue::manual::{Index, ManualEntry};
pub use engine::catalogue::tools::Capability;
pub use engine::catalogue::{Evidence, Term, Topic};
pub use engine::discovery::{FileKind, Scope};
pub use engine::launch::{Aspect, Context, ContextItem, Conversation, Launch, Refusal, ToolCause, ToolStep, Tools};
pub use engine::permissions;
pub use engine::references;
pub use engine::release::{CLAUDE_CODE_VERSION, Release, ReleaseChoice, ReleaseFit, Releases};
pub use engine::session::ToolSet;
pub use engine::text::{Place, Position, Source};
pub use engine::trace::{Adjustment, Beaten, Origin, Traced};
pub use engine::workspace::{
    Call, Contents, DiskFile, FileOrigin, Origins, Platform, ToolUse, Workspace, WorkspaceError,
};
pub use rules::fix::{Fixed, Fixes, fix_all};
pub use rules::narrowing::Narrowing;
pub use rules::{Example, OftenSaid, Rule};
pub use transport::{archive, changes, link, share, stored};

whichagent_words::catalogue!();

/// The explanations of each [`Rule`] and of what is [`OftenSaid`]. A wasm has to fetch them.
pub static EXPLANATIONS: &whichagent_words::Pack = &words::PACK;
