//! What a learner has done in one lesson. Its JSON is stored in browsers, so it only ever grows.

use serde_json::{Value, json};
use whichagent_core::Workspace;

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
}

impl Progress {
    /// The stored form.
    pub fn to_json(&self) -> String {
        let [edits, attempt] = [&self.edits, &self.attempt].map(|it| it.as_ref().map(Workspace::to_json));
        let Self { answers, hints, done, .. } = self;
        json!({ "version": 1, "answers": answers, "hints": hints, "done": done, "edits": edits, "attempt": attempt })
            .to_string()
    }

    /// Reads the stored form. `None` if it is not one.
    pub fn from_json(json: &str) -> Option<Self> {
        let stored: Value = serde_json::from_slice(json.as_bytes()).ok().filter(|it: &Value| it["version"] == 1)?;
        let count = |value: &Value| usize::try_from(value.as_u64()?).ok();
        let workspace = |key| stored[key].as_str().map(|json| Workspace::from_json(json.as_bytes())).transpose().ok();
        Some(Self {
            answers: stored["answers"].as_array()?.iter().map(count).collect::<Option<_>>()?,
            hints: count(&stored["hints"])?,
            done: stored["done"].as_bool()?,
            edits: workspace("edits")?,
            attempt: workspace("attempt")?,
        })
    }
}
