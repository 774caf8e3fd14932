//! The things that stay out of a shared copy, and which of them the author put back.

use std::collections::BTreeSet;

use memchr::memmem;

use super::Choices;
use super::stub::NamedInProse;
use crate::secrets::known::Sought;
use crate::secrets::private::{Found, Private, union};
use crate::secrets::{Redactor, replace};
use crate::{Analysis, Source};

/// One thing that stays out unless it is put back. A value that stands twice in a file under one name is one item.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The file, or the part of the session.
    pub file: Source,
    /// The line in the file, or the place of the argument, from 1.
    pub line: Option<usize>,
    /// What it is.
    pub what: Private,
    /// Whether it is in the copy after all.
    pub is_put_back: bool,
    /// The same in each copy of a workspace. It holds the value.
    key: String,
}

impl std::fmt::Debug for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} in {}", self.what, self.file)
    }
}

/// The items that an author shares although they would stay out. By default there are none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct PutBack {
    broadly: Broadly,
    /// The keys of the items for which the opposite holds.
    except: BTreeSet<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Broadly {
    #[default]
    Nothing,
    Secrets,
    All,
}

impl std::fmt::Debug for PutBack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PutBack").finish_non_exhaustive()
    }
}

impl PutBack {
    /// Every item, which makes the copy whole.
    pub fn all() -> Self {
        Self { broadly: Broadly::All, ..Self::default() }
    }

    /// The likely secrets in what is shared anyway. What stays out for its place still does.
    pub fn secrets() -> Self {
        Self { broadly: Broadly::Secrets, ..Self::default() }
    }

    /// Puts one item back, or takes it out again.
    pub fn set(&mut self, item: &Item, is_put_back: bool) {
        if is_put_back == self.covers(&item.what) {
            self.except.remove(&item.key);
        } else {
            self.except.insert(item.key.clone());
        }
    }

    fn covers(&self, what: &Private) -> bool {
        self.broadly == Broadly::All || self.broadly == Broadly::Secrets && matches!(what, Private::Secret(_))
    }

    fn has(&self, what: &Private, key: &str) -> bool {
        self.covers(what) != self.except.contains(key)
    }
}

/// Where an item stands.
#[derive(Clone, Copy)]
pub(super) enum Site<'a> {
    /// The file at this path, with its whole text.
    File(&'a str, &'a [u8]),
    /// The argument at this index.
    Argument(usize),
    /// A part of the session that has no lines.
    Session(&'a Source),
}

/// Decides on each private thing, and keeps the list of them.
pub(super) struct Sieve<'a> {
    pub(super) choices: &'a Choices,
    pub(super) items: Vec<Item>,
    pub(super) named: NamedInProse,
    listed: BTreeSet<String>,
    known: Redactor,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(whole: &Analysis, choices: &'a Choices) -> Self {
        let mut known = choices.known.clone();
        known.learn_private(whole.workspace());
        let named = NamedInProse::of(whole.references());
        Self { choices, items: Vec::new(), named, listed: BTreeSet::new(), known }
    }

    /// Whether the author put this back. It is not listed for that.
    pub(super) fn is_put_back(&self, site: Site, what: &Private, value: &[u8]) -> bool {
        self.choices.put_back.has(what, &key(site, what, value))
    }

    /// Lists the thing, and says whether it stays out.
    pub(super) fn keeps_out(&mut self, site: Site, what: &Private, value: &[u8]) -> bool {
        self.keeps_out_at(site, what, value, 0)
    }

    /// `offset` is where the value stands in the file, unless that was rewritten.
    fn keeps_out_at(&mut self, site: Site, what: &Private, value: &[u8], offset: usize) -> bool {
        let key = key(site, what, value);
        let is_put_back = self.choices.put_back.has(what, &key);
        if self.listed.insert(key.clone()) {
            let (file, line) = match site {
                Site::File(path, text) => (path.into(), line_of(text, what, value, offset)),
                Site::Argument(index) => (Source::Args, Some(index + 1)),
                Site::Session(part) => (part.clone(), None),
            };
            self.items.push(Item { file, line, what: what.clone(), is_put_back, key });
        }
        !is_put_back
    }

    /// The text without what was `found` in it, and without the private values of other places.
    pub(super) fn masked(&mut self, site: Site, text: &[u8], found: Vec<Found>) -> Vec<u8> {
        let mut found = union(found, self.known.repeated_in(text, Sought::Values));
        found.retain(|it| self.keeps_out_at(site, &it.what, &text[it.range.clone()], it.range.start));
        replace(text, &found)
    }
}

fn key(site: Site, what: &Private, value: &[u8]) -> String {
    let place = match site {
        Site::File(path, _) => path.into(),
        Site::Session(part) => part.name().into(),
        Site::Argument(index) => index.to_string(),
    };
    [&place, "\0", &what.to_string(), "\0", &String::from_utf8_lossy(value)].concat()
}

/// The line in the author's own file, from which a reduced one's lines differ.
fn line_of(text: &[u8], what: &Private, value: &[u8], offset: usize) -> Option<usize> {
    let from = match what {
        Private::Text => return None,
        _ if text.get(offset..).is_some_and(|rest| rest.starts_with(value)) => offset,
        Private::Variable(name) | Private::Header(name) => memmem::find(text, name.as_bytes()).unwrap_or(0),
        _ => 0,
    };
    let at = from + memmem::find(&text[from..], value)?;
    Some(1 + memchr::memchr_iter(b'\n', &text[..at]).count())
}
