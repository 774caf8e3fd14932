//! Words as a shell must be given them.

use crate::engine::shell::{self, Command, Word};

pub(super) const PROGRAM: &str = "claude";
/// PowerShell ends a single-quoted string at any of these, unless it is doubled.
pub(super) const POWERSHELL_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// Whose quoting a command follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shell {
    /// sh, bash and zsh.
    Posix,
    /// PowerShell 7.3 or later. Earlier ones mangle double quotes in a program's arguments.
    PowerShell,
}

impl Shell {
    /// `text` as one word that the shell passes on as it is.
    pub fn quote(self, text: &str) -> String {
        match self {
            Self::Posix => shell::quote(text),
            Self::PowerShell if shell::quote(text) == text => text.into(),
            Self::PowerShell => powershell_string(text),
        }
    }

    /// As [`Self::quote`], with control characters spelt out: a terminal acts on those before the shell sees a quote.
    pub fn quote_for_terminal(self, text: &str) -> String {
        if !text.contains(is_control) {
            return self.quote(text);
        }
        let escape = |c: char| match self {
            Self::Posix if is_control(c) || "\\'!".contains(c) => format!("\\x{:02x}", u32::from(c)),
            Self::PowerShell if is_control(c) || "`$\"“”„".contains(c) => format!("`u{{{:x}}}", u32::from(c)),
            _ => c.into(),
        };
        let escaped: String = text.chars().map(escape).collect();
        match self {
            Self::Posix => format!("$'{escaped}'"),
            Self::PowerShell => format!("\"{escaped}\""),
        }
    }
}

fn is_control(c: char) -> bool {
    c.is_ascii_control() && !matches!(c, '\n' | '\t')
}

pub(super) fn powershell_string(text: &str) -> String {
    let times = |c| 1 + usize::from(POWERSHELL_QUOTES.contains(&c));
    format!("'{}'", text.chars().flat_map(|c| std::iter::repeat_n(c, times(c))).collect::<String>())
}

/// The word that the shell fills in, if `value` stands for one. A link can hold any text in that mark, so it counts
/// only if it is exactly one word.
pub(super) fn unexpanded_word(value: &str) -> Option<Word> {
    let written = shell::unexpanded(value).filter(|written| !written.contains(is_control))?;
    let command = shell::parse(&format!("{PROGRAM} {written}")).ok()?.pipelines.pop()?.commands.pop()?;
    let Command::Simple(mut simple) = command else { return None };
    simple.words.pop().filter(|word| word.raw == written)
}

/// An argument or a variable's value as a form shows it. One that the shell fills in reads as it was written.
pub fn shown_value(value: &str) -> &str {
    shell::unexpanded(value).unwrap_or(value)
}

/// `claude` with these arguments, quoted so that the shell passes each on as it is.
pub fn command_line(args: &[String], shell: Shell) -> String {
    [PROGRAM.into()].into_iter().chain(args.iter().map(|argument| shell.quote(argument))).collect::<Vec<_>>().join(" ")
}
