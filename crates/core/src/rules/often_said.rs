//! What articles say of subagents, and the recordings do not bear out. `docs/often-said.md` is generated from this.

use whichagent_words::{Passage, Phrase};

/// A claim, with what really happens.
#[derive(Debug)]
#[non_exhaustive]
pub struct OftenSaid {
    /// What is said, as a heading.
    pub claim: Phrase,
    /// What Claude Code does. A blank line parts paragraphs.
    pub explanation: Passage,
}

impl OftenSaid {
    /// The title of the page that lists them.
    pub const TITLE: Phrase = phrase!(often_said_title);

    /// What that page starts with.
    pub const INTRODUCTION: Passage = phrase!(often_said_explanation);

    /// Every claim, in the order of that page.
    pub const ALL: &[Self] = &[
        Self {
            claim: phrase!(often_said_plugin_priority),
            explanation: phrase!(often_said_plugin_priority_explanation),
        },
        Self {
            claim: phrase!(often_said_explore_on_haiku),
            explanation: phrase!(often_said_explore_on_haiku_explanation),
        },
        Self {
            claim: phrase!(often_said_explore_read_only),
            explanation: phrase!(often_said_explore_read_only_explanation),
        },
        Self { claim: phrase!(often_said_background), explanation: phrase!(often_said_background_explanation) },
        Self { claim: phrase!(often_said_invalid_yaml), explanation: phrase!(often_said_invalid_yaml_explanation) },
        Self { claim: phrase!(often_said_names), explanation: phrase!(often_said_names_explanation) },
        Self { claim: phrase!(often_said_four_tools), explanation: phrase!(often_said_four_tools_explanation) },
        Self { claim: phrase!(often_said_bare), explanation: phrase!(often_said_bare_explanation) },
        Self { claim: phrase!(often_said_specifier), explanation: phrase!(often_said_specifier_explanation) },
        Self { claim: phrase!(often_said_no_nesting), explanation: phrase!(often_said_no_nesting_explanation) },
        Self {
            claim: phrase!(often_said_permission_mode),
            explanation: phrase!(often_said_permission_mode_explanation),
        },
        Self { claim: phrase!(often_said_subagent_model), explanation: phrase!(often_said_subagent_model_explanation) },
        Self { claim: phrase!(often_said_extends), explanation: phrase!(often_said_extends_explanation) },
    ];
}
