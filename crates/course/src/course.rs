//! A course: lessons in order, read from one file or several.

use serde_json::Value as Json;
use whichagent_core::link;

use crate::document::Node;
use crate::lesson::{Lesson, language};
use crate::limits::COURSE_BYTES;
use crate::mistake::{Mistake, Read};
use crate::place::Place;
use crate::route::Source;

/// Lessons in order. A lesson's file alone is read as a course of one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// Its heading.
    pub title: String,
    /// The language of its texts, as a tag such as `pt-BR`.
    pub language: Option<String>,
    /// What stands above the list of lessons, in Markdown.
    pub text: Option<String>,
    /// What the cheat sheet says beside the catalogue, in Markdown.
    pub cheat_sheet: Option<String>,
    /// One lesson or more.
    pub lessons: Vec<Lesson>,
    /// Its file, with each file that it names in that name's place.
    whole: Json,
}

impl Course {
    /// Whether a file seems to be meant as a lesson or a course, however broken it is.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(COURSE_BYTES)]);
        let text = format!("\n{}", start.replace(['\0', '\u{feff}', '\u{fffd}'], ""));
        let has = |key: &str| text.contains(&format!("\"{key}\"")) || text.contains(&format!("\n{key}:"));
        let is_workspace = has("files") && !has("workspace") && !has("solution");
        let keys = ["lessons", "id", "title", "text", "goals", "questions"];
        !is_workspace && keys.into_iter().filter(|key| has(key)).count() >= 2
    }

    /// The paths, from its own folder, of the files that a course names. [`Self::read`] needs them.
    pub fn files_named(bytes: &[u8]) -> Vec<String> {
        let Ok(node) = parse("", bytes, 0) else { return Vec::new() };
        let items = Place::root("", &node).optional("lessons", Place::items).ok().flatten();
        items.unwrap_or_default().iter().filter_map(|item| path(item).ok()).collect()
    }

    /// Reads a course or a lesson, in YAML or JSON. `beside` has the path and the bytes of each file that it names.
    ///
    /// # Errors
    /// Names the first mistake and its place, in which the file is called `name`.
    pub fn read(name: &str, bytes: &[u8], beside: &[(String, Vec<u8>)]) -> Result<Self, Mistake> {
        let node = parse(name, bytes, 0)?;
        let root = Place::root(name, &node);
        root.check_version()?;
        let mut whole = node.to_json();
        let Some(list) = root.get("lessons") else {
            let lesson = Lesson::read(&root)?;
            let (title, language) = (lesson.title.clone(), lesson.language.clone());
            return Ok(Self { title, language, text: None, cheat_sheet: None, lessons: vec![lesson], whole });
        };
        root.allow(&["version", "title", "language", "text", "cheatSheet", "lessons"])?;
        let language = root.optional("language", language)?;
        let (mut lessons, mut size) = (Vec::<Lesson>::new(), bytes.len());
        for (index, item) in list.items()?.iter().enumerate() {
            let mut lesson = if item.is_map() {
                item.get("version").map_or(Ok(()), |_| item.check_version())?;
                Lesson::read(item)?
            } else {
                let (lesson, json) = named_lesson(item, beside, &mut size)?;
                whole["lessons"][index] = json;
                lesson
            };
            if lessons.iter().any(|earlier| earlier.id == lesson.id) {
                return Err(item.mistake(say!(course_id_twice, id = lesson.id)));
            }
            lesson.language = lesson.language.or_else(|| language.clone());
            lessons.push(lesson);
        }
        if lessons.is_empty() {
            return Err(list.mistake(say!(course_empty)));
        }
        let (title, text) = (root.require("title")?.text()?, root.optional("text", Place::text)?);
        Ok(Self { title, language, text, cheat_sheet: root.optional("cheatSheet", Place::text)?, lessons, whole })
    }

    /// The source of an address that holds the whole course.
    pub fn to_link(&self) -> Source {
        Source::Link(link::pack(self.whole.to_string().as_bytes()))
    }
}

/// `earlier` is the size of the course's files before this one.
fn parse(name: &str, bytes: &[u8], earlier: usize) -> Read<Node> {
    if earlier + bytes.len() > COURSE_BYTES {
        return Err(Mistake::new(name, None, say!(course_too_large, limit = COURSE_BYTES >> 20)));
    }
    Node::parse(name, bytes)
}

fn named_lesson(item: &Place, beside: &[(String, Vec<u8>)], size: &mut usize) -> Read<(Lesson, Json)> {
    let path = path(item)?;
    let missing = || item.mistake(say!(course_file_missing, file = path));
    let (_, bytes) = beside.iter().find(|(name, _)| *name == path).ok_or_else(missing)?;
    let node = parse(&path, bytes, *size)?;
    *size += bytes.len();
    let root = Place::root(&path, &node);
    root.check_version()?;
    Ok((Lesson::read(&root)?, node.to_json()))
}

fn path(item: &Place) -> Read<String> {
    let given = item.text()?;
    let path = given.trim_start_matches("./");
    if path.contains([':', '\\', '?', '#', '%']) || path.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return Err(item.mistake(say!(course_bad_path)));
    }
    Ok(path.into())
}
