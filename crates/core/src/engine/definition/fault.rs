//! Why Claude Code skips an agent's file.

use std::fmt;

use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::frontmatter::Unframed;
use crate::engine::node::SyntaxError;
use crate::engine::session::StartFault;
use crate::engine::session::hooks::HookFault;
use crate::engine::text::Span;
use crate::limits;

/// Why Claude Code skips a file. Its `Display` completes "because …".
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
        kind: Option<&'static str>,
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

not_migrated!(Fault);
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is past the limit of {} MiB a file", limits::FILE_BYTES >> 20),
            Self::Unframed(why) => why.fmt(f),
            Self::Syntax(error) if error.past_limit => f.write_str(&error.message),
            Self::Syntax(_) => f.write_str("its frontmatter is not valid YAML"),
            Self::NoMap(_) => f.write_str("its frontmatter is not a map of `key: value` lines"),
            Self::Missing(field) => write!(f, "it has no `{field}`"),
            Self::NotText { field, kind: None, .. } => write!(f, "its `{field}` is empty"),
            Self::NotText { field, kind: Some(kind), .. } => write!(f, "its `{field}` is {kind}, not text"),
            Self::NameTooLong(_) => write!(f, "its `name` is longer than {NAME_LENGTH} characters"),
            Self::NameHasColon(_) => f.write_str("its `name` holds a colon"),
            Self::NameHasOddCharacter(_) => f.write_str("its name holds `<`, `>` or a character that cannot be seen"),
            Self::NameStartsWithDash(_) => f.write_str("its `name` starts with `-`"),
            Self::AgentsFlagDropped(fault) => write!(f, "Claude Code drops all of `--agents` when {}", fault.reason),
            Self::Hooks(fault) => fault.problem.fmt(f),
        }
    }
}
