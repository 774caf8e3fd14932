//! The copy of a workspace that is given to other people.
