//! Places in a text, and the few JavaScript string habits that show in Claude Code's behaviour.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// Byte offsets in a file's [text](crate::Contents::text).
pub(crate) type Span = Range<usize>;

/// What a [`Place`] is in: a file, or a part of the session. Sources are in the order of their [names](Self::name).
///
/// A string converts into the file at that path, whatever the path is.
///
/// ```
/// use whichagent_core::Source;
///
/// assert_eq!(Source::from("env").path(), Some("env"));
/// assert_eq!(Source::named("env"), Source::Env);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The file at this path of the workspace.
    File(Arc<str>),
    /// The JSON given to `--agents`.
    AgentsFlag,
    /// The command line, whose text is one argument a line.
    Args,
    /// The environment, whose text is one `NAME=value` a line.
    Env,
    /// The workspace as a whole, such as its calls or its version. It has no text.
    Workspace,
}

impl Source {
    /// Its path, if it is a file.
    pub fn path(&self) -> Option<&str> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// How it is shown and stored: a path, `--agents`, `args`, `env` or `workspace`.
    pub fn name(&self) -> &str {
        match self {
            Self::File(path) => path,
            Self::AgentsFlag => "--agents",
            Self::Args => "args",
            Self::Env => "env",
            Self::Workspace => "workspace",
        }
    }

    /// Reads a [name](Self::name). One that a part of the session has means that part, and not a file.
    pub fn named(name: &str) -> Self {
        let parts = [Self::AgentsFlag, Self::Args, Self::Env, Self::Workspace];
        parts.into_iter().find(|part| part.name() == name).unwrap_or_else(|| name.into())
    }
}

impl Ord for Source {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name().cmp(other.name()).then_with(|| self.path().is_some().cmp(&other.path().is_some()))
    }
}

impl PartialOrd for Source {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<&str> for Source {
    fn from(path: &str) -> Self {
        Self::File(path.into())
    }
}

impl From<&String> for Source {
    fn from(path: &String) -> Self {
        path.as_str().into()
    }
}

impl From<String> for Source {
    fn from(path: String) -> Self {
        path.as_str().into()
    }
}

impl From<&Self> for Source {
    fn from(source: &Self) -> Self {
        source.clone()
    }
}

/// A stretch of one text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file, or the part of the session.
    pub file: Source,
    /// Byte offsets in its [text](crate::Analysis::text), on character boundaries.
    pub span: Range<usize>,
}

impl Place {
    pub(crate) fn new(file: impl Into<Source>, span: Span) -> Self {
        Self { file: file.into(), span }
    }
}

/// A line and a column, both from 1. Columns count characters; a byte-order mark is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Position {
    /// The position of the byte `offset` of `text`.
    pub(crate) fn of(text: &str, offset: usize) -> Self {
        let before = without_bom(&text[..text.floor_char_boundary(offset)]);
        let in_line = before.rsplit_once('\n').map_or(before, |(_, last)| last);
        Self { line: before.matches('\n').count() + 1, column: in_line.chars().count() + 1 }
    }
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Where `part`, which must be a slice of `text`, lies in it.
pub(crate) fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The line that has the byte `offset`, without its line end.
pub(crate) fn line_at(text: &str, offset: usize) -> Span {
    let start = text[..offset].rfind('\n').map_or(0, |before| before + 1);
    start..start + text[start..].lines().next().map_or(0, str::len)
}

/// What ends the first line.
pub(crate) fn line_end(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}

/// JavaScript's white space, which has U+FEFF and lacks U+0085.
pub(crate) fn is_space(c: char) -> bool {
    c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// A string's length as JavaScript counts it.
pub(crate) fn utf16_len(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

/// JavaScript's `parseInt(text, 10)`: the integer that a text starts with.
pub(crate) fn leading_integer(text: &str) -> Option<i64> {
    let text = trim(text);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digits = &unsigned[..unsigned.bytes().take_while(u8::is_ascii_digit).count()];
    let size = (!digits.is_empty()).then(|| digits.parse().unwrap_or(i64::MAX))?;
    Some(if text.starts_with('-') { -size } else { size })
}

/// The name with all but ASCII letters, digits, `_` and `-` replaced, once for each UTF-16 unit.
pub(crate) fn sanitized(name: &str, replacement: char) -> String {
    let kept = |unit: u16| u8::try_from(unit).ok().filter(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte));
    name.encode_utf16().map(|unit| kept(unit).map_or(replacement, char::from)).collect()
}

/// The name in lower case without white space, dashes and `_`, and with ASCII for its full-width forms.
pub(crate) fn loosely(name: &str) -> String {
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c };
    let is_gap = |c: &char| is_space(*c) || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}');
    if name.is_ascii() {
        let mut loose = name.to_ascii_lowercase();
        loose.retain(|c| !is_gap(&c));
        return loose;
    }
    name.to_lowercase().chars().map(narrow).filter(|c| !is_gap(c)).collect()
}

/// Whether it is a Chinese character. No space parts the words that those make.
pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}

pub(crate) fn is_cyrillic(c: char) -> bool {
    matches!(c, '\u{400}'..='\u{52f}')
}

/// The candidate that `typed` is most likely a slip for, if any is near.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = as_typed(typed);
    let allowed = slips_allowed_in(&typed);
    let length = |candidate: &str| candidate.bytes().filter(|byte| !b"-_ ".contains(byte)).count();
    let near_in_length = candidates.into_iter().filter(|it| length(it).abs_diff(typed.len()) <= allowed);
    // One slip adds a letter and takes one away at most, which is quicker to see than the distance.
    let letters = |name: &str| name.bytes().filter(u8::is_ascii_alphabetic).fold(0u32, |set, it| set | 1 << (it % 32));
    let typed_letters = letters(&typed);
    let near = near_in_length.filter(|it| (letters(it) ^ typed_letters).count_ones() as usize <= 2 * allowed);
    let distances = near.map(|candidate| (strsim::osa_distance(&typed, &loosely(candidate)), candidate));
    distances.filter(|(distance, _)| *distance <= allowed).min_by_key(|(distance, _)| *distance).map(|(_, near)| near)
}

/// The part of a name that is searched for slips, in its loose form.
pub(crate) fn as_typed(name: &str) -> String {
    loosely(&name[..name.floor_char_boundary(80)])
}

pub(crate) fn slips_allowed_in(typed: &str) -> usize {
    (typed.len() / 4).min(2)
}

/// Whether `name` fits `pattern`, in which `*` stands for any text.
pub(crate) fn matches_glob(pattern: &str, name: &str) -> bool {
    matches_pieces(pattern.split('*'), name)
}

/// Whether `text` is these pieces in order, with any text between one and the next.
pub(crate) fn matches_pieces<'a>(mut pieces: impl DoubleEndedIterator<Item = &'a str>, text: &str) -> bool {
    let first = pieces.next().unwrap_or_default();
    let Some(last) = pieces.next_back() else { return text == first };
    let Some(mut rest) = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last)) else { return false };
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    true
}
