//! `test PATH…` and `link-docs`: the examples and playground links in Markdown.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};
use whichagent_core::link::Link;
use whichagent_core::setup::Disk;
use whichagent_core::{ReleaseChoice, limits};
use whichagent_course::Course;
use whichagent_course::docs::Page;

use crate::cli::{Session, Site, Tests};
use crate::disk::RealDisk;
use crate::here::{Here, spelt};
use crate::output::{self, Output};
use crate::overwrite::overwrite;
use crate::verdicts::{Verdict, Verdicts};
use crate::{Outcome, lessons};

/// Folders of other people's Markdown, or of copies that a build made.
const PASSED_OVER: [&str; 3] = [".git", "node_modules", "target"];

pub(crate) fn test(session: &Session, paths: &[PathBuf], format: Tests, out: &mut Output) -> Result<Outcome> {
    let here = Here::without_team(session, format.audience())?;
    let is_link = |path: &&PathBuf| !path.exists() && Link::parse(&path.to_string_lossy()) != Ok(None);
    let (links, on_disk): (Vec<&PathBuf>, Vec<&PathBuf>) = paths.iter().partition(is_link);
    let mut pages: Vec<(String, String)> =
        links.iter().map(|link| (say!(docs_the_link).to_string(), spelt(link))).collect();
    let is_lesson = |path: &Path| Course::may_be_in(&spelt(path));
    let files = files_at(on_disk.iter().copied(), |path| is_markdown(path) || is_lesson(path))?;
    let (lesson_files, markdown): (Vec<PathBuf>, Vec<PathBuf>) = files.into_iter().partition(|path| is_lesson(path));
    for path in markdown {
        pages.push((here.show(&here.start.resolve(&path)), read(&path)?));
    }
    let release = session.claude_code.as_deref();
    let mut all = Vec::new();
    for (file, text) in &pages {
        all.extend(Page::read(file, text)?.test(release).into_iter().map(|tested| Verdict::of(file, tested)));
    }
    all.extend(lessons::test(&here, &lesson_files, &on_disk, release)?);
    ensure!(!all.is_empty(), say!(docs_no_example, count = pages.len()));
    let release = ReleaseChoice::of(release).release;
    Ok(Verdicts { all, release, assumptions: Vec::new() }.print(format, out)?)
}

/// Nothing is written unless every page can be read.
pub(crate) fn link(paths: &[PathBuf], site: &Site, out: &mut impl Write) -> Result<Outcome> {
    let mut changes = Vec::new();
    for path in files_at(paths, is_markdown)? {
        let text = read(&path)?;
        let linked = Page::read(&spelt(&path), &text)?.with_links(&site.base_url)?;
        if linked != text {
            changes.push((path, text, linked));
        }
    }
    for (path, text, linked) in &changes {
        overwrite(path, text.as_bytes(), linked.as_bytes())
            .with_context(|| say!(docs_cannot_write, file = spelt(path)))?;
        writeln!(out, "{}", say!(docs_wrote, file = output::plain(&spelt(path))))?;
    }
    if changes.is_empty() {
        writeln!(out, "{}", say!(docs_up_to_date))?;
    }
    site.warn_if_local();
    Ok(Outcome::Clean)
}

fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "md" || it == "markdown")
}

/// Each file that is named, and those that are wanted of each folder.
fn files_at<'a>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
    is_wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>> {
    let is_entered = |entry: &DirEntry| entry.depth() == 0 || !PASSED_OVER.iter().any(|it| entry.file_name() == *it);
    let mut files = Vec::new();
    for path in paths {
        ensure!(path.exists(), say!(docs_missing, path = path.display().to_string()));
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_entered) {
            let entry = entry?;
            let is_named = entry.depth() == 0 && !entry.path().is_dir();
            if is_named || entry.file_type().is_file() && is_wanted(entry.path()) {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<String> {
    let cannot = || say!(docs_cannot_read, file = spelt(path));
    let bytes = RealDisk::default().read(path, limits::WORKSPACE_BYTES).with_context(cannot)?;
    String::from_utf8(bytes).ok().context(say!(docs_not_utf8)).with_context(cannot)
}
