//! The largest input that is accepted, on every way in.

/// Bytes in one file.
pub const FILE_BYTES: usize = 2 << 20;
/// Files in one workspace.
pub const FILES: usize = 5_000;
/// Bytes in one workspace, also after inflating a link or a zip.
pub const WORKSPACE_BYTES: usize = 64 << 20;
/// Levels of nesting in YAML or JSON.
pub const DEPTH: usize = 64;
/// YAML nodes that come from aliases.
pub(crate) const ALIAS_NODES: usize = 10_000;
/// Bytes in the path of the working folder, which is more than any system allows.
pub(crate) const CWD_BYTES: usize = 4096;
/// Bytes in a link that we offer. Firefox opens no longer address.
pub(crate) const LINK_BYTES: usize = 1 << 20;
