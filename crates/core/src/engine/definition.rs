//! One agent as it is defined: in a file, in `--agents`, or by Claude Code.

mod built_in;
pub(crate) mod fields;
mod file;
pub(crate) mod flag;
pub(crate) mod hooks;
mod plugin;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

pub(crate) use built_in::built_ins;
use fields::Fields;
pub(crate) use file::COLONS;

use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::catalogue::built_ins::BuiltIn;
use crate::engine::catalogue::fields::Field;
use crate::engine::discovery::Home;
use crate::engine::frontmatter::{Document, Salvage, Unframed};
use crate::engine::node::{Entry, SyntaxError};
use crate::engine::text::{Place, Span};
use crate::engine::trace::Origin;
use crate::engine::workspace::Contents;
use crate::limits;

#[derive(Debug)]
pub(crate) struct Definition {
    /// What it is called by. For one that does not load, the name that it seems to mean.
    pub(crate) name: String,
    /// What the main conversation is told of it. `None` for a built-in.
    pub(crate) description: Option<String>,
    pub(crate) home: Home,
    /// Its path, or `--agents`; empty for a built-in.
    pub(crate) file: Arc<str>,
    pub(crate) contents: Contents,
    pub(crate) form: Form,
    /// Its keys and values, salvaged where Claude Code cannot read them.
    pub(crate) entries: Vec<Entry>,
    /// What `entries` say, were Claude Code to honour them all.
    pub(crate) written: Fields,
    /// What is in effect, where a plugin's or the flag's rules make that less than `written`.
    narrowed: Option<Box<Fields>>,
    /// Every reason why Claude Code skips it.
    pub(crate) faults: Vec<Fault>,
}

#[derive(Debug)]
pub(crate) enum Form {
    /// `salvage` is there when the document is lost to Claude Code.
    File {
        document: Document,
        salvage: Option<Salvage>,
    },
    /// This member of the `--agents` object.
    Flag(Entry),
    BuiltIn(&'static BuiltIn),
}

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
    /// `name` or `description` is there, as this kind of value.
    NotText {
        field: &'static str,
        kind: &'static str,
        span: Span,
    },
    NameTooLong(Span),
    NameHasColon(Span),
    NameStartsWithDash(Span),
    /// In a plugin, it holds an angle bracket or a character that cannot be seen.
    NameHasOddCharacter(Span),
    Hooks(hooks::HookFault),
}

impl Definition {
    /// The fields in effect.
    pub(crate) fn fields(&self) -> &Fields {
        self.narrowed.as_deref().unwrap_or(&self.written)
    }

    /// Its name without its plugin's.
    pub(crate) fn own_name(&self) -> &str {
        self.name.rsplit_once(':').filter(|_| self.home.plugin.is_some()).map_or(&self.name, |(_, own)| own)
    }

    /// Whether it competes for its name.
    pub(crate) fn loads(&self) -> bool {
        self.home.unread.is_none() && self.faults.is_empty()
    }

    /// Why a field does nothing in this definition's scope, if that is so.
    pub(crate) fn ignores(&self, field: &Field) -> Option<&'static str> {
        match self.form {
            Form::Flag(_) => (!field.in_flag).then_some("`--agents` ignores this field"),
            _ => (self.home.plugin.is_some() && !field.in_plugin).then_some("a plugin's agent cannot set it"),
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.contents.text()
    }

    /// What its author seems to mean, when Claude Code cannot read the frontmatter.
    pub(crate) fn salvage(&self) -> Option<&Salvage> {
        if let Form::File { salvage, .. } = &self.form { salvage.as_ref() } else { None }
    }

    pub(crate) fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Form::BuiltIn(built_in) = self.form { Some(built_in) } else { None }
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        Place::new(self.file.clone(), span)
    }

    /// What stands for the whole definition: its name, or else its first line.
    pub(crate) fn name_span(&self) -> Span {
        match &self.form {
            Form::Flag(member) => member.key_span.clone(),
            _ => crate::engine::node::find(&self.entries, "name")
                .map_or_else(|| first_line(self.text()), Entry::value_span),
        }
    }

    /// The origin of a value that is written at `span` of `field`.
    pub(crate) fn origin(&self, field: &'static str, span: &Span) -> Origin {
        match self.form {
            Form::BuiltIn(_) => Origin::BuiltIn,
            _ => Origin::Field(field, self.place(span.clone())),
        }
    }

    /// Its own prompt, as it is written. `None` for a built-in.
    pub(crate) fn prompt(&self) -> Option<&str> {
        match &self.form {
            Form::File { document, .. } => Some(&self.text()[document.body.clone()]),
            Form::Flag(member) => {
                Some(member.value.get("prompt").and_then(|prompt| prompt.as_str()).unwrap_or_default())
            }
            Form::BuiltIn(_) => None,
        }
    }

    /// Its prompt with a plugin's variables filled in, for a session in `cwd`.
    pub(crate) fn filled_prompt(&self, cwd: &str) -> Option<Cow<'_, str>> {
        let prompt = self.prompt()?;
        Some(self.home.plugin.as_ref().map_or(prompt.into(), |plugin| plugin::fill(prompt, plugin, cwd).into()))
    }
}

/// The first line that is not blank, or the start of the text.
fn first_line(text: &str) -> Span {
    let line = text.lines().map(crate::engine::text::trim).find(|line| !line.is_empty());
    line.map_or(0..0, |line| crate::engine::text::span_of(text, &line[..line.floor_char_boundary(200)]))
}

impl Fault {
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
            Self::Hooks(fault) => Some(fault.span.clone()),
            Self::TooLarge | Self::Unframed(_) | Self::Missing(_) => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is past the limit of {} MiB a file", limits::FILE_BYTES >> 20),
            Self::Unframed(why) => why.fmt(f),
            Self::Syntax(error) if error.past_limit => f.write_str(&error.message),
            Self::Syntax(_) => f.write_str("its frontmatter is not valid YAML"),
            Self::NoMap(_) => f.write_str("its frontmatter is not a map of `key: value` lines"),
            Self::Missing(field) => write!(f, "it has no `{field}`"),
            Self::NotText { field, kind: "empty", .. } => write!(f, "its `{field}` is empty"),
            Self::NotText { field, kind, .. } => write!(f, "its `{field}` is {kind}, not text"),
            Self::NameTooLong(_) => write!(f, "its `name` is longer than {NAME_LENGTH} characters"),
            Self::NameHasColon(_) => f.write_str("its `name` holds a colon"),
            Self::NameHasOddCharacter(_) => f.write_str("its name holds `<`, `>` or a character that cannot be seen"),
            Self::NameStartsWithDash(_) => f.write_str("its `name` starts with `-`"),
            Self::Hooks(fault) => f.write_str(&fault.problem),
        }
    }
}
