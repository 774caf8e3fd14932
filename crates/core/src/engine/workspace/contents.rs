//! A file's bytes, and the text that Claude Code reads them as.

use std::fmt;
use std::sync::Arc;

/// A file's bytes, unchanged. Clones share them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Contents(Arc<Stored>);

#[derive(Default, PartialEq, Eq)]
struct Stored {
    text: String,
    /// Kept only when they differ from the text's.
    bytes: Option<Vec<u8>>,
}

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
            Self(Arc::new(Stored { text, bytes: Some(error.into_bytes()) }))
        })
    }
}

impl From<String> for Contents {
    fn from(text: String) -> Self {
        Self(Arc::new(Stored { text, bytes: None }))
    }
}

impl From<&str> for Contents {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
