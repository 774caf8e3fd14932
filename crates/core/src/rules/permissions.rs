//! The rules about permission rules, modes and hooks. Each is one file of `permissions/`, and one line of `RULES`.

use super::Rule;

pub(super) const RULES: &[&Rule] = &[];
