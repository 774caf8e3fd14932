//! One lesson: a text, a workspace, and what to do with it.

use whichagent_core::link::{OVERVIEW, PANELS};
use whichagent_core::{Analysis, Source, Workspace, analyze};
use whichagent_words::Message;

use crate::goal::Goal;
use crate::mistake::{Mistake, Read};
use crate::place::Place;
use crate::question::Question;
use crate::wrong_answer::WrongAnswer;
use crate::{translation, workspace};

const KEYS: &[&str] = &[
    "version",
    "id",
    "title",
    "language",
    "minutes",
    "track",
    "text",
    "workspace",
    "broken",
    "open",
    "agent",
    "panel",
    "panels",
    "questions",
    "task",
    "goals",
    "hints",
    "solution",
    "recap",
    "stumbles",
    "translations",
    "wrongAnswers",
];

/// One lesson. Its texts are Markdown, but for the title.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson {
    /// Its name in an address.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// The language of its texts, as a tag such as `pt-BR`.
    pub language: Option<String>,
    /// How long it takes in a workshop.
    pub minutes: Option<u32>,
    /// Whether it is part of its course's short track.
    pub track: bool,
    /// What is read first.
    pub text: String,
    /// The workspace that the learner is given.
    pub start: Workspace,
    /// Whether that is broken on purpose.
    pub broken: bool,
    /// What the editor opens on: a path, `--agents`, or `args` for the Session form.
    pub open: Option<String>,
    /// The agent that the result opens on.
    pub agent: Option<String>,
    /// The panel that the result opens on.
    pub panel: Option<String>,
    /// The only panels that it shows. With none, it shows all.
    pub panels: Vec<String>,
    /// What is asked before the task is shown.
    pub questions: Vec<Question>,
    /// What to do.
    pub task: Option<String>,
    /// What must then be true.
    pub goals: Vec<Goal>,
    /// Help, the gentlest first.
    pub hints: Vec<String>,
    /// One workspace that meets the goals.
    pub solution: Option<Workspace>,
    /// What is read once the goals are met.
    pub recap: Option<String>,
    /// For the teacher: where learners go wrong.
    pub stumbles: Vec<String>,
    /// What learners are likely to try, and the goals must refuse.
    pub(crate) wrong_answers: Vec<WrongAnswer>,
    /// Where it is written, as a mistake with no problem yet.
    pub(crate) origin: Mistake,
}

impl Lesson {
    pub(crate) fn read(place: &Place) -> Read<Self> {
        place.allow(KEYS)?;
        translation::check(place, || place.node.to_json())?;
        let changed =
            |key, from: &Workspace| place.get(key).map(|it| workspace::changed(from.clone(), &it)).transpose();
        let start = changed("workspace", &Workspace::default())?.unwrap_or_default();
        Ok(Self {
            id: id(&place.require("id")?)?,
            title: place.require("title")?.text()?,
            language: place.optional("language", language)?,
            minutes: place.optional("minutes", Place::number)?,
            track: place.is_on("track")?,
            text: place.require("text")?.text()?,
            broken: place.is_on("broken")?,
            open: place.get("open").map(|open| document(&open, &start)).transpose()?,
            agent: place.optional("agent", Place::text)?,
            panel: place.optional("panel", panel)?,
            panels: place.each("panels", panel)?,
            questions: place.each("questions", Question::read)?,
            task: place.optional("task", Place::text)?,
            goals: place.each("goals", Goal::read)?,
            hints: place.each("hints", Place::text)?,
            solution: changed("solution", &start)?,
            recap: place.optional("recap", Place::text)?,
            stumbles: place.each("stumbles", Place::text)?,
            wrong_answers: place.each("wrongAnswers", WrongAnswer::read)?,
            origin: place.mistake(Message::default()),
            start,
        })
    }

    /// Whether the analysed workspace meets every goal.
    fn is_solved_by(&self, analysis: &Analysis) -> bool {
        self.goals.iter().all(|goal| goal.judge(analysis).holds)
    }

    /// What is well formed but cannot be meant: a start that meets the goals, a solution that does not, a
    /// prediction without a right choice. A new Claude Code can cause these, so the lesson still opens.
    pub fn flaws(&self) -> Vec<Mistake> {
        let start = analyze(&self.start);
        let mut problems = Vec::new();
        if !self.goals.is_empty() && self.is_solved_by(&start) {
            problems.push(say!(lesson_solved_at_start));
        }
        for (index, question) in self.questions.iter().enumerate() {
            if !question.choices.iter().any(|choice| choice.judge(&start).holds) {
                let found = question.choices[0].judge(&start).found;
                problems.push(say!(lesson_no_right_choice, number = index + 1, found));
            }
        }
        if let Some(solution) = self.solution.as_ref().map(analyze) {
            let missed = self.goals.iter().map(|goal| goal.judge(&solution)).enumerate().filter(|(_, it)| !it.holds);
            problems
                .extend(missed.map(|(index, it)| say!(lesson_solution_misses, number = index + 1, found = it.found)));
        }
        problems.into_iter().map(|problem| Mistake { problem, line: None, ..self.origin.clone() }).collect()
    }
}

fn id(place: &Place) -> Read<String> {
    let id = place.text()?;
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte) || !byte.is_ascii());
    if is_plain { Ok(id) } else { Err(place.mistake(say!(lesson_bad_id))) }
}

pub(crate) fn language(place: &Place) -> Read<String> {
    let tag = place.text()?;
    let is_tag = tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && tag.split('-').next().is_some_and(|first| (2..=3).contains(&first.len()));
    if is_tag { Ok(tag) } else { Err(place.mistake(say!(lesson_bad_language))) }
}

fn panel(place: &Place) -> Read<String> {
    place.one_of(&[&PANELS[..], &[OVERVIEW]].concat())
}

fn document(place: &Place, start: &Workspace) -> Read<String> {
    let known: Vec<&str> =
        start.files.keys().map(String::as_str).chain([Source::AgentsFlag.name(), Source::Args.name()]).collect();
    place.one_of(&known)
}
