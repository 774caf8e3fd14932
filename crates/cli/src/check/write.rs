//! `check --fix`: carries the core's fixes to the disk.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::consts::TERM_SIGNALS;
use tempfile::NamedTempFile;
use whichagent_core::setup::{FileFix, Setup};

use crate::Outcome;
use crate::cli::Check;
use crate::here::Here;
use crate::output::{self, count};

/// Writes the fixes, and returns how many problems that mended. A file that cannot be written is reported, and the
/// rest go on.
pub(super) fn apply(here: &Here, setups: &mut [Setup], options: &Check) -> Result<(usize, Outcome)> {
    let (mut mended, mut outcome) = (0, Outcome::Clean);
    let interruption = Interruption::watch()?;
    for setup in setups {
        for fix in options.fixes_of(setup) {
            let (from, to) = (here.show(&fix.from), here.show(&fix.to));
            interruption.after(|| match write(&fix) {
                Ok(()) => {
                    let moved = if from == to { String::new() } else { format!(", now {to}") };
                    output::note(format!("Fixed {} in {from}{moved}.", count(fix.problems, "problem")));
                    mended += fix.problems;
                    setup.record(fix);
                }
                Err(error) => {
                    output::error(format!("cannot fix {from}: {error}"));
                    outcome = Outcome::Failed;
                }
            })?;
        }
    }
    Ok((mended, outcome))
}

/// Makes Ctrl+C wait until the file that is being written is whole, and no temporary file is left.
struct Interruption {
    /// While this holds, a signal ends the process at once, as usual.
    is_idle: Arc<AtomicBool>,
    /// The signal that came in the meantime, or 0.
    pending: Arc<AtomicUsize>,
}

impl Interruption {
    fn watch() -> Result<Self> {
        let watch = Self { is_idle: Arc::new(true.into()), pending: Arc::default() };
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register_usize(signal, watch.pending.clone(), signal.try_into()?)?;
            signal_hook::flag::register_conditional_default(signal, watch.is_idle.clone())?;
        }
        Ok(watch)
    }

    fn after(&self, work: impl FnOnce()) -> Result<()> {
        self.is_idle.store(false, Ordering::SeqCst);
        work();
        self.is_idle.store(true, Ordering::SeqCst);
        match self.pending.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => Ok(signal_hook::low_level::emulate_default_handler(signal.try_into()?)?),
        }
    }
}

/// The file keeps its owner and its permissions, and stays behind every link that leads to it.
fn write(FileFix { from, to, before, after, .. }: &FileFix) -> io::Result<()> {
    let refuse = |cause: &str| Err(io::Error::other(cause));
    let target = from.canonicalize()?;
    let metadata = target.metadata()?;
    if metadata.permissions().readonly() {
        return refuse("it is read-only");
    }
    if from != to && to.symlink_metadata().is_ok() {
        return refuse("its new path is in use");
    }
    if from.parent() != to.parent() && from.is_symlink() {
        return refuse("it is a link, which a move could break");
    }
    // Two links may lead to one file, which is then fixed already.
    let now = fs::read(&target)?;
    if now != after.bytes() {
        if now != before.bytes() {
            return refuse("it has changed since it was read");
        }
        match stand_in(&target, &metadata) {
            Some(new) => replace(new, &target, after.bytes())?,
            None => overwrite(&target, before.bytes(), after.bytes())?,
        }
    }
    if from != to {
        fs::create_dir_all(to.parent().unwrap_or(Path::new(".")))?;
        fs::rename(from, to)?;
    }
    Ok(())
}

/// A new file that can take the place of `target` with nothing lost. There is none for a file with a second hard
/// link, or with an owner that we cannot give.
fn stand_in(target: &Path, metadata: &Metadata) -> Option<NamedTempFile> {
    let new = NamedTempFile::new_in(target.parent()?).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if metadata.nlink() > 1 {
            return None;
        }
        fchown(new.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok()?;
    }
    new.as_file().set_permissions(metadata.permissions()).ok()?;
    Some(new)
}

/// The file is whole at every moment.
fn replace(mut new: NamedTempFile, target: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming needs no right to the file itself, so that is asked for first.
    OpenOptions::new().write(true).open(target)?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}

/// Writes into the file itself. If that fails, as on a full disk, the old bytes go back into the room that they had.
fn overwrite(target: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    }
    let mut file = OpenOptions::new().write(true).open(target)?;
    fill(&mut file, new).or_else(|error| fill(&mut file, old).and(Err(error)))
}
