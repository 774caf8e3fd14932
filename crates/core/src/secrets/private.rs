//! Values that are private for where they stand, whatever they look like, together with the likely secrets.

use std::ops::Range;

use memchr::memmem;
use whichagent_words::{Message, Phrase, Words};

use super::address::Address;
use super::fields::{self, Role, Style, Value};
use super::scan::{self, is_word, run_end, run_start};
use super::{MASK, Secret, arguments, shape};
use crate::engine::catalogue::{one_of, variables::VARIABLES};
use crate::engine::frontmatter::{Document, Salvage, is_valid_value, meant_end};

/// What kind of thing is kept from other people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Private {
    /// What the prediction does not read of a file that is no agent, or of an argument.
    Text,
    /// The value of the environment variable of this name.
    Variable(String),
    /// The value of the header of this name.
    Header(String),
    /// The user and password of an address.
    Credentials,
    /// The query of an address.
    Query,
    /// A likely secret: what it seems to be, with its article.
    Secret(Phrase),
}

impl Words for Private {
    fn words(&self) -> Message {
        match self {
            Self::Text => say!(secrets_unread_text),
            Self::Variable(name) => say!(secrets_variable, name),
            Self::Header(name) => say!(secrets_header, name),
            Self::Credentials => say!(secrets_address_credentials),
            Self::Query => say!(secrets_address_query),
            Self::Secret(kind) => kind.message(),
        }
    }
}

display!(Private);

/// A private value in a text.
pub(crate) struct Found {
    pub(crate) range: Range<usize>,
    pub(crate) what: Private,
    /// What can take its place, and leave the YAML or JSON around it as valid or as broken as it was.
    pub(crate) stand_in: &'static str,
}

impl Found {
    pub(crate) fn new(range: Range<usize>, what: Private) -> Self {
        Self { range, what, stand_in: MASK }
    }

    /// Whether it is a variable that the prediction reads, where that stands in settings or in the session.
    pub(crate) fn is_modelled(&self) -> bool {
        matches!(&self.what, Private::Variable(name) if one_of(VARIABLES, name).is_some())
    }
}

pub(crate) fn of_secrets(secrets: Vec<Secret>) -> Vec<Found> {
    secrets.into_iter().map(|secret| Found::new(secret.range, Private::Secret(secret.kind))).collect()
}

/// The private values and the likely secrets of a file, but for the variables that the prediction reads.
pub(crate) fn in_file(text: &[u8]) -> Vec<Found> {
    union(unmodelled(by_place(text)), of_secrets(scan::file(text)))
}

pub(crate) fn unmodelled(mut found: Vec<Found>) -> Vec<Found> {
    found.retain(|it| !it.is_modelled());
    found
}

/// What is private for its place in JSON, in frontmatter, or in the JSON and the rules within any other text.
pub(crate) fn by_place(text: &[u8]) -> Vec<Found> {
    match configuration_end(text) {
        0 => union(
            of_values(text, fields::embedded_values(text, 0..text.len())),
            arguments::in_rules(text, 0..text.len()),
        ),
        end => in_part(text, if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 }..end),
    }
}

/// The same for a part that is YAML or JSON throughout.
pub(crate) fn in_part(text: &[u8], part: Range<usize>) -> Vec<Found> {
    let values = fields::values(text, part.clone());
    let may_hold_json = |value: &&Value| matches!(value.role, Role::Command | Role::Other);
    let quoted = values.iter().filter(may_hold_json).flat_map(|it| fields::embedded_values(text, it.range.clone()));
    let quoted = in_inert_text(text, quoted.collect());
    let commented = in_inert_text(text, fields::commented_values(text, part));
    union(union(of_values(text, values), quoted), commented)
}

/// The variables and headers among values that stand inside a comment or a string, where no syntax depends on them.
fn in_inert_text(text: &[u8], mut values: Vec<Value>) -> Vec<Found> {
    // Blanked lines may lie within a value of several lines, and those are not commented out.
    values.retain(|value| value.role.is_private() && !text[value.range.clone()].contains(&b'\n'));
    values.iter_mut().for_each(|value| value.style = Style::Free);
    of_values(text, values)
}

/// Where JSON ends, or the fields that an author meant as frontmatter, with or without their fences.
pub(crate) fn configuration_end(text: &[u8]) -> usize {
    if scan::is_json(text) {
        return text.len();
    }
    let end = meant_end(text);
    if text[..end].trim_ascii_end().ends_with(b"\n---") {
        return end;
    }
    let lossy = String::from_utf8_lossy(text);
    let document = Document::read(&lossy);
    let salvaged = if document.is_lost() { Salvage::of(&lossy, &document).region.end } else { 0 };
    run_end(text, end.max(salvaged).min(text.len()), |byte| byte & 0xc0 == 0x80)
}

fn of_values(text: &[u8], values: Vec<Value>) -> Vec<Found> {
    let mut found = Vec::new();
    for value in values {
        let range = value.range.clone();
        let name = || String::from_utf8_lossy(&text[value.key.clone()]).into_owned();
        let whole = |what| vec![Found { range: range.clone(), what, stand_in: stand_in(text, &value) }];
        found.extend(match value.role {
            Role::Variable | Role::Header if holds_nothing(&text[range.clone()]) => continue,
            Role::Variable => whole(Private::Variable(name())),
            Role::Header => whole(Private::Header(name())),
            Role::Command => union(in_addresses(text, &range), arguments::in_command(text, range)),
            Role::Other => union(in_addresses(text, &range), arguments::in_rules(text, range)),
            Role::Rule => arguments::in_rules(text, range),
            Role::Prose => continue,
        });
    }
    found
}

fn in_addresses(text: &[u8], part: &Range<usize>) -> Vec<Found> {
    let text = &text[..part.end];
    let (mut found, mut at) = (Vec::new(), part.start);
    while let Some(colon) = memchr::memchr(b':', &text[at..]) {
        at += colon + 1;
        let Some(slashes) = ["//", r"\/\/"].iter().find(|it| text[at..].starts_with(it.as_bytes())) else { continue };
        let Address { credentials, query, end } = Address::at(text, at + slashes.len());
        // One address may stand in another's path.
        let is_done = query.is_some() || !text[at..end].contains(&b'@');
        at = if is_done { end } else { credentials.as_ref().map_or(at, |it| it.end) };
        let has_a_value = |query: &Range<usize>| {
            let value = |pair: &[u8]| holds_nothing(pair.splitn(2, |byte| *byte == b'=').last().unwrap_or(pair));
            !text[query.clone()].split(|byte| *byte == b'&').all(value)
        };
        let credentials = credentials.filter(|it| !holds_nothing(&text[it.clone()]));
        found.extend(credentials.map(|range| Found::new(range, Private::Credentials)));
        found.extend(query.filter(has_a_value).map(|range| Found::new(range, Private::Query)));
    }
    found
}

/// Whether a value is a switch, or has no word but references such as `${TOKEN}`, a scheme before them, and masks.
pub(crate) fn holds_nothing(value: &[u8]) -> bool {
    let is_reference = |word: &Range<usize>| {
        let (before, name) = (&value[..word.start], &value[word.clone()]);
        let is_capitals = !name[0].is_ascii_digit() && !name.iter().any(u8::is_ascii_lowercase);
        before.ends_with(b"${") && value[word.end..].starts_with(b"}")
            || before.ends_with(b"$") && is_capitals && run_start(before, before.len() - 1, is_word) == before.len() - 1
    };
    let is_harmless = |word: Range<usize>| {
        let is_scheme = shape::SCHEMES.iter().any(|scheme| value[word.start..].starts_with(scheme.as_bytes()));
        is_scheme || is_reference(&word) || value[word].starts_with(MASK.as_bytes())
    };
    let has_word = memmem::find(value, MASK.as_bytes()).is_some() || value.iter().any(u8::is_ascii_alphabetic);
    ["", "true", "false", "null", "~", "*", "…"].iter().any(|mark| mark.as_bytes() == value)
        || has_word && value.is_ascii() && arguments::words(value, 0).all(is_harmless)
}

fn stand_in(text: &[u8], value: &Value) -> &'static str {
    let written = String::from_utf8_lossy(&text[value.range.clone()]);
    let is_json = text[value.key.end..].starts_with(b"\"");
    let is_simple = || written.bytes().all(is_word) && !written.starts_with('-');
    match value.style {
        Style::Plain | Style::PlainInBrackets if is_json && written.parse::<f64>().is_ok() => "\"REDACTED\"",
        Style::Plain if !is_simple() && !is_valid_value(&written) => "REDACTED: REDACTED",
        Style::PlainInBrackets if !is_simple() && !is_valid_value(&format!("{{a: {written}}}")) => "REDACTED: REDACTED",
        Style::Quoted if written.contains('\\') && text[..value.range.start].ends_with(b"\"") => {
            if is_valid_value(&format!("\"{written}\"")) { MASK } else { "\\REDACTED" }
        }
        _ => MASK,
    }
}

/// Joins two lists that are each in order. Where values overlap they become one, which is named as in `first`.
pub(crate) fn union(first: Vec<Found>, second: Vec<Found>) -> Vec<Found> {
    let mut all: Vec<Found> = Vec::new();
    let (mut first, mut second) = (first.into_iter().peekable(), second.into_iter().peekable());
    loop {
        let limit = second.peek().map_or(usize::MAX, |next| next.range.start);
        let of_first = first.next_if(|next| next.range.start <= limit);
        let is_of_first = of_first.is_some();
        let Some(next) = of_first.or_else(|| second.next()) else { return all };
        match all.last_mut().filter(|last| next.range.start < last.range.end) {
            Some(last) => {
                last.range.end = last.range.end.max(next.range.end);
                if is_of_first {
                    last.what = next.what;
                }
            }
            None => all.push(next),
        }
    }
}
