//! Why Claude Code skips an agent's file.

use whichagent_words::{Message, Phrase, Words};

use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::frontmatter::Unframed;
use crate::engine::node::SyntaxError;
use crate::engine::session::StartFault;
use crate::engine::session::hooks::HookFault;
use crate::engine::text::Span;
use crate::limits;

/// Why Claude Code skips a file. Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    /// Past our own limit, so it was not read.
    TooLarge,
    Unframed(Unframed),
    Syntax(SyntaxError),
    NoMap(Span),
    /// `name` or `description` is not there.
    Missing(&'static str),
    /// `name` or `description` is there, as this kind of value, or is empty if there is none.
    NotText {
        field: &'static str,
        kind: Option<Phrase>,
        span: Span,
    },
    NameTooLong(Span),
    NameHasColon(Span),
    NameStartsWithDash(Span),
    /// In a plugin, it holds an angle bracket or a character that cannot be seen.
    NameHasOddCharacter(Span),
    Hooks(HookFault),
    /// It is in `--agents`, which this release drops whole for this fault.
    AgentsFlagDropped(StartFault),
}

impl Fault {
    /// Whether we refused to read the file, so that nothing is known of it.
    pub(crate) fn is_our_limit(&self) -> bool {
        matches!(self, Self::TooLarge | Self::Syntax(SyntaxError { past_limit: true, .. }))
    }

    /// Where it is, if anywhere in particular.
    pub(crate) fn span(&self) -> Option<Span> {
        match self {
            Self::Unframed(Unframed::TextAbove(span) | Unframed::BadOpening(span) | Unframed::Unclosed(span))
            | Self::NoMap(span)
            | Self::NotText { span, .. }
            | Self::NameTooLong(span)
            | Self::NameHasColon(span)
            | Self::NameHasOddCharacter(span)
            | Self::NameStartsWithDash(span) => Some(span.clone()),
            Self::Syntax(error) => Some(error.offset..error.offset),
            Self::AgentsFlagDropped(fault) => Some(fault.place.span.clone()),
            Self::Hooks(fault) => Some(fault.span.clone()),
            Self::TooLarge | Self::Unframed(_) | Self::Missing(_) => None,
        }
    }
}

impl Words for Fault {
    fn words(&self) -> Message {
        match self {
            Self::TooLarge => say!(fault_too_large, limit = limits::FILE_BYTES >> 20),
            Self::Unframed(why) => why.words(),
            Self::Syntax(error) if error.past_limit => error.message.clone(),
            Self::Syntax(_) => say!(fault_syntax),
            Self::NoMap(_) => say!(fault_no_map),
            Self::Missing(field) => say!(fault_missing, field),
            Self::NotText { field, kind: None, .. } => say!(fault_empty, field),
            Self::NotText { field, kind: Some(kind), .. } => say!(fault_not_text, field, kind),
            Self::NameTooLong(_) => say!(fault_name_too_long, longest = NAME_LENGTH),
            Self::NameHasColon(_) => say!(fault_name_has_colon),
            Self::NameHasOddCharacter(_) => say!(fault_name_has_odd_character),
            Self::NameStartsWithDash(_) => say!(fault_name_starts_with_dash),
            Self::AgentsFlagDropped(fault) => say!(fault_agents_flag_dropped, reason = fault.reason),
            Self::Hooks(fault) => fault.problem.words(),
        }
    }
}
