//! One agent as it is defined: in a file, in `--agents`, or by Claude Code.

mod built_in;
mod fault;
pub(crate) mod fields;
mod file;
pub(crate) mod flag;
mod plugin;
mod teammate;

use std::borrow::Cow;

pub(crate) use built_in::built_ins;
pub(crate) use fault::Fault;
use fields::Fields;
pub(crate) use file::COLONS;

use crate::engine::catalogue::fields::Field;
use crate::engine::discovery::Location;
use crate::engine::frontmatter::{Document, Salvage};
use crate::engine::node::{Entry, Node, find};
use crate::engine::release::BuiltInAgent;
use crate::engine::text::{Place, Source, Span, span_of, trim};
use crate::engine::trace::{Loss, Origin};
use crate::engine::workspace::Contents;

/// The most bytes of a first line that stand for a definition without a name.
const FIRST_LINE: usize = 200;

#[derive(Debug)]
pub(crate) struct Definition {
    /// What it is called by. For one that does not load, the name that it seems to mean.
    pub(crate) name: String,
    /// What the main conversation is told of it. `None` for a built-in.
    pub(crate) description: Option<String>,
    pub(crate) home: Location,
    /// Its file, or `--agents`. A built-in has the empty path.
    pub(crate) file: Source,
    pub(crate) contents: Contents,
    pub(crate) form: Form,
    /// Its keys and values, salvaged where Claude Code cannot read them.
    pub(crate) entries: Vec<Entry>,
    /// What `entries` say, were Claude Code to honour them all.
    pub(crate) written: Fields,
    /// What is in effect, where a plugin's or the flag's rules make that less than `written`.
    honoured: Option<Box<Fields>>,
    /// Every reason why Claude Code skips it.
    pub(crate) faults: Vec<Fault>,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every definition is a file")]
pub(crate) enum Form {
    /// `salvage` is there when the document is lost to Claude Code.
    File {
        document: Document,
        salvage: Option<Salvage>,
    },
    /// This member of the `--agents` object.
    Flag(Entry),
    BuiltIn(&'static BuiltInAgent),
}

impl Definition {
    /// The fields in effect.
    pub(crate) fn fields(&self) -> &Fields {
        self.honoured.as_deref().unwrap_or(&self.written)
    }

    /// Its name without its plugin's.
    pub(crate) fn own_name(&self) -> &str {
        match self.name.rsplit_once(':') {
            Some((_, own)) if self.home.plugin.is_some() => own,
            _ => &self.name,
        }
    }

    /// Whether it competes for its name.
    pub(crate) fn loads(&self) -> bool {
        self.home.unread.is_none() && self.faults.is_empty()
    }

    /// Why a field does nothing in this definition's scope, if that is so.
    pub(crate) fn ignores(&self, field: &Field) -> Option<Loss> {
        match self.form {
            Form::Flag(_) if !field.in_flag => Some(Loss::IgnoredInAgentsFlag),
            Form::File { .. } if self.home.plugin.is_some() && !field.in_plugin => Some(Loss::IgnoredInPlugin),
            _ => None,
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.contents.text()
    }

    /// What its author seems to mean, when Claude Code cannot read the frontmatter.
    pub(crate) fn salvage(&self) -> Option<&Salvage> {
        if let Form::File { salvage, .. } = &self.form { salvage.as_ref() } else { None }
    }

    pub(crate) fn built_in(&self) -> Option<&'static BuiltInAgent> {
        if let Form::BuiltIn(built_in) = self.form { Some(built_in) } else { None }
    }

    /// The path of its file. Empty if it is in none.
    pub(crate) fn path(&self) -> &str {
        self.file.path().unwrap_or_default()
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        Place::new(self.file.clone(), span)
    }

    /// What stands for the whole definition: its name, or else its first line.
    pub(crate) fn name_span(&self) -> Span {
        match &self.form {
            Form::Flag(member) => member.key_span.clone(),
            _ => find(&self.entries, "name").map_or_else(|| first_line(self.text()), Entry::value_span),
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
            Form::Flag(member) => Some(member.value.get("prompt").and_then(Node::as_str).unwrap_or_default()),
            Form::BuiltIn(_) => None,
        }
    }

    /// Its prompt with a plugin's variables filled in, for a session in `cwd`.
    pub(crate) fn filled_prompt(&self, cwd: &str) -> Option<Cow<'_, str>> {
        let prompt = self.prompt()?;
        Some(match &self.home.plugin {
            Some(plugin) => plugin::fill(prompt, plugin, cwd).into(),
            None => prompt.into(),
        })
    }
}

/// The first line that is not blank, or the start of the text.
fn first_line(text: &str) -> Span {
    let line = text.lines().map(trim).find(|line| !line.is_empty());
    line.map_or(0..0, |line| span_of(text, &line[..line.floor_char_boundary(FIRST_LINE)]))
}
