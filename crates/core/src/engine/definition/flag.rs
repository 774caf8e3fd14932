//! Definitions from `--agents`, where one bad value keeps Claude Code from starting.

mod problem;
mod strict;

use std::sync::Arc;

use problem::Problem;
pub(crate) use strict::is_server;

use super::fields::{Fields, Written};
use super::{Definition, Fault, Form};
use crate::engine::catalogue::fields::Field;
use crate::engine::catalogue::flags;
use crate::engine::discovery::agents::turned_off;
use crate::engine::discovery::{Location, Scope, Unread};
use crate::engine::node::{Entry, Node, json, last_of_each};
use crate::engine::paths;
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::{Session, StartFault};
use crate::engine::text::{Place, Source, Span, trim};
use crate::engine::workspace::{Contents, Workspace};

/// What the last `--agents` holds.
#[derive(Debug, Default)]
pub(crate) struct AgentsFlag {
    /// The file that it names, if its JSON was read from one.
    pub(crate) path: Option<Arc<str>>,
    pub(crate) contents: Contents,
    pub(crate) definitions: Vec<Arc<Definition>>,
    pub(crate) faults: Vec<StartFault>,
    /// The same faults on a release that starts all the same, without any of these agents.
    pub(crate) dropped_for: Vec<StartFault>,
    /// The flag names a file that is not in the workspace, which may be incomplete.
    pub(crate) unchecked: bool,
}

impl AgentsFlag {
    pub(crate) fn read(workspace: &Workspace, session: &Session) -> Self {
        let Some(value) = session.command.values(flags::AGENTS).next_back() else { return Self::default() };
        let mut flag = Self { contents: value.text.as_str().into(), ..Self::default() };
        let given = trim(&value.text);
        if given.starts_with(['{', '[', '\'', '"']) {
            flag.read_json(session);
        } else if !value.text.is_empty() {
            flag.read_file(&paths::resolve(&session.cwd, given), workspace, session);
        }
        // A session that drops these agents does not check them either.
        if turned_off(Scope::Flag, session).is_some() {
            flag.faults.clear();
        }
        if !session.release.has(Behaviour::BadAgentsFlagStopsStart) {
            flag.dropped_for = std::mem::take(&mut flag.faults);
            flag.drop_definitions();
        }
        flag
    }

    /// One fault loses every definition.
    fn drop_definitions(&mut self) {
        let Some(fault) = self.dropped_for.first() else { return };
        for definition in self.definitions.iter_mut().filter_map(Arc::get_mut) {
            definition.faults.push(Fault::AgentsFlagDropped(fault.clone()));
        }
    }

    /// Where its JSON is.
    pub(crate) fn source(&self) -> Source {
        self.path.clone().map_or(Source::AgentsFlag, Source::File)
    }

    /// The definitions that are written on the command line itself.
    pub(crate) fn inline(&self) -> &[Arc<Definition>] {
        if self.path.is_none() { &self.definitions } else { &[] }
    }

    fn read_file(&mut self, path: &str, workspace: &Workspace, session: &Session) {
        let whole_value = 0..self.contents.text().len();
        if session.terminal {
            return self.fail(whole_value, Problem::PathInTerminal);
        }
        match workspace.files.get(path) {
            Some(contents) => {
                (self.path, self.contents) = (Some(path.into()), contents.clone());
                self.read_json(session);
            }
            None if session.complete => self.fail(whole_value, Problem::NoSuchFile),
            None => self.unchecked = true,
        }
    }

    fn read_json(&mut self, session: &Session) {
        let root = match json::parse(self.contents.text()) {
            Ok(root) => root,
            Err(error) => {
                let span = error.offset..self.contents.text().ceil_char_boundary(error.offset + 1);
                return self.fail(span, Problem::NotJson(&error));
            }
        };
        if root.as_map().is_none() {
            return self.fail(root.span.clone(), Problem::NotAnObject(&root));
        }
        let unread = turned_off(Scope::Flag, session).map(Unread::TurnedOff);
        let location = Location { unread, ..Location::new(session, Scope::Flag, "") };
        for member in last_of_each(root.entries()) {
            self.check(member, session.release);
            if member.value.as_map().is_some() {
                self.definitions.push(self.definition(member, &location).into());
            }
        }
    }

    /// Checks one `"name": {…}` member of the JSON.
    fn check(&mut self, member: &Entry, release: Release) {
        let Entry { key: name, key_span, value: definition } = member;
        if name.starts_with('-') {
            self.fail(key_span.clone(), Problem::NameStartsWithDash(name));
        }
        if definition.as_map().is_none() {
            return self.fail(definition.span.clone(), Problem::DefinitionNotAnObject(member));
        }
        for key in ["description", "prompt"] {
            if definition.get(key).is_none() {
                self.fail(key_span.clone(), Problem::Missing { name, key });
            }
        }
        for Entry { key, value, .. } in last_of_each(definition.entries()) {
            if let Some(wanted) = strict::wanted_for(key, release)
                && !wanted.accepts(value, release)
            {
                self.fail(value.span.clone(), Problem::WrongValue { name, key, wanted });
            }
        }
    }

    fn definition(&self, member: &Entry, location: &Location) -> Definition {
        let (entries, text) = (member.value.entries(), self.contents.text());
        let is_known = |field: &Field| location.release.has_field(field.term.name);
        let mut honoured = Fields::read(entries, text, |field| field.in_flag && is_known(field));
        // Unlike a file's, an item of `skills` here is one name, even with commas or spaces in it.
        if let (Some(skills), Some(list)) = (&mut honoured.skills, member.value.get("skills")) {
            let whole = |item: &Node| Some(Written { value: item.as_str()?.into(), span: item.span.clone() });
            skills.value = list.items().iter().filter_map(whole).collect();
        }
        Definition {
            name: member.key.to_string(),
            description: Some(member.value.get("description").and_then(Node::as_str).unwrap_or_default().into()),
            home: location.clone(),
            file: self.source(),
            contents: self.contents.clone(),
            form: Form::Flag(member.clone()),
            entries: entries.to_vec(),
            written: Fields::read(entries, text, is_known),
            honoured: Some(honoured.into()),
            faults: Vec::new(),
        }
    }

    fn fail(&mut self, span: Span, problem: Problem) {
        self.faults.push(StartFault::new(Place::new(self.source(), span), problem));
    }
}
