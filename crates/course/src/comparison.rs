//! Compares a fact's values with what a lesson expects, and says what was found.

use whichagent_core::Topic;
use whichagent_words::{Message, Words, code, commas, path};

use crate::fact::{Says, Shape, Vocabulary};
use crate::mistake::{Read, code_list};
use crate::place::Place;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparison {
    /// The value is one of these.
    Is(Vec<String>),
    /// There is a value, and it is none of these.
    Not(Vec<String>),
    Has(Vec<String>),
    Lacks(Vec<String>),
    Only(Vec<String>),
    AtLeast(u32),
    AtMost(u32),
}

/// Whether a comparison holds, and the clause that says why, if there is anything to point at.
pub(crate) type Finding = (bool, Option<Message>);

impl Comparison {
    pub(crate) fn read_all(place: &Place, shape: Shape) -> Read<Vec<Self>> {
        let keys: &[&str] = match shape {
            Shape::Switch => return Ok(vec![Self::Is(vec![place.switch()?.to_string()])]),
            Shape::Number if !place.is_map() => return Ok(vec![Self::Is(vec![place.number()?.to_string()])]),
            Shape::Word(known) if !place.is_map() => return Ok(vec![Self::Is(words(place, known)?)]),
            Shape::Number => &["atLeast", "atMost"],
            Shape::Word(_) => &["not"],
            Shape::Set(_) => &["has", "lacks", "only"],
        };
        let entries = place.entries().unwrap_or_default();
        if entries.is_empty() {
            return Err(place.mistake(say!(comparison_needs_key, keys = code_list(keys))));
        }
        place.allow(keys)?;
        let read = |(key, value): &(&str, Place)| match (shape, *key) {
            (Shape::Set(known), "has") => words(value, known).map(Self::Has),
            (Shape::Set(known), "lacks") => words(value, known).map(Self::Lacks),
            (Shape::Set(known), _) => words(value, known).map(Self::Only),
            (Shape::Word(known), _) => words(value, known).map(Self::Not),
            (_, "atLeast") => value.number().map(Self::AtLeast),
            _ => value.number().map(Self::AtMost),
        };
        entries.iter().map(read).collect()
    }

    pub(crate) fn judge(&self, shape: Shape, says: Says, values: &[String]) -> Finding {
        let about = |is_so, names: &[String]| Some(says(is_so, listing(shape, names)));
        let failure = |is_so, at_fault: Vec<String>| (!at_fault.is_empty()).then(|| (false, about(is_so, &at_fault)));
        let value = values.first().map(String::as_str);
        let is_among = |wanted: &[String]| value.map(|value| wanted.iter().any(|it| matches(shape, it, value)));
        let number = value.and_then(|value| value.parse::<u64>().ok());
        let holds = match self {
            Self::Has(wanted) => {
                return failure(false, those(wanted, values, false)).unwrap_or((true, about(true, wanted)));
            }
            Self::Lacks(barred) => {
                return failure(true, those(barred, values, true)).unwrap_or((true, about(false, barred)));
            }
            Self::Only(allowed) => return failure(true, those(values, allowed, false)).unwrap_or((true, None)),
            Self::Is(wanted) => is_among(wanted) == Some(true),
            Self::Not(barred) => is_among(barred) == Some(false),
            Self::AtLeast(least) => number.is_some_and(|number| number >= u64::from(*least)),
            Self::AtMost(most) => number.is_some_and(|number| number <= u64::from(*most)),
        };
        let clause = match (shape, value) {
            (Shape::Switch, Some("false")) | (_, None) => says(false, Message::default()),
            (Shape::Word(_), Some(word)) => says(true, code(word)),
            (_, Some(value)) => says(true, number.map_or_else(|| value.words(), |number| number.words())),
        };
        (holds, Some(clause))
    }
}

/// Those of `names` that are in `others` (or, unless `inside`, are not).
fn those(names: &[String], others: &[String], inside: bool) -> Vec<String> {
    names.iter().filter(|name| others.contains(name) == inside).cloned().collect()
}

fn listing(shape: Shape, names: &[String]) -> Message {
    const NAMED: usize = 4;
    let show = if shape == Shape::Set(Vocabulary::Paths) { path } else { code };
    let named = commas(names.iter().take(NAMED).map(|name| show(name)));
    if names.len() > NAMED { say!(comparison_and_more, named, count = names.len() - NAMED) } else { named }
}

fn matches(shape: Shape, wanted: &str, value: &str) -> bool {
    wanted == value || shape == Shape::Word(Vocabulary::Models) && is_of_family(value, wanted)
}

/// `haiku` stands for `claude-haiku-4-5` and `claude-3-5-haiku-20241022`. It does not stand for the bare word, which
/// Claude Code would have resolved, or for `claude-haiku-4.5`, which no provider has.
fn is_of_family(id: &str, family: &str) -> bool {
    let Some((_, name)) = id.split_once("claude-") else { return false };
    let has_version = name.contains(|c: char| c.is_ascii_digit()) && !name.contains(['.', ' ']);
    has_version && name.split('-').any(|part| part == family)
}

fn words(place: &Place, words: Vocabulary) -> Read<Vec<String>> {
    let known = words.known();
    let word = |item: &Place| match (&known, item.string()?) {
        (Some(_), word) if words == Vocabulary::Of(Topic::Tools) && word.starts_with("mcp__") => Ok(word),
        (Some(known), _) => item.one_of(known),
        (None, word) => Ok(word),
    };
    place.one_or_more()?.iter().map(word).collect()
}
