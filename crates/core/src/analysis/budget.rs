//! What the descriptions of custom agents cost the main conversation.

use super::{Agent, Analysis};
use crate::engine::catalogue::{CHARACTERS_A_TOKEN, DESCRIPTION_TOKENS};
use crate::engine::text::utf16_len;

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
        Budget { used: self.winners().map(Agent::description_tokens).sum(), limit: DESCRIPTION_TOKENS }
    }
}

impl Agent<'_> {
    /// Its share of the [`Budget`] if it wins. A built-in has none.
    pub fn description_tokens(self) -> usize {
        let length = |description: &String| utf16_len(self.name()) + ": ".len() + utf16_len(description);
        self.definition.description.as_ref().map_or(0, |description| tokens(length(description)))
    }

    /// What its own prompt costs each launch, by the same estimate. A built-in's is not known.
    pub(crate) fn prompt_tokens(self) -> usize {
        self.definition.prompt().map_or(0, |prompt| tokens(utf16_len(prompt)))
    }
}

/// Rounded to the nearest.
fn tokens(characters: usize) -> usize {
    (characters + CHARACTERS_A_TOKEN / 2) / CHARACTERS_A_TOKEN
}
