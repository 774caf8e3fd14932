//! Reading lessons and courses: files as people save them, mistakes, and limits.

use std::fs;

use whichagent_course::{COURSE_BYTES, Course};

use crate::{in_project, lesson_files, lesson_with};

fn assert_refused(read: Result<Course, whichagent_course::Mistake>, start: &str) {
    let message = read.unwrap_err().to_string();
    assert!(message.starts_with(start), "wanted: {start}\n   got: {message:.300}");
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (rest, message) in [
        ("hint: x", "a.yaml, line 5, at `hint`: `hint` is not a known key; write one of `version`, `id`"),
        ("title: B", "a.yaml, line 5: `title` is given twice"),
        ("task: a: b", "a.yaml, line 5: bad YAML"),
        ("task: x\n---\nname: y", "a.yaml, line 6: this `---` starts a second document"),
        ("hints:\n  - Add model: haiku", "a.yaml, line 6, at `hints › 1`: this must be text; put it in quotes"),
        ("minutes: ten", "a.yaml, line 5, at `minutes`: this must be a whole number"),
        ("language: Deutsch", "a.yaml, line 5, at `language`: this must be a language tag"),
        ("open: a.md", "a.yaml, line 5, at `open`: `a.md` is not a known value"),
        ("goals:\n  - goal: G", "a.yaml, line 6, at `goals › 1`: `expect` is missing"),
        (
            "goals:\n  - goal: G\n    agent: a\n    expect:\n      tools: {lacks: write}",
            "a.yaml, line 9, at `goals › 1 › expect › tools › lacks`: `write` is not a known value",
        ),
        (
            "goals: [{goal: G, expect: {worktree: false}}]",
            "a.yaml, line 5, at `goals › 1 › expect › worktree`: `worktree` is not a known fact of the session",
        ),
        (
            "questions: [{quiz: Q, choices: [{text: A, why: W}, {text: B, why: W}]}]",
            "a.yaml, line 5, at `questions › 1 › choices`: no choice has `right: true`",
        ),
        ("workspace: {files: {../a.md: x}}", "a.yaml, line 5, at `workspace › files › ../a.md`: the path `../a.md` is"),
        ("solution: {files: {a.md: }}", "a.yaml, line 5, at `solution › files › a.md`: a blank value deletes a file"),
    ] {
        assert_refused(lesson_with(rest), message);
    }
}

#[test]
fn a_mistake_in_a_course_names_the_file_that_has_it() {
    let beside =
        [("b.yaml".into(), b"version: 1\nid: b\ntitle: B\ntext: T".into()), ("c.yaml".into(), b"id: c".into())];
    for (lessons, message) in [
        ("[b.yaml, c.yaml]", "c.yaml, line 1: `version: 1` is missing"),
        ("[b.yaml, ./b.yaml]", "course.yaml, line 3, at `lessons › 2`: an earlier lesson has the id `b` too"),
        ("[d.yaml]", "course.yaml, line 3, at `lessons › 1`: the file `d.yaml` did not come with the course"),
        ("[../b.yaml]", "course.yaml, line 3, at `lessons › 1`: this must be a lesson, or the path of its file"),
        ("[]", "course.yaml, line 3, at `lessons`: a course needs a lesson"),
    ] {
        let file = format!("version: 1\ntitle: C\nlessons: {lessons}");
        assert_refused(Course::read("course.yaml", file.as_bytes(), &beside), message);
    }
}

#[test]
fn a_newer_format_is_named_before_its_keys() {
    let read = Course::read("a.yaml", b"slides: []\nversion: 2", &[]);
    assert_refused(read, "a.yaml, line 2, at `version`: format version 2 needs a newer whichagent");
}

#[test]
fn a_file_saved_on_windows_reads_the_same_or_says_why_not() {
    for (name, bytes) in lesson_files() {
        let text = String::from_utf8(bytes).unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert!(Course::is_meant(windows.as_bytes()));
        assert_eq!(Course::read(&name, windows.as_bytes(), &[]), Course::read(&name, text.as_bytes(), &[]));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(Course::is_meant(&utf16));
        assert_refused(Course::read("a.yaml", &utf16, &[]), "a.yaml: this is not UTF-8 text; save it as UTF-8");
    }
}

#[test]
fn json_and_any_language_are_read() {
    let json = br#"{"version": 1, "id": "\u8bfe", "title": "\ud83d\ude80", "language": "no", "text": "1.10"}"#;
    let lesson = &Course::read("a.json", json, &[]).unwrap().lessons[0];
    assert_eq!(
        (&*lesson.id, &*lesson.title, lesson.language.as_deref(), &*lesson.text),
        ("课", "🚀", Some("no"), "1.10")
    );
}

#[test]
fn other_json_is_not_taken_for_a_lesson() {
    let settings = r#"{"permissions": {"deny": []}}"#;
    let workspace = r#"{"version": 1, "files": {"id": "x", "title": "y", "text": "z"}}"#;
    let agents = r#"{"title": {"description": "d", "prompt": "p"}}"#;
    for json in [settings, workspace, agents] {
        assert!(!Course::is_meant(json.as_bytes()), "{json}");
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let files: String = (0..=5_000).map(|number| format!("    f{number}: x\n")).collect();
    let laughs: String = (1..30).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}, *k{0}]\n", n - 1)).collect();
    for (rest, limit) in [
        (format!("task: {}", "x".repeat(COURSE_BYTES)), "limit of 2 MiB a course"),
        (format!("task: {}", "x".repeat(50_001)), "limit of 50000 bytes a text"),
        (format!("task: {}", "[".repeat(100_000)), "limit of 64 levels"),
        (format!("task:\n{}x", "- ".repeat(100_000)), "limit of 64 levels"),
        (format!("hints: [{}]", "x,".repeat(101)), "limit of 100 items"),
        (format!("hints: [{}]", "x,".repeat(100_001)), "limit of 100000 values"),
        (format!("workspace:\n  files:\n{files}"), "limit of 5000 files"),
        (format!("k0: &k0 x\n{laughs}"), "no aliases"),
    ] {
        let problem = lesson_with(&rest).unwrap_err().problem;
        assert!(problem.to_string().contains(limit), "{limit}: {problem:.200}");
    }
    let deep_json = format!(r#"{{"a": "\ud83d\ude80", "b": {}{}}}"#, "[".repeat(70), "]".repeat(70));
    assert_refused(Course::read("a.json", deep_json.as_bytes(), &[]), "a.json: this is past the limit of 64 levels");
}

#[test]
fn the_size_limit_counts_every_file_of_a_course() {
    let file = |id| format!("version: 1\nid: {id}\ntitle: T\ntext: T\n#{}", "x".repeat(COURSE_BYTES / 2)).into_bytes();
    let beside = [("a".into(), file("a")), ("b".into(), file("b"))];
    let read = Course::read("course.yaml", b"version: 1\ntitle: C\nlessons: [a, b]", &beside);
    assert_refused(read, "b: this is past the limit of 2 MiB a course");
}

#[test]
fn the_manual_has_a_sound_example_and_every_fact() {
    let manual = fs::read_to_string(in_project("docs/lessons.md")).unwrap();
    let example = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(Course::read("example.yaml", example.as_bytes(), &[]).unwrap().lessons[0].flaws(), []);
    for rest in ["x: x", "goals: [{goal: G, expect: {x: x}}]", "goals: [{goal: G, agent: a, expect: {x: x}}]"] {
        let problem = lesson_with(rest).unwrap_err().problem;
        for name in problem.to_string().split_once("one of ").unwrap().1.split(", ") {
            assert!(manual.contains(name), "docs/lessons.md lacks {name}");
        }
    }
}

#[test]
fn a_track_names_lessons_of_its_course() {
    let course = |tracks: &str| {
        let file = format!("version: 1\ntitle: C\nlessons: [{{id: a, title: A, text: T}}]\ntracks: {tracks}");
        Course::read("c.yaml", file.as_bytes(), &[]).map(|course| course.tracks).map_err(|it| it.to_string())
    };
    assert_eq!(course("[[a]]").unwrap(), [["a"]]);
    assert!(course("[[a, b]]").unwrap_err().contains("`b` is not a known value"));
    assert!(course("[[]]").unwrap_err().contains("a track needs a lesson"));
}
