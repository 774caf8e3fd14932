//! A file's bytes, and the text that Claude Code reads them as.

use std::fmt;
use std::sync::{Arc, OnceLock};

use whichagent_words::Phrase;

use crate::engine::text::Span;

/// A file's bytes, unchanged. Clones share them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Contents(Arc<Stored>);

#[derive(Default)]
struct Stored {
    text: String,
    /// Kept only when they differ from the text's.
    bytes: Option<Vec<u8>>,
    /// Where its likely secrets are, and what each is, once that was asked.
    secrets: OnceLock<Vec<(Span, Phrase)>>,
}

impl PartialEq for Stored {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.bytes == other.bytes
    }
}

impl Eq for Stored {}

impl Contents {
    /// The bytes.
    pub fn bytes(&self) -> &[u8] {
        self.0.bytes.as_deref().unwrap_or(self.0.text.as_bytes())
    }

    /// The bytes as text, if they are UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        self.0.bytes.is_none().then_some(self.text())
    }

    /// The bytes as UTF-8, with bad ones replaced and a byte-order mark kept. Spans count in this text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// What `find` says of the text. It runs once, so that a keystroke costs a scan of one file.
    pub(crate) fn secrets(&self, find: impl FnOnce(&str) -> Vec<(Span, Phrase)>) -> &[(Span, Phrase)] {
        self.0.secrets.get_or_init(|| find(self.text()))
    }
}

impl fmt::Debug for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b\"{}\"", self.bytes().escape_ascii())
    }
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map(Self::from).unwrap_or_else(|error| {
            let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
            Self(Arc::new(Stored { text, bytes: Some(error.into_bytes()), ..Stored::default() }))
        })
    }
}

impl From<String> for Contents {
    fn from(text: String) -> Self {
        Self(Arc::new(Stored { text, ..Stored::default() }))
    }
}

impl From<&str> for Contents {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
