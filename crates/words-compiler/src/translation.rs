//! One language beside the English: how each entry stands, and the stamping of it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::fluent::{self, File, Written};
use crate::project::{Document, Part, Project};
use crate::stamps::{self, Hashes, Stamp, Stamps};
use crate::template::Template;
use crate::{Result, documents, files_in, hash, likeness, read, write};

/// In `locales/<language>`. Its terms hold in every crate.
const TERMS: &str = "terms.ftl";
const STAMPS: &str = "stamps.txt";

/// All that is translated into one language, and all that is not.
pub struct Translation {
    /// Its tag.
    pub language: &'static str,
    /// One for each English entry.
    pub entries: Vec<Entry>,
    root: PathBuf,
    /// Translations of which there is no English, each with its file and its name.
    strays: Vec<(PathBuf, String)>,
    /// Files that cannot be read whole.
    faults: Vec<String>,
    stamps: Stamps,
}

/// An English entry, and its translation if it has one.
pub struct Entry {
    /// Its crate or its document, a colon, and its id or its path there.
    pub name: String,
    /// Where its translation belongs, from the top of the checkout.
    pub file: PathBuf,
    /// The English, as it would be written in that file.
    pub english: String,
    english_hash: String,
    translated: Option<Translated>,
}

impl Entry {
    /// Whether it has a translation, current or not.
    pub fn is_translated(&self) -> bool {
        self.translated.is_some()
    }
}

struct Translated {
    hash: String,
    /// The template or the text, or what is wrong with it.
    text: Result<String>,
}

/// Only a current translation is shown. Every other entry shows in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It was stamped for the English as that is now.
    Current,
    /// Someone has left it to a translator. It is the one other standing that passes the check.
    Waiting,
    /// It has no translation.
    Missing,
    /// It has a translation that was never stamped.
    Unstamped,
    /// The English has changed since its translation was stamped.
    Stale,
    /// Its translation differs from the English in this way.
    Faulty(String),
}

impl std::fmt::Display for Standing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Current => "is current",
            Self::Waiting => "is waiting",
            Self::Missing => "is missing",
            Self::Unstamped => "is not stamped",
            Self::Stale => "is stale",
            Self::Faulty(fault) => fault,
        })
    }
}

impl Translation {
    /// Whatever is missing or wrong is a [problem](Self::problems), and no error.
    pub fn read(project: &Project, language: &'static str) -> Self {
        let (root, entries, strays, faults) = (project.root.clone(), Vec::new(), Vec::new(), Vec::new());
        let mut translation = Self { language, entries, root, strays, faults, stamps: Stamps::new() };
        translation.stamps = stamps::load(&translation.stamps_file());
        project.catalogues.iter().for_each(|part| translation.add_catalogue(part));
        match project.documents() {
            Ok(documents) => documents.iter().for_each(|document| translation.add_document(document)),
            Err(fault) => translation.faults.push(fault),
        }
        translation.faults.sort();
        translation.faults.dedup();
        translation
    }

    fn own_folder(&self) -> PathBuf {
        Path::new("locales").join(self.language)
    }

    fn stamps_file(&self) -> PathBuf {
        self.root.join(self.own_folder()).join(STAMPS)
    }

    fn add_catalogue(&mut self, part: &Part) {
        let folder = part.locales.join(self.language);
        let files = self.fluent_files(&folder);
        let parsed = fluent::parse(&files);
        self.faults.extend_from_slice(&parsed.faults);
        let mut written: BTreeMap<&str, &Written> = BTreeMap::new();
        for it in &parsed.messages {
            if written.insert(it.message.id.name, it).is_some() {
                self.faults.push(format!("{}: `{}` is translated twice", it.file.display(), it.message.id.name));
            }
        }
        for english in part.english.phrases.iter().chain(&part.english.passages) {
            let translated = written.remove(&*english.id).map(|it| Translated {
                hash: hash(it.source.split_whitespace()),
                text: Template::of(&it.message, &parsed.terms, &english.template.arguments).and_then(|template| {
                    likeness::of_message(&english.template, &template, self.language).map(|()| template.text)
                }),
            });
            let Template { text, arguments, .. } = &english.template;
            self.entries.push(Entry {
                name: format!("{}:{}", part.name, english.id),
                file: folder.join(&english.file),
                english: english.source.clone(),
                english_hash: hash(arguments.iter().chain([text]).map(String::as_str)),
                translated,
            });
        }
        self.strays.extend(written.into_iter().map(|(id, it)| (it.file.into(), format!("{}:{id}", part.name))));
    }

    /// Those in `folder`, and the language's terms.
    fn fluent_files(&mut self, folder: &Path) -> Vec<File> {
        let mut paths: Vec<_> = files_in(&self.root.join(folder), "ftl").iter().map(|it| folder.join(it)).collect();
        let terms = self.own_folder().join(TERMS);
        if !paths.contains(&terms) && self.root.join(&terms).exists() {
            paths.insert(0, terms);
        }
        let file = |path: PathBuf| read(&self.root.join(&path)).map(|text| (path, text));
        paths.into_iter().map(file).filter_map(|file| file.map_err(|fault| self.faults.push(fault)).ok()).collect()
    }

    fn add_document(&mut self, document: &Document) {
        let file = self.own_folder().join(&document.file);
        let texts =
            if self.root.join(&file).exists() { documents::texts(&self.root.join(&file)) } else { Ok(Vec::new()) };
        let mut written: BTreeMap<_, _> =
            texts.map_err(|fault| self.faults.push(fault)).into_iter().flatten().collect();
        for text @ (path, english) in &document.texts {
            let translated = written.remove(path).map(|it| Translated {
                hash: hash(it.split_whitespace()),
                text: likeness::of_text(english, &it).map(|()| it),
            });
            let is_json = file.extension().is_some_and(|it| it == "json");
            self.entries.push(Entry {
                name: format!("{}:{path}", document.file),
                file: file.clone(),
                english: if is_json { format!("{path:?}: {english:?},\n") } else { documents::to_yaml(text) },
                english_hash: hash(english.split_whitespace()),
                translated,
            });
        }
        self.strays.extend(written.into_keys().map(|path| (file.clone(), format!("{}:{path}", document.file))));
    }

    /// How an entry stands.
    pub fn standing(&self, entry: &Entry) -> Standing {
        let stamp = self.stamps.get(&entry.name).cloned().unwrap_or_default();
        let Some(translated) = &entry.translated else {
            return if stamp.is_waiting { Standing::Waiting } else { Standing::Missing };
        };
        match (stamp.hashes, &translated.text) {
            _ if stamp.is_waiting => Standing::Waiting,
            (Some(then), _) if then.english != entry.english_hash => Standing::Stale,
            (_, Err(fault)) => Standing::Faulty(fault.clone()),
            (None, Ok(_)) => Standing::Unstamped,
            (Some(_), Ok(_)) => Standing::Current,
        }
    }

    /// The template or the text of each current translation, by its entry's name.
    pub(crate) fn current(&self) -> BTreeMap<&str, &str> {
        let current = self.entries.iter().filter(|entry| self.standing(entry) == Standing::Current);
        current.filter_map(|entry| Some((&*entry.name, entry.translated.as_ref()?.text.as_deref().ok()?))).collect()
    }

    /// All that fails the check, a line for each.
    pub fn problems(&self) -> Vec<String> {
        let of_entry = |entry: &Entry| match self.standing(entry) {
            Standing::Current | Standing::Waiting => None,
            standing => Some(format!("{}: `{}` {standing}", entry.file.display(), entry.name)),
        };
        let strays = self.strays.iter().filter(|(_, name)| !self.stamps.get(name).is_some_and(|it| it.is_waiting));
        let strays = strays.map(|(file, name)| format!("{}: `{name}` has no English entry", file.display()));
        self.faults.iter().cloned().chain(strays).chain(self.entries.iter().filter_map(of_entry)).collect()
    }

    /// Stamps each translation that was written or changed since it was last stamped, and the `confirmed` ones, which
    /// still hold although their English has changed. Gives a line for each that it refuses.
    ///
    /// # Errors
    /// No translation has one of those names, or the stamps cannot be written.
    pub fn stamp(&mut self, confirmed: &[String]) -> Result<Vec<String>> {
        let is_translated = |name: &String| self.entries.iter().any(|it| it.name == *name && it.is_translated());
        if let Some(name) = confirmed.iter().find(|name| !is_translated(name)) {
            return Err(format!("there is no translation of `{name}`. Name an entry as `todo` does"));
        }
        let mut refused = Vec::new();
        for entry in &self.entries {
            let Some(Translated { hash, text }) = &entry.translated else { continue };
            let then = self.stamps.get(&entry.name).and_then(|stamp| stamp.hashes.as_ref());
            let now = Hashes { english: entry.english_hash.clone(), translation: hash.clone() };
            let is_left_behind = then.is_some_and(|then| then.translation == *hash && *then != now);
            match text {
                _ if is_left_behind && !confirmed.contains(&entry.name) => {}
                Ok(_) => drop(self.stamps.insert(entry.name.clone(), Stamp { hashes: Some(now), is_waiting: false })),
                Err(fault) => refused.push(format!("{}: `{}` {fault}", entry.file.display(), entry.name)),
            }
        }
        self.save().map(|()| refused)
    }

    /// Marks each missing or stale entry as waiting. Where the English of a stamped translation is gone, a Fluent entry
    /// is deleted, and a lesson's text waits, since it may only have moved.
    ///
    /// # Errors
    /// A file cannot be written.
    pub fn wait(&mut self) -> Result {
        for entry in &self.entries {
            if matches!(self.standing(entry), Standing::Missing | Standing::Stale) {
                self.stamps.entry(entry.name.clone()).or_default().is_waiting = true;
            }
        }
        for (file, name) in std::mem::take(&mut self.strays) {
            match (self.stamps.get_mut(&name), name.split_once(':')) {
                (Some(_), Some((_, id))) if file.extension().is_some_and(|it| it == "ftl") => {
                    let path = self.root.join(&file);
                    write(&path, &fluent::without(&read(&path)?, id))?;
                    continue;
                }
                (Some(stamp), _) => stamp.is_waiting = true,
                (None, _) => {}
            }
            self.strays.push((file, name));
        }
        self.save()
    }

    fn save(&mut self) -> Result {
        // The entries of a file that cannot be read are not known, and must keep their stamps.
        if self.faults.is_empty() {
            let names = self.entries.iter().map(|it| &it.name).chain(self.strays.iter().map(|(_, name)| name));
            self.stamps = names.filter_map(|name| self.stamps.remove_entry(name)).collect();
        }
        stamps::save(&self.stamps_file(), &self.stamps)
    }
}
