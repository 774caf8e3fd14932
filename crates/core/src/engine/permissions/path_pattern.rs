//! The paths of `Read(…)` and `Edit(…)` rules: gitignore patterns under one of four anchors.

use super::Effect;
use super::places::split_drive;
use crate::engine::paths::ROOT;

/// The folder that a pattern counts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Anchor {
    /// `//path`
    FileSystem,
    /// `/{root}/path`, which is `//path` for a path of the workspace.
    Workspace,
    /// `~/path`
    Home,
    /// `/path`
    Settings,
    /// `path` or `./path`
    WorkingFolder,
}

#[derive(Debug)]
pub(crate) struct PathPattern<'a> {
    pub(crate) anchor: Anchor,
    /// It starts with `!`, and takes back what earlier rules of its list match.
    pub(super) is_exception: bool,
    /// Its parts between slashes. `**` stands for any number of folders.
    pub(crate) parts: Vec<&'a str>,
}

impl<'a> PathPattern<'a> {
    pub(crate) fn parse(specifier: &'a str, effect: Effect) -> Self {
        let is_exception = specifier.starts_with('!');
        let (anchor, pattern) = split_anchor(specifier.strip_prefix('!').unwrap_or(specifier));
        // A folder stands for all that is in it.
        let folder = pattern.strip_suffix("/**");
        let mut parts: Vec<&str> = folder.unwrap_or(pattern).split('/').filter(|part| !part.is_empty()).collect();
        // `src/**` allows only the top `src`, but denies any.
        let is_fixed = anchor != Anchor::WorkingFolder || (folder.is_some() && effect == Effect::Allow);
        if parts.len() == 1 && !is_fixed {
            parts.insert(0, "**");
        }
        Self { anchor, is_exception, parts }
    }

    /// Whether it matches this path below its anchor, or a folder that holds it. Case does not count.
    pub(super) fn matches(&self, relative: &str) -> bool {
        let names: Vec<&str> = relative.split('/').filter(|name| !name.is_empty()).collect();
        !self.parts.is_empty() && !names.is_empty() && matches_start(&self.parts, &names)
    }
}

/// A pattern that is written as Windows writes paths, in the form that rules have: `C:\a\**` as `//c/a/**`.
pub(crate) fn in_posix_form(specifier: &str) -> String {
    let (start, rest) = match split_drive(specifier.trim_start_matches('/')) {
        Some((drive, rest)) => (format!("//{drive}"), rest),
        None => (String::new(), specifier),
    };
    // Claude Code writes these escapes itself. No name on Windows can hold a `*` or a `?`.
    let is_escape = |after: &str| after.starts_with(['[', ']', '(', ')', '!', '#', ' ']);
    let mut pieces = rest.split('\\');
    let mut pattern = start + pieces.next().unwrap_or_default();
    for piece in pieces {
        pattern.extend([if is_escape(piece) { "\\" } else { "/" }, piece]);
    }
    pattern
}

/// Whether a pattern names a drive as Windows does, as in `C:/` or `//C:/`.
pub(crate) fn has_drive(specifier: &str) -> bool {
    split_drive(specifier.trim_start_matches('/')).is_some()
}

fn split_anchor(pattern: &str) -> (Anchor, &str) {
    if let Some(rest) = pattern.strip_prefix("//") {
        (Anchor::FileSystem, rest)
    } else if let Some(rest) = pattern.strip_prefix("~/") {
        (Anchor::Home, rest)
    } else if let Some(rest) = pattern.strip_prefix('/') {
        rest.strip_prefix(ROOT).map_or((Anchor::Settings, rest), |rest| (Anchor::Workspace, rest))
    } else {
        (Anchor::WorkingFolder, pattern.strip_prefix("./").unwrap_or(pattern))
    }
}

/// Whether `parts` match the first few of `names`, or all of them.
fn matches_start(parts: &[&str], names: &[&str]) -> bool {
    let pattern: Vec<&str> = parts.iter().copied().chain(["**"]).collect();
    matches_sequence(&pattern, names, |part| *part == "**", |part, name| matches_name(part, name))
}

/// One step of a name's pattern.
enum Token {
    /// `*`
    AnyText,
    /// `?`
    AnyCharacter,
    /// `[a-z]` or `[!a-z]`, or one plain character.
    Class { ranges: Vec<(char, char)>, negated: bool },
}

pub(super) fn matches_name(pattern: &str, name: &str) -> bool {
    let name: Vec<char> = name.to_lowercase().chars().collect();
    let fits = |token: &Token, c: &char| match token {
        Token::AnyText | Token::AnyCharacter => true,
        Token::Class { ranges, negated } => ranges.iter().any(|(first, last)| (first..=last).contains(&c)) != *negated,
    };
    matches_sequence(&tokens(&pattern.to_lowercase()), &name, |token| matches!(token, Token::AnyText), fits)
}

fn tokens(pattern: &str) -> Vec<Token> {
    let plain = |c| Token::Class { ranges: vec![(c, c)], negated: false };
    let (mut tokens, mut chars) = (Vec::new(), pattern.chars());
    while let Some(c) = chars.next() {
        tokens.push(match c {
            '*' => Token::AnyText,
            '?' => Token::AnyCharacter,
            '\\' => plain(chars.next().unwrap_or(c)),
            '[' => match chars.as_str().split_once(']') {
                Some((inside, rest)) => {
                    chars = rest.chars();
                    class(inside)
                }
                None => plain(c),
            },
            _ => plain(c),
        });
    }
    tokens
}

fn class(inside: &str) -> Token {
    let members = inside.strip_prefix(['!', '^']);
    let characters: Vec<char> = members.unwrap_or(inside).chars().collect();
    let (mut ranges, mut rest) = (Vec::new(), &characters[..]);
    loop {
        let (range, after) = match rest {
            [first, '-', last, after @ ..] => ((*first, *last), after),
            [only, after @ ..] => ((*only, *only), after),
            [] => return Token::Class { ranges, negated: members.is_some() },
        };
        ranges.push(range);
        rest = after;
    }
}

/// Wildcard matching that only ever goes back to the last wildcard, so no pattern takes exponential time.
fn matches_sequence<P, T>(
    pattern: &[P],
    items: &[T],
    is_wildcard: impl Fn(&P) -> bool,
    fits: impl Fn(&P, &T) -> bool,
) -> bool {
    let (mut step, mut item) = (0, 0);
    let mut after_wildcard = None;
    while item < items.len() {
        match (pattern.get(step), after_wildcard) {
            (Some(next), _) if is_wildcard(next) => {
                step += 1;
                after_wildcard = Some((step, item));
            }
            (Some(next), _) if fits(next, &items[item]) => (step, item) = (step + 1, item + 1),
            (_, Some((retry_step, tried_item))) => {
                (step, item) = (retry_step, tried_item + 1);
                after_wildcard = Some((step, item));
            }
            (_, None) => return false,
        }
    }
    pattern[step..].iter().all(is_wildcard)
}
