//! One word of a command: its text, and what the shell fills in.
//!
//! brush-parser has a grammar for words too. It ends `"$(cat <<'EOF' …)"` at the first `)` of the heredoc, and takes
//! exponential time over unmatched brackets. So quotes are read here, and its tokenizer says where an expansion ends.

use brush_parser::{TokenizerError, unquote_str};

use super::reader::Reader;
use super::{Script, ShellError};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Word {
    /// As it is written, with its quotes.
    pub(crate) raw: String,
    pub(crate) parts: Vec<Part>,
}

/// A stretch of a word. `quoted` says that the shell neither splits it nor matches it against files.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    /// Characters that stand for themselves, without their quotes and backslashes.
    Text { text: String, quoted: bool },
    /// A leading `~` or `~user`.
    Tilde { user: String },
    /// `$NAME`, `${NAME}`, `$1` or `$@`.
    Variable { name: String, raw: String, quoted: bool },
    /// The output of other commands.
    Substitution { kind: SubstitutionKind, script: Script, raw: String, quoted: bool },
    /// Anything else that the shell works out, such as `${NAME:-default}` or `$((1 + 1))`, with the commands in it.
    Expansion { raw: String, scripts: Vec<Script>, quoted: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubstitutionKind {
    /// `$(…)`
    Dollar,
    Backquote,
    /// `<(…)` or `>(…)`
    Process,
}

impl Word {
    /// Text in which nothing is special.
    pub(super) fn verbatim(text: &str) -> Self {
        Self { raw: text.into(), parts: vec![Part::Text { text: text.into(), quoted: true }] }
    }

    /// The text without its quotes, if the shell fills nothing in. Globs and braces stay as they are.
    pub(crate) fn literal(&self) -> Option<String> {
        self.parts.iter().all(|part| matches!(part, Part::Text { .. })).then(|| self.unquoted())
    }

    /// The text without its quotes. What the shell fills in stays as it is written.
    pub(crate) fn unquoted(&self) -> String {
        self.parts.iter().map(Part::unquoted).collect()
    }

    /// Whether the shell matches it against the names of files.
    pub(crate) fn has_glob(&self) -> bool {
        let bare = self.bare_text();
        bare.contains(['*', '?']) || bare.split_once('[').is_some_and(|(_, rest)| rest.contains(']'))
    }

    /// Whether the shell makes several words of it, as of `{a,b}` or `{1..3}`.
    pub(crate) fn has_braces(&self) -> bool {
        let bare = self.bare_text();
        let inside = bare.split_once('{').and_then(|(_, rest)| rest.rsplit_once('}'));
        inside.is_some_and(|(inside, _)| inside.contains(',') || inside.contains(".."))
    }

    /// What the shell runs to fill it in.
    pub(crate) fn scripts(&self) -> Vec<&Script> {
        self.parts.iter().flat_map(Part::scripts).collect()
    }

    /// The characters that stand outside quotes.
    fn bare_text(&self) -> String {
        let bare = self.parts.iter().filter(|part| matches!(part, Part::Text { quoted: false, .. }));
        bare.map(Part::unquoted).collect()
    }
}

impl Part {
    pub(crate) fn unquoted(&self) -> String {
        match self {
            Self::Text { text, .. } => text.clone(),
            Self::Tilde { user } => format!("~{user}"),
            Self::Variable { raw, .. } | Self::Substitution { raw, .. } | Self::Expansion { raw, .. } => raw.clone(),
        }
    }

    fn scripts(&self) -> &[Script] {
        match self {
            Self::Substitution { script, .. } => std::slice::from_ref(script),
            Self::Expansion { scripts, .. } => scripts,
            Self::Text { .. } | Self::Tilde { .. } | Self::Variable { .. } => &[],
        }
    }
}

/// Which characters are special.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Bare,
    Double,
    /// As between double quotes, but a double quote is text too.
    Heredoc,
}

impl Quoting {
    fn is_escapable(self, c: char) -> bool {
        self == Self::Bare || matches!(c, '$' | '`' | '\\' | '\n') || (self == Self::Double && c == '"')
    }
}

impl Reader {
    pub(super) fn word(&mut self, raw: &str) -> Result<Word, ShellError> {
        let user = raw.strip_prefix('~').and_then(|rest| rest.split('/').next());
        let user = user.filter(|user| user.chars().all(|c| c.is_ascii_alphanumeric() || "._-+".contains(c)));
        let mut parts = Vec::from_iter(user.map(|user| Part::Tilde { user: user.into() }));
        parts.extend(self.parts(&raw[user.map_or(0, |user| 1 + user.len())..], Quoting::Bare)?);
        Ok(Word { raw: raw.into(), parts })
    }

    /// The body of a heredoc whose delimiter is not quoted.
    pub(super) fn heredoc(&mut self, body: &str) -> Result<Word, ShellError> {
        Ok(Word { raw: body.into(), parts: self.parts(body, Quoting::Heredoc)? })
    }

    /// Text with a syntax of its own, such as arithmetic or an array. Only the commands in it are read.
    pub(super) fn opaque_word(&mut self, raw: &str) -> Result<Word, ShellError> {
        let part = Part::Expansion { raw: raw.into(), scripts: self.scripts_in(raw)?, quoted: false };
        Ok(Word { raw: raw.into(), parts: vec![part] })
    }

    fn scripts_in(&mut self, text: &str) -> Result<Vec<Script>, ShellError> {
        // As in `${X:-<(command)}`, which would otherwise hide that command.
        if text.contains("<(") || text.contains(">(") {
            return Err(ShellError::TooComplex);
        }
        let parts = self.nested(|reader| reader.parts(text, Quoting::Heredoc))?;
        Ok(parts.iter().flat_map(Part::scripts).cloned().collect())
    }

    fn parts(&mut self, mut rest: &str, mut quoting: Quoting) -> Result<Vec<Part>, ShellError> {
        let mut parts = Vec::new();
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let quoted = quoting != Quoting::Bare;
            let (part, length) = match (first, after.chars().next(), quoting) {
                ('\\', Some('\n'), _) => (text("", quoted), 2),
                ('\\', Some(c), _) if quoting.is_escapable(c) => (text(c, true), 1 + c.len_utf8()),
                ('\'', _, Quoting::Bare) => {
                    let (inside, _) = after.split_once('\'').ok_or(ShellError::OpenQuote)?;
                    (text(inside, true), inside.len() + 2)
                }
                ('"', _, Quoting::Bare | Quoting::Double) => {
                    quoting = if quoted { Quoting::Bare } else { Quoting::Double };
                    (text("", true), 1)
                }
                ('$', Some('"'), Quoting::Bare) => (text("", true), 1),
                ('$', Some('\''), Quoting::Bare) => ansi_c_string(rest)?,
                ('$', Some('(' | '{' | '['), _) => self.bracketed(rest, quoted)?,
                ('$', ..) => variable(rest, quoted),
                ('`', ..) => self.backquoted(rest, quoting)?,
                // The tokenizer took this for quoted, so it and bash disagree on where the word ends.
                (' ' | '\t' | '\n' | ';' | '&' | '|' | '<' | '>', _, Quoting::Bare) => {
                    return Err(ShellError::TooComplex);
                }
                _ => (text(first, quoted), first.len_utf8()),
            };
            push(&mut parts, part);
            rest = &rest[length..];
        }
        if quoting == Quoting::Double { Err(ShellError::OpenQuote) } else { Ok(parts) }
    }

    /// The `$(…)`, `$((…))`, `${…}` or `$[…]` that `text` starts with, and its length.
    fn bracketed(&mut self, text: &str, quoted: bool) -> Result<(Part, usize), ShellError> {
        let length = self.bracketed_length(text)?;
        let (raw, inside) = (text[..length].to_owned(), &text[2..length - 1]);
        // The tokenizer loses the inside of an expansion that follows `<<EOF` on the same line.
        if inside.trim_matches([' ', '\t', '(', ')']).is_empty() {
            return Err(ShellError::TooComplex);
        }
        let is_arithmetic = inside.starts_with('(') && is_one_group(inside);
        let part = if text.starts_with("$(") && !is_arithmetic {
            let script = self.nested(|reader| reader.script(inside))?;
            Part::Substitution { kind: SubstitutionKind::Dollar, script, raw, quoted }
        } else if text.starts_with("${") && name_length(inside) == inside.len() {
            Part::Variable { name: inside.into(), raw, quoted }
        } else {
            Part::Expansion { scripts: self.scripts_in(inside)?, raw, quoted }
        };
        Ok((part, length))
    }

    /// The expansion ends at the first closing bracket up to which the tokenizer finds nothing left open.
    fn bracketed_length(&mut self, text: &str) -> Result<usize, ShellError> {
        let closer = match text.as_bytes()[1] {
            b'(' => ')',
            b'{' => '}',
            _ => ']',
        };
        let mut end = 0;
        loop {
            end += text[end..].find(closer).ok_or(ShellError::Syntax)? + 1;
            let awaited = match self.tokenize(&text[..end])? {
                Ok(_) => return Ok(end),
                Err(TokenizerError::UnterminatedSingleQuote(_)) => "'".into(),
                Err(TokenizerError::UnterminatedHereDocuments(delimiter, _)) => unquote_str(&delimiter),
                Err(_) => continue,
            };
            // No bracket before the end of that quote or heredoc can be the one.
            end += text[end..].find(&awaited).unwrap_or(0);
        }
    }

    /// The `` `…` `` that `text` starts with, and its length.
    fn backquoted(&mut self, text: &str, quoting: Quoting) -> Result<(Part, usize), ShellError> {
        let inside = until_unescaped(&text[1..], '`')?;
        let mut command = String::new();
        let mut chars = inside.chars().peekable();
        while let Some(c) = chars.next() {
            let is_escaped = |next: &char| "$`\\".contains(*next) || (*next == '"' && quoting == Quoting::Double);
            command.push(if c == '\\' { chars.next_if(is_escaped).unwrap_or(c) } else { c });
        }
        let script = self.nested(|reader| reader.script(&command))?;
        let (length, quoted) = (inside.len() + 2, quoting != Quoting::Bare);
        Ok((
            Part::Substitution { kind: SubstitutionKind::Backquote, script, raw: text[..length].into(), quoted },
            length,
        ))
    }
}

fn text(text: impl Into<String>, quoted: bool) -> Part {
    Part::Text { text: text.into(), quoted }
}

/// Text joins the text before it, if both are quoted alike.
fn push(parts: &mut Vec<Part>, part: Part) {
    match (parts.last_mut(), part) {
        (Some(Part::Text { text, quoted }), Part::Text { text: more, quoted: also }) if *quoted == also => {
            text.push_str(&more);
        }
        (_, part) => parts.push(part),
    }
}

/// Whether the first bracket closes at the very end. `$((a) | (b))` runs commands, though it looks like arithmetic.
fn is_one_group(text: &str) -> bool {
    let mut depth = 0;
    let closes = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    });
    closes == Some(text.len() - 1)
}

/// The `$NAME` that `rest` starts with, and its length. A `$` before anything else is text.
fn variable(rest: &str, quoted: bool) -> (Part, usize) {
    match 1 + name_length(&rest[1..]) {
        1 => (text('$', quoted), 1),
        length => (Part::Variable { name: rest[1..length].into(), raw: rest[..length].into(), quoted }, length),
    }
}

fn name_length(text: &str) -> usize {
    match text.bytes().next() {
        Some(b'0'..=b'9' | b'@' | b'*' | b'#' | b'?' | b'-' | b'$' | b'!') => 1,
        _ => text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count(),
    }
}

/// The text before the first `closer` that has no backslash in front.
fn until_unescaped(text: &str, closer: char) -> Result<&str, ShellError> {
    let mut chars = text.char_indices();
    while let Some((index, c)) = chars.next() {
        if c == closer {
            return Ok(&text[..index]);
        }
        if c == '\\' {
            chars.next();
        }
    }
    Err(ShellError::OpenQuote)
}

/// The `$'…'` that `rest` starts with, and its length.
fn ansi_c_string(rest: &str) -> Result<(Part, usize), ShellError> {
    let inside = until_unescaped(&rest[2..], '\'')?;
    let length = inside.len() + 3;
    let part = match unescape(inside) {
        Some(decoded) => text(decoded, true),
        None => Part::Expansion { raw: rest[..length].into(), scripts: Vec::new(), quoted: true },
    };
    Ok((part, length))
}

/// `None` for an escape that gives no text of its own: a NUL, a control key, or one byte of a longer character.
fn unescape(mut rest: &str) -> Option<String> {
    let mut decoded = String::new();
    while let Some((before, escape)) = rest.split_once('\\') {
        let number = |skip: usize, most: usize, radix: u32| {
            let end = skip + escape[skip..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
            let code = u32::from_str_radix(&escape[skip..end], radix).ok().filter(|code| *code != 0)?;
            Some((char::from_u32(code)?, end))
        };
        let (c, length) = match escape.chars().next()? {
            'n' => ('\n', 1),
            't' => ('\t', 1),
            'r' => ('\r', 1),
            'e' | 'E' => ('\x1b', 1),
            c @ ('\\' | '\'' | '"' | '?') => (c, 1),
            '0'..='7' => number(0, 3, 8).filter(|(c, _)| c.is_ascii())?,
            'x' => number(1, 2, 16).filter(|(c, _)| c.is_ascii())?,
            'u' => number(1, 4, 16)?,
            'U' => number(1, 8, 16)?,
            _ => return None,
        };
        decoded.push_str(before);
        decoded.push(c);
        rest = &escape[length..];
    }
    Some(decoded + rest)
}
