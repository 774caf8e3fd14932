//! What the descriptions of custom agents cost the main conversation.

use super::{Agent, Analysis};
use crate::engine::catalogue::{CHARACTERS_A_TOKEN, DESCRIPTION_TOKENS};
use crate::engine::text::{is_cyrillic, is_han, utf16_len};

/// Tokens of descriptions, by Claude Code's own estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// What the winning custom agents use together.
    pub used: usize,
    /// Past this, Claude Code warns at start.
    pub limit: usize,
}

impl Analysis {
    /// The description budget.
    pub fn budget(&self) -> Budget {
        *self.budget.get_or_init(|| Budget {
            used: self.winners().map(Agent::description_tokens).sum(),
            limit: DESCRIPTION_TOKENS,
        })
    }
}

impl Agent<'_> {
    /// Its share of the [`Budget`] if it wins. A built-in has none.
    pub fn description_tokens(self) -> usize {
        let length = |description: &String| utf16_len(self.name()) + ": ".len() + utf16_len(description);
        let count = || self.definition.description.as_ref().map_or(0, |description| tokens(length(description)));
        *self.analysis.memo(self.definition).of_text.description_tokens.get_or_init(count)
    }

    /// What its description really costs every request. In Cyrillic or Chinese that is more than Claude Code counts.
    pub(crate) fn description_cost(self) -> usize {
        let length = |description: &String| latin_length(self.name()) + ": ".len() + latin_length(description);
        self.definition.description.as_ref().map_or(0, |description| tokens(length(description)))
    }

    /// What its own prompt costs each launch, by the same estimate. A built-in's is not known.
    pub(crate) fn prompt_tokens(self) -> usize {
        self.definition.prompt().map_or(0, |prompt| tokens(latin_length(prompt)))
    }
}

/// The length of an English text that takes as many tokens: a Cyrillic letter takes half a token, and a Chinese
/// character or mark a whole one. `docs/languages.md` gives the basis.
fn latin_length(text: &str) -> usize {
    let length = |c: char| match c {
        _ if is_cyrillic(c) => CHARACTERS_A_TOKEN / 2,
        _ if is_han(c) || matches!(c, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ff65}') => CHARACTERS_A_TOKEN,
        _ => c.len_utf16(),
    };
    let (mut sum, mut rest) = (0, text);
    while let Some(plain) = rest.bytes().position(|byte| !byte.is_ascii()) {
        let mut others = rest[plain..].chars();
        sum += plain + others.next().map_or(0, length);
        rest = others.as_str();
    }
    sum + rest.len()
}

/// Rounded to the nearest.
fn tokens(characters: usize) -> usize {
    (characters + CHARACTERS_A_TOKEN / 2) / CHARACTERS_A_TOKEN
}
