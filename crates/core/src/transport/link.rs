//! Links that hold a whole workspace in their fragment.
//!
//! `#w1=` is followed by the workspace's JSON, compressed with zlib, in unpadded base64url.
//!
//! ```
//! use whichagent_core::{Workspace, link::Link};
//!
//! let mut link = Link::new(Workspace::default());
//! link.panel = Some("scopes".into());
//! let url = format!("https://example.com/{}", link.to_fragment());
//! assert_eq!(Link::parse(&url).unwrap().unwrap().panel, link.panel);
//! ```

use base64::engine::{Engine, GeneralPurpose, general_purpose::NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use whichagent_words::{Message, Words};

use crate::transport::share;
use crate::{Workspace, WorkspaceError, limits};

/// The panels of an agent's result, as a link, an embed or a lesson names them.
pub const PANELS: [&str; 7] = ["effective", "context", "access", "tool", "scopes", "map", "call"];
/// The table of all agents, which is named as a panel is.
pub const OVERVIEW: &str = "overview";

/// Chat tools cut a link off near this many characters.
pub const CHAT_LIMIT: usize = 2_000;
/// What an embed's query may add to a link.
const ROOM_FOR_QUERY: usize = 100;

/// Takes the stray bits that a cut leaves in the last character, so that zlib can tell of the cut.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/').remove(b'.');
/// What a sentence or Markdown leaves at the end of a link.
const PUNCTUATION: [char; 13] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '`', '*'];

/// A workspace, and what was open when it was shared.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// Everything that affects the result.
    pub workspace: Workspace,
    /// The path of the open file.
    pub file: Option<String>,
    /// The name of the selected agent.
    pub agent: Option<String>,
    /// The open panel: one of [`PANELS`], or [`OVERVIEW`].
    pub panel: Option<String>,
    /// What is typed in Try a tool.
    pub question: Option<String>,
    /// `all` if that is asked of every agent.
    pub audience: Option<String>,
    /// What the map shows, if not the agent's neighbours: `broken` or `all`.
    pub map: Option<String>,
    /// What its author tells the reader first. It is plain text.
    pub caption: Option<String>,
    /// The rule whose page is open.
    pub rule: Option<String>,
    /// A digest of the result when it was shared.
    pub seen: Option<String>,
}

impl Link {
    /// A link to `workspace` with nothing open.
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace, ..Self::default() }
    }

    /// The address to give to other people, in the playground at `base`.
    ///
    /// # Errors
    /// A browser would refuse the address, or we would refuse what it holds.
    pub fn to_url(&self, base: &str) -> Result<String, NoLink> {
        let json = share::to_json(&self.workspace).map_err(NoLink::Refused)?;
        let url = format!("{base}{}", self.fragment_of(&json));
        if url.len() + ROOM_FOR_QUERY > limits::LINK_BYTES { Err(NoLink::TooLong(url.len())) } else { Ok(url) }
    }

    /// The fragment, with its `#`, however long it is.
    pub fn to_fragment(&self) -> String {
        self.fragment_of(&self.workspace.to_json())
    }

    fn parameters(&self) -> [(&'static str, &Option<String>); 9] {
        [
            ("file", &self.file),
            ("agent", &self.agent),
            ("panel", &self.panel),
            ("try", &self.question),
            ("for", &self.audience),
            ("map", &self.map),
            ("caption", &self.caption),
            ("rule", &self.rule),
            ("seen", &self.seen),
        ]
    }

    fn fragment_of(&self, json: &str) -> String {
        let mut fragment = format!("#w1={}", pack(json.as_bytes()));
        for (key, value) in self.parameters() {
            let Some(value) = value else { continue };
            fragment.extend(["&", key, "="].into_iter().chain(utf8_percent_encode(value, ESCAPED)));
            if fragment.ends_with('.') {
                fragment.replace_range(fragment.len() - 1.., "%2E");
            }
        }
        fragment
    }

    /// Reads a URL or its fragment. `None` means that it holds no workspace, as `#lesson=…` does.
    ///
    /// What mail and chat tools do is undone: wrapped lines, escaped `#`, `=`, `&` and `_`, and
    /// punctuation at the end. Parameters that we don't know are passed over.
    ///
    /// # Errors
    /// Says whether the link is cut off, garbled, too large, or in a newer format.
    pub fn parse(url: &str) -> Result<Option<Self>, LinkError> {
        let fragment = fragment(url);
        let parameters: Vec<_> = fragment.split('&').filter_map(|parameter| parameter.split_once('=')).collect();
        let version = |key: &str| key.strip_prefix('w')?.parse::<u64>().ok();
        let Some(at) = parameters.iter().position(|(key, _)| version(key).is_some()) else { return Ok(None) };
        match version(parameters[at].0) {
            Some(1) => {}
            Some(newer @ 2..) => return Err(LinkError::NewerFormat(newer)),
            _ => return Err(LinkError::Garbled),
        }
        let payload = parameters[at].1;
        let end_arrived = at + 1 < parameters.len() && !has_ellipsis(payload);
        let json = unpack(payload).map_err(|error| match error {
            LinkError::CutOff if end_arrived => LinkError::Garbled,
            other => other,
        })?;
        let value = |wanted| {
            let (_, value) = parameters.iter().find(|(key, _)| *key == wanted)?;
            Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        Ok(Some(Self {
            workspace: Workspace::from_json(&json)?,
            file: value("file"),
            agent: value("agent"),
            panel: value("panel"),
            question: value("try"),
            audience: value("for"),
            map: value("map"),
            caption: value("caption"),
            rule: value("rule"),
            seen: value("seen"),
        }))
    }
}

fn fragment(url: &str) -> String {
    let fragment = url.rsplit_once('#').or_else(|| url.split_once("%23")).map_or(url, |(_, fragment)| fragment);
    let escaped_whole = matches!(fragment.as_bytes(), [b'w', _, b'%', b'3', b'D' | b'd', ..]);
    let fragment = if escaped_whole { percent_decode_str(fragment).decode_utf8_lossy() } else { fragment.into() };
    fragment.trim().trim_end_matches(PUNCTUATION).replace("&amp;", "&").replace(['\r', '\n', '\\'], "")
}

fn has_ellipsis(text: &str) -> bool {
    ["…", "%E2%80%A6", "..."].iter().any(|ellipsis| text.contains(ellipsis))
}

/// Compresses `bytes` with zlib and writes them in unpadded base64url.
pub fn pack(bytes: &[u8]) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9))
}

/// Undoes [`pack`], inflating no more than [`limits::WORKSPACE_BYTES`].
///
/// Characters that base64 lacks are passed over: the checksum proves whether what is left is whole.
///
/// # Errors
/// Says whether `text` is cut off, garbled or too large.
pub fn unpack(text: &str) -> Result<Vec<u8>, LinkError> {
    let mut digits: Vec<u8> = percent_decode_str(text)
        .filter_map(|byte| match byte {
            b'+' | b'-' => Some(b'-'),
            b'/' | b'_' => Some(b'_'),
            _ => byte.is_ascii_alphanumeric().then_some(byte),
        })
        .collect();
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let compressed = BASE64.decode(digits).map_err(|_| LinkError::Garbled)?;
    decompress_to_vec_zlib_with_limit(&compressed, limits::WORKSPACE_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge(WorkspaceError::TooLarge),
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutOff,
        _ if has_ellipsis(text) => LinkError::CutOff,
        _ => LinkError::Garbled,
    })
}

/// Why a workspace makes no link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoLink {
    /// The address would have this many characters, which is more than a browser opens.
    TooLong(usize),
    /// We would refuse to open it, for this reason.
    Refused(WorkspaceError),
}

impl Words for NoLink {
    fn words(&self) -> Message {
        match self {
            Self::TooLong(_) => say!(link_too_long, mebibytes = limits::LINK_BYTES >> 20),
            Self::Refused(cause) => say!(link_refused, cause),
        }
    }
}

display!(NoLink);

impl std::error::Error for NoLink {}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// Its end is missing.
    CutOff,
    /// Some of it was changed.
    Garbled,
    /// It is past the limit that the cause names.
    TooLarge(WorkspaceError),
    /// It has this format version, which a later release wrote.
    NewerFormat(u64),
    /// It arrived whole, but what it holds is not an acceptable workspace.
    Invalid(WorkspaceError),
}

impl From<WorkspaceError> for LinkError {
    fn from(error: WorkspaceError) -> Self {
        match error {
            WorkspaceError::NewerVersion(version) => Self::NewerFormat(version),
            WorkspaceError::Malformed(_) | WorkspaceError::BadPath(_) => Self::Invalid(error),
            _ => Self::TooLarge(error),
        }
    }
}

impl Words for LinkError {
    fn words(&self) -> Message {
        match self {
            Self::CutOff => say!(link_cut_off),
            Self::Garbled => say!(link_garbled),
            Self::TooLarge(cause) => say!(link_too_large, cause),
            Self::NewerFormat(version) => {
                say!(link_newer_format, version)
            }
            Self::Invalid(cause) => say!(link_invalid, cause),
        }
    }
}

display!(LinkError);

impl std::error::Error for LinkError {}
