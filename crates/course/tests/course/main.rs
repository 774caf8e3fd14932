//! The lesson format, and the course that comes with the site.

mod answers;
mod built_in;
mod format;
mod goals;
mod properties;
#[path = "../../../core/tests/support/random.rs"]
mod random;
mod stored;
mod translations;
mod wrong_answers;

use std::fs;
use std::path::{Path, PathBuf};

use whichagent_core::{Workspace, analyze};
use whichagent_course::{Course, Lesson, Mistake};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The path and the bytes of each lesson of the site's course.
fn lesson_files() -> Vec<(String, Vec<u8>)> {
    let names = Course::files_named(&fs::read(in_project("lessons/course.yaml")).unwrap());
    names.into_iter().map(|name| (name.clone(), fs::read(in_project("lessons").join(name)).unwrap())).collect()
}

fn built_in() -> Course {
    let course = fs::read(in_project("lessons/course.yaml")).unwrap();
    Course::read("course.yaml", &course, &lesson_files()).unwrap_or_else(|mistake| panic!("{mistake}"))
}

fn solves(lesson: &Lesson, workspace: &Workspace) -> bool {
    let analysis = analyze(workspace);
    lesson.goals.iter().all(|goal| goal.judge(&analysis).holds)
}

/// A lesson of four lines, followed by `rest`.
fn lesson_with(rest: &str) -> Result<Course, Mistake> {
    Course::read("a.yaml", format!("version: 1\nid: a\ntitle: A\ntext: Read.\n{rest}").as_bytes(), &[])
}
