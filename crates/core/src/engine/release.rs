//! What depends on the release of Claude Code: tables with the range in which each entry holds, and
//! a few named behaviours. A stage asks its [`Release`], and never compares version numbers itself.

mod behaviour;
mod choice;
mod history;
mod range;
mod tables;

use std::fmt;

use whichagent_words::{Message, Words};

pub(crate) use behaviour::Behaviour;
pub use choice::{ReleaseChoice, ReleaseFit};
pub use range::Releases;
pub(crate) use tables::{BuiltInAgent, ID_PREFIX, Model, Presence, Reach, Table};

/// The latest release of Claude Code that this crate models.
pub const CLAUDE_CODE_VERSION: &str = include_str!("release/latest.txt").trim_ascii();

/// A release of Claude Code. Older ones are less.
///
/// ```
/// use whichagent_core::{CLAUDE_CODE_VERSION, Release};
///
/// assert_eq!(Release::named(CLAUDE_CODE_VERSION), Some(Release::latest()));
/// assert_eq!(Release::named("1.0.0"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release {
    number: Number,
    version: &'static str,
}

/// The three parts of a version, such as `[2, 1, 358]`.
type Number = [u32; 3];

impl Release {
    /// Every release that is modelled, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        tables::releases().iter().map(|(release, _)| *release)
    }

    /// The release that holds when a workspace names none.
    pub const fn latest() -> Self {
        const { Self::at(CLAUDE_CODE_VERSION) }
    }

    /// The first release that is modelled.
    pub fn oldest() -> Self {
        Self::all().next().unwrap_or(Self::latest())
    }

    /// The modelled release with exactly this version.
    pub fn named(version: &str) -> Option<Self> {
        Self::all().find(|release| release.version == version)
    }

    /// Its version, such as `2.1.358`.
    pub fn version(self) -> &'static str {
        self.version
    }

    /// The day on which it was published, as `YYYY-MM-DD`.
    pub fn date(self) -> Option<&'static str> {
        let (_, date) = tables::releases().iter().find(|(release, _)| *release == self)?;
        *date
    }

    /// The modelled release before it.
    pub fn previous(self) -> Option<Self> {
        Self::all().rfind(|release| *release < self)
    }

    /// A version that is written in our own code or data.
    const fn at(version: &'static str) -> Self {
        Self { number: number(version).expect("a version has three numbers"), version }
    }
}

impl Words for Release {
    fn words(&self) -> Message {
        self.version.words()
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.version)
    }
}

/// `None` unless both have three numbers.
pub(crate) fn order_of_versions(one: &str, other: &str) -> Option<std::cmp::Ordering> {
    Some(number(one)?.cmp(&number(other)?))
}

/// Reads `2.1.358`. It is `const`, so that a mistyped range does not compile.
const fn number(version: &str) -> Option<Number> {
    let (mut parts, mut part, mut digits) = ([0; 3], 0, 0);
    let mut rest = version.as_bytes();
    while let [byte, after @ ..] = rest {
        match byte {
            b'0'..=b'9' if digits < 9 => {
                parts[part] = parts[part] * 10 + (*byte - b'0') as u32;
                digits += 1;
            }
            b'.' if digits > 0 && part < 2 => (part, digits) = (part + 1, 0),
            _ => return None,
        }
        rest = after;
    }
    if part == 2 && digits > 0 { Some(parts) } else { None }
}
