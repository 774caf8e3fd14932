//! `test PATH…` for lessons and courses.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use whichagent_core::limits;
use whichagent_core::setup::{Disk, is_private};
use whichagent_course::{Course, Mistake};

use crate::disk::RealDisk;
use crate::here::{Here, spelt};
use crate::verdicts::Verdict;

/// Tests the courses and lessons among YAML and JSON `files`. One that was not `given` by name may be anything else.
pub(crate) fn test(here: &Here, files: &[PathBuf], given: &[&PathBuf], release: Option<&str>) -> Result<Vec<Verdict>> {
    let show = |path: &Path| here.show(&here.start.resolve(path));
    let mut meant = Vec::new();
    for path in files {
        if given.contains(&path) {
            meant.push((path, read(path)?));
        } else if !is_private(&name_of(path)) {
            meant.extend(read(path).ok().filter(|bytes| Course::is_recognised(bytes)).map(|bytes| (path, bytes)));
        }
    }
    let in_a_course: BTreeSet<PathBuf> = meant
        .iter()
        .flat_map(|(path, bytes)| Course::files_named(bytes).into_iter().map(|name| path.with_file_name(name)))
        .collect();
    let mut verdicts = Vec::new();
    let is_tested_alone = |path: &Path, bytes| !in_a_course.contains(path) || !Course::files_named(bytes).is_empty();
    for (path, bytes) in meant.iter().filter(|(path, bytes)| is_tested_alone(path, bytes)) {
        for lesson in &course(path, bytes, &show)?.lessons {
            let file = show(&path.with_file_name(lesson.file()));
            verdicts.extend(lesson.test(release).into_iter().map(|tested| Verdict::of(&file, tested)));
        }
    }
    Ok(verdicts)
}

fn course(path: &Path, bytes: &[u8], show: &dyn Fn(&Path) -> String) -> Result<Course> {
    let mut beside = Vec::new();
    // The course says where it names a file that is missing.
    for name in Course::files_named(bytes).into_iter().filter(|name| path.with_file_name(name).exists()) {
        let bytes = read(&path.with_file_name(&name))?;
        beside.push((name, bytes));
    }
    let located = |mut mistake: Mistake| {
        mistake.file = show(&path.with_file_name(&mistake.file));
        mistake
    };
    Ok(Course::read(&name_of(path), bytes, &beside).map_err(located)?)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    RealDisk::default().read(path, limits::WORKSPACE_BYTES).with_context(|| say!(docs_cannot_read, file = spelt(path)))
}
