//! `check --diff`: the fixes as one patch.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use whichagent_core::changes::{self, File, FileChange};
use whichagent_core::setup::{FileFix, Setup, behind_links, repository_of};
use whichagent_core::{Fixes, secrets};
use whichagent_words::Message;

use crate::cli::Check;
use crate::here::{Here, spelt};
use crate::output::{self, GREEN, Output, PLAIN, RED, paint, uses_color};
use crate::{Outcome, mask};

/// The outcome is a failure if there is anything to fix.
pub(super) fn print(here: &Here, setups: &[Setup], options: &Check, out: &mut Output) -> Result<Outcome> {
    let base = base(here, setups, options);
    let fixes: Vec<FileFix> = setups.iter().flat_map(|setup| options.fixes_of(setup)).collect();
    let (mut changes, mut problems, mut left_out) = (Vec::new(), 0, Vec::new());
    let mut patched = BTreeSet::new();
    for fix in &fixes {
        match paths_in_patch(here, &base, fix) {
            // Two links may lead to one file.
            Ok((from, _)) if !patched.insert(from.clone()) => {}
            Ok((from, to)) => {
                let (before, after) = (File::new(from, fix.before.clone()), File::new(to, fix.after.clone()));
                changes.push(FileChange::new(Some(before), Some(after)));
                problems += fix.problems;
            }
            Err(cause) => left_out.push((fix, cause)),
        }
    }
    let exact = changes::patch(&changes);
    let masked = mask::patch(&exact, &changes)
        .map(|masked| [format!("# {}\n", say!(patch_masked)).into_bytes(), masked].concat());
    write_patch(masked.as_ref().unwrap_or(&exact), out.exact()?)?;
    out.flush()?;

    if masked.is_some() {
        output::note(say!(patch_masked));
    }
    output::note(say!(patch_would_fix, problems, files = changes.len()));
    if !changes.is_empty() && base != here.start.cwd {
        let base = here.show(&base);
        output::note(say!(patch_base, base));
    }
    for (fix, cause) in left_out {
        let (problems, file) = (fix.problems, here.show(&fix.from));
        output::note(say!(patch_leaves_out, problems, file, cause));
    }
    if !options.unsafe_fixes {
        note_unsafe_fixes(setups, options, &fixes);
    }
    Ok(Outcome::failed_if(!fixes.is_empty()))
}

fn note_unsafe_fixes(setups: &[Setup], options: &Check, safe: &[FileFix]) {
    let by_all: usize = setups.iter().flat_map(|it| options.fixes_among(Fixes::All, it)).map(|fix| fix.problems).sum();
    let problems = by_all.saturating_sub(safe.iter().map(|fix| fix.problems).sum());
    if problems > 0 {
        output::note(say!(patch_unsafe_fixes, problems));
    }
}

/// The folder that the patch's paths start at: the root of the repository or the project that is checked.
fn base(here: &Here, setups: &[Setup], options: &Check) -> PathBuf {
    let cwd = &here.start.cwd;
    let Some(first) = options.paths.first().map(|typed| here.start.resolve(typed)) else {
        return setups.iter().find_map(Setup::project_root).unwrap_or(cwd).into();
    };
    let folder = if first.is_dir() { &first } else { first.parent().unwrap_or(cwd) };
    let folder = if folder.starts_with(cwd) { cwd } else { folder };
    let base = repository_of(&*here.disk, folder).unwrap_or(folder);
    here.disk.real_path(base).unwrap_or_else(|| base.into())
}

/// A file's path before and after its fix, from `base` and with no link in it, since git follows none. The error
/// completes "because …".
fn paths_in_patch(here: &Here, base: &Path, fix: &FileFix) -> Result<(String, String), Message> {
    if fix.from != fix.to && fix.from.is_symlink() {
        return Err(say!(patch_link_moves));
    }
    let from_base = |path: &Path| {
        let real = behind_links(&*here.disk, path);
        match real.strip_prefix(base) {
            Ok(inside) => Ok(spelt(inside)),
            Err(_) if path.starts_with(base) => Err(say!(patch_link_leads_out, target = here.show(&real))),
            Err(_) => Err(say!(patch_outside, base = spelt(base))),
        }
    };
    Ok((from_base(&fix.from)?, from_base(&fix.to)?))
}

/// A file or a pipe gets the exact bytes. A terminal gets nothing that could steer it.
fn write_patch(patch: &[u8], out: &mut impl Write) -> io::Result<()> {
    if !io::stdout().is_terminal() && !uses_color() {
        return out.write_all(patch);
    }
    for line in String::from_utf8_lossy(patch).lines() {
        let style = match line.as_bytes().first() {
            Some(b'+') => GREEN,
            Some(b'-') => RED,
            _ => PLAIN,
        };
        writeln!(out, "{}", paint(style, secrets::escape(line)))?;
    }
    Ok(())
}
