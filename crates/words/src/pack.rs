//! Long texts that few people open, which a wasm leaves out and fetches as one file.

use std::fmt;
use std::sync::OnceLock;

use crate::{Catalogue, Message, Phrase, marks};

/// The passages of one crate. A native program holds them, and a wasm must be [supplied](Self::supply) with them.
pub struct Pack {
    file: &'static str,
    key: &'static str,
    count: usize,
    built_in: Option<&'static str>,
    catalogue: OnceLock<Catalogue>,
}

impl Pack {
    #[doc(hidden)]
    pub const fn new(file: &'static str, key: &'static str, count: usize, built_in: Option<&'static str>) -> Self {
        Self { file, key, count, built_in, catalogue: OnceLock::new() }
    }

    /// The path that the compiler gives its file. It changes with the texts, so no build reads another's.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// Whether its passages can be said.
    pub fn is_here(&self) -> bool {
        self.catalogue().is_some()
    }

    /// Takes the bytes of its [file](Self::file). It passes over anything else, such as a host's page for a missing one.
    pub fn supply(&self, bytes: Vec<u8>) {
        if let Ok(text) = String::from_utf8(bytes)
            && text.split(marks::NEXT_MESSAGE).count() == self.count
        {
            self.catalogue.get_or_init(|| Catalogue::new(self.key, text.leak()));
        }
    }

    fn catalogue(&self) -> Option<&Catalogue> {
        match self.built_in {
            Some(english) => Some(self.catalogue.get_or_init(|| Catalogue::new(self.key, english))),
            None => self.catalogue.get(),
        }
    }
}

/// An entry whose id ends in `_explanation`, and which so stands in its crate's [`Pack`]. It has no arguments.
#[derive(Clone, Copy)]
pub struct Passage {
    pack: &'static Pack,
    index: usize,
}

impl Passage {
    #[doc(hidden)]
    pub const fn new(pack: &'static Pack, index: usize) -> Self {
        Self { pack, index }
    }

    /// It as a message, if its pack is here.
    pub fn message(self) -> Option<Message> {
        Some(Phrase::new(self.pack.catalogue()?, self.index).message())
    }
}

/// It is empty while its pack is not here.
impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().unwrap_or_default().fmt(f)
    }
}

impl fmt::Debug for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.message(), f)
    }
}

#[cfg(test)]
mod tests {
    use super::{Pack, Passage};

    #[test]
    fn a_passage_is_said_only_once_its_own_pack_is_supplied() {
        static PACK: Pack = Pack::new("words/a.txt", "a", 2, None);
        let second = Passage::new(&PACK, 1);
        for other in [&b"<!doctype html>"[..], b"\xff\0b", b"a\0b\0c"] {
            PACK.supply(other.into());
            assert_eq!((PACK.is_here(), second.message()), (false, None));
        }
        PACK.supply(b"One.\0And `two`.".into());
        assert_eq!((PACK.is_here(), second.to_string()), (true, "And `two`.".into()));
    }
}
