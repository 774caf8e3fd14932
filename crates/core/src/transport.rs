//! How a workspace comes in and goes out: imports from a disk, links and zips.

pub mod archive;
pub mod changes;
pub mod intake;
pub mod link;
pub mod share;
