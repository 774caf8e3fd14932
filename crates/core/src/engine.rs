//! What Claude Code does with a workspace, stage by stage. It knows nothing of rules, links, zips or imports.

pub(crate) mod catalogue;
pub(crate) mod definition;
pub(crate) mod discovery;
pub(crate) mod frontmatter;
pub(crate) mod launch;
pub(crate) mod name_index;
pub(crate) mod node;
pub(crate) mod paths;
pub mod permissions;
pub mod references;
pub(crate) mod release;
pub(crate) mod roster;
pub(crate) mod session;
pub(crate) mod shell;
pub(crate) mod text;
pub(crate) mod trace;
pub(crate) mod workspace;
