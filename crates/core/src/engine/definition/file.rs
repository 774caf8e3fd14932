//! A definition from a Markdown file.

use std::sync::Arc;

use super::fields::{Fields, Written};
use super::{Definition, Fault, Form, plugin};
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::catalogue::built_ins::FORK;
use crate::engine::catalogue::fields::{Field, WORKTREE};
use crate::engine::discovery::{Location, Unread};
use crate::engine::frontmatter::{Document, Salvage, Syntax};
use crate::engine::node::{Entry, find};
use crate::engine::paths;
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::hooks;
use crate::engine::text::{Source, loosely, utf16_len};
use crate::engine::workspace::Contents;
use crate::limits;

/// Characters that Unicode's compatibility normalisation turns into text with a colon.
pub(crate) const COLONS: [char; 5] = [':', '：', '﹕', '︓', '⩴'];

impl Definition {
    /// `None` for a stray Markdown file that does not read like an agent.
    pub(crate) fn of_file(path: &Arc<str>, contents: &Contents, location: &Location) -> Option<Self> {
        let is_too_large = contents.bytes().len() > limits::FILE_BYTES;
        let text = if is_too_large { "" } else { contents.text() };
        let document = Document::read_on(text, location.release);
        let salvage = document.is_lost().then(|| Salvage::of(text, &document));
        let entries = salvage.as_ref().map_or(&document.entries, |salvage| &salvage.entries).clone();

        let (name, description) = (text_of(&entries, "name"), text_of(&entries, "description"));
        if location.unread == Some(Unread::Stray) && (name.is_none() || description.is_none()) {
            return None;
        }
        let written = Fields::read(&entries, text, |field| location.release.has_field(field.term.name));
        let mut definition = Self {
            name: name.unwrap_or(paths::stem(path)).into(),
            description: Some(description.unwrap_or_default().replace("\\n", "\n")),
            faults: if is_too_large {
                vec![Fault::TooLarge]
            } else {
                faults(&document, &entries, &written, location.release)
            },
            home: location.clone(),
            file: Source::File(path.clone()),
            contents: contents.clone(),
            form: Form::File { document, salvage },
            honoured: None,
            entries,
            written,
        };
        definition.apply_plugin_rules();
        if definition.takes_reserved_name() {
            definition.home.unread = Some(Unread::ReservedName);
        }
        Some(definition)
    }

    /// A plugin's file loads whatever is wrong with its frontmatter, with a name and a description of
    /// Claude Code's making, and without the fields that a plugin may not set.
    fn apply_plugin_rules(&mut self) {
        let (Some(plugin), Form::File { document, .. }) = (&self.home.plugin, &self.form) else { return };
        let (entries, release) = (&document.entries, self.home.release);
        let relative = paths::below_in_any_case(self.path(), &self.home.folder).unwrap_or(self.path());
        self.name = plugin::name(plugin, relative, entries, release);
        self.description = Some(plugin::description(plugin, entries, release));

        self.faults.retain(Fault::is_our_limit);
        self.faults.extend(plugin::name_fault(
            &self.name,
            find(entries, "name").map_or(0..0, Entry::value_span),
            release,
        ));

        let counts = |field: &Field| field.in_plugin && release.has_field(field.term.name);
        let mut honoured = Fields::read(entries, self.contents.text(), counts);
        honoured.isolation.take_if(|isolation| isolation.value != WORKTREE);
        self.honoured = Some(honoured.into());
    }

    /// Whether it is read from a less trusted folder, and named like a built-in or a fork.
    fn takes_reserved_name(&self) -> bool {
        let is_read = matches!(self.home.unread, None | Some(Unread::NodeModules));
        if !self.home.yields || !is_read || !self.home.release.has(Behaviour::ReservesBuiltInNames) {
            return false;
        }
        let name = loosely(&self.name);
        name == FORK || self.home.release.built_ins().any(|built_in| loosely(built_in.name) == name)
    }

    /// Whether its name goes to a stand-in without tools, as that of a file under `node_modules` does.
    pub(crate) fn is_stood_in_for(&self) -> bool {
        self.home.unread == Some(Unread::NodeModules)
            && self.home.plugin.is_none()
            && self.faults.iter().all(|fault| matches!(fault, Fault::Hooks(_)))
    }

    /// What runs in its place: an agent of its name, with no fields and no tools.
    pub(crate) fn stand_in(&self) -> Option<Self> {
        if !self.is_stood_in_for() {
            return None;
        }
        let blank = Self::of_file(&self.path().into(), &"".into(), &self.home)?;
        let written = Fields { tools: Some(Written::nowhere(Vec::new())), ..Fields::default() };
        Some(Self { name: self.name.clone(), written, ..blank })
    }
}

/// The value of `key`, if it is text and not empty.
fn text_of<'a>(entries: &'a [Entry], key: &str) -> Option<&'a str> {
    find(entries, key)?.value.as_str().filter(|text| !text.is_empty())
}

/// Every reason to skip a file outside plugins. Salvaged `entries` are judged too, so that all is said at once.
fn faults(document: &Document, entries: &[Entry], written: &Fields, release: Release) -> Vec<Fault> {
    let mut faults = Vec::from_iter(frontmatter_fault(document));
    if document.is_lost() && entries.is_empty() {
        return faults;
    }
    match required(entries, "name") {
        Ok(name) => faults.extend(name_faults(name, release)),
        Err(fault) => faults.push(fault),
    }
    faults.extend(required(entries, "description").err());
    if !release.has(Behaviour::SkipsFileForLostGuard) {
        return faults;
    }
    if let Some(hooks) = &written.hooks {
        faults.extend(hooks.value.faults.iter().filter(|fault| fault.is_fatal()).cloned().map(Fault::Hooks));
    }
    faults.extend(hooks::misplaced(entries).map(Fault::Hooks));
    faults
}

fn frontmatter_fault(document: &Document) -> Option<Fault> {
    if let Err(why) = &document.fences {
        return Some(Fault::Unframed(why.clone()));
    }
    match &document.syntax {
        Syntax::Broken(error) => Some(Fault::Syntax(error.clone())),
        Syntax::NoMap(span) => Some(Fault::NoMap(span.clone())),
        Syntax::Valid | Syntax::Repaired { .. } => None,
    }
}

/// The text of a field that every agent must have.
fn required<'a>(entries: &'a [Entry], field: &'static str) -> Result<Written<&'a str>, Fault> {
    let entry = find(entries, field).ok_or(Fault::Missing(field))?;
    let span = entry.value_span();
    match entry.value.as_str() {
        Some("") => Err(Fault::NotText { field, kind: None, span }),
        Some(value) => Ok(Written { value, span }),
        None if entry.value.is_null() => Err(Fault::NotText { field, kind: None, span }),
        None => Err(Fault::NotText { field, kind: Some(entry.value.kind()), span }),
    }
}

fn name_faults(Written { value: name, span }: Written<&str>, release: Release) -> Vec<Fault> {
    let mut faults = Vec::new();
    if utf16_len(name) > NAME_LENGTH && release.has(Behaviour::LimitsNameLength) {
        faults.push(Fault::NameTooLong(span.clone()));
    }
    if name.contains(COLONS) && release.has(Behaviour::RefusesColonInName) {
        faults.push(Fault::NameHasColon(span.clone()));
    }
    if name.starts_with('-') {
        faults.push(Fault::NameStartsWithDash(span));
    }
    faults
}
