//! The part of a definition that a teammate gets.

use super::fields::Fields;
use super::{Definition, Form};
use crate::engine::discovery::{Location, Scope};
use crate::engine::frontmatter::Document;
use crate::engine::release::Behaviour;
use crate::engine::session::Session;

impl Definition {
    /// Of a definition that `applies` it gets the lists of tools, the effort and what shapes its context. Of any other
    /// it gets only the model.
    pub(crate) fn part_for_teammate(name: &str, whole: Option<&Self>, applies: bool, session: &Session) -> Self {
        let release = session.release;
        let mut part = Fields { model: whole.and_then(|it| it.fields().model.clone()), ..Fields::default() };
        if let Some(fields) = whole.filter(|_| applies).map(Self::fields) {
            part.tools.clone_from(&fields.tools);
            part.memory.clone_from(&fields.memory);
            part.omit_claude_md.clone_from(&fields.omit_claude_md);
            part.effort = fields.effort.clone().filter(|_| release.has(Behaviour::TeammateTakesEffort));
            part.disallowed_tools =
                fields.disallowed_tools.clone().filter(|_| release.has(Behaviour::TeammateTakesDisallowedTools));
        }
        let blank = || Form::File { document: Document::read(""), salvage: None };
        Self {
            name: name.into(),
            description: None,
            home: whole.map_or_else(|| Location::new(session, Scope::BuiltIn, ""), |it| it.home.clone()),
            file: whole.map_or_else(|| "".into(), |it| it.file.clone()),
            contents: "".into(),
            form: whole.and_then(Self::built_in).map_or_else(blank, Form::BuiltIn),
            entries: Vec::new(),
            written: part,
            honoured: None,
            faults: Vec::new(),
        }
    }
}
