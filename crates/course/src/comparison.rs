//! Compares a fact's values with what a lesson expects, and says what was found.

use whichagent_core::Topic;

use crate::fact::{Shape, Words};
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

/// Whether a comparison holds, and the clause that says why. It is empty when there is nothing to point at.
pub(crate) type Finding = (bool, String);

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
            return Err(place.mistake(&format!("this needs one of the keys {}", code_list(keys))));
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

    pub(crate) fn judge(&self, shape: Shape, says: [&str; 2], values: &[String]) -> Finding {
        let [there, absent] = says;
        let value = values.first().map(String::as_str);
        let is_among = |wanted: &[String]| value.map(|value| wanted.iter().any(|it| matches(shape, it, value)));
        let number = value.and_then(|value| value.parse::<u64>().ok());
        let holds = match self {
            Self::Has(wanted) => return none_of(wanted, values, false, absent).unwrap_or_else(|| all(there, wanted)),
            Self::Lacks(barred) => return none_of(barred, values, true, there).unwrap_or_else(|| all(absent, barred)),
            Self::Only(allowed) => {
                let nothing_else = || (true, String::new());
                return none_of(values, allowed, false, there).unwrap_or_else(nothing_else);
            }
            Self::Is(wanted) => is_among(wanted) == Some(true),
            Self::Not(barred) => is_among(barred) == Some(false),
            Self::AtLeast(least) => number.is_some_and(|number| number >= u64::from(*least)),
            Self::AtMost(most) => number.is_some_and(|number| number <= u64::from(*most)),
        };
        let clause = match (shape, value) {
            (Shape::Switch, None) => "has no definition to judge by".into(),
            (Shape::Switch, Some("false")) | (_, None) => absent.into(),
            (Shape::Word(_), Some(word)) => there.replace("{}", &code_list(&[word])),
            (_, Some(number)) => there.replace("{}", number),
        };
        (holds, clause)
    }
}

/// The failure, if some of `names` are in `others` (or, unless `inside`, are not).
fn none_of(names: &[String], others: &[String], inside: bool, says: &str) -> Option<Finding> {
    let at_fault: Vec<String> = names.iter().filter(|name| others.contains(name) == inside).cloned().collect();
    (!at_fault.is_empty()).then(|| (false, all(says, &at_fault).1))
}

fn all(says: &str, names: &[String]) -> Finding {
    const NAMED: usize = 4;
    let named: Vec<&str> = names.iter().take(NAMED).map(String::as_str).collect();
    let more = if names.len() > NAMED { format!(" and {} more", names.len() - NAMED) } else { String::new() };
    (true, says.replace("{}", &(code_list(&named) + &more)))
}

fn matches(shape: Shape, wanted: &str, value: &str) -> bool {
    wanted == value || shape == Shape::Word(Words::Models) && is_of_family(value, wanted)
}

/// `haiku` stands for `claude-haiku-4-5` and `claude-3-5-haiku-20241022`. It does not stand for the bare word, which
/// Claude Code would have resolved, or for `claude-haiku-4.5`, which no provider has.
fn is_of_family(id: &str, family: &str) -> bool {
    let Some((_, name)) = id.split_once("claude-") else { return false };
    let has_version = name.contains(|c: char| c.is_ascii_digit()) && !name.contains(['.', ' ']);
    has_version && name.split('-').any(|part| part == family)
}

fn words(place: &Place, words: Words) -> Read<Vec<String>> {
    let known = words.known();
    let word = |item: &Place| match (&known, item.string()?) {
        (Some(_), word) if words == Words::Of(Topic::Tools) && word.starts_with("mcp__") => Ok(word),
        (Some(known), _) => item.one_of(known),
        (None, word) => Ok(word),
    };
    place.one_or_more()?.iter().map(word).collect()
}
