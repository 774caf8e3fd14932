//! A course: lessons in order, read from one file or several.

use serde_json::{Value as Json, json};
use whichagent_core::link;

use crate::document::Node;
use crate::lesson::{Lesson, language};
use crate::limits::COURSE_BYTES;
use crate::mistake::{Mistake, Read};
use crate::place::Place;
use crate::route::Source;
use crate::translation;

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
    /// Ways through it that its author has picked, beside the short track. Each is the ids of lessons, in order.
    pub tracks: Vec<Vec<String>>,
    /// Its file, with each file that it names in that name's place.
    whole: Json,
}

impl Course {
    /// Whether a file seems to be meant as a lesson or a course, however broken it is.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let has = mentions(bytes);
        let is_workspace = has("files") && !has("workspace") && !has("solution");
        let keys = ["lessons", "id", "title", "text", "goals", "questions"];
        !is_workspace && keys.into_iter().filter(|key| has(key)).count() >= 2
    }

    /// The same for a file that nobody has pointed at, among those of a folder. It takes more to count as meant.
    pub fn is_recognised(bytes: &[u8]) -> bool {
        let (node, mentions) = (parse("", bytes, 0).ok(), mentions(bytes));
        let has = |key: &str| node.as_ref().map_or_else(|| mentions(key), |it| Place::root("", it).get(key).is_some());
        let count = |keys: &[&str]| keys.iter().filter(|key| has(key)).count();
        let (common, particular) =
            (count(&["version", "id", "title"]), count(&["lessons", "text", "goals", "solution"]));
        particular > 0 && common + particular >= 4 || has("lessons") && common == 2
    }

    /// Whether a file's name ends as a lesson's or a course's does.
    pub fn may_be_in(name: &str) -> bool {
        [".yaml", ".yml", ".json"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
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
            let (lessons, tracks) = (vec![lesson], Vec::new());
            return Ok(Self { title, language, text: None, cheat_sheet: None, lessons, tracks, whole });
        };
        root.allow(&["version", "title", "language", "text", "cheatSheet", "lessons", "tracks", "translations"])?;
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
        translation::check(&root, || whole.clone())?;
        let (title, text) = (root.require("title")?.text()?, root.optional("text", Place::text)?);
        let cheat_sheet = root.optional("cheatSheet", Place::text)?;
        let tracks = root.optional("tracks", Place::items)?.unwrap_or_default();
        let tracks = tracks.iter().map(|place| track(place, &lessons)).collect::<Read<_>>()?;
        Ok(Self { title, language, text, cheat_sheet, lessons, tracks, whole })
    }

    /// Reads lessons that no course names as one, in the order given. Each has its path and its bytes.
    ///
    /// # Errors
    /// Names the first mistake and its place.
    pub fn of_lessons(title: &str, files: &[(String, Vec<u8>)]) -> Result<Self, Mistake> {
        let paths: Vec<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
        Self::read(title, json!({ "version": 1, "title": title, "lessons": paths }).to_string().as_bytes(), files)
    }

    /// The lesson with this id.
    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// The course with only the lessons that have these ids, in this order, and no tracks. `None` if it has none of them.
    pub fn picked(&self, ids: &[String]) -> Option<Self> {
        let mut lessons = Vec::<Lesson>::new();
        for lesson in ids.iter().filter_map(|id| self.lesson(id)) {
            if lessons.iter().all(|earlier| earlier.id != lesson.id) {
                let mut lesson = lesson.clone();
                lesson.track = false;
                lessons.push(lesson);
            }
        }
        (!lessons.is_empty()).then(|| Self { lessons, tracks: Vec::new(), ..self.clone() })
    }

    /// It with the words that it has for a language such as `de`, and then those of `file`, which may be empty. That
    /// is a map from paths to texts, as under `translations`. A text that neither has stays as it is.
    #[must_use]
    pub fn translated(self, language: &str, file: &[u8]) -> Self {
        let mut whole = self.whole.clone();
        // A lesson that is not translated must not take on the new language of its course.
        for (json, lesson) in
            whole.get_mut("lessons").and_then(Json::as_array_mut).into_iter().flatten().zip(&self.lessons)
        {
            json["language"] = lesson.language.clone().into();
        }
        let has_words = translation::use_own(&mut whole, language) | translation::use_file(&mut whole, file, language);
        match has_words.then(|| Self::read(&self.title, whole.to_string().as_bytes(), &[])) {
            Some(Ok(translated)) => Self { whole: self.whole, ..translated },
            _ => self,
        }
    }

    /// The source of an address that holds the whole course.
    pub fn to_link(&self) -> Source {
        Source::Link(link::pack(self.whole.to_string().as_bytes()))
    }
}

/// Tells whether a file has a key, by its text alone.
fn mentions(bytes: &[u8]) -> impl Fn(&str) -> bool + use<> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(COURSE_BYTES)]);
    let text = format!("\n{}", start.replace(['\0', '\u{feff}', '\u{fffd}'], ""));
    move |key| text.contains(&format!("\"{key}\"")) || text.contains(&format!("\n{key}:"))
}

fn track(place: &Place, lessons: &[Lesson]) -> Read<Vec<String>> {
    let known: Vec<&str> = lessons.iter().map(|lesson| lesson.id.as_str()).collect();
    let ids: Vec<String> = place.items()?.iter().map(|id| id.one_of(&known)).collect::<Read<_>>()?;
    if ids.is_empty() { Err(place.mistake(say!(course_empty_track))) } else { Ok(ids) }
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
