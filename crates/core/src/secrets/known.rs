//! The secrets and private values that were met, and where they turn up again without what showed them to be such.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::private::{Found, Private, of_secrets};
use super::scan::{self, REACH};
use super::{MASK, Secret};
use crate::engine::catalogue::{fields::PERMISSION_MODES, one_of};
use crate::order::Map;

/// Fewer bytes of a secret than this give nothing away, and would be found everywhere.
const SHORTEST: usize = 4;
/// This many bytes of a value do not turn up by chance.
const TELLING: usize = 8;
/// Up to this many letters may be an ordinary word.
const LONGEST_WORD: usize = 12;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Known {
    /// Each phrase under its first bytes.
    phrases: Map<[u8; SHORTEST], Vec<Phrase>>,
    /// The [`digest`] of each of those starts. It is asked at every byte of a text, and the map only where it has one.
    digests: FixedBitSet,
}

/// The same in upper and lower case.
fn digest(start: [u8; SHORTEST]) -> usize {
    const SPREAD: u32 = 0x9e37_79b1;
    ((u32::from_le_bytes(start) | u32::from_le_bytes([0x20; SHORTEST])).wrapping_mul(SPREAD) >> 16) as usize
}

#[derive(Clone, PartialEq, Eq)]
struct Phrase {
    /// In lower case.
    text: String,
    /// Where the value starts. What stands before that, such as `NAME: `, only shows that it is the value.
    value_start: usize,
}

/// Which of the known values to look for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sought {
    /// Those that are told by themselves.
    Values,
    /// Also those that are told by what stands before them, as when a file's line is quoted or rewritten.
    AlsoQuotations,
}

impl Known {
    /// Parsing and quoting change a secret's quotes, escapes and white space, so the parts between those count too.
    pub(super) fn add_secrets(&mut self, text: &str, secrets: &[Secret]) {
        for secret in secrets {
            let whole = &text[secret.range.clone()];
            let parts = whole.split(|c: char| c.is_whitespace() || c.is_control() || "\"'`\\,".contains(c));
            let telling = parts.filter(|part| !is_ordinary_word(part.as_bytes()));
            let on_one_line = whole.split_whitespace().collect::<Vec<_>>().join(" ");
            telling.chain([whole, on_one_line.as_str()]).for_each(|known| self.add(known, 0));
        }
    }

    /// A value such as `production` is private where it stands and means something else elsewhere, so it is known only
    /// with what leads up to it. So is one that `is_public`.
    pub(super) fn add_private(&mut self, text: &str, found: &Found, is_public: &dyn Fn(&str) -> bool) {
        let Range { start, end } = found.range;
        let value = &text[start..end];
        let parts = value.split(|c: char| c.is_whitespace() || "\"'`\\,;&=:@".contains(c));
        for part in parts.filter(|part| part.len() < value.len()).chain([value]) {
            if is_distinctive(part) && !is_public(part) {
                self.add(part, 0);
            }
        }
        let near = text.floor_char_boundary(start.saturating_sub(REACH));
        let lead = match &found.what {
            Private::Variable(name) | Private::Header(name) => text[near..start].rfind(name).map(|at| near + at),
            Private::Credentials | Private::Query => text[near..start].rfind("//").map(|at| near + at),
            _ => None,
        };
        if let Some(lead) = lead.filter(|lead| *lead < start) {
            self.add(&text[lead..end], start - lead);
        }
    }

    fn add(&mut self, text: &str, value_start: usize) {
        let phrase = Phrase { text: text.to_ascii_lowercase(), value_start };
        let Some(start) = phrase.text.as_bytes().first_chunk() else { return };
        self.digests.grow_and_insert(digest(*start));
        let alike = self.phrases.get_or_default(*start);
        if !alike.contains(&phrase) {
            alike.push(phrase);
        }
    }

    /// The places in a file where a known value stands. A short one must be no ordinary word, no number and no part of
    /// a longer name, any of which may stand there by chance.
    pub(super) fn in_file(&self, text: &[u8], sought: Sought) -> Vec<Found> {
        let is_meant = |phrase: &Phrase, range: &Range<usize>| {
            let value = &text[range.clone()];
            let is_whole = is_apart(text[..range.start].last()) && is_apart(text.get(range.end));
            let is_telling = value.len() >= TELLING || is_whole && !value.iter().all(u8::is_ascii_digit);
            if phrase.value_start > 0 {
                sought == Sought::AlsoQuotations
            } else {
                is_telling && !is_ordinary_word(value)
            }
        };
        of_secrets(scan::merged(self.find(text, &is_meant)))
    }

    /// The places in a message where a known value stands, whole or up to where it is clipped. They may overlap.
    pub(super) fn in_message(&self, text: &[u8]) -> Vec<Secret> {
        self.find(text, &|_, _| true)
    }

    fn find(&self, text: &[u8], is_meant: &dyn Fn(&Phrase, &Range<usize>) -> bool) -> Vec<Secret> {
        let mut found = Vec::new();
        if self.phrases.is_empty() {
            return found;
        }
        let starts = text.array_windows::<SHORTEST>().enumerate();
        for (at, start) in starts.filter(|(_, start)| self.digests.contains(digest(**start))) {
            for phrase in self.phrases.get(&start.map(|byte| byte.to_ascii_lowercase())).into_iter().flatten() {
                let range = phrase.value_at(text, at).filter(|range| is_meant(phrase, range));
                found.extend(range.map(|range| Secret { range, kind: phrase!(secrets_private_elsewhere) }));
            }
        }
        found
    }
}

impl Phrase {
    fn value_at(&self, text: &[u8], at: usize) -> Option<Range<usize>> {
        let same = text[at..].iter().zip(self.text.bytes()).take_while(|(a, b)| a.to_ascii_lowercase() == *b).count();
        let end = at + self.text.floor_char_boundary(same);
        let (before, after) = (text[..at].last(), text.get(end));
        let is_told = if self.value_start > 0 {
            is_apart(after) && (is_apart(before) || self.text.starts_with('/'))
        } else {
            // A password such as `agent` must not take that word out of our own sentences.
            !is_ordinary_word(&text[at..end]) || [before, after].iter().all(|next| matches!(next, None | Some(b'`')))
        };
        let is_clipped = text[end..].starts_with("…".as_bytes());
        let value = at + self.value_start..end;
        (!value.is_empty() && (is_clipped || same == self.text.len() && is_told)).then_some(value)
    }
}

fn is_apart(next: Option<&u8>) -> bool {
    !next.is_some_and(|byte| byte.is_ascii_alphanumeric())
}

fn is_ordinary_word(text: &[u8]) -> bool {
    text.len() <= LONGEST_WORD && text.iter().all(u8::is_ascii_alphabetic) && !is_in_camel_case(text)
}

fn is_in_camel_case(text: &[u8]) -> bool {
    text.len() >= TELLING && text[0].is_ascii_lowercase() && text.iter().any(u8::is_ascii_uppercase)
}

/// Whether a text can only be that value wherever it turns up, unlike a number, a path, or the name of a model, a
/// server or a mode.
fn is_distinctive(value: &str) -> bool {
    let is_odd = |run: &str| {
        let is_mixed = run.len() >= 6 && run.contains(|c: char| c.is_ascii_digit());
        run.contains(char::is_alphabetic) && (is_mixed || run.len() > LONGEST_WORD || is_in_camel_case(run.as_bytes()))
    };
    let is_code = value.len() > LONGEST_WORD && value.contains(char::is_uppercase) && !value.contains([' ', '/']);
    let is_path = value.starts_with(['/', '~', '.', '$', '{']);
    let is_ours = value.contains("claude-") || value.contains(MASK) || one_of(PERMISSION_MODES, value).is_some();
    !is_path && !is_ours && (is_code || value.split(|c: char| !c.is_alphanumeric()).any(is_odd))
}
