//! Reads shell commands by their syntax.
