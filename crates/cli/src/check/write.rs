//! `--fix`: carries the core's fixes to the disk.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::consts::TERM_SIGNALS;
use whichagent_core::setup::{FileFix, Setup};

use crate::Outcome;
use crate::here::Here;
use crate::output;
use crate::overwrite::overwrite;

/// Writes the fixes, and returns how many problems that mended. A file that cannot be written is reported, and the
/// rest go on.
pub(crate) fn apply(
    here: &Here,
    setups: &mut [Setup],
    fixes: &dyn Fn(&Setup) -> Vec<FileFix>,
) -> Result<(usize, Outcome)> {
    let (mut mended, mut outcome) = (0, Outcome::Clean);
    let interruption = Interruption::watch()?;
    for setup in setups {
        for fix in fixes(setup) {
            let (from, to) = (here.show(&fix.from), here.show(&fix.to));
            if let Some(target) = setup.unasked_target(&*here.disk, &fix) {
                let (problems, target) = (fix.problems, here.show(&target));
                output::note(say!(write_outside_repository, problems, from, target));
                continue;
            }
            interruption.after(|| match write(&fix) {
                Ok(()) => {
                    output::note(match from == to {
                        true => say!(write_fixed, count = fix.problems, file = from),
                        false => say!(write_fixed_and_moved, count = fix.problems, from, to),
                    });
                    mended += fix.problems;
                    setup.record(fix);
                }
                Err(error) => {
                    output::error(say!(write_failed, from, error = error.to_string()));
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

fn write(FileFix { from, to, before, after, .. }: &FileFix) -> io::Result<()> {
    if from != to && to.symlink_metadata().is_ok() {
        return Err(io::Error::other(say!(write_path_in_use)));
    }
    if from.parent() != to.parent() && from.is_symlink() {
        return Err(io::Error::other(say!(write_link_would_break)));
    }
    overwrite(from, before.bytes(), after.bytes())?;
    if from != to {
        fs::create_dir_all(to.parent().unwrap_or(Path::new(".")))?;
        fs::rename(from, to)?;
    }
    Ok(())
}
