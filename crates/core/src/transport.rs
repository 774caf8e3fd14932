//! How a workspace goes out, as a link, a zip, a shared copy or changes for a disk, and how a draft stores its origins.

pub mod archive;
pub mod changes;
pub(crate) mod classify;
pub mod link;
pub mod share;
pub mod stored;
