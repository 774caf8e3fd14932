//! Reads values of an expected shape, and names the place of one that has another.

use whichagent_words::{Message, choice};

use crate::document::{Node, Value};
use crate::limits::{ITEMS, TEXT_BYTES};
use crate::mistake::{Mistake, Read, code_list};

/// A value, and where it stands.
#[derive(Clone)]
pub(crate) struct Place<'a> {
    pub(crate) node: &'a Node,
    file: &'a str,
    path: String,
}

impl<'a> Place<'a> {
    pub(crate) fn root(file: &'a str, node: &'a Node) -> Self {
        Self { node, file, path: String::new() }
    }

    fn child(&self, step: &str, node: &'a Node) -> Self {
        let path = if self.path.is_empty() { step.into() } else { format!("{} › {step}", self.path) };
        Self { node, file: self.file, path }
    }

    pub(crate) fn mistake(&self, problem: Message) -> Mistake {
        Mistake { path: self.path.clone(), ..Mistake::new(self.file, self.node.line, problem) }
    }

    pub(crate) fn is_null(&self) -> bool {
        self.node.value == Value::Null
    }

    pub(crate) fn is_map(&self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    pub(crate) fn entries(&self) -> Read<Vec<(&'a str, Self)>> {
        let Value::Map(entries) = &self.node.value else { return Err(self.mistake(say!(place_not_a_map))) };
        Ok(entries.iter().map(|(key, node)| (key.as_str(), self.child(key, node))).collect())
    }

    /// Checks that this is a map with no key but those `known`.
    pub(crate) fn allow(&self, known: &[&str]) -> Read<()> {
        let unknown = self.entries()?.into_iter().find(|(key, _)| !known.contains(key));
        unknown.map_or(Ok(()), |(key, place)| Err(place.unknown("key", key, known)))
    }

    /// `kind` chooses a variant of `place_unknown`.
    pub(crate) fn unknown(&self, kind: &'static str, given: &str, known: &[&str]) -> Mistake {
        self.mistake(say!(place_unknown, kind = choice(kind), given, known = code_list(known)))
    }

    /// A key that is left blank counts as absent.
    pub(crate) fn get(&self, key: &str) -> Option<Self> {
        let Value::Map(entries) = &self.node.value else { return None };
        let (_, node) = entries.iter().find(|(name, node)| name == key && node.value != Value::Null)?;
        Some(self.child(key, node))
    }

    pub(crate) fn require(&self, key: &str) -> Read<Self> {
        self.get(key).ok_or_else(|| self.mistake(say!(place_missing, key)))
    }

    pub(crate) fn optional<T>(&self, key: &str, read: fn(&Self) -> Read<T>) -> Read<Option<T>> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// The items under `key`, which may be absent.
    pub(crate) fn each<T>(&self, key: &str, read: fn(&Self) -> Read<T>) -> Read<Vec<T>> {
        self.optional(key, Self::items)?.unwrap_or_default().iter().map(read).collect()
    }

    pub(crate) fn items(&self) -> Read<Vec<Self>> {
        match &self.node.value {
            Value::List(items) if items.len() > ITEMS => Err(self.mistake(say!(place_too_many_items, limit = ITEMS))),
            Value::List(items) => {
                Ok((1..).zip(items).map(|(n, it): (usize, _)| self.child(&n.to_string(), it)).collect())
            }
            _ => Err(self.mistake(say!(place_not_a_list))),
        }
    }

    /// The items of a list, or the one value that stands for a list of one.
    pub(crate) fn one_or_more(&self) -> Read<Vec<Self>> {
        if matches!(self.node.value, Value::Text(_)) { Ok(vec![self.clone()]) } else { self.items() }
    }

    pub(crate) fn string(&self) -> Read<String> {
        match &self.node.value {
            Value::Text(text) => Ok(text.clone()),
            Value::Null => Err(self.mistake(say!(place_blank))),
            _ => Err(self.mistake(say!(place_not_text))),
        }
    }

    /// A text that is shown to the learner.
    pub(crate) fn text(&self) -> Read<String> {
        match self.string()?.trim() {
            "" => Err(self.mistake(say!(place_blank))),
            text if text.len() > TEXT_BYTES => Err(self.mistake(say!(place_text_too_long, limit = TEXT_BYTES))),
            text => Ok(text.into()),
        }
    }

    pub(crate) fn one_of(&self, known: &[&str]) -> Read<String> {
        let given = self.string()?;
        if known.contains(&given.as_str()) { Ok(given) } else { Err(self.unknown("value", &given, known)) }
    }

    pub(crate) fn switch(&self) -> Read<bool> {
        Ok(self.one_of(&["true", "false"])? == "true")
    }

    /// The switch under `key`, which is off when absent.
    pub(crate) fn is_on(&self, key: &str) -> Read<bool> {
        Ok(self.optional(key, Self::switch)? == Some(true))
    }

    pub(crate) fn number(&self) -> Read<u32> {
        self.string().ok().and_then(|text| text.parse().ok()).ok_or_else(|| self.mistake(say!(place_not_a_number)))
    }

    /// Checks the format's version, before any key that a later one might have added.
    pub(crate) fn check_version(&self) -> Read<()> {
        self.entries()?;
        let version = self.get("version").ok_or_else(|| self.mistake(say!(place_no_version)))?;
        match version.number()? {
            1 => Ok(()),
            0 => Err(version.mistake(say!(place_version_zero))),
            newer => Err(version.mistake(say!(place_newer_version, version = newer))),
        }
    }
}
