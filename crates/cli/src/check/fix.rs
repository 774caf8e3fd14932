//! Carries the core's fixes to the disk, or prints them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use similar::TextDiff;
use tempfile::NamedTempFile;
use whichagent_core::{Change as FixChange, Contents, Diagnostic, Fix, Fixes, fix_all};

use crate::Outcome;
use crate::cli::Check;
use crate::disk::{Setup, Source};
use crate::output::{self, BOLD, GREEN, PLAIN, RED, count, paint, uses_color};

/// What the fixes do to one file.
struct Change {
    /// Its path in the workspace, before and after.
    files: (String, String),
    /// Its path on the disk, before and after.
    paths: (PathBuf, PathBuf),
    contents: (Contents, Contents),
    problems: usize,
}

/// Whether each part of `fix` can be carried to the disk.
pub(super) fn can_write(setup: &Setup, fix: &Fix) -> bool {
    // A file that an earlier fix has moved has no source yet.
    let is_moved = |file: &str| file.contains('/') && !setup.workspace.files.contains_key(file);
    let is_ours = |file: &str| {
        setup.sources.get(file).map_or(is_moved(file), |source| source.writable && !source.installed && source.reported)
    };
    fix.changes.iter().all(|change| match change {
        FixChange::Edit { place, .. } => is_ours(&place.file),
        FixChange::Reencode { file, .. } => is_ours(file),
        FixChange::Move { from, to } => is_ours(from) && destination(setup, from, to).is_some(),
        _ => false,
    })
}

/// Where the file at `from` lies on the disk once it has moved to `to`.
fn destination(setup: &Setup, from: &str, to: &str) -> Option<PathBuf> {
    let (old, new) = (Path::new(from), Path::new(to));
    match () {
        () if from == to => setup.on_disk(from),
        () if old.parent() == new.parent() => Some(setup.on_disk(from)?.with_file_name(new.file_name()?)),
        () => setup.on_disk(to),
    }
}

fn changes(setup: &Setup, options: &Check) -> Vec<Change> {
    let fixes = if options.unsafe_fixes { Fixes::All } else { Fixes::Safe };
    let is_wanted = |it: &Diagnostic| {
        options.wants(it.rule, it.severity) && it.fix.as_ref().is_some_and(|fix| can_write(setup, fix))
    };
    let fixed = fix_all(&setup.workspace, fixes, is_wanted);
    let mut mended: BTreeMap<&str, usize> = BTreeMap::new();
    fixed.mended.iter().for_each(|diagnostic| *mended.entry(&diagnostic.place.file).or_default() += 1);
    let change = |(from, before): (&String, &Contents)| {
        let to = fixed.moved.iter().find(|(first, _)| first == from).map_or(from, |(_, last)| last);
        let after = fixed.workspace.files.get(to).filter(|after| to != from || *after != before)?;
        Some(Change {
            files: (from.clone(), to.clone()),
            paths: (setup.on_disk(from)?, destination(setup, from, to)?),
            contents: (before.clone(), after.clone()),
            problems: [from, to].iter().filter_map(|file| mended.remove(file.as_str())).sum::<usize>().max(1),
        })
    };
    setup.workspace.files.iter().filter_map(change).collect()
}

/// Writes the fixes, and adds their number to `total`. A file that cannot be written is reported, and the rest go on.
pub(super) fn apply(setup: &mut Setup, options: &Check, total: &mut usize) -> Outcome {
    let mut outcome = Outcome::Clean;
    for change in changes(setup, options) {
        if let Err(error) = write(&change) {
            output::error(format!("cannot fix {}: {error}", setup.here.show(&change.paths.0)));
            outcome = Outcome::Failed;
            continue;
        }
        let Change { files: (from, to), paths: (old, path), contents: (_, contents), problems } = change;
        let moved = if old == path { String::new() } else { format!(", now {}", setup.here.show(&path)) };
        output::note(format!("Fixed {} in {}{moved}.", count(problems, "problem"), setup.here.show(&old)));
        *total += problems;
        setup.workspace.files.remove(&from);
        setup.workspace.files.insert(to.clone(), contents);
        if let Some(source) = setup.sources.remove(&from) {
            setup.sources.insert(to, Source { path, ..source });
        }
    }
    outcome
}

/// The file is whole at every moment, keeps its permissions, and stays behind any link that leads to it.
fn write(Change { paths: (from, to), contents: (before, after), .. }: &Change) -> io::Result<()> {
    let target = from.canonicalize()?;
    let permissions = target.metadata()?.permissions();
    let now = fs::read(&target)?;
    match () {
        () if permissions.readonly() => return Err(io::Error::other("it is read-only")),
        () if from != to && to.symlink_metadata().is_ok() => return Err(io::Error::other("its new path is in use")),
        () if from.parent() != to.parent() && from.is_symlink() => {
            return Err(io::Error::other("it is a link, which a move could break"));
        }
        // Two links may lead to one file.
        () if now == after.bytes() => {}
        () if now != before.bytes() => return Err(io::Error::other("it has changed since it was read")),
        () => {
            let mut new = NamedTempFile::new_in(target.parent().unwrap_or(Path::new(".")))?;
            new.write_all(after.bytes())?;
            new.as_file().set_permissions(permissions)?;
            new.as_file().sync_all()?;
            new.persist(&target)?;
        }
    }
    if from != to {
        fs::create_dir_all(to.parent().unwrap_or(Path::new(".")))?;
        fs::rename(from, to)?;
    }
    Ok(())
}

/// A patch that `git apply` takes. The outcome is a failure if there is one.
pub(super) fn print_diff(setups: &[Setup], options: &Check, out: &mut impl Write) -> Result<Outcome> {
    let (mut problems, mut files) = (0, 0);
    for setup in setups {
        for change in changes(setup, options) {
            (problems, files) = (problems + change.problems, files + 1);
            print_change(&setup.here.show(&change.paths.0), &setup.here.show(&change.paths.1), &change, out)?;
        }
    }
    out.flush()?;
    output::note(format!("Would fix {} in {}.", count(problems, "problem"), count(files, "file")));
    Ok(Outcome::failed_if(files > 0))
}

fn print_change(from: &str, to: &str, change: &Change, out: &mut impl Write) -> io::Result<()> {
    let (from, to) = (output::plain(from), output::plain(to));
    writeln!(out, "{}", paint(BOLD, format_args!("diff --git a/{from} b/{to}")))?;
    if from != to {
        writeln!(out, "rename from {from}\nrename to {to}")?;
    }
    let (Some(before), Some(after)) = (change.contents.0.as_str(), change.contents.1.as_str()) else {
        return writeln!(out, "Binary files a/{from} and b/{to} differ");
    };
    let [before, after] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure().newline_terminated(true).diff_slices(&before, &after);
    let patch = diff.unified_diff().header(&format!("a/{from}"), &format!("b/{to}")).to_string();
    if !uses_color() {
        return out.write_all(patch.as_bytes());
    }
    for line in patch.lines() {
        let style = if line.starts_with('+') {
            GREEN
        } else if line.starts_with('-') {
            RED
        } else {
            PLAIN
        };
        writeln!(out, "{}", paint(style, output::plain(line)))?;
    }
    Ok(())
}
