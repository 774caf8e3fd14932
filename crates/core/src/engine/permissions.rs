//! Decides each use of a tool: whether it runs, asks first or is refused, and why.
