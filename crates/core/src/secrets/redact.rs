//! The one place where people's text is made fit to show: no likely secret, and nothing that steers a terminal.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::scan::{self, REACH};
use super::{MASK, Secret, find, in_arguments, in_file, in_variables};
use crate::engine::workspace::{Contents, Workspace};

/// Fewer bytes of a secret than this give nothing away, and would be found everywhere.
const SHORTEST: usize = 4;
/// Up to this many letters may be an ordinary word.
const LONGEST_WORD: usize = 12;

/// Masks the secrets of one workspace in any text about it, and spells out control characters.
///
/// A message often quotes a value without the name that shows it to be a secret, or only a part of it. So a
/// redactor learns the secrets from the files first.
///
/// ```
/// use whichagent_core::{Workspace, secrets::Redactor};
///
/// let mut workspace = Workspace::default();
/// workspace.env.insert("DB_PASSWORD".into(), "Summer24up".into());
///
/// let redactor = Redactor::of(&workspace);
/// assert_eq!(redactor.line("`Summer24up` is\u{1b}[2J no model"), r"`REDACTED` is\u{1b}[2J no model");
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Redactor {
    /// Each secret and each telling part of one, in lower case, under its first bytes.
    known: BTreeMap<[u8; SHORTEST], BTreeSet<String>>,
}

impl std::fmt::Debug for Redactor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Redactor").finish_non_exhaustive()
    }
}

impl Redactor {
    /// Learns the secrets of a workspace's files, arguments and variables.
    pub fn of(workspace: &Workspace) -> Self {
        let mut redactor = Self::default();
        for contents in workspace.files.values() {
            redactor.learn(contents.text(), &in_file(contents));
        }
        let arguments = workspace.args.iter().zip(in_arguments(workspace));
        for (value, secrets) in arguments.chain(workspace.env.values().zip(in_variables(workspace))) {
            redactor.learn(value, &secrets);
        }
        redactor
    }

    pub(crate) fn of_file(contents: &Contents) -> Self {
        let mut redactor = Self::default();
        redactor.learn(contents.text(), &in_file(contents));
        redactor
    }

    /// The text as one line of a message or a table: masked, and with every control character spelt out.
    pub fn line<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt_out(self.masked(text), Layout::OneLine)
    }

    /// The same as [`Self::line`], but line breaks and tabs stay.
    pub fn lines<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt_out(self.masked(text), Layout::Kept)
    }

    /// Parsing and quoting change a secret's quotes, escapes and white space, so the parts between those count too.
    fn learn(&mut self, text: &str, secrets: &[Secret]) {
        for secret in secrets {
            let whole = text[secret.range.clone()].to_ascii_lowercase();
            let parts = whole.split(|c: char| c.is_whitespace() || c.is_control() || "\"'`\\,".contains(c));
            let telling = parts.filter(|part| !is_ordinary_word(part));
            let on_one_line = whole.split_whitespace().collect::<Vec<_>>().join(" ");
            for known in telling.chain([whole.as_str(), on_one_line.as_str()]) {
                if let Some(start) = known.as_bytes().first_chunk() {
                    self.known.entry(*start).or_default().insert(known.into());
                }
            }
        }
    }

    fn masked<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut secrets = scan::configuration(text.as_bytes());
        if !self.known.is_empty() {
            let lower = text.to_ascii_lowercase();
            let quoted = lower.char_indices().filter_map(|(at, _)| self.known_at(&lower, at));
            secrets.extend(quoted.map(|range| Secret { range, kind: "" }));
        }
        if secrets.is_empty() {
            return text.into();
        }
        let (mut masked, mut copied) = (String::new(), 0);
        for Secret { range, .. } in scan::merged(secrets) {
            masked.extend([&text[copied..range.start], MASK]);
            copied = range.end;
        }
        (masked + &text[copied..]).into()
    }

    /// The longest known secret that starts at `at`: whole, or up to where the text is clipped.
    fn known_at(&self, text: &str, at: usize) -> Option<Range<usize>> {
        let rest = &text[at..];
        let candidates = self.known.get(rest.as_bytes().first_chunk()?)?;
        let quoted_length = |known: &String| {
            let same = rest.chars().zip(known.chars()).take_while(|(a, b)| a == b);
            let length: usize = same.map(|(c, _)| c.len_utf8()).sum();
            let is_clipped = rest[length..].starts_with('…');
            // A password such as `agent` must not take that word out of our own sentences.
            let stands_alone =
                (at == 0 || text[..at].ends_with('`')) && rest[length..].chars().take(1).all(|c| c == '`');
            let is_whole = length == known.len() && (stands_alone || !is_ordinary_word(known));
            (is_whole || is_clipped).then_some(length)
        };
        candidates.iter().filter_map(quoted_length).max().map(|length| at..at + length)
    }
}

fn is_ordinary_word(text: &str) -> bool {
    text.len() <= LONGEST_WORD && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Spells out the control characters of a text that must keep its secrets, such as a patch on a terminal.
/// Line breaks and tabs stay.
pub fn escape(text: &str) -> Cow<'_, str> {
    spelt_out(text.into(), Layout::Kept)
}

/// A part of a file's text, with stars for its secrets and a mark for each control character but line breaks and
/// tabs. It has the same length in bytes, so spans still fit. Each call scans the whole text.
///
/// # Panics
/// If `part` is not a range of `text` on character boundaries.
pub fn excerpt(text: &str, part: Range<usize>) -> String {
    // The text may be a command line or a list of variables, so what is near is judged as configuration too.
    let around = text.floor_char_boundary(part.start.saturating_sub(REACH))..text.ceil_char_boundary(part.end + REACH);
    let nearby = scan::configuration(text[around.clone()].as_bytes()).into_iter().map(|secret| secret.range);
    let nearby = nearby.map(|range| around.start + range.start..around.start + range.end);

    let mut is_secret = vec![false; part.len()];
    let in_part = |offset: usize| offset.clamp(part.start, part.end) - part.start;
    for range in find(text).into_iter().map(|secret| secret.range).chain(nearby) {
        is_secret[in_part(range.start)..in_part(range.end)].fill(true);
    }
    let mut shown = String::with_capacity(part.len());
    for (at, character) in text[part.clone()].char_indices() {
        if Layout::Kept.keeps(&text[part.start + at..]) {
            shown.push(character);
        } else if is_secret[at] {
            shown.extend(std::iter::repeat_n('*', character.len_utf8()));
        } else if steers(character) {
            shown.push(['?', '¿', '�'][character.len_utf8() - 1]);
        } else {
            shown.push(character);
        }
    }
    shown
}

/// What becomes of line breaks and tabs.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    OneLine,
    Kept,
}

impl Layout {
    /// Whether the character that `rest` starts with is one to keep. A CR alone would overwrite its line.
    fn keeps(self, rest: &str) -> bool {
        self == Self::Kept && (rest.starts_with(['\n', '\t']) || rest.starts_with("\r\n"))
    }
}

/// Whether a character moves a terminal's cursor, starts an escape sequence or changes the order of what is shown.
fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spelt_out(text: Cow<'_, str>, layout: Layout) -> Cow<'_, str> {
    let is_spelt_out = |(at, character): (usize, char)| steers(character) && !layout.keeps(&text[at..]);
    if !text.char_indices().any(is_spelt_out) {
        return text;
    }
    let mut shown = String::new();
    for (at, character) in text.char_indices() {
        if is_spelt_out((at, character)) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}
