//! What a learner has done in one lesson. Its JSON is stored in browsers, so it only ever grows.

use serde_json::{Value, json};
use whichagent_core::Workspace;

use crate::lesson::Lesson;

/// The release that every workspace was stored with before one could be picked.
const FIRST_RELEASE: &str = "2.1.358";

/// What a learner has done in one lesson.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The index of the choice for each question so far. Questions are answered in order.
    pub answers: Vec<usize>,
    /// How many hints were shown.
    pub hints: usize,
    /// Whether the lesson was finished. Later edits do not undo that.
    pub done: bool,
    /// The workspace, once it differs from the start.
    pub edits: Option<Workspace>,
    /// The learner's own workspace, while the solution is in its place.
    pub attempt: Option<Workspace>,
    /// What the lesson was like when this was stored.
    stamp: Option<Stamp>,
}

/// Enough of a lesson to carry progress over to a later edition of it.
#[derive(Clone, Debug, PartialEq)]
struct Stamp {
    /// The text of each question, followed by those of its choices.
    questions: Vec<Vec<String>>,
    /// The paths in the start.
    files: Vec<String>,
}

impl Progress {
    /// Remembers what the lesson is like now. Call it before storing.
    pub fn stamp(&mut self, lesson: &Lesson) {
        self.stamp = Some(Stamp::of(lesson));
    }

    /// Carries stored progress over to the lesson as it is today, which its author may have edited. An answer
    /// follows its choice, and the learner's workspaces get the files that the start has gained.
    pub fn fit(&mut self, lesson: &Lesson) {
        let today = Stamp::of(lesson);
        let Some(then) = self.stamp.replace(today.clone()) else { return };
        let answer_today = |(index, question): (usize, &Vec<String>)| {
            let asked = counterpart(index, &today.questions, &then.questions, |question| question.first())?;
            let choices_then = then.questions[asked].get(1..)?;
            counterpart(*self.answers.get(asked)?, choices_then, &question[1..], Some)
        };
        self.answers = today.questions.iter().enumerate().map_while(answer_today).collect();
        for workspace in self.edits.iter_mut().chain(&mut self.attempt) {
            for (path, contents) in lesson.start.files.iter().filter(|(path, _)| !then.files.contains(path)) {
                workspace.files.entry(path.clone()).or_insert_with(|| contents.clone());
            }
        }
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        let workspaces = [&self.edits, &self.attempt].map(Option::as_ref);
        let [edits, attempt] = workspaces.map(|it| it.map(Workspace::to_json));
        let Self { answers, hints, done, .. } = self;
        let mut stored = json!({ "version": 1, "answers": answers, "hints": hints, "done": done, "edits": edits, "attempt": attempt });
        // A workspace's own JSON always names a release, even if it follows the latest.
        let [edits, attempt] = workspaces.map(|it| it.and_then(|workspace| workspace.claude_code.as_ref()));
        stored["releases"] = json!({ "edits": edits, "attempt": attempt });
        if let Some(Stamp { questions, files }) = &self.stamp {
            stored["lesson"] = json!({ "questions": questions, "files": files });
        }
        stored.to_string()
    }

    /// Reads the stored form. `None` if it is not one.
    pub fn from_json(json: &str) -> Option<Self> {
        let stored: Value = serde_json::from_slice(json.as_bytes()).ok().filter(|it: &Value| it["version"] == 1)?;
        let count = |value: &Value| usize::try_from(value.as_u64()?).ok();
        let workspace = |key| {
            let Some(json) = stored[key].as_str() else { return Some(None) };
            let mut workspace = Workspace::from_json(json.as_bytes()).ok()?;
            workspace.claude_code = match stored.get("releases") {
                Some(picked) => picked[key].as_str().map(String::from),
                None => workspace.claude_code.filter(|version| version != FIRST_RELEASE),
            };
            Some(Some(workspace))
        };
        Some(Self {
            answers: stored["answers"].as_array()?.iter().map(count).collect::<Option<_>>()?,
            hints: count(&stored["hints"])?,
            done: stored["done"].as_bool()?,
            edits: workspace("edits")?,
            attempt: workspace("attempt")?,
            stamp: Stamp::read(&stored["lesson"]),
        })
    }
}

impl Stamp {
    fn of(lesson: &Lesson) -> Self {
        let texts = |question: &crate::Question| {
            [&question.text].into_iter().chain(question.choices.iter().map(|choice| &choice.text)).cloned().collect()
        };
        Self {
            questions: lesson.questions.iter().map(texts).collect(),
            files: lesson.start.files.keys().cloned().collect(),
        }
    }

    fn read(stored: &Value) -> Option<Self> {
        let texts = |list: &Value| list.as_array()?.iter().map(|text| text.as_str().map(String::from)).collect();
        let questions = stored["questions"].as_array()?.iter().map(texts).collect::<Option<_>>()?;
        Some(Self { questions, files: texts(&stored["files"])? })
    }
}

/// Where the item at `index` of one list is in another edition of that list: at the same text or, if the list was
/// only reworded, at the same place.
fn counterpart<'a, T>(
    index: usize,
    from: &'a [T],
    to: &'a [T],
    text: fn(&'a T) -> Option<&'a String>,
) -> Option<usize> {
    let wanted = text(from.get(index)?);
    to.iter().position(|item| text(item) == wanted).or((from.len() == to.len()).then_some(index))
}
