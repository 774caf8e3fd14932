//! The specifier of a `Bash(…)` rule.

use crate::engine::permissions::overlap::ANY_TEXT;
use crate::engine::text::matches_pieces;

/// Programs that run whatever code or command they are given.
#[rustfmt::skip]
const CODE_RUNNERS: [&str; 33] = [
    "bash", "bun run", "bunx", "cargo run", "deno", "docker exec", "docker run", "env", "eval", "exec", "fish", "go run",
    "lua", "node", "npm exec", "npm run", "npx", "perl", "php", "pnpm dlx", "pnpm exec", "pnpm run", "python", "python2",
    "python3", "ruby", "sh", "ssh", "sudo", "tsx", "uv run", "xargs", "zsh",
];

/// PowerShell's common aliases, each with its cmdlet.
#[rustfmt::skip]
const ALIASES: [(&str, &str); 11] = [
    ("cat", "get-content"), ("gc", "get-content"), ("dir", "get-childitem"), ("gci", "get-childitem"),
    ("ls", "get-childitem"), ("del", "remove-item"), ("ri", "remove-item"), ("rm", "remove-item"),
    ("cp", "copy-item"), ("mv", "move-item"), ("iwr", "invoke-webrequest"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CommandPattern {
    Exact(String),
    /// `git push:*` or `git push *`: these words, alone or with more after them.
    Prefix(String),
    /// The texts between its wildcards.
    Wildcard(Vec<String>),
}

impl CommandPattern {
    pub(crate) fn parse(specifier: &str) -> Self {
        // In the older form, any other `*` is an ordinary character.
        if let Some(words) = specifier.strip_suffix(":*").filter(|words| !words.is_empty()) {
            return Self::Prefix(pieces(words).join("*"));
        }
        let mut pieces = pieces(specifier.trim());
        match &mut pieces[..] {
            [only] => Self::Exact(std::mem::take(only)),
            [words, end] if end.is_empty() && words.ends_with(' ') => Self::Prefix(words.trim_end().into()),
            _ => Self::Wildcard(pieces),
        }
    }

    pub(crate) fn matches(&self, command: &str) -> bool {
        match self {
            Self::Exact(text) => text == command,
            Self::Prefix(words) => {
                command.strip_prefix(words.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
            }
            Self::Wildcard(pieces) => matches_pieces(pieces.iter().map(String::as_str), command),
        }
    }

    /// Whether it matches every command that `narrower` does.
    pub(crate) fn covers(&self, narrower: &Self) -> bool {
        match narrower {
            Self::Exact(command) => self.matches(command),
            Self::Prefix(words) => self.matches(words) && self.matches(&format!("{words} {ANY_TEXT}")),
            Self::Wildcard(pieces) => self.matches(&pieces.join(ANY_TEXT)),
        }
    }

    /// What every command that it matches starts with.
    pub(crate) fn start(&self) -> &str {
        match self {
            Self::Exact(start) | Self::Prefix(start) => start,
            Self::Wildcard(pieces) => pieces[0].trim_end(),
        }
    }

    /// Whether it lets an agent run code of its own choice, as `python3 *` does.
    pub(crate) fn runs_any_code(&self) -> bool {
        let start = self.start();
        let program = start.strip_suffix(" -c").or(start.strip_suffix(" -e")).unwrap_or(start);
        !matches!(self, Self::Exact(_)) && CODE_RUNNERS.contains(&program)
    }

    pub(super) fn is_exactly(&self, command: &str) -> bool {
        matches!(self, Self::Exact(text) if text == command)
    }
}

/// Splits at each `*`. A backslash makes a `*` or a parenthesis an ordinary character.
fn pieces(specifier: &str) -> Vec<String> {
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    let mut characters = specifier.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '*' => pieces.push(std::mem::take(&mut piece)),
            '\\' => piece.push(characters.next_if(|next| matches!(next, '*' | '(' | ')')).unwrap_or('\\')),
            _ => piece.push(character),
        }
    }
    pieces.push(piece);
    pieces
}

/// Whether the specifier matches this text as a whole.
pub(crate) fn matches_text(specifier: &str, text: &str) -> bool {
    CommandPattern::parse(specifier).matches(text)
}

/// Whether the specifier matches a PowerShell command. Only one without operators or expansions is compared.
pub(crate) fn matches_powershell(specifier: &str, command: &str) -> bool {
    let canonical = |text: &str| {
        let text = text.trim().to_lowercase();
        let (name, rest) = text.split_at(text.find([' ', ':']).unwrap_or(text.len()));
        let cmdlet = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, cmdlet)| cmdlet);
        format!("{cmdlet}{rest}")
    };
    !command.contains([';', '|', '&', '$', '(', '{', '`', '>', '\n'])
        && matches_text(&canonical(specifier), &canonical(command))
}
