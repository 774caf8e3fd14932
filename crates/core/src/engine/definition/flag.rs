//! Definitions from `--agents`, where one bad value keeps Claude Code from starting.

use std::sync::Arc;

use super::fields::{Fields, Written};
use super::hooks::Hooks;
use super::{Definition, Form};
use crate::engine::catalogue::fields::{Field, Shape};
use crate::engine::catalogue::{Term, flags, one_of};
use crate::engine::discovery::agents::turned_off;
use crate::engine::discovery::{Home, Scope, Unread};
use crate::engine::node::{Entry, Node, json, last_of_each};
use crate::engine::paths;
use crate::engine::session::{Session, StartFault};
use crate::engine::text::{AGENTS_FLAG, Place, Span, trim};
use crate::engine::workspace::{Contents, Workspace};

/// What the last `--agents` holds.
#[derive(Debug, Default)]
pub(crate) struct AgentsFlag {
    /// `--agents`, or the path of the file that it names. Empty without the flag.
    pub(crate) file: Arc<str>,
    pub(crate) contents: Contents,
    pub(crate) definitions: Vec<Arc<Definition>>,
    pub(crate) faults: Vec<StartFault>,
    /// The flag names a file that is not in the workspace, which may be incomplete.
    pub(crate) unchecked: bool,
}

impl AgentsFlag {
    pub(crate) fn read(workspace: &Workspace, session: &Session) -> Self {
        let mut flag = Self::read_value(workspace, session);
        if turned_off(Scope::Flag, session).is_some() {
            flag.faults.clear();
        }
        flag
    }

    fn read_value(workspace: &Workspace, session: &Session) -> Self {
        let Some(value) = session.command.values(flags::AGENTS).next_back() else { return Self::default() };
        let mut flag = Self { file: AGENTS_FLAG.into(), contents: value.text.as_str().into(), ..Self::default() };
        let given = trim(&value.text);
        if value.text.is_empty() {
            return flag;
        }
        if given.starts_with(['{', '[', '\'', '"']) {
            flag.read_json(session);
            return flag;
        }
        let path = paths::resolve(&session.cwd, given);
        match workspace.files.get(&path) {
            _ if session.terminal => flag.fail(0..value.text.len(), "`--agents` takes a file's path only with `-p`"),
            Some(contents) => {
                (flag.file, flag.contents) = (path.into(), contents.clone());
                flag.read_json(session);
            }
            None if session.complete => {
                flag.fail(0..value.text.len(), "`--agents` is neither JSON nor an existing file")
            }
            None => flag.unchecked = true,
        }
        flag
    }

    fn read_json(&mut self, session: &Session) {
        let contents = self.contents.clone();
        let root = match json::parse(contents.text()) {
            Ok(root) => root,
            Err(error) => {
                let span = error.offset..contents.text().ceil_char_boundary(error.offset + 1);
                return self.fail(span, format!("`--agents` is not strict JSON: {}", error.message));
            }
        };
        if root.as_map().is_none() {
            self.fail(root.span.clone(), format!("`--agents` is {}, not an object of name → definition", root.kind()));
        }
        let home =
            Home { unread: turned_off(Scope::Flag, session).map(Unread::TurnedOff), ..Home::new(Scope::Flag, "") };
        for member in last_of_each(root.entries()) {
            self.check(member);
            if member.value.as_map().is_some() {
                self.definitions.push(self.definition(member, &home).into());
            }
        }
    }

    fn check(&mut self, member: &Entry) {
        let Entry { key: name, key_span, value: definition } = member;
        if name.starts_with('-') {
            self.fail(key_span.clone(), format!("the name `{name}` starts with `-`"));
        }
        if definition.as_map().is_none() {
            let reason = format!(
                "`{name}` is {}, but each key of `--agents` names an agent and holds an object",
                definition.kind()
            );
            return self.fail(definition.span.clone(), reason);
        }
        for required in ["description", "prompt"].into_iter().filter(|key| definition.get(key).is_none()) {
            self.fail(key_span.clone(), format!("`{name}` has no `{required}`"));
        }
        for entry in last_of_each(definition.entries()) {
            if let Some(wanted) = mismatch(&entry.key, &entry.value) {
                self.fail(entry.value.span.clone(), format!("the `{}` of `{name}` is not {wanted}", entry.key));
            }
        }
    }

    fn definition(&self, member: &Entry, home: &Home) -> Definition {
        let (entries, text) = (member.value.entries(), self.contents.text());
        let mut honoured = Fields::read(entries, text, |field| field.in_flag);
        if let Some((skills, list)) = honoured.skills.as_mut().zip(member.value.get("skills")) {
            let unsplit = |item: &Node| Some(Written { value: item.as_str()?.into(), span: item.span.clone() });
            skills.value = list.items().iter().filter_map(unsplit).collect();
        }
        Definition {
            name: member.key.to_string(),
            description: Some(member.value.get("description").and_then(Node::as_str).unwrap_or_default().into()),
            home: home.clone(),
            file: self.file.clone(),
            contents: self.contents.clone(),
            form: Form::Flag(member.clone()),
            entries: entries.to_vec(),
            written: Fields::read(entries, text, |_| true),
            narrowed: Some(honoured.into()),
            faults: Vec::new(),
        }
    }

    fn fail(&mut self, span: Span, reason: impl Into<String>) {
        self.faults.push(StartFault { place: Place::new(self.file.clone(), span), reason: reason.into() });
    }
}

/// What the value of `key` should have been, if it is not exactly that.
fn mismatch(key: &str, node: &Node) -> Option<String> {
    if matches!(key, "prompt" | "initialPrompt" | "observer") {
        return node.as_str().is_none().then(|| "a string".into());
    }
    let is_choice = |terms: &[Term]| node.as_str().is_some_and(|text| one_of(terms, text).is_some());
    let choices = |terms: &[Term]| terms.iter().map(|term| format!("`{}`", term.name)).collect::<Vec<_>>().join(", ");
    let integer = node.as_number().filter(|number| number.fract() == 0.0);
    let is_list_of = |fits: fn(&Node) -> bool| node.as_list().is_some_and(|items| items.iter().all(fits));
    let (fits, wanted) = match Field::named(key).filter(|field| field.in_flag)?.shape {
        Shape::Text if key == "model" => {
            (node.as_str().is_some_and(|text| !trim(text).is_empty()), "a model's name".into())
        }
        Shape::Text => (node.as_str().is_some_and(|text| !text.is_empty()), "a string with something in it".into()),
        Shape::Names => (is_list_of(|item| item.as_str().is_some()), "an array of strings".into()),
        Shape::Choice(terms) => (is_choice(terms), format!("exactly one of {}", choices(terms))),
        Shape::Level(terms) => (is_choice(terms) || integer.is_some(), format!("exactly one of {}", choices(terms))),
        Shape::Count(least) => {
            (integer.is_some_and(|count| count >= least as f64), format!("an integer of at least {least}"))
        }
        Shape::Switch => (node.as_bool().is_some(), "`true` or `false`".into()),
        Shape::Hooks => {
            let fits = node.as_map().is_some_and(|all| last_of_each(all).len() == Hooks::read(node).events.len());
            (fits, "a well-formed map of events".into())
        }
        Shape::Servers => {
            (is_list_of(is_server), "an array of names, or of objects with a `command` or a `url`".into())
        }
        Shape::Experimental => return None,
    };
    (!fits).then_some(wanted)
}

pub(crate) fn is_server(item: &Node) -> bool {
    let is_config =
        |it: &Entry| ["command", "url"].iter().any(|key| it.value.get(key).and_then(Node::as_str).is_some());
    item.as_str().is_some() || item.as_map().is_some_and(|servers| servers.iter().all(is_config))
}
