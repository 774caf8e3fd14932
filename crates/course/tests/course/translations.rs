//! One set of files and goals, with words in several languages.

use whichagent_core::analyze;
use whichagent_course::{Goal, Lesson};

use crate::{built_in, lesson_with};

const IN_RUSSIAN: &str = "language: ru
hints: [Один, Два]
goals: [{ goal: Цель, agent: Plan, expect: { launches: false } }]
workspace: { env: { title: x } }
translations:
  de-AT: { title: Titel, hints.2: Zwei, goals.1.goal: Ziel }
";

#[test]
fn a_lesson_takes_the_words_that_it_has_for_a_language() {
    let written = lesson_with(IN_RUSSIAN).unwrap();
    let german = written.clone().translated("de", b"");
    let lesson = &german.lessons[0];
    assert_eq!(
        [&lesson.title, &lesson.hints[0], &lesson.hints[1], &lesson.goals[0].text],
        ["Titel", "Один", "Zwei", "Ziel"]
    );
    assert_eq!((lesson.language.as_deref(), &lesson.start), (Some("de"), &written.lessons[0].start));
    assert_eq!(german.to_link(), written.to_link());
    assert_eq!(written.clone().translated("zh", b""), written);
}

#[test]
fn only_words_that_are_there_can_be_translated() {
    for path in ["hints.3", "hints.0", "id", "recap", "goals.1.agent", "workspace.env.title"] {
        let mistake = lesson_with(&IN_RUSSIAN.replace("hints.2", path)).unwrap_err().to_string();
        assert!(mistake.contains(path) && mistake.contains("no such text"), "{mistake}");
    }
}

#[test]
fn a_file_translates_the_lessons_that_it_names() {
    let english = built_in();
    let chinese = english
        .clone()
        .translated("zh", r#"{"title": "课程", "lessons.2.title": "二", "lessons.2.id": "x"}"#.as_bytes());
    let [first, second] = [0, 1].map(|index| &chinese.lessons[index]);
    assert_eq!([&chinese.title, &first.title, &second.title], ["课程", &english.lessons[0].title, "二"]);
    assert_eq!([first.language.as_deref(), second.language.as_deref()], [Some("en"), Some("zh")]);
    let judged = |lesson: &Lesson| {
        let analyses: Vec<_> = [&lesson.start].into_iter().chain(&lesson.solution).map(analyze).collect();
        let holds = |goal: &Goal| analyses.iter().map(|analysis| goal.judge(analysis).holds).collect::<Vec<_>>();
        (lesson.id.clone(), lesson.goals.iter().map(|goal| (goal.text.clone(), holds(goal))).collect::<Vec<_>>())
    };
    assert_eq!(judged(second), judged(&english.lessons[1]));
    assert_eq!(english.clone().translated("zh", b"<!doctype html>"), english);
}
