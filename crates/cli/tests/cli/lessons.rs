//! `test PATH…` for lessons and courses.

use crate::Disk;

const COURSE: &str = "version: 1\ntitle: Ours\nlessons: [more/a.yaml]\n";

/// The example in the manual, followed by `rest`.
fn lesson(rest: &str) -> String {
    let manual = include_str!("../../../../docs/lessons.md");
    manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap().to_owned() + rest
}

fn wrong_answer(model: &str) -> String {
    format!("wrongAnswers: [{{ answer: Wrong, misses: 1, edits: [{{ replace: haiku, with: {model} }}] }}]\n")
}

#[test]
fn each_lesson_of_a_folder_is_tested_once_with_its_wrong_answers() {
    let disk = Disk::new(&[
        ("project/ours/course.yaml", COURSE),
        ("project/ours/more/a.yaml", &lesson(&wrong_answer("hiaku"))),
        ("project/ours/spare.yml", &lesson(&wrong_answer("Haiku"))),
        ("project/ours/book.json", r#"{"version": 1, "id": "a", "title": "b", "parts": {"text": "c"}}"#),
    ]);
    let run = disk.run(&["test", "ours", "--format", "json"]);
    let all = run.json()["expectations"].as_array().unwrap().clone();
    let tested: Vec<_> = all.iter().map(|it| (it["file"].as_str().unwrap(), it["holds"] == true)).collect();
    let (named, spare) = ("ours/more/a.yaml", "ours/spare.yml");
    assert_eq!((run.code, tested), (1, vec![(named, true), (named, true), (spare, true), (spare, false)]));
    assert!(all[3]["found"].as_str().unwrap().starts_with("This wrong answer meets goal 1."));
    assert_eq!(disk.run(&["test", "ours/course.yaml"]).code, 0);
}

#[test]
fn a_lesson_that_cannot_be_read_is_named_with_its_line() {
    for (files, cause) in [
        (&[("project/ours/a.yaml", &*lesson("hints: [\n"))][..], "ours/a.yaml, line "),
        (&[("project/ours/course.yaml", COURSE)], "ours/course.yaml, line 3"),
        (&[("project/ours/course.yaml", COURSE), ("project/ours/more/a.yaml", "version: 1")], "ours/more/a.yaml"),
    ] {
        let run = Disk::new(files).run(&["test", "ours"]);
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_lesson_without_wrong_answers_passes_and_is_told_so() {
    let run = Disk::new(&[("project/a.yaml", &lesson(""))]).run(&["test", "a.yaml"]);
    assert!(run.code == 0 && run.out.contains("No wrong answer tests goal 1."), "{}", run.out);
}
