//! Reads a set-up from a disk.
