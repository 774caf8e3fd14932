//! What refers to an agent, and what an agent refers to.

#[derive(Debug)]
pub(crate) struct Written;

/// Every reference of a workspace.
#[derive(Debug)]
pub struct References;
