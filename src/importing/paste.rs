//! Pasted text that is more than an edit: a `claude` command, the JSON of `--agents`, or a whole agent.

use crate::playground::Playground;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Page,
}

pub(crate) fn paste(_playground: &Playground, _text: &str, _target: Target) -> bool {
    false
}
