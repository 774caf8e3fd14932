//! What a script's own lines say that its variables hold, and so what its words come to.

use std::collections::{BTreeMap, BTreeSet};

use crate::edit::quoting::unexpanded_word;
use crate::engine::shell::{self, Command, Part, RedirectKind, Script, Simple, Word};
use crate::limits;
use crate::order::Gather;

/// Values are as a workspace holds them: one that only the shell knows is [marked](shell::mark_unexpanded).
#[derive(Default)]
pub(in crate::edit) struct Variables {
    values: BTreeMap<String, String>,
    exported: BTreeSet<String>,
    /// The name of each assignment so far, for [`Self::doubt_since`].
    assigned: Vec<String>,
    /// Bytes that variables have stood for. `A=$A$A` doubles them on each line.
    expanded_bytes: usize,
}

impl Variables {
    pub(super) fn set(&mut self, name: &str, value: String) {
        self.values.insert(name.into(), value);
        self.assigned.push(name.into());
    }

    pub(super) fn set_unknown(&mut self, name: &str) {
        self.set(name, shell::mark_unexpanded(&format!("\"${name}\"")));
    }

    pub(super) fn export(&mut self, name: &str) {
        self.exported.insert(name.into());
    }

    pub(super) fn unset(&mut self, name: &str) {
        self.values.remove(name);
        self.exported.remove(name);
    }

    /// A point in the script, for [`Self::doubt_since`].
    pub(super) fn checkpoint(&self) -> usize {
        self.assigned.len()
    }

    /// What was assigned since then may not have been, as it stands under a condition.
    pub(super) fn doubt_since(&mut self, checkpoint: usize) {
        for name in self.assigned.split_off(checkpoint.min(self.assigned.len())) {
            self.set_unknown(&name);
        }
    }

    /// What a program that starts now is given.
    pub(super) fn environment(&self) -> BTreeMap<String, String> {
        self.exported.iter().filter_map(|name| Some((name.clone(), self.values.get(name)?.clone()))).gather()
    }

    /// The names that are set but not exported.
    pub(super) fn local_names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().filter(|name| !self.exported.contains(*name)).map(String::as_str)
    }

    /// The arguments that a program is given for these words.
    pub(in crate::edit) fn arguments(&mut self, words: &[Word]) -> Vec<String> {
        let mut arguments = Vec::new();
        for word in words {
            // A glob without a slash, such as `mcp__github__*`, is meant for Claude Code and matches no file.
            let is_many = word.has_braces() || (word.has_glob() && word.unquoted().contains('/'));
            let value = if is_many { shell::mark_unexpanded(&word.raw) } else { self.value(word) };
            let is_split = matches!(word.parts[..], [Part::Variable { quoted: false, .. }]);
            let inline =
                word.raw.split_once('=').filter(|(flag, _)| flag.starts_with("--") && shell::quote(flag) == *flag);
            match (shell::unexpanded(&value), inline) {
                (None, _) if is_split => arguments.extend(value.split_whitespace().map(String::from)),
                (Some(_), Some((flag, _))) => arguments.extend([flag.into(), self.value(&after_equals(word))]),
                _ => arguments.push(value),
            }
        }
        arguments
    }

    /// The name and the value of a word such as `NAME=value`, which `export` and `env` take.
    pub(super) fn assignment<'a>(&mut self, word: &'a Word) -> Option<(&'a str, String)> {
        let (name, _) = word.raw.split_once('=').filter(|(name, _)| shell::is_variable_name(name))?;
        Some((name, self.value(&after_equals(word))))
    }

    pub(super) fn value(&mut self, word: &Word) -> String {
        match self.known_text(&word.parts) {
            Some(text) if shell::unexpanded(&text).is_none() => text,
            _ => self.path_below_home(word).unwrap_or_else(|| shell::mark_unexpanded(&self.with_known_parts(word))),
        }
    }

    /// The text that a command is given by a heredoc or a here-string. If the shell fills a part of it in, this is one
    /// word that comes to the same text.
    pub(super) fn input(&mut self, command: &Simple) -> Option<String> {
        let parts = input_parts(command)?;
        Some(match self.known_text(&parts).filter(|text| shell::unexpanded(text).is_none()) {
            Some(text) => text,
            None => shell::mark_unexpanded(&self.spelt(&parts)),
        })
    }

    /// What `cat <<EOF` prints.
    pub(super) fn output(&mut self, command: &Command) -> Option<String> {
        self.input(as_cat(command)?)
    }

    fn known_text(&mut self, parts: &[Part]) -> Option<String> {
        parts.iter().map(|part| self.known_part(part)).collect()
    }

    fn known_part(&mut self, part: &Part) -> Option<String> {
        match part {
            Part::Text { text, .. } => Some(text.clone()),
            Part::Variable { name, .. } => {
                let value = self.values.get(name).filter(|value| shell::unexpanded(value).is_none())?;
                self.expanded_bytes += value.len();
                (self.expanded_bytes <= limits::FILE_BYTES).then(|| value.clone())
            }
            Part::Substitution { script, .. } => {
                self.known_text(&printed_by(script)?).filter(|text| shell::unexpanded(text).is_none())
            }
            Part::Tilde { .. } | Part::Expansion { .. } => None,
        }
    }

    /// `~/kit` or `$HOME/kit`, which a workspace knows as `~/kit`.
    fn path_below_home(&mut self, word: &Word) -> Option<String> {
        let start = word.parts.iter().position(|part| !part.unquoted().is_empty())?;
        let is_home = match &word.parts[start] {
            Part::Tilde { user } => user.is_empty(),
            Part::Variable { name, .. } => name == "HOME",
            _ => false,
        };
        let path = format!("~{}", self.known_text(&word.parts[start + 1..])?);
        (is_home && shell::below_home(&path).is_some()).then_some(path)
    }

    /// The word as it must be written without the lines that set its variables.
    fn with_known_parts(&mut self, word: &Word) -> String {
        let is_set_here = |part: &Part| match part {
            Part::Variable { name, .. } => self.values.get(name).is_some_and(|value| {
                let is_affordable = self.expanded_bytes <= limits::FILE_BYTES;
                shell::unexpanded(value).is_none() || (is_affordable && own_text(value).is_some())
            }),
            Part::Substitution { script, .. } => printed_by(script).is_some_and(|parts| self.has_set_variable(&parts)),
            _ => false,
        };
        if word.parts.iter().any(is_set_here) { self.spelt(&word.parts) } else { word.raw.clone() }
    }

    fn has_set_variable(&self, parts: &[Part]) -> bool {
        parts.iter().any(|part| matches!(part, Part::Variable { name, .. } if self.values.contains_key(name)))
    }

    /// One word that comes to what `parts` do, with all the text that the script gives them.
    fn spelt(&mut self, parts: &[Part]) -> String {
        parts.iter().map(|part| self.spelt_part(part)).collect()
    }

    fn spelt_part(&mut self, part: &Part) -> String {
        match part {
            Part::Text { text, quoted: false } => text.clone(),
            Part::Tilde { .. } => part.unquoted(),
            Part::Substitution { script, .. } if let Some(parts) = printed_by(script) => self.spelt(&parts),
            Part::Variable { name, .. } if let Some(parts) = self.text_in(name) => parts.iter().map(quoted).collect(),
            _ => self.known_part(part).map_or_else(|| quoted(part), |text| quoted_text(&text)),
        }
    }

    /// The [text of the script's own](own_text) that a variable holds.
    fn text_in(&mut self, name: &str) -> Option<Vec<Part>> {
        let value = self.values.get(name).filter(|value| shell::unexpanded(value).is_some())?;
        self.expanded_bytes += value.len();
        own_text(Some(value).filter(|_| self.expanded_bytes <= limits::FILE_BYTES)?)
    }
}

/// The parts of a value that the shell fills in, if the script gives some of its text, as with `"Review $FILE"`.
fn own_text(value: &str) -> Option<Vec<Part>> {
    let word = unexpanded_word(value)?;
    let printed = |part: &Part| if let Part::Substitution { script, .. } = part { printed_by(script) } else { None };
    let mut parts = Vec::new();
    for part in word.parts {
        parts.extend(printed(&part).unwrap_or_else(|| vec![part]));
    }
    parts.iter().any(|part| matches!(part, Part::Text { text, .. } if !text.is_empty())).then_some(parts)
}

fn quoted(part: &Part) -> String {
    match part {
        Part::Text { text, .. } => quoted_text(text),
        Part::Tilde { .. } => part.unquoted(),
        _ => format!("\"{}\"", part.unquoted()),
    }
}

fn quoted_text(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// The heredoc or here-string that a command reads, without the line ends at its end.
fn input_parts(command: &Simple) -> Option<Vec<Part>> {
    let [redirect] = &command.redirects.iter().filter(|it| it.is_input()).collect::<Vec<_>>()[..] else { return None };
    let is_text = matches!(redirect.kind, RedirectKind::Heredoc | RedirectKind::HereString);
    let mut parts = is_text.then(|| redirect.target.parts.clone())?;
    if let Some(Part::Text { text, .. }) = parts.last_mut() {
        text.truncate(text.trim_end_matches('\n').len());
    }
    Some(parts)
}

/// The text of `$(cat <<EOF … EOF)`.
fn printed_by(script: &Script) -> Option<Vec<Part>> {
    let [pipeline] = &script.pipelines[..] else { return None };
    let [command] = &pipeline.commands[..] else { return None };
    input_parts(as_cat(command)?)
}

fn as_cat(command: &Command) -> Option<&Simple> {
    command.as_simple().filter(|simple| simple.text() == "cat")
}

/// What follows the first `=` of a word that begins with a plain name and `=`.
fn after_equals(word: &Word) -> Word {
    let mut rest = word.clone();
    rest.raw = word.raw.split_once('=').map_or("", |(_, value)| value).into();
    if let Some(Part::Text { text, .. }) = rest.parts.first_mut() {
        *text = text.split_once('=').map_or("", |(_, value)| value).into();
    }
    rest
}
