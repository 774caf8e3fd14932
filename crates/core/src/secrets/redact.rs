//! The one place where people's text is made fit to show: no likely secret, and nothing that steers a terminal.

use std::borrow::Cow;
use std::ops::Range;

use whichagent_words::Message;

use super::known::{Known, Sought};
use super::private::{self, Found, Private, of_secrets, union};
use super::scan::{self, REACH};
use super::{MASK, Secret, arguments, encoding, in_any_encoding, in_arguments, in_file, in_variables, replace};
use crate::engine::text::span_of;
use crate::engine::workspace::{Contents, Workspace};

/// Masks the secrets of one workspace in any text about it, and spells out control characters.
///
/// A message often quotes a value without the name that shows it to be a secret, or only a part of it. So a
/// redactor learns the secrets from the files first.
///
/// ```
/// use whichagent_core::{Workspace, secrets::Redactor};
///
/// let mut workspace = Workspace::default();
/// workspace.env.insert("DB_PASSWORD".into(), "Summer24up".into());
///
/// let redactor = Redactor::of(&workspace);
/// assert_eq!(redactor.line("`Summer24up` is\u{1b}[2J no model"), r"`REDACTED` is\u{1b}[2J no model");
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Redactor {
    known: Known,
}

impl std::fmt::Debug for Redactor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Redactor").finish_non_exhaustive()
    }
}

impl Redactor {
    /// Learns the secrets of a workspace's files, arguments and variables.
    pub fn of(workspace: &Workspace) -> Self {
        let mut redactor = Self::default();
        redactor.learn_secrets(workspace);
        redactor
    }

    /// Learns the secrets of one more workspace, and its private values too: those of variables and headers, and the
    /// credentials and queries of addresses. Unlike [`Self::of`], this reads every file's frontmatter again.
    pub fn learn_private(&mut self, workspace: &Workspace) {
        self.learn_secrets(workspace);
        let is_public = |value: &str| workspace.files.keys().any(|path| path.contains(value));
        let mut learn = |text: &str, found: Vec<Found>| {
            private::unmodelled(found).iter().for_each(|it| self.known.add_private(text, it, &is_public));
        };
        for contents in workspace.files.values() {
            let text = encoding::decoded(contents);
            let secrets = if contents.as_str().is_some() { Vec::new() } else { super::in_bytes(text.as_bytes()) };
            learn(&text, union(private::by_place(text.as_bytes()), secrets));
        }
        for argument in &workspace.args {
            learn(argument, private::by_place(argument.as_bytes()));
        }
        for (name, value) in &workspace.env {
            learn(value, vec![Found::new(0..value.len(), Private::Variable(name.clone()))]);
        }
    }

    /// Learns what may be secret in a command that is in no file.
    pub fn learn_command(&mut self, command: &str) {
        let text = command.as_bytes();
        self.known.add_secrets(command, &scan::configuration(text));
        for found in arguments::in_judged_command(text, 0..text.len()) {
            self.known.add_private(command, &found, &|_| false);
        }
    }

    fn learn_secrets(&mut self, workspace: &Workspace) {
        for contents in workspace.files.values() {
            self.known.add_secrets(contents.text(), &in_file(contents));
        }
        let arguments = workspace.args.iter().zip(in_arguments(workspace));
        for (value, secrets) in arguments.chain(workspace.env.values().zip(in_variables(workspace))) {
            self.known.add_secrets(value, &secrets);
        }
    }

    pub(crate) fn of_file(contents: &Contents) -> Self {
        let mut redactor = Self::default();
        redactor.known.add_secrets(contents.text(), &in_file(contents));
        redactor
    }

    /// The text as one line of a message or a table: masked, and with every control character spelt out.
    pub fn line<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt_out(self.masked(text), Layout::OneLine)
    }

    /// Treats each argument of a message as a [line](Self::line). The catalogue's own words are never masked.
    pub fn fit_to_show(&self, message: &mut Message) {
        message.change_literals(&|_, text| {
            if let Cow::Owned(shown) = self.line(text) {
                *text = shown;
            }
        });
    }

    /// The same as [`Self::line`], but line breaks and tabs stay.
    pub fn lines<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt_out(self.masked(text), Layout::Kept)
    }

    /// Output of any kind, with [`MASK`] for each secret. It is judged as prose, and control characters stay.
    pub fn mask<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.replaced(text, scan::prose(text.as_bytes()), |_| MASK.into())
    }

    /// The same with a star for each character, for text that is laid out in columns already.
    pub fn star<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.replaced(text, scan::prose(text.as_bytes()), |secret| "*".repeat(secret.chars().count()).into())
    }

    /// An [`excerpt`] that also has stars for all that was learnt.
    pub fn excerpt(&self, text: &str, part: Range<usize>) -> String {
        // The text may be a command line or a list of variables, so what is near is judged as configuration too.
        let around = part.start.saturating_sub(REACH)..text.ceil_char_boundary(part.end + REACH);
        let start = text.floor_char_boundary(around.start);
        let near = &text.as_bytes()[start..around.end];
        let nearby = union(of_secrets(scan::configuration(near)), self.repeated_in(near, Sought::AlsoQuotations));
        let nearby = nearby.into_iter().map(|found| start + found.range.start..start + found.range.end);
        let private = union(private::in_file(text.as_bytes()), private::unmodelled(assignments(text, &part)));

        let mut is_secret = vec![false; part.len()];
        let in_part = |offset: usize| offset.clamp(part.start, part.end) - part.start;
        for range in private.into_iter().map(|found| found.range).chain(nearby) {
            is_secret[in_part(range.start)..in_part(range.end)].fill(true);
        }
        let mut shown = String::with_capacity(part.len());
        for (at, character) in marked(&text[part]).char_indices() {
            if is_secret[at] && !matches!(character, '\r' | '\n' | '\t') {
                shown.extend(std::iter::repeat_n('*', character.len_utf8()));
            } else {
                shown.push(character);
            }
        }
        shown
    }

    /// A file with [`MASK`] for its secrets, its private values and all that was learnt. It keeps its lines.
    pub fn mask_file(&self, file: &[u8]) -> Vec<u8> {
        in_any_encoding(file, |text| {
            replace(text, &union(private::in_file(text), self.repeated_in(text, Sought::AlsoQuotations)))
        })
    }

    /// The places in a file where a value that was learnt stands.
    pub(crate) fn repeated_in(&self, text: &[u8], sought: Sought) -> Vec<Found> {
        self.known.in_file(text, sought)
    }

    fn masked<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.replaced(text, scan::configuration(text.as_bytes()), |_| MASK.into())
    }

    fn replaced<'a>(&self, text: &'a str, mut secrets: Vec<Secret>, by: fn(&str) -> Cow<'static, str>) -> Cow<'a, str> {
        secrets.extend(self.known.in_message(text.as_bytes()));
        if secrets.is_empty() {
            return text.into();
        }
        let (mut masked, mut copied) = (String::new(), 0);
        for Secret { range, .. } in scan::merged(secrets) {
            masked.extend([&text[copied..range.start], &by(&text[range.clone()])]);
            copied = range.end;
        }
        (masked + &text[copied..]).into()
    }
}

/// Spells out the control characters of a text that must keep its secrets, such as a patch on a terminal.
/// Line breaks and tabs stay.
pub fn escape(text: &str) -> Cow<'_, str> {
    spelt_out(text.into(), Layout::Kept)
}

/// A part of a file's text, with stars for its secrets and private values, and a mark for each control character but line breaks and
/// tabs. It has the same length in bytes, so spans still fit. Each call scans the whole text.
///
/// # Panics
/// If `part` is not a range of `text` on character boundaries.
pub fn excerpt(text: &str, part: Range<usize>) -> String {
    Redactor::default().excerpt(text, part)
}

/// The text with a mark of the same length in bytes for each control character but line breaks and tabs.
pub fn marked(text: &str) -> String {
    let is_marked = |at: usize, character| steers(character) && !Layout::Kept.keeps(&text[at..]);
    let shown = |(at, it): (usize, char)| if is_marked(at, it) { ['?', '¿', '�'][it.len_utf8() - 1] } else { it };
    text.char_indices().map(shown).collect()
}

/// The values of the lines in `part` that read `NAME=value`, as the session's variables do.
fn assignments(text: &str, part: &Range<usize>) -> Vec<Found> {
    let is_name = |name: &str| name.starts_with(char::is_uppercase) && name.bytes().all(scan::is_word);
    let assignment = |line: &str| {
        let (name, value) = line.split_once('=').filter(|(name, _)| is_name(name))?;
        Some(Found::new(span_of(text, value), Private::Variable(name.into())))
    };
    text[part.clone()].lines().filter_map(assignment).collect()
}

/// What becomes of line breaks and tabs.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    OneLine,
    Kept,
}

impl Layout {
    /// Whether the character that `rest` starts with is one to keep. A CR alone would overwrite its line.
    fn keeps(self, rest: &str) -> bool {
        self == Self::Kept && (rest.starts_with(['\n', '\t']) || rest.starts_with("\r\n"))
    }
}

/// Whether a character moves a terminal's cursor, starts an escape sequence or changes the order of what is shown.
fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spelt_out(text: Cow<'_, str>, layout: Layout) -> Cow<'_, str> {
    let is_spelt_out = |(at, character): (usize, char)| steers(character) && !layout.keeps(&text[at..]);
    if !text.char_indices().any(is_spelt_out) {
        return text;
    }
    let mut shown = String::new();
    for (at, character) in text.char_indices() {
        if is_spelt_out((at, character)) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}
