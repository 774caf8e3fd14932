//! The parts of an address that say who is asking: its credentials and its query.

use std::ops::Range;

use super::scan::{near, run_end, run_start};
use super::value::LONGEST;

pub(super) struct Address {
    /// What stands before the `@`.
    pub(super) credentials: Option<Range<usize>>,
    /// What follows the `?`, or a `#` that parameters follow.
    pub(super) query: Option<Range<usize>>,
    pub(super) end: usize,
}

impl Address {
    /// The address whose `://` ends at `start`.
    pub(super) fn at(text: &[u8], start: usize) -> Self {
        let end = end_of(text, start);
        let credentials = credentials_length(&text[start..end]).map(|length| start..start + length);
        let host = credentials.as_ref().map_or(start, |credentials| credentials.end);
        let mark = run_end(&text[..end], host, |byte| !b"?#".contains(&byte));
        let has_query = mark < end && (text[mark] == b'?' || text[mark..end].contains(&b'='));
        Self { credentials, query: has_query.then_some(mark + 1..end), end }
    }
}

/// What closes a sentence, a list or a permission rule around the address is no part of it.
fn end_of(text: &[u8], start: usize) -> usize {
    let end = run_end(near(text, start, LONGEST), start, |byte| byte > b' ' && !b"\"'`".contains(&byte));
    let address = &text[start..end];
    let closing = if memchr::memmem::find(address, b"${").is_some() { &b"\\,.;:*)]>"[..] } else { b"\\,.;:*)]>}" };
    start + run_start(address, address.len(), |byte| closing.contains(&byte))
}

/// A password may hold `/`, `?` and `@` unescaped, while a path may hold an `@` of its own.
fn credentials_length(address: &[u8]) -> Option<usize> {
    let authority = &address[..run_end(address, 0, |byte| !b"/?#".contains(&byte))];
    let last_at = |part: &[u8]| (1..part.len()).rfind(|&at| part[at] == b'@' && part[at - 1] != b'/');
    let after_colon = authority.iter().position(|&byte| byte == b':').map(|colon| &authority[colon + 1..]);
    let is_port = |port: &[u8]| port.starts_with(b"$") || !port.is_empty() && port.iter().all(u8::is_ascii_digit);
    if authority.contains(&b'@') {
        let may_go_on = authority.iter().rev().take_while(|byte| **byte != b'@').all(|byte| !b".:".contains(byte));
        last_at(if may_go_on { &address[..run_end(address, 0, |byte| byte != b'?')] } else { authority })
    } else if after_colon.is_some_and(|it| !is_port(it)) && !authority.starts_with(b"[") {
        let host = run_end(address, 0, |byte| byte != b'@');
        last_at(&address[..run_end(address, host, |byte| byte != b'?')])
    } else {
        None
    }
}
