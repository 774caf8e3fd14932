//! A definition from a Markdown file.

use std::sync::Arc;

use super::fields::{Fields, Written};
use super::{Definition, Fault, Form, hooks, plugin};
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::catalogue::built_ins::{BUILT_INS, FORK};
use crate::engine::catalogue::fields::WORKTREE;
use crate::engine::discovery::{Home, Unread};
use crate::engine::frontmatter::{Document, Salvage, Syntax};
use crate::engine::node::{Entry, find};
use crate::engine::paths;
use crate::engine::text::{loosely, utf16_len};
use crate::engine::workspace::Contents;
use crate::limits;

/// Characters that Unicode's compatibility normalisation turns into text with a colon.
pub(crate) const COLONS: [char; 5] = [':', '：', '﹕', '︓', '⩴'];

impl Definition {
    /// `None` for a stray Markdown file that does not read like an agent.
    pub(crate) fn of_file(file: &Arc<str>, contents: &Contents, home: &Home) -> Option<Self> {
        let too_large = contents.bytes().len() > limits::FILE_BYTES;
        let text = if too_large { "" } else { contents.text() };
        let document = Document::read(text);
        let salvage = document.is_lost().then(|| Salvage::of(text, &document));
        let entries = salvage.as_ref().map_or(&document.entries, |salvage| &salvage.entries).clone();
        let text_of = |key| find(&entries, key).and_then(|entry| entry.value.as_str()).filter(|text| !text.is_empty());
        if home.unread == Some(Unread::Stray) && text_of("name").and(text_of("description")).is_none() {
            return None;
        }
        let written = Fields::read(&entries, text, |_| true);
        let mut faults = if too_large { vec![Fault::TooLarge] } else { faults(&document, &entries, &written) };
        let (name, description, narrowed) = match &home.plugin {
            Some(plugin) => {
                faults.retain(Fault::is_our_limit);
                let mut honoured = Fields::read(&document.entries, text, |field| field.in_plugin);
                honoured.isolation.take_if(|isolation| isolation.value != WORKTREE);
                let name = plugin::name(plugin, paths::below(file, &home.folder).unwrap_or(file), &document.entries);
                let at = find(&document.entries, "name").map_or(0..0, Entry::value_span);
                faults.extend(plugin::name_fault(&name, at));
                (name, plugin::description(plugin, &document.entries), Some(honoured.into()))
            }
            None => {
                let name = text_of("name").unwrap_or(paths::stem(file)).into();
                (name, text_of("description").unwrap_or_default().replace("\\n", "\n"), None)
            }
        };
        let reserved = (home.yields && matches!(home.unread, None | Some(Unread::NodeModules)) && is_reserved(&name))
            .then_some(Unread::ReservedName);
        Some(Self {
            name,
            description: Some(description),
            home: Home { unread: reserved.or_else(|| home.unread.clone()), ..home.clone() },
            file: file.clone(),
            contents: contents.clone(),
            form: Form::File { document, salvage },
            entries,
            written,
            narrowed,
            faults,
        })
    }

    /// Whether its name goes to a stand-in without tools, as that of a file under `node_modules` does.
    pub(crate) fn is_stood_in_for(&self) -> bool {
        self.home.unread == Some(Unread::NodeModules)
            && self.home.plugin.is_none()
            && self.faults.iter().all(|fault| matches!(fault, Fault::Hooks(_)))
    }

    /// What runs in its place: an agent of its name, with no fields and no tools.
    pub(crate) fn stand_in(&self) -> Option<Self> {
        let blank = Self::of_file(&self.file, &"".into(), &self.home).filter(|_| self.is_stood_in_for())?;
        let written = Fields { tools: Some(Written { value: Vec::new(), span: 0..0 }), ..Fields::default() };
        Some(Self { name: self.name.clone(), written, ..blank })
    }
}

impl Fault {
    /// Whether we refused to read the file, so that nothing is known of it.
    pub(crate) fn is_our_limit(&self) -> bool {
        matches!(self, Self::TooLarge) || matches!(self, Self::Syntax(error) if error.past_limit)
    }
}

fn is_reserved(name: &str) -> bool {
    let name = loosely(name);
    name == FORK || BUILT_INS.iter().any(|built_in| loosely(built_in.term.name) == name)
}

fn faults(document: &Document, entries: &[Entry], written: &Fields) -> Vec<Fault> {
    let mut faults: Vec<Fault> = match (&document.fences, &document.syntax) {
        (Err(why), _) => vec![Fault::Unframed(why.clone())],
        (_, Syntax::Broken(error)) => vec![Fault::Syntax(error.clone())],
        (_, Syntax::NoMap(span)) => vec![Fault::NoMap(span.clone())],
        (_, Syntax::Valid | Syntax::Repaired { .. }) => Vec::new(),
    };
    if document.is_lost() && entries.is_empty() {
        return faults;
    }
    match required(entries, "name") {
        Ok((name, entry)) => faults.extend(name_faults(name, entry)),
        Err(fault) => faults.push(fault),
    }
    faults.extend(required(entries, "description").err());
    let hook_faults = written.hooks.iter().flat_map(|hooks| &hooks.value.faults);
    faults.extend(hook_faults.filter(|fault| fault.is_fatal()).cloned().map(Fault::Hooks));
    faults.extend(hooks::misplaced(entries).map(Fault::Hooks));
    faults
}

fn required<'a>(entries: &'a [Entry], field: &'static str) -> Result<(&'a str, &'a Entry), Fault> {
    let entry = find(entries, field).ok_or(Fault::Missing(field))?;
    match entry.value.as_str() {
        Some("") => Err(Fault::NotText { field, kind: "empty", span: entry.value_span() }),
        Some(text) => Ok((text, entry)),
        None => Err(Fault::NotText { field, kind: entry.value.kind(), span: entry.value_span() }),
    }
}

fn name_faults(name: &str, entry: &Entry) -> impl Iterator<Item = Fault> {
    let faults = [
        (utf16_len(name) > NAME_LENGTH).then(|| Fault::NameTooLong(entry.value_span())),
        name.contains(COLONS).then(|| Fault::NameHasColon(entry.value_span())),
        name.starts_with('-').then(|| Fault::NameStartsWithDash(entry.value_span())),
    ];
    faults.into_iter().flatten()
}
