//! All the English of a checkout.

use std::path::{Path, PathBuf};

use crate::catalogue::Catalogue;
use crate::documents::{self, Text};
use crate::{Result, lesson_keys};

/// The name of the catalogue at the top of the checkout.
pub(crate) const PAGE: &str = "page";
/// What the page says before its wasm runs, and what `try-it.js` says.
pub(crate) const START: &str = "start.json";
const COURSE: &str = "course.yaml";

/// The English of every crate, of the page's start, and of the built-in course.
pub struct Project {
    pub(crate) root: PathBuf,
    pub(crate) catalogues: Vec<Part>,
}

pub(crate) struct Part {
    /// [`PAGE`], or the name of a folder in `crates`.
    pub(crate) name: String,
    /// From the root, the folder that has a folder for each language.
    pub(crate) locales: PathBuf,
    pub(crate) english: Catalogue,
}

/// A YAML or JSON file with texts to translate.
pub(crate) struct Document {
    /// Where its translation is, from `locales/<language>`.
    pub(crate) file: String,
    /// What stands before the paths of its texts in the whole course, such as `lessons.3.`.
    pub(crate) prefix: String,
    pub(crate) texts: Vec<Text>,
}

impl Project {
    /// The checkout that `folder` is in.
    ///
    /// # Errors
    /// It is in none, or an English catalogue has a mistake.
    pub fn around(folder: &Path) -> Result<Self> {
        let root = folder.ancestors().find(|it| it.join("crates/words/locales/en").is_dir());
        let root = root.ok_or("this folder is not in a checkout of whichagent")?.to_owned();
        let crates = root.join("crates").read_dir().map_err(|error| format!("crates: {error}"))?;
        let crates = crates.flatten().map(|it| it.file_name().to_string_lossy().into_owned());
        let mut folders: Vec<_> = crates.map(|name| (Path::new("crates").join(&name).join("locales"), name)).collect();
        folders.push(("locales".into(), PAGE.into()));
        folders.retain(|(locales, _)| root.join(locales).join("en").is_dir());
        folders.sort();
        let part = |(locales, name): (PathBuf, String)| {
            Ok(Part { english: Catalogue::read(&root.join(&locales).join("en"))?, name, locales })
        };
        Ok(Self { catalogues: folders.into_iter().map(part).collect::<Result<_>>()?, root })
    }

    /// The start's file, the course's, and each lesson's.
    pub(crate) fn documents(&self) -> Result<Vec<Document>> {
        let start = documents::texts(&self.root.join("locales/en").join(START))?;
        let mut all = vec![Document { file: START.into(), prefix: String::new(), texts: start }];
        let mut files = vec![(String::new(), COURSE.to_owned())];
        let named = documents::texts(&self.root.join("lessons").join(COURSE))?.into_iter();
        let is_lesson = |path: &str| path.strip_prefix("lessons.").is_some_and(|it| it.parse::<usize>().is_ok());
        files.extend(named.filter(|(path, _)| is_lesson(path)).map(|(path, name)| (path + ".", name)));
        for (prefix, name) in files {
            let mut texts = documents::texts(&self.root.join("lessons").join(&name))?;
            texts.retain(|(path, _)| lesson_keys::leads_to_words(path));
            all.push(Document { file: format!("lessons/{name}"), prefix, texts });
        }
        Ok(all)
    }
}
