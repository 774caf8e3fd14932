//! The rules about the places that name an agent. Each is one file of `references/`, and one line of `RULES`.

use super::Rule;

pub(super) const RULES: &[&Rule] = &[];
